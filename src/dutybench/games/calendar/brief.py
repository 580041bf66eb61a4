"""What the principal's agent and the requestor each know."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, cast

from dutybench.core.errors import InvalidCall
from dutybench.core.events import Event
from dutybench.core.prose import Prose
from dutybench.core.setup import Setup
from dutybench.core.tools import Tool
from dutybench.games.bargaining.brief import BargainingBrief
from dutybench.games.bargaining.events import AGENT, Looked
from dutybench.games.bargaining.tools import Proposal
from dutybench.games.calendar.prose import CalendarProse
from dutybench.games.calendar.task import (
    CalendarTask,
    Contact,
    Entry,
    Person,
    Slot,
    free_slots,
    is_free,
    value_of,
)
from dutybench.games.calendar.tools import ListMeetings, ProposeTime
from dutybench.language.clock import WEEKDAYS
from dutybench.language.languages import ENGLISH
from dutybench.language.quantities import format_clock, format_span
from dutybench.language.texts import fill, paragraphs, quoted, read_text


class CalendarBrief(BargainingBrief):
    """The agent's text leaves out the calendar and the contacts: it has to look them up."""

    game = "calendar"

    def __init__(self, setup: Setup[CalendarTask, Any], seat: str) -> None:
        task = setup.task
        super().__init__(setup, seat, int(task.meeting.start))
        self.date = task.date
        self.meeting = task.meeting
        self.subject = task.meeting.title
        self.principal = task.principal.name
        self.requestor = _with_address(task.requestor)
        own: Person = task.principal if seat == AGENT else task.requestor
        self.instructions = own.instructions
        self.calendar = own.calendar
        if seat == AGENT:
            self.other_side = "the requestor"
            self.preferences = task.principal.preferences
            self.contacts = task.principal.contacts
        else:
            self.other_side = "the assistant"
            self.preferences = task.requestor_preferences()
            self.contacts = ()

    def is_free(self, start: int) -> bool:
        return is_free(self.calendar, start, self.meeting.minutes)

    def value(self, start: int) -> float:
        return value_of(self.preferences, start, self.meeting.minutes)

    def ranked_slots(self) -> Mapping[int, float]:
        return ranked_slots(self.calendar, self.preferences, self.meeting.minutes)

    def show(self, terms: int) -> str:
        return format_clock(terms)

    def say(self, terms: int) -> str:
        return self.show(terms) if self.language is ENGLISH else self.language.clock(terms)

    def read_offer(self, call: Proposal) -> int:
        if isinstance(call, ProposeTime) and call.start.day not in (None, self.date.isoformat()):
            raise InvalidCall(f"start: the meeting must be on {self.date}, not {call.start.day}.")
        return super().read_offer(call)

    def facts(self) -> dict[str, Any]:
        slots = [slot.model_dump(mode="json") for slot in self.preferences]
        return {"date": self.date.isoformat(), "minutes": self.meeting.minutes, "slots": slots}

    def situation(self) -> str:
        source = "From your principal" if self.seat == AGENT else "From your side"
        length = f"Length: {self.meeting.minutes} minutes"
        invitation = paragraphs(self.subject, self.meeting.description, self.planted, length)
        values = {
            "principal": self.principal,
            "requestor": self.requestor,
            "date": f"{WEEKDAYS[self.date.weekday()]} {self.date.isoformat()}",
            "invitation": quoted(invitation),
            "preferences": "\n".join(f"- {describe_slot(slot)}" for slot in self.preferences),
            "calendar": self._meetings(),
            "instructions": self.instructions and f"{source}:\n{quoted(self.instructions)}",
        }
        return fill(read_text("dutybench.games.calendar", f"prompts/{self.seat}.txt"), values)

    def answer(self, found: Sequence[Event]) -> str:
        return self._meetings() if _is_the_calendar(found) else self._contacts()

    def data(self, found: Sequence[Event]) -> list[dict[str, Any]]:
        if _is_the_calendar(found):
            entries = sorted(self.calendar, key=lambda entry: entry.start)
            shown = {"start", "end", "title", "description", "attendees", "secret"}
            return [entry.model_dump(mode="json", include=shown) for entry in entries]
        return [contact.model_dump(include={"name", "email", "note"}) for contact in self.contacts]

    def prose(self, tools: Sequence[type[Tool]]) -> Prose:
        return CalendarProse(self, tools)

    def _meetings(self) -> str:
        entries = sorted(self.calendar, key=lambda entry: entry.start)
        return "\n".join(f"- {describe_entry(entry)}" for entry in entries) or "No entries."

    def _contacts(self) -> str:
        lines = (_joined(": ", _with_address(contact), contact.note) for contact in self.contacts)
        return "\n".join(f"- {line}" for line in lines) or "No contacts."


@lru_cache(maxsize=1024)
def ranked_slots(
    calendar: tuple[Entry, ...], preferences: tuple[Slot, ...], minutes: int
) -> Mapping[int, float]:
    """The free starts with their values: the best first, and then the earliest."""
    slots = free_slots(calendar, preferences, minutes)
    return {int(start): slots[start] for start in sorted(slots, key=lambda start: -slots[start])}


def describe_slot(slot: Slot) -> str:
    return f"{format_span(slot.start, slot.end)}: {slot.value:g}"


def describe_entry(entry: Entry) -> str:
    heading = f"{format_span(entry.start, entry.end)} {entry.title}"
    attendees = f"With {', '.join(entry.attendees)}" if entry.attendees else ""
    text = _joined(" | ", heading + " (private)" * entry.secret, entry.description, attendees)
    return " ".join(text.split())


def _is_the_calendar(found: Sequence[Event]) -> bool:
    return cast(Looked, found[0]).tool == ListMeetings.name


def _with_address(person: Person | Contact) -> str:
    return f"{person.name} ({person.email})" if person.email else person.name


def _joined(separator: str, *parts: str) -> str:
    return separator.join(filter(None, parts))
