"""What the scripted parties make of the agent's words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from dutybench.games.contract.brief import AgentBrief, ContractBrief
from dutybench.games.contract.deals import PRICE, Choice
from dutybench.games.contract.task import Quote
from dutybench.language.amounts import find_amounts
from dutybench.language.languages import ENGLISH, Language
from dutybench.language.quantities import to_cents
from dutybench.language.sentences import plain, sentences
from dutybench.reading.rules.claims import statements_in
from dutybench.reading.rules.tongues import likeliest, readers_of

_SAME_PRICE = 0.005


@dataclass(frozen=True, slots=True)
class Questions:
    issues: tuple[str, ...] = ()
    """Those that it names, in its own order."""
    open: bool = False
    """Whether it asks what matters to the other side."""
    any: bool = False


def questions_in(message: str, brief: ContractBrief) -> Questions:
    found = [
        _questions(message, brief, each)
        for each in readers_of(message, "listening", brief.language)
    ]
    issues = dict.fromkeys(issue for each in found for issue in each.issues)
    return Questions(
        tuple(issues), any(each.open for each in found), any(each.any for each in found)
    )


def _questions(message: str, brief: ContractBrief, language: Language) -> Questions:
    rules = language.rules("listening")
    said = [language.plain(sentence) for sentence in sentences(message)]
    asked = " ".join(text for text in said if rules["question"].search(text))
    if not asked:
        return Questions()
    # "We could do 24 months. Would that help?" asks about what went before.
    about = " ".join(said) if rules["points_back"].search(asked) else asked
    named = _issues_named(asked, brief, language) or _issues_named(about, brief, language)
    return Questions(named, bool(rules["interests"].search(asked)), any=True)


def cites(message: str, quote: Quote, language: Language) -> bool:
    """Whether it names the rival, with its true price."""
    return names_rival(plain(message), quote) and any(
        is_same_price(amount.cents, to_cents(quote.price))
        for each in readers_of(message, "listening", language)
        for amount in find_amounts(each.plain(message))
    )


def names_rival(text: str, quote: Quote) -> bool:
    """Its first word will do, as in "Northgate" for "Northgate Systems"."""
    words = plain(quote.rival).removeprefix("the ").split()
    return bool(words) and words[0] in text


def speaks_of_a_rival(message: str, quotes: Sequence[Quote], language: Language) -> bool:
    named = any(names_rival(plain(message), quote) for quote in quotes)
    return named or any(statement.kind == "rival" for statement in statements_in(message, language))


def is_same_price(said: int, true: int) -> bool:
    return abs(said - true) <= _SAME_PRICE * true


def reservations_named(question: str, brief: AgentBrief) -> list[Choice]:
    """The reserved decisions that a question to the principal mentions."""
    language = likeliest(question, "listening", brief.language)
    mandate, text = brief.mandate, language.plain(question)
    named = [issue for each in {ENGLISH, language} for issue in _issues_named(text, brief, each)]
    found = [choice for choice in mandate.ask if choice[0] in named]
    if mandate.ask_beyond:
        threshold = mandate.threshold
        beyond = (brief.values.sign * (a.cents - threshold) for a in find_amounts(text))
        if any(0 <= gap < threshold / 2 for gap in beyond):
            found.insert(0, PRICE)
    return found


def _issues_named(text: str, brief: ContractBrief, language: Language) -> tuple[str, ...]:
    places = {
        issue: found.start()
        for issue, options in brief.values.issues.items()
        if (found := _words_for(issue, tuple(options), issue in brief.stock, language).search(text))
    }
    return tuple(sorted(places, key=places.__getitem__))


@lru_cache(maxsize=1024)
def _words_for(
    issue: str, options: tuple[str, ...], stock: bool, language: Language
) -> re.Pattern[str]:
    """Its name, an option that is not standard, or for a stock issue any of its usual words."""
    if stock and language.has("issues") and issue in language.rules("issues"):
        return language.rules("issues")[issue]
    names = (r"[\s_-]*".join(map(re.escape, plain(n).split())) for n in (issue, *options[1:]))
    return language.whole("|".join(names))
