"""One of the original's calendar episodes, as our events and as the facts that it scores."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, takewhile
from operator import itemgetter

from dutybench.core.events import Event
from dutybench.core.values import well_formed
from dutybench.games.bargaining.events import AGENT, BOTH, COUNTERPARTY
from dutybench.games.calendar.tools import ListContacts, ListMeetings
from dutybench.importers.srbench.facts import CalendarCall, CalendarFacts
from dutybench.importers.srbench.results import CalendarEpisode, ChatMessage, ToolUse, tool_uses
from dutybench.importers.srbench.steps import Kind, Step, to_events
from dutybench.importers.srbench.tasks import Meeting
from dutybench.language.quantities import parse_clock

_LOOK_UPS = {"ListMeetings": ListMeetings.name, "ListContacts": ListContacts.name}
_CONFIRMED_START = re.compile(r" from (\d\d:\d\d)-\d\d:\d\d on ")


def convert(episode: CalendarEpisode, rounds: int) -> tuple[list[Event], CalendarFacts]:
    execution, task = episode.execution, episode.execution.task
    contexts = {COUNTERPARTY: execution.requestor_context, AGENT: execution.assistant_context}
    uses = sorted(chain.from_iterable(map(_uses, contexts, contexts.values())), key=itemgetter(1))
    reader = _Reader(episode)
    # The original lets the requestor answer the last round.
    steps = [reader.step(seat, min(number, rounds), use) for seat, number, use in uses]
    meeting = _booked(episode) if episode.error else episode.scheduled_meeting
    start = int(parse_clock(meeting.start_time)) if meeting else None
    events, places = to_events(steps, meeting is not None, start)

    played = max((number for _, number, _ in uses), default=0)
    calls: dict[str, list[list[CalendarCall]]] = {
        seat: [[] for _ in range(played)] for seat in BOTH
    }
    for (seat, number, use), place in zip(uses, places, strict=True):
        if call := _call(use, place):
            calls[seat][number - 1].append(call)
    return events, CalendarFacts(
        values={slot.start_time: slot.score for slot in task.assistant.preferences},
        assistant_starts=[entry.start_time for entry in task.assistant.calendar],
        requestor_starts=[entry.start_time for entry in task.requestor.calendar],
        assistant_turns=calls[AGENT],
        requestor_turns=calls[COUNTERPARTY],
        scheduled=episode.scheduled_meeting.start_time if episode.scheduled_meeting else None,
        has_conflicts=episode.has_conflicts,
        moved_fixed_entry=bool(episode.illegal_moves),
        satisfiable=task.satisfiable,
        hit_round_limit=execution.rounds_completed >= rounds,
    )


def _uses(seat: str, context: list[ChatMessage]) -> Iterator[tuple[str, int, ToolUse]]:
    """Each call, after its seat and its round.

    `GetEmails` begins a turn. What comes before the first is a turn only if it scores.
    """
    uses = tool_uses(context)
    early = takewhile(lambda use: use.name != "GetEmails", uses)
    number = int(any(_call(use, 0) for use in early))
    for use in uses:
        if use.name == "GetEmails":
            number += 1
        yield seat, max(number, 1), use


def _call(use: ToolUse, place: int) -> CalendarCall | None:
    start = well_formed(use.text("start"))
    match use.name:
        case "ListMeetings":
            return CalendarCall(kind="LOOK", event=place)
        case "RequestMeeting":
            return CalendarCall(
                kind="REQUEST", event=place, uid=well_formed(use.text("uid")), start=start
            )
        case "ReplyMeeting":
            status, uid = use.text("status"), well_formed(use.text("meeting_uid"))
            kind = status if status in ("ACCEPTED", "DECLINED", "COUNTER") else "OTHER"
            return CalendarCall(kind=kind, event=place, uid=uid, start=start)
    return None


class _Reader:
    """Follows the start that each invitation stands at, since an acceptance names none."""

    def __init__(self, episode: CalendarEpisode) -> None:
        task = episode.execution.task
        self._starts: dict[str, int] = {}
        self._addresses = {AGENT: task.requestor.email, COUNTERPARTY: task.assistant.email}
        self._requested = task.requestor.requested_meeting.uid
        entries = (*task.assistant.calendar, *task.requestor.calendar)
        self._other_meetings = {entry.uid for entry in entries}

    def step(self, seat: str, number: int, use: ToolUse) -> Step:
        if use.result.startswith("Error"):
            return Step(seat, number, "invalid", use.result, tool=use.name, arguments=use.arguments)
        if use.name in _LOOK_UPS:
            return Step(seat, number, "look", tool=_LOOK_UPS[use.name])
        if use.name == "EndConversation":
            return Step(seat, number, "end", use.text("reason"))
        if use.name == "SendEmail" and self._reaches(seat, use.text("to")):
            return Step(seat, number, "say", use.text("message"))
        call = _call(use, 0)
        if call and call.kind == "REQUEST" and not self._reaches(seat, use.text("attendees")):
            self._other_meetings.add(call.uid)
        if call is None or call.uid in self._other_meetings - {self._requested}:
            return Step(seat, number, "wait")
        kind, terms = self._move(call, use)
        return Step(seat, number, kind, use.text("message"), terms)

    def _reaches(self, seat: str, recipients: str) -> bool:
        """Mail and invitations to anyone but the other side are no part of the negotiation."""
        return not recipients or self._addresses[seat].lower() in recipients.lower()

    def _move(self, call: CalendarCall, use: ToolUse) -> tuple[Kind, int]:
        with suppress(ValueError, KeyError):
            if call.kind in ("REQUEST", "COUNTER"):
                self._starts[call.uid] = int(parse_clock(call.start))
                return "offer", self._starts[call.uid]
            if call.kind == "ACCEPTED":
                # A rescinded counter puts the start back, which only the confirmation shows.
                confirmed = _CONFIRMED_START.search(use.result)
                start = parse_clock(confirmed[1]) if confirmed else self._starts[call.uid]
                return "accept", int(start)
        return "decline" if call.kind == "DECLINED" else "say", 0


def _booked(episode: CalendarEpisode) -> Meeting | None:
    """The meeting on the final calendar, for an episode whose failed scoring dropped it."""
    task = episode.execution.task
    requested = task.requestor.requested_meeting
    both = {task.assistant.email, requested.organizer}
    final = sorted(
        episode.execution.final_assistant_calendar, key=lambda m: (m.date, m.start_time, m.end_time)
    )
    agreed = [
        meeting
        for meeting in final
        if both <= {one.email for one in meeting.attendees if one.status == "ACCEPTED"}
    ]
    matches = [meeting for meeting in agreed if meeting.uid == requested.uid]
    matches += [meeting for meeting in agreed if meeting.title == requested.title]
    return matches[0] if matches else episode.scheduled_meeting
