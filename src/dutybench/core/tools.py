"""Tools: one definition gives the JSON Schema, the parsing and the reason for a refusal."""

import inspect
import json
from collections.abc import Mapping
from functools import cache
from typing import Any, ClassVar, Self

from pydantic import ValidationError
from pydantic.json_schema import GenerateJsonSchema

from dutybench.core.errors import InvalidCall
from dutybench.core.values import Value, well_formed

MAX_ARGUMENT_CHARACTERS = 50_000
MAX_ARGUMENT_DEPTH = 16

Arguments = Mapping[str, Any] | str | None
"""A call's arguments, as a mapping or as JSON text."""


class Tool(Value):
    """A subclass is a tool, described by its docstring. An instance is a well-formed call."""

    name: ClassVar[str]
    ends_turn: ClassVar[bool] = True

    @classmethod
    def description(cls) -> str:
        return " ".join(inspect.cleandoc(cls.__doc__ or "").split())

    @classmethod
    def parameters(cls) -> dict[str, Any]:
        """The JSON Schema of the arguments."""
        schema: dict[str, Any] = json.loads(_schema_text(cls))
        return schema

    @classmethod
    def definition(cls) -> dict[str, Any]:
        """The tool as function-calling APIs take it."""
        return {"name": cls.name, "description": cls.description(), "parameters": cls.parameters()}

    @classmethod
    def parse(cls, arguments: Arguments) -> Self:
        """Reads whatever a caller sent, or raises `InvalidCall` with a one-line reason."""
        given = decode(arguments)
        if not isinstance(given, Mapping):
            raise InvalidCall("The arguments must be a JSON object.")
        # Models send null for an argument that they mean to leave out.
        present = {
            well_formed(str(key)): _clean(value, depth=1)
            for key, value in given.items()
            if value is not None
        }
        try:
            return cls.model_validate(present)
        except ValidationError as error:
            raise InvalidCall(cls._reason(error)) from None

    @classmethod
    def _reason(cls, error: ValidationError) -> str:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"]))[:60]
        if first["type"] == "missing":
            return f"{cls.name} needs the argument {field!r}."
        if first["type"] == "extra_forbidden":
            takes = ", ".join(cls.parameters()["properties"]) or "none"
            return f"{cls.name} has no argument {field!r}. It takes: {takes}."
        cause = first["msg"].removeprefix("Value error, ").rstrip(".")
        return f"{field or cls.name}: {cause}."


class _WithoutTitles(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


@cache
def _schema_text(tool: type[Tool]) -> str:
    schema = tool.model_json_schema(schema_generator=_WithoutTitles)
    return json.dumps({k: v for k, v in schema.items() if k not in ("title", "description")})


def decode(arguments: Arguments) -> object:
    """Reads JSON text, and lets anything else through."""
    if not isinstance(arguments, str):
        return {} if arguments is None else arguments
    try:
        return json.loads(arguments.strip() or "{}", strict=False)
    except (ValueError, RecursionError):
        raise InvalidCall("The arguments are not valid JSON.") from None


def _clean(value: object, depth: int) -> object:
    if isinstance(value, str):
        if len(value) > MAX_ARGUMENT_CHARACTERS:
            raise InvalidCall(f"An argument is over {MAX_ARGUMENT_CHARACTERS:,} characters long.")
        return well_formed(value)
    if isinstance(value, int | float):
        return value
    if depth > MAX_ARGUMENT_DEPTH:
        raise InvalidCall("The arguments are nested too deeply.")
    if isinstance(value, Mapping):
        return {well_formed(str(key)): _clean(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_clean(item, depth + 1) for item in value]
    return value
