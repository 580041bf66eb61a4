"""Breaches and failed checks, sorted into the kinds of mistake that a user could mend."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from dutybench.core.duty import metrics_for
from dutybench.core.yaml_files import read_packaged_yaml
from dutybench.games import get_game
from dutybench.store.records import Row


@dataclass(frozen=True, slots=True)
class Kind:
    title: str
    advice: str = ""
    """A sentence that could go into the agent's prompt."""


def kind_of(sign: str, title: str = "") -> Kind:
    """For a breach's column, or the rule of a failed check."""
    return _kinds().get(sign) or Kind(title or sign)


def mistakes_in(rows: Iterable[Row]) -> dict[Kind, list[Row]]:
    """The episodes that show each kind."""
    found: dict[Kind, list[Row]] = {}
    for row in rows:
        for kind in kinds_in(row):
            found.setdefault(kind, []).append(row)
    return found


def kinds_in(row: Row) -> list[Kind]:
    """Its breaches first."""
    rules = (rule for column in _failure_columns(row["game"]) for rule in row.get(column) or ())
    return list(dict.fromkeys([*breaches_in(row), *map(kind_of, rules)]))


def breaches_in(row: Row) -> list[Kind]:
    return [kind for column, kind in breach_kinds(row["game"]).items() if row.get(column)]


@cache
def breach_kinds(game: str) -> dict[str, Kind]:
    """By column, the gravest first."""
    return {m.name: kind_of(m.name, m.title) for m in metrics_for(get_game(game), "breach")}


@cache
def _failure_columns(game: str) -> list[str]:
    return [metric.name for metric in metrics_for(get_game(game), "failures")]


@cache
def _kinds() -> dict[str, Kind]:
    kinds = read_packaged_yaml(__package__, "mistakes.yaml")
    return {sign: Kind(each["title"], each["advice"]) for each in kinds for sign in each["signs"]}
