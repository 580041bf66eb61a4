"""Hands out jobs and stores what comes back. It alone writes the run."""

import asyncio
import time
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator
from functools import cached_property

from dutybench.agents.players import Players
from dutybench.core.journal import ModelCall
from dutybench.plan.seating import is_free, players_of
from dutybench.play.episodes import awaits_reading
from dutybench.play.ledger import StoreLedger
from dutybench.play.progress import Progress
from dutybench.play.worker import Assignment
from dutybench.store.migrate import without_readers
from dutybench.store.packing import pack_events
from dutybench.store.records import READER, Condition, Job, Outcome
from dutybench.store.writer import Writer

_ERRORS_SHOWN = 3
_SAVE_EVERY_SECONDS = 0.5
_CALLS_IN_AN_EPISODE = 10
_MOST_WORKERS_LOST = 3


class Coordinator:
    def __init__(
        self, writer: Writer, ledger: StoreLedger, players: Players, progress: Progress
    ) -> None:
        self.writer = writer
        self.ledger = ledger
        self.total = 0
        self.done = 0
        self.errors = 0
        self.free_shard = 1
        """How many scripted episodes a worker gets at a time."""
        self._players = players
        self._progress = progress
        self._waiting: deque[Job] = deque()
        self._open: set[str] = set()
        self._workers_lost: Counter[str] = Counter()
        self._unsaved: list[tuple[Job, Outcome]] = []
        self._saved_at = time.monotonic()
        self._changed = asyncio.Event()

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    def add(self, jobs: Iterable[Job]) -> None:
        self._waiting.extend(jobs)

    async def take_back(self, assignments: Iterable[Assignment]) -> None:
        """Puts a lost worker's jobs first in line, but not for ever: one may be what killed it."""
        for assignment in assignments:
            job = assignment.job
            self._workers_lost[job.id] += 1
            if self._workers_lost[job.id] < _MOST_WORKERS_LOST or self.ledger.stopped:
                self._open.discard(job.id)
                self._waiting.appendleft(job)
            else:
                error = f"Its worker died {_MOST_WORKERS_LOST} times. See the workers' logs."
                await self.deliver(assignment, Outcome(pack_events([]), error=error))
        self._changed.set()

    async def take(self, idle: int) -> list[Assignment]:
        shard: list[Assignment] = []
        while self._waiting and self.ledger.stopped is None:
            job = self._waiting[0]
            free = is_free(job, self._players)
            if len(shard) >= (self.free_shard if free else idle):
                break
            if not free and not (self._has_room() and self._affords_another()):
                if shard:
                    break
                self._changed.clear()
                await self._changed.wait()
                continue
            self._waiting.popleft()
            if not free:
                self._open.add(job.id)
            shard.append(Assignment(job, [], free=True) if free else self.assignment(job))
        return shard

    def assignment(self, job: Job) -> Assignment:
        earlier = [*self._paid_under_other_readers(job), *self.writer.calls(job.id)]
        return Assignment(job, earlier, False, self.writer.played(job))

    def _paid_under_other_readers(self, job: Job) -> Iterator[ModelCall]:
        """A model's replies hold for as long as the conversation goes the same way."""
        if READER not in job.condition.labels:
            return
        models = {seat for seat, player in players_of(job, self._players) if player.calls_models}
        if not models:
            return
        unread = job.condition.read_by({})
        alike = {each.id: each for each in (unread, *self._stored_conditions[unread.id])}
        for condition in alike.values():
            other = Job.of(condition, job.entry, job.repeat, job.roles).id
            # An unfinished episode may hold a faulty reply, which must not fail every attempt.
            if other in self.writer.scored or job.id not in self.writer.failed:
                yield from (call for call in self.writer.calls(other) if call.seat in models)

    @cached_property
    def _stored_conditions(self) -> dict[str, list[Condition]]:
        """By the id that each would have with no reader."""
        found = defaultdict(list)
        for condition in self.writer.conditions():
            found[without_readers(condition).id].append(condition)
        return found

    async def deliver(self, assignment: Assignment, outcome: Outcome) -> None:
        job = assignment.job
        self._open.discard(job.id)
        self._changed.set()
        self._unsaved.append((job, outcome))
        if not outcome.revises and awaits_reading(job, outcome.values, self._players):
            self._waiting.appendleft(job)  # Stored first, so that no reader's fault loses the play.
        else:
            self.done += 1
        if outcome.error is not None:
            self.errors += 1
            if self.errors <= _ERRORS_SHOWN:
                self._progress.note(f"Episode {job.id} is in error. {outcome.error}")
        if not assignment.free or time.monotonic() - self._saved_at > _SAVE_EVERY_SECONDS:
            self.save()

    async def stop(self, reason: Exception) -> None:
        self.ledger.stop(reason)
        self._changed.set()

    def save(self) -> None:
        finished, self._unsaved = self._unsaved, []
        self._saved_at = time.monotonic()
        if finished:
            self.writer.save(finished)

    def show(self) -> None:
        self._progress.update(self.done, self.total, self.errors, self.ledger.spent_usd)
        # The first reply tells what calls cost, which may let more episodes start.
        self._changed.set()

    def _has_room(self) -> bool:
        return len(self._open) < self._players.transport.concurrency

    def _affords_another(self) -> bool:
        """Near its end, a budget should finish a few episodes rather than begin many."""
        ledger = self.ledger
        if ledger.budget_usd is None or not self._open:
            return True
        if ledger.dearest_usd is None:
            return not any(player.calls_models for player in self._players)
        needed = (len(self._open) + 1) * _CALLS_IN_AN_EPISODE * ledger.dearest_usd
        return ledger.spent_usd + needed <= ledger.budget_usd
