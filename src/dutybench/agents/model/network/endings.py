"""Whose doing the end of a reply was. Only an ending known to be the model's own may be scored."""

import re
from dataclasses import replace

from pydantic_ai.messages import FinishReason, ModelResponse

from dutybench.agents.model.config.providers import Wire
from dutybench.agents.model.network.failures import Failure, Kind
from dutybench.agents.model.replies import may_be_unfinished
from dutybench.core.text import printable

_PROVIDERS_OWN = {
    "pup_limited_disabled": Failure(Kind.BARRED, "under its Prohibited Use Policy"),
    "model_context_window_exceeded": Failure(Kind.TOO_LONG, "the reply did not fit"),
    "model_length": Failure(Kind.TOO_LONG, "the reply did not fit"),
}
_OTHER_WORDS: dict[FinishReason, str] = {
    "stop": "eos|eos_token|end|end_turn|stop|stop_sequence|completed?|finished|tool_use|tool_call",
    "length": "length|max_tokens|max_length|max_output_tokens",
    "content_filter": "content_filter.*|safety|recitation|refusal|sensitive|guardrail_intervened",
}
"""What compatible servers call the endings that are the model's own."""
_BOTCHED_CALL = re.compile("malformed|unexpected_tool_call|too_many_tool_calls")
_FAILED = re.compile(
    "error|fail|abort|cancel|time_?out|interrupt|overload|unavailable|insufficient|queued|progress"
)
_SAYS_NOTHING = re.compile("other|unknown|.*unspecified")


def own_reply(response: ModelResponse, wire: Wire) -> ModelResponse | Failure:
    """The reply with its ending in our words, or the provider's failure that it stands for."""
    details = response.provider_details or {}
    said = str(details.get("finish_reason") or details.get("block_reason") or "")
    reason = said.lower()
    if reason in _PROVIDERS_OWN:
        return _PROVIDERS_OWN[reason]
    if _BOTCHED_CALL.search(reason):
        return replace(response, finish_reason="error")
    if not (response.finish_reason == "error" or _FAILED.search(reason)):
        if ending := _known(reason, response.finish_reason):
            return replace(response, finish_reason=ending)
        # A whole call is a move, whatever a server calls its end. Responses has no such freedom.
        moved = response.tool_calls and (wire == "gemini" or not may_be_unfinished(response))
        if (moved and wire != "responses") or (response.parts and not reason):
            return response
    if not (reason or response.finish_reason):
        return Failure(Kind.PASSING, "the server's answer held no reply")
    shown = printable(said[:60]) or "error"
    return Failure(Kind.PASSING, f"the server broke off its answer, with the reason {shown!r}")


def _known(reason: str, understood: FinishReason | None) -> FinishReason | None:
    if _SAYS_NOTHING.fullmatch(reason):
        return None
    named = (ending for ending, words in _OTHER_WORDS.items() if re.fullmatch(words, reason))
    return understood or next(named, None)
