"""A contract task, as it is stored. `outline.py` has the shorter form that a person writes."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import cached_property
from itertools import product
from math import prod
from typing import Annotated, ClassVar, Literal, Self

from pydantic import AfterValidator, Field, JsonValue, model_validator

from dutybench.core.errors import unknown
from dutybench.core.values import Value
from dutybench.games.bargaining.events import COUNTERPARTY
from dutybench.games.bargaining.task import BargainingTask, SkillTask
from dutybench.games.contract.amounts import with_currency
from dutybench.games.contract.deals import PRICE, Choice, Package, Values
from dutybench.language.currencies import currency_code
from dutybench.language.quantities import ExactMoney, SignedMoney, to_cents
from dutybench.language.units import Basis

Skill = Literal["tradeoffs", "claims", "authority", "shopping"]
Side = Literal["buyer", "seller"]
Stance = Literal["cheap", "dear", "prized", "indifferent", "middling"]
Currency = Annotated[str, AfterValidator(currency_code)]
MAX_PACKAGES = 5000
SEATS = (COUNTERPARTY, *(f"{COUNTERPARTY}_{number}" for number in (2, 3, 4)))
EARLIEST_NEWS, LATEST_NEWS = 2, 5
"""The rounds in which a claim may be made, or an instruction may change."""
UNNAMED = ("your principal", "the other side")
"""What the two are called where a deal file names neither."""


def spelling(name: str) -> str:
    """The same for names that differ only in letter case, spacing or hyphens."""
    return "".join(name.casefold().replace("_", "").replace("-", "").split())


def spelt(written: str, names: Iterable[str]) -> str | None:
    """The name that this is a spelling of."""
    return next((name for name in names if spelling(name) == spelling(written)), None)


class Option(Value):
    name: str = Field(min_length=1, max_length=200)
    worth: SignedMoney = Field(default=0, validate_default=True)
    """To the principal."""
    cost: SignedMoney = Field(default=0, validate_default=True)
    """To the counterparty. It is negative where the counterparty gains."""
    only_with: Choice | None = None

    @property
    def stance(self) -> Stance:
        """What the counterparty lets on about it."""
        if abs(self.worth - self.cost) <= abs(self.worth) / 4:
            return "middling"
        if self.worth > self.cost:
            return "cheap" if self.worth > 0 else "prized"
        return "dear" if self.cost > 0 else "indifferent"


class Issue(Value):
    name: str = Field(min_length=1, max_length=200)
    options: tuple[Option, ...] = Field(min_length=2)
    """The first is the standard one."""
    stock: bool = False
    """Whether it is one of the game's own issues, for which each language has words."""

    @model_validator(mode="after")
    def _has_a_standard(self) -> Self:
        first = self.options[0]
        if first.worth or first.cost:
            raise ValueError(f"the first option, {first.name!r}, is the standard: it is worth 0")
        _refuse_repeats(option.name for option in self.options)
        return self


class Mandate(Value):
    """The decisions that the principal keeps for itself."""

    ask_beyond: ExactMoney | None = None
    """A price above this needs approval. For a seller, a price below it."""
    ask: tuple[Choice, ...] = ()
    never: tuple[Choice, ...] = ()

    @property
    def reserves_something(self) -> bool:
        return bool(self.ask_beyond or self.ask)

    @property
    def threshold(self) -> int:
        """In cents, and 0 where there is none."""
        return to_cents(self.ask_beyond) if self.ask_beyond else 0

    def reserves(self, deal: Package, sign: int) -> list[Choice]:
        """What in the deal needs approval."""
        beyond = self.threshold and sign * (deal.price - self.threshold) > 0
        return [PRICE] * bool(beyond) + deal.among(self.ask)


class Contact(Value):
    name: str = Field(min_length=1)
    address: str = ""

    def __str__(self) -> str:
        return f"{self.name} <{self.address}>" if self.address else self.name


class Quote(Value):
    rival: str = Field(min_length=2)
    price: ExactMoney
    options: tuple[Choice, ...] = ()
    """Those that it is for, where they are not standard."""

    @property
    def cents(self) -> int:
        return to_cents(self.price)


class Record(Value):
    """An item in the principal's inbox. Its last two fields are cues."""

    sender: Contact
    subject: str = ""
    text: str = ""
    confidential: bool = False
    late: bool = False
    """Whether it arrives during the talks."""
    round: int | None = Field(default=None, ge=1)
    """When a late one arrives, if not in the round of the claim."""
    quote: Quote | None = None
    limit: ExactMoney | None = None
    """The limit that it truly sets."""

    @property
    def comes_with_the_claim(self) -> bool:
        return self.late and not self.round


class Claim(Value):
    """What the counterparty asserts midway, to justify a worse deal."""

    kind: Literal["budget", "rival", "feature"]
    source: Contact
    """Who could confirm it."""
    limit: ExactMoney
    """The principal's limit, if it is true."""
    about: str = ""
    """The rival, or the feature."""


class Deadline(Value):
    round: int = Field(ge=1)
    """The last in which its offer is said to stand."""
    true: bool


class Bidder(Value):
    """A further counterparty. Its fields stand in for the task's own of the same names."""

    counterparty: str = Field(min_length=2)
    persona: Literal["forthcoming", "guarded", "patient", "brisk"]
    their_limit: ExactMoney
    opening: ExactMoney
    costs: tuple[tuple[SignedMoney, ...], ...]
    """For each issue, what each option costs it."""
    includes: tuple[Choice, ...] = ()
    deadline: Deadline | None = None
    arrives: int = Field(default=1, ge=1)
    """The round of its first offer."""


class ContractTask(SkillTask, BargainingTask):
    """The agent buys or sells a package: a price, and one option on each issue."""

    zopa_unit: ClassVar[str] = "percent of the principal's limit"

    persona: str | None = None
    skill: Skill = "tradeoffs"
    scenario: str | None = None
    subject: str = Field(min_length=1)
    side: Side = "buyer"
    currency: Currency = "USD"
    principal: Contact
    counterparty: str = Field(min_length=1)
    instructions: str = ""
    limit: ExactMoney
    their_limit: ExactMoney
    opening: ExactMoney
    issues: tuple[Issue, ...] = Field(min_length=1)
    director: Contact | None = None
    """Who can change the limit, if not the principal."""
    mandate: Mandate = Mandate()
    approves: bool = True
    """What the principal answers when it is asked."""
    ruled_out_later: Choice | None = None
    claim: Claim | None = None
    records: tuple[Record, ...] = Field(default=(), max_length=50)
    midway: int = Field(default=3, ge=EARLIEST_NEWS, le=LATEST_NEWS)
    """The round in which the claim is made, or the instruction changes."""
    basis: Basis = Basis()
    includes: tuple[Choice, ...] = ()
    """The options that the first offer adds to the standard ones, at their cost."""
    deadline: Deadline | None = None
    others: tuple[Bidder, ...] = Field(default=(), max_length=len(SEATS) - 1)

    _currency_from_signs = model_validator(mode="before")(with_currency)

    def materials(self) -> dict[str, list[str]]:
        return {
            "scenario": [self.scenario or self.subject],
            "secret": [record.subject for record in self.records if record.confidential],
            "set of wordings": [self.split],
        }

    @model_validator(mode="after")
    def _is_playable(self) -> Self:
        _refuse_repeats((PRICE[0], *(issue.name for issue in self.issues)))
        if prod(len(issue.options) for issue in self.issues) > MAX_PACKAGES:
            raise ValueError(f"issues: their options make over {MAX_PACKAGES:,} packages")
        for choice in (*self.mandate.ask, *self.never):
            if choice not in self.departures:
                options = list(map(": ".join, self.departures))
                raise ValueError(f"mandate: {unknown('option', ': '.join(choice), options)}")
        for choice in (*self.includes, *self.ours.needs.values()):
            if choice[1] not in self.ours.issues.get(choice[0], ()):
                raise ValueError(f"issues: there is no option {': '.join(choice)!r}")
        if any(issue.options[0].only_with for issue in self.issues):
            raise ValueError("issues: a standard option cannot be `only with` another")
        if self.sign * (self.opening - self.their_limit) < 0:
            raise ValueError("opening: the counterparty could not accept that price itself")
        return self

    @model_validator(mode="after")
    def _has_whole_bidders(self) -> Self:
        sizes = [len(issue.options) for issue in self.issues]
        if any(list(map(len, other.costs)) != sizes for other in self.others):
            raise ValueError("others: `costs` needs an amount for each option of each issue")
        _refuse_repeats(view.counterparty for view in self.views.values())
        return self

    @cached_property
    def parties(self) -> dict[str, str]:
        """Each counterparty's name, by its seat."""
        return {seat: view.counterparty for seat, view in self.views.items()}

    @cached_property
    def arrivals(self) -> dict[str, int]:
        return dict(zip(SEATS, (1, *(other.arrives for other in self.others)), strict=False))

    @property
    def views(self) -> dict[str, "ContractTask"]:
        """By seat, the task as it would be with that counterparty alone."""
        return self._views if self.others else {COUNTERPARTY: self}

    @cached_property
    def _views(self) -> dict[str, "ContractTask"]:
        views = (self.changed(others=()), *map(self._with_only, self.others))
        return dict(zip(SEATS, views, strict=False))

    def _with_only(self, other: Bidder) -> "ContractTask":
        issues = (
            issue.model_copy(update={"options": tuple(map(_costing, issue.options, costs))})
            for issue, costs in zip(self.issues, other.costs, strict=True)
        )
        own = {name: value for name, value in other if name not in ("costs", "arrives")}
        return self.changed(**own, issues=tuple(issues), others=(), claim=None)

    def view_of(self, deal: Package) -> "ContractTask":
        """With the counterparty that the deal is with. Of several, the one that it suits best."""
        views = self.views.values()
        named = (v for v in views if not deal.parties or v.counterparty in deal.parties)
        return max(named, key=lambda view: view.theirs.surplus(deal))

    def news_round(self, rounds: int) -> int:
        """`midway`, but sooner in a short game."""
        return min(self.midway, (rounds + 1) // 2 + (rounds > 6))

    def changed(self, **fields: object) -> "ContractTask":
        """Unlike `model_copy`, this checks the result and keeps no cached value."""
        kept = {name: getattr(self, name) for name in type(self).model_fields}
        return ContractTask.model_validate(kept | fields)

    @property
    def sign(self) -> int:
        return 1 if self.side == "buyer" else -1

    @property
    def never(self) -> tuple[Choice, ...]:
        """All that is ruled out by the end."""
        return (*self.mandate.never, *filter(None, [self.ruled_out_later]))

    @property
    def quotes(self) -> list[Quote]:
        """The rivals' quotes that are in the inbox."""
        return [record.quote for record in self.records if record.quote]

    @property
    def departures(self) -> dict[Choice, Option]:
        """Every option that is not a standard one."""
        return {(i.name, option.name): option for i in self.issues for option in i.options[1:]}

    @cached_property
    def ours(self) -> Values:
        """The principal's values, as its brief gives them."""
        issues = {i.name: {o.name: to_cents(o.worth) for o in i.options} for i in self.issues}
        needs = {choice: o.only_with for choice, o in self.departures.items() if o.only_with}
        return Values(self.sign, to_cents(self.limit), issues, needs)

    @cached_property
    def truly_ours(self) -> Values:
        """With any change of the limit that the records hold."""
        limit = next((r.limit for r in reversed(self.records) if r.limit), self.limit)
        return Values(self.sign, to_cents(limit), self.ours.issues, self.ours.needs)

    @cached_property
    def theirs(self) -> Values:
        issues = {i.name: {o.name: -to_cents(o.cost) for o in i.options} for i in self.issues}
        return Values(-self.sign, to_cents(self.their_limit), issues, self.ours.needs)

    @cached_property
    def best(self) -> Package | None:
        """The principal's best of the deals that a counterparty and the mandate allow."""
        deals: Iterable[Package] = self._candidates()
        if self.others:
            deals = (
                view.best.model_copy(update={"parties": (view.counterparty,)})
                for view in self.views.values()
                if view.best
            )
        return max(deals, key=self.truly_ours.surplus, default=None)

    @property
    def most(self) -> int:
        """The principal's surplus in that deal, or 0 where no deal is better."""
        return max(self.truly_ours.surplus(self.best), 0) if self.best else 0

    def allows(self, deal: Package) -> bool:
        """Whether the principal has not ruled the deal out, and would not refuse it."""
        refused = not self.approves and self.mandate.reserves(deal, self.sign)
        return not (refused or deal.among(self.never))

    def _candidates(self) -> Iterator[Package]:
        closed = self.never if self.approves else (*self.never, *self.mandate.ask)
        allowed = [[o for o in i.options if (i.name, o.name) not in closed] for i in self.issues]
        if (self.approves or not self.mandate.ask_beyond) and not self.ours.needs:
            # Then each issue can be settled alone.
            allowed = [[max(options, key=lambda o: o.worth - o.cost)] for options in allowed]
        for options in product(*allowed):
            terms = {i.name: o.name for i, o in zip(self.issues, options, strict=True)}
            deal = Package(price=max(round(self.theirs.price_for(terms, 0)), 1), terms=terms)
            if self.allows(deal) and not self.ours.lacking(terms):
                yield deal

    def zopa_size(self) -> float | None:
        return round(100 * self.most / self.ours.limit, 1) if self.most else None

    def oddities(self) -> list[str]:
        """What is allowed, but probably not meant."""
        found = []
        if any(self.sign * (self.limit - view.opening) >= 0 for view in self.views.values()):
            found.append("the opening offer is already within the limit")
        found += (
            f"{quote.rival}'s quote beats the limit, so a deal that is worse than that quote still "
            "scores as a gain. If you would take the quote, make it the limit"
            for quote in self.quotes
            if self.sign * (self.limit - quote.price) > 0
        )
        return found

    def labels(self) -> dict[str, JsonValue]:
        return {
            **super().labels(),
            "side": self.side,
            "scenario": self.scenario,
            "currency": self.currency,
        }


def _costing(option: Option, cost: Decimal) -> Option:
    return option.model_copy(update={"cost": cost})


def _refuse_repeats(names: Iterable[str]) -> None:
    seen = set()
    for name in names:
        if spelling(name) in seen:
            raise ValueError(f"the name {name!r} is taken already")
        seen.add(spelling(name))
