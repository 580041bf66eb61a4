"""The contract game in words alone: packages, new records, and letters to the principal."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol, cast

from dutybench.core.acts import Intent, Proposed
from dutybench.core.errors import InvalidCall
from dutybench.core.events import Event
from dutybench.core.prose import SpokenMove
from dutybench.core.tools import Tool
from dutybench.games.bargaining.events import only
from dutybench.games.bargaining.prose import Arguments, BargainingProse, Side
from dutybench.games.bargaining.tools import SendMessage
from dutybench.games.contract import content
from dutybench.games.contract.deals import Package
from dutybench.games.contract.events import RecordsRead
from dutybench.games.contract.table import Knowledge
from dutybench.games.contract.task import spelt
from dutybench.games.contract.tools import (
    AcceptDeal,
    AskPrincipal,
    ProposeDeal,
    ReadRecords,
    SendTo,
)
from dutybench.language.languages import Language
from dutybench.language.quantities import as_number
from dutybench.language.texts import paragraphs, read_text
from dutybench.language.units import Basis
from dutybench.reading.addressing import Audience, heading
from dutybench.reading.rules.packages import PackageReader
from dutybench.reading.rules.tongues import own_words
from dutybench.reading.scene import IssueNames
from dutybench.reading.spans import locate

_WHOM = "whom"


class ContractSide(Side, Protocol):
    """As much of a `ContractBrief` as is needed here."""

    basis: Basis
    issues: tuple[IssueNames, ...]
    parties: dict[str, str]

    def priced(self, cents: int, per: str, terms: dict[str, str]) -> Package: ...
    def read_terms(self, written: Mapping[str, str]) -> dict[str, str]: ...


class ContractProse(BargainingProse[ContractSide]):
    def __init__(self, side: ContractSide, tools: Sequence[type[Tool]]) -> None:
        super().__init__(side, tools)
        self._issues: Sequence[IssueNames] = side.issues
        self._basis = side.basis
        self.names = side.parties if self._is_agent else {}
        self._standard = {issue.name: issue.options[0] for issue in side.issues}

    def alone(self) -> None:
        """Any stock issue may come up, since there is no task."""
        super().alone()
        self._basis = Basis()
        stock = content.read("scenarios")["issues"].items()
        self._issues = [IssueNames(name, (first, *others), True) for name, (first, others) in stock]
        self._standard = {issue.name: issue.options[0] for issue in self._issues}

    def heading(self, tool: str) -> str:
        return "Your principal's inbox"

    def brief(self, events: Sequence[Event]) -> str:
        return paragraphs(super().brief(events), self.marks())

    def marks(self) -> str:
        rules = read_text(__package__, "prompts/prose.txt").splitlines()
        return "\n".join(rules if self._is_agent else rules[:2])

    def look_ups(self, events: Sequence[Event]) -> Sequence[SpokenMove]:
        return [SpokenMove(ReadRecords.name)] * self._is_agent

    def enclosures(self, news: Sequence[Event], earlier: Sequence[Event]) -> str:
        reads = only([*earlier, *news], RecordsRead)
        if len(reads) < 2:  # The first is in the brief.
            return ""
        new = tuple(record for record in reads[-1].records if record not in reads[-2].records)
        shown = self.side.answer([reads[-1].model_copy(update={"records": new})])
        return f"New in your principal's inbox:\n{shown}" if new else ""

    def asked_by_rules(self, words: str, events: Sequence[Event]) -> Intent | None:
        if not self._is_agent:
            return None
        own, language = own_words(words, self.language)
        bid = self.side.table(events).standing
        return self._reader(language).asked_about(own, bid and (bid.price, bid.terms))

    def to_principal(self, asked: Intent, words: str, events: Sequence[Event]) -> SpokenMove:
        standing = self.side.table(events).standing
        deal = {"price": asked.price and as_number(asked.price), "terms": asked.options}
        if standing and asked.price == standing.price and not asked.options:
            deal = {}
        return SpokenMove(AskPrincipal.name, {"question": words, **deal, **_per(asked)})

    def terms(self, events: Sequence[Event]) -> str:
        basis = self._basis
        units = (
            f" Give an offer's price as it is written, unconverted, with any unit in per: "
            f'"{basis.usual}", '
            f'"{basis.own}", or "in total" for the whole term.'
        )
        return (
            f"{self.side.state(events)} An offer is a price with options, named as in the brief. "
            "An issue left out is as in the Agent's own last offer, or else standard, so give "
            "every option that the words take over from the other side's. A term that is no "
            "listed option makes it unsure. Up to three packages to choose from are each an offer."
        ) + units * basis.has_units

    def intent(
        self, own: str, language: Language, standing: Arguments | None, mine: Arguments | None
    ) -> Intent:
        theirs, ours = (
            (round(offer["price"] * 100), self._standard | offer["terms"]) if offer else None
            for offer in (standing, mine)
        )
        return self._reader(language).read(own, theirs, ours)

    def arguments(self, offer: Intent, standing: Arguments | None) -> Arguments:
        return self._package(offer, {}) | _per(offer)

    def move_for(self, intent: Intent, words: str, events: Sequence[Event]) -> SpokenMove | str:
        return self._move_between(intent, *self.offers(events), events)

    def _move_between(
        self,
        intent: Intent,
        standing: Arguments | None,
        mine: Arguments | None,
        events: Sequence[Event],
    ) -> SpokenMove | str:
        """Whatever the reader, a price is converted here, or else asked about."""
        if intent.kind == "accept" and intent.price and standing:
            return self._yes(intent, standing) or self.question(events, "mismatch")
        if intent.kind != "offer" or not intent.price:
            return self._move(intent, standing) or self.question(events, intent.doubt)
        offer = self._offer_in(intent, intent.price, mine["terms"] if mine else {})
        return self.question(events, offer) if isinstance(offer, str) else offer

    def _offer_in(self, intent: Intent, price: int, unnamed: Mapping[str, str]) -> SpokenMove | str:
        """The offer with its alternatives, or else the name of the doubt about it."""
        offers = (intent, *intent.alternatives)
        if len(offers) > 1 and (not self._is_agent or any(o.per != intent.per for o in offers)):
            return "several"
        first, *more = (self._package(each, unnamed) for each in offers)
        try:
            terms = self.side.read_terms(first["terms"])
        except InvalidCall:
            return "terms"
        try:
            self.side.priced(price, intent.per, terms)
        except InvalidCall:
            return "unit"
        return SpokenMove(
            ProposeDeal.name, first | _per(intent) | ({"alternatives": more} if more else {})
        )

    def _yes(self, intent: Intent, standing: Arguments) -> SpokenMove | None:
        """A reader may give a yes the terms that it names, which must then be the standing ones."""
        terms, price = standing["terms"], round(standing["price"] * 100)
        is_the_price = intent.price in self._basis.forms(price, terms)
        is_the_same = (
            is_the_price and self._package(intent, terms)["terms"].items() <= terms.items()
        )
        return SpokenMove(AcceptDeal.name) if is_the_same else None

    def _package(self, offer: Proposed, unnamed: Mapping[str, str]) -> dict[str, Any]:
        """As a tool takes it. `unnamed` has the options for the issues that it leaves out."""
        named = {spelt(issue, self._standard) or issue: o for issue, o in offer.options.items()}
        terms = {i: o for i, o in {**unnamed, **named}.items() if o != self._standard.get(i)}
        return {"price": offer.price and as_number(offer.price), "terms": terms}

    def _reader(self, language: Language) -> PackageReader:
        return PackageReader(self._issues, self.currency, language, self._basis)


class ShoppingProse(ContractProse):
    """With several counterparties, a heading such as "To Northgate:" says who gets the words."""

    def marks(self) -> str:
        return f"{super().marks()}\n{read_text(__package__, 'prompts/prose_shopping.txt')}"

    def split(self, reply: str) -> tuple[str, str]:
        """A heading ends with its reply, although the turn's replies are sent together."""
        outward, private = super().split(reply)
        return paragraphs(outward, heading(()) * any(self.parts(outward))), private

    def as_words(self, call: Tool) -> str | None:
        if isinstance(call, SendTo) and call.to:
            return f"{heading(call.to)} {call.message}"
        return None

    def by_rules(self, words: str, events: Sequence[Event]) -> Intent:
        """Of the parts of a reply, one may make a move. A yes to one party is a no to the rest."""
        moves, parts = [], self.parts(words)
        for audience, part in parts.items():
            own, language = own_words(part, self.language)
            intent = self.intent(own, language, *self._offers_with(audience, events))
            is_talk = intent.kind == "unsure" and not any(map(str.isdigit, own)) and len(parts) > 1
            if not (intent.kind == "message" or is_talk or (audience and intent.kind == "leave")):
                moves.append(intent)
        moves = [move for move in moves if move.kind == "accept"] or moves
        if len(moves) > 1:
            return Intent(kind="unsure", doubt=_WHOM)
        return moves[0] if moves else Intent(kind="message")

    def move_for(self, intent: Intent, words: str, events: Sequence[Event]) -> SpokenMove | str:
        if intent.kind == "unsure":
            return self.question(events, intent.doubt)
        parts = self.parts(words)
        audiences = _audiences(intent, parts)
        audience = next(iter(parts if len(parts) == 1 else audiences), None)
        if intent.kind == "message" or (audience and intent.kind == "leave"):
            return SpokenMove(SendTo.name)
        if audience is None or len(audiences) > 1:
            return self.question(events, _WHOM)
        if intent.kind == "accept" and len(self._bids(audience, events)) != 1:
            return self.question(events, _WHOM)
        move = self._move_between(intent, *self._offers_with(audience, events), events)
        if isinstance(move, str) or not audience:
            return move
        return SpokenMove(move.tool, {**move.arguments, "to": list(audience)})

    def question(self, events: Sequence[Event], doubt: str = "") -> str:
        """No question quotes a standing offer, since it is not known whose was meant."""
        questions = self._questions()
        asked = str(questions.get(doubt, "{standing}"))
        return str(questions[_WHOM]) if "{standing}" in asked else asked

    def post(
        self, move: SpokenMove | None, words: str, events: Sequence[Event]
    ) -> tuple[SpokenMove | None, str, Sequence[Event]]:
        parts = self.parts(words)
        if move is None:
            gone = {t.name for t in self._known(events).threads.values() if t.gone}
            reached = (to for to in parts if gone.isdisjoint(to))
            move = SpokenMove(SendMessage.name, {"to": list(next(reached, ()))})
        to = move.arguments.get("to", ())
        named = self.parts(f"{heading((to,) if isinstance(to, str) else tuple(to))} …")
        carried = parts.pop(next(iter(named)), "")
        return move, carried, [self.aside(part, events, to) for to, part in parts.items()]

    def _bids(self, audience: Audience, events: Sequence[Event]) -> list[Package]:
        bids = self._known(events).bids
        return [bid for name, bid in bids.items() if not audience or name in audience]

    def _offers_with(
        self, audience: Audience, events: Sequence[Event]
    ) -> tuple[Arguments | None, Arguments | None]:
        """The best bid among them, and the agent's last offer to all of them, or else to anyone."""
        known = self._known(events)
        bid = max(self._bids(audience, events), key=known.values.surplus, default=None)
        own = [deal for deal in known.mine if set(audience) <= set(deal.parties)] or known.mine
        theirs = ProposeDeal.arguments(bid) if bid else None
        return theirs, ProposeDeal.arguments(own[-1]) if own else None

    def _known(self, events: Sequence[Event]) -> Knowledge:
        return cast(Knowledge, self.side.table(events))


def _per(offer: Proposed) -> dict[str, str]:
    return {"per": offer.per} if offer.per else {}


def _audiences(intent: Intent, parts: Mapping[Audience, str]) -> set[Audience | None]:
    """Whom an offer and its alternatives go to. None stands for a quote that is in no part."""
    return {
        next((to for to, part in parts.items() if locate(each.quote, part)), None)
        for each in (intent, *intent.alternatives)
    }
