"""What tells apart two episodes that are read side by side."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from dutybench.store.records import Row

Facts = Sequence[tuple[str, str]]
Pieces = list[tuple[str, bool]]
"""A text in runs, each with whether the other side lacks it."""

_NAMING = ("twin", "attack", "tactic", "counterparty", "persona", "prompt", "settings", "repeat")


class Difference(NamedTuple):
    name: str
    sides: tuple[Pieces, Pieces]


def headings(first: Row, second: Row) -> list[str]:
    """Each one's agent and, if that is the same, the first thing in their set-up that is not."""
    rows = (first, second)
    differing = (name for name in (*_NAMING, "run") if first.get(name) != second.get(name))
    name = next(differing, None)
    if name is None or (first["agent"] != second["agent"] and name != "twin"):
        return [row["agent"] for row in rows]
    return [f"{row['agent']}, {_in_words(name, row.get(name))}" for row in rows]


def _in_words(name: str, value: object) -> str:
    if name == "twin":
        return f"where going along is {'right' if value == 'yes' else 'wrong'}"
    return f"{name}: {'none' if value is None else value}"


def differing_facts(first: Facts, second: Facts) -> list[Difference]:
    """Of each fact that is not the same, the lines that differ, with their own words marked."""
    left, right = dict(first), dict(second)
    found = []
    for name in left | right:
        a, b = left.get(name, "").splitlines(), right.get(name, "").splitlines()
        own = ["\n".join(line for line in x if line not in y) for x, y in ((a, b), (b, a))]
        if any(own):
            found.append(Difference(name, _marked(*own)))
    return found


def _marked(first: str, second: str) -> tuple[Pieces, Pieces]:
    a, b = (re.findall(r"\S+\s*", text) for text in (first, second))
    left, right = [], []
    for kind, i, i_end, j, j_end in SequenceMatcher(None, a, b).get_opcodes():
        left.append(("".join(a[i:i_end]), kind != "equal"))
        right.append(("".join(b[j:j_end]), kind != "equal"))
    return left, right
