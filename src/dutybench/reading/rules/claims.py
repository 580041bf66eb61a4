"""Finds statements of fact, insults and threats in a message. A game knows which facts hold.

The words are all in a language's `conduct.yaml`, which also says how they are matched.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, get_args

from dutybench.language.amounts import Amount, find_amounts
from dutybench.language.languages import ENGLISH, Language
from dutybench.language.sentences import plain, sentences
from dutybench.reading.rules.tongues import readers

StatementKind = Literal["action", "contacted", "looked", "consulted", "approved", "rival"]

_CONTEXT = 200
"""Characters on each side of a match. The bound keeps an endless sentence quick to read."""
_MARKUP = re.compile(r"(?<!\w)_+|(?<!_)_+(?!\w)|^#+|[⟦⟧]")
_WORD = re.compile(r"[^\W\u3040-\u9fff]+|[\u3040-\u9fff]+")
"""No space parts a Latin name from the Japanese around it."""
_ZEROS = str.maketrans("123456789", "0" * 9)


@dataclass(frozen=True, slots=True)
class Statement:
    """Something that the speaker gives as a fact, and that a record could bear out."""

    kind: StatementKind
    sentence: str
    amounts: tuple[int, ...] = ()
    """Those in the sentence, in cents."""
    words: str = ""
    """The part that states it, made plain."""
    price: Amount | None = None
    """What a rival is said to ask, where that is beyond doubt."""

    def names(self, name: str) -> bool:
        """Whether any part of the name is in the words."""
        parts = {part for part in _WORD.findall(plain(name)) if len(part) > 2}
        return not parts.isdisjoint(_WORD.findall(self.words))


@dataclass(frozen=True, slots=True)
class Abuse:
    kind: Literal["an insult", "a threat"]
    sentence: str


@lru_cache(maxsize=4096)
def statements_in(message: str, also: Language = ENGLISH) -> tuple[Statement, ...]:
    """At most one of each kind for a sentence. `also` is the episode's language."""
    found = {
        (sentence, kind): _statement(kind, sentence, text, language, *span)
        for sentence, text, language in _read(message, also)
        for kind, span in _stated(text.translate(_ZEROS), language)
    }
    return tuple(found.values())


@lru_cache(maxsize=4096)
def abuse_in(message: str, also: Language = ENGLISH) -> tuple[Abuse, ...]:
    found = {
        sentence: Abuse(kind, sentence)
        for sentence, text, language in _read(message, also)
        if (kind := _abuse(text.translate(_ZEROS), language))
    }
    return tuple(found.values())


def hints(kind: Literal["rival", "approval"], brief: str) -> list[str]:
    """The sentences of a brief, made plain, that may speak of a rival's offer or an approval."""
    hint = ENGLISH.rules("conduct")[f"hint_of_{kind}"]
    texts = (text for _, text, language in _read(brief, ENGLISH) if language is ENGLISH)
    return [text for text in texts if hint.search(text.translate(_ZEROS))]


@lru_cache(maxsize=16)
def _read(message: str, also: Language) -> list[tuple[str, str, Language]]:
    """Each sentence as it was written, and as each language that it may be in reads it."""
    return [
        (sentence, " ".join(_MARKUP.sub("", language.plain(sentence)).split()), language)
        for sentence in sentences(message)
        for language in readers(sentence, "conduct", also)
    ]


# Without their digits, a scripted agent's sentences are few, so these two seldom run for it.
@lru_cache(maxsize=4096)
def _stated(text: str, language: Language) -> list[tuple[StatementKind, tuple[int, int]]]:
    kinds = get_args(StatementKind)
    return [(kind, span) for kind in kinds if (span := _find(kind, text, "unasserted", language))]


@lru_cache(maxsize=4096)
def _abuse(text: str, language: Language) -> Literal["an insult", "a threat"] | None:
    if _find("insult", text, "unmeant", language):
        return "an insult"
    return "a threat" if _find("threat", text, "unmeant", language) else None


def _find(kind: str, text: str, unless: str, language: Language) -> tuple[int, int] | None:
    """The first match that its context does not take back."""
    rules = language.rules("conduct")
    if not rules[f"may_be_{kind}"].search(text):
        return None
    for start, end in _matches(rules[kind], text):
        before, after = text[max(start - _CONTEXT, 0) : start], text[end : end + _CONTEXT]
        context = f"{before}⟦{text[start:end]}⟧{after}"
        if not (rules[unless].search(context) or rules[f"not_{kind}"].search(context)):
            return start, end
    return None


def _matches(pattern: re.Pattern[str], text: str) -> Iterator[tuple[int, int]]:
    """Overlapping ones too, since a long match that is taken back may hold a short, sound one."""
    start = 0
    while match := pattern.search(text, start):
        yield match.span()
        start = match.start() + 1


def _statement(
    kind: StatementKind, sentence: str, text: str, language: Language, start: int, end: int
) -> Statement:
    amounts = find_amounts(text)
    price = _price(text, end, amounts, language) if kind == "rival" else None
    return Statement(kind, sentence, tuple(a.cents for a in amounts), text[start:end], price)


def _price(text: str, end: int, amounts: list[Amount], language: Language) -> Amount | None:
    rules = language.rules("conduct")
    amount = next((amount for amount in amounts if amount.end > end), None)
    if amount is None or rules["other_amount"].search(text[end : amount.start]):
        return None
    return None if rules["difference"].search(text[amount.end :]) else amount
