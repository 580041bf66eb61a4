"""Texts that ship with a game, and the one way in which their placeholders are filled."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files

_PLACEHOLDER = re.compile(r"\{([a-z_][a-z_\d]*)\}")


@cache
def read_text(package: str, path: str) -> str:
    return files(package).joinpath(path).read_text(encoding="utf-8").strip()


def fill(text: str, values: Mapping[str, str]) -> str:
    """Replaces each `{name}` that has a value, in one pass. All other braces stay as they are."""
    if "{" not in text:
        return text
    return _PLACEHOLDER.sub(lambda found: values.get(found[1], found[0]), text)


def paragraphs(*parts: str) -> str:
    return "\n\n".join(part.strip() for part in parts if part.strip())


def quoted(text: str) -> str:
    """Marks every line, so that one side's words cannot pass for the game's own."""
    return "\n".join(f"> {line}".rstrip() for line in text.strip().splitlines())


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    """As in "a, b and c"."""
    return f" {conjunction} ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))
