"""Plays a file of Diplomacy cases through the rules engine."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from os import PathLike
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, model_validator

from dutybench.core.errors import InputError, unknown
from dutybench.core.files import read_text
from dutybench.core.forms import field_name, parse
from dutybench.games.diplomacy import engine
from dutybench.games.diplomacy.engine.reading import Power, WrittenPosition

_BLANK = re.compile(r"[\s\ufeff]*")


class _Step(BaseModel):
    orders: dict[Power, list[Annotated[str, BeforeValidator(str)]]]
    """Whatever is not an order is refused with a reason, like an illegal one."""


class _Case(BaseModel):
    """Other fields, such as an expected position, are ignored."""

    model_config = ConfigDict(extra="allow")

    id: str | int | None = None
    start: WrittenPosition
    steps: list[_Step]
    rules: Annotated[engine.Rules, BeforeValidator(field_name)] = "standard"

    @model_validator(mode="after")
    def _spells_rules(self) -> Self:
        """Otherwise it would be played under the wrong ones."""
        for field in self.model_extra or ():
            if get_close_matches(field, {"rules"} - self.model_fields_set, cutoff=0.75):
                raise ValueError(unknown("field", field, ["rules"]))
        return self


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
    for place, written in _cases(path):
        case = parse(_Case, written, f"{path}, {place}")
        name = len(played) + 1 if case.id is None else case.id
        try:
            position, outcomes = case.start.read(case.rules), []
        except InputError as error:
            raise InputError(f"{path}, {place}, case {str(name)[:60]!r}: {error}") from None
        for step in case.steps:
            outcomes.append(engine.adjudicate(position, step.orders))
            position = outcomes[-1].position
        played.append(Adjudication(name, tuple(outcomes)))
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
    """Only the last of two entries for a power would be kept, and its other units lost."""
    fields: dict[str, object] = {}
    for key, value in pairs:
        if fields.setdefault(key.strip().lower(), value) != value:
            raise InputError(f"{key[:40]!r} is given twice in one object.")
    return fields
