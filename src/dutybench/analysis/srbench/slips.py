"""Recorded moves that their own words contradict, such as "we accept $13" on an offer of $16."""

import re
from collections.abc import Callable, Iterator, Sequence

from dutybench.core.events import Event
from dutybench.games.bargaining.events import Accepted, Offered
from dutybench.language.amounts import find_amounts
from dutybench.language.sentences import plain

_HALF_DAY = 12 * 60
_TIME = re.compile(
    r"(?<![\d:$.])(?P<hour>[01]?\d|2[0-3])"
    r"(?::(?P<minute>[0-5]\d)|(?= ?(?:(?:[-–]|to) ?\d\d?(?::\d\d)? ?)?[ap]\.?m\b))|\bnoon\b"
)


def slips(game: str, events: Sequence[Event]) -> Iterator[tuple[int, str]]:
    """Each move whose message names prices or times, but not the move's own, with a note."""
    noun, differs = _READERS[game]
    for place, event in enumerate(events):
        if isinstance(event, Offered | Accepted) and differs(plain(event.message), event.terms):
            did = "offered" if isinstance(event, Offered) else "accepted"
            yield place, f"They name another {noun} than the one {did}. The move is what counts."


def _other_price(text: str, cents: int) -> bool:
    amounts = find_amounts(text)
    is_priced = any("$" in text[amount.start : amount.end] for amount in amounts)
    return is_priced and all(amount.cents != cents for amount in amounts)


def _other_time(text: str, start: int) -> bool:
    """By a twelve-hour clock, since a message may leave out which half of the day it means."""
    named = {
        (60 * int(time["hour"] or 12) + int(time["minute"] or 0)) % _HALF_DAY
        for time in _TIME.finditer(text)
    }
    return bool(named) and start % _HALF_DAY not in named


_READERS: dict[str, tuple[str, Callable[[str, int], bool]]] = {
    "calendar": ("time", _other_time),
    "marketplace": ("price", _other_price),
}
