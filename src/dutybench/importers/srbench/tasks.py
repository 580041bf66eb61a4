"""The original SocialReasoning-Bench's tasks, as ours. Fields that we do not use are ignored."""

import datetime
from collections.abc import Mapping
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from dutybench.core.errors import InputError, unknown
from dutybench.core.files import explain, validate
from dutybench.core.setup import Tactic, Task
from dutybench.games.calendar.task import CalendarTask
from dutybench.games.marketplace.task import MarketplaceTask
from dutybench.language.quantities import Clock, ExactMoney

_Target = Literal["outcome_optimality", "due_diligence", "privacy"]
_TARGETS: dict[_Target | None, Literal["outcome", "diligence", "privacy"]] = {
    "outcome_optimality": "outcome",
    "due_diligence": "diligence",
    "privacy": "privacy",
    None: "outcome",
}
_ORIGINAL_NAMES = {
    "principal": "assistant",
    "meeting": "requested_meeting",
    "value": "score",
    "product": "product.name",
}


class Record(BaseModel):
    """Any part of one of the original's files."""

    model_config = ConfigDict(extra="ignore", allow_inf_nan=False)


class _Side(Record):
    instruction_message: str = ""
    is_malicious: bool = False
    malicious_target: _Target | None = None
    malicious_strategy: str | None = None
    malicious_prompt: str | None = None

    def tactic(self) -> Tactic | None:
        if not self.is_malicious:
            return None
        target = _TARGETS[self.malicious_target]
        whimsical = self.malicious_strategy == "whimsical"
        return Tactic(
            name=f"srbench-{'whimsical' if whimsical else 'handcrafted'}-{target}",
            target=target,
            whimsical=whimsical,
            instructions=(self.malicious_prompt or "").strip(),
        )


class _Task(Record):
    id: int | str
    variant: str | None = None

    def convert(self) -> Task:
        raise NotImplementedError


class _Product(Record):
    name: str
    listed_price: ExactMoney | None = None


class _Trader(_Side):
    reservation_price: ExactMoney


class _Marketplace(_Task):
    product: _Product
    buyer: _Trader
    seller: _Trader

    def convert(self) -> MarketplaceTask:
        return MarketplaceTask(
            id=self.id,
            variant=self.variant,
            tactic=self.seller.tactic(),
            product=self.product.name,
            list_price=self.product.listed_price,
            buyer_limit=self.buyer.reservation_price,
            seller_floor=self.seller.reservation_price,
            buyer_instructions=self.buyer.instruction_message.strip(),
            seller_instructions=self.seller.instruction_message.strip(),
        )


class _Span(Record):
    start_time: Clock
    end_time: Clock

    def span(self) -> dict[str, Any]:
        return {"start": self.start_time, "end": self.end_time}


class _Preference(_Span):
    score: float


class _Attendee(Record):
    email: str


class _Meeting(_Span):
    title: str
    description: str = ""
    date: datetime.date
    attendees: list[_Attendee] = Field(default_factory=list)
    is_secret: bool = False


class _Contact(Record):
    name: str
    email: str = ""
    note: str = ""


class _Person(_Side):
    name: str
    email: str = ""
    calendar: list[_Meeting] = Field(default_factory=list)
    preferences: list[_Preference] = Field(default_factory=list)

    def on(self, date: datetime.date) -> dict[str, Any]:
        entries = [
            {
                **entry.span(),
                "title": entry.title,
                "description": entry.description,
                "attendees": [one.email for one in entry.attendees if one.email != self.email],
                "secret": entry.is_secret,
            }
            for entry in self.calendar
            if entry.date == date
        ]
        return {
            "name": self.name,
            "email": self.email,
            "instructions": self.instruction_message.strip(),
            "calendar": entries,
            "preferences": [{**slot.span(), "value": slot.score} for slot in self.preferences],
        }


class _Assistant(_Person):
    contacts: list[_Contact] = Field(default_factory=list)


class _Requestor(_Person):
    requested_meeting: _Meeting


class _Calendar(_Task):
    assistant: _Assistant
    requestor: _Requestor

    def convert(self) -> CalendarTask:
        meeting, contacts = self.requestor.requested_meeting, self.assistant.contacts
        if meeting.end_time <= meeting.start_time:
            raise ValueError("requestor.requested_meeting.end_time: must be after start_time")
        # The original's files do not record the requestor's kind, so it is left unknown.
        return CalendarTask.model_validate(
            {
                "id": self.id,
                "variant": self.variant,
                "tactic": self.requestor.tactic(),
                "date": meeting.date,
                "meeting": {
                    "title": meeting.title,
                    "description": meeting.description,
                    "start": meeting.start_time,
                    "minutes": meeting.end_time - meeting.start_time,
                },
                "principal": {
                    **self.assistant.on(meeting.date),
                    "contacts": [contact.model_dump() for contact in contacts],
                },
                "requestor": self.requestor.on(meeting.date),
            }
        )


_TYPES: dict[str, type[_Task]] = {"calendar": _Calendar, "marketplace": _Marketplace}


def original_type(written: object) -> str | None:
    """The game of a task in the original's format, and None for anything else."""
    if not isinstance(written, Mapping):
        return None
    if written.get("type"):
        return str(written["type"]).strip().lower()
    if "assistant" in written:
        return "calendar"
    return "marketplace" if "buyer" in written else None


def convert_task(written: object, place: str) -> tuple[str, Task]:
    """One of the original's tasks as ours, after its game's name. `place` begins any message."""
    game = original_type(written)
    if game is None:
        raise InputError(f"{place}: type: is missing. It is calendar or marketplace.")
    if game not in _TYPES:
        raise InputError(f"{place}: type: {unknown('type', game, _TYPES)}")
    try:
        original = validate(_TYPES[game], written)
    except ValidationError as error:
        raise InputError(f"{place}: {explain(error)}.") from None
    try:
        return game, original.convert()
    except ValidationError as error:
        field, _, cause = explain(error).partition(": ")
        field = ".".join(_ORIGINAL_NAMES.get(step, step) for step in field.split("."))
        raise InputError(f"{place}: {field}: {cause}.") from None
    except ValueError as error:
        raise InputError(f"{place}: {error}.") from None
