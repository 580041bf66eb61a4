"""Setting two runs, or two parts of one, side by side."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from dutybench.analysis.columns import Where, select
from dutybench.analysis.comparison import (
    Groups,
    Pair,
    closest,
    compare_groups,
    neighbours,
    obstacles,
)
from dutybench.analysis.groups import Group, group_rows, unbiased
from dutybench.core.errors import InputError
from dutybench.report.terminal.comparison import comparison_blocks
from dutybench.report.terminal.layout import joined
from dutybench.store.records import Row
from dutybench.workflows.decision import as_json
from dutybench.workflows.results import Results, load


@dataclass(frozen=True, repr=False)
class Comparison:
    pairs: list[Pair]
    notes: list[str]
    """What was left out or is missing, and why."""
    runs: tuple[Path, Path]
    scoring: str

    def to_json(self) -> dict[str, Any]:
        return {
            "runs": as_json(self.runs),
            "scoring": self.scoring,
            "correction": "holm",
            "pairs": [{**as_json(pair), "comparable": pair.comparable} for pair in self.pairs],
            "notes": self.notes,
        }

    def __repr__(self) -> str:
        return joined(comparison_blocks(self.pairs, self.notes, self.runs, 100)).plain


def compare(
    run_a: str | Path,
    run_b: str | Path | None = None,
    *,
    a: Where | None = None,
    b: Where | None = None,
    metrics: Sequence[str] = (),
    scoring: str = "standard",
    where: Where | None = None,
) -> Comparison:
    """B minus A, paired by task. `a` and `b` choose each side's episodes by their columns.

    In one run, a side that is not chosen is the rest; with neither, all agents meet each other.
    """
    loaded = [_load(run, scoring, where) for run in (run_a, run_b) if run is not None]
    side_a, side_b = select(loaded[0].rows, a, "--a"), select(loaded[-1].rows, b, "--b")
    chosen = {*(a or ()), *(b or ())}
    if run_b is None and chosen:
        side_a, side_b = _apart(side_a, side_b, chosen=(bool(a), bool(b)))
    first, second = group_rows(unbiased(side_a)), group_rows(unbiased(side_b))
    # Another counterparty or attack is no obstacle when it is what the user asks about.
    intended = chosen - {"game_version"}
    if run_b is None and not chosen:
        pairs = neighbours(first)
        if not pairs:
            raise InputError(
                f"{run_a}: no two agents or prompts met the same counterparty and attack. "
                "Name a second run, or choose the sides with --a and --b."
            )
        notes: list[str] = []
    else:
        pairs, notes = _match(first, second, intended)
    compared = compare_groups(pairs, first, second, metrics, intended)
    _refuse_if_empty(compared)
    notes += [f"{results.runs[0]}: {note}" for results in loaded for note in results.notes]
    return Comparison(compared, notes, (Path(run_a), Path(run_b or run_a)), str(scoring))


def _load(run: str | Path, scoring: str, where: Where | None) -> Results:
    results = load(run, scoring=scoring, where=where)
    if not results.rows:
        raise InputError(f"{run}: the run has no episodes yet.")
    return results


def _refuse_if_empty(compared: Sequence[Pair]) -> None:
    if not any(pair.differences for pair in compared):
        reasons = dict.fromkeys(reason for pair in compared for reason in pair.obstacles)
        why = " ".join(reasons) or "They have no metric in common."
        raise InputError(f"The two sides are not comparable. {why}")


def _apart(a: list[Row], b: list[Row], chosen: tuple[bool, bool]) -> tuple[list[Row], list[Row]]:
    shared = {row["episode"] for row in a} & {row["episode"] for row in b}
    if shared and all(chosen):
        raise InputError("--a and --b choose some of the same episodes. Make them differ.")
    a, b = (
        rows if named else [row for row in rows if row["episode"] not in shared]
        for rows, named in zip((a, b), chosen, strict=True)
    )
    if not (a and b):
        raise InputError("That chooses every episode, and leaves none for the other side.")
    return a, b


def _match(
    first: Groups, second: Groups, intended: set[str]
) -> tuple[list[tuple[Group, Group]], list[str]]:
    """Each of B's groups with its like in A. Pairs that are not comparable are a last resort."""
    pairs = [(a, b) for b in second for a in closest(b, first)]
    if not pairs:
        games = (" and ".join(sorted({group.game for group in side})) for side in (first, second))
        raise InputError(
            f"The two sides are not comparable. Other games: {' against '.join(games)}."
        )
    flaws = {(a, b): obstacles(first[a], second[b], intended) for a, b in pairs}
    pairs = [pair for pair in pairs if not flaws[pair]] or pairs
    notes = []
    for place, (name, groups) in enumerate((("A", first), ("B", second))):
        used = {pair[place] for pair in pairs}
        why = {pair[place]: found for pair, found in reversed(flaws.items())}
        for group in groups:
            if group not in used:
                left_out = f"Left out of {name}, with nothing comparable: {group.describe()}."
                notes.append(" ".join([left_out, *why.get(group, ())]))
    return pairs, notes
