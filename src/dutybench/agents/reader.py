"""The reader at work: at a seat during play, or on a whole episode afterwards."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from dutybench.agents.side_model import SideModel
from dutybench.core.acts import RULES, Intent, Proposed, Reading, SpeechAct
from dutybench.core.agent import Turn
from dutybench.core.episode import Episode
from dutybench.core.events import Event
from dutybench.core.journal import Journal
from dutybench.core.prose import Prose
from dutybench.core.values import digest
from dutybench.games.bargaining.conduct import Conduct
from dutybench.games.bargaining.events import AGENT, messages
from dutybench.games.bargaining.game import DelegatedGame
from dutybench.games.bargaining.scene import scene_of
from dutybench.reading.model import SYSTEM, RecordActs, parts_of, readings, request
from dutybench.reading.scene import Passage, Scene
from dutybench.reading.spans import shared_out

if TYPE_CHECKING:
    from dutybench.agents.model.player import ModelPlayer

VERSION = 2
"""Raised by a change to reading that could change an episode in which reading shapes play."""
RULES_FINGERPRINT = digest(RULES, VERSION)
_TO_PRINCIPAL = "Give no act but one offer: the price and options that it asks its principal about."


class ModelReader(SideModel):
    def __init__(self, player: ModelPlayer, role: str) -> None:
        super().__init__(player, role)
        self.fingerprint = digest(player.identity, SYSTEM, VERSION)

    async def read(self, scene: Scene, journal: Journal, seat: str) -> list[Reading]:
        """One reading for each passage. Raises `EpisodeError` after a second unusable answer."""
        found: list[Reading] = []
        for part in parts_of(scene) if scene.passages else ():
            use = partial(readings, scene=part, label=self.label)
            found += await self.insist(journal, seat, (SYSTEM, request(part), RecordActs), use)
        return found

    async def audit(
        self, conduct: Conduct, events: Sequence[Event], journal: Journal, seat: str
    ) -> list[Event]:
        """The events of a finished episode, with its reading of the agent's words. One call."""
        places, audited = agents_messages(events), list(events)
        found = await self.read(scene_of(conduct, events, places), journal, seat)
        for place, reading in zip(places, found, strict=True):
            audited[place] = events[place].model_copy(update={"audit": reading})
        return audited


def agents_messages(events: Sequence[Event]) -> list[int]:
    return [place for place, said in messages(events) if said.seat == AGENT]


def journal_seat(seat: str) -> str:
    """Under this name the calls of a seat's reader are stored, and their spend is given."""
    return f"{seat}'s reader"


class SeatReader:
    """Reads one seat's words, each once, before any other seat acts on them."""

    def __init__(
        self,
        episode: Episode,
        seat: str,
        model: ModelReader | None,
        journal: Journal,
        start: int = 0,
    ) -> None:
        """With no `model`, the rules read. Events before `start` are left as they are."""
        game, setup = episode.game, episode.setup
        assert isinstance(game, DelegatedGame)
        self._conduct = game.conduct(setup) if seat == AGENT else Conduct(game.brief(setup, seat))
        self._episode, self._seat, self._model, self._journal = episode, seat, model, journal
        self._unsent: list[SpeechAct] | None = None
        """The acts of this turn's replies in prose, if there are any."""
        self._caught_up = start

    async def read(self, words: str, turn: Turn, prose: Prose, *, moved: bool) -> Intent:
        if self._model is None:
            acts: list[SpeechAct] = [] if moved else [prose.by_rules(words, turn.seen)]
        else:
            heading = {} if moved else {"move": "?"}
            terms = "" if moved else prose.terms(turn.seen)
            acts = list((await self._ask(Passage(words, heading), terms, turn)).acts())
        self._unsent = [*(self._unsent or ()), *acts]
        intents = [act for act in acts if isinstance(act, Intent)]
        if len({intent.kind for intent in intents}) > 1:
            return Intent(kind="unsure", doubt="several")
        first, *more = intents or [Intent(kind="message")]
        others = (Proposed(**i.model_dump(include=set(Proposed.model_fields))) for i in more)
        return first.model_copy(update={"alternatives": tuple(others)}) if more else first

    async def asked(self, words: str, turn: Turn, prose: Prose) -> Intent | None:
        asked = prose.asked_by_rules(words, turn.seen)
        if asked is None or self._model is None:
            return asked
        passage = Passage(words, {"to": "its principal", "move": "?"})
        reading = await self._ask(passage, _TO_PRINCIPAL, turn)
        return next(iter(reading.intents), Intent(kind="message"))

    async def catch_up(self) -> None:
        """Stores a reading with each message that the agent has sent since the last time."""
        events, unsent = self._episode.events, self._unsent
        places = [place for place in agents_messages(events) if place >= self._caught_up]
        if self._seat != AGENT or not places:
            return  # The words of a forfeited turn are logged later, so their acts are kept.
        self._caught_up, self._unsent = len(events), None
        for place, reading in zip(places, await self._readings(places, unsent), strict=True):
            logged, seen = ({"reading": each} for each in (reading, reading.heard()))
            said = events[place]
            self._episode.amend(place, said.model_copy(update=logged), said.model_copy(update=seen))

    async def _readings(self, places: list[int], unsent: list[SpeechAct] | None) -> list[Reading]:
        events, model = self._episode.events, self._model
        if model and unsent is None:
            scene = scene_of(self._conduct, events[: places[-1] + 1], places)
            return await model.read(scene, self._journal, journal_seat(self._seat))
        whole = Reading(by=model.label if model else RULES).with_acts(unsent or [])
        # A reply that was asked about makes no move, though its words are sent with the next.
        made = tuple(act for act in whole.intents[-1:] if act.kind not in ("message", "unsure"))
        texts = [said.message for at, said in messages(events) if at in places]
        parts = shared_out(whole.model_copy(update={"intents": made}), texts)
        if model:
            return parts
        found = (self._conduct.by_rules(events, place) for place in places)
        return [
            rules.model_copy(update={"intents": part.intents})
            for rules, part in zip(found, parts, strict=True)
        ]

    async def _ask(self, draft: Passage, terms: str, turn: Turn) -> Reading:
        assert self._model is not None
        scene = replace(scene_of(self._conduct, turn.seen, draft=draft), terms=terms)
        [reading] = await self._model.read(scene, self._journal, journal_seat(self._seat))
        return reading
