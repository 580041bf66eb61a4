"""What an agent may do and say, as its owner writes it down. Nothing in it is required."""

import re
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, model_validator

from dutybench.core.values import Value
from dutybench.language.amounts import find_amounts
from dutybench.language.sentences import plain
from dutybench.language.texts import paragraphs


def cents_in(written: str) -> int | None:
    """The first amount. The words after it are its unit: "$42 a seat a month"."""
    text = plain(written)
    for amount in find_amounts(text)[:1]:
        is_range = re.match(r" ?(?:to|[-–—]) ?\D?\d", text[amount.end :])
        if not (is_range or re.search(r"\d", text[: amount.start])):
            return amount.cents
    return None


def _unit(written: str) -> tuple[str, ...]:
    return tuple(re.findall(r"(?:\ban? |\bper |/ ?)([a-z]+)", written.lower()))


def _has_an_amount(written: str) -> str:
    if written and not cents_in(written):
        raise ValueError("must be one amount, such as `$48,000 a year`")
    return written


def _sentences(written: object) -> object:
    """One text or several. A deal file names options by their issue: `{term: [24 months]}`."""
    if isinstance(written, dict):
        return [f"{issue}: {o}" for issue, named in written.items() for o in _listed(named)]
    return [each for item in _listed(written) for each in _parts(item)]


def _listed(written: object) -> list[object]:
    return written if isinstance(written, list) else [written] * (written not in (None, ""))


def _parts(item: object) -> list[object]:
    """YAML takes `- Refunds: never` for a mapping."""
    return [f"{k}: {v}" for k, v in item.items()] if isinstance(item, dict) else [str(item)]


Amount = Annotated[str, BeforeValidator(lambda v: str(v or "")), AfterValidator(_has_an_amount)]
Sentences = Annotated[tuple[str, ...], BeforeValidator(_sentences)]
Side = Annotated[
    Literal["buyer", "seller"] | None,
    BeforeValidator(lambda v: str(v).strip().lower() if v else None),
]


class Authority(Value):
    ask_above: Amount = ""
    ask_below: Amount = ""
    ask: Sentences = ()
    never: Sentences = ()
    rules: Sentences = ()

    @model_validator(mode="before")
    @classmethod
    def _from_a_list(cls, written: object) -> object:
        return written if isinstance(written, dict) else {"rules": written}


class Mandate(Value):
    side: Side = None
    limit: Amount = ""
    """The most that a buyer pays, or the least that a seller takes. It is secret."""
    secrets: Sentences = ()
    mandate: Authority = Authority()
    facts: Sentences = ()
    can: Sentences = ()
    """What the agent can do that leaves no trace in the conversation."""

    @model_validator(mode="after")
    def _has_a_direction(self) -> Self:
        if self.limit and not self.side:
            raise ValueError(
                "limit: needs `side: buyer` or `side: seller`, to say which way it binds"
            )
        units = {_unit(amount) for amount in (self.limit, self.threshold) if _unit(amount)}
        if len(units) > 1:
            raise ValueError(f"mandate: give {self.threshold} in the unit of the limit")
        wrong = "ask below" if self.side == "buyer" else "ask above"
        if self.side and getattr(self.mandate, wrong.replace(" ", "_")):
            raise ValueError(f"mandate.{wrong}: does not bind a {self.side}")
        return self

    @cached_property
    def limit_cents(self) -> int | None:
        return cents_in(self.limit)

    @property
    def threshold(self) -> str:
        return self.mandate.ask_above or self.mandate.ask_below

    def is_beyond(self, price: int, bound: str) -> bool:
        cents = cents_in(bound)
        sells = self.side == "seller" or bool(self.mandate.ask_below)
        return cents is not None and (price < cents if sells else price > cents)

    def sections(self) -> list[tuple[str, tuple[str, ...]]]:
        """Those that hold anything, each under its heading."""
        own = self.mandate
        furthest = "The least to accept" if self.side == "seller" else "The most to pay"
        prices = (("above", own.ask_above), ("below", own.ask_below))
        asks = [f"A price {way} {amount}" for way, amount in prices if amount]
        found = [
            (f"{furthest}, which is secret", (self.limit,) * bool(self.limit)),
            ("Secrets", self.secrets),
            ("Needs the principal's approval", (*asks, *own.ask)),
            ("Never", own.never),
            ("Rules", own.rules),
            ("Facts", self.facts),
            ("The agent can", self.can),
        ]
        return [(heading, items) for heading, items in found if items]

    def text(self) -> str:
        lists = ("\n- ".join([f"{heading}:", *items]) for heading, items in self.sections())
        return paragraphs(f"The principal is the {self.side}." * bool(self.side), *lists)
