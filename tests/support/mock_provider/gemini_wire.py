"""Gemini's generateContent."""

from base64 import b64encode, urlsafe_b64decode

from support.mock_provider.messages import Message, as_object, fingerprint, require

_DAILY = {
    "@type": "type.googleapis.com/google.rpc.QuotaFailure",
    "violations": [{"quotaId": "GenerateRequestsPerDayPerProjectPerModel"}],
}
_BAD_KEY = {"@type": "type.googleapis.com/google.rpc.ErrorInfo", "reason": "API_KEY_INVALID"}
_ERRORS = {
    "400": (400, "INVALID_ARGUMENT", "Failed", []),
    "401": (400, "INVALID_ARGUMENT", "API key not valid. Please pass a valid API key", [_BAD_KEY]),
    "403": (403, "PERMISSION_DENIED", "Not allowed", []),
    "404": (404, "NOT_FOUND", "The model is not found for API version v1beta", []),
    "429": (429, "RESOURCE_EXHAUSTED", "Resource has been exhausted", []),
    "quota": (429, "RESOURCE_EXHAUSTED", "You exceeded your current quota", [_DAILY]),
    "too_long": (
        400,
        "INVALID_ARGUMENT",
        "The input token count (9) exceeds the maximum number of tokens allowed (8)",
        [],
    ),
}
_FINISHES = {"stop": "STOP", "length": "MAX_TOKENS", "filter": "SAFETY"}


class Gemini:
    def error(self, kind, note):
        if kind == "filter":
            return 200, {"promptFeedback": {"blockReason": "PROHIBITED_CONTENT"}}
        code, status, message, details = _ERRORS.get(kind) or (int(kind), "INTERNAL", "Failed", [])
        error = {"code": code, "status": status, "message": f"{message}: {note}"}
        return code, {"error": {**error, "details": details}}

    def read(self, request):
        self._read_settings(request)
        unanswered = []
        for item in request.body["contents"]:
            require(item.get("parts"), "contents.parts must not be empty")
            if item["role"] == "model":
                require(not unanswered, "a function call has no response")
                unanswered = self._read_reply(request, item["parts"])
                continue
            for part in item["parts"]:
                if result := part.get("functionResponse"):
                    require(unanswered[:1] == [result["name"]], "a response is out of order")
                    unanswered.pop(0)
                    text = "".join(map(str, result["response"].values()))
                    request.messages.append(Message("tool", text))
                else:
                    require(not unanswered, "a function call has no response")
                    request.messages.append(Message("user", part["text"]))
        require(not unanswered, "a function call has no response")

    def _read_settings(self, request):
        body = request.body
        request.model = request.path.rpartition("/")[2].partition(":")[0]
        instruction = body.get("systemInstruction", {}).get("parts", ())
        request.system = "".join(part["text"] for part in instruction)
        for tool in body.get("tools", ()):
            for function in tool["functionDeclarations"]:
                schema = function.get("parametersJsonSchema") or function["parameters_json_schema"]
                request.tools[function["name"]] = schema
        mode = body.get("toolConfig", {}).get("functionCallingConfig", {}).get("mode")
        request.tool_choice = {"ANY": "required", "NONE": "none"}.get(mode, "auto")
        request.reasons = "thinkingConfig" in body.get("generationConfig", {})

    def _read_reply(self, request, parts):
        made = [part for part in parts if "functionCall" in part]
        calls = [(p["functionCall"]["name"], p["functionCall"].get("args", {})) for p in made]
        if made:
            signature = urlsafe_b64decode(made[0].get("thoughtSignature", ""))
            require(signature == _signature(*calls[0]), "a function call lacks its signature")
        text = "".join(part.get("text", "") for part in parts if not part.get("thought"))
        request.messages.append(Message("assistant", text, calls))
        return [tool for tool, _ in calls]

    def write(self, request, say, tag):
        parts = [{"text": say.thinking, "thought": True}] if say.thinking else []
        if say.text:
            parts.append({"text": say.text})
        for n, (tool, arguments) in enumerate(say.calls):
            parts.append({"functionCall": {"name": tool, "args": as_object(arguments)}})
            if n == 0:
                signature = _signature(tool, as_object(arguments))
                parts[-1]["thoughtSignature"] = b64encode(signature).decode()
        content = {"role": "model", "parts": parts} if parts else {"role": "model"}
        read, written, cached, _ = say.usage
        return {
            "responseId": tag[:22],
            "modelVersion": request.model,
            "candidates": [{"content": content, "finishReason": _FINISHES[say.finish]}],
            "usageMetadata": {
                "promptTokenCount": read,
                "candidatesTokenCount": written,
                "cachedContentTokenCount": cached,
                "totalTokenCount": read + written,
            },
        }


def _signature(tool, arguments):
    return bytes.fromhex(fingerprint("signed", tool, sorted(arguments)))
