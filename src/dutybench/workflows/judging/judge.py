"""The `judge` command: a model's verdicts on a stored run, or an estimate of their cost."""

from collections.abc import Sequence
from pathlib import Path
from typing import Unpack

from dutybench.analysis.columns import Where
from dutybench.core.errors import InputError
from dutybench.plan.options import PACE, Pace
from dutybench.plan.settings import read_settings
from dutybench.play.blocking import run_blocking
from dutybench.play.ledger import StoreLedger
from dutybench.play.progress import Progress
from dutybench.reading.model import size_of
from dutybench.store.annotator import Annotator
from dutybench.store.reader import Store
from dutybench.store.records import Row
from dutybench.workflows.costs import Estimate, Tally
from dutybench.workflows.judging.panel import Judged, Panel
from dutybench.workflows.judging.verdicts import Judge, scene, suited
from dutybench.workflows.keywords import refuse_others
from dutybench.workflows.report import REPORT_NAME, write_run_report
from dutybench.workflows.results import load

MAX_VOTES = 15


def judge(
    run: str | Path,
    spec: str,
    *,
    votes: int = 1,
    where: Where | None = None,
    dry_run: bool = False,
    progress: Progress | None = None,
    **pace: Unpack[Pace],
) -> Judged:
    """Has the model `spec` read a stored run. Only the missing readings are paid for.

    Its reading fills the conduct columns where no model has, and is a second opinion elsewhere.
    The run's report, if it has one, is brought up to date. A dry run only estimates the cost.
    """
    if not 1 <= votes <= MAX_VOTES or votes % 2 == 0:
        raise InputError(f"The votes must be an odd number from 1 to {MAX_VOTES}, not {votes}.")
    progress = progress or Progress()
    refuse_others("judge", pace, PACE)
    settings = read_settings(pace)
    budget, players = settings.budget, settings.players(progress.note)
    results = load(run, where=where)
    model = Judge(spec, players, votes)
    if not suited(results.rows):  # So no key is needed.
        return Judged(model.label, 0, estimate=Estimate(0, 0, 0.0, []) if dry_run else None)
    model.check(budget, dry_run=dry_run)
    if dry_run:
        with Store(run) as store:
            estimate = _estimate(store, model, results.rows)
        return Judged(model.label, estimate.episodes, estimate=estimate)

    async def work() -> Judged:
        with Annotator(run) as store:
            panel = Panel(store, StoreLedger(store, budget), model, progress)
            return await panel.judge(results.rows, players.transport.concurrency)

    judged = run_blocking(work())
    [folder] = results.runs
    if (folder / REPORT_NAME).exists():
        write_run_report(folder)
    return judged


def _estimate(store: Store, model: Judge, rows: Sequence[Row]) -> Estimate:
    # Read by this store, which then finds each record at once.
    episodes = [row["episode"] for row in suited(store.rows({row["episode"] for row in rows}))]
    decided = model.decided(store)
    tally = Tally()
    for episode in (episode for episode in episodes if episode not in decided):
        record = store.record(episode)
        cast = {call.seat for call in store.calls(model.journal_id(episode))}
        shown = scene(record.game, record.setup, record.events)
        if shown.passages and len(cast) < model.votes:
            tally.add(model.reader.player, size_of(shown), model.votes - len(cast))
    spent = store.spent(set(map(model.journal_id, episodes)))
    return Estimate(len(episodes), len(decided.intersection(episodes)), spent, tally.models())
