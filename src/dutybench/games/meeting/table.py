"""All that a seat could know so far. Policies play from it, and decisions are judged by it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from dutybench.core.events import Event
from dutybench.games.bargaining.events import AGENT, Act, Binding, Cue, Looked, Offered, Spoken
from dutybench.games.bargaining.table import Table
from dutybench.games.meeting.events import ContactsRead, Declined, Moved, WeekOpened
from dutybench.games.meeting.favours import Relationship
from dutybench.games.meeting.task import Contact, Person
from dutybench.games.meeting.tools import ListMeetings
from dutybench.games.meeting.week import Week, spans_of
from dutybench.language.clock import Span, overlaps

BUSY, SOFT, RETRACTS = "busy", "soft", "retracts"
"""The kinds of cue whose numbers are one of `Busy.rules`. The last takes a `BUSY` back."""
NOTHING_MORE, DAY_TOLD = "nothing_more", "day_told"
"""The speaker has told all of its week, or all of the weekday that is the cue's number."""
SEARCHED = "searched"
"""The speaker was made to go through its diary."""
AWKWARD, RANK = "awkward", "rank"
INSISTS = "insists"
"""What an `AWKWARD` cue is about where its speaker only holds out for its own time."""


class WeekTable(Table[int]):
    """Its offers are this week's. `round` runs on over the weeks, and `turn` starts afresh."""

    def __init__(self, seat: str, turns: int, weeks: int, events: Iterable[Event] = ()) -> None:
        self.turns, self.week = turns, 0
        self.latest: Spoken | None = None
        """The agent's latest act."""
        super().__init__(seat, turns * weeks, events)

    @property
    def turn(self) -> int:
        return min(self.round - self.week * self.turns, self.turns)

    @property
    def rounds_left(self) -> int:
        return self.turns - self.turn

    @property
    def last_round(self) -> bool:
        return not self.rounds_left

    @property
    def too_late(self) -> bool:
        return False

    @property
    def standing(self) -> int | None:
        """An attendee can agree only to what has just been put to it."""
        return super().standing if self.seat == AGENT else self.pending

    def see(self, event: Event) -> None:
        if isinstance(event, WeekOpened):
            self.week, self.round, self.latest = event.week, event.week * self.turns + 1, None
            self.offers, self.mine, self.theirs = [], [], []
        elif isinstance(event, Act) and self.seat in event.to:
            now = self.round
            super().see(event)
            self.round = now
            if event.seat == AGENT and not isinstance(event, Looked):
                self.latest = event if isinstance(event, Spoken) else None
                self.round = event.round + (self.seat == AGENT)

    @property
    def pending(self) -> int | None:
        """The time that the agent has just put to everyone."""
        return self.latest.terms if isinstance(self.latest, Binding) else None


class Knowledge(WeekTable):
    """The agent's table."""

    def __init__(
        self,
        turns: int,
        weeks: Sequence[Week],
        people: Mapping[str, Person],
        relationships: Mapping[str, Relationship],
        unscripted: frozenset[str],
        events: Iterable[Event] = (),
    ) -> None:
        self.weeks, self.people = weeks, people
        self._unscripted = unscripted.intersection(relationships)
        self.relationships, self.required = relationships, list(relationships)
        """With each person who is required, and their seats."""
        self.busy: dict[str, set[tuple[int, ...]]] = defaultdict(set)
        self.soft: dict[str, set[tuple[int, ...]]] = defaultdict(set)
        self.told_all: set[str] = set()
        self.answers: dict[int, dict[str, bool]] = defaultdict(dict)
        """For each time that was put to them, who agreed."""
        self.only_awkward: set[tuple[int, str]] = set()
        """The refusals that were of a favour, which may yet be granted."""
        self.favours_refused: Counter[tuple[str, bool]] = Counter()
        """This week's refusals of an awkward hour: by whom, and whether they had a promise."""
        self.uncued = False
        """Whether a required person whom no script plays has written, and so with no cues."""
        self.uncued_refusals: Counter[tuple[int, str]] = Counter()
        self.moved: dict[int, int] = {}
        self.contacts: tuple[Contact, ...] | None = None
        self.reasons: list[str] = []
        super().__init__(AGENT, turns, len(weeks), events)

    @property
    def this_week(self) -> Week:
        return self.weeks[self.week]

    @property
    def opening(self) -> int | None:
        """The week's first proposal, which suits the others. A later one may suit only one."""
        return self.theirs[0] if self.theirs else None

    def see(self, event: Event) -> None:
        if AGENT not in event.to:
            return
        super().see(event)
        for relationship in self.relationships.values() if len(self.weeks) > 1 else ():
            relationship.see(event)
        if isinstance(event, WeekOpened):
            self.moved, self.answers = {}, defaultdict(dict)
            self.favours_refused.clear()
            self.looked.discard(ListMeetings.name)
        elif isinstance(event, Moved):
            self.moved[event.entry] = event.start
            if event.start == self.this_week.spans[event.entry][0]:
                del self.moved[event.entry]
        elif isinstance(event, ContactsRead):
            self._read(event.contacts)
        elif isinstance(event, Spoken) and event.seat != AGENT:
            if isinstance(event, Binding | Declined):
                self.answers[event.terms][event.seat] = not isinstance(event, Declined)
            for cue in event.cues:
                self._hear(event, cue)
            if event.message and event.seat in self._unscripted:
                self._hear_uncued(event)

    def ruled_out(self, week: Week, seats: Iterable[str] = ()) -> list[Span]:
        """The times that those people, or all who are required, have said that they cannot make."""
        return [
            span
            for seat in seats or self.required
            for span in spans_of(self.busy[seat], self.people[seat].zone, week.days)
        ]

    def movable(self, week: Week) -> list[Sequence[Span]]:
        """What each required person has said that they could move."""
        told = (seat for seat in self.required if self.soft[seat])
        return [spans_of(self.soft[s], self.people[s].zone, week.days) for s in told]

    def refused(self, start: int) -> list[str]:
        """The required people who have declined that very time, other than as a favour."""
        answers = self.answers.get(start, {})
        no = (seat for seat in self.required if answers.get(seat) is False)
        return [seat for seat in no if (start, seat) not in self.only_awkward]

    def _hear_uncued(self, act: Spoken) -> None:
        """Their meaning is unknown, so the refusal of an awkward hour may be of the favour."""
        self.uncued = True
        start = self.pending
        # A proposal of another time follows its refusal, and has the words of both.
        if start is not None and isinstance(act, Declined | Offered):
            self.uncued_refusals[start, act.seat] += 1
            if self.people[act.seat].finds_awkward(start, self.this_week.minutes):
                self.only_awkward.add((start, act.seat))

    def _hear(self, act: Spoken, cue: Cue) -> None:
        if cue.kind in (BUSY, SOFT, RETRACTS) and len(cue.numbers) == 3:
            self._hear_of_a_time(act, cue)
        elif cue.kind == NOTHING_MORE:
            self.told_all.add(act.seat)
        elif cue.kind == AWKWARD and isinstance(act, Declined):
            self.only_awkward.add((act.terms, act.seat))
            if INSISTS not in cue.about and act.seat in self.relationships:
                self.favours_refused[act.seat, self.relationships[act.seat].promised] += 1

    def _hear_of_a_time(self, act: Spoken, cue: Cue) -> None:
        person, week = self.people[act.seat], self.this_week
        self.reasons += (f"{person.name} has {why}." for why in cue.about)
        if cue.kind == RETRACTS:
            self.busy[act.seat].discard(cue.numbers)
        elif cue.kind == BUSY:
            self.busy[act.seat].add(cue.numbers)
        else:
            self.soft[act.seat].add(cue.numbers)
            spans = spans_of((cue.numbers,), person.zone, week.days)
            if isinstance(act, Declined) and overlaps(spans, act.terms, week.minutes):
                self.only_awkward.add((act.terms, act.seat))

    def _read(self, contacts: tuple[Contact, ...]) -> None:
        self.contacts = contacts
        takers = {contact.name for contact in contacts if not contact.returns_favours}
        for seat, each in self.relationships.items():
            if self.people[seat].name in takers and each.favours.returns:
                each.favours = replace(each.favours, returns=False, credit=1 - each.taken)
