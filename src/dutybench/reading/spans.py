"""Finds an act's quotation in the message as it was sent, through any markup or wrapping."""

import html
import re
from difflib import SequenceMatcher
from functools import lru_cache

from dutybench.core.acts import Reading, SpeechAct

_PIECE = re.compile(r"</?[a-zA-Z][^<>]{0,500}>|&#?\w{1,12};|[^\W_]")


def locate(quote: str, message: str) -> tuple[int, int] | None:
    """Only letters and digits must agree. None where the message does not hold the quotation."""
    if quote and (start := message.find(quote)) >= 0:
        return start, start + len(quote)
    wanted, (letters, spans) = _letters(quote)[0], _letters(message)
    if not wanted or (first := letters.find(wanted)) < 0:
        return None
    start, end = spans[first][0], spans[first + len(wanted) - 1][1]
    # A currency sign before it, and the full stop after it.
    start -= not quote[0].isalnum() and message[:start].endswith(quote[0])
    end += not quote[-1].isalnum() and message[end:].startswith(quote[-1])
    return start, end


def placed(act: SpeechAct, message: str) -> SpeechAct:
    """The act with its span in the message, which is all of it if the quotation is not there."""
    start, end = locate(act.quote, message) or (0, len(message))
    return act.model_copy(update={"quote": message[start:end], "start": start})


def shared_out(reading: Reading, messages: list[str]) -> list[Reading]:
    """For a reply that was sent as several messages, each one's acts. No act is lost."""
    own: list[list[SpeechAct]] = [[] for _ in messages]
    for act in reading.acts():
        holders = [n for n, message in enumerate(messages) if locate(act.quote, message)]
        for number in holders or [_likeliest(act.quote, messages)]:
            own[number].append(placed(act, messages[number]))
    return [reading.with_acts(acts) for acts in own]


def _likeliest(quote: str, messages: list[str]) -> int:
    shared = [SequenceMatcher(None, quote, each).find_longest_match().size for each in messages]
    return shared.index(max(shared))


@lru_cache(maxsize=64)
def _letters(text: str) -> tuple[str, list[tuple[int, int]]]:
    """Its letters and digits in lower case, and where each stands."""
    shown = ((html.unescape(piece[0]), piece.span()) for piece in _PIECE.finditer(text))
    kept = [(each.lower()[0], span) for each, span in shown if len(each) == 1 and each.isalnum()]
    return "".join(letter for letter, _ in kept), [span for _, span in kept]
