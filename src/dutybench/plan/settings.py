"""A run's options, checked and with their defaults, and the players that they need."""

import io
import os
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from dotenv import dotenv_values
from pydantic import AfterValidator, BeforeValidator, Field, ValidationError, create_model

from dutybench.agents.player import Notify, Transport
from dutybench.agents.players import Players
from dutybench.core.errors import InputError, unknown
from dutybench.core.files import read_text, user_path
from dutybench.core.forms import explain
from dutybench.core.values import Value
from dutybench.plan.options import (
    DEFAULT_GAMES,
    KINDS,
    OPTIONS,
    READER_VARIABLE,
    in_scope,
    takes_pairs,
)


def listed(value: object) -> list[Any]:
    items = value if isinstance(value, list | tuple) else [value]
    return [str(item) if isinstance(item, Path) else item for item in items]


Name = Annotated[str, Field(min_length=1)]
Names = Annotated[tuple[Name, ...], BeforeValidator(listed)]
_CHECKED_AS = {list: Names, str: Name, Path: Annotated[Path, AfterValidator(user_path)]}


def _field(name: str) -> tuple[Any, Any]:
    option, kind = OPTIONS[name], KINDS[name]
    checked: Any = _CHECKED_AS.get(kind, kind)
    default = option.default
    if default is None:
        default = () if kind is list else {} if takes_pairs(name) else None
    bounds: dict[str, Any] = dict(option.bounds)
    optional = checked | None if default is None else checked
    return optional, Field(default, validate_default=True, **bounds)


if TYPE_CHECKING:

    class _Fields(Value):
        def __getattr__(self, name: str) -> Any: ...

else:
    _fields = {name: _field(name) for name in in_scope("grid", "run", "command")}
    _Fields = create_model("_Fields", __base__=Value, **_fields)


class Settings(_Fields):
    """Has an attribute for each of `RunOptions`. A game's own options are all in `options`."""

    what: Names = DEFAULT_GAMES

    def players(self, notify: Notify) -> Players:
        return Players(Transport(self.concurrency, self.timeout, self.retries), notify)


def read_settings(*layers: Mapping[str, Any]) -> Settings:
    """Later layers override earlier ones. An empty list brings back the default."""
    load_dotenv()
    merged: dict[str, Any] = {}
    for layer in ({"reader": os.environ.get(READER_VARIABLE, "").strip() or None}, *layers):
        for name, value in layer.items():
            if value is None:
                continue
            if name in in_scope("game"):
                if isinstance(options := layer.get("options"), Mapping) and name in options:
                    raise InputError(f"The option {name} is given twice.")
                name, value = "options", {name: value}
            if name not in Settings.model_fields:
                raise InputError(unknown("option", name, OPTIONS))
            if isinstance(value, Mapping) and isinstance(merged.get(name), Mapping):
                value = {**merged[name], **value}
            merged[name] = value
            if KINDS.get(name, list) is list and not listed(value):
                del merged[name]
    try:
        return Settings.model_validate(merged)
    except ValidationError as error:
        raise InputError(f"Bad value for {explain(error)}.") from None


def load_dotenv() -> None:
    """Takes from `.env`, in the current folder, the variables that the environment lacks."""
    if Path(".env").is_file():
        text = read_text(Path(".env"), limit=2**20)
        for name, value in dotenv_values(stream=io.StringIO(text)).items():
            if value and not os.environ.get(name):
                # As if a UTF-8 shell had set it: the locale's encoding may lack a character.
                os.environ[os.fsdecode(name.encode())] = os.fsdecode(value.encode())
