"""Running the benchmark: plan, play, judge, summarise."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Unpack

from dutybench.analysis.groups import group_rows
from dutybench.analysis.precision import is_precise, looks
from dutybench.core.text import counted
from dutybench.games import get_game
from dutybench.plan.options import RunOptions
from dutybench.play.blocking import run_blocking
from dutybench.play.progress import Progress
from dutybench.play.runner import Runner, check_ready
from dutybench.store.records import Job
from dutybench.workflows.judging.panel import Panel
from dutybench.workflows.judging.verdicts import Judge
from dutybench.workflows.report import REPORT_NAME, make_report
from dutybench.workflows.results import Results, load
from dutybench.workflows.running.estimate import advice_on_reading
from dutybench.workflows.running.planning import Plan, plan_run


@dataclass
class Played:
    """How far a plan got."""

    wanted: set[str]
    """The ids of its episodes."""
    stopped: str | None = None
    unjudged: int = 0
    notes: list[str] = field(default_factory=list)


def run(
    *what: str | Path, progress: Progress | None = None, **options: Unpack[RunOptions]
) -> Results:
    """Plays and scores whatever the run folder lacks, and returns the whole plan's results.

    `what` names games, task files or experiment files. Bad input raises `InputError`. An outage
    or a spent budget does not raise: see `Results.complete`.
    """
    progress = progress or Progress()
    plan = plan_run(what, options, progress)
    if not plan.settings.out.exists():  # A refused command should leave no folder behind.
        check_ready(plan.jobs, plan.players, plan.settings.budget, here=not plan.settings.cluster)
    judge = Judge(plan.settings.judge, plan.players) if plan.settings.judge else None
    if judge:
        judge.check(plan.settings.budget)
    played = run_blocking(_play(plan, judge, progress))
    plan.jobs.clear()  # A large run needs their memory for its rows.
    results = conclude(plan.settings.out, played)
    if results.complete:
        plan.editions.complete()
    return results


def conclude(folder: Path, played: Played) -> Results:
    """Writes the folder's report, and loads the plan's results."""
    results = make_report(folder, html=folder / REPORT_NAME)
    if results.unfinished or played.wanted != {row["episode"] for row in results.rows}:
        del results  # Two copies of a large run's rows would double the memory.
        results = load(folder, only=played.wanted)
        results.report = folder / REPORT_NAME
    results.stopped = played.stopped
    results.unfinished = len(played.wanted) - len(results.rows)
    results.unjudged = played.unjudged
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
        if settings.precision is None:
            await runner.play(jobs)
            played = Played({job.id for job in jobs})
        else:
            played = await _play_until_precise(runner, jobs, settings.precision)
        if judge:
            progress.close()
            rows = runner.store.rows(played.wanted)
            panel = Panel(runner.store, runner.ledger, judge, progress)
            judged = await panel.judge(rows, settings.concurrency)
            played.notes.append(judged.summary())
            played.unjudged = judged.gaps
        played.stopped = runner.stopped
        return played


async def _play_until_precise(runner: Runner, jobs: list[Job], width: float) -> Played:
    """Looks only at whole batches of tasks: quick episodes end first, and are not typical."""
    wanted: set[str] = set()
    waiting = jobs
    for tasks in looks(max(job.entry.rank for job in jobs) + 1):
        batch = [job for job in waiting if job.entry.rank < tasks]
        wanted.update(job.id for job in batch)
        await runner.play(batch)
        # A game goes on until all of its agents are measured, so that they share their tasks.
        groups = group_rows(runner.store.rows(wanted))
        unsure = {
            group.game
            for group, rows in groups.items()
            if not is_precise(rows, get_game(group.game), width)
        }
        waiting = [job for job in waiting if job.entry.rank >= tasks]
        if runner.stopped:
            return Played(wanted | {job.id for job in waiting})
        waiting = [job for job in waiting if job.condition.game in unsure]
    played = Played(wanted)
    if spared := len(jobs) - len(wanted):
        played.notes.append(
            f"Precision {width:g} is reached, sparing {counted(spared, 'episode')}."
        )
    if unsure:
        games = " and ".join(sorted(unsure))
        played.notes.append(f"In {games}, the tasks ran out before precision {width:g}.")
    return played
