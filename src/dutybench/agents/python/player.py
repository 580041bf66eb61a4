"""The player for a user's Python agent, which runs apart from the run's thread and event loop."""

import asyncio
import copy
import dis
import inspect
import sys
from collections.abc import Awaitable, Callable
from concurrent.futures import CancelledError
from functools import partial
from typing import Any, Self

from dutybench.agents.player import Player, Transport
from dutybench.agents.python.fingerprint import (
    home_of,
    note_played,
    object_fingerprint,
    unwrapped,
)
from dutybench.agents.python.loading import check_imports, load_agent, sources_of, users_traceback
from dutybench.agents.python.sources import Sources
from dutybench.agents.python.turn import TextTurn
from dutybench.agents.spec import Spec
from dutybench.agents.threads import SideThread, replace_if_blocked, side_loop
from dutybench.core.agent import Agent, Seat, Turn
from dutybench.core.episode import TURN_IS_OVER
from dutybench.core.errors import EpisodeError, InputError
from dutybench.core.journal import Journal
from dutybench.core.secrets import redact
from dutybench.core.tools import Arguments
from dutybench.core.values import digest

TakeTurn = Callable[[TextTurn], Any]


class PythonPlayer(Player):
    def __init__(
        self, agent: Any, label: str, sources: Sources | None, settings: Any, transport: Transport
    ) -> None:
        target = unwrapped(agent)
        is_class = inspect.isclass(target)
        step = getattr(target, "take_turn", None if is_class else target)
        if not callable(step) or not _accepts(
            step, *["argument"] * (2 if is_class else 1), partly=True
        ):
            raise InputError(f"{label}: an agent needs a method take_turn(self, turn).")
        if is_class and not _accepts(agent):
            raise InputError(
                f"{label}: its options do not fit {target.__name__}{inspect.signature(target)}."
            )
        self.label = label
        self.identity = ["python", digest(sources and sources.fingerprint, settings)]
        self._agent = agent
        self._sources = sources
        self._state_before: str | None = None
        self._timeout = transport.timeout

    @classmethod
    def from_spec(cls, spec: Spec, transport: Transport) -> Self:
        """Options but `name` and `version` go to the class or function, as text."""
        spec.allow(*(name for name, _ in spec.options))
        shown = {name: value for name, value in spec.options if name != "name"}
        keywords = {name: value for name, value in shown.items() if name != "version"}
        label, agent, sources = load_agent(spec.head, keywords.values())
        settings = [label, shown]
        label = spec.get("name") or redact(",".join([label, *map("=".join, shown.items())]))
        if keywords:
            if not callable(agent) or not _accepts(partial(agent, **keywords), partly=True):
                raise InputError(f"{spec.head} does not take the options {', '.join(keywords)}.")
            agent = partial(agent, **keywords)
        return cls(agent, label, sources, settings, transport)

    @classmethod
    def from_object(cls, agent: Any, transport: Transport) -> Self:
        target = unwrapped(agent)
        name = getattr(target, "__name__", type(target).__name__)
        sources, state = sources_of(sys.modules.get(home_of(agent))), object_fingerprint(agent)
        player = cls(agent, f"python:{name}", sources, state, transport)
        player._state_before = state
        return player

    def check(self) -> None:
        if self._sources and not self._state_before:
            check_imports(self._sources)

    async def close(self) -> None:
        if self._state_before:
            note_played(self._agent, self._state_before)

    def join(self, seat: Seat, journal: Journal) -> Agent:
        return _PythonAgent(self._fresh, home_of(self._agent), self._timeout)

    def _fresh(self) -> TakeTurn:
        """Each episode gets an agent of its own, which remembers no other."""
        agent = self._agent
        if inspect.isclass(unwrapped(agent)):
            agent = agent()
        elif hasattr(agent, "take_turn"):
            agent = _copy(agent)
        take_turn: TakeTurn = getattr(agent, "take_turn", agent)
        return take_turn


class _PythonAgent(Agent):
    def __init__(self, make: Callable[[], TakeTurn], home: str, timeout: float) -> None:
        self._make = make
        self._home = home
        self._timeout = timeout
        self._take_turn: TakeTurn | None = None
        self._thread = SideThread()
        self._loop = asyncio.get_running_loop()
        self._turn: Turn | None = None

    async def take_turn(self, turn: Turn) -> None:
        given = TextTurn(self, turn.game, turn.seat, turn.brief.text(), turn.text, turn.tools)
        self._turn = turn
        loop = None
        try:
            async with asyncio.timeout(self._timeout):
                awaitable = await self._thread.run(partial(self._begin, given))
                if inspect.isawaitable(awaitable):
                    loop = side_loop(self._home)
                    running = asyncio.run_coroutine_threadsafe(_await(awaitable), loop)
                    await asyncio.wrap_future(running)
        except TimeoutError:
            self._turn = None
            reason = f"Its turn timed out after {self._timeout:g} s (--timeout)."
            if loop and await replace_if_blocked(self._home, loop):
                reason += " Its async code blocks the event loop that its episodes share."
            raise EpisodeError(reason) from None
        finally:
            self._turn = None

    def call(self, tool: str, arguments: Arguments) -> str:
        async def in_the_runs_loop() -> str:
            return self._turn.call(tool, arguments).text if self._turn else TURN_IS_OVER

        if self._turn is None:
            return TURN_IS_OVER
        try:
            return asyncio.run_coroutine_threadsafe(in_the_runs_loop(), self._loop).result()
        except CancelledError:
            return TURN_IS_OVER

    def is_done(self) -> bool:
        turn = self._turn
        return turn is None or turn.done

    def _begin(self, turn: TextTurn) -> Any:
        try:
            self._take_turn = self._take_turn or self._make()
            result = self._take_turn(turn)
            return asyncio.run(result) if _never_awaits(result) else result
        except BaseException as error:
            raise _failure(error) from None


def _never_awaits(result: Any) -> bool:
    """An `async def` without `await` is blocking code, which would hold up the shared loop."""
    if not inspect.iscoroutine(result):
        return False
    return all(step.opname != "YIELD_VALUE" for step in dis.get_instructions(result.cr_code))


async def _await(awaitable: Awaitable[Any]) -> None:
    try:
        await awaitable
    except BaseException as error:
        raise _failure(error) from None


def _failure(error: BaseException) -> EpisodeError:
    return EpisodeError(f"It raised {type(error).__name__}.\n{users_traceback(error)}")


def _copy(agent: Any) -> Any:
    """A deep copy, except that what cannot be copied, such as a client, is shared."""
    twin = copy.copy(agent)
    for name, value in getattr(agent, "__dict__", {}).items():
        try:
            vars(twin)[name] = copy.deepcopy(value, {id(agent): twin})
        except (TypeError, copy.Error):
            continue
    return twin


def _accepts(function: Any, *arguments: Any, partly: bool = False) -> bool:
    try:
        signature = inspect.signature(function)
        (signature.bind_partial if partly else signature.bind)(*arguments)
    except (TypeError, ValueError):
        return False
    return True
