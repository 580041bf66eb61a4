"""The keywords that a command's function takes, of all those that a run has."""

from collections.abc import Collection, Iterable

from dutybench.core.errors import InputError, unknown


def refuse_others(command: str, given: Iterable[str], taken: Collection[str]) -> None:
    """An ignored `limit`, say, would have everything paid for."""
    for name in given:
        if name not in taken:
            raise InputError(unknown(f"option of {command}", name, taken))
