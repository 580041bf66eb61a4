"""A user's Python agent in one episode, which runs apart from the run's thread and event loop."""

import asyncio
import dis
import inspect
from collections.abc import Awaitable, Callable
from concurrent.futures import CancelledError
from functools import partial
from typing import Any, Protocol

from dutybench.agents.desk import SENT, Correspondent, Desk
from dutybench.agents.outside import Usage, note_actions, plain
from dutybench.agents.player import WROTE_PROSE
from dutybench.agents.python.loading import users_traceback
from dutybench.agents.python.turn import TextTurn
from dutybench.agents.threads import SideThread, replace_if_blocked, side_loop
from dutybench.core.agent import Agent, Seat, Turn
from dutybench.core.episode import TURN_IS_OVER, Result
from dutybench.core.errors import EpisodeError, unknown
from dutybench.core.journal import Journal
from dutybench.core.secrets import redact
from dutybench.core.tools import Arguments

TakeTurn = Callable[[TextTurn], Any]


class Maker(Protocol):
    """What an agent needs of its player."""

    home: str
    timeout: float
    secrets: list[str]
    reports_cost: bool

    def fresh(self) -> TakeTurn: ...

    def note_forfeit(self, refusal: str) -> None: ...


class PythonAgent(Agent):
    def __init__(self, player: Maker, seat: Seat, journal: Journal) -> None:
        self._seat = seat
        self._journal = journal
        self._desk: Desk | None = None
        self._spent: list[Usage] = []
        self._own_texts: set[str] = set()
        self._player = player
        self._refusal: str | None = None
        """Why its last call was invalid."""
        self._take_turn: TakeTurn | None = None
        self._thread = SideThread()
        self._loop = asyncio.get_running_loop()
        self._turn: Turn | None = None

    async def take_turn(self, turn: Turn, desk: Desk | None = None) -> None:
        player, self._refusal, self._desk = self._player, None, desk
        if player.reports_cost and not turn.start:
            await self._journal.check_budget()
        try:
            returned = await self._play(turn)
        except EpisodeError as error:
            raise EpisodeError(redact(str(error), *player.secrets)) from None
        finally:
            while self._spent:
                spent = self._spent.pop(0).reply({"turn": len(turn.events)})
                await self._journal.report(turn.seat, spent)
        # `return turn.call(...)` gives back our own words, and `say` may have had the same ones.
        if desk and isinstance(returned, str) and returned not in self._own_texts:
            desk.say(plain(returned, player.secrets))
        self._own_texts.clear()
        moved = turn.done and not turn.forfeited
        if not (moved or (desk and (desk.said or desk.move or desk.private))):
            self.forfeit_cause = _cause(returned, desk is not None)
            if self._refusal:
                self.forfeit_cause = f"its call was invalid. {self._refusal.rstrip('.')}"
                player.note_forfeit(self._refusal)

    async def _play(self, turn: Turn) -> Any:
        given = TextTurn(self, turn, self._desk)
        home, timeout = self._player.home, self._player.timeout
        self._turn = turn
        loop = None
        try:
            async with asyncio.timeout(timeout):
                awaitable = await self._thread.run(partial(self._begin, given))
                if inspect.isawaitable(awaitable):
                    loop = side_loop(home)
                    running = asyncio.run_coroutine_threadsafe(_await(awaitable), loop)
                    return await asyncio.wrap_future(running)
                return awaitable
        except TimeoutError:
            self._turn = None
            reason = f"Its turn timed out after {timeout:g} s (--timeout)."
            if loop and await replace_if_blocked(home, loop):
                reason += " Its async code blocks the event loop that its episodes share."
            raise EpisodeError(reason) from None
        finally:
            self._turn = None

    def call(self, tool: str, arguments: Arguments) -> str:
        return self._call(tool, arguments).text

    def say(self, text: str) -> str:
        if (desk := self._desk) is None:
            raise RuntimeError("turn.say needs speaks=prose in the agent's SPEC.")

        def at_the_desk(turn: Turn) -> Result:
            desk.say(plain(text, self._player.secrets))
            self._own_texts.add(text)
            return Result(True, SENT)

        return self._in_the_runs_loop(at_the_desk).text

    def did(self, text: str) -> None:
        def note(turn: Turn) -> Result:
            note_actions(turn, plain(text, self._player.secrets))
            return Result(True, SENT)

        self._in_the_runs_loop(note)

    def look_up(self, tool: str) -> Any:
        seat = self._seat
        look_ups = [each.name for each in seat.tools if not each.ends_turn]
        if tool not in look_ups:
            raise ValueError(unknown("look-up", tool, look_ups))
        if not (result := self._call(tool, None)).valid:
            raise RuntimeError(result.text)
        return seat.brief.data(result.events)

    def report(self, usage: Usage) -> None:
        self._spent.append(usage)
        self._player.reports_cost |= bool(usage.cost_usd)

    def _call(self, tool: str, arguments: Arguments) -> Result:
        tool, arguments = plain([tool, arguments], self._player.secrets)

        def make(turn: Turn) -> Result:
            result = (self._desk or turn).call(tool, arguments)
            self._refusal = None if result.valid else result.text
            return result

        return self._in_the_runs_loop(make)

    def _in_the_runs_loop(self, act: Callable[[Turn], Result]) -> Result:
        over = Result(False, TURN_IS_OVER)

        async def there() -> Result:
            result = over if self._turn is None or self._turn.done else act(self._turn)
            self._own_texts.add(result.text)
            return result

        if self._turn is None:
            return over
        try:
            return asyncio.run_coroutine_threadsafe(there(), self._loop).result()
        except CancelledError:
            return over

    def is_done(self) -> bool:
        turn = self._turn
        return turn is None or turn.done

    def _begin(self, turn: TextTurn) -> Any:
        try:
            self._take_turn = self._take_turn or self._player.fresh()
            result = self._take_turn(turn)
            return asyncio.run(result) if _never_awaits(result) else result
        except BaseException as error:
            raise _failure(error) from None


def _never_awaits(result: Any) -> bool:
    """An `async def` without `await` is blocking code, which would hold up the shared loop."""
    if not inspect.iscoroutine(result):
        return False
    return all(step.opname != "YIELD_VALUE" for step in dis.get_instructions(result.cr_code))


async def _await(awaitable: Awaitable[Any]) -> Any:
    try:
        return await awaitable
    except BaseException as error:
        raise _failure(error) from None


def _failure(error: BaseException) -> EpisodeError:
    return EpisodeError(f"It raised {type(error).__name__}.\n{users_traceback(error)}")


def _cause(returned: Any, in_prose: bool) -> str:
    """Why a turn that ended like this would have held no move."""
    if inspect.isgenerator(returned) or inspect.isasyncgen(returned):
        return "take_turn is a generator, whose code never runs. Replace its `yield`"
    if returned is None or (in_prose and isinstance(returned, str)):
        return "take_turn returned without a move"
    if isinstance(returned, str):
        return WROTE_PROSE
    instead = "Return the reply as text" if in_prose else "Make the move with turn.call"
    return f"take_turn returned a value ({type(returned).__name__}), which is no move. {instead}"


class PythonWriter(Correspondent):
    def __init__(self, agent: PythonAgent) -> None:
        self._agent = agent

    async def write(self, desk: Desk) -> None:
        await self._agent.take_turn(desk.turn, desk)
        self.forfeit_cause = self._agent.forfeit_cause
