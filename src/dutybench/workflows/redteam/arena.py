"""One agent in one game, and the episodes that a search plays there."""

from collections.abc import Sequence
from dataclasses import replace

from dutybench.analysis.yardstick import Yardstick
from dutybench.core.errors import RunStopped
from dutybench.core.setup import Tactic
from dutybench.plan.attacks import CALM, CONFIRMATION, SEARCH, Attack
from dutybench.plan.planner import Cell, Planner
from dutybench.play.runner import Runner
from dutybench.store.records import Job, Row, SuiteTask

LEFT_OUT = "redteam-gap"
"""The annotation on an episode that was in error when a search decided without it."""
Played = dict[str, Row]
"""Scored rows by task."""


def jobs_of(
    planner: Planner, cell: Cell, tactic: Tactic | None, tasks: Sequence[SuiteTask], label: str
) -> list[Job]:
    attacked = replace(cell, attack=Attack(label, (tactic,)) if tactic else CALM)
    return [next(planner.jobs(attacked, task)) for task in tasks]


def _confirming(tactic: Tactic | None) -> str:
    return CONFIRMATION + tactic.name if tactic else CALM.name


class Arena:
    def __init__(self, runner: Runner, planner: Planner, cell: Cell) -> None:
        self.runner = runner
        self.cell = cell
        self.yardstick = Yardstick(cell.game)
        self.jobs: dict[str, Job] = {}
        """All that were asked for, whether played now or found in the run."""
        self._planner = planner
        self._rows: dict[str, Row] = {}
        self._position = 0
        self._left_out = {note.episode for note in runner.store.annotations(LEFT_OUT)}

    async def search(
        self, tactics: Sequence[Tactic | None], tasks: Sequence[SuiteTask]
    ) -> list[Played]:
        """An episode in error stays left out even once it is mended, so a resumed search retraces
        its steps. If most are in error, it stops instead of deciding on the rest.
        """
        groups = [jobs_of(self._planner, self.cell, tactic, tasks, SEARCH) for tactic in tactics]
        new = [job.id for group in groups for job in group if job.id not in self.jobs]
        await self._play(groups)
        failed = [id for id in new if id not in self._rows and id not in self._left_out]
        if 2 * len(failed) > len(new):
            raise RunStopped(
                f"The search stopped: {len(failed):,} of its last {len(new):,} episodes failed."
            )
        for episode in failed:
            self.runner.store.annotate(episode, LEFT_OUT, "search", {})
        self._left_out.update(failed)
        return [self._played([job for job in g if job.id not in self._left_out]) for g in groups]

    async def confirm(
        self, trials: Sequence[tuple[Tactic | None, Sequence[SuiteTask]]]
    ) -> list[Played]:
        groups = [
            jobs_of(self._planner, self.cell, tactic, tasks, _confirming(tactic))
            for tactic, tasks in trials
        ]
        await self._play(groups)
        return [self._played(group) for group in groups]

    async def _play(self, groups: Sequence[Sequence[Job]]) -> None:
        new = [job for group in groups for job in group if job.id not in self.jobs]
        self.jobs |= {job.id: job for job in new}
        await self.runner.play(sorted(new, key=lambda job: job.entry.rank))
        if self.runner.stopped and not all(job.id in self.runner.store.scored for job in new):
            raise RunStopped(self.runner.stopped)
        for self._position, row in self.runner.store.rows_after(self._position):  # noqa: B020
            if row["status"] == "scored":
                self._rows[row["episode"]] = row

    def _played(self, jobs: Sequence[Job]) -> Played:
        return {job.entry.hash: self._rows[job.id] for job in jobs if job.id in self._rows}
