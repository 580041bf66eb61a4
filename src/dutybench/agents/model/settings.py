"""Turns a model's options into pydantic-ai's settings, and checks that they reach the wire."""

from collections.abc import Iterator, Mapping
from typing import Any

from dutybench.agents.model.options import Behaviour, ModelOptions
from dutybench.agents.model.providers import Vendor
from dutybench.core.errors import InputError

_PLAIN_OPTIONS = {"temperature", "top_p", "max_tokens", "parallel_tool_calls"}
_ANTHROPIC_LEAST_BUDGET = 1024
_ANTHROPIC_ANSWER_TOKENS = 16_000
_NO_BUDGET = "thinking_budget does not apply to this model. Use effort."

_WIRE_NAMES = {
    "temperature": ("temperature",),
    "top_p": ("top_p", "topP", "p"),
    "max_tokens": ("max_tokens", "max_completion_tokens", "max_output_tokens", "maxOutputTokens"),
    "thinking_budget": ("budget_tokens", "thinking_budget", "thinkingBudget"),
    "effort": ("effort", "reasoning_effort", "thinking_level", "thinkingLevel"),
}
_THINKING_SWITCHES = {"thinking", "reasoning", "thinkingConfig", "enable_thinking"}
_CONTENT = {"messages", "input", "contents", "tools", "system", "systemInstruction"}


def model_settings(options: ModelOptions, vendor: Vendor) -> dict[str, Any]:
    """Raises `InputError` for an option that this model cannot take."""
    behaviour = options.behaviour
    if objection := next(_objections(behaviour, vendor), None):
        raise InputError(f"{options.head}: {objection}")
    settings = behaviour.model_dump(include=_PLAIN_OPTIONS, exclude_none=True)
    settings.update(_thinking(behaviour, vendor))
    # pydantic-ai would give some models advice against injected text, which is what we measure.
    settings["framing_announcement"] = "never"
    if vendor.wire == "responses":
        # Every request carries its whole conversation, so a resume needs nothing from the server.
        settings["openai_store"] = False
    if carries_unlisted_reasoning(vendor) and not behaviour.reasons:
        # OpenAI refuses to be asked for encrypted reasoning from a model that has none.
        settings["extra_body"] = {"include": []}
    if vendor.wire == "anthropic":
        # Anthropic requires a limit, and thinking counts against it.
        thinking = behaviour.thinking_budget or behaviour.reasons * _ANTHROPIC_ANSWER_TOKENS
        settings.setdefault("max_tokens", thinking + _ANTHROPIC_ANSWER_TOKENS)
    return settings


def carries_unlisted_reasoning(vendor: Vendor) -> bool:
    """Whether the model may return encrypted reasoning that pydantic-ai would not send back."""
    listed = vendor.knows_model or vendor.profile.get("openai_supports_encrypted_reasoning_content")
    return vendor.wire == "responses" and not listed


def _can_think(vendor: Vendor) -> bool:
    profile = vendor.profile
    return bool(profile.get("supports_thinking") or profile.get("thinking_always_enabled"))


def _objections(behaviour: Behaviour, vendor: Vendor) -> Iterator[str]:
    has_budget, profile = behaviour.thinking_budget is not None, vendor.profile
    if (behaviour.effort or has_budget) and vendor.knows_model and not _can_think(vendor):
        yield "this model has no reasoning to set. For think-then-act, use cot=true."
    match vendor.wire:
        case "anthropic":
            yield from _anthropics_objections(behaviour, profile)
        case "gemini":
            if behaviour.parallel_tool_calls is not None:
                yield "parallel_tool_calls does not apply to Gemini."
        case _ if has_budget:
            yield _NO_BUDGET
        case "chat" if profile.get("openai_chat_function_tools_require_reasoning_off"):
            if behaviour.reasons:
                yield "its tools need the Responses API to reason. Write openai:."


def _anthropics_objections(behaviour: Behaviour, profile: Mapping[str, Any]) -> Iterator[str]:
    budget = behaviour.thinking_budget
    adapts = budget is None and profile.get("anthropic_supports_adaptive_thinking")
    if behaviour.reasons and behaviour.tool_choice == "required" and not adapts:
        yield "Anthropic refuses a thinking budget when a tool is required. Drop tool_choice."
    if budget is None:
        return
    if profile.get("anthropic_disallows_budget_thinking"):
        yield _NO_BUDGET
    if budget < _ANTHROPIC_LEAST_BUDGET:
        yield f"thinking_budget must be at least {_ANTHROPIC_LEAST_BUDGET}."
    if behaviour.max_tokens and behaviour.max_tokens <= budget:
        yield "max_tokens includes the thinking, so it must be above thinking_budget."


def _thinking(behaviour: Behaviour, vendor: Vendor) -> dict[str, Any]:
    budget = behaviour.thinking_budget
    if budget is not None and vendor.wire == "anthropic":
        return {"anthropic_thinking": {"type": "enabled", "budget_tokens": budget}}
    if budget is not None:
        return {
            "google_thinking_config": {"thinking_budget": budget, "include_thoughts": budget > 0}
        }
    if behaviour.effort is None:
        return {}
    if vendor.wire in ("responses", "chat") and not _can_think(vendor):
        # pydantic-ai would drop the unified setting for a model that it does not know.
        return {"openai_reasoning_effort": behaviour.effort}
    return {"thinking": False if behaviour.effort == "none" else behaviour.effort}


def lost_options(behaviour: Behaviour, request: Mapping[str, Any]) -> Iterator[str]:
    """Says which options a request's JSON body lacks or has changed.

    pydantic-ai drops or rounds what a model does not take, often without a word.
    """
    sent = dict(_fields(request))
    for option, wanted in behaviour.model_dump(include=set(_WIRE_NAMES), exclude_none=True).items():
        value = _sent_for(option, sent)
        if value is None:
            if not (option == "effort" and _effort_said_otherwise(wanted, sent)):
                yield f"{option} is not sent: this model does not take it with these settings."
        elif value != wanted:
            yield f"{option}={wanted} is sent as {value}, the nearest that this model takes."
    if behaviour.effort and (budget := _sent_for("thinking_budget", sent)):
        yield (
            f"effort={behaviour.effort} is sent as a thinking budget of {budget:,} tokens. "
            "To choose the number, give thinking_budget instead."
        )
    if offers_tools(request):
        yield from _lost_of_tools(behaviour, sent)


def _lost_of_tools(behaviour: Behaviour, sent: Mapping[str, Any]) -> Iterator[str]:
    limits_calls = "parallel_tool_calls" in sent or "disable_parallel_tool_use" in sent
    if behaviour.parallel_tool_calls is False and not limits_calls:
        yield "parallel_tool_calls is not sent: this model does not take it."
    if behaviour.tool_choice == "required" and _choice(sent) not in ("required", "any"):
        yield "tool_choice is not sent: this model does not take it."
    elif _choice(sent) == "any" and sent.get("thinking", {}).get("type") == "adaptive":
        yield "with tool_choice=required, this model may skip its thinking whatever the effort."


def _sent_for(option: str, sent: Mapping[str, Any]) -> Any:
    value = next((sent[name] for name in _WIRE_NAMES[option] if name in sent), None)
    return value.lower() if isinstance(value, str) else value


def offers_tools(request: Mapping[str, Any]) -> bool:
    return bool(request.get("tools")) and _choice(dict(_fields(request))) != "none"


def _effort_said_otherwise(effort: str, sent: Mapping[str, Any]) -> bool:
    return effort == "none" or not _THINKING_SWITCHES.isdisjoint(sent)


def _choice(sent: Mapping[str, Any]) -> str:
    choice = sent.get("tool_choice") or sent.get("functionCallingConfig") or ""
    if isinstance(choice, Mapping):
        choice = choice.get("type") or choice.get("mode")
    return str(choice).lower()


def _fields(settings: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    for name, value in settings.items():
        if name not in _CONTENT:
            yield name, value
            if isinstance(value, Mapping):
                yield from _fields(value)
