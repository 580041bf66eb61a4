"""Pairs and filters as people type them, after an option or in the viewer's address."""

import re
from collections.abc import Iterable

from dutybench.core.errors import InputError


def filters(option: str, given: Iterable[str] | None) -> dict[str, str]:
    """Reads a repeatable NAME=VALUE. A comparison other than = stays on the end of its key."""
    found: dict[str, str] = {}
    for text in given or ():
        if not (parts := re.fullmatch(r"([^<>!=]+)([<>!]=|[<>]|=)(.*)", text.strip(), re.DOTALL)):
            raise InputError(f"{option} takes NAME=VALUE, not {text[:60]!r}.")
        key = parts[1].strip() + ("" if parts[2] == "=" else parts[2])
        if key.casefold() in map(str.casefold, found):
            raise InputError(f"{option} names {key!r} twice.")
        found[key] = parts[3].strip()
    return found
