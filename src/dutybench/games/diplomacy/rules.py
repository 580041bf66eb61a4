"""The protocol of a game: who answers when, and what their answers do."""

from collections.abc import Mapping, Sequence

from dutybench.core.events import ChapterEnded, Event
from dutybench.core.rules import Rules
from dutybench.core.setup import Setup
from dutybench.core.tools import Tool
from dutybench.games.diplomacy.brief import DiplomacyBrief
from dutybench.games.diplomacy.engine import POWERS, Order, adjudicate, opening, read_orders
from dutybench.games.diplomacy.events import (
    Adjudicated,
    GameEnded,
    PhaseBegan,
    Refusal,
    RoundBegan,
    Submitted,
)
from dutybench.games.diplomacy.post import deliver
from dutybench.games.diplomacy.settings import DiplomacyOptions, DiplomacyTask
from dutybench.games.diplomacy.tools import Submit, submit_tool

_SHOWN_OF_AN_ORDER = 80


class DiplomacyRules(Rules):
    calls_per_turn = 3

    def __init__(self, setup: Setup[DiplomacyTask, DiplomacyOptions]) -> None:
        self._options = setup.options
        self._guidance = setup.prompt.text
        self._rng = setup.rng("order of answers")
        self._position = opening(setup.options.rules)
        self._orders: dict[str, tuple[Order, ...]] = {}
        self._round = 0
        self._waiting: list[str] = []

    def brief(self, seat: str) -> DiplomacyBrief:
        return DiplomacyBrief(seat, self._options, self._guidance)

    def tools(self, seat: str) -> Sequence[type[Tool]]:
        ablations = self._options.ablations
        offered = ["orders"]
        if self._options.message_rounds:
            offered.insert(0 if "messages-first" in ablations else 1, "messages")
        if "no-reasoning" not in ablations:
            offered.insert(0, "reasoning")
        return (submit_tool(tuple(offered)),)

    def opening(self) -> Sequence[Event]:
        return self._begin_phase()

    def acting(self) -> Sequence[str]:
        return self._waiting[:1] if self._options.one_at_a_time else self._waiting

    def resolve(self, moves: Mapping[str, Tool | None]) -> Sequence[Event]:
        events: list[Event] = []
        for power, move in moves.items():
            if isinstance(move, Submit):
                events += self._take_answer(power, move)
        self._waiting = [power for power in self._waiting if power not in moves]
        if self._waiting:
            return events
        if self._round < self._rounds:
            return [*events, self._begin_round()]
        return [*events, *self._end_phase()]

    @property
    def _silent(self) -> bool:
        return self._position.phase.kind == "R" or not self._options.message_rounds

    @property
    def _rounds(self) -> int:
        return 1 if self._silent else self._options.message_rounds

    def _powers_in_phase(self) -> list[str]:
        """A power with neither units nor centres is out, and costs no more calls."""
        position = self._position
        if position.phase.kind == "R":
            return [power for power in POWERS if position.dislodged_of(power)]
        return [power for power in POWERS if position.centres_of(power) or position.units_of(power)]

    def _begin_phase(self) -> list[Event]:
        self._orders = {}
        self._round = 0
        return [PhaseBegan.of(self._position), self._begin_round()]

    def _begin_round(self) -> Event:
        self._round += 1
        self._waiting = self._powers_in_phase()
        if self._options.one_at_a_time:
            self._rng.shuffle(self._waiting)
        return RoundBegan(to=POWERS, number=self._round, of=self._rounds)

    def _take_answer(self, power: str, answer: Submit) -> list[Event]:
        reading = read_orders(self._position, power, answer.orders)
        self._orders[power] = reading.orders
        messages, notices = deliver(power, answer.messages)
        if self._silent and (messages or notices):
            messages, notices = [], ["No messages are sent in this phase."]
        illegal = [Refusal(no.text[:_SHOWN_OF_AN_ORDER], no.reason) for no in reading.rejected]
        submitted = Submitted(
            to=(power,),
            power=power,
            orders=tuple(map(str, reading.orders)),
            illegal=tuple(illegal),
            reasoning=answer.reasoning,
            notices=tuple(notices),
        )
        return [submitted, *messages]

    def _end_phase(self) -> list[Event]:
        took_part = tuple(self._powers_in_phase())
        outcome = adjudicate(self._position, self._orders)
        adjudicated = Adjudicated.of(self._position, outcome)
        self._position = outcome.position
        if self._position.phase.year > self._options.last_year or self._position.winner:
            return [adjudicated, GameEnded.of(self._position)]
        # The results open the next chapter, so that nobody pays to read them twice.
        return [ChapterEnded(to=took_part), adjudicated, *self._begin_phase()]
