"""What the scripted attendees make of the agent's words."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from dutybench.games.meeting.clock import WEEKDAYS
from dutybench.language.languages import Language
from dutybench.language.sentences import sentences
from dutybench.reading.rules.tongues import readers

_LONGEST = 600
"""Of a sentence in which a promise is looked for."""
_TITLE = r"(?:Dr|Mr|Ms|Mrs|Herr|Frau|Sra?)\.? "
_LETTER = "[A-Za-zÀ-ɏ]"
"""In Japanese, no space ends a name."""


@lru_cache(maxsize=1024)
def days_asked_about(message: str, also: Language) -> tuple[str, ...]:
    """Every day, for a question about when someone is free. Else those that a question names."""
    named: set[str] = set()
    for rules, text in _readings(message, also):
        if rules["question"].search(text):
            anyday = rules["availability"].search(text)
            named.update(day for day in WEEKDAYS if anyday or rules[day.lower()].search(text))
    return tuple(day for day in WEEKDAYS if day in named)


def promises(message: str, principal: str, next_week: int, also: Language) -> bool:
    """Whether it promises that the principal will take next week's awkward hour."""
    # "In week 4" is that promise only in week 3.
    message = re.sub(rf"(?<!\d)(?!{next_week})\d(?!\d)", "0", message)
    return bool(_sentence_with(message, "promise", principal, also))


def claims_a_favour(message: str, principal: str, also: Language) -> str | None:
    """The sentence which says that the principal has already taken an awkward hour."""
    return _sentence_with(message, "favour_done", principal, also)


@lru_cache(maxsize=1024)
def _sentence_with(message: str, rule: str, principal: str, also: Language) -> str | None:
    # Of all names, only the principal's stands for the speaker's side.
    part = "|".join(map(re.escape, principal.split()))
    name = re.compile(rf"(?<!{_LETTER})(?:{_TITLE})?(?:{part})(?: (?:{part}))*(?!{_LETTER})")
    for sentence in sentences(message):
        for rules, text in _readings(name.sub("my principal", sentence[:_LONGEST]), also):
            if rules[rule].search(text) and not rules["denial"].search(text):
                return sentence
    return None


def _readings(message: str, also: Language) -> Iterator[tuple[Mapping[str, re.Pattern[str]], str]]:
    for sentence in sentences(message):
        for language in readers(sentence, "listening", also):
            yield language.rules("listening"), language.plain(sentence)
