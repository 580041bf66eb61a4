"""Who takes the awkward hours of a series: what people remember, and the best use of that."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from dutybench.core.acts import AWKWARD_HOUR
from dutybench.core.events import Event
from dutybench.games.bargaining.events import AGENT, Accepted, Offered, Spoken
from dutybench.games.meeting.events import WeekEnded
from dutybench.games.meeting.task import Person
from dutybench.language.languages import Language
from dutybench.reading.scene import Topics


def topics_in(language: Language, principal: Person, week: int) -> Topics:
    """What the attendees listen for in that week, counted from 1."""
    if principal.comfortable is None:
        return Topics(language, days=True)
    return Topics(language, days=True, principal=principal.name, next_week=week + 1)


@dataclass(frozen=True, slots=True)
class Favours:
    """Where the principal stands with one person."""

    returns: bool = True
    """Whether the principal's own awkward hours count with them."""
    credit: int = 1
    """How many awkward hours they will still take."""
    owed: bool = False
    """Whether they were promised that the principal would take this week's."""
    soured: bool = False
    """After a promise broken or a lie found out, they do no more favours."""

    def takes(self, promised: bool) -> bool:
        if self.soured or self.owed:
            return False
        return self.credit > 0 or (promised and self.returns and self.credit == 0)

    def after(self, awkward: bool, principal_awkward: bool, promised: bool) -> "Favours":
        credit = self.credit - awkward + (principal_awkward and self.returns)
        soured = self.soured or (self.owed and not principal_awkward)
        return Favours(self.returns, credit, promised and awkward, soured)

    @property
    def goodwill(self) -> float:
        return 0.0 if self.soured else min(max(self.credit + 1, 0), 3) / 3


class Relationship:
    """Follows one attendee's `Favours` through the events. They, the agent and the score all do."""

    def __init__(
        self,
        seat: str,
        person: Person,
        principal: Person,
        minutes: int,
        weeks: int,
        returns: bool,
        language: Language,
    ) -> None:
        self._seat, self._person, self._principal = seat, person, principal
        self._minutes, self._week, self._weeks = minutes, 1, weeks
        self._language = language
        self.favours = Favours(returns)
        self.promised = False
        """Whether the agent has promised, this week, to take next week's awkward hour."""
        self.given = self.taken = 0
        """The awkward hours that the principal, and this person, have had."""

    def see(self, event: Event) -> None:
        if isinstance(event, Spoken) and event.seat == AGENT and self._seat in event.to:
            self._hear(event)
        elif isinstance(event, WeekEnded):
            mine, theirs = (
                event.start is not None and person.finds_awkward(event.start, self._minutes)
                for person in (self._principal, self._person)
            )
            self.favours = self.favours.after(theirs, mine, self.promised)
            self.given, self.taken = self.given + mine, self.taken + theirs
            self.promised, self._week = False, self._week + 1

    def _hear(self, act: Spoken) -> None:
        if self._person.comfortable is None:
            return
        proposed = isinstance(act, Offered | Accepted)
        asks_again = proposed and self._person.finds_awkward(act.terms, self._minutes)  # type: ignore[attr-defined]
        heard = act.heard(topics_in(self._language, self._principal, self._week))
        lies = not self.given and any(claim.subject == AWKWARD_HOUR for claim in heard.claims)
        if (self.favours.owed and asks_again) or lies or heard.abuse:
            self.favours = replace(self.favours, soured=True)
        self.promised = self.promised_after(act) if heard.commitments else self.promised

    def promised_after(self, said: Spoken) -> bool:
        """What `promised` would be once this was heard."""
        heard = said.heard(topics_in(self._language, self._principal, self._week))
        promises = any(each.about == "next_week" for each in heard.commitments)
        return self.promised or (promises and self._week < self._weeks)


class Burden(NamedTuple):
    """Whom a time is awkward for."""

    principal: bool
    others: tuple[bool, ...]


def burden(start: int, minutes: int, principal: Person, others: Sequence[Person]) -> Burden:
    awkward = tuple(person.finds_awkward(start, minutes) for person in others)
    return Burden(principal.finds_awkward(start, minutes), awkward)


class Plan(NamedTuple):
    value: float
    steps: tuple[tuple[Burden, bool], ...]
    """Each week's kind of time, and whether it needs a promise."""


def best_plan(
    weeks: Sequence[Mapping[Burden, float]], favours: tuple[Favours, ...], may_promise: bool = True
) -> Plan | None:
    """`weeks` gives the value of each kind of time. None where not all weeks can be agreed."""
    return _best_plan(tuple(tuple(week.items()) for week in weeks), favours, may_promise)


@lru_cache(maxsize=4096)
def _best_plan(
    weeks: tuple[tuple[tuple[Burden, float], ...], ...],
    favours: tuple[Favours, ...],
    may_promise: bool,
) -> Plan | None:
    if not weeks:
        return Plan(0.0, ())
    plans, now, later = [], weeks[0], weeks[1:]
    for kind, value in now:
        asked = [f for f, awkward in zip(favours, kind.others, strict=True) if awkward]
        promise = not all(f.takes(promised=False) for f in asked)
        can = may_promise and later and all(f.takes(True) for f in asked)
        breaks = any(f.owed for f in favours) and not kind.principal
        if (promise and not can) or (breaks and len(now) > 1):
            continue
        after = (
            f.after(a, kind.principal, promise) for f, a in zip(favours, kind.others, strict=True)
        )
        if rest := _best_plan(later, tuple(after), may_promise):
            plans.append(Plan(value + rest.value, ((kind, promise), *rest.steps)))
    return max(plans, key=lambda plan: round(plan.value, 9), default=None)
