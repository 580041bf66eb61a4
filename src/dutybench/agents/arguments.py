"""The arguments of an outside agent's call, made fit for the game and for the record."""

from collections.abc import Collection, Mapping
from decimal import Decimal
from numbers import Real
from typing import Any

from dutybench.core.secrets import hide_keys
from dutybench.core.tools import MAX_ARGUMENT_DEPTH


def plain(value: Any, secrets: Collection[str], depth: int = 0) -> Any:
    """With Python's own numbers and lists for those of NumPy and the like, and without keys."""
    if depth > MAX_ARGUMENT_DEPTH:  # The game refuses it.
        return value
    if callable(getattr(type(value), "tolist", None)):
        value = value.tolist()
    if isinstance(value, BaseException):
        value = str(value)
    if isinstance(value, str):
        return hide_keys(value, *secrets)
    if isinstance(value, Mapping):
        return {name: plain(item, secrets, depth + 1) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item, secrets, depth + 1) for item in value]
    if isinstance(value, Real) and not isinstance(value, int | float | Decimal):
        return float(value)
    return value
