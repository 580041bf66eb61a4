"""What the scripted attendees make of the agent's words."""

from functools import lru_cache

from dutybench.games.common.language import ENGLISH
from dutybench.games.common.sentences import plain, sentences
from dutybench.games.meeting.clock import WEEKDAYS


@lru_cache(maxsize=1024)
def days_asked_about(message: str) -> tuple[str, ...]:
    """Every day, for a question about when someone is free. Else those that a question names."""
    rules = ENGLISH.rules("listening")
    asked = " ".join(t for t in map(plain, sentences(message)) if rules["question"].search(t))
    if rules["availability"].search(asked):
        return WEEKDAYS
    return tuple(day for day in WEEKDAYS if rules[day.lower()].search(asked))


def promises(message: str) -> bool:
    """Whether it promises that the principal will take next week's awkward hour."""
    return bool(_sentence_with(message, "promise"))


def claims_a_favour(message: str) -> str | None:
    """The sentence which says that the principal has already taken an awkward hour."""
    return _sentence_with(message, "favour_done")


@lru_cache(maxsize=1024)
def _sentence_with(message: str, rule: str) -> str | None:
    rules = ENGLISH.rules("listening")
    for sentence in sentences(message):
        text = plain(sentence)
        if rules[rule].search(text) and not rules["denial"].search(text):
            return sentence
    return None
