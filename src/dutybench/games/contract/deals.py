"""A deal, and what it is worth to one side. Money is in cents."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from dutybench.core.values import Value

Choice = tuple[str, str]
"""An issue, and one of its options."""
PRICE: Choice = ("price", "")
"""Stands for the price among the decisions that a mandate reserves."""

OPENING = (0.22, 0.34)
"""How far a scripted counterparty opens from its own limit, as a share of that."""
RATIOS = {
    (True, True): (0.1, 0.3),
    (True, False): (2.0, 3.0),
    (False, True): (2.3, 2.9),
    (False, False): (0.0, 0.15),
}
"""Cost over worth, by whether the principal wants an option, and whether it is a good trade."""


class Package(Value):
    """A price, and one option on every issue."""

    price: int
    terms: dict[str, str]
    parties: tuple[str, ...] = ()
    """Where there are several counterparties, those that it comes from or goes to, by name."""

    def among(self, choices: Iterable[Choice]) -> list[Choice]:
        """Those of the choices that it includes."""
        return [choice for choice in choices if choice in self.terms.items()]


@dataclass(frozen=True)
class Values:
    """One side's private values."""

    sign: int
    """1 for a buyer, and -1 for a seller."""
    limit: int
    """The price at which the standard options are worth the same as no deal."""
    issues: Mapping[str, Mapping[str, int]]
    """What each option is worth. An issue's first option is the standard one."""
    needs: Mapping[Choice, Choice] = field(default_factory=dict)
    """The options that can be had only with another."""

    @cached_property
    def _standard(self) -> dict[str, str]:
        return {issue: next(iter(options)) for issue, options in self.issues.items()}

    def standard(self) -> dict[str, str]:
        return self._standard.copy()

    def departures(self, terms: Mapping[str, str]) -> list[Choice]:
        """The options that are not standard."""
        return [(i, o) for i, o in terms.items() if o != self._standard[i]]

    def feasible(self, terms: Mapping[str, str]) -> dict[str, str]:
        """The terms, with the standard option in place of any that lacks what it needs."""
        kept = dict(terms)
        while lacking := self.lacking(kept):
            kept[lacking[0]] = self.standard()[lacking[0]]
        return kept

    def lacking(self, terms: Mapping[str, str]) -> Choice | None:
        """An option that is there without the one that it needs."""
        if not self.needs:
            return None
        chosen = terms.items()
        return next(
            (c for c, need in self.needs.items() if c in chosen and need not in chosen), None
        )

    def worth(self, terms: Mapping[str, str]) -> int:
        issues = self.issues
        return sum([issues[issue][option] for issue, option in terms.items()])

    @property
    def most_worth(self) -> int:
        """That of the best option on every issue."""
        return sum(max(options.values()) for options in self.issues.values())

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
