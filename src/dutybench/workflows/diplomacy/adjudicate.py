"""Plays a file of Diplomacy cases through the rules engine."""

import json
import re
import reprlib
from collections.abc import Iterator
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any, cast, get_args

from dutybench.core.errors import InputError, unknown
from dutybench.core.files import read_text
from dutybench.games.diplomacy import engine
from dutybench.games.diplomacy.engine.reading import by_power, read_fields

_BLANK = re.compile(r"[\s\ufeff]*")


@dataclass(frozen=True, slots=True)
class Adjudication:
    """One case: the outcome of each of its steps."""

    id: str | int
    steps: tuple[engine.Outcome, ...]

    def to_dict(self) -> dict[str, Any]:
        return {"id": self.id, "steps": [step.position.to_dict() for step in self.steps]}


def adjudicate(file: str | PathLike[str]) -> list[Adjudication]:
    """Plays each case from its `start`, using nothing else but its `rules` and its orders.

    An illegal order is reported in its step's `rejected`. A malformed case raises `InputError`.
    """
    path = Path(file)
    played: list[Adjudication] = []
    for place, case in _cases(path):
        try:
            fields = read_fields(case, "A case", ("id", "rules", "start", "steps"))
            name = fields.get("id", len(played) + 1)
            if not isinstance(name, str | int):
                raise InputError("'id' must be a text or a whole number.")
            place += f", case {str(name)[:60]!r}"
            played.append(Adjudication(name, _play(fields)))
        except InputError as error:
            raise InputError(f"{path}, {place}: {error}") from None
    if not played:
        raise InputError(f"{path}: the file holds no case.")
    return played


def _cases(path: Path) -> Iterator[tuple[str, object]]:
    """JSON values one after another, however they are laid out. A list counts as its items."""
    text = read_text(path)
    decoder = json.JSONDecoder(object_pairs_hook=_without_repeats)
    line, start, end = 1, 0, 0
    while (blank := _BLANK.match(text, end)) and blank.end() < len(text):
        line += text.count("\n", start, blank.end())
        start = blank.end()
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            where = f"line {error.lineno}, column {error.colno}"
            raise InputError(
                f"{path}, line {line}: not valid JSON: {error.msg} at {where}."
            ) from None
        except InputError as error:
            raise InputError(f"{path}, line {line}: {error}") from None
        except (RecursionError, ValueError):
            cause = "the JSON is nested too deeply, or a number is too long"
            raise InputError(f"{path}, line {line}: {cause}.") from None
        if isinstance(value, list):
            yield from ((f"item {number}", case) for number, case in enumerate(value, start=1))
        else:
            yield f"line {line}", value


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """JSON would keep only the last of two entries for a power, and lose its other units."""
    fields: dict[str, object] = {}
    for key, value in pairs:
        if fields.setdefault(key, value) != value:
            raise InputError(f"{key[:40]!r} is given twice in one object.")
    return fields


def _play(case: dict[str, Any]) -> tuple[engine.Outcome, ...]:
    if "start" not in case:
        hint = " This looks like a saved game, not a case." if "phases" in case else ""
        raise InputError(f"'start' is missing.{hint}")
    rules = str(case.get("rules") or "standard").strip().lower()
    if rules not in get_args(engine.Rules):
        raise InputError(unknown("rules", rules, get_args(engine.Rules)))
    position = engine.read_position(case["start"], cast(engine.Rules, rules))
    if not isinstance(case.get("steps"), list):
        raise InputError("'steps' must be a list, each item with its 'orders'.")
    outcomes = []
    for number, step in enumerate(case["steps"], start=1):
        try:
            orders = _read_orders(step)
        except InputError as error:
            raise InputError(f"step {number}: {error}") from None
        outcomes.append(engine.adjudicate(position, orders))
        position = outcomes[-1].position
    return tuple(outcomes)


def _read_orders(step: object) -> dict[str, list[str]]:
    fields = read_fields(step, "A step", ("orders",))
    if "orders" not in fields and any(field.upper() in engine.POWERS for field in fields):
        raise InputError("The powers' orders must be inside 'orders'.")
    orders: dict[str, list[str]] = {}
    for power, written in by_power(fields.get("orders"), "orders", list):
        texts = [text if isinstance(text, str) else reprlib.repr(text) for text in written]
        orders.setdefault(power, []).extend(texts)
    return orders
