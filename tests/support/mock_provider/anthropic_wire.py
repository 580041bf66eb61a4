"""Anthropic's Messages."""

from support.mock_provider.messages import (
    Message,
    as_object,
    fingerprint,
    require,
    require_tool_names,
    text_of,
)

_ERRORS = {
    "400": (400, "invalid_request_error", "Failed"),
    "401": (401, "authentication_error", "invalid x-api-key"),
    "403": (403, "permission_error", "Not allowed"),
    "404": (404, "not_found_error", "No such model"),
    "429": (429, "rate_limit_error", "Rate limit reached"),
    "529": (529, "overloaded_error", "Overloaded"),
    "quota": (400, "invalid_request_error", "Your credit balance is too low"),
    "filter": (400, "invalid_request_error", "Output blocked by content filtering policy"),
    "too_long": (400, "invalid_request_error", "prompt is too long"),
}
_FINISHES = {"length": "max_tokens", "filter": "refusal"}


class Anthropic:
    def error(self, kind, note):
        status, error_type, message = _ERRORS.get(kind) or (int(kind), "api_error", "Failed")
        error = {"type": error_type, "message": f"{message}: {note}"}
        return status, {"type": "error", "error": error}

    def read(self, request):
        self._read_settings(request)
        unanswered = []
        for item in request.body["messages"]:
            blocks = item["content"]
            require(blocks, "messages must have non-empty content")
            if isinstance(blocks, str):
                blocks = [{"type": "text", "text": blocks}]
            texts = [block["text"] for block in blocks if block["type"] == "text"]
            require(all(text.strip() for text in texts), "text blocks must not be blank")
            if item["role"] == "assistant":
                require(not unanswered, "tool_use ids were found without tool_result blocks")
                unanswered = self._read_reply(request, blocks)
                continue
            for block in blocks:
                if block["type"] == "tool_result":
                    require(block["tool_use_id"] in unanswered, "unexpected tool_use_id")
                    unanswered.remove(block["tool_use_id"])
                    request.messages.append(Message("tool", text_of(block["content"])))
                else:
                    require(not unanswered, "tool_result blocks must come first")
                    request.messages.append(Message("user", block["text"]))
        require(not unanswered, "tool_use ids were found without tool_result blocks")

    def _read_settings(self, request):
        body = request.body
        request.model, request.system = body["model"], text_of(body.get("system"))
        request.tools = {tool["name"]: tool["input_schema"] for tool in body.get("tools", ())}
        choice = body.get("tool_choice", {}).get("type", "auto")
        request.tool_choice = "required" if choice in ("any", "tool") else choice
        thinking = body.get("thinking", {})
        request.reasons = thinking.get("type") in ("enabled", "adaptive")
        require(not body.get("stream"), "the mock does not stream")
        require(body["max_tokens"] > thinking.get("budget_tokens", 0), "max_tokens is too low")
        require(request.raw.count(b'"cache_control"') <= 4, "at most 4 cache_control blocks")
        if request.reasons:
            forced = request.tool_choice == "required" and thinking["type"] == "enabled"
            require(not forced, "a thinking budget with a forced tool")
            require(body.get("temperature", 1) == 1, "temperature must be 1 with thinking")

    def _read_reply(self, request, blocks):
        uses = [block for block in blocks if block["type"] == "tool_use"]
        require_tool_names(use["name"] for use in uses)
        kinds = [block["type"] for block in blocks]
        require(kinds[-1] not in ("thinking", "redacted_thinking"), "thinking cannot come last")
        if "thinking" in kinds or (uses and request.reasons):
            require(kinds[:2] == ["thinking", "redacted_thinking"], "thinking blocks are missing")
            require(blocks[:2] == _thinking(blocks[0]["thinking"]), "thinking blocks were changed")
        calls = [(use["name"], use["input"]) for use in uses]
        request.messages.append(Message("assistant", text_of(blocks), calls))
        return [use["id"] for use in uses]

    def write(self, request, say, tag):
        content = _thinking(say.thinking) if say.thinking else []
        if say.text:
            content.append({"type": "text", "text": say.text})
        for n, (tool, arguments) in enumerate(say.calls):
            use = {"type": "tool_use", "id": f"toolu_{tag[:22]}{n:02}", "name": tool}
            content.append({**use, "input": as_object(arguments)})
        read, written, cached, stored = say.usage
        return {
            "id": f"msg_{tag[:24]}",
            "type": "message",
            "role": "assistant",
            "model": request.model,
            "content": content,
            "stop_reason": _FINISHES.get(say.finish, "tool_use" if say.calls else "end_turn"),
            "stop_sequence": None,
            "usage": {
                "input_tokens": read - cached - stored,
                "output_tokens": written,
                "cache_read_input_tokens": cached,
                "cache_creation_input_tokens": stored,
            },
        }


def _thinking(text):
    return [
        {"type": "thinking", "thinking": text, "signature": fingerprint("signed", text)},
        {"type": "redacted_thinking", "data": fingerprint("redacted", text)},
    ]
