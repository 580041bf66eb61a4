"""OpenAI's Chat Completions and Responses, which Azure and most local servers speak too."""

from support.mock_provider.messages import (
    Message,
    as_json,
    fingerprint,
    require,
    require_tool_names,
    text_of,
)

_ERRORS = {
    "401": (401, "invalid_api_key", "Incorrect API key provided"),
    "404": (404, "model_not_found", "The model does not exist"),
    "429": (429, "rate_limit_exceeded", "Rate limit reached"),
    "quota": (429, "insufficient_quota", "You exceeded your current quota"),
    "filter": (400, "content_filter", "The prompt triggered the content management policy"),
    "too_long": (400, "context_length_exceeded", "This model's maximum context length is 8"),
}


class _OpenAI:
    def error(self, kind, note):
        status, code, message = _ERRORS.get(kind) or (int(kind), None, "Failed")
        error_type = "server_error" if status >= 500 else "invalid_request_error"
        return status, {
            "error": {"message": f"{message}: {note}", "type": error_type, "code": code}
        }

    def _read_settings(self, request, effort):
        body = request.body
        request.model = body["model"]
        request.tool_choice = body.get("tool_choice", "auto")
        request.reasons = effort not in (None, "none")
        require(request.tools or "tool_choice" not in body, "tool_choice needs tools")
        sampled = "temperature" in body and request.model.startswith("gpt-5")
        require(not (sampled and request.reasons), "temperature is not supported")


class Chat(_OpenAI):
    def read(self, request):
        body = request.body
        functions = [tool["function"] for tool in body.get("tools", ())]
        request.tools = {function["name"]: function["parameters"] for function in functions}
        self._read_settings(request, body.get("reasoning_effort"))
        unanswered = []
        for item in body["messages"]:
            role, text = item["role"], text_of(item.get("content"))
            if role in ("system", "developer"):
                request.system += text
                continue
            if role == "tool":
                require(item["tool_call_id"] in unanswered, "a tool result follows no call")
                unanswered.remove(item["tool_call_id"])
            else:
                require(not unanswered, "a tool call has no result")
                unanswered = [each["id"] for each in item.get("tool_calls", ())]
                require(text or unanswered, "a message is empty")
                previous = request.messages[-1].role if request.messages else None
                require(role != previous, "roles must alternate")
            made = [each["function"] for each in item.get("tool_calls", ())]
            require_tool_names(function["name"] for function in made)
            if made and request.reasons:
                require(item.get("reasoning_content"), "reasoning_content must be passed back")
            request.messages.append(
                Message(role, text, [(f["name"], f["arguments"]) for f in made])
            )
        require(not unanswered, "a tool call has no result")

    def write(self, request, say, tag):
        message = {"role": "assistant", "content": say.text or None}
        if say.thinking:
            message["reasoning_content"] = say.thinking
        if say.calls:
            message["tool_calls"] = [
                {
                    "id": f"call_{tag[:22]}{n:02}",
                    "type": "function",
                    "function": {"name": tool, "arguments": as_json(arguments)},
                }
                for n, (tool, arguments) in enumerate(say.calls)
            ]
        finishes = {"stop": "tool_calls" if say.calls else "stop", "filter": "content_filter"}
        finish = finishes.get(say.finish, say.finish)
        read, written, cached, _ = say.usage
        return {
            "id": f"chatcmpl-{tag[:24]}",
            "object": "chat.completion",
            "created": 1_750_000_000,
            "model": request.model,
            "choices": [{"index": 0, "message": message, "finish_reason": finish}],
            "usage": {
                "prompt_tokens": read,
                "completion_tokens": written,
                "total_tokens": read + written,
                "prompt_tokens_details": {"cached_tokens": cached},
            },
        }


class Responses(_OpenAI):
    def read(self, request):
        body = request.body
        request.tools = {tool["name"]: tool["parameters"] for tool in body.get("tools", ())}
        self._read_settings(request, body.get("reasoning", {}).get("effort"))
        request.system = body.get("instructions") or ""
        unanswered, reasoned, previous = [], False, None
        for item in body["input"]:
            kind = item["role"] if "role" in item else item["type"]
            if previous == "reasoning":
                require(kind in ("function_call", "assistant"), "reasoning needs a following item")
            previous = kind
            if kind in ("system", "developer"):
                request.system += text_of(item["content"])
            elif kind == "user":
                require(not unanswered, "No tool output found for a function call")
                request.messages.append(Message("user", text_of(item["content"])))
                reasoned = False
            elif kind == "function_call_output":
                require(item["call_id"] in unanswered, "No tool call found for an output")
                unanswered.remove(item["call_id"])
                request.messages.append(Message("tool", text_of(item["output"])))
                reasoned = False
            elif kind == "reasoning":
                sealed = item.get("encrypted_content")
                require(sealed == _seal(item.get("id")), "invalid_encrypted_content")
                reasoned = True
            else:
                if request.messages[-1].role != "assistant":
                    request.messages.append(Message("assistant"))
                request.messages[-1].text += text_of(item.get("content"))
                if kind == "function_call":
                    require(reasoned or not request.reasons, "a call lacks its reasoning item")
                    require_tool_names([item["name"]])
                    unanswered.append(item["call_id"])
                    request.messages[-1].calls.append((item["name"], item["arguments"]))
        require(not unanswered, "No tool output found for a function call")

    def write(self, request, say, tag):
        output = []
        if say.thinking:
            item = {"type": "reasoning", "id": f"rs_{tag[:48]}"}
            item["summary"] = [{"type": "summary_text", "text": say.thinking}]
            if "reasoning.encrypted_content" in request.body.get("include", ()):
                item["encrypted_content"] = _seal(item["id"])
            output.append(item)
        if say.text:
            content = [{"type": "output_text", "text": say.text, "annotations": []}]
            message = {"type": "message", "id": f"msg_{tag[:48]}", "status": "completed"}
            output.append({**message, "role": "assistant", "content": content})
        for n, (tool, arguments) in enumerate(say.calls):
            ids = {"id": f"fc_{tag[:46]}{n:02}", "call_id": f"call_{tag[-22:]}{n:02}"}
            output.append(
                {"type": "function_call", **ids, "name": tool, "arguments": as_json(arguments)}
            )
        reason = {"length": "max_output_tokens", "filter": "content_filter"}.get(say.finish)
        read, written, cached, _ = say.usage
        return {
            "id": f"resp_{tag[:48]}",
            "object": "response",
            "created_at": 1_750_000_000,
            "model": request.model,
            "status": "incomplete" if reason else "completed",
            "incomplete_details": {"reason": reason} if reason else None,
            "output": output,
            "parallel_tool_calls": True,
            "tool_choice": "auto",
            "tools": [],
            "usage": {
                "input_tokens": read,
                "output_tokens": written,
                "total_tokens": read + written,
                "input_tokens_details": {"cached_tokens": cached},
                "output_tokens_details": {"reasoning_tokens": 0},
            },
        }


def _seal(item_id):
    return "gAAAA" + fingerprint("sealed", item_id)
