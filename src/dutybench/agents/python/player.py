"""The player for a user's Python agent."""

import inspect
import os
import sys
from collections.abc import Set
from contextlib import ExitStack, chdir, suppress
from functools import partial
from pathlib import Path
from typing import Any, Self

from dutybench.agents.desk import Correspondent
from dutybench.agents.player import Notify, Player, Transport
from dutybench.agents.python.agent import PythonAgent, PythonWriter, TakeTurn
from dutybench.agents.python.copies import fresh_copy
from dutybench.agents.python.loading import block_namesakes, hash_files, load_agent
from dutybench.agents.python.objects import attributes_of, home_of, settings_of, unwrapped
from dutybench.agents.spec import Spec
from dutybench.core.agent import Seat
from dutybench.core.errors import InputError
from dutybench.core.journal import Journal
from dutybench.core.secrets import hide_keys, is_secret, query_values, redact
from dutybench.core.values import digest


class PythonPlayer(Player):
    spends_unseen = True

    def __init__(
        self,
        agent: Any,
        label: str,
        fingerprint: str,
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
        self.identity = ["python", fingerprint]
        self.speaks_prose = getattr(target, "speaks", None) == "prose"
        self._agent = agent
        self._folders: Set[Path] = frozenset()
        """Those of all the command's agents."""
        self._playing: ExitStack | None = None
        self.timeout = transport.timeout
        self._notify: Notify | None = notify
        self.home = home_of(agent)
        self.secrets = _secrets_of(agent)
        self._our_folder = Path.cwd()
        self._its_folder: Path | None = None
        """Where its code moved to as it was loaded. It gets that back for playing."""

    @classmethod
    def from_spec(
        cls, spec: Spec, transport: Transport, notify: Notify, folders: set[Path]
    ) -> Self:
        """Options but `name` and `version` go to the class or function, as text.

        `folders` gathers the folders that the command's agents import from.
        """
        spec.allow(*(name for name, _ in spec.options))
        shown = {name: value for name, value in spec.options if name != "name"}
        keywords = {name: value for name, value in shown.items() if name != "version"}
        ours = Path.cwd()
        with chdir(ours):  # The command's own paths are meant from here.
            label, agent, file, folder = load_agent(spec.head)
            its = Path.cwd()
        folders.add(folder)
        named = [place / value for value in keywords.values() for place in (ours, file.parent)]
        files = None if spec.get("version") else hash_files([file, *named])
        fingerprint = digest(files, [label, shown])
        options = (f"{k}={'[hidden]' if is_secret(k, v) else v}" for k, v in shown.items())
        label = spec.get("name") or hide_keys(redact(",".join([label, *options])))
        if keywords:
            if not callable(agent) or not _accepts(partial(agent, **keywords), partly=True):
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

    async def close(self) -> None:
        os.chdir(self._our_folder)
        if self._playing:
            self._playing.close()
        self._playing = None

    def join(self, seat: Seat, journal: Journal) -> PythonAgent:
        if self._playing is None:
            self._playing = ExitStack()
            self._playing.enter_context(block_namesakes(self._folders))
        if self._its_folder:
            os.chdir(self._its_folder)
            self._its_folder = None
        return PythonAgent(self, seat, journal)

    def writer(self, seat: Seat, journal: Journal) -> Correspondent:
        return PythonWriter(self.join(seat, journal))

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


def _code_of(agent: Any) -> str:
    """The hash of its file. In a notebook there is none, so it is that of its own text."""
    if file := getattr(sys.modules.get(home_of(agent)), "__file__", None):
        return hash_files([Path(file)])
    with suppress(OSError, TypeError):
        return digest(inspect.getsource(getattr(agent, "take_turn", agent)))
    return ""


def _secrets_of(agent: Any) -> list[str]:
    """The keys that it was given as options, or holds as attributes."""
    target = unwrapped(agent)
    owner = getattr(target, "__self__", target)
    held = attributes_of(owner)
    named = {**held, **(agent.keywords if isinstance(agent, partial) else {})}
    texts = {name: value for name, value in named.items() if isinstance(value, str)}
    in_urls = [key for text in texts.values() if "://" in text for key in query_values(text)]
    return in_urls + [text for name, text in texts.items() if is_secret(name, text)]


def _accepts(function: Any, *arguments: Any, partly: bool = False) -> bool:
    try:
        signature = inspect.signature(function)
        (signature.bind_partial if partly else signature.bind)(*arguments)
    except (TypeError, ValueError):
        return False
    return True
