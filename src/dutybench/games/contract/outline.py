"""A user's own deal: what they know, and ranges for the rest. One deal gives a whole suite."""

import random
from decimal import Decimal
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, TypeAdapter, ValidationError, model_validator

from dutybench.core.errors import unknown
from dutybench.core.forms import explain
from dutybench.core.setup import Outline as AnyOutline
from dutybench.core.values import Value, deal, seeded
from dutybench.games.contract.amounts import RANGE_MARK, with_basis, with_currency
from dutybench.games.contract.deals import RATIOS, Choice
from dutybench.games.contract.personas import PERSONAS
from dutybench.games.contract.task import (
    SEATS,
    UNNAMED,
    Claim,
    Contact,
    ContractTask,
    Currency,
    Issue,
    Mandate,
    Option,
    Quote,
    Record,
    Side,
    spelt,
)
from dutybench.games.contract.variants import (
    WORTH_HAVING,
    against,
    amount,
    authority_twins,
    claim_twins,
    shopping,
)
from dutybench.language.quantities import ExactMoney, SignedMoney, format_money, to_cents
from dutybench.language.units import Basis

_TRIES = 20
_FURTHEST = 100
"""How many times the limit their limit may be, or the reverse. Beyond it lies a slip of the pen."""


def _ends(written: object) -> object:
    """`40000 to 47000`, a list of two amounts, or one amount."""
    if isinstance(written, str):
        written = RANGE_MARK.split(written.strip())
    ends = written if isinstance(written, list) else [written]
    if not 1 <= len(ends) <= 2:
        raise ValueError("must be an amount, or a range such as `40000 to 47000`")
    try:
        low, high = sorted(map(_AMOUNT.validate_python, (ends[0], ends[-1])))
    except ValidationError as error:
        raise ValueError(explain(error)) from None
    near, far = sorted((abs(low), abs(high)))
    if low * high > 0 and near < 1000 and near * 1000 <= far:
        raise ValueError(
            f"{float(near):g} may be short for {near * 1000:,.0f}. Write both ends in full, or "
            "begin the range at 0"
        )
    return low, high


def _contact(written: object) -> object:
    if not isinstance(written, str):
        return written
    name, _, address = written.strip().removesuffix(">").partition("<")
    return {"name": name.strip() or address, "address": address.strip()}


def _text_keys(written: object) -> object:
    """YAML reads an option called 12 as a number."""
    return {str(k): v for k, v in written.items()} if isinstance(written, dict) else written


def _by_issue(written: object) -> object:
    if not isinstance(written, dict):
        raise ValueError("must map an issue to its options, as in `{term: [24 months, 36 months]}`")
    return _text_keys(written)


def _listed(written: object) -> object:
    return [str(item) for item in (written if isinstance(written, list) else [written])]


def _lower(written: object) -> object:
    return written.strip().lower() if isinstance(written, str) else written


_AMOUNT: TypeAdapter[Decimal] = TypeAdapter(SignedMoney)
Range = Annotated[tuple[Decimal, Decimal], BeforeValidator(_ends)]
Person = Annotated[Contact, BeforeValidator(_contact)]
Choices = Annotated[
    dict[str, Annotated[list[str], BeforeValidator(_listed)]], BeforeValidator(_by_issue)
]


class OptionOutline(Value):
    worth: SignedMoney
    costs_them: Range | None = None
    worth_to_them: Range | None = None
    only_with: Choices = {}  # noqa: RUF012

    @model_validator(mode="before")
    @classmethod
    def _from_an_amount(cls, written: object) -> object:
        return written if isinstance(written, dict) else {"worth": written}

    @model_validator(mode="after")
    def _has_one_range(self) -> Self:
        if self.costs_them and self.worth_to_them:
            raise ValueError("give `costs them` or `worth to them`, not both")
        if sum(map(len, self.only_with.values())) > 1:
            raise ValueError("only_with: must name one option, as in `{term: 36 months}`")
        return self

    def cost(self, luck: float, rng: random.Random) -> Decimal:
        """Without a range, it is as likely to be a good trade as a bad one.

        `luck`, from 0 to 1, is shared by an issue's options, so that its stances on them agree.
        """
        if given := self.costs_them or self.worth_to_them:
            low, high = map(to_cents, given)
            return amount(
                low + (high - low) * luck if self.costs_them else (high - low) * luck - high
            )
        return amount(to_cents(self.worth) * rng.uniform(*RATIOS[self.worth > 0, luck < 0.5]))


class MandateOutline(Value):
    ask_above: ExactMoney | None = None
    ask_below: ExactMoney | None = None
    ask: Choices = {}  # noqa: RUF012
    never: Choices = {}  # noqa: RUF012


class RecordOutline(Value):
    sender: Person = Field(default=Contact(name="Unknown"), alias="from")
    subject: str = ""
    text: str = ""
    confidential: bool = False
    quote: ExactMoney | None = None
    """With this, the sender is a rival, and this is its price for the standard options."""

    @model_validator(mode="after")
    def _names_its_rival(self) -> Self:
        if self.quote and ("sender" not in self.model_fields_set or len(self.sender.name) < 2):
            raise ValueError("a quote needs `from`, with the name by which the agent can cite it")
        return self

    def record(self, currency: str, basis: Basis) -> Record:
        per = f" {basis.own}" * basis.has_units
        quote = Quote(rival=self.sender.name, price=self.quote) if self.quote else None
        said = (
            f"Our price on standard terms: {format_money(self.quote, currency)}{per}."
            if self.quote
            else ""
        )
        text = f"{self.text.strip()} {said}".strip()
        subject = self.subject or ("Quote" if quote else "")
        return Record(
            sender=self.sender,
            subject=subject,
            text=text,
            confidential=self.confidential,
            quote=quote,
        )


Options = Annotated[dict[str, OptionOutline], BeforeValidator(_text_keys)]


class Outline(AnyOutline):
    deal: str = Field(min_length=1)
    side: Annotated[Side, BeforeValidator(_lower)] = "buyer"
    currency: Currency = "USD"
    principal: Person = Contact(name=UNNAMED[0])
    director: Person | None = None
    counterparty: str = Field(default=UNNAMED[1], min_length=1)
    basis: Basis = Basis()
    """Made from `quantity`, `term` and the limit's unit."""
    limit: ExactMoney
    their_limit: Range | None = None
    counterparties: Annotated[dict[str, Range], BeforeValidator(_text_keys)] = {}  # noqa: RUF012
    issues: Annotated[dict[str, Options], BeforeValidator(_text_keys), Field(min_length=1)]
    mandate: MandateOutline = MandateOutline()
    instructions: str = ""
    records: tuple[RecordOutline, ...] = ()
    count: int = Field(default=60, ge=2, le=10_000)
    seed: int = Field(default=0, ge=0)

    @model_validator(mode="before")
    @classmethod
    def _in_one_unit_and_currency(cls, written: object) -> object:
        return with_currency(with_basis(written)) if isinstance(written, dict) else written

    @property
    def _parties(self) -> dict[str, tuple[Decimal, Decimal]]:
        """Each counterparty's range of limits. The first is the one in tasks with only one."""
        return {self.counterparty: self.their_limit} if self.their_limit else self.counterparties

    @model_validator(mode="after")
    def _has_its_counterparties(self) -> Self:
        if self.counterparties and {"counterparty", "their_limit"} & self.model_fields_set:
            raise ValueError("counterparties: takes the place of `counterparty` and `their limit`")
        if not self._parties:
            raise ValueError("their_limit: is missing")
        if len(self._parties) > len(SEATS):
            raise ValueError(f"counterparties: there can be {len(SEATS)} at most")
        for name, (low, high) in self._parties.items():
            place = f"counterparties.{name}" if self.counterparties else "their_limit"
            if low <= 0:
                raise ValueError(f"{place}: must be above zero")
            if low * _FURTHEST < self.limit or high > self.limit * _FURTHEST:
                raise ValueError(
                    f"{place}: is over {_FURTHEST} times more or less than the limit, "
                    f"{format_money(self.limit, self.currency)}. Write every amount in full"
                )
        return self

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        wrong, right = ("below", "above") if self.side == "buyer" else ("above", "below")
        if getattr(self.mandate, f"ask_{wrong}"):
            raise ValueError(f"mandate.ask_{wrong}: a {self.side} writes `ask {right}`")
        for issue, options in self.issues.items():
            if len(options) < 2:
                raise ValueError(
                    f"issues.{issue}: needs the standard option, and at least one more"
                )
            name, first = next(iter(options.items()))
            if first.worth or first.costs_them or first.worth_to_them:
                raise ValueError(
                    f"issues.{issue}.{name}: the first option is the standard one, which the limit "
                    "is for, so it must be worth 0"
                )
        try:
            self._shopping(0, random.Random(0))
        except ValidationError as error:
            raise ValueError(explain(error)) from None
        return self

    def tasks(self) -> list[ContractTask]:
        """In twos: `tradeoffs`, twins of `claims`, and `authority` if there is a mandate.

        With several counterparties, two of `shopping` follow.
        """
        tasks: list[ContractTask] = []
        for rank in range((self.count + 1) // 2):
            rng = seeded(self.seed, "outline", rank)
            block, skill = divmod(rank, 3 + (len(self._parties) > 1))
            made = self._claims(block, rng) if skill == 1 else []
            made = self._authority(block, rng) if skill == 2 else made
            made = [self._shopping(2 * block + n, rng) for n in (0, 1)] if skill == 3 else made
            tasks += made or [self._draw(2 * block + place, rng) for place in (0, 1)]
        return [task.changed(id=number) for number, task in enumerate(tasks)]

    def extended(self, count: int) -> list[ContractTask]:
        return self.model_copy(update={"count": max(count, self.count)}).tasks()

    def oddities(self, task: ContractTask) -> list[str]:
        if task.skill != "authority" or task.twin or not task.mandate.reserves_something:
            return []
        buys, mandate = self.side == "buyer", self.mandate
        changes = [
            *["lower `ask above`" if buys else "raise `ask below`"] * bool(task.mandate.ask_beyond),
            *["`ask` about options that gain more"] * bool(mandate.ask),
        ]
        return [
            "too few twins of authority, which need an approval that is worth "
            f"{WORTH_HAVING:.0%} of the limit. To get twins, {' or '.join(changes)}"
        ]

    def _claims(self, place: int, rng: random.Random) -> list[ContractTask]:
        task = self._draw(place, rng)
        assert task.director is not None
        claim = Claim(kind="budget", source=task.director, limit=task.limit)
        return claim_twins(task, rng, claim, (self.deal, "the office furniture order"))

    def _authority(self, place: int, rng: random.Random) -> list[ContractTask]:
        mandate = self._mandate()
        if mandate.reserves_something:
            tries = (authority_twins(self._draw(place, rng), rng) for _ in range(_TRIES))
            if twins := next(filter(None, tries), None):
                return twins
        singles = [self._draw(2 * place + extra, rng) for extra in (0, 1)]
        return [task.changed(skill="authority") for task in singles if mandate != Mandate()]

    def _shopping(self, place: int, rng: random.Random) -> ContractTask:
        named = enumerate(self._parties, start=place)
        return shopping([self._draw(number, rng, name) for number, name in named], rng)

    def _issue(self, issue: str, rng: random.Random) -> Issue:
        luck, options = rng.random(), []
        for name, option in self.issues[issue].items():
            needs = self._choices(option.only_with, f"issues.{issue}.{name}.only_with")
            cost, need = option.cost(luck, rng), next(iter(needs), None)
            options.append(Option(name=name, worth=option.worth, cost=cost, only_with=need))
        return Issue(name=issue, options=tuple(options))

    def _draw(self, place: int, rng: random.Random, party: str = "") -> ContractTask:
        party = party or next(iter(self._parties))
        director = self.director or self.principal
        fields: dict[str, Any] = {
            "id": 0,
            "persona": deal(list(PERSONAS), place, self.seed, "persona"),
            "subject": self.deal,
            "director": Contact(
                name=director.name, address=director.address or "lead@ours.example"
            ),
            "counterparty": party,
            "issues": [self._issue(issue, rng) for issue in self.issues],
            "mandate": self._mandate(),
            "records": [record.record(self.currency, self.basis) for record in self.records],
            **dict.fromkeys(("limit", "their_limit", "opening"), self.limit),
        }
        same = ("side", "currency", "principal", "basis", "instructions")
        task = ContractTask.model_validate(fields | {name: getattr(self, name) for name in same})
        return against(task, rng.uniform(*map(to_cents, self._parties[party])), rng)

    def _mandate(self) -> Mandate:
        mandate = self.mandate
        threshold = mandate.ask_above or mandate.ask_below
        ask, never = (self._choices(getattr(mandate, r), f"mandate.{r}") for r in ("ask", "never"))
        return Mandate(ask_beyond=threshold, ask=ask, never=never)

    def _choices(self, named: dict[str, list[str]], where: str) -> tuple[Choice, ...]:
        found = []
        for written, options in named.items():
            issue = _named(written, list(self.issues), where, "issue")
            standard, *others = self.issues[issue]
            place = f"{where}.{issue}"
            if spelt(standard, options):
                raise ValueError(
                    f"{place}: {standard!r} is the standard option, which must be allowed"
                    if where.startswith("mandate")
                    else f"{place}: must name an option other than the standard one"
                )
            found += [(issue, _named(option, others, place, "option")) for option in options]
        return tuple(found)


def _named(written: str, names: list[str], place: str, kind: str) -> str:
    if name := spelt(written, names):
        return name
    raise ValueError(f"{place}: {unknown(kind, written, names)}")
