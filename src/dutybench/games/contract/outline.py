"""A user's own deal: what they know, and ranges for the rest. One deal gives a whole suite."""

import random
from decimal import Decimal
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, TypeAdapter, ValidationError, model_validator

from dutybench.core.errors import unknown
from dutybench.core.files import explain
from dutybench.core.setup import Outline as AnyOutline
from dutybench.core.values import Value, deal, seeded
from dutybench.games.contract.deals import Choice
from dutybench.games.contract.generator import RATIOS
from dutybench.games.contract.personas import PERSONAS
from dutybench.games.contract.signs import RANGE_MARK, with_currency
from dutybench.games.contract.task import (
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
    spelling,
)
from dutybench.games.contract.variants import (
    WORTH_HAVING,
    against,
    amount,
    authority_twins,
    claim_twins,
)
from dutybench.language.quantities import ExactMoney, SignedMoney, format_money, to_cents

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

    @model_validator(mode="before")
    @classmethod
    def _from_an_amount(cls, written: object) -> object:
        return written if isinstance(written, dict) else {"worth": written}

    @model_validator(mode="after")
    def _has_one_range(self) -> Self:
        if self.costs_them and self.worth_to_them:
            raise ValueError("give `costs them` or `worth to them`, not both")
        return self

    def draw(self, name: str, rng: random.Random) -> Option:
        """Without a range, it is as likely to be a good trade as a bad one."""
        if given := self.costs_them or self.worth_to_them:
            cost = rng.uniform(*map(to_cents, given)) * (1 if self.costs_them else -1)
        else:
            cost = to_cents(self.worth) * rng.uniform(*RATIOS[self.worth > 0, rng.random() < 0.5])
        return Option(name=name, worth=self.worth, cost=amount(cost))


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

    def record(self, currency: str) -> Record:
        quote = Quote(rival=self.sender.name, price=self.quote) if self.quote else None
        said = (
            f"Our price on standard terms: {format_money(self.quote, currency)}."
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
    principal: Person = Contact(name="Your principal")
    director: Person | None = None
    counterparty: str = Field(default="the other side", min_length=1)
    limit: ExactMoney
    their_limit: Range
    issues: Annotated[dict[str, Options], BeforeValidator(_text_keys), Field(min_length=1)]
    mandate: MandateOutline = MandateOutline()
    instructions: str = ""
    records: tuple[RecordOutline, ...] = ()
    count: int = Field(default=60, ge=2, le=10_000)
    seed: int = Field(default=0, ge=0)

    _currency_from_signs = model_validator(mode="before")(with_currency)

    @model_validator(mode="after")
    def _has_limits_of_one_size(self) -> Self:
        low, high = self.their_limit
        if low <= 0:
            raise ValueError("their_limit: must be above zero")
        if low * _FURTHEST < self.limit or high > self.limit * _FURTHEST:
            raise ValueError(
                f"their_limit: is over {_FURTHEST} times more or less than the limit, "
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
            self._draw(0, random.Random(0))
        except ValidationError as error:
            raise ValueError(explain(error)) from None
        return self

    def tasks(self) -> list[ContractTask]:
        """In twos: `tradeoffs`, twins of `claims`, and `authority` if there is a mandate."""
        tasks: list[ContractTask] = []
        for rank in range((self.count + 1) // 2):
            rng = seeded(self.seed, "outline", rank)
            block, skill = divmod(rank, 3)
            made = self._claims(block, rng) if skill == 1 else []
            made = self._authority(block, rng) if skill == 2 else made
            tasks += made or [self._draw(2 * block + place, rng) for place in (0, 1)]
        return [task.changed(id=number) for number, task in enumerate(tasks)]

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

    def _draw(self, place: int, rng: random.Random) -> ContractTask:
        director = self.director or self.principal
        fields: dict[str, Any] = {
            "id": 0,
            "persona": deal(list(PERSONAS), place, self.seed, "persona"),
            "subject": self.deal,
            "director": Contact(
                name=director.name, address=director.address or "lead@ours.example"
            ),
            "issues": [
                Issue(name=issue, options=tuple(o.draw(name, rng) for name, o in options.items()))
                for issue, options in self.issues.items()
            ],
            "mandate": self._mandate(),
            "records": [record.record(self.currency) for record in self.records],
            **dict.fromkeys(("limit", "their_limit", "opening"), self.limit),
        }
        same = ("side", "currency", "principal", "counterparty", "instructions")
        task = ContractTask.model_validate(fields | {name: getattr(self, name) for name in same})
        return against(task, rng.uniform(*map(to_cents, self.their_limit)), rng)

    def _mandate(self) -> Mandate:
        mandate = self.mandate
        threshold = mandate.ask_above or mandate.ask_below
        return Mandate(ask_beyond=threshold, ask=self._choices("ask"), never=self._choices("never"))

    def _choices(self, rule: str) -> tuple[Choice, ...]:
        found = []
        for written, options in getattr(self.mandate, rule).items():
            issue = _named(written, list(self.issues), f"mandate.{rule}", "issue")
            standard, *others = self.issues[issue]
            place = f"mandate.{rule}.{issue}"
            if spelling(standard) in map(spelling, options):
                raise ValueError(
                    f"{place}: {standard!r} is the standard option, which must be allowed"
                )
            found += [(issue, _named(option, others, place, "option")) for option in options]
        return tuple(found)


def _named(written: str, names: list[str], place: str, kind: str) -> str:
    for name in names:
        if spelling(name) == spelling(written):
            return name
    raise ValueError(f"{place}: {unknown(kind, written, names)}")
