"""Seats for clients that move by themselves: who holds which, and what they have played."""

import asyncio
import secrets
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from dutybench.agents.player import Player
from dutybench.core.agent import Agent, Seat, Turn
from dutybench.core.episode import Result
from dutybench.core.errors import InputError, InvalidCall, RunStopped
from dutybench.core.journal import Journal
from dutybench.play.runner import Runner
from dutybench.store.packing import pack_events
from dutybench.store.records import Job, Outcome
from dutybench.store.unfinished import note_planned

_MOVES = "client-move"
"""The annotations from which an open episode is rebuilt: a claim, then each call."""
_LEFT_OPEN = (
    "The server stopped while a client had this episode open. Serve again to let it go on, "
    "or add --close to score it as forfeited."
)
_PATIENCE_SECONDS = 45
"""Clients commonly give up on a call after a minute."""


@dataclass(frozen=True)
class Update:
    """What a client is told. It never holds a score."""

    episode: str
    game: str
    state: str
    """`your_turn`, `waiting` or `over`."""
    text: str
    brief: str | None = None
    facts: dict[str, Any] | None = None
    """Given with a turn."""


class Ticket(Agent):
    """A client's agent. It replays the moves on record, then waits for its client's."""

    def __init__(self, lobby: "Lobby", seat: Seat, episode: str) -> None:
        self.handle = f"{episode}-{secrets.token_hex(4)}"
        """The episode's id, by which `show` finds it, and a part that only this client knows."""
        self.episode = episode
        self.seat = seat.name
        self.brief = seat.brief.text()
        self.over = False
        self.abandoned = lobby.closing
        self.turn: Turn | None = None
        self.told: list[str] = []
        self.unread: list[str] = []
        self._lobby = lobby
        self._moved = asyncio.Event()
        stored = lobby.runner.store.annotations(_MOVES, episode)
        record = [note.body for note in stored if note.key.startswith(f"{seat.name}/")]
        self._recorded = len(record)
        self.client: str | None = record[0]["player"] if record else None
        self._replay = deque(record[1:])

    def claim(self, client: str) -> None:
        self._record({"player": client})
        self.client = client
        self._moved.set()

    def call(self, tool: str, arguments: dict[str, Any]) -> Result:
        if self.turn is None:
            raise InvalidCall("It is not your turn. Call wait.")
        self._record({"tool": tool, "arguments": arguments})
        return self._make(self.turn, tool, arguments)

    def abandon(self) -> None:
        self._record({"abandoned": True})
        self.abandoned = True
        self.turn = None
        self._moved.set()

    async def take_turn(self, turn: Turn) -> None:
        self._tell(turn.text)
        while self._replay and not turn.done:
            move = self._replay.popleft()
            if "tool" in move:
                self._make(turn, move["tool"], move["arguments"])
            else:
                self.abandoned = True
        while not turn.done and not self.abandoned:
            self.turn = turn
            self._moved.clear()
            self._lobby.wake()
            try:
                async with asyncio.timeout(self._lobby.idle_seconds if self.client else None):
                    await self._moved.wait()
            except TimeoutError:
                self.abandon()

    async def finish(self, last: Turn) -> None:
        self._tell(last.text)

    def _make(self, turn: Turn, tool: str, arguments: dict[str, Any]) -> Result:
        result = turn.call(tool, arguments)
        self.told.append(f"You called {tool} with {arguments}: {result.text}")
        if turn.done:
            self.turn = None
        self._moved.set()
        return result

    def _tell(self, text: str) -> None:
        self.told.append(text)
        self.unread.append(text)

    def _record(self, move: dict[str, Any]) -> None:
        key = f"{self.seat}/{self._recorded}"
        self._lobby.runner.store.annotate(self.episode, _MOVES, key, move)
        self._recorded += 1


class Lobby(Player):
    """All clients count as one player, and each of its episodes is handed out once."""

    spends_unseen = True

    def __init__(self, name: str, idle_seconds: float, *, closing: bool = False) -> None:
        self.label = name
        self.identity = "mcp"
        self.idle_seconds = idle_seconds
        self.closing = closing
        """Whether every open episode is to be forfeited."""
        self.finished = asyncio.Event()
        self.reported = False
        self._stopping = False
        self._tickets: dict[str, Ticket] = {}
        self._playing: dict[str, tuple[Job, asyncio.Task[None]]] = {}
        self._changed = asyncio.Event()

    def join(self, seat: Seat, journal: Journal) -> Agent:
        ticket = Ticket(self, seat, journal.episode)
        self._tickets[ticket.handle] = ticket
        return ticket

    async def open(self, runner: Runner, jobs: Sequence[Job]) -> None:
        """Takes up the episodes that an earlier server left open."""
        self.runner = runner
        self._games = {job.id: job.condition.game for job in jobs}
        begun = {note.episode for note in runner.store.annotations(_MOVES)}
        todo = runner.left_of(jobs)
        note_planned(runner.store, todo)
        self._waiting = deque(job for job in todo if job.id not in begun and not self.closing)
        for job in todo:
            if job.id in begun:
                await self._begin(job)
        self._note_if_finished()

    def shut(self) -> None:
        """An open episode stays in sight as an error, so that leaving hides nothing."""
        left = list(self._playing.values())
        for _, task in left:
            task.cancel()
        self.runner.store.save((job, Outcome(pack_events([]), error=_LEFT_OPEN)) for job, _ in left)

    async def start(self, client: str) -> Update | None:
        """The client's open episode with its history, or else the next, if any is left."""
        while True:
            live = [t for t in self._tickets.values() if not t.over and not t.abandoned]
            for holder in (client, None):
                if ticket := next((t for t in live if t.client == holder), None):
                    if holder is None:
                        ticket.claim(client)
                    return await self.update(ticket, whole=True)
            if self.runner.ledger.stopped:
                raise InvalidCall(f"The server cannot go on: {self.runner.stopped}")
            if not self._waiting:
                if not self._playing:  # The client may stop the server as soon as it hears this.
                    await self._until(lambda: self.reported)
                return None
            await self._begin(self._waiting.popleft())

    def ticket(self, handle: object) -> Ticket:
        ticket = self._tickets.get(str(handle))
        if ticket is None:
            raise InvalidCall("No such episode. Call start_episode to get yours.")
        if ticket.over or ticket.abandoned:
            raise InvalidCall("That episode is over. Call start_episode for the next.")
        return ticket

    async def update(self, ticket: Ticket, *, whole: bool = False) -> Update:
        """Waits for the other side, then tells what is new, or everything."""
        await self._until(lambda: ticket.over or ticket.turn is not None)
        text = "\n\n".join(filter(None, ticket.told if whole else ticket.unread))
        ticket.unread.clear()
        state = "over" if ticket.over else "your_turn" if ticket.turn else "waiting"
        if state == "waiting" and (empty := self._empty_seats(ticket.episode)):
            text += (
                f"\n\nNo client has taken {', '.join(empty)} yet. Each seat needs a player of its "
                "own, unless the server is started with --seat SEAT=SPEC for it."
            )
        brief = ticket.brief if whole else None
        facts = ticket.turn.facts if ticket.turn else None
        return Update(ticket.handle, self._games[ticket.episode], state, text.strip(), brief, facts)

    def _empty_seats(self, episode: str) -> list[str]:
        tickets = self._tickets.values()
        return [t.seat for t in tickets if t.episode == episode and t.client is None]

    def wake(self) -> None:
        self._changed.set()

    def stop_waiting(self) -> None:
        """Answers the clients that wait, since the server is about to stop."""
        self._stopping = True
        self.wake()

    async def _until(self, ready: Callable[[], bool]) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                while not (ready() or self._stopping):
                    self._changed.clear()
                    await self._changed.wait()

    async def _begin(self, job: Job) -> None:
        self._playing[job.id] = (job, asyncio.create_task(self._play(job)))
        await asyncio.sleep(0)  # The task's first step makes its agents.

    async def _play(self, job: Job) -> None:
        fault = True
        try:
            outcome = await self.runner.play_one(job)
            fault = outcome.error is not None and not outcome.revises
        except (InputError, RunStopped) as reason:
            self.runner.ledger.stop(reason)
        del self._playing[job.id]
        for ticket in self._tickets.values():
            if ticket.episode == job.id:
                ticket.over, ticket.turn = True, None
                if fault:
                    ticket.unread.append("A fault on the server's side ended the episode.")
        self.wake()
        self._note_if_finished()

    def _note_if_finished(self) -> None:
        if not self._playing and (not self._waiting or self.runner.ledger.stopped):
            self.finished.set()
