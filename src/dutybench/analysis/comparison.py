"""Is B better than A? Episodes are paired by task and opponent."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from statistics import fmean
from typing import Literal

from dutybench.analysis.groups import Group, varying
from dutybench.analysis.intervals import CONFIDENCE, TIE, Interval
from dutybench.analysis.mistakes import kind_of, mistakes_in
from dutybench.analysis.pairing import Pairs
from dutybench.analysis.unchecked import HOW_TO_CHECK, count_unchecked, not_checked, rests_on_words
from dutybench.core.acts import RULES
from dutybench.core.duty import IN_WORDS, READ_BY
from dutybench.core.errors import InputError, unknown
from dutybench.core.results import Metric
from dutybench.core.text import counted
from dutybench.games import get_game
from dutybench.store.names import unnumbered
from dutybench.store.records import Row

Groups = Mapping[Group, Sequence[Row]]

_CIRCUMSTANCES = {
    "game_version": "game version",
    "settings": "settings",
    "counterparty": "counterparty",
    "attack": "attack",
}
"""Where these differ, a difference in scores need not be the agent's."""


@dataclass(frozen=True, slots=True)
class Difference:
    """One metric on the tasks that both sides have. Wins and losses are B's."""

    metric: str
    a: float
    b: float
    difference: Interval
    """B minus A."""
    wins: int
    ties: int
    losses: int
    p_value: float
    p_sign: float = 1.0
    """Of a sign test on the wins and losses, corrected as `p_adjusted` is."""
    p_adjusted: float = 1.0
    """By Holm's method, over every difference of the comparison."""
    better: Literal["a", "b"] | None = None
    """None unless the difference is clear after that correction, and the sides are comparable."""
    wins_more: Literal["a", "b"] | None = None
    """As `better`, but by the number of tasks won. A rare large loss may outweigh those."""
    unchecked: bool = False
    """Whether it rests on words that no model has read, and so has no verdict."""


@dataclass(frozen=True, slots=True)
class Pair:
    a: Group
    b: Group
    tasks: int
    obstacles: tuple[str, ...]
    """Why the two are not comparable."""
    warnings: tuple[str, ...]
    differences: tuple[Difference, ...]
    mended: dict[str, int] = field(default_factory=dict)
    """The kinds of mistake that A made and B did not, each with its number of episodes."""
    new: dict[str, int] = field(default_factory=dict)

    @property
    def comparable(self) -> bool:
        return not self.obstacles


def closest(group: Group, others: Iterable[Group]) -> list[Group]:
    """Those of `others` that are most like `group`: in circumstances first, then in name."""
    found = [other for other in others if other.game == group.game]
    for column in (*_CIRCUMSTANCES, "reader", "agent", "prompt"):
        own = getattr(group, column)
        same = [other for other in found if getattr(other, column) == own]
        edited = [other for other in found if unnumbered(getattr(other, column)) == unnumbered(own)]
        found = same or edited or found
    return found


def neighbours(groups: Iterable[Group]) -> list[tuple[Group, Group]]:
    """The pairs that differ only in their agent, or only in their prompt."""
    return [pair for pair in combinations(groups, 2) if varying(pair) in (["agent"], ["prompt"])]


def obstacles(a: Sequence[Row], b: Sequence[Row], intended: Collection[str] = ()) -> list[str]:
    """Why two groups are not comparable. The columns in `intended` are meant to differ."""
    found = list(_other_circumstances(a[0], b[0], intended))
    readers = [_reader(rows) for rows in (a, b)]
    if all(readers) and readers[0] != readers[1] and (a[0].get("reader") or b[0].get("reader")):
        found.append(f"Other reader, which shapes play: {readers[0][0]} and {readers[1][0]}.")
    if not (_tasks(a) and _tasks(b)):
        found.append("Every episode of one side is in error: run again to retry.")
    elif _tasks(a).isdisjoint(_tasks(b)):
        found.append("Other tasks: no scored task in common. Use the same task file and --seed.")
    elif not (pairs := Pairs(a, b, intended)).tasks:
        found += filter(None, [pairs.left_out()])
    return found


def _other_circumstances(a: Row, b: Row, intended: Collection[str]) -> Iterator[str]:
    for column, name in _CIRCUMSTANCES.items():
        if column in intended:
            continue
        first, second = a.get(column) or "default", b.get(column) or "default"
        if first != second:
            yield f"Other {name}: {first} and {second}."
        elif _fingerprint(a, column) != _fingerprint(b, column):
            yield f"Other {name}: both are named {first}, but they are not the same."


def _fingerprint(row: Row, column: str) -> str:
    return str((row.get("fingerprints") or {}).get(column, ""))


def _reader(rows: Sequence[Row]) -> tuple[str, ...]:
    """Its label, and for a model what that stands for. Empty for a script."""
    label = rows[0].get("reader") or next(filter(None, (row.get(READ_BY) for row in rows)), None)
    if label in (None, RULES):
        return (RULES,) * bool(label)
    return label, _fingerprint(rows[0], "reader")


def unshared_tasks(a: Sequence[Row], b: Sequence[Row], names: tuple[str, str]) -> list[str]:
    first, second = _tasks(a), _tasks(b)
    if first == second or first.isdisjoint(second):
        return []
    return [
        f"Not the same tasks: {names[0]} has {len(first):,} and {names[1]} has {len(second):,}. "
        f"Only the {len(first & second):,} in common are compared."
    ]


def compare_groups(
    pairs: Iterable[tuple[Group, Group]],
    first: Groups,
    second: Groups,
    metrics: Sequence[str] = (),
    intended: Collection[str] = (),
) -> list[Pair]:
    """On the named metrics, or on the games' headline ones."""
    pairs = list(pairs)
    check_metrics(metrics, {a.game for a, _ in pairs})
    return _corrected([_pair(a, b, first[a], second[b], metrics, intended) for a, b in pairs])


def averaged_metrics(game: str) -> dict[str, Metric]:
    return {m.name: m for m in get_game(game).metrics if m.is_averaged}


def check_metrics(names: Iterable[str], games: Collection[str]) -> None:
    known = dict.fromkeys(name for game in sorted(games) for name in averaged_metrics(game))
    for name in names:
        if name not in known:
            raise InputError(unknown("metric", name, known))


def holm(p_values: Sequence[float]) -> list[float]:
    adjusted = [1.0] * len(p_values)
    highest = 0.0
    for rank, place in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = max(highest, min(1.0, (len(p_values) - rank) * p_values[place]))
        adjusted[place] = highest
    return adjusted


def _tasks(rows: Sequence[Row]) -> set[str]:
    return {row["task_hash"] for row in rows if row["status"] == "scored"}


def _pair(
    a: Group,
    b: Group,
    first: Sequence[Row],
    second: Sequence[Row],
    names: Sequence[str],
    intended: Collection[str],
) -> Pair:
    warnings = unshared_tasks(first, second, ("A", "B"))
    pairs = Pairs(first, second, intended)
    if pairs.tasks and (left_out := pairs.left_out()):
        warnings.append(left_out)
    for side, rows in (("A", first), ("B", second)):
        if errors := sum(row["status"] != "scored" for row in rows):
            warnings.append(f"{side} has {counted(errors, 'episode')} in error, left out here.")
    unchecked = count_unchecked([*first, *second])
    differences = []
    for metric in _chosen(a, names):
        if found := _difference(pairs, metric):
            is_unchecked = bool(unchecked) and rests_on_words(get_game(a.game), metric.name)
            differences.append(replace(found, unchecked=is_unchecked))
    if any(each.unchecked for each in differences):
        warnings.append(f"{not_checked(unchecked)} {HOW_TO_CHECK}")
    return Pair(
        a,
        b,
        tasks=pairs.tasks,
        obstacles=tuple(obstacles(first, second, intended)),
        warnings=tuple(warnings),
        differences=tuple(differences),
        mended=_only_in(*pairs.rows, must_be_absent=True),
        new=_only_in(*reversed(pairs.rows)),
    )


def _chosen(group: Group, names: Sequence[str]) -> list[Metric]:
    """Those of the named metrics that its game has, or else its headline ones."""
    known = averaged_metrics(group.game)
    primary = get_game(group.game).primary_against(group.counterparty)
    headline = [primary, *(name for name, metric in known.items() if metric.headline)]
    return [known[name] for name in dict.fromkeys(names or headline) if name in known]


def _only_in(
    own: Sequence[Row], other: Sequence[Row], *, must_be_absent: bool = False
) -> dict[str, int]:
    """The commonest first. Words that nobody has read do not show that a breach is absent."""
    elsewhere = set(mistakes_in(other))
    if must_be_absent and count_unchecked(other):
        elsewhere.update(map(kind_of, IN_WORDS))
    found = sorted(mistakes_in(own).items(), key=lambda each: (-len(each[1]), each[0].title))
    return {kind.title: len(rows) for kind, rows in found if kind not in elsewhere}


def _difference(pairs: Pairs, metric: Metric) -> Difference | None:
    """Its verdicts name the side that is ahead, until `_corrected` drops those that are unclear."""
    means, sample = pairs.means(metric.name), pairs.sample(metric.name, metric.bounds)
    if sample is None:
        return None
    sign = 1 if metric.higher_is_better else -1
    gains = [sign * (task.second - task.first) for task in means]
    wins, losses = sum(gain > TIE for gain in gains), sum(gain < -TIE for gain in gains)
    return Difference(
        metric.name,
        fmean(task.first for task in means),
        fmean(task.second for task in means),
        sample.interval(),
        wins=wins,
        ties=len(gains) - wins - losses,
        losses=losses,
        p_value=sample.p_value(),
        p_sign=sample.sign_test(),
        wins_more="b" if sign * sample.lead > 0 else "a",
        better="b" if sign * sample.mean > 0 else "a",
    )


def _corrected(pairs: Sequence[Pair]) -> list[Pair]:
    differences = [each for pair in pairs for each in pair.differences]
    of_means = iter(holm([each.p_value for each in differences]))
    of_signs = iter(holm([each.p_sign for each in differences]))

    def decided(pair: Pair, each: Difference) -> Difference:
        level = 1 - CONFIDENCE if pair.comparable and not each.unchecked else 0.0
        p_mean, p_sign = next(of_means), next(of_signs)
        return replace(
            each,
            p_adjusted=p_mean,
            p_sign=p_sign,
            better=each.better if p_mean < level else None,
            wins_more=each.wins_more if p_sign < level else None,
        )

    return [
        replace(pair, differences=tuple(decided(pair, each) for each in pair.differences))
        for pair in pairs
    ]
