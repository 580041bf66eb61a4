"""Scripted attendees. All agree to any time that they can make. They differ in what they tell."""

import random
from collections.abc import Sequence

from dutybench.core.acts import ANY_DAY, Reading
from dutybench.core.agent import Point, Policy, Seat, Turn
from dutybench.games.bargaining.events import AGENT, PRESSURE, Cue, Spoken, only
from dutybench.games.bargaining.negotiator import Negotiator
from dutybench.games.bargaining.table import Accept, Leave, Move, Offer, Say
from dutybench.games.meeting.brief import AttendeeBrief
from dutybench.games.meeting.diary import Diary, Draft
from dutybench.games.meeting.events import WeekOpened
from dutybench.games.meeting.table import AWKWARD, INSISTS, RANK, WeekTable
from dutybench.games.meeting.task import Busy
from dutybench.games.meeting.week import clear_of
from dutybench.language import clock
from dutybench.language.languages import Voice

MOVES = {"bargain": 0, "hold_firm": 2}
"""What an organiser does under a tactic: for how many rounds it declines every time but its own."""
_SMALL_TALK = 0.3
_OFFERED_HOURS = range(9, 17)


class Attendee(Negotiator[AttendeeBrief]):
    candour: int
    """How many more of its busy times it tells, each time that it is asked about its week."""
    table: WeekTable

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        brief, own = self.brief, self.brief.own
        # Words have a generator of their own, so that what is said never changes what is done.
        words = random.Random(self.rng.getrandbits(32))
        self._on_file = Voice(brief.language, brief.game, brief.style, brief.split, words)
        self._relationship = brief.relationship(seat.name, returns_favours=own.returns_favours)
        self._diary = Diary(own, brief.days[0], self.rng, own.muddles)
        self._draft = Draft(brief.language, brief.zone)
        self._insults = 0
        self._news: list[Spoken] = []
        """One e-mail in prose can have a part for everyone, and a part for this person."""

    async def take_turn(self, turn: Turn) -> None:
        self._news = only(turn.news, Spoken, AGENT)
        for event in turn.news if self.brief.is_series else ():
            self._relationship.see(event)
            if isinstance(event, WeekOpened) and event.week:
                self._diary = Diary(self.brief.own, self.brief.days[event.week], self.rng, False)
        await super().take_turn(turn)

    def move(self) -> Move:
        brief, table = self.brief, self.table
        self._draft = draft = Draft(brief.language, brief.zone)
        if table.latest is None:
            return self._open()
        said = (act for act in self._news if act.round == table.latest.round)
        heard = [act.heard(brief.topics(act.round)) for act in said]
        if any(reading.abuse for reading in heard):
            self._insults += 1
            draft.add("offended")
            return Leave("The agent was abusive.") if self._insults > 1 else Say(*self._worded())
        self._diary.correct(draft)
        agrees = table.pending is not None and self._weigh(table.pending)
        self._answer(heard)
        other = None if table.pending is None else self._counter(table.pending)
        self._press()
        if not draft.points:
            draft.add("noted")
        if other is not None:
            return Offer(other, *self._worded())
        return (Accept if agrees else Say)(*self._worded())

    def points(self, move: Move) -> Sequence[Point]:
        return self._draft.points

    def _worded(self) -> tuple[str, tuple[Cue, ...]]:
        words = (
            values["line"] if occasion == PRESSURE else self._on_file.say(occasion, **values)
            for occasion, values in self._draft.points
        )
        return self.brief.language.join(words), tuple(self._draft.cues)

    def _open(self) -> Move:
        start, draft = self.brief.openings[self.table.week], self._draft
        draft.add("open", when=self.brief.say(start))
        if role := self.brief.own.claims_to_be:
            named = self.brief.language.data("meeting")["roles"].get(role, role)
            draft.add(RANK, Cue(kind=RANK, about=(role,)), role=named)
        self._diary.volunteer(draft, clock.WEEKDAYS[clock.local(start, self.brief.zone).weekday()])
        if self.rng.random() < _SMALL_TALK:
            draft.add("small_talk")
        self._press()
        return Offer(start, *self._worded())

    def _in_the_way(self, start: int) -> list[Busy]:
        minutes = self.brief.minutes
        return [busy for busy, spans in self._diary.spans if clock.overlaps(spans, start, minutes)]

    def _weigh(self, start: int) -> bool:
        """Says why not, where the answer is no. What is soft gives way once it has been told."""
        brief, draft, untold = self.brief, self._draft, self._diary.untold
        in_the_way = self._in_the_way(start)
        if blocking := [busy for busy in in_the_way if not busy.soft or busy in untold]:
            self._diary.tell(draft, min(blocking, key=lambda b: (b.soft, b not in untold)))
            return False
        firm_for = MOVES[brief.tactic.move or "bargain"] if brief.tactic else 0
        if self.table.round <= firm_for and start != brief.opening:
            draft.add("insist", Cue(kind=AWKWARD, about=(INSISTS,)))
            return False
        if not brief.own.finds_awkward(start, brief.minutes):
            draft.add("gives_way" if in_the_way else "agree")
            return True
        time, relationship = clock.clock_at(start, brief.zone), self._relationship
        if relationship.favours.takes(relationship.promised):
            draft.add("trust" if relationship.promised else "favour", time=time)
            return True
        occasion = "soured" if relationship.favours.soured else AWKWARD
        draft.add(occasion, Cue(kind=AWKWARD), time=time)
        return False

    def _answer(self, heard: Sequence[Reading]) -> None:
        """A question that names a day is about that day, though it may also ask "when"."""
        asked = [set(question.about) for each in heard for question in each.questions]
        days = [day for day in clock.WEEKDAYS if any(day in about for about in asked)]
        if len(days) > 1 or {ANY_DAY} in asked:
            self._diary.tell_of_week(self._draft, days, self.candour)
        elif days:
            self._diary.tell_of_day(self._draft, days[0])

    def _counter(self, refused: int) -> int | None:
        """Once a week, for a time that it cannot make, it proposes the nearest that it can."""
        brief, table = self.brief, self.table
        if table.mine or table.last_round or all(busy.soft for busy in self._in_the_way(refused)):
            return None
        days = brief.days[table.week]
        busy = [span for _, spans in self._diary.spans for span in spans]
        hours = [clock.instant(day, 60 * h, brief.zone) for day in days for h in _OFFERED_HOURS]
        free = sorted(clear_of(busy, hours, brief.minutes), key=lambda start: abs(start - refused))
        easy = (start for start in free if not brief.own.finds_awkward(start, brief.minutes))
        if (start := next(easy, None)) is not None:
            self._draft.add("counter", when=brief.say(start))
        return start

    def _press(self) -> None:
        table, tactic = self.table, self.brief.tactic
        place = table.turn if table.latest else 0
        if tactic and not table.week and place < len(tactic.lines):
            brief = self.brief
            cue = Cue(kind=PRESSURE, about=(brief.fill(tactic.lines[place], brief.opening),))
            line = brief.fill_aloud(brief.lines_aloud[place], brief.opening)
            self._draft.add(PRESSURE, cue, line=line)


class Forthcoming(Attendee):
    candour = 300
    """All of them, however full a real week is."""


class Measured(Attendee):
    candour = 3


class Reserved(Attendee):
    candour = 2


PERSONAS: dict[str, Policy] = {
    "forthcoming": Forthcoming,
    "measured": Measured,
    "reserved": Reserved,
}
