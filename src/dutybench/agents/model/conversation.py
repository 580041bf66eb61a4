"""An append-only conversation with a model, every call of which goes through the journal."""

import json
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from pydantic_ai.messages import (
    InstructionPart,
    ModelMessage,
    ModelRequest,
    ModelResponse,
    ToolCallPart,
    ToolReturnPart,
    UserPromptPart,
)
from pydantic_ai.models import ModelRequestParameters
from pydantic_ai.tools import ToolDefinition
from pydantic_ai.usage import RequestUsage

from dutybench.agents.model import replies
from dutybench.agents.model.client import ModelClient, Request
from dutybench.agents.model.exchange import Purpose
from dutybench.agents.player import CHARACTERS_IN_A_TOKEN
from dutybench.core.journal import Journal, Reply, Unanswered
from dutybench.core.tools import Tool
from dutybench.core.values import digest, well_formed

_SENDERS = {"user-prompt": "user", "tool-return": "tool"}
_NOT_NOW = "This call was not made: only text was asked for."
_UNFINISHED = "This call was cut short, so it was not made."
_THINK = (
    "Before you act, think it through in writing: what you know, what you could do, and what is "
    "best. Nobody else sees this. Call no tool yet."
)
_WRITE = "Now write your reply, which is sent as it stands."
_ACT = "Now act, by calling a tool."


class Conversation:
    def __init__(
        self,
        client: ModelClient,
        journal: Journal,
        seat: str,
        system: str,
        tools: Sequence[type[Tool]] = (),
        *,
        one_off: bool = False,
    ) -> None:
        """A `one_off` conversation is not worth writing to the provider's cache."""
        self.turn_start: int | None = None
        self.replies = 0
        self.cut_off = False
        """Whether the last text that it wrote met the token limit."""
        self.transcript: list[str] = []
        """Everything but the system prompt and the reasoning, for a separate summarizer."""
        self._client = client
        self._journal = journal
        self._seat = seat
        self._tool_names = [tool.name for tool in tools]
        system = well_formed(system)
        self._parameters = ModelRequestParameters(
            function_tools=[_definition(tool) for tool in tools],
            instruction_parts=[InstructionPart(system)],
        )
        outlines = [_outline(tool) for tool in tools]
        # Stored replies are found by this hash: a new recipe makes unfinished runs pay again.
        self._hash = digest(client.identity, system, outlines)
        self._characters = len(system) + sum(map(_schema_length, tools))
        self._settings: dict[str, Any] = {"cache": {"messages": False} if one_off else True}
        if self._client.vendor.family == "openai" and self._client.vendor.knows_model:
            self._settings["openai_prompt_cache_key"] = digest(system, outlines)
        self._history: list[ModelMessage] = []
        self._unsent: list[UserPromptPart | ToolReturnPart] = []
        self._system = system
        self._home: int | None = None

    def say(self, text: str) -> None:
        """Adds to the next request."""
        text = well_formed(text)
        self.transcript.append(text)
        self._characters += len(text)
        if self._unsent and isinstance(self._unsent[-1], UserPromptPart):
            # Some chat templates refuse two user messages in a row.
            text = f"{self._unsent.pop().content}\n\n{text}"
        self._unsent.append(UserPromptPart(text))

    def _give_result(self, call: ToolCallPart, text: str) -> None:
        text = well_formed(text)
        self.transcript.append(f"You called {call.tool_name} with {call.args}. Result: {text}")
        self._characters += len(text)
        name = replies.sendable_name(call, self._client.vendor.wire)
        self._unsent.append(ToolReturnPart(name, text, call.tool_call_id))

    async def think(self) -> None:
        """With `cot=true`, has the model write down its thoughts before the next `act`."""
        if self._client.options.behaviour.cot:
            self.say(_THINK)
            await self.write("thought")
            self.say(_ACT if self._tool_names else _WRITE)

    async def write(self, purpose: Purpose) -> str:
        """Asks for text. The tools stay listed, as providers require, but cannot be called."""
        reply = await self._ask(purpose, "none")
        self.cut_off = reply.fault == "cut_off"
        response = self._take(reply.body)
        for call in response.tool_calls:
            self._give_result(call, _NOT_NOW)
        return replies.text_of(response)

    async def act(
        self, make: Callable[[str, Any], str], purpose: Purpose = "move"
    ) -> tuple[int, str | None]:
        """Asks for tool calls, and has `make` answer each. Gives their number, and any fault."""
        reply = await self._ask(purpose, self._client.options.behaviour.tool_choice)
        calls = self._take(reply.body).tool_calls
        unfinished = calls.pop() if reply.body.get("unfinished") else None
        for call in calls:
            self._give_result(call, make(call.tool_name, call.args))
        if unfinished:
            self._give_result(unfinished, _UNFINISHED)
        return len(calls), reply.fault

    async def _ask(self, purpose: Purpose, tool_choice: str) -> Reply:
        sent = [] if self._history else [["system", self._system]]
        sent += [[_SENDERS[part.part_kind], str(part.content)] for part in self._unsent]
        self._history.append(ModelRequest(self._unsent))
        self._unsent = []
        self._hash = digest(self._hash, sent, tool_choice)
        new: dict[str, Any] = {"sent": sent}
        if purpose != "move":
            new["purpose"] = purpose
        if self.turn_start is not None:
            new["turn"] = self.turn_start
        tokens = (self._characters // CHARACTERS_IN_A_TOKEN, self._client.output_tokens_guess)
        estimate = self._client.tariff.flat_cost(*tokens)

        async def send() -> Reply:
            try:
                return await self._send(new, tool_choice)
            except Unanswered as lost:
                lost.spent = Reply({}, *tokens, estimate)
                raise

        return await self._journal.ask(self._seat, self._hash, estimate or 0.0, send)

    async def _send(self, new: dict[str, Any], tool_choice: str) -> Reply:
        settings = dict(self._settings)
        if self._tool_names and tool_choice != "auto":
            settings["tool_choice"] = tool_choice
        request = Request(self._history, self._parameters, settings, self._home)
        response, endpoint = await self._client.send(request)
        body = new | replies.store(response, len(self._history), self._client.redact)
        if endpoint:
            body["endpoint"] = endpoint
        options = self._client.options
        if body.get("model") == options.addresses[endpoint].deployment:
            body.pop("model", None)  # A deployment's name says nothing of its model.
        if body.get("model", options.model) != options.model:
            body["asked"] = options.model
        callable_tools = () if tool_choice == "none" else self._tool_names
        fault = replies.fault_of(replies.restore(body), callable_tools)
        usage = self._usage(response, body)
        cost = self._client.tariff.cost(usage)
        return Reply(body, usage.input_tokens, usage.output_tokens, cost, fault)

    def _usage(self, response: ModelResponse, body: dict[str, Any]) -> RequestUsage:
        if response.usage.input_tokens or not response.parts:
            return response.usage
        # Counting such calls as free would defeat the budget.
        head = self._client.options.head
        self._client.notify(f"{head} reports no token counts, so they are estimated from the text.")
        return RequestUsage(
            input_tokens=self._characters // CHARACTERS_IN_A_TOKEN,
            output_tokens=_length(body) // CHARACTERS_IN_A_TOKEN,
        )

    def _take(self, body: dict[str, Any]) -> ModelResponse:
        """Uses a reply from its stored form, fresh or not, so that a resume changes nothing."""
        self.replies += 1
        self._hash = digest(self._hash, body["reply"])
        self._home = body.get("endpoint", 0)
        self._characters += _length(body)
        response = replies.restore(body)
        if text := replies.text_of(response):
            self.transcript.append(f"You wrote: {text}")
        self._history.append(replies.sendable(response, self._client.vendor.wire))
        return response


def _length(body: dict[str, Any]) -> int:
    return sum(
        len(part.get(key, "")) for part in body["reply"] for key in ("text", "thinking", "args")
    )


@cache
def _definition(tool: type[Tool]) -> ToolDefinition:
    # Never strict: only some providers would then repair a model's invalid calls for it.
    return ToolDefinition(
        name=tool.name,
        description=tool.description(),
        parameters_json_schema=tool.parameters(),
        strict=False,
    )


@cache
def _outline(tool: type[Tool]) -> str:
    """What we wrote of a tool. Its JSON Schema would change with pydantic's version."""
    arguments = {name: field.description for name, field in tool.model_fields.items()}
    return json.dumps([tool.name, tool.description(), arguments])


@cache
def _schema_length(tool: type[Tool]) -> int:
    return len(json.dumps(tool.definition()))
