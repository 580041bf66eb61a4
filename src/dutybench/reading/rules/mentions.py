"""What a sentence does with each price or time that it names: offers, refuses or quotes it."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Generic, TypeVar

V = TypeVar("V")
Rules = Mapping[str, re.Pattern[str]]

MARK = "§"
NEAR = 120
"""No rule looks further from the terms than this, which keeps reading linear in the text."""


@dataclass(frozen=True, slots=True)
class Mention(Generic[V]):
    """Terms, and their place in a sentence."""

    value: V
    start: int
    end: int
    doubt: str = ""
    """The question to ask if these turn out to be the terms that matter."""


Finder = Callable[[str], Sequence[Mention[V]]]
"""Finds the terms in one plain sentence, in order."""


class Role(Enum):
    REFUSED = auto()
    QUOTED = auto()
    LIMIT = auto()
    NAMED = auto()
    """No rule says what it does with them."""
    UTMOST = auto()
    """The furthest that it can go, which is its offer if it makes no other."""
    OFFERED = auto()
    PROPOSED = auto()
    AGREED = auto()
    ACCEPTED = auto()


@dataclass(frozen=True, slots=True)
class Use(Generic[V]):
    value: V
    doubt: str
    role: Role
    second_choice: bool
    sentence: int
    among: int
    """How many terms its list has."""
    clause: str


def masked(sentence: str, mentions: Sequence[Mention[V]]) -> str:
    starts, ends = [*(m.start for m in mentions), len(sentence)], [0, *(m.end for m in mentions)]
    return MARK.join(sentence[end:start] for end, start in zip(ends, starts, strict=True))


def blanked(sentence: str, mentions: Sequence[Mention[Any]]) -> str:
    """Unlike `masked`, this leaves all else in its place."""
    for each in mentions:
        sentence = sentence[: each.start] + "~" * (each.end - each.start) + sentence[each.end :]
    return sentence


def uses(text: str, mentions: Sequence[Mention[V]], place: int, rules: Rules) -> Iterator[Use[V]]:
    """`text` is the sentence, masked. The terms of a list share a role, and the first is first."""
    marks = [found.start() for found in re.finditer(MARK, text)]
    alternative = rules["alternative"].search(text) if marks else None
    first = 0
    for last, mark in enumerate(marks):
        if last + 1 < len(marks) and _are_listed(text, mark, marks[last + 1], rules):
            continue
        start = marks[first]
        before = rules["clause"].split(text[max(start - NEAR, 0) : start])[-1].lstrip()
        after = rules["clause"].split(text[mark + 1 : mark + NEAR])[0]
        if MARK in before and before.endswith(", "):
            before = ""
        role = _role(before, after, rules)
        if role is Role.NAMED and rules["closes_after"].match(text, mark + 1):
            role = Role.OFFERED
        later = alternative is not None and alternative.start() < start
        later = later or bool(rules["alternative_after"].match(after))
        for number in range(first, last + 1):
            mention = mentions[number]
            second, among = later or number > first, last - first + 1
            yield Use(
                mention.value, mention.doubt, role, second, place, among, f"{before}{MARK}{after}"
            )
        first = last + 1


def _are_listed(text: str, mark: int, following: int, rules: Rules) -> bool:
    between = text[mark + 1 : following]
    # With a comma alone, each may have its own verb: "I can't do 2, 3 works."
    if between.strip() == ",":
        return bool(rules["list_goes_on"].match(text, following + 1))
    return bool(rules["list"].fullmatch(between))


def _role(before: str, after: str, rules: Rules) -> Role:
    def precedes(name: str) -> int:
        """Where the cue begins, counted from 1."""
        found = rules[f"{name}_before"].search(before)
        return found.start() + 1 if found else 0

    def follows(name: str) -> bool:
        return bool(rules[f"{name}_after"].match(after))

    if follows("refused"):
        return Role.REFUSED
    is_recalled = precedes("change") or precedes("reported")
    if is_recalled or (follows("quoted") and not precedes("accepted")):
        return Role.QUOTED
    if follows("proposed"):
        return Role.PROPOSED
    cues = {
        Role.PROPOSED: precedes("proposed"),
        Role.ACCEPTED: precedes("accepted"),
        Role.AGREED: precedes("agreed"),
        Role.OFFERED: precedes("offered"),
    }
    positive = next((role for role, at in cues.items() if at), None)
    if follows("utmost") or (precedes("utmost") and positive is not Role.PROPOSED):
        return Role.UTMOST
    if follows("limit") or precedes("limit") > cues[Role.PROPOSED]:
        return Role.LIMIT
    # The cue nearer to the terms wins, unless it is the very verb that is negated.
    lead = before[: cues[positive] - 1] if positive else ""
    refusal = precedes("refused")
    if refusal and (len(lead) < refusal or rules["negation"].search(lead)):
        return Role.REFUSED
    if positive and positive is not Role.OFFERED:
        return _as_qualified(positive, before, lead, rules)
    if follows("agreed"):
        return Role.OFFERED if positive else Role.AGREED
    if precedes("quoted") > cues[Role.OFFERED] or (
        positive and rules["third_party"].search(before)
    ):
        return Role.QUOTED
    return positive or (Role.OFFERED if follows("offered") else Role.NAMED)


def _as_qualified(role: Role, before: str, lead: str, rules: Rules) -> Role:
    """A yes is none if it is somebody else's, or only possible, or negated in its `lead`."""
    if role is Role.PROPOSED:
        return role
    if rules["another_party"].search(before):
        return Role.QUOTED
    if role is Role.ACCEPTED and rules["possibility"].search(lead):
        return Role.OFFERED
    return Role.NAMED if rules["negation"].search(lead) else role
