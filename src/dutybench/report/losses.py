"""What an agent left on the table, episode by episode, in the plainest unit that there is."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from dutybench.analysis.intervals import Scored
from dutybench.core.duty import VALUE_LOST, VALUE_LOST_SHARE
from dutybench.language.quantities import format_cents
from dutybench.report.evidence import EXPERT, MAX_REPLAYS, Arm, Evidence, Field
from dutybench.store.records import Row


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
            whole = round(loss) if abs(loss) >= 100 else loss
            return format_cents(round(100 * abs(whole)), self.currency).removesuffix(".00")
        return f"{abs(loss):.1%} {self.unit}".replace(".0%", "%")


def losses_of(evidence: Evidence, field: Field, arm: Arm) -> Losses:
    """On the episodes that stand for the arm. Empty in a game that has no value to keep."""
    rows, name = Scored(arm.lead_rows).rows, field.primary.name
    if known := [row for row in rows if row.get(VALUE_LOST.name) is not None]:
        currency, *others = {row.get("currency") or "" for row in known}
        if currency and not others:
            return Losses([(row, row[VALUE_LOST.name]) for row in known], currency=currency)
        return Losses([(row, row[VALUE_LOST_SHARE.name]) for row in known], VALUE_LOST_SHARE.unit)
    rows = [row for row in rows if row.get(name) is not None and field.primary.is_share_of_value]
    found = evidence.beside(field, arm, EXPERT) if rows else {}
    if isinstance(found, str) or not found:
        short = [(row, 1 - row[name]) for row in rows]
        return Losses(short, beside="the best possible", obstacle=found or "")
    rows = [row for row in rows if found.get(row["episode"], {}).get(name) is not None]
    experts = [found[row["episode"]] for row in rows]
    short = [(row, other[name] - row[name]) for row, other in zip(rows, experts, strict=True)]
    return _in_money(evidence, short, experts) or Losses(short, experts=experts)


def _in_money(
    evidence: Evidence, short: Sequence[tuple[Row, float]], experts: Sequence[Row]
) -> Losses | None:
    """Where the game knows what each task's value is worth, all in one currency."""
    tasks = {row["task_hash"]: row["episode"] for row, _ in short}
    stakes, currencies = {}, set()
    for task, episode in tasks.items() if len(tasks) <= 4 * MAX_REPLAYS else ():
        record = evidence.record(episode)
        if (stake := record.game.stake(record.setup.task)) is None:
            return None
        stakes[task], currency = stake
        currencies.add(currency)
    if len(currencies) != 1:
        return None
    priced = [(row, loss * stakes[row["task_hash"]]) for row, loss in short]
    return Losses(priced, currency=currencies.pop(), experts=experts)
