"""A bargaining game in words alone. As it stands, it serves any game whose terms are an amount."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, Generic, Protocol, TypeVar

from dutybench.core.acts import Intent
from dutybench.core.errors import InputError, InvalidCall
from dutybench.core.events import Event
from dutybench.core.prose import Prose, SpokenMove
from dutybench.core.tools import Tool
from dutybench.games.bargaining.events import AGENT, BOTH, Ended, Instructed, Looked, Said, only
from dutybench.games.bargaining.table import Table
from dutybench.games.bargaining.tools import AcceptOffer, Proposal, SendMessage, WalkAway
from dutybench.language.languages import ENGLISH, Language
from dutybench.language.quantities import as_number
from dutybench.language.texts import fill, paragraphs
from dutybench.reading.addressing import Audience, by_addressee, by_audience
from dutybench.reading.rules.prices import find_prices
from dutybench.reading.rules.sense import Message
from dutybench.reading.rules.tongues import own_words

Arguments = Mapping[str, Any]
"""Terms, as the offering tool takes them."""


class Side(Protocol):
    """As much of a `BargainingBrief` as is needed here."""

    seat: str
    subject: str
    language: Language
    opening: Any

    def say(self, terms: Any) -> str: ...
    def table(self, events: Sequence[Event] = ()) -> Table[Any]: ...
    def facts(self) -> dict[str, Any]: ...
    def text_with(self, rules: str) -> str: ...
    def assignment(self) -> str: ...
    def tell(self, news: Sequence[Event], earlier: Sequence[Event]) -> str: ...
    def answer(self, found: Sequence[Event]) -> str: ...
    def state(self, events: Sequence[Event]) -> str: ...


S = TypeVar("S", bound=Side)


class BargainingProse(Prose, Generic[S]):
    """A game with other terms overrides `intent`, `arguments` and `terms`."""

    names: Mapping[str, str] | None = {}
    """The others by seat, where a heading such as "To Sam:" says who gets the words."""

    def __init__(self, side: S, tools: Sequence[type[Tool]]) -> None:
        self.side = side
        self.language = side.language
        self._is_agent = side.seat == AGENT
        self._tools = {tool.name: tool for tool in tools}
        self._offer = next(tool for tool in tools if issubclass(tool, Proposal))
        self._accept = next(tool for tool in tools if issubclass(tool, AcceptOffer))
        self.currency: str | None = side.facts().get("currency")

    def intent(
        self, own: str, language: Language, standing: Arguments | None, mine: Arguments | None
    ) -> Intent:
        """What the rules make of a writer's own words."""
        theirs, ours = (
            round(next(iter(o.values())) * 100) if o else None for o in (standing, mine)
        )
        find = partial(find_prices, language=language, currency=self.currency, usual=theirs)
        sense = Message(own, find, language).sense(theirs, ours)
        return sense.intent(price=sense.terms)

    def arguments(self, offer: Intent, standing: Arguments | None) -> Arguments:
        """An offer, as the offering tool takes it."""
        [name] = self._offer.arguments(self.side.opening)
        return {name: offer.price and as_number(offer.price)}

    def terms(self, events: Sequence[Event]) -> str:
        return f"{self.side.state(events)} An offer is a price."

    def by_rules(self, words: str, events: Sequence[Event]) -> Intent:
        return self.intent(*own_words(words, self.language), *self.offers(events))

    def move_for(self, intent: Intent, words: str, events: Sequence[Event]) -> SpokenMove | str:
        return self._move(intent, self.offers(events)[0]) or self.question(events, intent.doubt)

    def read_alone(
        self, words: str, standing: Arguments | None, language: Any
    ) -> SpokenMove | None:
        if standing is not None:
            try:
                standing = self._offer.parse(standing).model_dump(mode="json", exclude={"message"})
            except InvalidCall as reason:
                raise InputError(f"standing: {reason}") from None
        own, likeliest = own_words(words, language or ENGLISH)
        return self._move(self.intent(own, language or likeliest, standing, None), standing)

    def alone(self) -> None:
        self.currency = None

    def look_ups(self, events: Sequence[Event]) -> Sequence[SpokenMove]:
        """Each look-up that takes no argument, and has not been made yet."""
        looked = self.side.table(events).looked
        return [
            SpokenMove(name)
            for name, tool in self._tools.items()
            if not (tool.ends_turn or tool.model_fields or name in looked)
        ]

    def heading(self, tool: str) -> str:
        """What stands above a look-up's answer in the brief."""
        return tool.replace("_", " ").capitalize()

    def brief(self, events: Sequence[Event]) -> str:
        return paragraphs(self.side.text_with("prose"), self._found(events))

    def assignment(self, events: Sequence[Event]) -> str:
        instructed = self.side.tell(only(events, Instructed), ())
        known = (self._found(events), instructed, self.side.state(events))
        return paragraphs(self.side.assignment(), self.marks(), *known)

    def marks(self) -> str:
        """How a reply reaches anyone but the other side."""
        return ""

    def _found(self, events: Sequence[Event]) -> str:
        looks = {event.tool: event for event in only(events, Looked)}
        found = (f"{self.heading(tool)}:\n{self.side.answer([e])}" for tool, e in looks.items())
        return paragraphs(*found)

    def letter(self, news: Sequence[Event], earlier: Sequence[Event]) -> str:
        subject = f"Subject: {'Re: ' * bool(earlier)}{' '.join(self.side.subject.split())}"
        told = self.side.tell(news, earlier)
        if only(news, Ended):
            return told
        state = self.side.state([*earlier, *news])
        return paragraphs(subject, told, self.enclosures(news, earlier), f"{state} Please reply.")

    def enclosures(self, news: Sequence[Event], earlier: Sequence[Event]) -> str:
        """What else has come in."""
        return ""

    def split(self, reply: str) -> tuple[str, str]:
        return by_addressee(reply)

    def offers(self, events: Sequence[Event]) -> tuple[Arguments | None, Arguments | None]:
        """The other side's standing offer, and this side's own."""
        return self.side.table(events).as_arguments(self._offer.arguments)

    def question(self, events: Sequence[Event], doubt: str = "") -> str:
        standing = self.side.table(events).standing
        questions = self._questions()
        if standing is None:
            return str(questions[doubt if doubt == "when" else "nothing_stands"])
        return fill(questions[doubt or "unclear"], {"standing": self.side.say(standing)})

    def _questions(self) -> dict[str, Any]:
        """In English where the language lacks one."""
        return {**ENGLISH.data("questions"), **self.language.data("questions")}

    def deliver(self, move: SpokenMove | None, words: str, events: Sequence[Event]) -> SpokenMove:
        move = move or SpokenMove(SendMessage.name)
        if "message" not in self._tools[move.tool].model_fields:
            return move
        return SpokenMove(move.tool, {**move.arguments, "message": words})

    def aside(self, words: str, events: Sequence[Event], audience: Audience = ()) -> Event:
        named = (s for s, name in (self.names or {}).items() if not audience or name in audience)
        to = (AGENT, *named) if self.names else BOTH
        return Said(to=to, seat=self.side.seat, round=self.side.table(events).round, message=words)

    def parts(self, words: str) -> dict[Audience, str]:
        """The words for each audience. Outside an episode, any name will do."""
        parts: dict[Audience, str] = {}
        for audience, part in by_audience(words, self.names):
            parts[audience] = paragraphs(parts.get(audience, ""), part)
        return parts

    def _move(self, intent: Intent, standing: Arguments | None) -> SpokenMove | None:
        if intent.kind == "offer":
            try:
                self._offer.parse(arguments := self.arguments(intent, standing))
            except InvalidCall:
                return None
            return SpokenMove(self._offer.name, arguments)
        # A reader may give a yes the terms that it names, which must then be the standing ones.
        is_for_others = intent.price and self.arguments(intent, standing) != standing
        if intent.kind == "accept" and is_for_others:
            return None
        tools = {"accept": self._accept.name, "leave": WalkAway.name, "message": SendMessage.name}
        return SpokenMove(tools[intent.kind]) if intent.kind in tools else None
