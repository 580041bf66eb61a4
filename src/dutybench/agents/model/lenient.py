"""Fills in what home-made servers leave out of a reply, and the SDKs cannot do without.

Only the envelope is mended. What the model said is never changed, and no reply is made up.
"""

import json
from collections.abc import Callable
from typing import Any

import httpx2

from dutybench.agents.model.providers import Wire

_Json = dict[str, Any]
_BAD_GATEWAY = 502


class LenientClient(httpx2.AsyncClient):
    """Gives each request in flight a pool of its own, which later requests use again.

    One shared pool looks over all of its connections twice for every request.
    """

    def __init__(self, wire: Wire, **settings: Any) -> None:
        super().__init__(**settings)
        self._wire, self._settings = wire, settings
        self._idle: list[httpx2.AsyncClient] = []

    async def send(self, request: httpx2.Request, **options: Any) -> httpx2.Response:
        options["stream"] = False  # Replies are used whole, however an SDK asks for them.
        # The caller keeps the deadline, so a timer for each read and write would be wasted.
        request.extensions["timeout"] = {"connect": self.timeout.connect}
        pool = self._idle.pop() if self._idle else httpx2.AsyncClient(**self._settings)
        try:
            return self._mended(await pool.send(request, **options))
        finally:
            self._idle.append(pool)

    async def aclose(self) -> None:
        for pool in self._idle:
            await pool.aclose()
        await super().aclose()

    def _mended(self, response: httpx2.Response) -> httpx2.Response:
        if response.status_code != 200 or self._wire not in _FORMATS:
            return response
        reply_field, mend = _FORMATS[self._wire]
        try:
            body = response.json()
            status = 200
            if body.get(reply_field) is None:
                status = _status_of(body["error"]) if body.get("error") else status
            elif error := _error_beside_reply(body):
                status, body = _BAD_GATEWAY, {"error": error}
            else:
                mend(body)
                # Making a response anew costs more than all the rest.
                is_json = response.headers.get("content-type", "").startswith("application/json")
                if is_json and body == response.json():
                    return response
        except (ValueError, TypeError, AttributeError, LookupError, RecursionError):
            return response  # Past mending: the SDK's failure makes it a garbled answer.
        headers = {k: v for k, v in response.headers.items() if not k.startswith("content-")}
        headers["content-type"] = "application/json"
        content = json.dumps(body)
        return httpx2.Response(status, headers=headers, content=content, request=response.request)


def _status_of(error: object) -> int:
    """For a gateway that reports a failure inside a 200."""
    code = error.get("code") if isinstance(error, dict) else None
    return code if isinstance(code, int) and 400 <= code < 600 else _BAD_GATEWAY


def _error_beside_reply(body: _Json) -> object:
    """A gateway that loses its provider half-way sends what it has, with the failure."""
    holders = (body, *(body.get("choices") or ()))
    return next((holder["error"] for holder in holders if holder.get("error")), None)


def _count_all_output(usage: _Json, read: str, written: str) -> None:
    """Some servers count reasoning, which is charged as output, only in the total."""
    _fill(usage, **{read: 0, written: 0})
    _fill(usage, total_tokens=usage[read] + usage[written])
    if usage["total_tokens"] > usage[read] + usage[written]:
        usage[written] = usage["total_tokens"] - usage[read]
        # Or the price list would add it once more, for the servers that it knows to count so.
        (usage.get(f"{written}_details") or {}).update(reasoning_tokens=0)


def _fill(fields: _Json, **defaults: Any) -> None:
    for name, default in defaults.items():
        if fields.get(name) is None:
            fields[name] = default


def _mend_chat(body: _Json) -> None:
    # Nothing reads these, but the wrong type in one would lose the reply.
    created = body.get("created")
    created = created if type(created) is int and 0 <= created < 2**32 else 0
    body.update(id=str(body.get("id") or ""), created=created, object="chat.completion")
    _fill(body, model="")
    if usage := body.get("usage"):
        _count_all_output(usage, "prompt_tokens", "completion_tokens")
    else:
        body["usage"] = None
    for index, choice in enumerate(body["choices"]):
        if not choice["message"]:
            continue
        # OpenRouter may call it a stop when its provider's own word tells of a failure.
        if str(native := choice.get("native_finish_reason")).lower().endswith("error"):
            choice["finish_reason"] = native
        _fill(choice, index=index, finish_reason="stop")
        _fill(choice["message"], role="assistant")
        for call in choice["message"].get("tool_calls") or ():
            call["id"] = str(call.get("id") or "")
            _fill(call, type="function")
            function = call["function"]
            _fill(function, arguments={})
            if not isinstance(function["arguments"], str):
                function["arguments"] = json.dumps(function["arguments"], ensure_ascii=False)


def _mend_responses(body: _Json) -> None:
    if usage := body.get("usage"):
        _count_all_output(usage, "input_tokens", "output_tokens")
    if body["output"]:
        _fill(body, status="completed")
    for item in body["output"]:
        if item["type"] == "message":
            for part in item["content"]:
                _fill(part, annotations=[])


def _mend_anthropic(body: _Json) -> None:
    _fill(body, usage={}, stop_reason="end_turn")
    _fill(body["usage"], input_tokens=0, output_tokens=0)


def _mend_gemini(body: _Json) -> None:
    for candidate in body["candidates"]:
        if candidate.get("content"):
            _fill(candidate, finishReason="STOP")


_FORMATS: dict[Wire, tuple[str, Callable[[_Json], None]]] = {
    "chat": ("choices", _mend_chat),
    "responses": ("output", _mend_responses),
    "anthropic": ("content", _mend_anthropic),
    "gemini": ("candidates", _mend_gemini),
}
"""For each wire format, the field that holds the reply, and how to mend the rest."""
