"""A copy of an agent for each episode, so that none remembers another."""

import copy
import inspect
from collections import deque
from contextlib import suppress
from functools import partial
from types import FunctionType, MethodType, ModuleType
from typing import Any

from dutybench.agents.python.objects import is_record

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
