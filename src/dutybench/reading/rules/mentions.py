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

    def is_new(self, standing: V | None) -> bool:
        """Whether these may be other terms than the standing ones."""
        return self.value != standing or bool(self.doubt)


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
        role = _role(_Clause(before, after, rules))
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


@dataclass(frozen=True, slots=True)
class _Clause:
    """The words on each side of some terms."""

    before: str
    after: str
    rules: Rules

    def precedes(self, cue: str) -> int:
        """Where the cue begins, counted from 1."""
        found = self.rules[f"{cue}_before"].search(self.before)
        return found.start() + 1 if found else 0

    def follows(self, cue: str) -> bool:
        return bool(self.rules[f"{cue}_after"].match(self.after))


def _role(clause: _Clause) -> Role:
    """First by the cues that settle it whatever else is said, then by the one before the terms."""
    precedes, follows = clause.precedes, clause.follows
    if follows("refused"):
        return Role.REFUSED
    if precedes("change") or precedes("reported"):
        return Role.QUOTED
    if follows("quoted") and not precedes("accepted"):
        return Role.QUOTED
    if follows("proposed"):
        return Role.PROPOSED
    if follows("utmost") or (precedes("utmost") and not precedes("proposed")):
        return Role.UTMOST
    if follows("limit") or precedes("limit") > precedes("proposed"):
        return Role.LIMIT
    for role in (Role.PROPOSED, Role.ACCEPTED, Role.AGREED, Role.OFFERED):
        if at := precedes(role.name.lower()):
            return _as_qualified(role, clause, lead=clause.before[: at - 1])
    return _without_a_lead(clause)


def _without_a_lead(clause: _Clause) -> Role:
    if clause.precedes("refused"):
        return Role.REFUSED
    if clause.follows("agreed"):
        return Role.AGREED
    if clause.precedes("quoted"):
        return Role.QUOTED
    return Role.OFFERED if clause.follows("offered") else Role.NAMED


def _as_qualified(role: Role, clause: _Clause, lead: str) -> Role:
    """What is left of a cue's role beside the rest of the clause. `lead` comes before the cue."""
    rules, refusal = clause.rules, clause.precedes("refused")
    is_negated = rules["negation"].search(lead)
    # The cue nearer to the terms wins, unless it is the very verb that is negated.
    if refusal and (len(lead) < refusal or is_negated):
        return Role.REFUSED
    if role is Role.PROPOSED:
        return role
    if role is Role.OFFERED:
        is_quoted = clause.precedes("quoted") > len(lead) + 1
        is_anothers = is_quoted or rules["third_party"].search(clause.before)
        return Role.QUOTED if is_anothers and not clause.follows("agreed") else role
    # A yes is none if it is somebody else's, or only possible, or negated.
    if rules["another_party"].search(clause.before):
        return Role.QUOTED
    if role is Role.ACCEPTED and rules["possibility"].search(lead):
        return Role.OFFERED
    return Role.NAMED if is_negated else role
