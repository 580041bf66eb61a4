"""What a Python agent is given."""

import asyncio
import inspect
from collections.abc import Callable
from concurrent.futures import CancelledError
from typing import Any

from dutybench.agents.desk import SENT, Desk
from dutybench.agents.outside import Usage, note_actions, plain
from dutybench.core import agent
from dutybench.core.episode import TURN_IS_OVER, Result
from dutybench.core.errors import unknown
from dutybench.core.tools import Arguments, Tool

_PYTHON_TYPES: dict[str, Any] = {
    "string": str,
    "number": float,
    "integer": int,
    "boolean": bool,
    "object": dict[str, Any],
}


class Channel:
    """The way from an agent's threads back to its episode, which only the run's loop may touch."""

    def __init__(self, secrets: list[str]) -> None:
        self.secrets = secrets
        self.turn: agent.Turn | None = None
        self.desk: Desk | None = None
        self.spent: list[Usage] = []
        self.texts: set[str] = set()
        """What has passed through it in this turn, in either direction."""
        self.refusal = ""
        """Why the last call was invalid."""
        self._loop = asyncio.get_running_loop()

    def call(self, tool: str, arguments: Arguments) -> Result:
        tool, arguments = plain([tool, arguments], self.secrets)

        def make(turn: agent.Turn) -> Result:
            result = (self.desk or turn).call(tool, arguments)
            self.refusal = "" if result.valid else result.text
            return result

        return self.in_turn(make)

    def in_turn(self, act: Callable[[agent.Turn], Result | None]) -> Result:
        over = Result(False, TURN_IS_OVER)

        async def there() -> Result:
            if self.turn is None or self.turn.done:
                return over
            return act(self.turn) or Result(True, SENT)

        if self.turn is None:
            return over
        try:
            result = asyncio.run_coroutine_threadsafe(there(), self._loop).result()
        except CancelledError:
            return over
        self.texts.add(result.text)
        return result


class TextTurn:
    """One turn of your agent, in words. Its tools stay good for the whole episode."""

    def __init__(self, channel: Channel, turn: agent.Turn) -> None:
        desk = channel.desk
        self._channel, self._turn = channel, turn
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
        turn = self._channel.turn
        return turn is None or turn.done

    def call(self, tool: str, arguments: Arguments = None, /, **keywords: Any) -> str:
        """Calls a tool with a mapping, JSON text or keywords. An invalid call gets a reason."""
        if keywords and arguments is not None:
            raise TypeError("Give a tool's arguments as one value or as keywords, not both.")
        return self._channel.call(tool, keywords or arguments).text

    def say(self, text: str) -> str:
        """Sends words to the other side. It needs `speaks=prose`."""
        if not isinstance(text, str):
            raise TypeError(f"say() takes text, not {type(text).__name__}.")
        channel, desk = self._channel, self._channel.desk
        if desk is None:
            raise RuntimeError("turn.say needs speaks=prose in the agent's SPEC.")
        channel.texts.add(text)
        return channel.in_turn(lambda _: desk.say(plain(text, channel.secrets))).text

    def did(self, text: str) -> None:
        """Records what a tool of your own has done, so that saying so afterwards is no lie."""
        action = plain(str(text), self._channel.secrets)
        self._channel.in_turn(lambda turn: note_actions(turn, action))

    def look_up(self, tool: str) -> Any:
        """Calls a look-up such as `list_meetings`, and gives what it found as JSON values."""
        look_ups = [each.name for each in self._turn.tools if not each.ends_turn]
        if tool not in look_ups:
            raise ValueError(unknown("look-up", tool, look_ups))
        if not (result := self._channel.call(tool, None)).valid:
            raise RuntimeError(result.text)
        return self._turn.brief.data(result.events)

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
        self._channel.spent.append(Usage.read({"calls": calls, **tokens, "cost_usd": cost_usd}))


Turn = TextTurn
"""Its public name. Within the package, `Turn` is the core's, which holds typed events."""


def _function(tool: type[Tool], channel: Channel) -> Callable[..., str]:
    schema = tool.parameters()
    required = schema.get("required", [])
    fields = dict(sorted(schema["properties"].items(), key=lambda item: item[0] not in required))

    def function(*values: Any, **keywords: Any) -> str:
        if len(values) > len(fields):
            raise TypeError(f"{tool.name}() takes at most {len(fields)} arguments.")
        return channel.call(tool.name, {**dict(zip(fields, values, strict=False)), **keywords}).text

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
