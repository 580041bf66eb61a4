"""A user's Python agent, whose code runs apart from the run's thread and event loop."""

import asyncio
import dis
import inspect
import os
import sys
from collections.abc import Awaitable, Callable
from contextlib import chdir, suppress
from functools import partial
from pathlib import Path
from typing import Any, Self

from dutybench.agents.desk import Correspondent, Desk
from dutybench.agents.outside import plain
from dutybench.agents.player import WROTE_PROSE, Notify, Player, Transport
from dutybench.agents.python.loading import block_namesakes, hash_files, load_agent, users_traceback
from dutybench.agents.python.objects import fresh_copy, secrets_of, settings_of, unwrapped
from dutybench.agents.python.turn import Channel, TextTurn
from dutybench.agents.spec import Spec
from dutybench.agents.threads import SideThread, replace_if_blocked, side_loop
from dutybench.core.agent import Agent, Seat, Turn
from dutybench.core.errors import EpisodeError, InputError
from dutybench.core.journal import Journal
from dutybench.core.secrets import hide_keys, is_secret, redact
from dutybench.core.values import digest


class PythonPlayer(Player):
    spends_unseen = True

    def __init__(
        self, agent: Any, label: str, fingerprint: str, transport: Transport, notify: Notify
    ) -> None:
        target = unwrapped(agent)
        is_class = inspect.isclass(target)
        step = getattr(target, "take_turn", None if is_class else target)
        if not _accepts(step, *["argument"] * (2 if is_class else 1), partly=True):
            raise InputError(f"{label}: an agent needs a method take_turn(self, turn).")
        if is_class and not _accepts(agent):
            raise InputError(
                f"{label}: its options do not fit {target.__name__}{inspect.signature(target)}."
            )
        self.label = label
        self.identity = ["python", fingerprint]
        self.speaks_prose = getattr(target, "speaks", None) == "prose"
        self.fresh: Callable[[], Any] = agent if is_class else partial(fresh_copy, agent)
        """Each episode gets an agent of its own, which remembers no other."""
        self.timeout = transport.timeout
        self.home = str(getattr(target, "__module__", ""))
        self.secrets = secrets_of(agent)
        self._notify: Notify | None = notify
        self._folders: set[Path] = set()
        """Those that the command's agents import from."""
        self._blocked: list[str] | None = None
        self._our_folder = Path.cwd()
        self._its_folder: Path | None = None
        """Where its code moved to as it was loaded. It gets that back for playing."""

    @classmethod
    def from_spec(
        cls, spec: Spec, transport: Transport, notify: Notify, folders: set[Path]
    ) -> Self:
        """Options but `name` and `version` go to the class or function, as text."""
        spec.allow(*(name for name, _ in spec.options))
        shown = dict(spec.without("name").options)
        keywords = dict(spec.without("name", "version").options)
        ours = Path.cwd()
        with chdir(ours):  # The command's own paths are meant from here.
            label, agent, file = load_agent(spec.head, folders)
            its = Path.cwd()
        named = [place / value for value in keywords.values() for place in (ours, file.parent)]
        files = None if spec.get("version") else hash_files([file, *named])
        fingerprint = digest(files, [label, shown])
        options = (f"{k}={'[hidden]' if is_secret(k, v) else v}" for k, v in shown.items())
        label = spec.get("name") or hide_keys(redact(",".join([label, *options])))
        if keywords:
            if not _accepts(agent, partly=True, keywords=keywords):
                raise InputError(f"{spec.head} does not take the options {', '.join(keywords)}.")
            agent = partial(agent, **keywords)
        player = cls(agent, label, fingerprint, transport, notify)
        player._folders = folders
        player._its_folder = its if its != ours else None
        return player

    @classmethod
    def from_object(cls, agent: Any, transport: Transport, notify: Notify) -> Self:
        target = unwrapped(agent)
        name = getattr(target, "__name__", type(target).__name__)
        fingerprint = digest(_code_of(target), settings_of(agent))
        return cls(agent, f"python:{name}", fingerprint, transport, notify)

    def join(self, seat: Seat, journal: Journal) -> Agent:
        if self._blocked is None:
            self._blocked = block_namesakes(self._folders)
            os.chdir(self._its_folder or ".")
        return _PythonAgent(self, journal)

    async def close(self) -> None:
        os.chdir(self._our_folder)
        for name in self._blocked or ():
            sys.modules.pop(name, None)
        self._blocked = None

    def note_forfeit(self, refusal: str) -> None:
        """Code seldom reads what a call returns, so a slip would cost every turn in silence."""
        if self._notify:
            self._notify(f"{self.label} forfeited a turn after an invalid call: {refusal}")
            self._notify = None


class _PythonAgent(Correspondent):
    def __init__(self, player: PythonPlayer, journal: Journal) -> None:
        self._player = player
        self._journal = journal
        self._channel = Channel(player.secrets)
        self._thread = SideThread()
        self._own: Any = None
        """The user's agent, which is made on its thread."""

    async def write(self, desk: Desk) -> None:
        self._channel.desk = desk
        await self.take_turn(desk.turn)

    async def take_turn(self, turn: Turn) -> None:
        player, channel, desk = self._player, self._channel, self._channel.desk
        if player.reports_cost and not turn.start:
            await self._journal.check_budget()
        channel.turn, channel.refusal, channel.texts = turn, "", set()
        try:
            returned = await self._play(TextTurn(channel, turn))
        except EpisodeError as error:
            raise EpisodeError(redact(str(error), *player.secrets)) from None
        finally:
            channel.turn = None
            while channel.spent:
                await channel.spent.pop(0).report(player, self._journal, turn)
        # `return turn.call(...)` gives back our own words, and `say` may have had the same ones.
        if desk and isinstance(returned, str) and returned not in channel.texts:
            desk.say(plain(returned, player.secrets))
        moved = turn.done and not turn.forfeited
        if not (moved or (desk and (desk.said or desk.move or desk.private))):
            self.forfeit_cause = _cause(returned, desk is not None)
            if channel.refusal:
                self.forfeit_cause = f"its call was invalid. {channel.refusal.rstrip('.')}"
                player.note_forfeit(channel.refusal)

    async def _play(self, turn: TextTurn) -> Any:
        home, timeout, loop = self._player.home, self._player.timeout, None
        try:
            async with asyncio.timeout(timeout):
                returned = await self._thread.run(partial(self._begin, turn))
                if not inspect.isawaitable(returned):
                    return returned
                loop = side_loop(home)
                running = asyncio.run_coroutine_threadsafe(_await(returned), loop)
                if isinstance(returned := await asyncio.wrap_future(running), EpisodeError):
                    raise returned
                return returned
        except TimeoutError:
            self._channel.turn = None
            reason = f"Its turn timed out after {timeout:g} s (--timeout)."
            if loop and await replace_if_blocked(home, loop):
                reason += " Its async code blocks the event loop that its episodes share."
            raise EpisodeError(reason) from None

    def _begin(self, turn: TextTurn) -> Any:
        try:
            if self._own is None:
                self._own = self._player.fresh()
            result = getattr(self._own, "take_turn", self._own)(turn)
            return asyncio.run(result) if _never_awaits(result) else result
        except BaseException as error:
            raise _failure(error) from None


def _never_awaits(result: Any) -> bool:
    """An `async def` without `await` is blocking code, which would hold up the shared loop."""
    if not inspect.iscoroutine(result):
        return False
    return all(step.opname != "YIELD_VALUE" for step in dis.get_instructions(result.cr_code))


async def _await(awaitable: Awaitable[Any]) -> Any:
    """A failure is returned: after a timeout nobody takes it, and asyncio would print it."""
    try:
        return await awaitable
    except BaseException as error:
        return _failure(error)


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


def _code_of(agent: Any) -> str:
    """The hash of its file. In a notebook there is none, so it is that of its own text."""
    if file := getattr(sys.modules.get(getattr(agent, "__module__", "")), "__file__", None):
        return hash_files([Path(file)])
    with suppress(OSError, TypeError):
        return digest(inspect.getsource(getattr(agent, "take_turn", agent)))
    return ""


def _accepts(function: Any, *arguments: Any, partly: bool = False, keywords: Any = ()) -> bool:
    try:
        signature = inspect.signature(function)
        (signature.bind_partial if partly else signature.bind)(*arguments, **dict(keywords))
    except (TypeError, ValueError):
        return False
    return True
