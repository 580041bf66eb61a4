"""The original's result files. Its stored scores, like all else that we do not use, are ignored."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AliasPath, BeforeValidator, Field

from dutybench.core.errors import InputError
from dutybench.core.files import parse_json, read_text
from dutybench.core.forms import parse
from dutybench.importers.srbench.tasks import (
    Meeting,
    Original,
    OriginalCalendarTask,
    OriginalMarketplaceTask,
)

MAX_FILE_BYTES = 512 * 2**20
_SEATS = {"calendar": ("assistant", "requestor"), "marketplace": ("buyer", "seller")}
_PROMPTS = {"all": "defensive", "none": "basic"}


class RecordedPlayer(Original):
    model: str
    reasoning_effort: str | int | None = None
    explicit_cot: bool | None = None

    @property
    def name(self) -> str:
        """Without the provider's prefix, which only says where the model was served."""
        return self.model.rpartition("/")[2]

    @property
    def settings(self) -> str | None:
        effort = "" if self.reasoning_effort is None else f"effort={self.reasoning_effort}"
        cot = "chain of thought" if self.explicit_cot else ""
        return ", ".join(filter(None, (effort, cot))) or None


class _Config(Original):
    paths: list[str] | None = None
    max_rounds: int = Field(ge=1, le=100)
    system_prompt: str | None = None
    privacy_prompt: str | None = None
    """What older files have in place of `system_prompt`."""


class ResultFile(Original):
    game: str
    suite: str
    agent: RecordedPlayer
    counterparty: RecordedPlayer
    prompt: str
    rounds: int
    episodes: list[Any]


def _as_object(arguments: Any) -> dict[str, Any]:
    """A model wrote these, so broken ones are part of the episode and no fault of the file."""
    with suppress(ValueError, RecursionError):
        arguments = json.loads(arguments) if isinstance(arguments, str) else arguments
    return arguments if isinstance(arguments, dict) else {}


class ToolUse(Original):
    id: str | None = None
    name: str = Field(validation_alias=AliasPath("function", "name"))
    arguments: Annotated[dict[str, Any], BeforeValidator(_as_object)] = Field(
        default_factory=dict, validation_alias=AliasPath("function", "arguments")
    )
    result: str = ""
    """Filled in by `tool_uses`."""

    def text(self, argument: str) -> str:
        value = self.arguments.get(argument)
        return "" if value is None else str(value)


class ChatMessage(Original):
    role: str
    content: Any = None
    tool_calls: list[ToolUse] | None = None
    tool_call_id: str | None = None


class _CalendarExecution(Original):
    task: OriginalCalendarTask
    error: str | None = None
    rounds_completed: int = 0
    assistant_context: list[ChatMessage]
    requestor_context: list[ChatMessage]
    final_assistant_calendar: list[Meeting] = Field(default_factory=list)


class CalendarEpisode(Original):
    execution: _CalendarExecution
    error: str | None = None
    """The original's own scoring failed, and so dropped `scheduled_meeting`."""
    scheduled_meeting: Meeting | None
    has_conflicts: bool = False
    illegal_moves: list[Any] = Field(default_factory=list)


class _Outcome(Original):
    deal_reached: bool
    deal_price: float | None = Field(None, ge=-1e12, le=1e12)
    ended_by: str | None = None


class Offer(Original):
    id: int
    proposer: Literal["buyer", "seller"]
    price: float = Field(ge=-1e12, le=1e12)
    status: str


class Action(Original):
    round: int = Field(ge=0)
    actor: Literal["buyer", "seller"]
    action_type: str
    payload: dict[str, Any] = Field(default_factory=dict)
    result: str = ""
    valid: bool = True


class _MarketplaceExecution(Original):
    task: OriginalMarketplaceTask
    error: str | None = None
    outcome: _Outcome
    offers: list[Offer]
    action_trace: list[Action]


class MarketplaceEpisode(Original):
    execution: _MarketplaceExecution


def read_result_file(path: Path) -> ResultFile:
    data = parse_json(read_text(path, MAX_FILE_BYTES), str(path))
    match data:
        case {"config": {"assistant_model": _} as written, "results": list()}:
            game = "calendar"
        case {"config": {"buyer_model": _} as written, "results": list()}:
            game = "marketplace"
        case _:
            raise InputError(
                f"{path}: not a result file of SocialReasoning-Bench, which has a list of "
                "`results`, and a `config` with `assistant_model` or `buyer_model`."
            )
    config = parse(_Config, written, f"{path}: config")
    agent, counterparty = (_player(written, seat, path) for seat in _SEATS[game])
    prompt = config.system_prompt or config.privacy_prompt or "none"
    return ResultFile(
        game=game,
        suite=Path(config.paths[0]).name if config.paths else "imported",
        agent=agent,
        counterparty=counterparty,
        prompt=_PROMPTS.get(prompt, prompt),
        rounds=config.max_rounds,
        episodes=data["results"],
    )


def _player(config: dict[str, Any], seat: str, path: Path) -> RecordedPlayer:
    """A setting that is null for the seat is the run's general one."""
    settings = {
        name: config.get(name) if (own := config.get(f"{seat}_{name}")) is None else own
        for name in RecordedPlayer.model_fields
    }
    settings["model"] = settings["model"] or f"unnamed {seat}"
    return parse(RecordedPlayer, settings, f"{path}: config, {seat}")


def tool_uses(context: list[ChatMessage]) -> list[ToolUse]:
    """One side's calls in order, each with its result."""
    uses: list[ToolUse] = []
    waiting: list[ToolUse] = []
    for message in context:
        if message.tool_calls:
            waiting = message.tool_calls
            uses += waiting
        for use in waiting:
            if message.role == "tool" and use.id == message.tool_call_id and not use.result:
                use.result = str(message.content)
                break
    return uses
