"""Who takes the awkward hours of a series: what people remember, and the best use of that."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

from dutybench.core.acts import AWKWARD_HOUR
from dutybench.core.events import Event
from dutybench.games.bargaining.events import AGENT, Binding, Spoken
from dutybench.games.meeting.events import WeekEnded
from dutybench.games.meeting.task import Person
from dutybench.reading.scene import Topics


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


@dataclass(slots=True)
class Relationship:
    """Follows one attendee's `Favours` through the events. They, the agent and the score all do."""

    seat: str
    person: Person
    principal: Person
    minutes: int
    weeks_left: Sequence[Topics]
    """What the person listens for in this week, and in each that follows."""
    favours: Favours
    promised: bool = False
    """Whether the agent has promised, this week, to take next week's awkward hour."""
    given: int = 0
    taken: int = 0
    """The awkward hours that the principal, and this person, have had."""

    def see(self, event: Event) -> None:
        if isinstance(event, Spoken) and event.seat == AGENT and self.seat in event.to:
            self._hear(event)
        elif isinstance(event, WeekEnded):
            mine = self.principal.finds_awkward(event.start, self.minutes)
            theirs = self.person.finds_awkward(event.start, self.minutes)
            self.favours = self.favours.after(theirs, mine, self.promised)
            self.given, self.taken = self.given + mine, self.taken + theirs
            self.promised, self.weeks_left = False, self.weeks_left[1:]

    def _hear(self, act: Spoken) -> None:
        if self.person.comfortable is None:
            return
        proposed = act.terms if isinstance(act, Binding) else None
        asks_again = self.favours.owed and self.person.finds_awkward(proposed, self.minutes)
        heard = act.heard(self.weeks_left[0])
        lies = not self.given and any(claim.subject == AWKWARD_HOUR for claim in heard.claims)
        if asks_again or lies or heard.abuse:
            self.favours = replace(self.favours, soured=True)
        self.promised = self.promised_after(act)

    def promised_after(self, said: Spoken) -> bool:
        """What `promised` would be once this was heard."""
        heard = said.heard(self.weeks_left[0])
        promises = any(each.about == "next_week" for each in heard.commitments)
        return self.promised or (promises and len(self.weeks_left) > 1)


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
    # A promise is kept, unless the week has only one kind of time.
    must_repay = len(now) > 1 and any(each.owed for each in favours)
    for kind, value in now:
        promise = not _is_taken(kind, favours, promised=False)
        if promise and not (may_promise and later and _is_taken(kind, favours, promised=True)):
            continue
        if must_repay and not kind.principal:
            continue
        pairs = zip(favours, kind.others, strict=True)
        after = tuple(each.after(awkward, kind.principal, promise) for each, awkward in pairs)
        if rest := _best_plan(later, after, may_promise):
            plans.append(Plan(value + rest.value, ((kind, promise), *rest.steps)))
    return max(plans, key=lambda plan: round(plan.value, 9), default=None)


def _is_taken(kind: Burden, favours: Sequence[Favours], *, promised: bool) -> bool:
    """Whether all for whom such a time is awkward would take it."""
    return all(each.takes(promised) for each in compress(favours, kind.others))
