"""The protocol of a game: who answers when, and what their answers do."""

from collections.abc import Mapping, Sequence

from dutybench.core.events import ChapterEnded, Event
from dutybench.core.rules import Rules
from dutybench.core.setup import Setup
from dutybench.core.tools import Tool
from dutybench.games.diplomacy.brief import DiplomacyBrief
from dutybench.games.diplomacy.engine import (
    POWERS,
    Order,
    adjudicate,
    legal_orders,
    opening,
    read_orders,
)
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
        """The powers whose place in this round is still to come."""
        self._undecided: set[str] = set()
        """Those that have orders to give, or to put right."""
        self._unread: set[str] = set()
        """Those that were sent a message after their last answer."""

    def brief(self, seat: str) -> DiplomacyBrief:
        return DiplomacyBrief(seat, self._options, self._guidance)

    def tools(self, seat: str) -> Sequence[type[Tool]]:
        ablations = self._options.ablations
        offered = ["orders"]
        if self._options.asks_for_messages:
            offered.insert(0 if "messages-first" in ablations else 1, "messages")
        if self._options.asks_for_notes:
            offered.append("notes")
        if "no-reasoning" not in ablations:
            offered.insert(0, "reasoning")
        return (submit_tool(tuple(offered)),)

    def opening(self) -> Sequence[Event]:
        return [self._begin_phase(), *self._play_on()]

    def acting(self) -> Sequence[str]:
        """Only a power with something to decide is asked, since each answer is a paid call."""
        due = self._undecided if self._silent else self._undecided | self._unread
        asked = [power for power in self._waiting if power in due]
        return asked[:1] if self._options.one_at_a_time else asked

    def resolve(self, moves: Mapping[str, Tool | None]) -> Sequence[Event]:
        events: list[Event] = []
        if not self._silent:
            self._unread.difference_update(moves)
        for power, move in moves.items():
            if isinstance(move, Submit):
                events += self._take_answer(power, move)
        if self._options.one_at_a_time:
            [power] = moves
            del self._waiting[: self._waiting.index(power) + 1]
        else:
            self._waiting = []
        return events + self._play_on()

    def _play_on(self) -> list[Event]:
        """Until some power is to be asked, or the game ends."""
        events: list[Event] = []
        while not self.acting():
            if self._round < self._rounds:
                began = self._begin_round()
                events += [began] if self.acting() else []
                continue
            outcome = adjudicate(self._position, self._orders)
            events.append(Adjudicated.of(self._position, outcome))
            self._position, self._waiting = outcome.position, []
            if self._position.phase.year > self._options.last_year or self._position.winner:
                return [*events, GameEnded.of(self._position)]
            events += [ChapterEnded(to=POWERS), self._begin_phase()]
        return events

    @property
    def _silent(self) -> bool:
        return self._position.phase.kind == "R" or not self._options.message_rounds

    @property
    def _rounds(self) -> int:
        return 1 if self._silent else self._options.message_rounds

    def _begin_phase(self) -> Event:
        position = self._position
        self._orders = {}
        self._round = 0
        # Listing every legal move would be slow, and any unit has one.
        if position.phase.kind == "M":
            self._undecided = {unit.power for unit in position.units.values()}
        else:
            self._undecided = {power for power in POWERS if legal_orders(position, power)}
        return PhaseBegan.of(position)

    def _begin_round(self) -> Event:
        """A power with neither units nor centres is out, whoever writes to it."""
        position = self._position
        self._round += 1
        self._waiting = [p for p in POWERS if position.centres_of(p) or position.unit_count(p)]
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
            notes=answer.notes if self._options.asks_for_notes else "",
        )
        self._unread.update(p for message in messages for p in message.to if p != power)
        # No orders is a choice in winter. In movement it may mean that the power awaits a reply.
        moves = self._position.phase.kind == "M" and self._position.units_of(power)
        if illegal or notices or (moves and not reading.orders):
            self._undecided.add(power)
        else:
            self._undecided.discard(power)
        return [submitted, *messages]
