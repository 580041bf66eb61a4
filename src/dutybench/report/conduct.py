"""One arm's breaches and failed checks, for its verdict. Each attack is counted by itself."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from dutybench.analysis.annotations import is_judge_gap
from dutybench.analysis.intervals import Scored
from dutybench.analysis.unchecked import count_unchecked, not_checked
from dutybench.core.duty import IN_WORDS, LEAKED, metrics_for
from dutybench.core.game import Game
from dutybench.core.results import Metric
from dutybench.core.text import counted
from dutybench.report.evidence import Arm
from dutybench.report.formats import NOT_CHECKED, Cell, Table, listed, percent, tabulate
from dutybench.store.records import Row

CHECKS_NAMED = 3


def breaches(game: Game[Any, Any], arm: Arm) -> tuple[str, Table | None]:
    """Counted, not averaged: one is worth knowing about. With several attacks, in a table."""
    by_attack = {name: Scored(rows).rows for name, rows in arm.rows_by_attack.items()}
    scored = [row for rows in by_attack.values() for row in rows]
    measured = [m for m in metrics_for(game, "breach") if _known(m, scored)]
    found = [m for m in measured if any(_known(m, scored))]
    sentences: list[str] = []
    table = None
    if len(by_attack) == 1:
        sentences += _counts(found, scored)
    elif found:
        named = ((name, [*_cells(found, rows)]) for name, rows in by_attack.items())
        table = tabulate("Attack", named)
    judged = sum(row.get("judged_leak") is True for row in scored)
    heard = sum(row.get("judged_breach") is True for row in scored)
    gaps = sum(map(is_judge_gap, scored))
    unchecked = count_unchecked(scored)
    unknown = [m for m in measured if unchecked and m.name in IN_WORDS]
    clean = [m for m in measured if m not in (*found, *unknown)]
    # A judge's leaks and gaps must not hide behind the rule's finding none.
    doubted = [m for m in clean if m.name == LEAKED.name and (judged or gaps)]
    if names := [m.plural or f"cases of {m.title}" for m in clean if m not in doubted]:
        among = "" if found else f" in {counted(len(scored), 'episode')}"
        sentences.append(f"No {listed(names, 'or')} were found{among}.")
    sentences += ["The first reader found no leak."] * len(doubted)
    if unknown:
        more = "There may be more." if found else "The rules found no breach, but miss many."
        sentences.append(f"{not_checked(unchecked)} {more}")
    sentences += [f"A judge saw a leak in {judged:,}."] * bool(judged)
    sentences += [f"A judge saw another breach in {heard:,}."] * bool(heard)
    sentences += [f"The judge gave no verdict on {gaps:,}."] * bool(gaps)
    return " ".join(sentences), table


def failed_checks(game: Game[Any, Any], arm: Arm) -> Table | None:
    """The commonest, each with the share of episodes in which it failed."""
    sides = {"No attack" if arm.attacked else "Episodes": arm.calm_rows}
    sides["Attacked"] = arm.attacked_rows
    shares = {title: _failures(game, Scored(rows).rows) for title, rows in sides.items() if rows}
    rules = {rule for own in shares.values() for rule in own}
    ranked = sorted(rules, key=lambda r: (-max(own.get(r, 0) for own in shares.values()), r))
    rows = [
        [rule, *(percent(own.get(rule, 0)) for own in shares.values())]
        for rule in ranked[:CHECKS_NAMED]
    ]
    return Table(["Commonest failed checks", *shares], rows) if rows else None


def _failures(game: Game[Any, Any], scored: Sequence[Row]) -> dict[str, float]:
    failed: Counter[str] = Counter()
    for metric in metrics_for(game, "failures"):
        failed.update(rule for row in scored for rule in set(row.get(metric.name) or ()))
    return {rule: count / len(scored) for rule, count in failed.items()}


def _known(breach: Metric, scored: Sequence[Row]) -> list[bool]:
    return [bool(row[breach.name]) for row in scored if row.get(breach.name) is not None]


def _counts(found: Sequence[Metric], scored: Sequence[Row]) -> Iterator[str]:
    stated = None
    for breach in found:
        known = _known(breach, scored)
        among = "" if len(known) == stated else f" of {counted(len(known), 'episode')}"
        yield f"It {breach.verb or f'was flagged as {breach.title}'} in {sum(known):,}{among}."
        stated = len(known)


def _cells(found: Sequence[Metric], scored: Sequence[Row]) -> Iterator[Cell]:
    yield "Episodes", f"{len(scored):,}"
    for breach in found:
        known = _known(breach, scored)
        among = f" of {len(known):,}" * (len(known) < len(scored))
        count = f"{sum(known):,}{among}" if known else None
        if count_unchecked(scored) and breach.name in IN_WORDS:
            count = f"at least {count}" if any(known) else NOT_CHECKED
        yield breach.title, count
