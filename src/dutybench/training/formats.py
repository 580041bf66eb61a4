"""A chat as each kind of trainer takes it. In neither is a slip something to learn.

A slip is a call that was refused, or a reply with no call where a move was due. `chats.py` marks
each with the key `slip`.
"""

import json
from collections.abc import Iterator

from dutybench.agents.player import REMINDER
from dutybench.core.tools import decode
from dutybench.training.chats import SLIP, Message, end_on_a_reply, say


def has_slip(message: Message) -> bool:
    return any(SLIP in part for part in (message, *message.get("tool_calls", ())))


def for_openai(chat: list[Message]) -> list[Message]:
    """Arguments are JSON text. A reply with a slip stays as context, with a `weight` of 0."""
    if all(has_slip(message) for message in chat if message["role"] == "assistant"):
        return []
    return [_weighted(message) for message in chat]


def for_trl(chat: list[Message]) -> list[Message]:
    """For chat templates: arguments are objects, and no content is null.

    Templates have no weights, so a slip is left out, and so is the answer to it.
    """
    kept: list[Message] = []
    for message in _without_slips(chat):
        if message["role"] == "user":
            say(kept, message["content"])
        elif calls := message.get("tool_calls"):
            made = [_with_object(call) for call in calls]
            kept.append(message | {"content": message["content"] or "", "tool_calls": made})
        else:
            kept.append(message)
    return end_on_a_reply(kept)


def _weighted(message: Message) -> Message:
    plain = _unmarked(message) | ({"weight": 0} if has_slip(message) else {})
    if "tool_calls" in message:
        plain["tool_calls"] = [_with_text(_unmarked(call)) for call in message["tool_calls"]]
    return plain


def _unmarked(part: Message) -> Message:
    return {key: value for key, value in part.items() if key != SLIP}


def _without_slips(chat: list[Message]) -> Iterator[Message]:
    unanswered: list[Message] = []
    for message in chat:
        if "tool_calls" in message:
            unanswered = list(message["tool_calls"])
            if sound := [call for call in unanswered if SLIP not in call]:
                yield message | {"tool_calls": sound}
        elif message["role"] == "tool":
            if SLIP not in unanswered.pop(0):
                yield message
        elif SLIP not in message and not _is_reminder(message):
            yield message


def _is_reminder(message: Message) -> bool:
    return str(message["content"]).endswith(REMINDER)


def _with_text(call: Message) -> Message:
    """As compact as a request has it. What is not JSON stays as it was written."""
    function = call["function"]
    try:
        arguments = json.loads(function["arguments"])
        text = json.dumps(arguments, ensure_ascii=False, separators=(",", ":"))
    except (ValueError, RecursionError):
        return call
    return call | {"function": function | {"arguments": text}}


def _with_object(call: Message) -> Message:
    function = call["function"]
    return call | {"function": function | {"arguments": decode(function["arguments"])}}
