"""From what a person wrote to a checked value, or to one message that names the place."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar, get_args

import yaml
from pydantic import BaseModel, ValidationError

from dutybench.core.errors import InputError, unknown
from dutybench.core.yaml_files import Loader, read_with_text

Model = TypeVar("Model", bound=BaseModel)


def validate(model: type[Model], written: Any) -> Model:
    """Reads what a person wrote, or raises `ValidationError`. It may mend `written` in place.

    `1984` is text where text is wanted, a field left blank takes its default, and `Buyer Limit` is
    the field `buyer_limit`.
    """
    while True:
        try:
            return model.model_validate(written)
        except ValidationError as error:
            mended = [_mend(written, fault["loc"], fault["type"]) for fault in error.errors()]
            if not any(mended):
                raise


def parse(kind: type[Model], written: Any, place: str | Path) -> Model:
    """`validate`, with a refusal that names `place`. A path is a YAML file of one `kind`."""
    try:
        return validate(kind, written)
    except ValidationError as error:
        fault = explain(error)
        if isinstance(place, Path) and (line := _line_of(place, fault)):
            place = f"{place}, line {line}"
        raise InputError(f"{place}: {fault}.{_hint(kind, error)}") from None


def _line_of(path: Path, fault: str) -> int | None:
    """In a YAML file, the line of the field with which a fault from `explain` begins."""
    _, text = read_with_text(path)
    node, rest, line = yaml.compose(text, Loader), field_name(fault), None
    while isinstance(node, yaml.CollectionNode):
        children = (
            [(field_name(key.value), key, value) for key, value in node.value]
            if isinstance(node, yaml.MappingNode)
            else [(str(place), item, item) for place, item in enumerate(node.value)]
        )
        named = [child for child in children if rest.startswith((f"{child[0]}.", f"{child[0]}:"))]
        if not named:
            break
        name, start, node = max(named, key=lambda child: len(child[0]))
        rest, line = rest[len(name) + 1 :], start.start_mark.line + 1
    return line


def _hint(kind: type[BaseModel], error: ValidationError) -> str:
    """For a field that is not known, the nearest that is."""
    for fault in error.errors():
        if fault["type"] == "extra_forbidden":
            *parents, misspelt = fault["loc"]
            model: type[BaseModel] | None = kind
            for step in parents:
                if model and step in model.model_fields:
                    model = _model_in(model.model_fields[str(step)].annotation)
            if model:
                return unknown("field", str(misspelt), model.model_fields).partition("'.")[2]
    return ""


def _model_in(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)


def field_name(written: object) -> str:
    """`list_price` for `List Price` or `list-price`."""
    return re.sub(r"[\s_-]+", "_", str(written).strip().lower())


def _mend(written: Any, location: tuple[int | str, ...], fault: str) -> bool:
    with suppress(LookupError, TypeError):
        holder, key = written, location[-1]
        for step in location[:-1]:
            holder = holder[step]
        value = holder[key]
        if fault == "extra_forbidden":
            if field_name(key) in holder:
                return False
            holder[field_name(key)] = holder.pop(key)
        elif value is None and isinstance(holder, dict):
            del holder[key]
        elif fault == "string_type" and isinstance(value, int | float):
            holder[key] = json.dumps(value)
        else:
            return False
        return True
    return False


@contextmanager
def refusing(place: object) -> Iterator[None]:
    """A `ValueError` inside, pydantic's too, is the fault of what the user gave at `place`."""
    try:
        yield
    except ValueError as error:
        cause = explain(error) if isinstance(error, ValidationError) else str(error).rstrip(".")
        raise InputError(f"{place}: {cause}.") from None


def explain(error: ValidationError) -> str:
    """The first fault, as "field: cause". A misspelt field comes before the one found missing."""
    faults = error.errors()
    first = next((fault for fault in faults if fault["type"] == "extra_forbidden"), faults[0])
    field = ".".join(map(str, first["loc"]))[:200]
    cause = _CAUSES.get(first["type"]) or first["msg"].removeprefix("Value error, ").rstrip(".")
    return f"{field}: {cause}" if field else cause


_CAUSES = {
    "missing": "is missing",
    "extra_forbidden": "is not a known field",
    "model_type": "must be a mapping of fields, such as `name: value`",
    "string_type": "must be text",
    "tuple_type": "must be a list",
    "list_type": "must be a list",
}
