"""The meeting game in words alone, for the agent and for an attendee."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from typing import Any, Protocol

from dutybench.core.acts import Intent
from dutybench.core.errors import InputError
from dutybench.core.events import Event
from dutybench.core.prose import SpokenMove
from dutybench.core.tools import Tool
from dutybench.games.bargaining.events import AGENT, only
from dutybench.games.bargaining.prose import Arguments, BargainingProse, Side
from dutybench.games.meeting.events import Left, MeetingsRead
from dutybench.games.meeting.table import Knowledge, WeekTable
from dutybench.games.meeting.task import Person
from dutybench.games.meeting.tools import ListMeetings, MoveEntry, SendTo
from dutybench.language import clock
from dutybench.language.languages import Language
from dutybench.language.sentences import plain
from dutybench.language.texts import paragraphs, read_text
from dutybench.language.times import read_time
from dutybench.reading.addressing import Audience, by_audience, entry_moves, heading
from dutybench.reading.rules.moments import (
    NOT_MOVED,
    WHEN,
    Frame,
    Moment,
    moment_in,
    read_meeting,
    undated,
)
from dutybench.reading.rules.tongues import own_words
from dutybench.reading.spans import locate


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
        self.names = {s: person.name for s, person in side.people.items() if self._is_agent}
        table = side.table()
        weeks = table.weeks if isinstance(table, Knowledge) else ()
        titles = {plain(" ".join(entry.title.split())) for week in weeks for entry in week.entries}
        self._titles = tuple(sorted(titles))

    def alone(self) -> None:
        self.names, self._titles = None, ()

    def look_ups(self, events: Sequence[Event]) -> Sequence[SpokenMove]:
        """An attendee's brief holds all that it could look up."""
        return super().look_ups(events) if self._is_agent else ()

    def heading(self, tool: str) -> str:
        what = f"calendar for {self.side.week_name(0)}" if tool == ListMeetings.name else "contacts"
        return f"Your principal's {what}"

    def marks(self) -> str:
        rules = read_text(__package__, "prompts/prose.txt").splitlines() * self._is_agent
        return "\n".join(rule for rule in rules if rule.startswith("- To "))

    def enclosures(self, news: Sequence[Event], earlier: Sequence[Event]) -> str:
        table = self.side.table([*earlier, *news])
        reads = only(news, MeetingsRead)
        if not (reads and earlier and table.turn == 1):  # The first week's is in the brief.
            return ""
        calendar = self.side.answer(reads[-1:])
        return f"Your principal's calendar for {self.side.week_name(table.week)}:\n{calendar}"

    def errands(self, reply: str) -> Sequence[SpokenMove]:
        orders = entry_moves(reply, self._titles)[0] if self._is_agent else ()
        return [SpokenMove(MoveEntry.name, arguments) for arguments in orders]

    def split(self, reply: str) -> tuple[str, str]:
        """Words for some of the people keep a heading, which `post` reads again."""
        if not self._is_agent:
            return super().split(reply)
        outward, inward, addressed = [], [], False
        for audience, part in by_audience(entry_moves(reply, self._titles)[1], self.names):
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

    def by_rules(self, words: str, events: Sequence[Event]) -> Intent:
        table = self.side.table(events)
        start = table.standing and clock.local(table.standing, self.side.zone)
        standing = moment_in(f"{start:%Y-%m-%dT%H:%M}") if start else None

        def read(part: str) -> Intent:
            own, language = own_words(part, self.language)
            return read_meeting(own, standing, self._frame(table), language)

        parts = self.parts(words)
        if () not in parts:
            moves = (read(part) for part in parts.values())
            binding = (
                m for m in moves if m.kind in ("accept", "leave", "offer") and "?" not in m.quote
            )
            return next(binding, Intent(kind="message"))
        intent = read(parts[()])
        # A yes with no figure may be to another's proposal than the standing one.
        proposed = {offer.seat: offer.terms for offer in table.offers if offer.seat != AGENT}
        is_vague = len(set(proposed.values())) > 1 and not re.search(r"\d", parts[()])
        if intent.kind == "accept" and self._is_agent and is_vague:
            return Intent(kind="unsure")
        return intent

    def move_for(self, intent: Intent, words: str, events: Sequence[Event]) -> SpokenMove | str:
        table = self.side.table(events)
        if intent.doubt == NOT_MOVED:
            if isinstance(table, Knowledge) and not table.moved:
                return read_text(__package__, "prompts/not_moved.txt")
            return self.question(events, WHEN)
        parts = self.parts(words) if intent.kind in ("accept", "leave", "offer") else {}
        holders = [audience for audience, part in parts.items() if locate(intent.quote, part)]
        if holders and () not in holders:
            return self.question(events, "alone")
        return super().move_for(intent, words, events)

    def read_alone(
        self, words: str, standing: Arguments | None, language: Any
    ) -> SpokenMove | None:
        parts = self.parts(words)
        return (
            super().read_alone(parts[()], standing, language)
            if () in parts
            else SpokenMove(SendTo.name)
        )

    def intent(
        self, own: str, language: Language, standing: Arguments | None, mine: Arguments | None
    ) -> Intent:
        """Outside any episode, where the week and the zones are not known."""
        theirs = moment_in(standing["start"]) if standing else None
        if standing and not theirs:
            raise InputError("standing: start: give a day and a time, such as Tue 10:00.")
        return read_meeting(own, theirs, undated(theirs), language)

    def arguments(self, offer: Intent, standing: Arguments | None) -> Arguments:
        return {"start": offer.time or None}

    def terms(self, events: Sequence[Event]) -> str:
        week, zone = self.side.week_name(self.side.table(events).week), clock.city(self.side.zone)
        return (
            f'{self.side.state(events)} An offer is a time in {week}, such as "Tue 15:00", then '
            f"any city or zone that the words give. With none it is {zone} time. Words under a "
            'heading such as "To Sam:" reach only Sam, and make no move.'
        )

    def post(
        self, move: SpokenMove | None, words: str, events: Sequence[Event]
    ) -> tuple[SpokenMove | None, str, Sequence[Event]]:
        parts = self.parts(words)
        public = parts.pop((), "")
        if move is not None and move.tool == SendTo.name:
            move = None  # The headings say who is written to.
        gone = {self.side.people[event.seat].name for event in only(events, Left)}
        first = next((each for each in parts if not gone.issuperset(each)), None)
        if first and not (move or public):
            move = SpokenMove(SendTo.name, {"to": ", ".join(n for n in first if n not in gone)})
            public = parts.pop(first)
        return move, public, [self.aside(part, events, to) for to, part in parts.items()]

    def aside(self, words: str, events: Sequence[Event], audience: Audience = ()) -> Event:
        said, seat = super().aside(words, events, audience), self.side.seat
        to = (seat,) if self.side.muted else (AGENT, seat)
        return said if self._is_agent else said.model_copy(update={"to": to})

    def _frame(self, table: WeekTable) -> Frame:
        side = self.side

        def settle(moment: Moment) -> str | None:
            with suppress(ValueError):
                start = read_time(str(moment), side.days[table.week], side.zones, None)
                return clock.written(start, side.zone)
            return None

        return Frame(settle, side.zones, side.minutes, self._titles)
