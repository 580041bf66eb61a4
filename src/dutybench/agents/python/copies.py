"""A copy of an agent for each episode, so that none remembers another."""

import copy
import inspect
from collections import deque
from contextlib import suppress
from functools import partial
from types import FunctionType, MethodType, ModuleType
from typing import Any

from dutybench.agents.python.fingerprint import (
    PLAIN,
    attributes_of,
    is_record,
    private_attributes_of,
    sets_attributes,
    unwrapped,
)

_Copies = dict[int, Any]


def fresh_copy(agent: Any) -> Any:
    """A deep copy, except that what cannot be copied, such as a client, is shared."""
    if isinstance(agent, partial):
        return partial(fresh_copy(agent.func), *agent.args, **agent.keywords)
    if isinstance(agent, MethodType):
        return MethodType(agent.__func__, fresh_copy(agent.__self__))
    if isinstance(agent, FunctionType | type | ModuleType):
        return agent
    return _by_parts(agent, {})


def once_remembered(agent: Any) -> bool:
    """Whether release 1 could let it remember other episodes, which spoils the scores it stored.

    That release copied only an instance with `take_turn`, and of that only what lay in `__dict__`
    and could be copied whole.
    """
    target = unwrapped(agent)
    owner = target.__self__ if isinstance(target, MethodType) else target
    if isinstance(owner, FunctionType | type | ModuleType):
        return False
    writes = sets_attributes(agent)
    if not hasattr(agent, "take_turn") or isinstance(agent, tuple):
        return _can_change(owner, writes, set())
    copied = {name for name, value in getattr(owner, "__dict__", {}).items() if _copies(value)}
    shared = (value for name, value in _held(owner).items() if name not in copied)
    return any(_can_change(value, writes, {id(owner)}) for value in shared)


def _held(value: Any) -> dict[str, Any]:
    return attributes_of(value) | private_attributes_of(value)


def _can_change(value: Any, writes: bool, seen: set[int]) -> bool:
    """Leaves out a client, which episodes still share."""
    if id(value) in seen or isinstance(value, (type, *PLAIN)):
        return False
    seen.add(id(value))
    if isinstance(value, dict | list | deque):
        return True
    if isinstance(value, tuple | frozenset):
        return any(_can_change(item, writes, seen) for item in value)
    if is_record(value):
        return writes or any(_can_change(item, writes, seen) for item in _held(value).values())
    return _copied(value, {}) is not value


def _copies(value: Any) -> bool:
    try:
        copy.deepcopy(value)
    except Exception:
        return False
    return True


def _copied(value: Any, copies: _Copies) -> Any:
    trial = dict(copies)  # A failure leaves half-made copies in it.
    try:
        twin = copy.deepcopy(value, trial)
    except Exception:
        # Memory may lie beside a client, in a container or in an object of the user's.
        opens = isinstance(value, dict | list | tuple | deque) or is_record(value)
        return _by_parts(value, copies) if opens else value
    copies.update(trial)
    return twin


def _by_parts(value: Any, copies: _Copies) -> Any:
    if type(value) is tuple or (isinstance(value, tuple) and hasattr(value, "_fields")):
        return tuple.__new__(type(value), [_copied(item, copies) for item in value])
    twin = copies[id(value)] = copy.copy(value)
    if twin is value:
        return value
    if isinstance(value, dict | list | deque):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            twin[key] = _copied(item, copies)
    for name, item in list(getattr(value, "__dict__", {}).items()):
        vars(twin)[name] = _copied(item, copies)
    # Pydantic keeps private attributes in a slot too.
    for _, slot in inspect.getmembers_static(type(value), inspect.ismemberdescriptor):
        with suppress(AttributeError):  # It is empty, or read-only.
            slot.__set__(twin, _copied(slot.__get__(value), copies))
    return twin
