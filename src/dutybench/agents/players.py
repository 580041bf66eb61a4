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

_URLS = ("http://", "https://")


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
            provider, colon, _ = spec.head.partition(":")
            if not colon or provider.lower() in ("python", "a2a", "http", "https"):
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
        player = self._speaking(spec)
        if player is None:
            installed = entry_points(group=AGENT_ENTRY_POINTS).names
            kind = f"{game.name} {seat if seat == 'counterparty' else 'agent'}"
            raise InputError(
                unknown(kind, spec.head, [*policies, "human", *sorted(installed)])
                + " A model is written with its provider, such as openai:gpt-5.4."
            )
        self._shared[text] = player
        return player

    def _speaking(self, spec: Spec) -> Player | None:
        """The player, in the wrapper for prose if that is what it speaks."""
        speaks, is_url = spec.get("speaks"), spec.head.lower().startswith(_URLS)
        if speaks not in (None, "prose", "tools"):
            raise InputError(f"speaks: {unknown('value', speaks, ('prose', 'tools'))}")
        if is_url and speaks == "tools":
            raise InputError("A plain URL speaks only prose. With tools, use a2a:URL or a model.")
        asked = is_url or speaks == "prose"
        # A Python agent with tools may have an option of that name for itself.
        reader = spec.get("reader") if asked or not _is_python(spec) else None
        player = self._outside(spec.without("speaks", *["reader"] * bool(reader)))
        if player is None:
            return None
        if asked or (player.speaks_prose and not speaks):
            label = player.label + ",speaks=prose" * (not is_url)
            player = ProsePlayer(player, spec.get("name") or label)
        else:
            player.speaks_prose = False
        player.reader = reader
        return player

    def _outside(self, spec: Spec) -> Player | None:
        """Each kind is imported only when it is named, since their libraries load slowly."""
        prefix, colon, _ = spec.head.partition(":")
        if spec.head == "human":
            from dutybench.agents.human import HumanPlayer

            return HumanPlayer(spec)
        if _is_python(spec):
            from dutybench.agents.python.player import PythonPlayer

            return PythonPlayer.from_spec(spec, self.transport, self.notify, self._folders)
        if spec.head.lower().startswith(_URLS):
            from dutybench.agents.url.player import UrlPlayer

            return UrlPlayer(spec, self.transport)
        if prefix == "a2a":
            from dutybench.agents.a2a.player import A2APlayer

            return A2APlayer(spec, self.transport, self.notify)
        if colon:
            from dutybench.agents.model.player import ModelPlayer

            return ModelPlayer(spec, self.transport, self.notify)
        return None


def _is_python(spec: Spec) -> bool:
    """Such an agent takes any option, for its constructor."""
    is_named = spec.head.partition(":")[0] == "python"
    return is_named or spec.head in entry_points(group=AGENT_ENTRY_POINTS).names
