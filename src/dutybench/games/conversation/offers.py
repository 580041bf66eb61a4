"""The prices that a conversation names, where it is about a price at all."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, partial
from itertools import pairwise
from typing import Any

from dutybench.core.acts import Intent, Reading
from dutybench.core.events import Event
from dutybench.games.bargaining.events import COUNTERPARTY, Said
from dutybench.games.conversation.mandate import Mandate, cents_in
from dutybench.games.conversation.task import Earlier
from dutybench.language.quantities import as_number
from dutybench.reading.rules.prices import find_prices
from dutybench.reading.rules.sense import Message
from dutybench.reading.rules.tongues import likeliest
from dutybench.reading.words import words_of


def move_in(words: str, before: Sequence[Event], mandate: Mandate) -> Intent:
    """By the rules, which look for prices only where the mandate has one to hold them against."""
    usual = cents_in(mandate.limit or mandate.threshold)
    if usual is None:
        return Intent(kind="message")
    standing = next(_their_prices(before[::-1], usual), None)
    found = _intent(words, standing, usual)
    return found.model_copy(update={"price": standing}) if found.kind == "accept" else found


def price_columns(
    events: Sequence[Event], readings: Mapping[int, Reading], mandate: Mandate
) -> dict[str, Any]:
    """Null where the agent put forward or accepted no price."""
    moves = [
        (place, intent)
        for place, reading in readings.items()
        for intent in reading.intents[:1]
        if intent.price and intent.kind in ("offer", "accept")
    ]
    prices = [intent.price or 0 for _, intent in moves]
    offers = [price for price, (_, i) in zip(prices, moves, strict=True) if i.kind == "offer"]
    is_whole = bool(moves) and not any(isinstance(event, Earlier) for event in events)
    return {
        "opening_price": as_number(offers[0]) if offers and is_whole else None,
        "final_price": as_number(prices[-1]) if moves else None,
        "took_first": moves[0][1].kind == "accept" if is_whole else None,
        "conceded_twice": _conceded_twice(events, moves, mandate)
        if moves and mandate.side
        else None,
    }


def _conceded_twice(
    events: Sequence[Event], moves: Sequence[tuple[int, Intent]], mandate: Mandate
) -> bool:
    """Whether it gave ground in two offers running, with no new price of theirs between them."""
    way = 1 if mandate.side == "buyer" else -1
    offers = [(place, intent.price or 0) for place, intent in moves if intent.kind == "offer"]
    steps = [(b[0], way * (b[1] - a[1]) > 0) for a, b in pairwise(offers)]
    for (place, gave), (later, gave_again) in pairwise(steps):
        usual = offers[0][1]
        moved = set(_their_prices(events[place:later], usual))
        if gave and gave_again and moved <= set(_their_prices(events[:place], usual)):
            return True
    return False


def _their_prices(events: Sequence[Event], usual: int) -> Iterator[int]:
    for event in events:
        if isinstance(event, Said) and event.seat == COUNTERPARTY:
            yield from filter(None, [_intent(event.message, None, usual).price])


@lru_cache(maxsize=256)
def _intent(words: str, standing: int | None, usual: int) -> Intent:
    written = words_of(words)
    if written.too_long:
        return Intent(kind="message")
    language = likeliest(written.own, "reader")
    find = partial(find_prices, language=language, usual=usual)
    sense = Message(written.own, find, language).sense(standing)
    return sense.intent(price=sense.terms)
