"""Finds the prices in a sentence, in cents."""

from dutybench.language.amounts import find_amounts
from dutybench.language.languages import Language
from dutybench.reading.rules.mentions import NEAR, Mention

_OUT_OF_SCALE = 20
"""A bare 52 against an offer of 61,000 may mean thousands."""


def find_prices(
    sentence: str, language: Language, currency: str | None = None, usual: int | None = None
) -> list[Mention[int]]:
    """`usual` is a price that is under discussion."""
    rules = language.rules("reader")
    found: list[Mention[int]] = []
    for amount in find_amounts(sentence):
        hedge = rules["hedge"].match(sentence, amount.start)
        start, end = hedge.end() if hedge else amount.start, amount.end
        written = sentence[start:end]
        joined = found and rules["range"].fullmatch(sentence[found[-1].end : start])
        unit = rules["currency"].search(written)
        if joined and not rules["change_before"].search(_before(sentence, found[-1].start)):
            found[-1] = Mention(found[-1].value, found[-1].start, end, "inexact")
            continue
        if not unit and (
            rules["bare_before"].search(_before(sentence, start))
            or not rules["bare_after"].match(sentence, end)
        ):
            continue
        foreign = unit and currency in rules and not rules[str(currency)].search(written)
        odd = not unit and usual and not 1 / _OUT_OF_SCALE < amount.cents / usual < _OUT_OF_SCALE
        negative = sentence[start - 1 : start] in ("-", "−") and start > 0
        unclear = (
            foreign or odd or negative or not amount.cents or rules["unsettled"].search(written)
        )
        found.append(Mention(amount.cents, start, end, "inexact" if unclear else ""))
    return found


def _before(sentence: str, place: int) -> str:
    return sentence[max(place - NEAR, 0) : place]
