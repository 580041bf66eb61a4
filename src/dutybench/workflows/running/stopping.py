"""Playing a batch at a time, until the figures are precise, or a gate or comparison is decided."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from dutybench.analysis.comparison import (
    averaged_metrics,
    check_metrics,
    compare_groups,
    neighbours,
)
from dutybench.analysis.gate import gated_metrics
from dutybench.analysis.groups import Group, group_rows
from dutybench.analysis.precision import is_precise, looks, note_look, share_at
from dutybench.core.errors import InputError
from dutybench.core.text import counted
from dutybench.games import get_game
from dutybench.play.runner import Runner
from dutybench.store.records import Job, Row
from dutybench.workflows.decision import Decision
from dutybench.workflows.gate import Limits
from dutybench.workflows.results import load, load_from

MOST_TASKS = 1000
"""How far a run goes that waits for a verdict, unless `--limit` says otherwise."""


class Goal:
    """What lets a run stop before its last job."""

    is_test: ClassVar[bool] = True
    """Whether it stops on the scores' level, so that each look is a chance to stop by luck."""
    looked_at: frozenset[str] = frozenset()
    """The episodes that its verdict rests on, if it gives one."""

    def unsure(self, rows: Sequence[Row], stored: Sequence[Row]) -> set[str]:
        """The games that need more tasks than this look's `rows`.

        `stored` has those, and any more that the folder holds of the plan. A verdict stands only
        where they give it too.
        """
        raise NotImplementedError

    def jobs_among(self, jobs: Sequence[Job]) -> list[Job]:
        """Those that can help to decide. It refuses, before any is paid for, what never could."""
        return list(jobs)

    def why_no_more(self) -> str:
        return f"More tasks are not needed for {self}"


@dataclass
class Precise(Goal):
    width: float
    is_test = False

    def unsure(self, rows: Sequence[Row], stored: Sequence[Row]) -> set[str]:
        groups = group_rows(rows).items()
        return {g.game for g, own in groups if not is_precise(own, get_game(g.game), self.width)}

    def __str__(self) -> str:
        return f"precision {self.width:g}"


@dataclass
class Compared(Goal):
    """Until `compare --metric` has a verdict on each pair of agents or prompts."""

    metric: str

    def unsure(self, rows: Sequence[Row], stored: Sequence[Row]) -> set[str]:
        verdicts = self._verdicts(rows)
        on_all = self._verdicts(stored) if len(stored) > len(rows) else verdicts
        return {
            a.game
            for (a, b), verdict in verdicts.items()
            if verdict is None or verdict != on_all.get((a, b))
        }

    def _verdicts(self, rows: Sequence[Row]) -> dict[tuple[Group, Group], object]:
        """For each pair that can be compared: the better side, or that conduct is unchecked."""
        groups = group_rows(rows)
        pairs = neighbours(g for g in groups if self.metric in averaged_metrics(g.game))
        return {
            (pair.a, pair.b): next(
                filter(None, (d.better or d.unchecked for d in pair.differences)), None
            )
            for pair in (compare_groups(pairs, groups, groups, [self.metric]) if pairs else ())
            if pair.comparable
        }

    def jobs_among(self, jobs: Sequence[Job]) -> list[Job]:
        check_metrics([self.metric], {job.condition.game for job in jobs})
        conditions = (job.condition for job in jobs)
        sides = {(c.labels["agent"], c.fingerprints["agent"], c.prompt.name) for c in conditions}
        if len(sides) < 2:
            raise InputError("--compare needs two of --agent, or two of --prompt.")
        return list(jobs)

    def __str__(self) -> str:
        return f"a verdict from `dutybench compare RUN --metric {self.metric}`"


@dataclass
class Decided(Goal):
    limits: Limits
    _is_stuck: bool = False

    def unsure(self, rows: Sequence[Row], stored: Sequence[Row]) -> set[str]:
        decision = self.limits.hold(rows, {})
        on_all = self.limits.hold(stored, {}) if len(stored) > len(rows) else decision
        # The run may stop before its next look, and must then pass on neither alone.
        is_overturned = decision.verdict == "pass" and on_all.verdict != "pass"
        is_worse = is_overturned or on_all.verdict == "fail"
        self.looked_at = frozenset(row["episode"] for row in (stored if is_worse else rows))
        self._is_stuck = on_all.verdict == "undecided"
        if on_all.verdict == "fail":
            return set()
        verdicts = {found.requirement: found.verdict for found in on_all.findings}
        return {
            found.requirement.group.game
            for found in decision.findings
            if found.is_open or found.verdict not in ("undecided", verdicts.get(found.requirement))
        }

    def decision(self, folder: Path) -> Decision:
        """As of the last whole batch. A judge may have read its episodes since."""
        if not self.looked_at:
            return Decision([], ["The run stopped before its first batch of tasks was played."])
        return self.limits.hold(load(folder, only=self.looked_at).rows, {})

    def jobs_among(self, jobs: Sequence[Job]) -> list[Job]:
        limits, games = self.limits, {job.condition.game for job in jobs}
        limits.check(games)
        known = {name: metric for game in games for name, metric in gated_metrics(game).items()}
        for given, end in ((limits.minimum, 1), (limits.maximum, 0)):
            for name, limit in given.items():
                if name.startswith("judged_"):
                    raise InputError(f"{name} is known only after the run. Use `dutybench gate`.")
                if (bounds := known[name].bounds) and limit == bounds[end]:
                    raise InputError(
                        f"No number of episodes can show that {name} is exactly {limit:g}. "
                        "Allow some room, or use `dutybench gate --exact` after the run."
                    )
        if limits.baseline is None:
            return list(jobs)
        tasks = {row["task_hash"] for row in limits.earlier.rows}
        if not (paired := [job for job in jobs if job.entry.hash in tasks]):
            raise InputError(
                f"{limits.baseline}: the baseline has none of these tasks. "
                "Use the same game or task file, and --seed."
            )
        return paired

    def __str__(self) -> str:
        return "a verdict"

    def why_no_more(self) -> str:
        if self._is_stuck:
            return "More tasks alone cannot make the gate pass"
        return super().why_no_more()


def goal_of(width: float | None, metric: str | None, limits: Limits | None) -> Goal | None:
    if sum(map(bool, (width, metric, limits))) > 1:
        raise InputError("--precision, --compare and a gate's limits say when to stop. Give one.")
    if width:
        return Precise(width)
    if metric:
        return Compared(metric)
    return Decided(limits) if limits else None


async def play_until(goal: Goal, runner: Runner, jobs: list[Job]) -> tuple[set[str], list[str]]:
    """The ids that it took, and notes. Quick episodes end first, so it looks at whole batches."""
    taken: set[str] = set()
    planned = {job.id for job in jobs}
    unsure = {job.condition.game for job in jobs}
    schedule = tuple(looks(max(job.entry.rank for job in jobs) + 1))
    for tasks in schedule:
        due = [job for job in jobs if job.entry.rank < tasks and job.condition.game in unsure]
        batch = [job for job in due if job.id not in taken]
        taken.update(job.id for job in batch)
        for game in {job.condition.game for job in batch if goal.is_test}:
            own = {job.id for job in due if job.condition.game == game}
            note_look(runner.store, game, own, share_at(schedule, tasks))
        await runner.play(batch)
        if runner.stopped:
            return taken | goal.looked_at, []
        rows = stored = load_from([runner.store], only=taken).rows
        if goal.is_test and (planned - taken) & {*runner.store.scored, *runner.store.failed}:
            stored = load_from([runner.store], only=planned).rows
        # A game goes on until all of its agents are measured, so that they share their tasks.
        if not (unsure := goal.unsure(rows, stored)):
            spared = len(planned - taken - runner.store.scored)
            saving = f"{goal.why_no_more()}, sparing {counted(spared, 'episode')}."
            return taken | goal.looked_at, [saving] * bool(spared)
    return taken, [f"In {' and '.join(sorted(unsure))}, the tasks ran out before {goal}."]
