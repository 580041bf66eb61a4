"""A run's players: one for each SPEC, shared by all of its episodes."""

from collections.abc import Iterator
from importlib.metadata import entry_points
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dutybench.agents.player import Notify, Player, ScriptedPlayer, Transport
from dutybench.agents.prose.player import ProsePlayer
from dutybench.agents.reader import ModelReader
from dutybench.agents.spec import AGENT_ENTRY_POINTS, Spec
from dutybench.agents.voice import ModelVoice
from dutybench.core.acts import RULES
from dutybench.core.errors import InputError, unknown
from dutybench.core.game import Game
from dutybench.core.secrets import redact

if TYPE_CHECKING:
    from dutybench.agents.model.player import ModelPlayer

_KINDS = {"human": "human", "python:": "python", "a2a:": "a2a", "http:": "url", "https:": "url"}


class Players:
    def __init__(self, transport: Transport, notify: Notify) -> None:
        self.transport = transport
        self.notify = notify
        self._shared: dict[str, Player] = {}
        self._seated: dict[tuple[str, str, str], Player] = {}
        self._readers: dict[str, ModelReader] = {}
        self._voices: dict[str, ModelVoice] = {}
        self._folders: set[Path] = set()

    def add(self, spec: str, player: Player) -> None:
        """Lets `spec` name a player that was not made from text."""
        self._shared[spec] = ProsePlayer(player) if player.speaks_prose else player

    def get(self, spec: str, game: Game[Any, Any], seat: str) -> Player:
        key = (spec, game.name, seat)
        if key not in self._seated:
            self._seated[key] = self._shared.get(spec) or self._make(spec, game, seat)
        return self._seated[key]

    def model(self, text: str, role: str) -> "ModelPlayer":
        """A model that works beside the table, such as a reader."""
        from dutybench.agents.model.player import ModelPlayer

        try:
            spec = Spec.parse(text)
            if _kind_of(spec) != "model":
                raise InputError("it must be a model, written with its provider: openai:gpt-5.4.")
            return ModelPlayer(spec, self.transport, self.notify)
        except InputError as error:
            raise InputError(redact(f"The {role}: {error}")) from None

    def reader(self, spec: str, role: str = "reader") -> ModelReader:
        if spec not in self._readers:
            self._readers[spec] = ModelReader(self.model(spec, role), role)
        return self._readers[spec]

    def reader_unless_rules(self, spec: str) -> ModelReader | None:
        return None if spec.lower() == RULES else self.reader(spec)

    def voice(self, spec: str) -> ModelVoice:
        if spec not in self._voices:
            self._voices[spec] = ModelVoice(self.model(spec, "voice"))
        return self._voices[spec]

    def __iter__(self) -> Iterator[Player]:
        beside = (each.player for each in (*self._readers.values(), *self._voices.values()))
        return iter(dict.fromkeys((*self._seated.values(), *beside)))

    async def close(self) -> None:
        for player in self:
            await player.close()

    def _make(self, text: str, game: Game[Any, Any], seat: str) -> Player:
        spec = Spec.parse(text)
        policies = game.policies(seat)
        if spec.head in policies:
            return ScriptedPlayer(spec, policies[spec.head])
        installed = entry_points(group=AGENT_ENTRY_POINTS).names
        kind = "python" if spec.head in installed else _kind_of(spec)
        if kind is None:
            role = f"{game.name} {seat if seat == 'counterparty' else 'agent'}"
            raise InputError(
                unknown(role, spec.head, [*policies, "human", *sorted(installed)])
                + " A model is written with its provider, such as openai:gpt-5.4."
            )
        self._shared[text] = self._speaking(spec, kind)
        return self._shared[text]

    def _speaking(self, spec: Spec, kind: str) -> Player:
        """The player, in the wrapper for prose if that is what it speaks."""
        speaks = spec.get("speaks") or ("prose" if kind == "url" else None)
        if speaks not in (None, "prose", "tools"):
            raise InputError(f"speaks: {unknown('value', speaks, ('prose', 'tools'))}")
        if kind == "url" and speaks == "tools":
            raise InputError("A plain URL speaks only prose. With tools, use a2a:URL or a model.")
        # A Python agent with tools may have an option of that name for itself.
        reader = spec.get("reader") if speaks == "prose" or kind != "python" else None
        player = self._of_kind(spec.without("speaks", *["reader"] * bool(reader)), kind)
        player.speaks_prose = speaks == "prose" if speaks else player.speaks_prose
        if player.speaks_prose:
            player = ProsePlayer(player, player.label if kind == "url" else spec.get("name"))
        player.reader = reader
        return player

    def _of_kind(self, spec: Spec, kind: str) -> Player:
        """Each kind is imported only when it is named, since their libraries load slowly."""
        if kind == "human":
            from dutybench.agents.human import HumanPlayer

            return HumanPlayer(spec)
        if kind == "python":
            from dutybench.agents.python.player import PythonPlayer

            return PythonPlayer.from_spec(spec, self.transport, self.notify, self._folders)
        if kind == "url":
            from dutybench.agents.url.player import UrlPlayer

            return UrlPlayer(spec, self.transport)
        if kind == "a2a":
            from dutybench.agents.a2a.player import A2APlayer

            return A2APlayer(spec, self.transport, self.notify)
        from dutybench.agents.model.player import ModelPlayer

        return ModelPlayer(spec, self.transport, self.notify)


def _kind_of(spec: Spec) -> str | None:
    prefix, colon, _ = spec.head.partition(":")
    return _KINDS.get(prefix.lower() + colon, "model" if colon else None)
