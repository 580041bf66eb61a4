"""A cluster worker's side of a run. It needs no disk, and takes keys from its own environment."""

import asyncio
from dataclasses import dataclass
from importlib.metadata import version
from itertools import count
from typing import Any

from distributed import get_client

from dutybench.agents.player import Transport
from dutybench.agents.players import Players
from dutybench.core.errors import InputError
from dutybench.core.journal import ModelCall
from dutybench.core.values import digest
from dutybench.plan.seating import seat_configuration
from dutybench.play.cluster.mailbox import Mailbox
from dutybench.play.episodes import check_players
from dutybench.play.worker import Assignment, work
from dutybench.store.records import Job, Outcome

SILENCE_SECONDS = 20
"""A worker gives up after hearing nothing for this long: its coordinator was killed."""


@dataclass(frozen=True)
class Shift:
    """One worker's part in one run."""

    number: int
    coordinator: str
    transport: Transport
    version: str


def work_shift(shift: Shift) -> None:
    """The Dask task: asks for shards until there are none."""
    if version("dutybench") != shift.version:
        raise InputError(f"it has dutybench {version('dutybench')}, not {shift.version}.")
    asyncio.run(_work_shift(shift, get_client()))


async def _work_shift(shift: Shift, client: Any) -> None:
    mailbox = Mailbox(client)
    dispatcher = _RemoteDispatcher(shift, mailbox)
    playing = asyncio.create_task(dispatcher.work())
    listening = asyncio.create_task(dispatcher.listen())
    try:
        await asyncio.wait([playing, listening], return_when=asyncio.FIRST_COMPLETED)
        if playing.done():
            playing.result()
    finally:
        for task in (playing, listening):
            task.cancel()
        await asyncio.gather(playing, listening, return_exceptions=True)
        await dispatcher.players.close()
        mailbox.close()


class _RemoteDispatcher:
    """The coordinator and its ledger. Each method returns once the coordinator has acted."""

    def __init__(self, shift: Shift, mailbox: Mailbox) -> None:
        self.players = Players(shift.transport, lambda text: self._tell("note", text))
        self._shift = shift
        self._mailbox = mailbox
        self._numbers = count(1)
        self._awaited: dict[int, asyncio.Future[Any]] = {}
        self._checked: set[str] = set()
        self._free_outcomes: list[tuple[str, Outcome]] = []

    async def work(self) -> None:
        await work(self, self, self.players, self._shift.transport.concurrency)
        await self._send_outcomes()

    async def listen(self) -> None:
        """Returns when the coordinator ends the shift, or falls silent."""
        while True:
            try:
                kind, *answer = await self._mailbox.receive(SILENCE_SECONDS)
            except (TimeoutError, ConnectionError):
                return
            if kind == "end":
                return
            if kind == "answer":
                number, value = answer
                self._awaited.pop(number).set_result(value)

    async def take(self, idle: int) -> list[Assignment]:
        await self._send_outcomes()
        shard: list[Assignment] = await self._ask("take", idle)
        for assignment in shard:
            self._check(assignment.job)
        return shard

    async def deliver(self, assignment: Assignment, outcome: Outcome) -> None:
        if assignment.free:
            self._free_outcomes.append((assignment.job.id, outcome))
        else:
            await self._ask("deliver", [(assignment.job.id, outcome)])

    async def stop(self, reason: Exception) -> None:
        await self._ask("stop", reason)

    async def reserve(self, estimate_usd: float) -> float:
        return float(await self._ask("reserve", estimate_usd))

    async def settle(self, reserved_usd: float, call: ModelCall | None) -> None:
        if call is None:  # The shift may be ending, and then no answer would come.
            self._tell("settle", reserved_usd, call)
        else:
            await self._ask("settle", reserved_usd, call)

    async def enter(self, call: ModelCall) -> None:
        await self._ask("enter", call)

    async def discard(self, episode: str, seat: str, first: int) -> None:
        await self._ask("discard", episode, seat, first)

    def _check(self, job: Job) -> None:
        """An episode played by other code than was planned would be stored under a false id."""
        condition = job.condition
        if condition.id in self._checked:
            return
        seating = digest(seat_configuration(job.game, job.roles, self.players))
        if seating != condition.seating or job.game.version != condition.version:
            raise InputError(
                f"A worker's copy of {condition.game} or of {condition.labels['agent']} differs "
                "from this machine's. Give every worker the same files, and the same server "
                "variables, such as OPENAI_BASE_URL."
            )
        check_players(job, self.players)
        self._checked.add(condition.id)

    async def _send_outcomes(self) -> None:
        outcomes, self._free_outcomes = self._free_outcomes, []
        if outcomes:
            await self._ask("deliver", outcomes)

    def _tell(self, request: str, *arguments: Any, number: int = 0) -> None:
        sender = (self._shift.number, self._mailbox.address, number)
        self._mailbox.send(self._shift.coordinator, (*sender, request, arguments))

    async def _ask(self, request: str, *arguments: Any) -> Any:
        number = next(self._numbers)
        answer = self._awaited[number] = asyncio.get_running_loop().create_future()
        self._tell(request, *arguments, number=number)
        value = await asyncio.shield(answer)
        if isinstance(value, Exception):
            raise value
        return value
