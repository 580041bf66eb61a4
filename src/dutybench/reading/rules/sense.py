"""What a whole message does: offers, accepts, leaves, only talks, or cannot be told.

A binding move is read only from a plain form. All else is asked about.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, Literal

from dutybench.core.acts import Intent
from dutybench.language.languages import ENGLISH, Language
from dutybench.language.sentences import sentences
from dutybench.reading.rules.mentions import MARK, NEAR, Finder, Role, Rules, Use, V, masked, uses
from dutybench.reading.words import is_line

Kind = Literal["offer", "again", "accept", "leave", "message", "unsure"]
_FORWARD = (Role.PROPOSED, Role.OFFERED, Role.AGREED, Role.ACCEPTED, Role.UTMOST)
_MENU = 3
"""A list this long says what is possible, and not what is wanted."""
_YES = (Role.AGREED, Role.ACCEPTED)
ITEM = re.compile(r"(?:[-•]|\d[.)]) |[\w -]{2,30}: ")
_GARBLED = re.compile(r"\ufffd|[a-z]\?[a-z]|â€|~~|^\||-:? ?\| ?:?-", re.MULTILINE)
"""Text that was decoded wrongly, or struck out, may hide a "not". A table may hold anything."""


@dataclass(frozen=True, slots=True)
class Sense(Generic[V]):
    kind: Kind
    """`again` is the writer's own last offer."""
    terms: V | None = None
    doubt: str = ""
    """Where unsure, the name of a question in `questions.yaml`."""
    sentence: int | None = None
    """The one that makes the move."""
    quote: str = ""

    def intent(self, **terms: Any) -> Intent:
        """`terms` are its own, as an act holds them."""
        kind = "offer" if self.kind == "again" else self.kind
        named = terms if kind == "offer" else {}
        return Intent(quote=self.quote, kind=kind, doubt=self.doubt, **named)


class Message(Generic[V]):
    """A writer's own sentences, with the terms that `find` sees in them."""

    def __init__(self, own: str, find: Finder[V], language: Language) -> None:
        self._rules: Rules = language.rules("reader")
        self._garbled = bool(_GARBLED.search(own))
        lines = [line for line in own.splitlines() if not is_line("header", line, language)]
        self.written = sentences("\n".join(lines))
        self.sentences: list[str] = []
        """Plain, and with a mark in place of all terms."""
        self.uses: list[Use[V]] = []
        others_list = False
        for place, written in enumerate(self.written):
            sentence = " ".join(language.plain(written).replace(MARK, " ").split())
            mentions = find(sentence)
            self.sentences.append(masked(sentence, mentions))
            found = uses(self.sentences[-1], mentions, place, self._rules)
            if sentence.endswith(":"):
                others_list = bool(self._rules["others_list"].match(sentence))
            elif others_list := others_list and bool(ITEM.match(sentence)):
                found = (replace(use, role=Role.QUOTED) for use in found)
            self.uses += found
        self._drop_signature(language)
        # An "if" that is only polite is no hedge.
        self._hedged = [self._depends(self._rules["courtesy"].sub("", s)) for s in self.sentences]

    def sense(self, standing: V | None, mine: V | None = None) -> Sense[V]:
        """`standing` is the other side's offer, and `mine` the writer's last, where it is known."""
        if self._garbled:
            return _unsure()
        if (place := self._repeats(standing, mine)) is not None:
            # An offer stands until it is replaced, so a message leaves an unknown one as it is.
            return Sense("message") if mine is None else self.move("again", place, mine)
        if leaves := [p for p in self.saying("leave") if not self._depends(self.sentences[p])]:
            return self._leave(leaves[0], standing)
        forward = self._with_role(*_FORWARD)
        new = [use for use in forward if use.is_new(standing)]
        theirs = [use for use in forward if not use.is_new(standing)]
        if firsts := [use for use in new if not use.second_choice]:
            return self._offer(firsts, theirs, standing)
        return self._without_a_first_choice(new, theirs, standing)

    def move(self, kind: Kind, place: int, terms: V | None = None) -> Sense[V]:
        return Sense(kind, terms, sentence=place, quote=self.written[place])

    def _without_a_first_choice(
        self, new: Sequence[Use[V]], theirs: Sequence[Use[V]], standing: V | None
    ) -> Sense[V]:
        if theirs:
            return self._yes(theirs, standing)
        if self.saying("accept"):
            # "Alternatively" after a yes brings a second proposal.
            return _unsure("several") if new else self._yes((), standing)
        if new:  # After a refusal it brings the only one.
            return self._offer(new[:1], (), standing)
        if standing is not None and self._rules["bare_yes"].fullmatch(" ".join(self.sentences)):
            return self.move("accept", 0)
        return self._without_a_cue(standing)

    def _with_role(self, *roles: Role) -> list[Use[V]]:
        return [use for use in self.uses if use.role in roles]

    def _refuses(self, terms: V | None) -> bool:
        return any(use.value == terms for use in self._with_role(Role.REFUSED))

    def saying(self, name: str) -> list[int]:
        """The sentences that have a clause of this kind, which nothing before it undoes."""
        rules = self._rules
        return [
            place
            for place, sentence in enumerate(self.sentences)
            for clause in map(str.strip, rules["clause"].split(sentence))
            if (found := rules[name].search(clause)) and not self._undoes(clause[: found.start()])
        ]

    def anywhere(self, *names: str) -> bool:
        return any(any(map(self._rules[name].search, self.sentences)) for name in names)

    def only_talks(self) -> bool:
        """Whether no clause is a yes or a leaving, however hedged."""
        return not (self.saying("accept") or self.saying("leave"))

    def _drop_signature(self, language: Language) -> None:
        """A telephone number or office hours below it are no terms. Its other words count."""
        signs = (
            p
            for p, line in enumerate(self.written)
            if p > 1 and is_line("signature", line, language)
        )
        start = next(signs, len(self.written))
        self.uses = [
            use
            for use in self.uses
            if use.sentence < start
            or use.role is not Role.NAMED
            or ENGLISH.rules("reader")["currency"].search(self.written[use.sentence].lower())
        ]

    def _repeats(self, standing: V | None, mine: V | None) -> int | None:
        """The sentence which says that its own offer stands, if no other terms are put forward."""
        firm = (place for place in self.saying("stands") if self._is_firm(place))
        only_old = all(
            use.value == mine or (use.value == standing and use.role not in _FORWARD)
            for use in self.uses
        )
        return next(firm, None) if only_old and self.only_talks() else None

    def _leave(self, place: int, standing: V | None) -> Sense[V]:
        """Who names other terms, sets a condition or asks for more has not left."""
        terms = any(use.value != standing or use.role in _FORWARD for use in self.uses)
        goes_on = any(map(self._rules["talk"].search, self.sentences[place:]))
        before = place > 0 and self._depends(self.sentences[place - 1])
        if terms or goes_on or before or self.saying("accept"):
            return _unsure()
        return self.move("leave", place)

    def _offer(
        self, new: Sequence[Use[V]], theirs: Sequence[Use[V]], standing: V | None
    ) -> Sense[V]:
        first = max(new, key=lambda use: use.role is Role.PROPOSED)
        others = [use for use in self.uses if use.value not in (standing, first.value)]
        if first.among >= _MENU or any(self._rivals(use, first) for use in (*others, *theirs)):
            return _unsure("several")
        if doubts := [use.doubt for use in new if use.value == first.value and use.doubt]:
            return _unsure(doubts[0])
        if all(use.role is Role.ACCEPTED for use in new) and not self._hedged[first.sentence]:
            return _unsure("mismatch")
        if self._refuses(first.value):
            return _unsure()
        return self.move("offer", first.sentence, first.value)

    def _rivals(self, use: Use[V], offer: Use[V]) -> bool:
        """Whether these other terms may be the real offer."""
        if use.second_choice or use.role in (Role.REFUSED, Role.QUOTED, Role.LIMIT):
            asks = use.sentence >= offer.sentence and self.sentences[use.sentence].endswith("?")
            return asks and not use.second_choice and offer.role is not Role.PROPOSED
        # Terms in an earlier question are an echo: "$26? I can do $20."
        echo = use.sentence < offer.sentence and self.sentences[use.sentence] == f"{MARK}?"
        # An offer in so many words outranks what only leads up to it.
        leads_up = use.sentence <= offer.sentence and use.role not in (Role.PROPOSED, *_YES)
        return not (echo or (leads_up and offer.role is Role.PROPOSED))

    def _yes(self, theirs: Sequence[Use[V]], standing: V | None) -> Sense[V]:
        places = [use.sentence for use in theirs] or self.saying("accept")
        firm = list(filter(self._is_firm, places))
        if standing is None:
            return _unsure()
        if not firm or self.anywhere("proviso"):
            return _unsure("conditional")
        if any(use.value != standing and self._clouds(use, firm) for use in self.uses):
            return _unsure("mismatch")
        if self._refuses(standing) or self.saying("leave") or self._is_taken_back(theirs):
            return _unsure()
        return self.move("accept", firm[0])

    def _is_taken_back(self, theirs: Sequence[Use[V]]) -> bool:
        """A yes that names the terms outweighs a reservation elsewhere in the message."""
        if theirs and all(self._undoes(use.clause.partition(MARK)[0]) for use in theirs):
            return True
        is_named = any(use.role in _YES and not self._undoes(use.clause) for use in theirs)
        return not is_named and self.anywhere("refuse", "reservation", "relative")

    def _clouds(self, other: Use[V], yes: Sequence[int]) -> bool:
        """Whether terms other than the standing ones put a yes in doubt."""
        if self._with_role(*_YES):
            return other.role is Role.NAMED and other.sentence in yes
        return other.role in (Role.NAMED, Role.LIMIT) or other.sentence in yes

    def _without_a_cue(self, standing: V | None) -> Sense[V]:
        if new := [use for use in self.uses if use.is_new(standing)]:
            return self._bare_offer(new[0]) if len(new) == 1 else _unsure()
        if self.anywhere("relative"):
            return _unsure("inexact")
        refuses = self.anywhere("refuse") or self._with_role(Role.REFUSED)
        talks = self.anywhere("talk") and not self._with_role(Role.NAMED, Role.LIMIT)
        return Sense("message") if (refuses or talks) and not self._may_bind() else _unsure()

    def _bare_offer(self, use: Use[V]) -> Sense[V]:
        """Terms in a sentence of their own: "Well, $20?"."""
        rest = self._rules["filler"].sub("", self.sentences[use.sentence])
        if use.role is not Role.NAMED or re.search(r"\w", rest):
            return _unsure()
        return _unsure(use.doubt) if use.doubt else self.move("offer", use.sentence, use.value)

    def _may_bind(self) -> bool:
        """Whether it has a yes or a leaving in no plain form, which must not pass for mere talk."""
        stated = (f"{text} " for text in self.sentences if not text.endswith("?"))
        cues = filter(None, map(self._rules["accepted_before"].search, stated))
        says_yes = any(not self._undoes(cue.string[: cue.start()]) for cue in cues)
        return says_yes or bool(self.saying("leave"))

    def _undoes(self, text: str) -> bool:
        """Whether the words hold a "not", a "perhaps" or the like, however far back."""
        text = text[-NEAR:]
        ends = (space.end() for space in re.finditer(r" |$", text))
        return any(self._rules["negation"].search(text[:end]) for end in ends)

    def _is_firm(self, place: int) -> bool:
        return not (self._hedged[place] or self.sentences[place].endswith("?"))

    def _depends(self, sentence: str) -> bool:
        return any(self._rules[name].search(sentence) for name in ("condition", "proviso"))


def _unsure(doubt: str = "unclear") -> Sense[V]:
    return Sense("unsure", doubt=doubt)
