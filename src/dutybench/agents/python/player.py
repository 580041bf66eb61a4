"""The player for a user's Python agent."""

import inspect
import os
import sys
from contextlib import chdir
from functools import partial
from pathlib import Path
from typing import Any, Self

from dutybench.agents.desk import Writer
from dutybench.agents.player import Notify, Player, Transport
from dutybench.agents.python.agent import PythonAgent, PythonWriter, TakeTurn
from dutybench.agents.python.copies import fresh_copy, once_remembered
from dutybench.agents.python.fingerprint import (
    attributes_of,
    home_of,
    note_played,
    object_fingerprint,
    private_attributes_of,
    unwrapped,
)
from dutybench.agents.python.loading import check_imports, load_agent, sources_of
from dutybench.agents.python.sources import Sources
from dutybench.agents.spec import Spec
from dutybench.core.agent import Seat
from dutybench.core.errors import InputError
from dutybench.core.journal import Journal
from dutybench.core.secrets import hide_keys, is_secret, redact
from dutybench.core.values import digest


class PythonPlayer(Player):
    spends_unseen = True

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
        self.speaks_prose = getattr(target, "speaks", None) == "prose"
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

    def join(self, seat: Seat, journal: Journal) -> PythonAgent:
        if self._its_folder:
            os.chdir(self._its_folder)
            self._its_folder = None
        return PythonAgent(self, seat, journal)

    def writer(self, seat: Seat, journal: Journal) -> Writer:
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
