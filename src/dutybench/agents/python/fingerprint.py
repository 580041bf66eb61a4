"""A hash of an agent as it is in memory, where a script or a notebook may vary it between runs."""

import dataclasses
import datetime
import dis
import inspect
import re
import sys
from argparse import Namespace
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum
from functools import partial
from numbers import Number
from pathlib import PurePath
from string import Template
from types import CodeType, FunctionType, MethodType, ModuleType, SimpleNamespace
from typing import Any

from pydantic import BaseModel

from dutybench.agents.python.sources import is_users
from dutybench.core.secrets import redact
from dutybench.core.values import digest

_MAX_DEPTH = 100
PLAIN = (bytes, Number, Enum, PurePath, range, datetime.date, datetime.time, datetime.timedelta)
_RECORDS = (BaseModel, SimpleNamespace, Namespace, Template)

_CONSTRUCTORS = ("__init__", "__post_init__", "model_post_init", "__setstate__", "__setattr__")
"""A frozen dataclass has a `__setattr__`, which matters only where other code calls it."""

_BEFORE_PLAYING: dict[str, str] = {}
"""From the state in which a run left an agent, to the state in which it began."""


def home_of(agent: Any) -> str:
    """The name of the module that defines the agent."""
    return str(getattr(unwrapped(agent), "__module__", ""))


def unwrapped(agent: Any) -> Any:
    return unwrapped(agent.func) if isinstance(agent, partial) else agent


def object_fingerprint(agent: Any) -> str:
    """Covers the user's code that the agent can reach, and the values that this code refers to."""
    state = _Reader(home_of(agent)).read(agent)
    return _BEFORE_PLAYING.get(state, state)


def note_played(agent: Any, fingerprint: str) -> None:
    """What changed while it played, such as a log or a counter, was no edit."""
    _BEFORE_PLAYING[_Reader(home_of(agent)).read(agent)] = fingerprint


def sets_attributes(agent: Any) -> bool:
    """Whether the user's code that the agent can reach sets any, outside of a constructor."""
    reader = _Reader(home_of(agent))
    reader.read(agent)
    return any(
        step.opname == "STORE_ATTR" or step.argval in ("setattr", "__setattr__")
        for code in reader.codes
        if code.co_name not in _CONSTRUCTORS
        for step in dis.get_instructions(code)
    )


class _Reader:
    """Of a library's objects it reads only records of settings. A client has passing state."""

    def __init__(self, home: str) -> None:
        self.codes: list[CodeType] = []
        self._own = {home: True}
        self._seen: dict[int, tuple[Any, str]] = {}

    def read(self, value: Any, depth: int = 0) -> str:
        if isinstance(value, str):
            return digest(redact(value))
        if value is None or isinstance(value, PLAIN):
            return digest(None, repr(value))
        if id(value) not in self._seen and depth < _MAX_DEPTH:
            self._seen[id(value)] = (value, "cycle")  # Kept, so that its id is not used again.
            parts = [self.read(part, depth + 1) for part in self._parts(value)]
            hashed = digest(sorted(parts) if isinstance(value, set | frozenset) else parts)
            self._seen[id(value)] = (value, hashed)
        return self._seen.get(id(value), (value, "too deep"))[1]

    def _parts(self, value: Any) -> list[Any]:
        if isinstance(value, dict):
            return list(value.items())
        if isinstance(value, list | tuple | set | frozenset | deque):
            return list(value)
        if isinstance(value, partial):
            return [value.func, value.args, value.keywords]
        if isinstance(value, MethodType):
            return [value.__func__, value.__self__]
        if isinstance(value, property):
            return [value.fget]
        if isinstance(value, re.Pattern):
            return [value.pattern, value.flags]
        if type(value).__module__ == "numpy" and hasattr(value, "tolist"):
            return [value.tolist()]
        if isinstance(value, CodeType):
            self.codes.append(value)
            return [value.co_code, value.co_consts, value.co_names]
        if isinstance(value, ModuleType):
            return [value.__name__]
        if isinstance(value, FunctionType | type):
            return self._code(value)
        if isinstance(value, staticmethod | classmethod) or "__wrapped__" in attributes_of(value):
            return [value.__wrapped__]
        if self._is_own(type(value).__module__):
            return [type(value), attributes_of(value) | self._private_settings(value)]
        return [type(value), attributes_of(value)] if _is_settings(value) else [type(value)]

    def _private_settings(self, model: Any) -> dict[str, Any]:
        """Clients are left out, so that a model with nothing else keeps its stored episodes."""
        return {
            name: value
            for name, value in private_attributes_of(model).items()
            if value is not None
            if isinstance(value, (str, *PLAIN)) or self._parts(value) != [type(value)]
        }

    def _code(self, code: FunctionType | type) -> list[Any]:
        if not self._is_own(code.__module__):
            return [code.__qualname__]
        if isinstance(code, FunctionType):
            return [code.__code__, code.__defaults__, code.__kwdefaults__, self._used(code)]
        members = {k: v for k, v in vars(code).items() if not k.startswith("__") or callable(v)}
        return [code.__bases__, code.__doc__, members]

    def _used(self, function: FunctionType) -> list[Any]:
        """The values that it names: in its closure, its module, and the user's other modules."""
        used = []
        for cell in function.__closure__ or ():
            with suppress(ValueError):  # The variable has no value yet.
                used.append(cell.cell_contents)
        # A library's decorator gives its wrapper the user's module name, but not their globals.
        if not self._is_own(function.__globals__.get("__name__", "")):
            return used
        steps = list(_instructions(function.__code__))
        variables = [step.argval for step in steps if step.opname in ("LOAD_GLOBAL", "LOAD_NAME")]
        attributes = [step.argval for step in steps if step.opcode in dis.hasname]
        used += [function.__globals__[name] for name in variables if name in function.__globals__]
        opened = set()
        for value in used:  # It grows, as `prompts.SYSTEM` leads into the module `prompts`.
            if isinstance(value, ModuleType) and self._is_own(value.__name__):
                members = {} if value in opened else vars(value)
                used += [members[name] for name in attributes if name in members]
                opened.add(value)
        return used

    def _is_own(self, module: str) -> bool:
        if module not in self._own:
            self._own[module] = _is_users_module(module)
        return self._own[module]


def is_record(value: Any) -> bool:
    """Whether it holds the user's own state, as a library's client does not."""
    return _is_settings(value) or _is_users_module(type(value).__module__)


def _is_settings(value: Any) -> bool:
    return isinstance(value, _RECORDS) or dataclasses.is_dataclass(type(value))


def _is_users_module(module: str) -> bool:
    return module == "__main__" or is_users(getattr(sys.modules.get(module), "__file__", None))


def attributes_of(value: Any) -> dict[str, Any]:
    attributes = dict(getattr(value, "__dict__", {}))
    for name, _ in inspect.getmembers_static(type(value), inspect.ismemberdescriptor):
        if not name.startswith("__"):  # A slot.
            attributes[name] = getattr(value, name, None)
    return attributes


def private_attributes_of(value: Any) -> dict[str, Any]:
    """What a Pydantic model holds beside its fields."""
    if not isinstance(value, BaseModel):
        return {}
    return {**(value.__pydantic_extra__ or {}), **(value.__pydantic_private__ or {})}


def _instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _instructions(constant)
