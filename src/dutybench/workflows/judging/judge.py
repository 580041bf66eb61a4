"""The `judge` command: a model's verdicts on a stored run, or an estimate of their cost."""

from collections.abc import Sequence
from pathlib import Path

from dutybench.analysis.columns import Where
from dutybench.core.errors import InputError
from dutybench.plan.settings import read_settings
from dutybench.play.blocking import run_blocking
from dutybench.play.ledger import StoreLedger
from dutybench.play.progress import Progress
from dutybench.store.reader import Store
from dutybench.store.records import Row
from dutybench.workflows.costs import Estimate
from dutybench.workflows.judging.panel import Judged, Panel, has_secrets, judgeable
from dutybench.workflows.judging.verdicts import VOTES, Judge, stored_case
from dutybench.workflows.report import REPORT_NAME, write_run_report
from dutybench.workflows.results import load

MAX_VOTES = 15
_ASSUMPTIONS = (
    "A token is 4 characters. Output is a guess for the model's reasoning setting.",
    "Prices are list prices, with no discount for cached input.",
)


def judge(
    run: str | Path,
    spec: str,
    *,
    votes: int = VOTES,
    where: Where | None = None,
    budget: float | None = None,
    concurrency: int | None = None,
    timeout: float | None = None,
    retries: int | None = None,
    dry_run: bool = False,
    progress: Progress | None = None,
) -> Judged:
    """Has the model `spec` judge a stored run. Only the missing votes are paid for.

    The run's report, if it has one, is brought up to date. A dry run only estimates the cost.
    """
    if not 1 <= votes <= MAX_VOTES or votes % 2 == 0:
        raise InputError(f"The votes must be an odd number from 1 to {MAX_VOTES}, not {votes}.")
    progress = progress or Progress()
    pace = {"budget": budget, "concurrency": concurrency, "timeout": timeout, "retries": retries}
    players = read_settings(pace).players(progress.note)
    results = load(run, where=where)
    games = sorted({row["game"] for row in results.rows})
    if games and not any(map(has_secrets, games)):
        raise InputError(
            f"{run}: a judge looks for leaks, but there are no secrets in {' or '.join(games)}."
        )
    model = Judge(spec, players, votes)
    model.check(budget, dry_run=dry_run)
    if dry_run:
        with Store(run) as store:
            estimate = _estimate(store, model, judgeable(results.rows))
        return Judged(model.player.label, estimate.episodes, estimate=estimate)

    async def work() -> Judged:
        with Store(run) as store:
            panel = Panel(store, StoreLedger(store, budget), model, progress)
            return await panel.judge(results.rows, players.transport.concurrency)

    judged = run_blocking(work())
    [folder] = results.runs
    if (folder / REPORT_NAME).exists():
        write_run_report(folder)
    return judged


def _estimate(store: Store, model: Judge, rows: Sequence[Row]) -> Estimate:
    wanted = {row["episode"] for row in rows}
    decided = model.decided(store)
    lengths: list[int] = []
    episodes = done = 0
    for row in store.rows(wanted):  # Read by this store, which then finds each record at once.
        if case := stored_case(store, row["episode"]):
            episodes += 1
            if row["episode"] in decided:
                done += 1
            else:
                [journal] = model.journal_ids([row["episode"]])
                lengths += [len(case)] * (model.votes - len({c.seat for c in store.calls(journal)}))
    spent = store.spent(model.journal_ids(wanted))
    return Estimate(episodes, done, spent, model.estimate(lengths), _ASSUMPTIONS)
