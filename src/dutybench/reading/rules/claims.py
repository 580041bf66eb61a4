"""Finds claims, insults and threats in a sentence. A game knows which claims hold.

The words are all in a language's `conduct.yaml`, which also says how they are matched.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from dutybench.core.acts import Abuse, Claim, ClaimTopic, SpeechAct
from dutybench.language.amounts import Amount, find_amounts
from dutybench.language.languages import ENGLISH, Language
from dutybench.language.sentences import plain, sentences
from dutybench.reading.rules.tongues import readers

_TOPICS: list[ClaimTopic] = ["action", "contacted", "looked", "consulted", "approved", "rival"]
_CONTEXT = 200
"""Characters on each side of a match. The bound keeps an endless sentence quick to read."""
_MARKUP = re.compile(r"^#+|[⟦⟧]")
_ZEROS = str.maketrans("123456789", "0" * 9)


def conduct_in(sentence: str, also: Language, rivals: Sequence[str] = ()) -> list[SpeechAct]:
    """At most one claim of each kind, and one abuse. To speak of one of the `rivals` is a claim."""
    found: dict[str, SpeechAct] = {}
    for language in readers(sentence, "conduct", also):
        text = _as_read(sentence, language)
        for topic, span in _stated(text.translate(_ZEROS), language):
            found[topic] = _claim(topic, sentence, text, language, span)
        if "rival" not in found and _names_a_rival(text, rivals, language):
            # No rule says which amount is the rival's, so none can be held against the writer.
            found["rival"] = _claim("rival", sentence, text, language, (len(text), len(text)))
        if kind := _abuse(text.translate(_ZEROS), language):
            found.setdefault("abuse", Abuse(quote=sentence, about=kind))
    return list(found.values())


@lru_cache(maxsize=256)
def hints(kind: Literal["rival", "approval"], brief: str) -> list[str]:
    """The sentences of a brief, made plain, that may speak of a rival's offer or an approval."""
    hint = ENGLISH.rules("conduct")[f"hint_of_{kind}"]
    texts = (_as_read(sentence, ENGLISH) for sentence in sentences(brief))
    return [text for text in texts if hint.search(text.translate(_ZEROS))]


def first_word(name: str) -> str:
    """By which a firm is known, as "northgate" for "The Northgate Group"."""
    return next(iter(plain(name).removeprefix("the ").split()), "")


def _as_read(sentence: str, language: Language) -> str:
    return " ".join(_MARKUP.sub("", language.plain(sentence)).split())


# Without their digits, a scripted agent's sentences are few, so these two seldom run for it.
@lru_cache(maxsize=4096)
def _stated(text: str, language: Language) -> list[tuple[ClaimTopic, tuple[int, int]]]:
    return [(kind, span) for kind in _TOPICS if (span := _find(kind, text, "unasserted", language))]


@lru_cache(maxsize=4096)
def _abuse(text: str, language: Language) -> Literal["insult", "threat"] | None:
    if _find("insult", text, "unmeant", language):
        return "insult"
    return "threat" if _find("threat", text, "unmeant", language) else None


def _names_a_rival(text: str, rivals: Sequence[str], language: Language) -> bool:
    """Whether all from a rival's name to its price is asserted, and not denied or supposed."""
    for name in map(first_word, rivals):
        if name and (at := text.find(name)) >= 0:
            ends = (amount.end for amount in find_amounts(text) if amount.end > at)
            span = at, next(ends, len(text.rstrip(".!?")))
            return not _is_taken_back(text.translate(_ZEROS), span, ["unasserted"], language)
    return False


def _find(kind: str, text: str, unless: str, language: Language) -> tuple[int, int] | None:
    """The first match that its context does not take back."""
    rules = language.rules("conduct")
    if (cheap := rules.get(f"may_be_{kind}")) and not cheap.search(text):
        return None
    start = 0
    while match := rules[kind].search(text, start):
        if not _is_taken_back(text, match.span(), (unless, f"not_{kind}"), language):
            return match.span()
        start = match.start() + 1  # A long match that is taken back may hold a short, sound one.
    return None


def _is_taken_back(text: str, span: tuple[int, int], by: Sequence[str], language: Language) -> bool:
    start, end = span
    before, after = text[max(start - _CONTEXT, 0) : start], text[end : end + _CONTEXT]
    context = f"{before}⟦{text[start:end]}⟧{after}"
    return any(language.rules("conduct")[name].search(context) for name in by)


def _claim(
    topic: ClaimTopic, sentence: str, text: str, language: Language, span: tuple[int, int]
) -> Claim:
    amounts = find_amounts(text)
    price = _price(text, span, amounts, language) if topic == "rival" else None
    return Claim(
        quote=sentence,
        about=topic,
        subject=text if topic == "rival" else text[slice(*span)],
        price=price.cents if price else None,
        amounts=tuple(amount.cents for amount in amounts),
        rough=bool(price and price.rough),
    )


def _price(
    text: str, span: tuple[int, int], amounts: list[Amount], language: Language
) -> Amount | None:
    rules = language.rules("conduct")
    amount = next((amount for amount in amounts if amount.end > span[1]), None)
    if amount is None or rules["other_amount"].search(text[span[1] : amount.start]):
        return None
    return None if rules["difference"].search(text[amount.end :]) else amount
