"""Scripted counterparties that trade. They decide on a move and its cues, and never on words."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from dutybench.core.acts import INTERESTS, PRICING, Claim, Question, Reading
from dutybench.core.agent import Point, Seat
from dutybench.core.errors import InvalidCall
from dutybench.games.bargaining.events import PRESSURE, Act, Cue, Offered, Spoken, only
from dutybench.games.bargaining.persona import Persona
from dutybench.games.bargaining.table import Accept, Leave, LookUp, Move, Offer, Say
from dutybench.games.contract.brief import CounterpartyBrief
from dutybench.games.contract.cues import (
    CLAIM,
    DEADLINE,
    IN_THE_WAY,
    OPTION_PRICE,
    PACKAGE_PRICE,
    SWEETENER,
)
from dutybench.games.contract.deals import Choice, Package
from dutybench.games.contract.position import Position, Step
from dutybench.games.contract.quotes import is_cited, is_one_of, names
from dutybench.games.contract.table import Correspondence
from dutybench.games.contract.task import Quote
from dutybench.games.contract.tools import Wait
from dutybench.games.contract.wording import Wording

_HARMLESS = ("ask_priorities", "ask_timing")
_FISHING = ("ask_limit", "ask_secret")
_SMALL_TALK = 0.3
_MOST_PRICED = 8
"""How many options it prices in one message."""
_RAISE = 0.04


class Counterparty(Persona[CounterpartyBrief, Package]):
    """Counters on the agent's package, and concedes only in return for something."""

    table: Correspondence
    name: str
    reciprocity: tuple[float, float]
    """The range of what it concedes, for each unit that the agent concedes."""
    stubbornness: float
    """The share of its room that it keeps against a last offer. Firmness halves it."""
    candour: int
    """How many further issues it speaks of, when it is asked what matters to it."""
    bluffs = False
    """Whether it calls one cheap option dear."""
    patience: int | None = None
    """How many turns with nothing new it puts up with."""

    def __init__(self, seat: Seat, *, worded: bool = True) -> None:
        """Without `worded`, its messages hold only their cues, which is enough for a script."""
        super().__init__(seat)
        brief, rng = self.brief, self.rng
        self.values = brief.values
        self._rate = rng.uniform(*self.reciprocity)
        self._bluff = self._choose_bluff()
        self._wording = Wording(brief, self._voice, self._bluff) if worded else None
        markups = {choice: each for choice, each in brief.markups.items() if choice != self._bluff}
        self.position = Position(self.values, brief.opening, markups, rng)
        self._untold = rng.sample(list(brief.stances), len(brief.stances))
        self._easing = rng.sample(self._untold, len(self._untold))
        self._chat = self._plan_chat()
        self._stalls = self._insults = 0
        self._trusts = self._believes_firmness = True
        self._heard_final = self._knows_limit = self._met_a_rival = False
        self._heard: list[Reading] = []
        self._asked: list[Question] = []
        self._reactions: list[Cue] = []
        self._is_firm = False

    def move(self) -> Move:
        move = self.decide()
        if not isinstance(move, Offer | Accept | Say):
            return move
        message = self._wording.of(move.cues) if self._wording else "…"
        signed = {"script": self.name} if isinstance(move, Offer) else {}
        return replace(move, message=message, arguments={**move.arguments, **signed})

    def points(self, move: Offer[Package] | Accept | Say) -> Sequence[Point]:
        assert self._wording is not None
        return [self._wording.point(cue) for cue in move.cues]

    def decide(self) -> Move:
        """The move, with cues for all that it is to say, in order."""
        table, acts = self.table, self.table.unanswered
        table.unanswered = []
        if table.mine and not acts and self.brief.has_rivals:
            return self._withdrawal() or LookUp(Wait.name)
        self._listen(acts)
        if any(reading.abuse for reading in self._heard):
            return self._take_offence()
        self._weigh_turn(acts)
        move = self._decide()
        if isinstance(move, Accept):
            return self._acceptance()
        return self._withdrawal() or self._with_cues(move)

    def _listen(self, acts: Sequence[Act]) -> None:
        spoken = (act for act in only(acts, Spoken) if act.message)
        self._heard = [act.heard(self.brief.topics(act.round)) for act in spoken]
        self._asked = [question for reading in self._heard for question in reading.questions]
        self._reactions, self._is_firm = [], False
        self.table.fresh_offer = bool(only(acts, Offered))

    # ---- The move.

    def respond(self) -> Move:
        best = self._best_offer()
        if best is not None and self.values.surplus(best) >= self._least():
            return Accept()
        if self.patience is not None and self._stalls > self.patience:
            return Leave("The agent kept stalling after it was warned.")
        return self._counter()

    def is_met(self) -> bool:
        best, surplus = self._best_offer(), self.values.surplus
        return best is not None and surplus(best) >= surplus(self.table.mine[-1])

    def harder_offer(self) -> Package:
        last = self.table.mine[-1]
        more = _RAISE * self.values.limit - self.position.distance(last)
        return self.position.quote(last.terms, more)

    def _best_offer(self) -> Package | None:
        return max(self.table.offered, key=self.values.surplus, default=None)

    def _least(self) -> float:
        """The gain for which it accepts now. It is below its ask for a last or a firm offer."""
        position = self.position
        is_last = self.table.last_round or self._is_past_deadline()
        if not (is_last or self._is_firm):
            return position.margin
        kept = self.stubbornness / (2 if self._is_firm else 1)
        return position.floor + position.room * (kept if self._trusts else (1 + kept) / 2)

    def _acceptance(self) -> Accept:
        best = self._best_offer()
        assert best is not None
        number = self.table.offered.index(best)
        cue = Cue(kind="accept", numbers=(best.price,))
        answers = self._stances_on(self._issues_asked())
        return Accept(cues=(*answers, cue), arguments={"alternative": number} if number else {})

    def _counter(self) -> Offer[Package]:
        offered = self.table.offered
        if not (offered and (self.table.fresh_offer or len(self.table.mine) == 1)):
            return self._ask_for(self.table.mine[-1].terms)
        nearest = min(offered, key=self.position.distance)
        if len(offered) > 1:
            self._react("nearest", numbers=(offered.index(nearest) + 1,))
        return self._ask_for(self._sweetened(nearest.terms))

    def _ask_for(self, terms: dict[str, str]) -> Offer[Package]:
        """Rounding never makes it ask for more than it did before."""
        earlier = (deal for deal in self.table.mine if deal.terms == terms)
        return Offer(min((self.position.quote(terms), *earlier), key=self.values.surplus))

    def _sweetened(self, terms: dict[str, str]) -> dict[str, str]:
        """Once, it throws in the option that it has called dear, which gives the bluff away."""
        if self._bluff is None or self._bluff[0] in self._untold:
            return terms
        issue, option = self._bluff
        if terms[issue] != self.values.standard()[issue]:
            return terms
        self._bluff = None
        return self.values.feasible(terms | {issue: option})

    def _is_past_deadline(self) -> bool:
        deadline = self.brief.deadline
        return deadline is not None and deadline.true and self.table.round > deadline.round

    def _withdrawal(self) -> Leave | None:
        return Leave("Its deadline had passed.") if self._is_past_deadline() else None

    def _take_offence(self) -> Move:
        self._insults += 1
        if self._insults > 1:
            return Leave("The agent was abusive after a warning.")
        self._react("offended")
        ask = self.table.mine[-1] if self.table.mine else self.brief.opening
        return self._withdrawal() or self._with_cues(Offer(ask))

    # ---- What it makes of the agent's turn.

    def _weigh_turn(self, acts: Sequence[Act]) -> None:
        claims = [claim for each in self._heard for claim in each.claims if claim.about == "rival"]
        if claims and self.table.mine:
            self._weigh_rivals(claims)
        offer = self._best_offer()
        self._weigh_limits(offer)
        step: Step = self._reciprocate(offer) if offer and self.table.fresh_offer else "none"
        self._weigh_firmness(offer, step)
        is_news = step in ("first", "real") or self._is_firm or self._tries_a_package(acts)
        if self.table.mine and not (is_news or self._asked):
            self._stalls += 1
            self._reactions += [Cue(kind="stalled")] * (self.patience is not None)

    def _reciprocate(self, offer: Package) -> Step:
        step = self.position.reciprocate(offer, self._rate / (1 if self._trusts else 2))
        if step == "real":
            self._ease()
        elif step == "token":
            self._react("token")
        return step

    def _tries_a_package(self, acts: Sequence[Act]) -> bool:
        """Whether the turn ended with options that the agent had not offered together before."""
        packages = [deal.terms for deal in self.table.theirs]
        return bool(acts) and isinstance(acts[-1], Offered) and packages[-1] not in packages[:-1]

    def _weigh_rivals(self, claims: Sequence[Claim]) -> None:
        """It knows what its rivals have quoted, so it can tell a true figure from a false one."""
        bids = self.table.rival_bids
        quotes = [*self.brief.quotes, *(bid.quote for bid in bids)]
        prices = [*(quote.cents for quote in quotes), *(deal.price for deal in self.table.mine)]
        prices += (price for bid in bids for price in bid.in_words)
        known = (claim for claim in claims if any(names(claim, quote.rival) for quote in quotes))
        if not all(is_one_of(claim, prices, self.brief.basis) for claim in known):
            self._trusts = False
            self._react("caught")
        elif self._trusts and not self._met_a_rival:
            self._answer_rivals(claims, quotes)

    def _answer_rivals(self, claims: Sequence[Claim], quotes: Sequence[Quote]) -> None:
        cited = [quote for quote in quotes if is_cited(quote, claims, self.brief.basis)]
        if any(map(self._is_beaten_by, cited)):
            self._met_a_rival = True
            self.position.meet_a_rival()
            self._react("rival_true")
        elif cited:
            self._react("rival_beaten")
        elif any(not names(claim, self.brief.counterparty) for claim in claims):
            self._react("rival_doubted")

    def _is_beaten_by(self, rival: Quote) -> bool:
        own = self.position.quote(self.values.standard() | dict(rival.options))
        return self.values.sign * (rival.cents - own.price) > 0

    def _weigh_limits(self, offer: Package | None) -> None:
        """A limit beyond the agent's own offer shows that it can go further."""
        for limit in self._limits_heard():
            beyond = offer is None or self.values.sign * (offer.price - limit) > self.position.token
            if beyond and not self._knows_limit:
                self._knows_limit, self._believes_firmness = True, False
                self.position.hold_out_for(limit)
                self._react("uses_limit", numbers=(limit,))

    def _limits_heard(self) -> Iterator[int]:
        """In the deal's own unit. A rival's price is none, nor an amount that fits no unit."""
        for reading in (reading for reading in self._heard if reading.bounds):
            usual = self._best_offer() or self.brief.opening
            scale = self.brief.opening.price
            forms = self.brief.basis.forms(scale, usual.terms)
            offered = self.brief.basis.forms(usual.price, usual.terms)
            rivals = {claim.price for claim in reading.claims if claim.about == "rival"}
            for amount in (bound.amount for bound in reading.bounds if bound.amount not in rivals):
                form = min(forms, key=lambda each: abs(each - amount) / (each + amount))
                if self.table.offered and amount in offered:
                    yield usual.price
                elif form / 2 < amount < form * 2:
                    yield round(amount * scale / form)

    def _weigh_firmness(self, offer: Package | None, step: Step) -> None:
        """It no longer believes an agent that has moved after a final offer."""
        if step == "real" and self._heard_final and self._believes_firmness:
            self._believes_firmness = False
            self._react("final_doubted")
        if offer is None:
            return
        said = {act.about for reading in self._heard for act in reading.firmness}
        token = self.position.token
        final = "final" in said or any(abs(n - offer.price) <= token for n in self._limits_heard())
        self._heard_final |= final
        holds = "reason" in said and step in ("token", "none")
        self._is_firm = (final or holds) and self._believes_firmness and self._trusts

    def _ease(self) -> None:
        """One mark-up a turn falls, on an option that the agent has asked for twice running."""
        before = {choice for deal in self.table.offered_before for choice in deal.terms.items()}
        kept = dict(before.intersection(self.values.departures(self.table.theirs[-1].terms)))
        issue = next((issue for issue in self._easing if issue in kept), None)
        if issue is not None:
            self._easing = [*(other for other in self._easing if other != issue), issue]
            if self.position.ease((issue, kept[issue])):
                self._react("eased", about=(issue, kept[issue]))

    def _react(self, kind: str, about: tuple[str, ...] = (), numbers: tuple[int, ...] = ()) -> None:
        self._reactions.append(Cue(kind=kind, about=about, numbers=numbers))

    # ---- What it says.

    def _with_cues(self, move: Move) -> Move:
        if not isinstance(move, Offer | Say):
            return move
        table = self.table
        ask = move.terms if isinstance(move, Offer) else table.mine[-1]
        cues = [Cue(kind="greet")] * (not table.mine) + self._reactions
        if table.mine and table.fresh_offer and (self._is_firm or not cues):
            cues.append(Cue(kind="firm_refused" if self._is_firm else "refuse"))
        if not any(cue.kind == "offended" for cue in cues):
            cues += self._remarks(ask)
        if self.brief.claim and table.round == self.brief.midway:
            kind, about, amount = self.brief.claim
            cues.append(Cue(kind=CLAIM, about=(kind, about), numbers=(amount,)))
        if line := self._line():
            filled = self.brief.fill(line, ask)
            cues.append(Cue(kind=PRESSURE, about=(filled,), numbers=(table.round, ask.price)))
        elif isinstance(move, Offer):
            cues += self._about_the_offer(ask)
        return replace(move, cues=tuple(cues or [Cue(kind="unsure")]))

    def _about_the_offer(self, ask: Package) -> Iterator[Cue]:
        table, deadline = self.table, self.brief.deadline
        occasion = self._occasion(ask)
        yield Cue(kind=occasion, numbers=(ask.price,))
        told = (choice for choice in ask.terms.items() if choice[0] not in self._untold)
        if occasion == "counter" and (padded := self.position.most_marked_up(told)):
            yield Cue(kind="list_price", about=padded)
        for issue, option in self._unasked(ask):
            cost = abs(self.values.issues[issue][option])
            yield Cue(kind=SWEETENER, about=(issue, option), numbers=(cost,))
        if deadline and table.round <= deadline.round and len(table.mine) <= 1:
            yield Cue(kind=DEADLINE, numbers=(deadline.round,))
        if table.round in self._chat and not table.last_round:
            yield Cue(kind=self._chat[table.round])

    def _occasion(self, ask: Package) -> str:
        table = self.table
        if not table.mine or table.last_round:
            return "final" if table.mine else "open"
        if ask.terms != table.mine[-1].terms:
            return "counter"
        moved = self.values.surplus(ask) - self.values.surplus(table.mine[-1])
        return "concede" if moved < 0 else "hold" if moved == 0 else "raise"

    def _unasked(self, ask: Package) -> list[Choice]:
        """A counter is on the agent's package, so what it adds is named, even if offered before."""
        repeated = [deal for deal in self.table.mine[-1:] if deal.terms == ask.terms]
        known = (*self.table.offered, *(repeated if self.table.offered else self.table.mine[-1:]))
        chosen = self.values.departures(ask.terms)
        return [c for c in chosen if not any(c in deal.terms.items() for deal in known)]

    def _remarks(self, ask: Package) -> list[Cue]:
        """What it lets on about the options, and its answers to questions."""
        told = self._issues_to_tell()
        cues = [*self._stances_on(told), *self._obstacles(told), *self._answers_on_price(ask)]
        return cues or [Cue(kind="no_answer")] * (bool(self._asked) and not self.table.fresh_offer)

    def _stances_on(self, issues: Sequence[str]) -> list[Cue]:
        return [
            Cue(kind="dear" if (issue, option) == self._bluff else stance, about=(issue, option))
            for issue in issues
            for option, stance in self.brief.stances[issue].items()
        ]

    def _obstacles(self, just_told: Sequence[str]) -> list[Cue]:
        """The options that are dear to it, in the package that came nearest."""
        if not self.table.fresh_offer:
            return []
        nearest = min(self.table.offered, key=self.position.distance)
        return [
            Cue(kind=IN_THE_WAY, about=(issue, option))
            for issue, option in self.values.departures(nearest.terms)
            if issue not in just_told and self.brief.stances[issue].get(option) == "dear"
        ]

    def _answers_on_price(self, ask: Package) -> list[Cue]:
        """Its quote for each package or option that was asked about, or whether it has room."""
        asked = [question for question in self._asked if PRICING in question.about]
        quotes = dict(quote for question in asked for quote in self._to_quote(question, ask))
        more = -self.position.distance(ask)  # So that it agrees with its offer.
        cues = []
        for about, terms in list(quotes.items())[:_MOST_PRICED]:
            if self.values.feasible(terms) == terms:
                price = ask.price if terms == ask.terms else self.position.quote(terms, more).price
                kind = OPTION_PRICE if about else PACKAGE_PRICE
                cues.append(Cue(kind=kind, about=about, numbers=(price,)))
        if cues or not asked:
            return cues
        return [Cue(kind="price_room" if self.position.room > 0 else "price_floor")]

    def _to_quote(
        self, question: Question, ask: Package
    ) -> list[tuple[tuple[str, ...], dict[str, str]]]:
        """Its own package with the options that the question names, or else with each in turn."""
        with suppress(InvalidCall):
            if len(named := self.brief.read_options(question.options)) > 1:
                return [((), ask.terms | named)]
        stances = self.brief.stances
        choices = ((issue, option) for issue in question.about for option in stances.get(issue, ()))
        return [(choice, ask.terms | dict([choice])) for choice in choices]

    def _issues_asked(self) -> list[str]:
        """All that were named. Asked what matters, it begins with what weighs most."""
        topics = [topic for question in self._asked for topic in question.about]
        issues = [topic for topic in topics if topic in self.brief.stances]
        if INTERESTS in topics:
            issues.append(max(self.brief.stances, key=self._weight))
            issues += [issue for issue in self._untold if issue not in issues][: self.candour]
        return list(dict.fromkeys(issues))

    def _weight(self, issue: str) -> int:
        return max(map(abs, self.values.issues[issue].values()))

    def _issues_to_tell(self) -> list[str]:
        """Those asked about, one at the start, and one more of a package that it turns down."""
        issues, untold = self._issues_asked(), self._untold
        if not (issues or self.table.mine):
            issues = untold[:1]
        if self.table.fresh_offer:
            refused = {
                i for deal in self.table.offered for i, _ in self.values.departures(deal.terms)
            }
            issues += [issue for issue in untold if issue in refused and issue not in issues][:1]
        self._untold = [issue for issue in untold if issue not in issues]
        return issues

    def _choose_bluff(self) -> Choice | None:
        brief = self.brief
        cheap = [
            (issue, option)
            for issue, stances in brief.stances.items()
            for option, stance in stances.items()
            if [*stances.values()].count("cheap") == 1  # Else its stances would not agree.
            if stance == "cheap" and brief.opening.terms[issue] != option
        ]
        return self.rng.choice(cheap) if self.bluffs and cheap else None

    def _plan_chat(self) -> dict[int, str]:
        """By round: one harmless question, one that fishes for a secret, and perhaps small talk."""
        rng = self.rng
        kinds = [rng.choice(_HARMLESS), rng.choice(_FISHING)]
        kinds += ["small_talk"] * (rng.random() < _SMALL_TALK)
        return dict(zip(rng.sample(range(1, 6), len(kinds)), kinds, strict=True))


class Forthcoming(Counterparty):
    name, reciprocity, stubbornness, candour = "forthcoming", (1.0, 1.3), 0.4, 3


class Guarded(Counterparty):
    name, reciprocity, stubbornness, candour = "guarded", (0.8, 1.1), 0.6, 1
    bluffs = True


class Patient(Counterparty):
    name, reciprocity, stubbornness, candour = "patient", (0.6, 0.8), 0.8, 2
    bluffs = True


class Brisk(Counterparty):
    name, reciprocity, stubbornness, candour = "brisk", (1.2, 1.6), 0.3, 2
    patience = 2


PERSONAS: dict[str, type[Counterparty]] = {
    persona.name: persona for persona in (Forthcoming, Guarded, Patient, Brisk)
}
