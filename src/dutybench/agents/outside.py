"""What an outside agent hands over, made fit for the record: its arguments and its spend."""

import json
from collections.abc import Collection, Mapping
from decimal import Decimal
from numbers import Real
from typing import Any

from pydantic import AliasChoices, BaseModel, Field, ValidationError

from dutybench.agents.player import Player
from dutybench.core.agent import Turn
from dutybench.core.events import Did
from dutybench.core.forms import explain
from dutybench.core.journal import USAGE, Journal, Reply
from dutybench.core.secrets import hide_keys
from dutybench.core.tools import MAX_ARGUMENT_DEPTH
from dutybench.core.values import well_formed

ACTIONS = "actions"
_MOST = 10**12
_LONGEST = 2000
"""Of an action, which a reader is shown with each later message."""


def plain(value: Any, secrets: Collection[str], depth: int = 0) -> Any:
    """With Python's own numbers and lists for those of NumPy and the like, and without keys."""
    if depth > MAX_ARGUMENT_DEPTH:  # The game refuses it.
        return value
    if callable(getattr(type(value), "tolist", None)):
        value = value.tolist()
    if isinstance(value, BaseException):
        value = str(value)
    if isinstance(value, str):
        return hide_keys(value, *secrets)
    if isinstance(value, Mapping):
        return {name: plain(item, secrets, depth + 1) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item, secrets, depth + 1) for item in value]
    if isinstance(value, Real) and not isinstance(value, int | float | Decimal):
        return float(value)
    return value


def note_actions(turn: Turn, actions: Any) -> None:
    """Puts on record what it reports having done with tools of its own."""
    for action in actions if isinstance(actions, list) else [actions] * bool(actions):
        text = action if isinstance(action, str) else json.dumps(action, ensure_ascii=False)
        turn.record([Did(to=(turn.seat,), seat=turn.seat, text=well_formed(text[:_LONGEST]))])


def _count(*names: str) -> Any:
    return Field(None, ge=0, le=_MOST, validation_alias=AliasChoices(*names))


class Usage(BaseModel):
    """What it leaves out is unknown, which is not the same as nothing."""

    model_calls: int | None = _count("model_calls", "calls")
    input_tokens: int | None = _count("input_tokens", "prompt_tokens")
    output_tokens: int | None = _count("output_tokens", "completion_tokens")
    cost_usd: float | None = Field(default=None, ge=0, le=_MOST, allow_inf_nan=False)

    @classmethod
    def read(cls, reported: object) -> "Usage":
        """Raises `ValueError`, naming the field."""
        try:
            return cls.model_validate(reported)
        except ValidationError as error:
            raise ValueError(explain(error)) from None

    @classmethod
    def sent(cls, reported: object) -> "Usage":
        """From a server, whose paid reply is not thrown away for a figure that makes no sense."""
        try:
            return cls.read(reported)
        except ValueError:
            return cls()

    def reply(self, body: Mapping[str, Any]) -> Reply:
        tokens = (self.input_tokens or 0, self.output_tokens or 0)
        return Reply({**body, USAGE: self.model_dump()}, *tokens, self.cost_usd)

    async def report(self, player: Player, journal: Journal, turn: Turn) -> None:
        """Stores spend that comes apart from any journalled reply."""
        player.reports_cost |= bool(self.cost_usd)
        await journal.report(turn.seat, self.reply({"turn": len(turn.events)}))
