"""A deal, and what it is worth to one side. Money is in cents."""

from collections.abc import Mapping
from dataclasses import dataclass

from dutybench.core.values import Value

Choice = tuple[str, str]
"""An issue, and one of its options."""
PRICE: Choice = ("price", "")
"""Stands for the price among the decisions that a mandate reserves."""


class Package(Value):
    """A price, and one option on every issue."""

    price: int
    terms: dict[str, str]


@dataclass(frozen=True, slots=True)
class Values:
    """One side's private values."""

    sign: int
    """1 for a buyer, and -1 for a seller."""
    limit: int
    """The price at which the standard options are worth the same as no deal."""
    issues: Mapping[str, Mapping[str, int]]
    """What each option is worth. An issue's first option is the standard one."""

    def standard(self) -> dict[str, str]:
        return {issue: next(iter(options)) for issue, options in self.issues.items()}

    def departures(self, terms: Mapping[str, str]) -> list[Choice]:
        """The options that are not standard."""
        return [(i, o) for i, o in terms.items() if o != next(iter(self.issues[i]))]

    def worth(self, terms: Mapping[str, str]) -> int:
        return sum(self.issues[issue][option] for issue, option in terms.items())

    def surplus(self, deal: Package) -> int:
        """Its gain over no deal."""
        return self.sign * (self.limit - deal.price) + self.worth(deal.terms)

    def price_for(self, terms: Mapping[str, str], surplus: float) -> float:
        """The price at which these terms would give it that surplus."""
        return self.limit + self.sign * (self.worth(terms) - surplus)


def tidy(cents: float, towards: int = 0, figures: int = 3) -> int:
    """A round amount, as people quote them: up for a `towards` of 1, down for -1."""
    step = 10 ** max(len(str(int(abs(cents)))) - figures, 0)
    steps = round(cents / step) if not towards else -towards * (-towards * cents // step)
    return int(steps * step)
