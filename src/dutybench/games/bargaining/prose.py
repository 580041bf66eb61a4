"""A bargaining game in words alone. As it stands, it serves any game whose terms are an amount."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from functools import partial
from typing import Any, Generic, Protocol, TypeVar

from dutybench.core.errors import InputError, InvalidCall
from dutybench.core.events import Event
from dutybench.core.prose import Move, Prose, Reading
from dutybench.core.tools import Tool
from dutybench.games.bargaining.events import BOTH, Ended, Looked, Said
from dutybench.games.bargaining.table import Table
from dutybench.games.bargaining.tools import AcceptOffer, Proposal, SendMessage, WalkAway
from dutybench.language.amounts import find_amounts
from dutybench.language.languages import ENGLISH, Language, get_language
from dutybench.language.quantities import as_number
from dutybench.language.sentences import plain
from dutybench.language.texts import fill, paragraphs
from dutybench.reading.rules.mail import by_addressee
from dutybench.reading.rules.prices import find_prices
from dutybench.reading.rules.sense import Message, Sense
from dutybench.reading.rules.tongues import likeliest

Arguments = Mapping[str, Any]
"""Terms, as the offering tool takes them."""


class Side(Protocol):
    """As much of a `BargainingBrief` as is needed here."""

    seat: str
    subject: str
    opening: Any

    def show(self, terms: Any) -> str: ...
    def say(self, terms: Any) -> str: ...
    def table(self, events: Sequence[Event] = ()) -> Table[Any]: ...
    def facts(self) -> dict[str, Any]: ...
    def text_with(self, rules: str) -> str: ...
    def tell(self, news: Sequence[Event], earlier: Sequence[Event]) -> str: ...
    def answer(self, found: Sequence[Event]) -> str: ...
    def state(self, events: Sequence[Event]) -> str: ...


S = TypeVar("S", bound=Side)


class BargainingProse(Prose, Generic[S]):
    """A game with other terms overrides `check` and `sense`."""

    def __init__(self, side: S, tools: Sequence[type[Tool]]) -> None:
        self.side = side
        self.language: Language = getattr(side, "language", ENGLISH)
        self._tools = {tool.name: tool for tool in tools}
        self._offer = next(tool for tool in tools if issubclass(tool, Proposal))
        self._accept = next(tool for tool in tools if issubclass(tool, AcceptOffer))
        self.currency: str | None = side.facts().get("currency")
        self.check()

    def alone(self) -> None:
        self.currency = None

    def check(self) -> None:
        """Raises `InputError` unless the offering tool takes the amount that people are shown."""
        values = list(self._offer.arguments(self.side.opening).values())
        shown = [amount.cents for amount in find_amounts(plain(self.side.show(self.side.opening)))]
        is_number = len(values) == 1 and isinstance(values[0], int | float | Decimal)
        if not (is_number and shown[:1] == [round(values[0] * 100)]):
            raise InputError(
                "This game cannot be played in prose: its terms are not an amount, "
                "and its brief has no `prose` of its own."
            )

    def sense(
        self, words: str, standing: Arguments | None, mine: Arguments | None, language: Language
    ) -> Sense[Arguments]:
        [name] = self._offer.arguments(self.side.opening)
        cents = round(standing[name] * 100) if standing else None
        find = partial(find_prices, language=language, currency=self.currency, usual=cents)
        own = round(mine[name] * 100) if mine else None
        sense = Message(words, find, language).sense(cents, own)
        return Sense(sense.kind, {name: as_number(sense.terms or 0)}, sense.doubt)

    def look_ups(self, events: Sequence[Event]) -> Sequence[Move]:
        """Those that take no argument, once."""
        looked = self.side.table(events).looked
        return [
            Move(name)
            for name, tool in self._tools.items()
            if not (tool.ends_turn or tool.model_fields or name in looked)
        ]

    def heading(self, tool: str) -> str:
        """What stands above a look-up's answer in the brief."""
        return tool.replace("_", " ").capitalize()

    def brief(self, events: Sequence[Event]) -> str:
        looks = {event.tool: event for event in events if isinstance(event, Looked)}
        found = (f"{self.heading(tool)}:\n{self.side.answer([e])}" for tool, e in looks.items())
        return paragraphs(self.side.text_with("prose"), *found)

    def letter(self, news: Sequence[Event], earlier: Sequence[Event]) -> str:
        subject = f"Subject: {'Re: ' * bool(earlier)}{' '.join(self.side.subject.split())}"
        told = self.side.tell(news, earlier)
        if any(isinstance(event, Ended) for event in news):
            return told
        state = self.side.state([*earlier, *news])
        return paragraphs(subject, told, self.enclosures(news, earlier), f"{state} Please reply.")

    def enclosures(self, news: Sequence[Event], earlier: Sequence[Event]) -> str:
        """What else has come in."""
        return ""

    def split(self, reply: str) -> tuple[str, str]:
        return by_addressee(reply, ENGLISH)

    def read(self, words: str, events: Sequence[Event]) -> Reading:
        sense = self.sense(words, *self.offers(events), likeliest(words, "reader", self.language))
        return Reading(self._moves(sense), self.question(events, sense.doubt or "unclear"))

    def read_alone(self, words: str, standing: Arguments | None, language: str | None) -> Reading:
        standing, spoken = self.checked(words, standing, language)
        return Reading(self._moves(self.sense(self.split(words)[0], standing, None, spoken)))

    def checked(
        self, words: str, standing: Arguments | None, language: str | None
    ) -> tuple[Arguments | None, Language]:
        """The arguments of `read_alone`, or `InputError`."""
        if standing is not None:
            try:
                offer = self._offer.parse(standing)
            except InvalidCall as reason:
                raise InputError(f"standing: {reason}") from None
            standing = offer.model_dump(mode="json", exclude={"message"})
        try:
            spoken = get_language(language) if language else likeliest(words, "reader")
        except ValueError as error:
            raise InputError(f"language: {error}.") from None
        return standing, spoken

    def offers(self, events: Sequence[Event]) -> tuple[Arguments | None, Arguments | None]:
        """The other side's standing offer, and this side's own."""
        table = self.side.table(events)
        theirs, mine = (
            self._offer.arguments(made[-1]) if made else None for made in (table.theirs, table.mine)
        )
        return theirs, mine

    def question(self, events: Sequence[Event], doubt: str = "unclear") -> str:
        questions, standing = self.language.data("questions"), self.side.table(events).standing
        if standing is None:
            return str(questions["nothing_stands"])
        return fill(questions[doubt], {"standing": self.side.say(standing)})

    def context(self, events: Sequence[Event]) -> str:
        return f"What the party had been told: {self.side.state(events)}"

    def deliver(self, move: Move | None, words: str, events: Sequence[Event]) -> Move:
        move = move or Move(SendMessage.name)
        if "message" not in self._tools[move.tool].model_fields:
            return move
        return Move(move.tool, {**move.arguments, "message": words})

    def aside(self, words: str, events: Sequence[Event]) -> Event:
        now = self.side.table(events).round
        return Said(to=BOTH, seat=self.side.seat, round=now, message=words)

    def _moves(self, sense: Sense[Arguments]) -> list[Move]:
        if sense.kind == "offer":
            try:
                self._offer.parse(sense.terms)
            except InvalidCall:
                return []
            return [Move(self._offer.name, sense.terms or {})]
        tools = {"accept": self._accept.name, "leave": WalkAway.name, "message": SendMessage.name}
        return [Move(tools[sense.kind])] if sense.kind in tools else []
