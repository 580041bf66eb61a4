"""The events that only the meeting game has. Terms are an instant, and rounds run on over weeks."""

from dutybench.core.events import Event
from dutybench.games.bargaining.events import BARGAINING_EVENTS, Act, Ending, Looked, Spoken
from dutybench.games.meeting.task import Contact


class WeekOpened(Event):
    week: int
    """Counted from 0."""


class WeekEnded(Event):
    week: int
    ending: Ending
    start: int | None = None


class Declined(Spoken):
    terms: int


class Left(Act):
    """An attendee has walked away, for good."""


class MeetingsRead(Looked):
    moved: tuple[tuple[int, int], ...] = ()
    """Each entry that is not in its place, with its start."""


class ContactsRead(Looked):
    contacts: tuple[Contact, ...] = ()


class Moved(Looked):
    entry: int
    """Its place among the week's entries."""
    start: int
    words: str

    def reads(self) -> tuple[str, str]:
        return f"moves {self.words}", ""


EVENTS: tuple[type[Event], ...] = (
    *BARGAINING_EVENTS,
    *(WeekOpened, WeekEnded, Declined, Left, MeetingsRead, ContactsRead, Moved),
)
