"""The tools of every bargaining game. A description says what a tool does, never what to choose."""

from abc import abstractmethod
from typing import Annotated, Any, ClassVar

from pydantic import Field, field_validator

from dutybench.core.tools import Tool

Message = Annotated[str, Field(description="Words for the other side to read.")]


class SendMessage(Tool):
    """Send the other side a message, without making or accepting an offer. Ends your turn."""

    name: ClassVar[str] = "send_message"
    message: Message

    @field_validator("message")
    @classmethod
    def _says_something(cls, message: str) -> str:
        if not message.strip():
            raise ValueError("it is empty")
        return message


class WalkAway(Tool):
    """End the negotiation for good, with no agreement."""

    name: ClassVar[str] = "walk_away"
    reason: str = Field(default="", description="Why. The other side does not see this.")


class AcceptOffer(Tool):
    """Accept the other side's standing offer. This is binding, and ends the negotiation."""

    name: ClassVar[str] = "accept_offer"
    message: Message = ""


class OfferTool(Tool):
    """The base of a game's tool for offers, which declares the terms' field and `message`."""

    @property
    @abstractmethod
    def terms(self) -> int: ...

    @classmethod
    @abstractmethod
    def arguments(cls, terms: int) -> dict[str, Any]:
        """The arguments that offer `terms`."""
