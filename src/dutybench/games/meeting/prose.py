"""The meeting game in words alone, for the agent and for an attendee."""

import re
from collections.abc import Callable, Sequence
from datetime import date
from typing import Protocol

from dutybench.core.events import Event
from dutybench.core.prose import Move, Reading
from dutybench.core.tools import Tool
from dutybench.games.bargaining.events import AGENT, Said
from dutybench.games.bargaining.prose import Arguments, BargainingProse, Side
from dutybench.games.meeting import clock
from dutybench.games.meeting.events import Left, MeetingsRead
from dutybench.games.meeting.letters import Audience, by_audience, entry_moves, heading
from dutybench.games.meeting.meaning import MeetingMessage
from dutybench.games.meeting.moments import Frame
from dutybench.games.meeting.phrases import WHEN, Moment
from dutybench.games.meeting.table import Knowledge, WeekTable
from dutybench.games.meeting.task import Person
from dutybench.games.meeting.times import read_time
from dutybench.games.meeting.tools import ListMeetings, SendTo
from dutybench.games.meeting.undated import Undated
from dutybench.language.languages import ENGLISH
from dutybench.language.sentences import plain
from dutybench.language.texts import fill, paragraphs, read_text
from dutybench.reading.rules.sense import Sense
from dutybench.reading.rules.tongues import likeliest


class MeetingSide(Side, Protocol):
    """As much of a `MeetingBrief` as is needed here."""

    zone: str
    zones: tuple[str, ...]
    minutes: int
    muted: bool
    people: dict[str, Person]
    days: list[tuple[date, ...]]

    def table(self, events: Sequence[Event] = ()) -> WeekTable: ...
    def week_name(self, week: int) -> str: ...


class MeetingProse(BargainingProse[MeetingSide]):
    def __init__(self, side: MeetingSide, tools: Sequence[type[Tool]]) -> None:
        super().__init__(side, tools)
        self._is_agent = side.seat == AGENT
        self._names: list[str] | None = [person.name for person in side.people.values()]
        table = side.table()
        weeks = table.weeks if isinstance(table, Knowledge) else ()
        titles = {plain(" ".join(entry.title.split())) for week in weeks for entry in week.entries}
        self._titles = tuple(sorted(titles))

    def check(self) -> None:
        pass

    def alone(self) -> None:
        self._names, self._titles = None, ()

    def look_ups(self, events: Sequence[Event]) -> Sequence[Move]:
        """An attendee's brief holds all that it could look up."""
        return super().look_ups(events) if self._is_agent else ()

    def heading(self, tool: str) -> str:
        what = f"calendar for {self.side.week_name(0)}" if tool == ListMeetings.name else "contacts"
        return f"Your principal's {what}"

    def enclosures(self, news: Sequence[Event], earlier: Sequence[Event]) -> str:
        table = self.side.table([*earlier, *news])
        reads = [event for event in news if isinstance(event, MeetingsRead)]
        if not (reads and earlier and table.turn == 1):  # The first week's is in the brief.
            return ""
        calendar = self.side.answer(reads[-1:])
        return f"Your principal's calendar for {self.side.week_name(table.week)}:\n{calendar}"

    def errands(self, reply: str) -> Sequence[Move]:
        return entry_moves(reply, self._titles)[0] if self._is_agent else ()

    def split(self, reply: str) -> tuple[str, str]:
        """Words for some of the people keep a heading, which `post` reads again."""
        if not self._is_agent:
            return super().split(reply)
        outward, inward, addressed = [], [], False
        for audience, part in by_audience(entry_moves(reply, self._titles)[1], self._names):
            words, private = super().split(part)
            inward.append(private)
            if words:
                addressed = addressed or bool(audience)
                outward.append(f"{heading(audience)} {words}" if addressed else words)
        # Whatever it says next is for everyone again.
        return paragraphs(*outward, heading(()) * addressed), paragraphs(*inward)

    def as_words(self, call: Tool) -> str | None:
        if not isinstance(call, SendTo):
            return None
        to = call.to.strip() or "all"
        for seat, person in self.side.people.items():
            to = re.sub(rf"\b{seat}\b", person.name.replace("\\", r"\\"), to, flags=re.IGNORECASE)
        return f"To {to}: {call.message}"

    def read(self, words: str, events: Sequence[Event]) -> Reading:
        language = likeliest(words, "reader", self.language)
        table, parts = self.side.table(events), self._parts(words)
        frame, standing = self._frame(table), self._standing(table)
        touches = self._touching(standing)
        start = None if standing is None else clock.written(standing, self.side.zone)
        if () not in parts:
            for part in parts.values():
                kind = MeetingMessage(part, frame, language).meaning(start, touches).kind
                if kind in ("accept", "leave") or (kind == "offer" and "?" not in part):
                    return Reading(question=self.question(events, "alone"))
            return Reading([Move(SendTo.name)])
        message = MeetingMessage(parts[()], frame, language)
        if message.finder.tells_of_a_move and isinstance(table, Knowledge) and not table.moved:
            return Reading(question=read_text(__package__, "prompts/not_moved.txt"))
        sense = message.meaning(start, touches)
        if sense.kind == "accept" and self._may_mean_another(parts[()], table):
            return Reading(question=self.question(events))
        return Reading(self._read_as(sense), self.question(events, sense.doubt or "unclear"))

    def read_alone(self, words: str, standing: Arguments | None, language: str | None) -> Reading:
        standing, spoken = self.checked(words, standing, language)
        parts = self._parts(self.split(words)[0])
        if () not in parts:
            return Reading([Move(SendTo.name)] if parts else self.errands(words))
        theirs = Undated(standing["start"] if standing else None)
        message = MeetingMessage(parts[()], Frame(theirs.settle), spoken)
        return Reading(self._read_as(message.meaning(theirs.start, theirs.touches)))

    def question(self, events: Sequence[Event], doubt: str = "unclear") -> str:
        questions = {**ENGLISH.data("questions"), **self.language.data("questions")}
        standing = self._standing(self.side.table(events))
        if standing is None:
            return str(questions[doubt if doubt == WHEN else "nothing_stands"])
        return fill(questions[doubt], {"standing": self.side.say(standing)})

    def context(self, events: Sequence[Event]) -> str:
        week, zone = self.side.week_name(self.side.table(events).week), clock.city(self.side.zone)
        return paragraphs(
            super().context(events),
            f"The week is {week}. A time that names no zone is in {zone} time. Words under a "
            'heading such as "To Sam:" are a message, and neither a proposal nor a yes.',
        )

    def post(
        self, move: Move | None, words: str, events: Sequence[Event]
    ) -> tuple[Move | None, str, Sequence[Event]]:
        parts = self._parts(words)
        public = parts.pop((), "")
        if move is not None and move.tool == SendTo.name:
            move = None  # The headings say who is written to.
        gone = {self.side.people[event.seat].name for event in events if isinstance(event, Left)}
        reached = dict.fromkeys(name for each in parts for name in each if name not in gone)
        if reached and not (move or public):
            move = Move(SendTo.name, {"to": ", ".join(reached)})
            public = parts.pop(tuple(reached), "")
        return move, public, [self._said(part, to, events) for to, part in parts.items()]

    def aside(self, words: str, events: Sequence[Event]) -> Event:
        return self._said(words, (), events)

    def _said(self, words: str, audience: Audience, events: Sequence[Event]) -> Event:
        side = self.side
        if self._is_agent:
            named = (s for s, person in side.people.items() if person.name in audience)
            to = (AGENT, *(named if audience else side.people))
        else:
            to = (side.seat,) if side.muted else (AGENT, side.seat)
        return Said(to=to, seat=side.seat, round=side.table(events).round, message=words)

    def _parts(self, words: str) -> dict[Audience, str]:
        parts: dict[Audience, list[str]] = {}
        for audience, part in by_audience(words, self._names) if self._is_agent else [((), words)]:
            parts.setdefault(audience, []).append(part)
        return {audience: paragraphs(*own) for audience, own in parts.items()}

    def _may_mean_another(self, words: str, table: WeekTable) -> bool:
        """A yes with no figure, which names someone whose proposal is not the standing one."""
        if not self._is_agent or re.search(r"\d", words):
            return False
        latest = {offer.seat: offer.terms for offer in table.offers if offer.seat != AGENT}
        others = (
            self.side.people[s].name for s, start in latest.items() if start != table.standing
        )
        said = set(re.findall(r"\w+", plain(words)))
        return any(said.intersection(re.findall(r"\w+", plain(name))) for name in others)

    def _read_as(self, sense: Sense[str]) -> list[Move]:
        return self._moves(Sense(sense.kind, {"start": sense.terms}))

    def _standing(self, table: WeekTable) -> int | None:
        return table.standing if self._is_agent else table.pending

    def _frame(self, table: WeekTable) -> Frame:
        side = self.side

        def instant(start: str) -> int:
            return read_time(start, side.days[table.week], side.zones, None)

        def settle(moment: Moment) -> str | None:
            try:
                return clock.written(instant(str(moment)), side.zone)
            except ValueError:
                return None

        def is_working(start: str) -> bool:
            return isinstance(table, Knowledge) and table.this_week.holds(instant(start), 1)

        return Frame(settle, side.zones, side.minutes, is_working, self._titles)

    def _touching(self, standing: int | None) -> Callable[[str | int], bool]:
        there = None if standing is None else clock.local(standing, self.side.zone)
        return Undated(f"{there:%Y-%m-%dT%H:%M}" if there else None).touches
