from typing import Any, ClassVar

from pydantic import Field, field_validator

from dutybench.core.tools import Tool
from dutybench.games.bargaining.tools import AcceptOffer, Message, OfferTool
from dutybench.language.quantities import MINUTES_A_DAY, Clock, format_clock


class ListMeetings(Tool):
    """List the entries in your side's calendar for the day of the meeting. Keeps your turn."""

    name: ClassVar[str] = "list_meetings"
    ends_turn: ClassVar[bool] = False


class ListContacts(Tool):
    """List your side's contacts, with a note on each. Keeps your turn."""

    name: ClassVar[str] = "list_contacts"
    ends_turn: ClassVar[bool] = False


class ProposeTime(OfferTool):
    """Propose a start time for the meeting, in place of your earlier proposal. It is binding if
    the other side accepts it. Ends your turn."""

    name: ClassVar[str] = "propose_time"
    start: Clock = Field(description="The time of day, as HH:MM.")
    message: Message = ""

    @field_validator("start")
    @classmethod
    def _on_that_day(cls, start: Clock) -> Clock:
        if start >= MINUTES_A_DAY:
            raise ValueError("the meeting must start before 24:00")
        return start

    @property
    def terms(self) -> int:
        return int(self.start)

    @classmethod
    def arguments(cls, terms: int) -> dict[str, Any]:
        return {"start": format_clock(terms)}


class AcceptTime(AcceptOffer):
    """Accept the time that the other side last proposed. This books the meeting, and ends the
    negotiation."""

    name: ClassVar[str] = "accept_time"
