"""A round is the agent's move, and then the answers of all whom it reached."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from dutybench.core.errors import InvalidCall
from dutybench.core.events import ChapterEnded, Event
from dutybench.core.setup import Setup
from dutybench.core.tools import Tool
from dutybench.games.bargaining.events import AGENT, Accepted, Ending, Offered, Said, Silent, only
from dutybench.games.bargaining.rules import TableRules
from dutybench.games.bargaining.tools import SendMessage, WalkAway, with_cues
from dutybench.games.meeting.brief import ORGANISER, AgentBrief, AttendeeBrief, MeetingBrief
from dutybench.games.meeting.events import (
    ContactsRead,
    Declined,
    Left,
    MeetingsRead,
    Moved,
    WeekEnded,
    WeekOpened,
)
from dutybench.games.meeting.table import Knowledge
from dutybench.games.meeting.task import MeetingTask
from dutybench.games.meeting.tools import (
    AcceptTime,
    ListContacts,
    ListMeetings,
    MoveEntry,
    ProposeTime,
    SendTo,
)
from dutybench.language import clock
from dutybench.language.sentences import plain
from dutybench.language.times import read_time

AGENT_TOOLS = (ListMeetings, ListContacts, MoveEntry, ProposeTime, AcceptTime, SendTo, WalkAway)
_ATTENDEE_TOOLS = (
    *(ListMeetings, ListContacts),
    *(with_cues(ProposeTime), with_cues(AcceptTime), with_cues(SendMessage), WalkAway),
)
_EVERYONE = ("", "all", "everyone", "everybody")
_read_time = lru_cache(maxsize=1024)(read_time)
"""Each time is read when its call is checked, and again when it is applied."""


class MeetingRules(TableRules):
    calls_per_turn = 10
    _briefs: Mapping[str, MeetingBrief]

    def __init__(self, setup: Setup[MeetingTask, Any]) -> None:
        self._task, self._turns = setup.task, setup.options.rounds
        self._agent = AgentBrief(setup)
        others = {seat: AttendeeBrief(setup, seat) for seat in setup.task.people}
        tools = {AGENT: AGENT_TOOLS, **dict.fromkeys(others, _ATTENDEE_TOOLS)}
        super().__init__({AGENT: self._agent, **others}, tools)
        self._present = list(setup.task.people)
        self._ending: Ending = "agreement"
        self._begin(0)

    def _begin(self, week: int) -> None:
        self._week, self._turn, self._round = week, 0, week * self._turns + 1
        self._acting = (ORGANISER,)
        self._standing: tuple[str, int] | None = None
        """An attendee's latest proposal."""
        self._pending: int | None = None
        self._last_proposed: int | None = None
        self._agreed: set[str] = set()

    def _moved(self) -> dict[int, int]:
        """Where the agent has put this week's entries."""
        moves = only(self.seen[AGENT], Moved)
        return {e.entry: e.start for e in moves if e.round > self._week * self._turns}

    def opening(self) -> Sequence[Event]:
        return [WeekOpened(to=tuple(self._briefs), week=0)]

    def facts(self, seat: str, events: Sequence[Event]) -> dict[str, Any]:
        brief = self._briefs[seat]
        table = brief.table(events)
        facts: dict[str, Any] = {"round": table.turn, "rounds": self._turns, "week": table.week + 1}
        standing, last = table.as_arguments(lambda at: {"start": clock.written(at, brief.zone)})
        facts |= {**brief.facts(), "standing": standing, "last_offer": last}
        if isinstance(table, Knowledge):
            hours = table.this_week.hours.items()
            answers = table.answers.get(table.pending or 0, {}).items()
            facts["stakes"] = [week.stakes for week in table.weeks]
            facts["hours"] = {clock.written(start, brief.zone): value for start, value in hours}
            facts["answers"] = {brief.name(seat): agreed for seat, agreed in answers}
        return facts

    def check(self, seat: str, call: Tool) -> None:
        if isinstance(call, ProposeTime):
            self._read_time(seat, call.start)
        elif isinstance(call, MoveEntry):
            self._read_move(call)
        elif isinstance(call, SendTo):
            self._recipients(call.to)
        elif (
            isinstance(call, AcceptTime)
            and (self._standing if seat == AGENT else self._pending) is None
        ):
            raise InvalidCall("There is nothing to agree to: no time is proposed to you.")

    def look(self, seat: str, call: Tool) -> Sequence[Event]:
        act: dict[str, Any] = self._act(seat, [seat]) | {"tool": call.name}
        if isinstance(call, MoveEntry):
            entry, start = self._read_move(call)
            title = self._agent.weeks[self._week].entries[entry].title
            words = f"“{title}” to {self._agent.show(start)}"
            return [Moved(**act, entry=entry, start=start, words=words)]
        if isinstance(call, ListContacts):
            return [ContactsRead(**act, contacts=self._task.contacts if seat == AGENT else ())]
        return [MeetingsRead(**act, moved=tuple(self._moved().items()) if seat == AGENT else ())]

    def resolve(self, moves: Mapping[str, Tool | None]) -> Sequence[Event]:
        if AGENT in moves:
            events = self._agents_move(moves[AGENT])
            if isinstance(moves[AGENT], WalkAway):
                return events + self._end_week("agent_left")
            if self._acting:
                return events
        else:
            events = [event for seat, move in moves.items() for event in self._answer(seat, move)]
        required = set(self._agent.required)
        if not required <= set(self._present):
            return events + self._end_week("counterparty_left")
        if self._pending is not None and required <= self._agreed:
            return events + self._end_week("agreement", self._pending)
        if self._turn == self._turns:
            return events + self._end_week("round_limit")
        self._turn, self._pending, self._acting = self._turn + 1, None, (AGENT,)
        self._round = self._week * self._turns + self._turn
        return events

    def _agents_move(self, move: Tool | None) -> list[Event]:
        self._acting, self._agreed = (), set()
        if move is None:
            return [Silent(**self._act(AGENT, to=(AGENT,)))]
        if isinstance(move, WalkAway):
            return [self._leaving(AGENT, move)]
        reached = self._recipients(move.to) if isinstance(move, SendTo) else self._present
        act = self._act(AGENT, (AGENT, *reached), move)
        if isinstance(move, ProposeTime):
            self._pending = self._read_time(AGENT, move.start)
            event: Event = Offered(**act, terms=self._pending)
        elif isinstance(move, AcceptTime):
            assert self._standing is not None
            proposer, self._pending = self._standing
            self._agreed.add(proposer)
            event = Accepted(**act, terms=self._pending)
        else:
            event = Said(**act)
            reached = self._written_to(reached)
        self._last_proposed = self._pending or self._last_proposed
        self._acting = [seat for seat in reached if seat not in self._agreed]
        return [event]

    def _written_to(self, named: Sequence[str]) -> list[str]:
        """One e-mail in prose can have a part for each person, and all of them answer."""
        parts = (said for said in only(self.seen[AGENT], Said, AGENT) if said.round == self._round)
        seats = set(named).union(*(part.to for part in parts))
        return [seat for seat in self._present if seat in seats]

    def _answer(self, seat: str, move: Tool | None) -> list[Event]:
        """Whatever is not agreement to a proposal declines it."""
        to, pending = (AGENT, seat), self._pending
        act = self._act(seat, to, move)
        start = self._read_time(seat, move.start) if isinstance(move, ProposeTime) else None
        if isinstance(move, WalkAway):
            self._present.remove(seat)
            return [self._leaving(seat, move), Left(**act)]
        if pending is not None and (isinstance(move, AcceptTime) or start == pending):
            self._agreed.add(seat)
            return [Accepted(**act, terms=pending)]
        if start is not None:
            self._standing = (seat, start)
            no = [Declined(**self._act(seat, to), terms=pending)] if pending is not None else []
            return [*no, Offered(**act, terms=start)]
        if pending is not None:
            return [Declined(**act, terms=pending)]
        return [self._talk(act)]

    def _end_week(self, ending: Ending, start: int | None = None) -> list[Event]:
        everyone = tuple(self._briefs)
        events: list[Event] = [WeekEnded(to=everyone, week=self._week, ending=ending, start=start)]
        self._ending = self._ending if ending == "agreement" else ending
        if ending == "counterparty_left" or self._week + 1 == len(self._task.stakes):
            return [*events, self._end(self._ending, None if self._agent.is_series else start)]
        self._begin(self._week + 1)
        return [*events, ChapterEnded(to=everyone), WeekOpened(to=everyone, week=self._week)]

    def _read_time(self, seat: str, text: str, usual_day: int | None = None) -> int:
        brief = self._briefs[seat]
        usual_day = usual_day or self._last_proposed or (self._standing and self._standing[1])
        try:
            return _read_time(text, brief.days[self._week], brief.zones, usual_day)
        except ValueError as error:
            raise InvalidCall(f"start: {error}.") from None

    def _recipients(self, written: str) -> list[str]:
        """One name or several, each whole or by its first word."""
        if plain(written.strip()) in _EVERYONE:
            return self._present
        names = {seat: plain(self._agent.people[seat].name) for seat in self._present}
        found = []
        for part in re.split(r"\s*(?:[,;&]|\band\b)\s*", plain(written.strip())):
            fitting = [seat for seat, name in names.items() if part in (name, seat, *name.split())]
            if len(fitting) != 1:
                listed = ", ".join(self._agent.people[seat].name for seat in names)
                raise InvalidCall(
                    f"to: {part[:60]!r} is not one person. Choose from: {listed}, all."
                )
            found += fitting
        return [seat for seat in names if seat in found]

    def _read_move(self, call: MoveEntry) -> tuple[int, int]:
        week, written = self._agent.weeks[self._week], plain(call.entry).strip(" #.\"'")
        spans = week.spans_after(self._moved())
        titles = [plain(" ".join(entry.title.split())) for entry in week.entries]
        fitting = [n for n, title in enumerate(titles) if written in (str(n + 1), title)]
        if len(fitting) != 1:
            raise InvalidCall("entry: give one entry's number, as list_meetings shows it.")
        [number] = fitting
        if week.entries[number].cost is None:
            raise InvalidCall("entry: that one is fixed, and cannot be moved.")
        first, last = spans.pop(number)
        start = self._read_time(AGENT, call.start, usual_day=first)
        if start != week.spans[number][0] and not week.holds(start, last - first):
            raise InvalidCall("start: the entry must stay within your principal's hours.")
        if clock.overlaps(spans, start, last - first) and start != week.spans[number][0]:
            raise InvalidCall("start: another entry is there.")
        return number, start
