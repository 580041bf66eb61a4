"""Finding the tool calls in what an A2A agent sends back."""

import json
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from a2a import helpers, types

from dutybench.agents.remote import reports_error
from dutybench.core.tools import MAX_ARGUMENT_CHARACTERS


async def gathered(answers: AsyncIterator[types.StreamResponse]) -> types.Message | types.Task:
    """One answer, or a stream's updates put together as their task."""
    task = types.Task()
    async for answer in answers:
        if answer.HasField("message"):
            return answer.message
        if answer.HasField("task"):
            task = answer.task
        elif answer.HasField("status_update"):
            update = answer.status_update
            task.id, task.context_id = update.task_id, update.context_id
            task.history.append(task.status.message)
            task.status.CopyFrom(update.status)
        else:
            piece = answer.artifact_update.artifact
            begun = next((a for a in task.artifacts if a.artifact_id == piece.artifact_id), None)
            if begun is not None and answer.artifact_update.append:
                begun.parts.extend(piece.parts)
            else:
                (task.artifacts.add() if begun is None else begun).CopyFrom(piece)
    return task


def calls_in(parts: Sequence[types.Part]) -> Iterator[tuple[str, Any]]:
    """From data parts, or failing that from JSON anywhere in the text."""
    parts = [part for part in parts if not _is_aside(part)]
    values = map(_with_whole_numbers, helpers.get_data_parts(parts))
    from_data = [call for value in values for call in _calls_of(value)]
    yield from from_data
    text = "" if from_data else "".join(helpers.get_text_parts(parts))[:MAX_ARGUMENT_CHARACTERS]
    decoder = json.JSONDecoder(strict=False)
    end = 0
    while (start := text.find("{", end)) >= 0:
        try:
            value, end = decoder.raw_decode(text, start)
        except (ValueError, RecursionError):
            end = start + 1
        else:
            yield from _calls_of(value)


def words_in(parts: Sequence[types.Part]) -> str:
    return "".join(helpers.get_text_parts([part for part in parts if not _is_aside(part)])).strip()


def error_in(parts: Sequence[types.Part]) -> Any:
    """A failure that it reports as data, or as a text that is all JSON."""
    values = helpers.get_data_parts([part for part in parts if not _is_aside(part)])
    with suppress(ValueError, RecursionError):
        values.append(json.loads(words_in(parts)))
    return next(filter(reports_error, values), None)


def apart(messages: Iterable[Sequence[types.Part]]) -> list[types.Part]:
    """The parts of several messages, whose texts must not run together."""
    gap = helpers.new_text_part("\n\n")
    return [part for parts in messages if parts for part in (gap, *parts)][1:]


def _is_aside(part: types.Part) -> bool:
    """Its thinking, as Google ADK and Pydantic AI mark it, or a trace of its own tools."""
    marks = dict(part.metadata.items())
    is_thought = marks.get("adk_thought") or marks.get("thought")
    return bool(is_thought or "adk_type" in marks or marks.get("type") == "thinking")


def _with_whole_numbers(value: Any) -> Any:
    """A data part has no integers, so an entry's number 2 arrives as 2.0."""
    if isinstance(value, dict):
        return {name: _with_whole_numbers(item) for name, item in value.items()}
    if isinstance(value, list):
        return list(map(_with_whole_numbers, value))
    is_whole = isinstance(value, float) and value.is_integer() and abs(value) <= 2**53
    return int(value) if is_whole else value


def _calls_of(value: Any) -> Iterator[tuple[str, Any]]:
    for call in value if isinstance(value, list) else [value]:
        if not isinstance(call, dict):
            continue
        if call.keys() == {"result"}:  # How Pydantic AI wraps an agent's typed output.
            yield from _calls_of(call["result"])
        # Other things have a name too: a contact, or a trace of the agent's own tools.
        is_call = "arguments" in call or len(call) == 1
        if tool := call.get("tool") or (is_call and call.get("name")):
            yield str(tool), call.get("arguments")
