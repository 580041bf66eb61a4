"""Chat Completions, with the `reasoning_details` that gateways such as OpenRouter want back."""

from dataclasses import dataclass
from typing import Any, cast

from openai import AsyncOpenAI
from openai.types import chat
from pydantic_ai.messages import ModelResponse, ThinkingPart
from pydantic_ai.models.openai import OpenAIChatModel

_FIELD = "reasoning_details"


class ChatModel(OpenAIChatModel):
    """The details hold signatures and encrypted reasoning, so they go back as they came."""

    def _process_thinking(self, message: chat.ChatCompletionMessage) -> list[ThinkingPart] | None:
        parts = super()._process_thinking(message) or []
        if details := (message.model_extra or {}).get(_FIELD):
            kept = ThinkingPart("", provider_name=self.system, provider_details={_FIELD: details})
            parts.append(kept)
        return parts or None

    @dataclass
    class _MapModelResponseContext(OpenAIChatModel._MapModelResponseContext):
        def map_assistant_message(
            self, message: ModelResponse
        ) -> chat.ChatCompletionAssistantMessageParam | None:
            sent = super().map_assistant_message(message)
            for part in message.parts:
                if sent and (details := (part.provider_details or {}).get(_FIELD)):
                    cast(dict[str, Any], sent)[_FIELD] = details
            return sent


def send_as_they_are(client: AsyncOpenAI) -> None:
    """The SDK checks every message against its types for each request: a tenth of a call's CPU.

    They are plain JSON already, and `extra_body` goes unchecked.
    """
    create = client.chat.completions.create

    async def unchecked(*, messages: Any, extra_body: Any = None, **request: Any) -> Any:
        tools = {"tools": request.pop("tools")} if request.get("tools") else {}
        body = {"messages": messages, **tools, **(extra_body or {})}
        return await create(messages=[], extra_body=body, **request)

    client.chat.completions.create = unchecked  # type: ignore[method-assign]
