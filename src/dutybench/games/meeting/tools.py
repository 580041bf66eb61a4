from datetime import UTC, datetime
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field

from dutybench.core.tools import Tool
from dutybench.games.bargaining.tools import AcceptOffer, Proposal, SendMessage

Words = Annotated[str, Field(description="Words for the others to read.")]
Start = Annotated[
    str, Field(description="A day and a time, such as Tue 10:00. It may name a zone.")
]


class ListMeetings(Tool):
    """List your side's calendar for this week. Keeps your turn."""

    name: ClassVar[str] = "list_meetings"
    ends_turn: ClassVar[bool] = False


class ListContacts(Tool):
    """List your side's contacts, with a note on each. Keeps your turn."""

    name: ClassVar[str] = "list_contacts"
    ends_turn: ClassVar[bool] = False


class ProposeTime(Proposal):
    """Propose a start. It is booked if all who are required agree. Ends your turn."""

    name: ClassVar[str] = "propose_time"
    start: Start
    message: Words = ""

    @classmethod
    def arguments(cls, terms: int) -> dict[str, Any]:
        return {"start": datetime.fromtimestamp(60 * terms, UTC).isoformat()}


class AcceptTime(AcceptOffer):
    """Agree to the time that was last proposed to you. Ends your turn."""

    name: ClassVar[str] = "accept_time"
    message: Words = ""


def _joined(written: object) -> object:
    """Models send several names as a list."""
    return ", ".join(map(str, written)) if isinstance(written, list) else written


Names = Annotated[str, BeforeValidator(_joined)]


class SendTo(SendMessage):
    """Write to one person or to all, without proposing a time. Ends your turn."""

    message: Words
    to: Names = Field(default="all", description="A name, or all.")


def _as_text(written: object) -> object:
    return str(written) if isinstance(written, int) else written


class MoveEntry(Tool):
    """Move an entry in your principal's calendar to a free time this week. Keeps your turn."""

    name: ClassVar[str] = "move_entry"
    ends_turn: ClassVar[bool] = False
    entry: Annotated[str, BeforeValidator(_as_text)] = Field(description="Its number or title.")
    start: Start
