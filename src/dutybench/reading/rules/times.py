"""Finds the times of day in a sentence, in minutes since midnight. A span counts as its start."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from dutybench.language.languages import Language
from dutybench.language.quantities import MINUTES_A_DAY
from dutybench.reading.rules.mentions import NEAR, Mention

_NOON = MINUTES_A_DAY // 2
_EARLIEST, _LATEST = 7 * 60, 8 * 60
"""With no am or pm, an hour before 7 is in the afternoon, and one from 8 in the morning."""


@dataclass(frozen=True, slots=True)
class _Written:
    minutes: int
    start: int
    end: int
    settled: bool
    """Whether it says which half of the day."""
    bare: bool
    """Whether it is only a number, which may be no time at all."""


def find_times(
    sentence: str, language: Language, length: int = 60, *, any_hour: bool = False
) -> list[Mention[int]]:
    """A span longer than the meeting's `length` is a window, which names no one start.

    `any_hour` is for meetings across zones, where a bare 6:00 may well be in the morning.
    """
    rules = language.rules("reader")
    written = list(_written(sentence, language))
    found = []
    place = 0
    while place < len(written):
        time, until = written[place], next(iter(written[place + 1 : place + 2]), None)
        before = sentence[max(time.start - NEAR, 0) : time.start]
        place += 1
        if until and not (time.bare and until.bare) and not rules["change_before"].search(before):
            between = sentence[time.end : until.start]
            listed = rules["between_before"].search(before) and rules["list"].fullmatch(between)
            if listed or rules["range"].fullmatch(between):
                found.append(_span(time, until, length))
                place += 1
                continue
        is_hour = rules["hour_before"].search(before) and rules["hour_after"].match(
            sentence, time.end
        )
        if is_hour or not time.bare:
            unsettled = not time.settled and _EARLIEST * (not any_hour) <= time.minutes < _LATEST
            found.append(Mention(_likely(time), time.start, time.end, "inexact" * unsettled))
    return found


def _span(time: _Written, until: _Written, length: int) -> Mention[int]:
    start, end = _likely(time), _likely(until)
    if until.settled and not time.settled:
        start = end - ((end - time.minutes) % _NOON or _NOON)
    window = start < 0 or (end - start) % _NOON > length
    return Mention(start, time.start, until.end, "inexact" * window)


def _likely(time: _Written) -> int:
    return time.minutes + _NOON * (not time.settled and time.minutes < _EARLIEST)


def _written(sentence: str, language: Language) -> Iterator[_Written]:
    data = language.data("reader")
    for match in language.rules("reader")["clock"].finditer(sentence):
        word, is_noon = match["hour"], match["hour"] in data["noon"]
        hour = 12 if is_noon else int(data["numbers"].get(word, word))
        minute = int(match["minute"] or data["numbers"].get(match["spoken"], 0))
        half = match["am"] or match["pm"]
        if hour > 23 or minute > 59 or (match["am"] and hour > 12):
            continue
        settled = bool(half or hour >= 12 or word.startswith("0"))
        if half and hour <= 12:
            hour = hour % 12 + 12 * bool(match["pm"])
        minutes = (hour * 60 + minute + data["parts"].get(match["part"], 0)) % MINUTES_A_DAY
        is_marked = any((half, is_noon, *match.group("minute", "spoken", "mark", "part")))
        # "1:1" never matches, but the end of "2026-02-20" would.
        ends_a_date = re.search(r"\d-$", sentence[max(match.start() - 2, 0) : match.start()])
        if is_marked or not ends_a_date:
            yield _Written(minutes, match.start(), match.end(), settled, not is_marked)
