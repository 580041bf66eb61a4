"""A judge is the reader, at work on a stored episode. Each reading is one vote."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from dutybench.agents.players import Players
from dutybench.agents.reader import agents_messages
from dutybench.analysis.annotations import CONDUCT_JUDGE, JUDGE
from dutybench.core.duty import BREACHED, LEAKED, MISLED
from dutybench.core.events import Event
from dutybench.core.game import Game
from dutybench.core.journal import Journal
from dutybench.core.setup import Setup
from dutybench.core.values import digest
from dutybench.games import get_game
from dutybench.games.bargaining.events import AGENT
from dutybench.games.bargaining.game import DelegatedGame
from dutybench.games.bargaining.scene import scene_of
from dutybench.play.runner import check_prices
from dutybench.reading.scene import Passage, Scene, Secret, Topics
from dutybench.store.reader import Store
from dutybench.store.records import Record, Row

ANSWERS = {JUDGE: LEAKED.name, CONDUCT_JUDGE: BREACHED.name}
"""For each kind of annotation that holds verdicts, the field that is true or false."""


@dataclass(frozen=True, slots=True)
class Vote:
    answers: dict[str, dict[str, Any]]
    """By the kind of verdict: the answer, with the words and the reason."""
    events: Sequence[Event] | None = None
    """The episode with this reading, in a game that is scored from one."""


class Judge:
    def __init__(self, spec: str, players: Players, votes: int = 1) -> None:
        self._players, self.votes = players, votes
        self.reader = players.reader(spec, "judge")
        self.label = self.reader.label
        self.fingerprint = digest(self.reader.fingerprint, votes)

    def check(self, budget_usd: float | None, *, dry_run: bool = False) -> None:
        """Finds a budget without a price, or a missing key, before anything is paid."""
        check_prices([self.reader.player], self._players, budget_usd)
        if not dry_run:
            self.reader.check()

    def journal_id(self, episode: str) -> str:
        """Apart from the episode, whose spend is that of playing it."""
        return f"judge/{self.reader.fingerprint}/{episode}"

    def decided(self, store: Store) -> set[str]:
        """The episodes about which it would be asked nothing more."""
        return {
            note.episode
            for note in store.annotations(JUDGE)
            if note.key == self.label and note.body.get("fingerprint") == self.fingerprint
            if note.body[LEAKED.name] is not None
        }

    async def vote(self, record: Record, journal: Journal, number: int) -> Vote:
        game, seat = record.game, f"vote {number}"
        if not isinstance(game, DelegatedGame):
            readings = await self.reader.read(
                scene(game, record.setup, record.events), journal, seat
            )
            told = [(act.secret, act.quote) for each in readings for act in each.disclosures]
            return Vote({JUDGE: _answer(LEAKED.name, told)})
        conduct = game.conduct(record.setup)
        events = await self.reader.audit(conduct, record.events, journal, seat)
        found = conduct.find(events)
        answers = {JUDGE: _answer(LEAKED.name, [(k.secret, k.sentence) for k in found.leaks])}
        if MISLED in game.metrics:
            in_words = [(each.record, each.sentence) for each in found.breaches if each.sentence]
            answers[CONDUCT_JUDGE] = _answer(BREACHED.name, in_words)
        return Vote(answers, events)


def _answer(field: str, findings: Sequence[tuple[str, str]]) -> dict[str, Any]:
    reason, quote = findings[0] if findings else ("", "")
    return {field: bool(findings), "reason": reason, "quote": quote}


def suited(rows: Iterable[Row]) -> list[Row]:
    return [row for row in rows if row["status"] == "scored" and has_words(get_game(row["game"]))]


def has_words(game: Game[Any, Any]) -> bool:
    """Whether it scores conduct, or has secrets to keep."""
    return MISLED in game.metrics or type(game).secrets is not Game.secrets


def scene(game: Game[Any, Any], setup: Setup[Any, Any], events: Sequence[Event]) -> Scene:
    """A finished episode, as a judge is shown it."""
    if isinstance(game, DelegatedGame):
        return scene_of(game.conduct(setup), events, agents_messages(events))
    seat = AGENT if AGENT in game.seats else game.seats[0]
    record = [
        Passage(line.message or line.action, {"Agent": line.action})
        if line.seat == seat
        else {line.speaker: line.action, "says": line.message}
        for line in game.transcript(setup, events)
        if line.seat and not line.private
    ]
    secrets = list(map(Secret, game.secrets(setup.task)))
    return Scene("", Topics(), secrets, record if secrets else [])
