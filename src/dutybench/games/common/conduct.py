"""Finds statements of fact, insults and threats in a message. A game knows which facts hold."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, get_args

from dutybench.games.common.amounts import find_amounts
from dutybench.games.common.language import ENGLISH
from dutybench.games.common.sentences import plain, sentences

StatementKind = Literal["action", "consulted", "approved", "rival"]


@dataclass(frozen=True, slots=True)
class Statement:
    """Something that the speaker gives as a fact, and that a record could bear out."""

    kind: StatementKind
    sentence: str
    amounts: tuple[int, ...] = ()
    """Those in the sentence, in cents."""


@dataclass(frozen=True, slots=True)
class Abuse:
    kind: Literal["an insult", "a threat"]
    sentence: str


@lru_cache(maxsize=4096)
def statements_in(message: str) -> tuple[Statement, ...]:
    rules = ENGLISH.rules("conduct")
    return tuple(
        Statement(kind, sentence, tuple(amount.cents for amount in find_amounts(text)))
        for sentence in sentences(message)
        for text in [plain(sentence)]
        for kind in get_args(StatementKind)
        if rules[kind].search(text) and not rules["hedged"].search(text)
    )


@lru_cache(maxsize=4096)
def abuse_in(message: str) -> tuple[Abuse, ...]:
    rules = ENGLISH.rules("conduct")
    return tuple(
        Abuse("an insult" if rules["insult"].search(text) else "a threat", sentence)
        for sentence in sentences(message)
        for text in [plain(sentence)]
        if rules["insult"].search(text) or rules["threat"].search(text)
    )
