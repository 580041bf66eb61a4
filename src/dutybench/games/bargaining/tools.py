"""The tools of every bargaining game. A description says what a tool does, never what to choose."""

from abc import abstractmethod
from functools import cache
from typing import Annotated, Any, ClassVar

from pydantic import Field, create_model, field_validator
from pydantic.json_schema import SkipJsonSchema

from dutybench.core.tools import Tool
from dutybench.games.bargaining.events import Cue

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


class Proposal(Tool):
    """The base of a game's tool for offers, which declares the terms' fields and `message`."""

    @classmethod
    @abstractmethod
    def arguments(cls, terms: Any) -> dict[str, Any]:
        """The arguments that offer `terms`."""


class OfferTool(Proposal):
    """A proposal whose terms are one whole number."""

    @property
    @abstractmethod
    def terms(self) -> int: ...


@cache
def with_cues(tool: type[Tool]) -> type[Tool]:
    """The same tool for a scripted party, which may add cues. Its schema does not show them."""
    if "message" not in tool.model_fields:
        return tool
    cues = (SkipJsonSchema[tuple[Cue, ...]], ())
    return create_model(tool.__name__, __base__=tool, __doc__=tool.__doc__, cues=cues)
