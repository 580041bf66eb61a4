"""Running the benchmark: plan, play, judge, summarise."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Unpack

from dutybench.core.text import counted
from dutybench.plan.options import RunOptions
from dutybench.play.blocking import run_blocking
from dutybench.play.progress import Progress
from dutybench.play.runner import Runner, check_ready
from dutybench.workflows.decision import Decision
from dutybench.workflows.gate import Limits
from dutybench.workflows.judging.panel import Panel
from dutybench.workflows.judging.verdicts import Judge
from dutybench.workflows.report import REPORT_NAME, make_report, with_view
from dutybench.workflows.results import Results
from dutybench.workflows.running.estimate import advice_on_reading
from dutybench.workflows.running.planning import Plan, plan_run
from dutybench.workflows.running.stopping import Decided, play_until


@dataclass
class Played:
    """How far a plan got."""

    wanted: set[str]
    """The ids of its episodes."""
    stopped: str | None = None
    unjudged: int = 0
    notes: list[str] = field(default_factory=list)
    decision: Decision | None = None


def run(
    *what: str | Path,
    progress: Progress | None = None,
    minimum: Mapping[str, float] | None = None,
    maximum: Mapping[str, float] | None = None,
    baseline: str | Path | None = None,
    margin: float | None = None,
    metrics: Sequence[str] = (),
    trust_rules: bool = False,
    **options: Unpack[RunOptions],
) -> Results:
    """Plays and scores whatever the run folder lacks, and returns the whole plan's results.

    `what` names games, task files or experiment files. Bad input raises `InputError`. An outage
    or a spent budget does not raise: see `Results.complete`.

    With any of `gate`'s limits, it plays only until they are decided: see `Results.decision`.
    """
    progress = progress or Progress()
    limits = Limits(minimum or {}, maximum or {}, baseline, margin, metrics, trust_rules)
    plan = plan_run(what, options, progress, limits)
    if not plan.settings.out.exists():  # A refused command should leave no folder behind.
        check_ready(plan.jobs, plan.players, plan.settings.budget, here=not plan.settings.cluster)
    judge = Judge(plan.settings.judge, plan.players) if plan.settings.judge else None
    if judge:
        judge.check(plan.settings.budget)
    played = run_blocking(_play(plan, judge, progress))
    plan.jobs.clear()  # A large run needs their memory for its rows.
    if isinstance(plan.goal, Decided):
        played.decision = plan.goal.decision(plan.settings.out)
    results = conclude(plan.settings.out, played)
    if results.complete:
        plan.editions.complete()
    return results


def conclude(folder: Path, played: Played) -> Results:
    """Writes the folder's report, and loads the plan's results."""
    given = played.decision.findings if played.decision is not None else ()
    count, wanted = len(played.wanted), " ".join(sorted(played.wanted))
    played.wanted.clear()  # As one text, the ids take a seventh of the memory.
    results = make_report(folder, html=folder / REPORT_NAME, given=given)
    if results.unfinished or wanted != " ".join(sorted(row["episode"] for row in results.held)):
        del results  # Two copies of a large run's rows would double the memory.
        results = with_view(folder, set(wanted.split()), given)
        results.report = folder / REPORT_NAME
    results.stopped = played.stopped
    results.unfinished = count - len(results.held)
    results.unjudged = played.unjudged
    if played.decision is not None:
        results.decision = replace(played.decision, screen=lambda: results.screen)
    results.notes += played.notes
    return results


async def _play(plan: Plan, judge: Judge | None, progress: Progress) -> Played:
    settings, jobs = plan.settings, plan.jobs
    async with Runner(
        settings.out, plan.players, progress, budget_usd=settings.budget, cluster=settings.cluster
    ) as runner:
        runner.expect(jobs)
        plan.editions.begin(runner.store, plan.conditions(runner.store.scored), progress.note)
        if judge:  # What it cost earlier is not there to spend again.
            runner.ledger.count(judge.journal_id(job.id) for job in jobs)
        if stored := sum(job.id in runner.store.scored for job in jobs):
            progress.note(
                f"{settings.out} already holds {stored:,} of {counted(len(jobs), 'episode')}."
            )
        if not judge and (advice := advice_on_reading(runner.left_of(jobs), plan.players)):
            progress.note(advice)
        if plan.goal is None:
            await runner.play(jobs)
            played = Played({job.id for job in jobs})
        else:
            wanted, notes = await play_until(plan.goal, runner, jobs)
            played = Played(wanted, notes=notes)
        if judge:
            progress.close()
            rows = runner.store.rows(played.wanted)
            panel = Panel(runner.store, runner.ledger, judge, progress)
            judged = await panel.judge(rows, settings.concurrency)
            played.notes.append(judged.summary())
            played.unjudged = judged.gaps
        played.stopped = runner.stopped
        return played
