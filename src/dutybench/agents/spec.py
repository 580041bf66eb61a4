"""A SPEC names a player: `openai:gpt-5.4,effort=high,name=mine`."""

import os
import re
from collections.abc import Collection
from dataclasses import dataclass

from dutybench.core.errors import InputError, unknown
from dutybench.core.secrets import redact

AGENT_ENTRY_POINTS = "dutybench.agents"
_PART = re.compile(r'(?:[^,"]|"[^"]*")+')


@dataclass(frozen=True, slots=True)
class Spec:
    head: str
    options: tuple[tuple[str, str], ...] = ()

    @classmethod
    def parse(cls, text: str) -> "Spec":
        """A value with a comma in it goes in double quotes."""
        head, *rest = [part.strip() for part in _PART.findall(text)] or [""]
        if not head or text.count('"') % 2:
            raise InputError("An agent's SPEC is empty, or has an unclosed quote.")
        options = []
        for place, part in enumerate(filter(None, rest), start=1):
            name, equals, value = (piece.strip() for piece in part.partition("="))
            if not equals or not value:
                # The text is not repeated: it could be a key pasted in the wrong place.
                raise InputError(
                    f"{redact(head)}: option {place} must be written as NAME=VALUE. "
                    "For several agents, give each a SPEC of its own, as by repeating --agent."
                )
            options.append((name.lower().replace("-", "_"), value.strip('"')))
        return cls(head.strip('"'), tuple(options))

    def get(self, name: str) -> str | None:
        return next(iter(self.get_all(name)), None)

    def get_all(self, name: str) -> list[str]:
        return [value for option, value in self.options if option == name]

    def without(self, *names: str) -> "Spec":
        return Spec(self.head, tuple(pair for pair in self.options if pair[0] not in names))

    def allow(self, *names: str, repeatable: Collection[str] = ()) -> None:
        """Refuses every option but these and `name`, since none may be silently ignored."""
        head = redact(self.head)  # A URL may hold a password.
        for option, _ in self.options:
            if option not in (*names, "name"):
                raise InputError(f"{head}: {unknown('option', option, (*names, 'name'))}")
            if option not in repeatable and len(self.get_all(option)) > 1:
                raise InputError(f"{head}: the option {option!r} is given twice.")


def read_key(*variables: str) -> tuple[str, str]:
    """The first of these environment variables that is set, and its value."""
    for variable in variables:
        if key := os.environ.get(variable, "").strip():
            if not (key.isascii() and key.isprintable()):
                raise InputError(f"{variable} holds characters that no key has.")
            return variable, key
    if not re.fullmatch(r"[A-Z][A-Z\d]{0,15}(_[A-Z\d]{1,15})*", variables[0]):
        # It is not repeated: it could be a key pasted in the wrong place.
        raise InputError(
            "api_key_env and header take the name of a variable, not the key. "
            "Set that variable in the environment or in .env."
        )
    raise InputError(f"It needs a key: set {variables[0]} in the environment or in .env.")
