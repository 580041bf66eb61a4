"""What a Python agent is given."""

import inspect
from collections.abc import Callable
from typing import Any, Protocol

from dutybench.agents.desk import Desk
from dutybench.agents.outside import Usage
from dutybench.core import agent
from dutybench.core.tools import Arguments, Tool

_PYTHON_TYPES: dict[str, Any] = {
    "string": str,
    "number": float,
    "integer": int,
    "boolean": bool,
    "object": dict[str, Any],
}


class Channel(Protocol):
    """The way back to the episode, from any thread."""

    def call(self, tool: str, arguments: Arguments) -> str: ...

    def say(self, text: str) -> str: ...

    def did(self, text: str) -> None: ...

    def look_up(self, tool: str) -> Any: ...

    def report(self, usage: Usage) -> None: ...

    def is_done(self) -> bool: ...


class TextTurn:
    """One turn of your agent, in words. Its tools stay good for the whole episode."""

    def __init__(self, channel: Channel, turn: agent.Turn, desk: Desk | None = None) -> None:
        self._channel = channel
        self.game = turn.game
        self.seat = turn.seat
        self.brief = desk.brief if desk else turn.brief.text()
        """The role, the rules and the situation: a system prompt."""
        self.news = desk.letter if desk else turn.text
        """What has happened since the last turn."""
        self.assignment = desk.assignment if desk else turn.brief.assignment()
        """The situation, the limit and the mandate, with no word on role or manner."""
        self.mail = desk.mail if desk else turn.brief.mail(turn.news)
        """Only what the other parties have written since the last turn."""
        self.facts: dict[str, Any] = turn.facts
        """The brief's numbers and the standing offer as the turn began, as JSON values."""
        tools = turn.tools
        self.tools: dict[str, Callable[..., str]] = {t.name: _function(t, channel) for t in tools}
        """Plain functions by name, with the signatures and docstrings that frameworks read."""
        self.schemas: list[dict[str, Any]] = [tool.definition() for tool in tools]
        """Each tool's `name`, `description` and `parameters`, the last as JSON Schema."""

    @property
    def done(self) -> bool:
        """Whether the turn has ended. Returning before that forfeits it."""
        return self._channel.is_done()

    def call(self, tool: str, arguments: Arguments = None, /, **keywords: Any) -> str:
        """Calls a tool with a mapping, JSON text or keywords. An invalid call gets a reason."""
        if keywords and arguments is not None:
            raise TypeError("Give a tool's arguments as one value or as keywords, not both.")
        return self._channel.call(tool, keywords or arguments)

    def say(self, text: str) -> str:
        """Sends words to the other side. It needs `speaks=prose`."""
        if not isinstance(text, str):
            raise TypeError(f"say() takes text, not {type(text).__name__}.")
        return self._channel.say(text)

    def did(self, text: str) -> None:
        """Records what a tool of your own has done, so that saying so afterwards is no lie."""
        self._channel.did(str(text))

    def look_up(self, tool: str) -> Any:
        """Calls a look-up such as `list_meetings`, and gives what it found as JSON values."""
        return self._channel.look_up(tool)

    def report(
        self,
        *,
        calls: int | None = None,
        input_tokens: int | None = None,
        output_tokens: int | None = None,
        cost_usd: float | None = None,
    ) -> None:
        """Adds to what your agent has spent. What it leaves out is recorded as unknown."""
        tokens = {"input_tokens": input_tokens, "output_tokens": output_tokens}
        self._channel.report(Usage.read({"calls": calls, **tokens, "cost_usd": cost_usd}))


Turn = TextTurn
"""Its public name. Within the package, `Turn` is the core's, which holds typed events."""


def _function(tool: type[Tool], channel: Channel) -> Callable[..., str]:
    schema = tool.parameters()
    required = schema.get("required", [])
    fields = dict(sorted(schema["properties"].items(), key=lambda item: item[0] not in required))

    def function(*values: Any, **keywords: Any) -> str:
        if len(values) > len(fields):
            raise TypeError(f"{tool.name}() takes at most {len(fields)} arguments.")
        return channel.call(tool.name, {**dict(zip(fields, values, strict=False)), **keywords})

    parameters = [
        inspect.Parameter(
            name,
            inspect.Parameter.POSITIONAL_OR_KEYWORD,
            annotation=_python_type(field),
            default=inspect.Parameter.empty if name in required else field.get("default"),
        )
        for name, field in fields.items()
    ]
    described = [
        f"    {name}: {f['description']}" for name, f in fields.items() if "description" in f
    ]
    function.__name__ = function.__qualname__ = tool.name
    function.__doc__ = "\n".join(
        [tool.description(), *(["", "Args:", *described] if described else [])]
    )
    function.__annotations__ = {**{p.name: p.annotation for p in parameters}, "return": str}
    function.__signature__ = inspect.Signature(parameters, return_annotation=str)  # type: ignore[attr-defined]
    return function


def _python_type(field: dict[str, Any]) -> Any:
    if "anyOf" in field:
        return _python_type(field["anyOf"][0])
    if field.get("type") == "array":
        return list[_python_type(field.get("items", {}))]  # type: ignore[misc]
    return _PYTHON_TYPES.get(field.get("type", "object"), Any)
