"""The player for a user's Python agent, which runs apart from the run's thread and event loop."""

import asyncio
import dis
import inspect
import os
import sys
from collections.abc import Awaitable, Callable
from concurrent.futures import CancelledError
from contextlib import chdir
from functools import partial
from pathlib import Path
from typing import Any, Self

from dutybench.agents.arguments import plain
from dutybench.agents.player import Notify, Player, Transport
from dutybench.agents.python.copies import fresh_copy, once_remembered
from dutybench.agents.python.fingerprint import (
    attributes_of,
    home_of,
    note_played,
    object_fingerprint,
    private_attributes_of,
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
from dutybench.core.secrets import hide_keys, is_secret, redact
from dutybench.core.tools import Arguments
from dutybench.core.values import digest

TakeTurn = Callable[[TextTurn], Any]


class PythonPlayer(Player):
    def __init__(
        self,
        agent: Any,
        label: str,
        sources: Sources | None,
        settings: Any,
        transport: Transport,
        notify: Notify,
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
        if once_remembered(agent):
            self.identity.append("copied")
        self._agent = agent
        self._sources = sources
        self._state_before: str | None = None
        self.timeout = transport.timeout
        self._notify: Notify | None = notify
        self.home = home_of(agent)
        self.secrets = _secrets_of(agent)
        self._our_folder = Path.cwd()
        self._its_folder: Path | None = None
        """Where its code moved to as it was loaded. It gets that back for playing."""

    @classmethod
    def from_spec(cls, spec: Spec, transport: Transport, notify: Notify) -> Self:
        """Options but `name` and `version` go to the class or function, as text."""
        spec.allow(*(name for name, _ in spec.options))
        shown = {name: value for name, value in spec.options if name != "name"}
        keywords = {name: value for name, value in shown.items() if name != "version"}
        ours = Path.cwd()
        with chdir(ours):  # The command's own paths are meant from here.
            label, agent, sources = load_agent(spec.head, keywords.values())
            its = Path.cwd()
        settings = [label, shown]
        options = (f"{k}={'[hidden]' if is_secret(k, v) else v}" for k, v in shown.items())
        label = spec.get("name") or hide_keys(redact(",".join([label, *options])))
        if keywords:
            if not callable(agent) or not _accepts(partial(agent, **keywords), partly=True):
                raise InputError(f"{spec.head} does not take the options {', '.join(keywords)}.")
            agent = partial(agent, **keywords)
        player = cls(agent, label, sources, settings, transport, notify)
        player._its_folder = its if its != ours else None
        return player

    @classmethod
    def from_object(cls, agent: Any, transport: Transport, notify: Notify) -> Self:
        target = unwrapped(agent)
        name = getattr(target, "__name__", type(target).__name__)
        sources, state = sources_of(sys.modules.get(home_of(agent))), object_fingerprint(agent)
        player = cls(agent, f"python:{name}", sources, state, transport, notify)
        player._state_before = state
        return player

    def check(self) -> None:
        if self._sources and not self._state_before:
            check_imports(self._sources)

    async def close(self) -> None:
        os.chdir(self._our_folder)
        if self._state_before:
            note_played(self._agent, self._state_before)

    def join(self, seat: Seat, journal: Journal) -> Agent:
        if self._its_folder:
            os.chdir(self._its_folder)
            self._its_folder = None
        return _PythonAgent(self)

    def note_forfeit(self, refusal: str) -> None:
        """Code seldom reads what a call returns, so a slip would cost every turn in silence."""
        if self._notify:
            self._notify(f"{self.label} forfeited a turn after an invalid call: {refusal}")
            self._notify = None

    def fresh(self) -> TakeTurn:
        """Each episode gets an agent of its own, which remembers no other."""
        agent = self._agent
        agent = agent() if inspect.isclass(unwrapped(agent)) else fresh_copy(agent)
        take_turn: TakeTurn = getattr(agent, "take_turn", agent)
        return take_turn


class _PythonAgent(Agent):
    def __init__(self, player: PythonPlayer) -> None:
        self._player = player
        self._refusal: str | None = None
        """Why its last call was invalid."""
        self._take_turn: TakeTurn | None = None
        self._thread = SideThread()
        self._loop = asyncio.get_running_loop()
        self._turn: Turn | None = None

    async def take_turn(self, turn: Turn) -> None:
        player, self._refusal = self._player, None
        try:
            await self._play(turn)
        except EpisodeError as error:
            raise EpisodeError(redact(str(error), *player.secrets)) from None
        if self._refusal and (turn.forfeited or not turn.done):
            player.note_forfeit(self._refusal)

    async def _play(self, turn: Turn) -> None:
        given, home, timeout = TextTurn(self, turn), self._player.home, self._player.timeout
        self._turn = turn
        loop = None
        try:
            async with asyncio.timeout(timeout):
                awaitable = await self._thread.run(partial(self._begin, given))
                if inspect.isawaitable(awaitable):
                    loop = side_loop(home)
                    running = asyncio.run_coroutine_threadsafe(_await(awaitable), loop)
                    await asyncio.wrap_future(running)
        except TimeoutError:
            self._turn = None
            reason = f"Its turn timed out after {timeout:g} s (--timeout)."
            if loop and await replace_if_blocked(home, loop):
                reason += " Its async code blocks the event loop that its episodes share."
            raise EpisodeError(reason) from None
        finally:
            self._turn = None

    def call(self, tool: str, arguments: Arguments) -> str:
        tool, arguments = plain([tool, arguments], self._player.secrets)

        async def in_the_runs_loop() -> str:
            if self._turn is None or self._turn.done:
                return TURN_IS_OVER
            result = self._turn.call(tool, arguments)
            self._refusal = None if result.valid else result.text
            return result.text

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


async def _await(awaitable: Awaitable[Any]) -> None:
    try:
        await awaitable
    except BaseException as error:
        raise _failure(error) from None


def _failure(error: BaseException) -> EpisodeError:
    return EpisodeError(f"It raised {type(error).__name__}.\n{users_traceback(error)}")


def _secrets_of(agent: Any) -> list[str]:
    """The keys that it was given as options, or holds as attributes."""
    target = unwrapped(agent)
    owner = getattr(target, "__self__", target)
    held = attributes_of(owner) | private_attributes_of(owner)
    named = {**held, **(agent.keywords if isinstance(agent, partial) else {})}
    return [v for name, v in named.items() if isinstance(v, str) and is_secret(name, v)]


def _accepts(function: Any, *arguments: Any, partly: bool = False) -> bool:
    try:
        signature = inspect.signature(function)
        (signature.bind_partial if partly else signature.bind)(*arguments)
    except (TypeError, ValueError):
        return False
    return True
