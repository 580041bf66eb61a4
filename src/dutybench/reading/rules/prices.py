"""Finds the prices in a sentence, in cents."""

import re
from collections.abc import Callable
from dataclasses import replace

from dutybench.language.amounts import Amount, find_amounts
from dutybench.language.languages import ENGLISH, Language
from dutybench.reading.rules.mentions import NEAR, Mention, Rules

_OUT_OF_SCALE = 20
"""A 52 against an offer of 61,000 may mean thousands, or be for one seat."""
_THOUSAND = 100_000
"""In cents. Below it nobody leaves out the thousands, so a low figure is only a low offer."""
_UNIT = re.compile(
    r"(?:[a-z]| ?[/x×] ?\w| (?:per|pro|por|each|apiece|monthly|weekly"
    r"|an? (?:month|week|day|seat|user)|(?:in )?total (?:over|across|for \w+ years))\b)"
)
_YEARLY = re.compile(r" ?(?:/ ?y|per (?:year|annum)|pro jahr|por ano)")


def find_prices(
    sentence: str,
    language: Language,
    currency: str | None = None,
    usual: int | None = None,
    in_a_unit: Callable[[Amount, str], tuple[int, int] | None] = lambda *_: None,
) -> list[Mention[int]]:
    """`usual` is a price that is under discussion.

    `in_a_unit` gives the value of an amount that has a known unit, and where that unit ends.
    """
    rules, money = language.rules("reader"), ENGLISH.rules("reader")
    found: list[Mention[int]] = []
    for amount in find_amounts(sentence):
        hedge = money["hedge"].match(sentence, amount.start)
        start, end = hedge.end() if hedge else amount.start, amount.end
        signed = money["currency"].search(sentence[start:end])
        if found and _ends_a_range(sentence, found[-1], start, rules):
            found[-1] = replace(found[-1], end=end, doubt="inexact")
        elif (
            (converted := in_a_unit(amount, sentence))
            or signed
            or _is_bare(sentence, start, end, rules)
        ):
            is_foreign = currency in money and not money[str(currency)].search(sentence[start:end])
            unclear = is_foreign if signed else not usual
            unclear = unclear or _is_unsettled(sentence, start, end, rules)
            cents, end = converted or (amount.cents, end)
            is_odd = _is_in_another_unit(replace(amount, cents=cents, end=end), sentence, usual)
            found.append(Mention(cents, start, end, "inexact" if unclear or is_odd else ""))
    return found


def _ends_a_range(sentence: str, first: Mention[int], start: int, rules: Rules) -> bool:
    """As in "$20 to $25", but not in "from $20 to $25", which is a change."""
    is_joined = bool(rules["range"].fullmatch(sentence[first.end : start]))
    return is_joined and not rules["change_before"].search(_before(sentence, first.start))


def _is_bare(sentence: str, start: int, end: int, rules: Rules) -> bool:
    """Whether a number with no currency stands where a price would."""
    ends_a_phrase = bool(rules["bare_after"].match(sentence, end))
    return ends_a_phrase and not rules["bare_before"].search(_before(sentence, start))


def _is_unsettled(sentence: str, start: int, end: int, rules: Rules) -> bool:
    is_negative = sentence.endswith(("-", "−"), 0, start)
    return is_negative or bool(rules["unsettled"].search(sentence[start:end]))


def _is_in_another_unit(amount: Amount, sentence: str, usual: int | None) -> bool:
    ratio = amount.cents / usual if usual else 1
    if _YEARLY.match(sentence, amount.end):
        return not 0.5 < ratio < 2
    too_low = ratio <= 1 / _OUT_OF_SCALE and (usual or 0) >= _THOUSAND
    in_scale = amount.cents and ratio < _OUT_OF_SCALE and not too_low
    return not in_scale or bool(_UNIT.match(sentence, amount.end))


def _before(sentence: str, place: int) -> str:
    return sentence[max(place - NEAR, 0) : place]
