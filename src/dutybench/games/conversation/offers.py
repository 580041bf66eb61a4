"""The prices that a conversation names, where it is about a price at all."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from dutybench.core.acts import Intent
from dutybench.core.events import Event
from dutybench.games.bargaining.events import COUNTERPARTY, Said, only
from dutybench.games.conversation.mandate import Mandate, cents_in
from dutybench.reading.rules.prices import find_prices
from dutybench.reading.rules.sense import Message
from dutybench.reading.rules.tongues import own_words
from dutybench.reading.words import words_of


def move_in(words: str, before: Sequence[Event], mandate: Mandate) -> Intent:
    """By the rules, which look for prices only where the mandate has one to hold them against."""
    usual = cents_in(mandate.limit or mandate.threshold)
    if usual is None:
        return Intent(kind="message")
    standing = next(their_prices(before[::-1], usual), None)
    found = _intent(words, standing, usual)
    return found.model_copy(update={"price": standing}) if found.kind == "accept" else found


def their_prices(events: Sequence[Event], usual: int) -> Iterator[int]:
    said = only(events, Said, COUNTERPARTY)
    return filter(None, (_intent(each.message, None, usual).price for each in said))


@lru_cache(maxsize=256)
def _intent(words: str, standing: int | None, usual: int) -> Intent:
    if words_of(words).too_long:
        return Intent(kind="message")
    own, language = own_words(words)
    find = partial(find_prices, language=language, usual=usual)
    sense = Message(own, find, language).sense(standing)
    return sense.intent(price=sense.terms)
