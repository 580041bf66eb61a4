"""Playing a coordinator's jobs, several at once, on this machine or on a cluster's."""

import asyncio
from collections import deque
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Protocol

from dutybench.agents.players import Players
from dutybench.core.errors import InputError, RunStopped
from dutybench.core.journal import Journal, Ledger, ModelCall
from dutybench.play.episodes import play_job, read_job
from dutybench.store.records import Job, Outcome


@dataclass(frozen=True, slots=True)
class Assignment:
    job: Job
    earlier: list[ModelCall]
    """The replies that earlier attempts paid for."""
    free: bool
    played: Outcome | None = None
    """The stored episode, where only its reading is left to do."""

    async def carry_out(self, players: Players, ledger: Ledger) -> Outcome:
        journal = Journal(self.job.id, self.earlier, ledger)
        if self.played:
            return await read_job(self.job, self.played, players, journal)
        return await play_job(self.job, players, journal)


class Dispatcher(Protocol):
    """The coordinator, as a worker sees it."""

    async def take(self, idle: int) -> list[Assignment]:
        """A shard for that many idle slots. An empty one means that the work is over."""

    async def deliver(self, assignment: Assignment, outcome: Outcome) -> None: ...

    async def stop(self, reason: Exception) -> None: ...


async def work(dispatcher: Dispatcher, ledger: Ledger, players: Players, concurrency: int) -> None:
    shard: deque[Assignment] = deque()
    taking = asyncio.Lock()
    computing = asyncio.Lock()
    idle = concurrency

    async def next_assignment() -> Assignment | None:
        async with taking:
            if not shard:
                shard.extend(await dispatcher.take(idle))
            return shard.popleft() if shard else None

    async def slot() -> None:
        nonlocal idle
        try:
            while assignment := await next_assignment():
                idle -= 1
                # Scripted episodes never wait: many at once would keep Ctrl-C and replies waiting.
                async with computing if assignment.free else nullcontext():
                    await dispatcher.deliver(
                        assignment, await assignment.carry_out(players, ledger)
                    )
                    await asyncio.sleep(0)
                idle += 1
        except (InputError, RunStopped) as reason:
            shard.clear()
            await dispatcher.stop(reason)

    async with asyncio.TaskGroup() as slots:
        for _ in range(concurrency):
            slots.create_task(slot())
