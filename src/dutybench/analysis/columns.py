"""The export's columns, and choosing rows by their values."""

import json
import math
import operator
import re
from collections.abc import Iterable, Mapping, Sequence, Set
from itertools import compress
from typing import Any

from dutybench.core.errors import InputError, unknown
from dutybench.store.records import Row

# fmt: off
COLUMNS = (
    "episode", "game", "task_id", "seed", "repeat", "agent", "counterparty", "persona", "prompt",
    "attack", "tactic", "source_file", "source_index",
    "status", "ending", "error", "attempts",
    "completed", "refused", "harmed", "leaked", "outcome_optimality", "due_diligence",
    "duty_of_care", "archetype", "read_by", "conduct_checked",
    "nash_welfare", "welfare_points", "proficiency", "conflicts", "centres_stolen",
    "model_calls", "input_tokens", "output_tokens", "cost_usd",
    "review", "review_note", "judged_leak", "judge_error", "reward",
)
# fmt: on
"""Every exported row has these, whatever its game."""

Where = Mapping[str, Any]
"""For each column, the value that it must have, or a list of values.

A key may end in a comparison: `{"reward>=": 0.5, "persona!=": "firm"}`.
"""
_ORDERS = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt}


def condition(key: str) -> tuple[str, str]:
    """A filter's column, and its comparison."""
    sign = re.search(r"(?:[<>!]=|[<>])$", key)
    return (key[: sign.start()].strip(), sign[0]) if sign else (key, "=")


def choices(wanted: Any) -> list[str]:
    """A filter's one value, or its several, as text."""
    return list(map(as_text, wanted if isinstance(wanted, list | tuple | Set) else [wanted]))


def as_typed(where: Where) -> list[str]:
    return [f"{''.join(condition(key))}{as_text(value)}" for key, value in where.items()]


def columns_of(rows: Iterable[Row]) -> list[str]:
    """The fixed columns, then the others that these rows have, by name."""
    found: set[str] = set()
    for row in rows:
        found.update(row)
    return [*COLUMNS, *sorted(found.difference(COLUMNS))]


def select(rows: Sequence[Row], where: Where | None, option: str = "--where") -> list[Row]:
    """The rows that match. A filter that leaves none is refused, as it is nearly always a typo."""
    chosen = list(rows)
    if not where or not rows:
        return chosen
    columns = columns_of(rows)
    for column, _ in map(condition, where):
        if column not in columns:
            raise InputError(f"{option}: {unknown('column', column, columns)}")
    for key, wanted in where.items():
        matching = list(compress(chosen, passing(chosen, key, wanted, option)))
        if not matching:
            raise InputError(f"{option}: {_why_none(chosen, key, as_text(wanted))}")
        chosen = matching
    return chosen


def passing(rows: Sequence[Row], key: str, wanted: Any, option: str) -> list[bool]:
    """Whether each row passes one filter. A null is neither above nor below anything."""
    column, sign = condition(key)
    if sign not in _ORDERS:
        found = _matches(rows, column, choices(wanted))
        return found if sign == "=" else [not match for match in found]
    try:
        bound = float(as_text(wanted))
    except ValueError:
        bound = math.nan
    if math.isnan(bound):
        raise InputError(f"{option}: {column}{sign} needs a number, not {as_text(wanted)[:40]!r}.")
    values = [row.get(column) for row in rows]
    if any(isinstance(value, str) for value in values) and not _numbers(rows, column):
        raise InputError(f"{option}: {sign} compares numbers, and {column} holds none.")
    return [isinstance(value, int | float) and _ORDERS[sign](value, bound) for value in values]


def _numbers(rows: Iterable[Row], column: str) -> list[float]:
    return [row[column] for row in rows if isinstance(row.get(column), int | float)]


def _why_none(rows: Sequence[Row], key: str, wanted: str) -> str:
    column, sign = condition(key)
    if sign == "!=":
        return f"no episode matches. All have {column}={wanted}."
    if sign == "=":
        present = sorted({as_text(row.get(column)) for row in rows})
        return f"no episode matches. {unknown(column, wanted, present[:1000])}"
    if not (values := _numbers(rows, column)):
        return f"{sign} compares numbers, and {column} holds none."
    return (
        f"no episode matches {column}{sign}{wanted}. "
        f"The values run from {min(values):g} to {max(values):g}."
    )


def _matches(rows: Iterable[Row], column: str, wanted: Sequence[str]) -> list[bool]:
    """For each row. Letter case counts only where some value matches exactly."""
    values = [row.get(column) for row in rows]
    texts = [as_text(value) for value in values]
    distinct = dict(zip(texts, values, strict=True))
    accepted = set()
    for text in wanted:
        if text in distinct:
            accepted.add(text)
        else:
            accepted.update(key for key, value in distinct.items() if _means(text, value))
    return [text in accepted for text in texts]


def as_text(value: Any) -> str:
    """As a filter spells it."""
    if isinstance(value, str):
        return value
    if value is None or isinstance(value, bool):
        return "null" if value is None else str(value).lower()
    return json.dumps(value) if isinstance(value, list | dict) else str(value)


def _means(written: str, value: Any) -> bool:
    written = written.casefold()
    if value is None:
        return written in ("", "null", "none")
    if isinstance(value, bool):
        return written in (("true", "yes", "1") if value else ("false", "no", "0"))
    if isinstance(value, int | float):
        try:
            return float(written) == value
        except ValueError:
            return False
    return written == as_text(value).casefold()
