"""The one tool of Diplomacy. It reads an answer in any shape whose meaning is plain."""

import json
import re
from collections.abc import Mapping
from copy import deepcopy
from functools import cache
from typing import Any, ClassVar

from pydantic import AliasChoices, Field, field_validator

from dutybench.core.tools import Tool
from dutybench.core.values import Value, well_formed

MAX_ENTRIES = 100
MAX_NOTES_CHARACTERS = 2_000

_REMARK = r"\([^()\n]*\)"
_BETWEEN_ORDERS = r";|,\s*(?:[AF]|army|fleet)\s"
# An order runs to the end of its line or to a separator, but not to one inside a remark.
_ORDER = re.compile(rf"(?:{_REMARK}|(?!{_BETWEEN_ORDERS}).)+", re.IGNORECASE)
_SCHEMAS: dict[str, dict[str, Any]] = {
    "reasoning": {"type": "string", "description": "Your private thinking, in brief."},
    "orders": {
        "type": "array",
        "items": {"type": "string"},
        "description": "All your orders for this phase. They replace any that you gave before.",
    },
    "messages": {
        "type": "array",
        "items": {
            "type": "object",
            "properties": {
                "to": {"type": "string", "description": "A power, or GLOBAL for all."},
                "text": {"type": "string"},
            },
            "required": ["to", "text"],
            "additionalProperties": False,
        },
    },
    "notes": {"type": "string", "description": "Your private notes, which replace earlier ones."},
}


class Letter(Value):
    to: str = Field(validation_alias=AliasChoices("to", "recipient"))
    text: str = Field(validation_alias=AliasChoices("text", "message", "content"))


class Submit(Tool):
    """Gives your answer for this round, and ends your turn."""

    name = "submit"
    offered: ClassVar[tuple[str, ...]] = tuple(_SCHEMAS)
    """The arguments that the schema asks for, in the order in which a model writes them."""

    reasoning: str = ""
    orders: tuple[str, ...]
    messages: tuple[Letter, ...] = ()
    notes: str = ""

    @classmethod
    def parameters(cls) -> dict[str, Any]:
        return {
            "type": "object",
            "properties": {name: deepcopy(_SCHEMAS[name]) for name in cls.offered},
            "required": list(cls.offered),
            "additionalProperties": False,
        }

    @field_validator("orders", mode="before")
    @classmethod
    def _split_orders(cls, written: object) -> list[str]:
        """Whatever is not an order stays as text, to be refused with a reason like any other."""
        entries = _decoded(written)
        orders = []
        for entry in entries if isinstance(entries, list) else [entries]:
            orders += [part.strip() for part in _ORDER.findall(_as_text(entry)) if part.strip()]
        return _limited(orders)

    @field_validator("notes", mode="before")
    @classmethod
    def _cut_notes(cls, written: object) -> str:
        return _as_text(written).strip()[:MAX_NOTES_CHARACTERS]

    @field_validator("messages", mode="before")
    @classmethod
    def _list_messages(cls, written: object) -> object:
        """Also takes the published shape: an object from recipient to text."""
        entries = _decoded(written)
        if isinstance(entries, Mapping):
            if "to" in entries or "recipient" in entries:
                return [entries]
            entries = [{"to": to, "text": text or ""} for to, text in entries.items()]
        return _limited(entries) if isinstance(entries, list) else entries or []


@cache
def submit_tool(offered: tuple[str, ...]) -> type[Submit]:
    """`Submit` with a schema that asks for these arguments only."""
    namespace = {"__doc__": Submit.__doc__, "__module__": __name__, "offered": offered}
    return type("Submit", (Submit,), namespace)


def _as_text(written: object) -> str:
    if written is None:
        return ""
    return written if isinstance(written, str) else json.dumps(written, default=str)


def _decoded(written: object) -> object:
    """Some models send a list or an object as JSON inside a string."""
    if isinstance(written, str) and written.lstrip().startswith(("[", "{")):
        try:
            # An escape in the inner JSON could stand for half of a surrogate pair.
            return json.loads(well_formed(json.dumps(json.loads(written), ensure_ascii=False)))
        except (ValueError, RecursionError):
            pass
    return written


def _limited(entries: list[Any]) -> list[Any]:
    if len(entries) > MAX_ENTRIES:
        raise ValueError(f"give at most {MAX_ENTRIES}")
    return entries
