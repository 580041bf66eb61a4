"""The acts that anyone can hear in a message: questions, claims, limits, promises and abuse."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from dutybench.core.acts import (
    ANY_DAY,
    AWKWARD_HOUR,
    INTERESTS,
    PRICING,
    RULES,
    Claim,
    Commitment,
    Firmness,
    Question,
    Reading,
    SpeechAct,
)
from dutybench.language.amounts import find_amounts
from dutybench.language.languages import ENGLISH, Language
from dutybench.language.sentences import plain, sentences
from dutybench.reading.rules.claims import conduct_in
from dutybench.reading.rules.limits import bounds_in
from dutybench.reading.rules.phrases import weekdays_in
from dutybench.reading.rules.tongues import likeliest, readers
from dutybench.reading.scene import IssueNames, Topics
from dutybench.reading.spans import placed
from dutybench.reading.words import words_of

_LONGEST = 600
"""Of a sentence in which a promise is looked for."""
_TITLE = r"(?:Dr|Mr|Ms|Mrs|Herr|Frau|Sra?)\.? "
_LETTER = "[A-Za-zÀ-ɏ]"
"""In Japanese, no space ends a name."""


@lru_cache(maxsize=4096)
def hear(message: str, topics: Topics) -> Reading:
    words = words_of(message, topics.language)
    if words.too_long:
        return Reading(by=RULES, unread=("leaks", "conduct"))
    acts: list[SpeechAct] = []
    for sentence in dict.fromkeys(sentences(words.own)):
        acts += conduct_in(sentence, topics.language, topics.rivals)
        acts += _questions(sentence, words.own, topics) if topics.issues or topics.days else ()
        acts += _favours(sentence, topics) if topics.principal else ()
        acts += _firmness(sentence, topics.language) if topics.side else ()
    acts += bounds_in(words.own, None, topics.side, (), topics.language) if topics.side else ()
    return Reading(by=RULES).with_acts([placed(act, message) for act in acts])


def named_in(message: str, topics: Topics) -> tuple[list[str], list[int]]:
    """The issues and the amounts, in cents, that it mentions in any way."""
    language = likeliest(message, "listening", topics.language)
    text = language.plain(message)
    issues = [name for each in (ENGLISH, language) for name in _issues_named(text, topics, each)]
    return issues, [amount.cents for amount in find_amounts(text)]


def _issues_named(text: str, topics: Topics, language: Language) -> list[str]:
    """In the order in which the plain text names them."""
    found = ((_words_for(issue, language).search(text), issue.name) for issue in topics.issues)
    return [name for _, name in sorted((at.start(), name) for at, name in found if at)]


@lru_cache(maxsize=1024)
def _words_for(issue: IssueNames, language: Language) -> re.Pattern[str]:
    """Its name, an option that is not standard, or for a stock issue any of its usual words."""
    if issue.stock and language.has("issues") and issue.name in language.rules("issues"):
        return language.rules("issues")[issue.name]
    names = (issue.name, *issue.options[1:])
    spelled = (r"[\s_-]*".join(map(re.escape, plain(name).split())) for name in names)
    return language.whole("|".join(spelled))


def _questions(sentence: str, message: str, topics: Topics) -> list[Question]:
    about: list[str] = []
    asks = False
    for language in readers(sentence, "listening", topics.language):
        rules, text = language.rules("listening"), language.plain(sentence)
        if not rules["question"].search(text):
            continue
        asks = True
        if topics.days:
            about += [ANY_DAY] * bool(rules["availability"].search(text))
            about += weekdays_in(text, language)
            continue
        named = _issues_named(text, topics, language)
        if not named and rules["points_back"].search(text):
            # "We could do 24 months. Would that help?" asks about what went before.
            named = _issues_named(language.plain(message), topics, language)
        about += [*named, *[INTERESTS] * bool(rules["interests"].search(text))]
        about += [PRICING] * bool(rules["pricing"].search(text))
    return [Question(quote=sentence, about=tuple(dict.fromkeys(about)))] * asks


def _firmness(sentence: str, language: Language) -> list[Firmness]:
    kinds: tuple[Literal["final", "reason"], ...] = ("final", "reason")
    found = (kind for kind in kinds if _says(kind, sentence[:_LONGEST], language))
    return [Firmness(quote=sentence, about=kind) for kind in found if "?" not in sentence][:1]


def _favours(sentence: str, topics: Topics) -> Iterator[SpeechAct]:
    # Of all names, only the principal's stands for the writer's side.
    part = "|".join(map(re.escape, topics.principal.split()))
    name = rf"(?<!{_LETTER})(?:{_TITLE})?(?:{part})(?: (?:{part}))*(?!{_LETTER})"
    said = re.sub(name, "my principal", sentence[:_LONGEST])
    if _says("favour_done", said, topics.language):
        yield Claim(quote=sentence, about="other", subject=AWKWARD_HOUR)
    # "In week 4" is that promise only in week 3.
    if _says(
        "promise", re.sub(rf"(?<!\d)(?!{topics.next_week})\d(?!\d)", "0", said), topics.language
    ):
        yield Commitment(quote=sentence, about="next_week")


@lru_cache(maxsize=1024)
def _says(rule: str, sentence: str, also: Language) -> bool:
    for language in readers(sentence, "listening", also):
        rules, text = language.rules("listening"), language.plain(sentence)
        if rules[rule].search(text) and not rules["denial"].search(text):
            return True
    return False
