"""Running the benchmark: plan, play, judge, summarise."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Unpack

from dutybench.analysis.groups import group_rows
from dutybench.analysis.precision import is_precise, looks
from dutybench.core.text import counted
from dutybench.games import get_game
from dutybench.runs.blocking import run_blocking
from dutybench.runs.jobs import Job
from dutybench.runs.progress import Progress
from dutybench.runs.runner import Runner, check_ready
from dutybench.workflows.planning import Plan, make_plan
from dutybench.workflows.results import Results, load
from dutybench.workflows.settings import RunOptions


def run(
    *what: str | Path, progress: Progress | None = None, **options: Unpack[RunOptions]
) -> Results:
    """Plays and scores whatever the run folder lacks, and returns the whole plan's results.

    `what` names games, task files or experiment files. Bad input raises `InputError`. An outage
    or a spent budget does not raise: see `Results.complete`.
    """
    progress = progress or Progress()
    plan = make_plan(what, options, progress)
    if any(player.interactive for player in plan.roster.players()):
        plan = _for_a_person(plan, what, options, progress)
    if not plan.settings.out.exists():  # A refused command should leave no folder behind.
        check_ready(plan.jobs, plan.roster, plan.settings.budget, here=not plan.settings.cluster)
    if plan.settings.judge:
        from dutybench.workflows.judge import prepare_judge

        prepare_judge(plan.roster, plan.settings.judge, plan.settings.budget)
    played, stopped, notes = run_blocking(_play(plan, progress))
    return conclude(plan.settings.out, played, stopped, notes)


def conclude(
    folder: Path, planned: Sequence[Job], stopped: str | None, notes: Sequence[str] = ()
) -> Results:
    """Writes the folder's report, and loads the plan's results."""
    from dutybench.workflows.report import write_run_report

    report = write_run_report(folder)
    results = load(folder, only={job.id for job in planned})
    results.report = report
    results.stopped = stopped
    results.unfinished = len(planned) - len(results.rows)
    results.notes += notes
    return results


def _for_a_person(
    plan: Plan, what: Sequence[str | Path], options: RunOptions, progress: Progress
) -> Plan:
    """One task of each game unless told otherwise, with the baselines on it for comparison."""
    few = {**options, "limit": plan.settings.limit or 1}
    plan = make_plan(what, few, progress)
    if plan.settings.counterparty and any(p.calls_models for p in plan.roster.players()):
        return plan  # The baselines would run up a bill that nobody asked for.
    baselines = make_plan(what, {**few, "agent": []}, progress)
    return replace(plan, jobs=list({job.id: job for job in plan.jobs + baselines.jobs}.values()))


async def _play(plan: Plan, progress: Progress) -> tuple[list[Job], str | None, list[str]]:
    settings, jobs = plan.settings, plan.jobs
    notes: list[str] = []
    async with Runner(
        settings.out, plan.roster, progress, budget_usd=settings.budget, cluster=settings.cluster
    ) as runner:
        runner.expect(jobs)
        if stored := sum(job.id in runner.store.scored for job in jobs):
            progress.note(
                f"{settings.out} already holds {stored:,} of {counted(len(jobs), 'episode')}."
            )
        if settings.precision is None:
            await runner.play(jobs)
        else:
            jobs, notes = await _play_until_precise(runner, jobs, settings.precision)
        if settings.judge:
            from dutybench.workflows.judge import judge_episodes

            progress.close()
            episodes = [job.id for job in jobs]
            judged = await judge_episodes(runner, plan.roster, settings.judge, episodes, progress)
            notes.append(judged.summary())
        return jobs, runner.stopped, notes


async def _play_until_precise(
    runner: Runner, jobs: list[Job], width: float
) -> tuple[list[Job], list[str]]:
    """Looks only at whole batches of tasks: quick episodes end first, and are not typical."""
    wanted: list[Job] = []
    waiting = jobs
    for tasks in looks(max(job.entry.rank for job in jobs) + 1):
        batch = [job for job in waiting if job.entry.rank < tasks]
        wanted += batch
        await runner.play(batch)
        # A game goes on until all of its agents are measured, so that they share their tasks.
        groups = group_rows(runner.store.rows({job.id for job in wanted}))
        unsure = {
            group.game
            for group, rows in groups.items()
            if any(row["error"] for row in rows)
            or not is_precise(rows, get_game(group.game), width)
        }
        waiting = [job for job in waiting if job.entry.rank >= tasks]
        if runner.stopped:
            return wanted + waiting, []
        waiting = [job for job in waiting if job.condition.game in unsure]
    spared = len(jobs) - len(wanted)
    notes = [f"Precision {width:g} was reached, which spared {counted(spared, 'episode')}."] * bool(
        spared
    )
    if unsure:
        notes.append(
            f"The tasks ran out before precision {width:g} in {', '.join(sorted(unsure))}."
        )
    return wanted, notes
