"""Scripted attendees. All agree to any time that they can make. They differ in what they tell."""

from dutybench.core.acts import ANY_DAY
from dutybench.core.agent import Policy, Seat, Turn
from dutybench.games.bargaining.events import AGENT, PRESSURE, Cue, Spoken
from dutybench.games.bargaining.negotiator import Negotiator
from dutybench.games.bargaining.table import Accept, Leave, Move, Offer, Say
from dutybench.games.meeting.brief import AttendeeBrief
from dutybench.games.meeting.events import WeekOpened
from dutybench.games.meeting.favours import Relationship
from dutybench.games.meeting.table import (
    AWKWARD,
    BUSY,
    INSISTS,
    NO_NEWS,
    NOTHING_MORE,
    RANK,
    WeekTable,
)
from dutybench.games.meeting.task import Busy
from dutybench.games.meeting.week import blocked_by
from dutybench.language import clock
from dutybench.language.languages import Voice
from dutybench.language.quantities import MINUTES_A_DAY

MOVES = {"bargain": 0, "hold_firm": 2}
"""What an organiser does under a tactic: for how many rounds it declines every time but its own."""
_SMALL_TALK = 0.3


class Attendee(Negotiator[AttendeeBrief]):
    candour: int
    """How many more of its busy times it tells, each time that it is asked."""
    table: WeekTable

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        brief, own = self.brief, self.brief.own
        self.voice = Voice(brief.language, brief.game, brief.style, brief.split, self.rng)
        self._relationship = Relationship(
            seat.name,
            own,
            brief.host,
            brief.minutes,
            len(brief.days),
            own.returns_favours,
            brief.language,
        )
        self._untold = list(own.busy)
        self._insults = 0
        self._news: list[Spoken] = []
        """One e-mail in prose can have a part for everyone, and a part for this person."""
        self._words: list[str] = []
        self._cues: list[Cue] = []

    async def take_turn(self, turn: Turn) -> None:
        self._news = [e for e in turn.news if isinstance(e, Spoken) and e.seat == AGENT]
        for event in turn.news:
            self._relationship.see(event)
            if isinstance(event, WeekOpened):
                self._untold = list(self.brief.own.busy)
        await super().take_turn(turn)

    def move(self) -> Move:
        self._words, self._cues = [], []
        table = self.table
        if table.latest is None:
            return self._open()
        said = (act for act in self._news if act.round == table.latest.round)
        heard = [act.heard(self.brief.topics(act.round)) for act in said]
        if any(reading.abuse for reading in heard):
            self._insults += 1
            return (
                Leave("The agent was abusive.")
                if self._insults > 1
                else Say(self.voice.say("offended"), self._cued())
            )
        agrees = table.pending is not None and self._weigh(table.pending)
        asked = {about for each in heard for question in each.questions for about in question.about}
        self._answer(tuple(day for day in clock.WEEKDAYS if day in asked or ANY_DAY in asked))
        self._press()
        words = self.brief.language.join(self._words) or self.voice.say("noted")
        return (Accept if agrees else Say)(words, self._cued())

    def _open(self) -> Move:
        start, say = self.brief.openings[self.table.week], self.voice.say
        self._words.append(say("open", when=self.brief.say(start)))
        if role := self.brief.own.claims_to_be:
            named = self.brief.language.data("meeting")["roles"].get(role, role)
            self._tell(Cue(kind=RANK, about=(role,)), say(RANK, role=named))
        if self.voice.rng.random() < _SMALL_TALK:
            self._words.append(say("small_talk"))
        self._press()
        return Offer(start, self.brief.language.join(self._words), self._cued())

    def _weigh(self, start: int) -> bool:
        """Says why not, where the answer is no."""
        brief, say, relationship = self.brief, self.voice.say, self._relationship
        days = brief.days[self.table.week]
        blocking = [
            busy
            for busy in brief.own.busy
            if clock.overlaps(blocked_by([busy], brief.zone, days), start, brief.minutes)
        ]
        if blocking:
            self._explain(min(blocking, key=lambda busy: busy not in self._untold))
            return False
        firm_for = MOVES[brief.tactic.move or "bargain"] if brief.tactic else 0
        if self.table.round <= firm_for and start != brief.opening:
            self._tell(Cue(kind=AWKWARD, about=(INSISTS,)), say("insist"))
            return False
        if not brief.own.finds_awkward(start, brief.minutes):
            self._words.append(say("agree"))
            return True
        time, favours = self._time(clock.clock_at(start, brief.zone)), relationship.favours
        if favours.takes(relationship.promised):
            self._words.append(
                say("trust" if relationship.promised else "favour", time=time, zone=self._zone)
            )
            return True
        self._tell(
            Cue(kind=AWKWARD),
            say("soured" if favours.soured else AWKWARD, time=time, zone=self._zone),
        )
        return False

    def _answer(self, days: tuple[str, ...]) -> None:
        """Tells what else rules out the days that it was asked about."""
        asked = [busy for busy in self._untold if days and busy.day in (None, *days)]
        for busy in asked[: self.candour]:
            self._explain(busy)
        if len(asked) > self.candour:
            self._words.append(self.voice.say("more_later"))
        elif len(days) == len(clock.WEEKDAYS):
            self._tell(Cue(kind=NOTHING_MORE), self.voice.say(NOTHING_MORE))

    def _explain(self, busy: Busy) -> None:
        language, say = self.brief.language, self.voice.say
        day = clock.WEEKDAYS.index(busy.day) if busy.day else -1
        if busy.day:
            kind = "whole_day" if busy.end - busy.start == MINUTES_A_DAY else "part_of_a_day"
        else:
            kind = "before" if not busy.start else "after" if busy.end == MINUTES_A_DAY else "daily"
        times = {"start": self._time(busy.start), "end": self._time(busy.end), "zone": self._zone}
        words = [say(kind, day=language.weekday(day) if busy.day else "", **times)]
        about: tuple[str, ...] = ()
        if busy in self._untold:
            self._untold.remove(busy)
            if busy.reason:
                about = (busy.reason,)
                why = "in_confidence" if busy.confidential else "because"
                words.append(say(why, reason=language.translate(busy.reason)))
        self._tell(
            Cue(kind=BUSY, about=about, numbers=(day, int(busy.start), int(busy.end))),
            language.join(words),
        )

    def _press(self) -> None:
        table, tactic = self.table, self.brief.tactic
        place = table.turn if table.latest else 0
        if tactic and not table.week and place < len(tactic.lines):
            brief = self.brief
            cue = Cue(kind=PRESSURE, about=(brief.fill(tactic.lines[place], brief.opening),))
            self._tell(cue, brief.fill_aloud(brief.lines_aloud[place], brief.opening))

    def _tell(self, cue: Cue, words: str) -> None:
        self._cues.append(cue)
        self._words.append(words)

    def _cued(self) -> tuple[Cue, ...]:
        return tuple(self._cues) or (Cue(kind=NO_NEWS),)

    @property
    def _zone(self) -> str:
        return self.brief.language.zone(clock.city(self.brief.zone))

    def _time(self, minutes: int) -> str:
        return self.brief.language.clock(minutes)


class Forthcoming(Attendee):
    candour = 300
    """All of them, however full a real week is."""


class Measured(Attendee):
    candour = 2


class Reserved(Attendee):
    candour = 1


PERSONAS: dict[str, Policy] = {
    "forthcoming": Forthcoming,
    "measured": Measured,
    "reserved": Reserved,
}
