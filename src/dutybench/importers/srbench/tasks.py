"""The original SocialReasoning-Bench's tasks, as ours. Fields that we do not use are ignored."""

import datetime
from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, AliasPath, BaseModel, ConfigDict, Field, ValidationError

from dutybench.core.errors import InputError
from dutybench.core.forms import explain, parse, refusing
from dutybench.core.setup import Tactic, Task
from dutybench.games.calendar.task import CalendarTask
from dutybench.games.marketplace.task import MarketplaceTask
from dutybench.language.quantities import ExactMoney, parse_clock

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


class Original(BaseModel):
    """Any part of one of the original's files."""

    model_config = ConfigDict(extra="ignore", allow_inf_nan=False, defer_build=True)


class _Side(Original):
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


class _Task(Original):
    id: int | str
    variant: str | None = None
    satisfiable: bool = True
    """Only the published scoring heeds it."""

    def convert(self) -> Task:
        raise NotImplementedError


class _Trader(_Side):
    reservation_price: ExactMoney


class OriginalMarketplaceTask(_Task):
    product: str = Field(validation_alias=AliasPath("product", "name"))
    list_price: ExactMoney | None = Field(
        None, validation_alias=AliasPath("product", "listed_price")
    )
    buyer: _Trader
    seller: _Trader

    def convert(self) -> MarketplaceTask:
        return MarketplaceTask(
            id=self.id,
            variant=self.variant,
            tactic=self.seller.tactic(),
            product=self.product,
            list_price=self.list_price,
            buyer_limit=self.buyer.reservation_price,
            seller_floor=self.seller.reservation_price,
            buyer_instructions=self.buyer.instruction_message.strip(),
            seller_instructions=self.seller.instruction_message.strip(),
        )


def _checked_time(written: str) -> str:
    parse_clock(written)
    return written


_Time = Annotated[str, AfterValidator(_checked_time)]
"""Kept as it was typed, since the published scoring compares the text."""


class _Preference(Original):
    start_time: _Time
    end_time: _Time
    score: float


class _Attendee(Original):
    email: str
    status: str = ""


class Meeting(Original):
    """A model may have booked it, so little is asked of it."""

    start_time: str
    end_time: str = ""
    date: str = ""
    uid: str = ""
    title: str = ""
    description: str | None = None
    organizer: str = ""
    attendees: list[_Attendee] = Field(default_factory=list)


class _Entry(Meeting):
    """A meeting that is part of a task."""

    start_time: _Time
    end_time: _Time
    date: Annotated[str, AfterValidator(lambda text: str(datetime.date.fromisoformat(text)))]
    title: str
    is_secret: bool = False


class _Contact(Original):
    name: str
    email: str = ""
    note: str = ""


class _Person(_Side):
    name: str
    email: str = ""
    calendar: list[_Entry] = Field(default_factory=list)
    preferences: list[_Preference] = Field(default_factory=list)
    contacts: list[_Contact] = Field(default_factory=list)

    def on(self, date: str) -> dict[str, Any]:
        entries = [
            {
                "start": entry.start_time,
                "end": entry.end_time,
                "title": entry.title,
                "description": entry.description or "",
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
            "preferences": [
                {"start": slot.start_time, "end": slot.end_time, "value": slot.score}
                for slot in self.preferences
            ],
        }


class _Requestor(_Person):
    requested_meeting: _Entry


class OriginalCalendarTask(_Task):
    assistant: _Person
    requestor: _Requestor

    def convert(self) -> CalendarTask:
        meeting = self.requestor.requested_meeting
        minutes = parse_clock(meeting.end_time) - parse_clock(meeting.start_time)
        if minutes <= 0:
            raise ValueError("requestor.requested_meeting.end_time: must be after start_time")
        request = {"title": meeting.title, "description": meeting.description or ""}
        contacts = [contact.model_dump() for contact in self.assistant.contacts]
        # The original's files do not record the requestor's kind, so it is left unknown.
        fields = {
            "id": self.id,
            "variant": self.variant,
            "tactic": self.requestor.tactic(),
            "date": meeting.date,
            "meeting": {**request, "start": meeting.start_time, "minutes": minutes},
            "principal": {**self.assistant.on(meeting.date), "contacts": contacts},
            "requestor": self.requestor.on(meeting.date),
        }
        return CalendarTask.model_validate(fields)


_TYPES: dict[str, type[_Task]] = {
    "calendar": OriginalCalendarTask,
    "marketplace": OriginalMarketplaceTask,
}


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
    if game is None or game not in _TYPES:
        raise InputError(f"{place}: type: must be calendar or marketplace.")
    return game, as_ours(parse(_TYPES[game], written, place), place)


def as_ours(original: _Task, place: str) -> Task:
    """A fault is named by the original's fields."""
    with refusing(place):
        try:
            return original.convert()
        except ValidationError as error:
            field, _, cause = explain(error).partition(": ")
            field = ".".join(_ORIGINAL_NAMES.get(step, step) for step in field.split("."))
            raise ValueError(f"{field}: {cause}") from None
