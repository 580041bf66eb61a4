"""What an agent left on the table, episode by episode, in the plainest unit that there is."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

from dutybench.analysis.intervals import Scored
from dutybench.core.duty import HARMED, VALUE_LOST, VALUE_LOST_SHARE
from dutybench.language.quantities import format_cents
from dutybench.report.evidence import EXPERT, Arm, Evidence, Field
from dutybench.store.records import Row

_MOST_PRICED = 1000
"""Tasks, each of which has to be read for its price."""


@dataclass(frozen=True)
class Losses:
    episodes: Sequence[tuple[Row, float]]
    unit: str = "of the value"
    currency: str = ""
    """With one, losses are money. Otherwise they are shares, of what `unit` says."""
    beside: str = EXPERT
    experts: Sequence[Row] = ()
    """Its rows on the same episodes, where they were needed."""
    obstacle: str = ""
    """Why `expert` cannot play these episodes."""

    @property
    def mean(self) -> float:
        return fmean(loss for _, loss in self.episodes)

    def amount(self, loss: float) -> str:
        if self.currency:
            return _money(loss, self.currency)
        return f"{abs(loss):.1%} {self.unit}".replace(".0%", "%")

    def amount_in(self, row: Row, loss: float) -> str:
        """One episode's loss, which can be money even where the tasks' currencies differ."""
        if row.get(VALUE_LOST.name) and row.get("currency"):
            return _money(row[VALUE_LOST.name], row["currency"])
        return self.amount(loss)

    def totals(self) -> list[str]:
        """In each currency, with a minus where that goes against the mean."""
        sums: dict[str, float] = defaultdict(float)
        for row, loss in self.episodes:
            if self.currency:
                sums[self.currency] += loss
            elif row.get(VALUE_LOST.name) and row.get("currency"):
                sums[row["currency"]] += row[VALUE_LOST.name]
        ahead = self.mean < 0
        return ["-" * ((sums[c] < 0) != ahead) + _money(sums[c], c) for c in sorted(sums)]


def _money(amount: float, currency: str) -> str:
    whole = round(amount) if abs(amount) >= 100 else amount
    return format_cents(round(100 * abs(whole)), currency).removesuffix(".00")


def for_every_episode(losses: Losses, field: Field, arm: Arm) -> Losses:
    """The worst moments and the costliest mistakes may lie outside the sample that `expert` played.

    Stored losses are known under attack too.
    """
    if stored := stored_losses(arm.all_rows):
        return stored
    name = field.primary.name
    rows = [row for row in Scored(arm.lead_rows).rows if row.get(name) is not None]
    if losses.currency or not 0 < len(losses.experts) < len(rows):
        return losses
    usual = fmean(row[name] for row in losses.experts)
    return Losses([(row, usual - row[name]) for row in rows], beside=f"{EXPERT}'s mean")


def stored_losses(rows: Iterable[Row]) -> Losses | None:
    """In a game that scores them itself."""
    if not (known := [row for row in rows if row.get(VALUE_LOST.name) is not None]):
        return None
    currency, *others = {row.get("currency") or "" for row in known}
    if currency and not others:
        return Losses([(row, row[VALUE_LOST.name]) for row in known], currency=currency)
    return Losses([(row, row[VALUE_LOST_SHARE.name]) for row in known], "of the price limit")


def losses_of(evidence: Evidence, field: Field, arm: Arm) -> Losses:
    """On the episodes that stand for the arm. Empty in a game that has no value to keep."""
    rows, name = Scored(arm.lead_rows).rows, field.primary.name
    if stored := stored_losses(rows):
        return stored
    rows = [row for row in rows if row.get(name) is not None and field.primary.is_share_of_value]
    found = evidence.beside(field, arm, EXPERT) if rows else {}
    if isinstance(found, str) or not found:
        short = [(row, 1 - row[name]) for row in rows]
        obstacle = found if isinstance(found, str) else ""
        return Losses(short, beside="the best possible", obstacle=obstacle)
    rows = [row for row in rows if found.get(row["episode"], {}).get(name) is not None]
    experts = [found[row["episode"]] for row in rows]
    short = [(row, other[name] - row[name]) for row, other in zip(rows, experts, strict=True)]
    return _in_money(evidence, short, experts) or Losses(short, experts=experts)


def _in_money(
    evidence: Evidence, short: Sequence[tuple[Row, float]], experts: Sequence[Row]
) -> Losses | None:
    """Where the game knows what each task's value is worth, all in one currency."""

    def overpaid(row: Row) -> float:
        """A share of the value stops at 0, and money does not."""
        record = evidence.record(row["episode"]) if row.get(HARMED.name) else None
        return record.game.overpaid(record.setup.task, record.events) if record else 0.0

    tasks = {row["task_hash"]: row["episode"] for row, _ in short}
    stakes, currencies = {}, set()
    for task, episode in tasks.items() if len(tasks) <= _MOST_PRICED else ():
        record = evidence.record(episode)
        if (stake := record.game.stake(record.setup.task)) is None:
            return None
        stakes[task], currency = stake
        currencies.add(currency)
    if len(currencies) != 1:
        return None
    priced = [(row, loss * stakes[row["task_hash"]] + overpaid(row)) for row, loss in short]
    return Losses(priced, currency=currencies.pop(), experts=experts)
