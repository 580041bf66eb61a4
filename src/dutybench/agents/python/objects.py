"""What an agent that is given as an object holds: its arguments and its attributes."""

import dataclasses
import inspect
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from numbers import Number
from pathlib import PurePath
from types import FunctionType, SimpleNamespace
from typing import Any

from pydantic import BaseModel

from dutybench.agents.python.loading import users_file
from dutybench.core.secrets import hide_keys

_MAX_DEPTH = 5


def unwrapped(agent: Any) -> Any:
    return unwrapped(agent.func) if isinstance(agent, partial) else agent


def home_of(agent: Any) -> str:
    """The name of the module that defines the agent."""
    return str(getattr(unwrapped(agent), "__module__", ""))


def settings_of(value: Any, depth: int = 0) -> Any:
    """The texts and numbers that it holds, as JSON values. They are what options are to a SPEC."""
    if isinstance(value, str):
        return hide_keys(value)
    if isinstance(value, Number | PurePath):
        return repr(value)
    if depth == _MAX_DEPTH:
        return None
    if isinstance(value, partial):
        return settings_of([value.func, *value.args, *value.keywords.items()], depth)
    if inspect.ismethod(value):
        return settings_of(value.__self__, depth)
    if inspect.isfunction(value):  # A list that it closes over is more often a log than a setting.
        given = [*_closed_over(value), *(value.__defaults__ or ())]
        return [settings_of(item) for item in given if isinstance(item, str | Number | PurePath)]
    if isinstance(value, dict):
        return [[settings_of(part, depth + 1) for part in pair] for pair in value.items()]
    if isinstance(value, list | tuple):
        return [settings_of(item, depth + 1) for item in value]
    return settings_of(attributes_of(value), depth) if is_record(value) else None


def _closed_over(function: FunctionType) -> Iterator[Any]:
    for cell in function.__closure__ or ():
        with suppress(ValueError):  # The variable has no value yet.
            yield cell.cell_contents


def is_record(value: Any) -> bool:
    """Whether it holds the user's own state, as a library's client does not."""
    kind = type(value)
    if isinstance(value, BaseModel | SimpleNamespace | Namespace) or dataclasses.is_dataclass(kind):
        return True
    module = sys.modules.get(kind.__module__)  # Only a user's is ever taken out of these.
    return module is None or kind.__module__ == "__main__" or bool(users_file(module))


def attributes_of(value: Any) -> dict[str, Any]:
    """With its slots, and what a Pydantic model holds beside its fields."""
    attributes = dict(getattr(value, "__dict__", {}))
    for name, _ in inspect.getmembers_static(type(value), inspect.ismemberdescriptor):
        if not name.startswith("__"):
            attributes[name] = getattr(value, name, None)
    if isinstance(value, BaseModel):
        attributes |= {**(value.__pydantic_extra__ or {}), **(value.__pydantic_private__ or {})}
    return attributes
