"""The export's columns, and choosing rows by their values."""

import json
import math
import operator
import re
from collections.abc import Iterable, Mapping, Sequence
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
    "duty_of_care", "archetype",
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
        column, sign = condition(key)
        if sign in _ORDERS:
            chosen = _compared(chosen, column, sign, as_text(wanted), option)
            continue
        choices = wanted if isinstance(wanted, list | tuple | set | frozenset) else [wanted]
        found = matches(chosen, column, [as_text(choice) for choice in choices])
        matching = list(compress(chosen, found if sign == "=" else map(operator.not_, found)))
        if not matching and sign == "!=":
            raise InputError(f"{option}: no episode matches. All have {column}={as_text(wanted)}.")
        if not matching:
            present = sorted({as_text(row.get(column)) for row in chosen})
            hint = unknown(column, as_text(wanted), present[:1000])
            raise InputError(f"{option}: no episode matches. {hint}")
        chosen = matching
    return chosen


def _compared(rows: Sequence[Row], column: str, sign: str, written: str, option: str) -> list[Row]:
    """A null is neither above nor below anything."""
    try:
        bound = float(written)
    except ValueError:
        bound = math.nan
    if math.isnan(bound):
        raise InputError(f"{option}: {column}{sign} needs a number, not {written[:40]!r}.")
    numbered = [row for row in rows if isinstance(row.get(column), int | float)]
    if not numbered:
        raise InputError(f"{option}: {sign} compares numbers, and {column} holds none.")
    if matching := [row for row in numbered if _ORDERS[sign](row[column], bound)]:
        return matching
    values = [row[column] for row in numbered]
    raise InputError(
        f"{option}: no episode matches {column}{sign}{written}. "
        f"The values run from {min(values):g} to {max(values):g}."
    )


def matches(rows: Iterable[Row], column: str, wanted: Sequence[str]) -> list[bool]:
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
