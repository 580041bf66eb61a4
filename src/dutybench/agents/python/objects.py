"""What an agent that is given as an object holds: its settings, its keys and its memory."""

import copy
import dataclasses
import inspect
import sys
from argparse import Namespace
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain
from numbers import Number
from pathlib import PurePath
from types import FunctionType, ModuleType, SimpleNamespace
from typing import Any

from pydantic import BaseModel

from dutybench.agents.python.loading import users_file
from dutybench.core.secrets import hide_keys, is_secret, query_values

_SETTING = str | Number | PurePath


def unwrapped(agent: Any) -> Any:
    return unwrapped(agent.func) if isinstance(agent, partial) else agent


def settings_of(agent: Any) -> str:
    """What it holds, which is what options are to a SPEC."""
    return hide_keys("\n".join(f"{path}={_shown(value)}" for path, value in _held(agent)))


def _shown(value: Any) -> str:
    """Only a text or a number is sure to be the same in the next process. The rest are named."""
    if isinstance(value, _SETTING):
        return repr(value)
    return (value if isinstance(value, FunctionType | type) else type(value)).__qualname__


def secrets_of(agent: Any) -> list[str]:
    """The keys that it was given as options, or holds as attributes."""
    target = unwrapped(agent)
    named = dict(_attributes(getattr(target, "__self__", target)))
    named |= agent.keywords if isinstance(agent, partial) else {}
    texts = {name: value for name, value in named.items() if isinstance(value, str)}
    in_urls = [key for text in texts.values() if "://" in text for key in query_values(text)]
    return in_urls + [text for name, text in texts.items() if is_secret(name, text)]


def fresh_copy(agent: Any) -> Any:
    """A deep copy, except that what cannot be copied, such as a client, is shared."""
    if isinstance(agent, partial):
        return partial(fresh_copy(agent.func), *agent.args, **agent.keywords)
    shared = {id(agent): agent} if isinstance(agent, ModuleType) else {}
    for _, value in _held(agent):
        try:
            copy.deepcopy(value)
        except Exception:
            shared[id(value)] = value
    return copy.deepcopy(agent, shared)


def _held(agent: Any) -> Iterator[tuple[str, Any]]:
    """Each thing within the agent, its containers and the user's objects, after its path."""
    waiting, seen = deque(_parts(agent, is_agent=True)), {id(agent)}
    while waiting:
        path, value = waiting.popleft()
        if not (parts := list(_parts(value))):
            yield str(path), value
        elif id(value) not in seen:
            seen.add(id(value))
            waiting.extend((f"{path}.{name}", part) for name, part in parts)


def _parts(value: Any, *, is_agent: bool = False) -> Iterable[tuple[object, Any]]:
    """Some things are not looked into, such as a number or a library's client."""
    if isinstance(value, _SETTING | type | ModuleType):
        return ()
    if isinstance(value, partial):
        return [*enumerate((value.func, *value.args)), *value.keywords.items()]
    if inspect.ismethod(value):
        return _parts(value.__self__, is_agent=is_agent)
    if inspect.isfunction(value):  # A list that it closes over is more often a log than a setting.
        return [(name, each) for name, each in _given(value) if isinstance(each, _SETTING)]
    if isinstance(value, dict):
        return enumerate(chain.from_iterable(value.items()))
    if isinstance(value, list | tuple | deque):
        return enumerate(value)
    return _attributes(value) if is_agent or _is_record(value) else ()


def _given(function: Any) -> Iterator[tuple[object, Any]]:
    yield from enumerate(function.__defaults__ or ())
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        with suppress(ValueError):  # The variable has no value yet.
            yield name, cell.cell_contents


def _is_record(value: Any) -> bool:
    """Whether it holds the user's own state, as a library's client does not."""
    kind = type(value)
    if isinstance(value, BaseModel | SimpleNamespace | Namespace) or dataclasses.is_dataclass(kind):
        return True
    module = sys.modules.get(kind.__module__)  # Only a user's is ever taken out of these.
    return module is None or kind.__module__ == "__main__" or bool(users_file(module))


def _attributes(value: Any) -> Iterator[tuple[str, Any]]:
    """With its slots, in which Pydantic keeps its private attributes."""
    yield from getattr(value, "__dict__", {}).items()
    for name, _ in inspect.getmembers_static(type(value), inspect.ismemberdescriptor):
        yield name, getattr(value, name, None)
    if isinstance(value, BaseModel):
        yield from (value.__pydantic_private__ or {}).items()
