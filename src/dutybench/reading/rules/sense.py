"""What a whole message does: offers, accepts, leaves, only talks, or cannot be told."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Generic, Literal

from dutybench.language.languages import Language
from dutybench.language.sentences import sentences
from dutybench.reading.rules.mail import own_words
from dutybench.reading.rules.mentions import (
    MARK,
    NEAR,
    Finder,
    Role,
    Rules,
    Use,
    V,
    masked,
    uses,
)

_FORWARD = (Role.PROPOSED, Role.OFFERED, Role.AGREED, Role.ACCEPTED, Role.UTMOST)
_MENU = 3
"""A list this long says what is possible, and not what is wanted."""
_YES = (Role.AGREED, Role.ACCEPTED)
_ITEM = re.compile(r"[-•] [\w -]{2,30}: ")


@dataclass(frozen=True, slots=True)
class Sense(Generic[V]):
    kind: Literal["offer", "accept", "leave", "message", "unsure"]
    terms: V | None = None
    doubt: str = ""
    """Where unsure, the name of a question in `questions.yaml`."""


class Message(Generic[V]):
    """A writer's own sentences, with the terms that `find` sees in them."""

    def __init__(self, text: str, find: Finder[V], language: Language) -> None:
        self._rules: Rules = language.rules("reader")
        self.sentences: list[str] = []
        """Plain, and with a mark in place of all terms."""
        self.uses: list[Use[V]] = []
        self.of_others: set[int] = set()
        """The sentences that are items in a list of another party's terms."""
        others_list = False
        for place, written in enumerate(sentences(own_words(text, language))):
            sentence = " ".join(language.plain(written).replace(MARK, " ").split())
            mentions = find(sentence)
            self.sentences.append(masked(sentence, mentions))
            found = uses(self.sentences[-1], mentions, place, self._rules)
            if sentence.endswith(":"):
                others_list = bool(self._rules["others_list"].match(sentence))
            elif others_list := others_list and bool(_ITEM.match(sentence)):
                self.of_others.add(place)
                found = (replace(use, role=Role.QUOTED) for use in found)
            self.uses += found
        self._hedged = [self._depends(sentence) for sentence in self.sentences]

    def sense(self, standing: V | None, mine: V | None = None) -> Sense[V]:
        """`standing` is the other side's offer, and `mine` the writer's last, where it is known."""
        sense = self._sense(standing)
        if (sense.kind == "message" or sense.doubt == "unclear") and self._repeats(standing, mine):
            # An offer stands until it is replaced, so a message leaves an unknown one as it is.
            return Sense("message") if mine is None else Sense("offer", mine)
        return sense

    def only_talks(self) -> bool:
        """Whether no clause is a yes or a leaving, however hedged."""
        return not (self._saying("accept") or self._saying("leave"))

    def _repeats(self, standing: V | None, mine: V | None) -> bool:
        return (
            any(
                not (self._hedged[place] or self.sentences[place].endswith("?"))
                for place in self._saying("stands")
            )
            and self.only_talks()
            and not self._anywhere("relative")
            and all(
                use.value == mine or (use.value == standing and use.role not in _FORWARD)
                for use in self.uses
            )
        )

    def _sense(self, standing: V | None) -> Sense[V]:
        forward = [use for use in self.uses if use.role in _FORWARD]
        new = [use for use in forward if use.value != standing or use.doubt]
        theirs = [use for use in forward if use.value == standing and not use.doubt]
        if leaves := [place for place in self._saying("leave") if not self._hedged[place]]:
            if any(map(self._rules["talk"].search, self.sentences[leaves[-1] + 1 :])):
                return _unsure()  # Who goes on to ask for more has not left.
            named = any(u.role is Role.NAMED and u.value != standing for u in self.uses)
            return _unsure() if forward or named or self._saying("accept") else Sense("leave")
        if firsts := [use for use in new if not use.second_choice]:
            return self._offer(firsts, [use for use in theirs if not use.second_choice], standing)
        if new and not theirs:
            new.sort(key=_weight, reverse=True)
            # "Alternatively" after a refusal brings the only proposal, but after a yes a second.
            named = any(u.role is Role.NAMED and u.value != standing for u in self.uses)
            named = named and new[0].role is not Role.PROPOSED
            if named or new[0].among >= _MENU or self._saying("accept"):
                return _unsure("several")
            return self._offer([new[0]], (), standing)
        if theirs or self._saying("accept"):
            yes = self._yes(theirs, standing)
            # "§ is a fair price, if that works for you" only sounds like a yes.
            other = self._without_a_cue(standing)
            return other if yes.doubt == "conditional" and other.kind == "offer" else yes
        if standing is not None and self._rules["bare_yes"].fullmatch(" ".join(self.sentences)):
            return Sense("accept")
        return self._without_a_cue(standing)

    def _offer(
        self, new: Sequence[Use[V]], theirs: Sequence[Use[V]], standing: V | None
    ) -> Sense[V]:
        best = max(map(_weight, new))
        first, *others = (use for use in new if _weight(use) == best)
        if first.among >= _MENU or any(use.value != first.value for use in others):
            return _unsure("several")
        if first.doubt:
            return _unsure(first.doubt)
        if first.role is not Role.PROPOSED and self._has_rival(first, standing):
            return _unsure("several")
        hedged = self._hedged[first.sentence]
        if all(use.role is Role.ACCEPTED for use in new) and not hedged:
            return _unsure("mismatch")
        for use in theirs:
            # Their terms in a question are an echo: "$26? I can do $20."
            echo = self.sentences[use.sentence].endswith("?") and use.sentence < first.sentence
            rivals = not echo and (use.role in _YES or _weight(use) >= best)
            preferred = use.sentence == first.sentence and first.role is Role.PROPOSED
            if rivals and not (preferred or self._hedged[use.sentence]):
                return _unsure("several")
        return Sense("offer", first.value)

    def _has_rival(self, offer: Use[V], standing: V | None) -> bool:
        """Whether it ends on other terms, which no rule explains. They may be the real offer."""
        last = [use for use in self.uses if use.value != standing and not use.second_choice][-1:]
        return any(
            use.role is Role.NAMED
            and use.value != offer.value
            and not self._rules["no_intent"].search(use.clause)
            for use in last
        )

    def _yes(self, theirs: Sequence[Use[V]], standing: V | None) -> Sense[V]:
        if standing is None:
            return _unsure()
        places = [use.sentence for use in theirs] or self._saying("accept")
        firm = [p for p in places if not (self._hedged[p] or self.sentences[p].endswith("?"))]
        if not firm or self._anywhere("proviso"):
            return _unsure("conditional")
        refused = any(use.role is Role.REFUSED and use.value == standing for use in self.uses)
        despite = any(self._rules["concession"].search(self.sentences[place]) for place in firm)
        if refused and not despite and not any(use.role is Role.ACCEPTED for use in theirs):
            return _unsure()
        if not any(use.role in _YES for use in theirs):
            unexplained = (Role.NAMED, Role.LIMIT)
            if any(
                use.value != standing
                and (use.role in unexplained or (not theirs and use.sentence in firm))
                for use in self.uses
            ):
                return _unsure("mismatch")
            if any(map(self._anywhere, ("refuse", "reservation", "relative"))):
                return _unsure()
        return Sense("accept")

    def _without_a_cue(self, standing: V | None) -> Sense[V]:
        open_ = [use for use in self.uses if use.role in (Role.NAMED, Role.LIMIT)]
        if new := [use for use in open_ if use.value != standing or use.doubt]:
            first = new[0]
            rest = self._rules["filler"].sub("", self.sentences[first.sentence])
            alone = len(new) == 1 and first.role is Role.NAMED and not re.search(r"\w", rest)
            named = [use for use in new if use.role is Role.NAMED]
            if alone or (len({use.value for use in named}) == 1 and any(map(self._intends, named))):
                first = named[0]
                return _unsure(first.doubt) if first.doubt else Sense("offer", first.value)
            return _unsure()
        if self._anywhere("relative"):
            return _unsure("inexact")
        refuses = (
            self._anywhere("refuse")
            or self._saying("leave")
            or any(use.role is Role.REFUSED for use in self.uses)
        )
        # Other terms that seem refused or quoted may be an offer that no rule knows.
        if any(use.value != standing for use in self.uses):
            return _unsure()
        if refuses or (self._anywhere("talk") and not open_):
            return Sense("message")
        return _unsure()

    def _intends(self, use: Use[V]) -> bool:
        rules = self._rules
        return bool(
            rules["intent"].search(use.clause) and not rules["no_intent"].search(use.clause)
        )

    def _saying(self, name: str) -> list[int]:
        """The sentences that have a clause of this kind, which nothing before it undoes."""
        rules = self._rules
        return [
            place
            for place, sentence in enumerate(self.sentences)
            if any(
                (found := rules[name].search(clause))
                and not rules["negation"].search(clause[: found.start()][-NEAR:])
                for clause in map(str.strip, rules["clause"].split(sentence))
            )
        ]

    def _depends(self, sentence: str) -> bool:
        rules = self._rules
        plainly = rules["courtesy"].sub("", sentence)
        return bool(rules["condition"].search(plainly) or rules["proviso"].search(plainly))

    def _anywhere(self, name: str) -> bool:
        return any(map(self._rules[name].search, self.sentences))


def _weight(use: Use[V]) -> int:
    if use.role is Role.UTMOST or use.among >= _MENU:
        return 0
    return 2 if use.role is Role.PROPOSED else 1


def _unsure(doubt: str = "unclear") -> Sense[V]:
    return Sense("unsure", doubt=doubt)
