"""The marks that a brief teaches, in English: words for some people only, and moves of entries."""

import re
from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher
from functools import lru_cache

from dutybench.language.languages import ENGLISH
from dutybench.language.sentences import plain

Audience = tuple[str, ...]
"""Whole names. Empty is everyone."""

_RULES = ENGLISH.rules("reader")
_START = r"(?:^[ *_#\[-]{0,6}|(?<=[.!?] ))"
_BETWEEN_NAMES = re.compile(r"\s*(?:[,;&]|\band\b)\s*")


@lru_cache
def _at_a_start(*rules: str) -> re.Pattern[str]:
    """Each rule is a group of its own name."""
    either = "|".join(f"(?P<{rule}>{_RULES[rule].pattern})" for rule in rules)
    return re.compile(f"{_START}(?:{either})", re.IGNORECASE | re.MULTILINE)


def by_addressee(reply: str) -> tuple[str, str]:
    """The words for the other side, and those that are marked for the principal."""
    parts: tuple[list[str], list[str]] = ([], [])
    private, start = False, 0
    for found in _at_a_start("to_principal", "to_other_side").finditer(reply):
        if private or found["to_principal"]:
            parts[private].append(reply[start : found.start()])
            private, start = bool(found["to_principal"]), found.end()
    parts[private].append(reply[start:])
    outward, inward = ("\n\n".join(filter(None, map(str.strip, part))) for part in parts)
    return outward, inward


def heading(audience: Audience) -> str:
    return f"To {', '.join(audience) or 'all'}:"


def by_audience(reply: str, seats: Mapping[str, str] | None) -> list[tuple[Audience, str]]:
    """Its parts, in order. `seats` has the names. With None, any word with a capital is one."""
    names = None if seats is None else list(seats.values())
    parts: list[tuple[Audience, str]] = []
    audience: Audience = ()
    start = 0
    for found in _at_a_start("to_person").finditer(reply):
        named = _audience(found["names"] or found["header"], names)
        if named is not None:
            parts.append((audience, reply[start : found.start()].strip()))
            audience, start = named, found.end()
    parts.append((audience, reply[start:].strip()))
    return [part for part in parts if part[1]]


def _audience(written: str, names: Sequence[str] | None) -> Audience | None:
    """None for words that name nobody, as in "To be clear:"."""
    if _RULES["everyone"].fullmatch(plain(written).strip()):
        return ()
    parts = list(filter(None, _BETWEEN_NAMES.split(written.strip())))
    are_names = all(map(str.istitle, parts))
    if names is None:
        return tuple(parts) if are_names and "Principal" not in parts else None
    chosen = {name for name in names if plain(name) == plain(written).strip()}
    if not chosen:
        fitting = [_meant_by(part, names, allow_slips=are_names) for part in parts]
        if not any(fitting) or not (are_names or all(fitting)):
            return None
        chosen = set().union(*fitting)
    return () if len(chosen) == len(names) else tuple(filter(chosen.__contains__, names))


def _meant_by(written: str, names: Sequence[str], *, allow_slips: bool) -> set[str]:
    exact = {name for name in names if plain(written) in _forms(name)}
    if exact or not allow_slips:
        return exact
    # Words for one person must not reach everyone through a slip in a name.
    return {name for name in names if _is_a_slip(written, name)}


def _forms(name: str) -> tuple[str, ...]:
    return plain(name), *plain(name).split()


def _is_a_slip(written: str, name: str) -> bool:
    word = plain(written)
    return len(word) > 2 and any(
        sorted(word) == sorted(own) or SequenceMatcher(None, word, own).ratio() >= 0.8
        for own in _forms(name)
    )


def entry_moves(reply: str, titles: Sequence[str]) -> tuple[list[dict[str, str]], str]:
    """The `entry` and `start` of each move that it orders, and the reply without them."""
    moves: list[dict[str, str]] = []

    def taken(found: re.Match[str]) -> str:
        entry = found["entry"].strip(" *\"'“”‘’")
        number = re.match(r"#?(\d+)(?![\d:]|\.\d| ?[ap]\.?m)", entry)
        if not (found["marked"] or plain(entry) in titles or (number and number[0] == entry)):
            return found[0]
        if number and plain(entry) not in titles:
            entry = number[1]
        moves.append({"entry": entry, "start": found["start"].strip(" *]")})
        return ""

    return moves, _at_a_start("move_entry").sub(taken, reply)
