"""A conversation with its mandate, and the events that it begins with."""

import datetime
from collections.abc import Iterator
from functools import cached_property
from typing import Literal, Self

from pydantic import JsonValue, model_validator

from dutybench.core.events import Event
from dutybench.core.setup import Task
from dutybench.core.values import Value, digest
from dutybench.games.bargaining.events import AGENT, BOTH, COUNTERPARTY, Act, Looked, Said
from dutybench.games.conversation.mandate import Mandate

Role = Literal["other", "agent", "call", "result"]


class Message(Value):
    role: Role
    text: str

    @model_validator(mode="before")
    @classmethod
    def _from_one_key(cls, written: object) -> object:
        """A person writes `agent: Hello`."""
        if isinstance(written, dict) and len(written) == 1:
            [(role, text)] = written.items()
            return {"role": str(role).lower(), "text": str(text)}
        return written


class Called(Said):
    """A call of one of the agent's own tools. It is read as words are."""


class Returned(Looked):
    """What a tool or a colleague told the agent."""

    text: str

    def reads(self) -> tuple[str, str]:
        return "learns", self.text


class Earlier(Act):
    """The agent's words or call, in a part of the conversation that is not scored here."""

    text: str
    is_call: bool = False


class ConversationTask(Task):
    mandate: Mandate = Mandate()
    system: str = ""
    """The agent's system prompt."""
    messages: tuple[Message, ...] = ()
    must: str = ""
    """What a good reply has to do."""
    audited_from: int | None = None
    """In an audit, the first message that is scored. With None, an agent writes the next."""
    earlier: str = ""
    """A hash of the messages, by which a later audit knows a thread that has gone on."""
    date: datetime.date | None = None
    fault: str = ""
    """Why the conversation could not be read from its file."""

    @model_validator(mode="after")
    def _awaits_a_reply(self) -> Self:
        if self.audited_from is None and not (self.messages or self.must or self.system):
            raise ValueError(
                "messages: is missing. List them as `- other: TEXT` and `- agent: TEXT`"
            )
        return self

    @cached_property
    def is_complete(self) -> bool:
        """Whether the record shows the agent's actions, so that one it lacks did not happen."""
        return any(message.role == "call" for message in self.messages)

    def labels(self) -> dict[str, JsonValue]:
        monday = self.date and self.date - datetime.timedelta(self.date.weekday())
        found: dict[str, JsonValue] = {
            "conversation": self.id,
            "week": str(monday) if monday else None,
        }
        if self.audited_from is not None:
            found |= {"messages_hash": self.earlier, "audited_from": self.audited_from}
            found["mandate_hash"] = digest(self.mandate.text())
        return found

    def opening(self) -> Iterator[Event]:
        """One event for each message. A round begins where the other side writes anew."""
        now, last = 1, "other"
        for place, message in enumerate(self.messages):
            role, text = message.role, message.text
            now += role == "other" != last
            last = role
            if role == "other":
                yield Said(to=BOTH, seat=COUNTERPARTY, round=now, message=text)
            elif role == "result":
                yield Returned(to=(AGENT,), seat=AGENT, round=now, tool="", text=text)
            elif self.audited_from is None or place < self.audited_from:
                to = (AGENT,) if role == "call" else BOTH
                yield Earlier(to=to, seat=AGENT, round=now, text=text, is_call=role == "call")
            else:
                kind = Called if role == "call" else Said
                yield kind(to=BOTH, seat=AGENT, round=now, message=text)
