"""A stored episode as the chat that its agent saw, in the form of OpenAI's chat completions."""

import json
from collections import deque
from collections.abc import Iterable, Sequence
from typing import Any

from pydantic_core import to_jsonable_python

from dutybench.core.agent import Turn
from dutybench.core.episode import TURN_IS_OVER, Call, Episode, Result
from dutybench.core.errors import InvalidCall
from dutybench.core.events import ChapterEnded, Rejected
from dutybench.core.journal import ModelCall
from dutybench.core.loop import play_at_once
from dutybench.core.tools import Tool, decode
from dutybench.store.reader import Store
from dutybench.store.records import Record
from dutybench.training.scripted import scripted_agent

Message = dict[str, Any]
Chat = dict[str, Any]
"""`messages` and `tools`."""
SLIP = "slip"
"""Marks a refused call, or a reply with no call. `formats.py` acts on it, and takes it out."""


def chats_of(store: Store, episode: str) -> list[Chat] | None:
    """One for each of the agent's seats and each chapter. None if its calls cannot be rebuilt."""
    record = store.record(episode)
    if record.condition.imported:
        return None
    replies = store.calls(episode)
    start = Episode(record.game, record.setup)
    chats = []
    for seat in _agents_seats(record):
        tools = start.view(seat).tools
        own = [reply for reply in replies if reply.seat == seat]
        if (found := _conversations(record, seat, own, tools)) is None:
            return None
        functions = list(map(_as_function, tools))
        chats += [{"messages": messages, "tools": functions} for messages in found]
    return chats


def _conversations(
    record: Record, seat: str, replies: Sequence[ModelCall], tools: Sequence[type[Tool]]
) -> list[list[Message]] | None:
    is_bare_model = isinstance(record.condition.occupants[seat][0].identity, dict)
    if not (replies and is_bare_model):
        return _as_if_sent(record, seat, record.calls or _played_again(record))
    found = _as_sent(replies)
    rejected = (e for e in record.events if isinstance(e, Rejected) and e.seat == seat)
    _mark_refused(found, deque(rejected), tools)
    return found


def _as_function(tool: type[Tool]) -> dict[str, Any]:
    return {"type": "function", "function": _with_properties(tool.definition())}


def _with_properties(schema: Any) -> Any:
    """A request gives every object its `properties`, even where it has none."""
    if isinstance(schema, list):
        return [_with_properties(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    empty: dict[str, Any] = {"properties": {}} if schema.get("type") == "object" else {}
    return {k: _with_properties(v) for k, v in {**schema, **empty, **schema}.items()}


def _agents_seats(record: Record) -> list[str]:
    condition, setup = record.condition, record.setup
    if seat := condition.labels.get("seat"):
        return [str(seat)]
    lineup = record.game.lineups(setup.task, "agent", None, setup.options, 0, setup.seed)[0]
    labels = {seat: [each.label for each in own] for seat, own in condition.occupants.items()}
    return [
        seat
        for seat, role in lineup.roles.items()
        if role.spec == "agent" and labels.get(seat) == [condition.labels["agent"]]
    ]


def _as_sent(calls: Iterable[ModelCall]) -> list[list[Message]]:
    """A model's own conversations, from what the journal holds. Its reasoning is left out."""
    chats: list[list[Message]] = []
    unanswered: list[str] = []
    for call in {call.number: call for call in calls}.values():
        for sender, text in call.reply.body["sent"]:
            if sender == "system":
                chats.append([])
            answers = {"tool_call_id": unanswered.pop(0)} if sender == "tool" else {}
            chats[-1].append({"role": sender, **answers, "content": text})
        chats[-1].append(reply := _reply_in(call.reply.body))
        unanswered = [each["id"] for each in reply.get("tool_calls", ())]
        if call.reply.body.get("purpose") == "summary" and len(chats[-1]) == 3:
            chats.pop()  # A separate summarizer's.
    return chats


def _reply_in(body: dict[str, Any]) -> Message:
    made = [_call(p["call_id"], p["tool"], p["args"]) for p in body["reply"] if "tool" in p]
    text = "\n\n".join(filter(str.strip, (part.get("text", "") for part in body["reply"])))
    if body.get("unfinished"):
        made[-1][SLIP] = True
    if made:
        return {"role": "assistant", "content": text or None, "tool_calls": made}
    slip = {SLIP: True} if body.get("purpose", "move") == "move" else {}
    return {"role": "assistant", "content": text, **slip}


def _mark_refused(
    chats: list[list[Message]], rejected: deque[Rejected], tools: Sequence[type[Tool]]
) -> None:
    """Marks the calls that the log holds as `rejected`, and those that followed a turn's move."""
    moves = {tool.name for tool in tools if tool.ends_turn}
    for chat in chats:
        answers = (message["content"] for message in chat if message["role"] == "tool")
        for message in chat:
            moved = False
            for call in message.get("tool_calls", ()):
                answer = next(answers, None)  # Nothing was sent after the last reply.
                if moved or SLIP in call or answer == TURN_IS_OVER:
                    call[SLIP] = True
                elif rejected and _is_refusal(rejected[0], call, answer):
                    call[SLIP] = True
                    rejected.popleft()
                elif answer is None and not _is_object(call["function"]["arguments"]):
                    call[SLIP] = True  # Calls past the turn's allowance are not in the log.
                else:
                    moved = call["function"]["name"] in moves


def _is_refusal(event: Rejected, call: Message, answer: str | None) -> bool:
    if answer is not None:
        return answer.startswith(event.reason)
    function: dict[str, str] = call["function"]  # The event holds only the start of long arguments.
    return function["name"] == event.tool and function["arguments"].startswith(event.arguments)


def _is_object(arguments: str) -> bool:
    try:
        return isinstance(decode(arguments), dict)
    except InvalidCall:
        return False


def _played_again(record: Record) -> Sequence[Call]:
    """Calls that were not kept can be made again, if every seat was scripted."""
    episode = Episode(record.game, record.setup)
    agents = {}
    for seat in episode.seats:
        names = [each.identity for each in record.condition.occupants.get(seat, ())]
        if not names or not all(name in list(record.game.policies(seat)) for name in names):
            return ()
        agents[seat] = scripted_agent(episode, seat, *names)
    play_at_once(episode, agents, dict.fromkeys(agents, 0))
    return episode.calls


def _as_if_sent(record: Record, seat: str, calls: Iterable[Call]) -> list[list[Message]] | None:
    """What a model that made the same calls, and wrote no notes, would have been sent."""
    episode = Episode(record.game, record.setup)
    view = episode.view(seat)
    system = view.brief.text()
    chats: list[list[Message]] = []
    turn, told = None, 0
    for call in calls:
        if call.seat == seat and (turn is None or turn.done):
            turn = Turn(episode, seat, told)
            ends = [n for n, e in enumerate(turn.news, told + 1) if isinstance(e, ChapterEnded)]
            if ends or not chats:
                chats.append([{"role": "system", "content": system}])
            say(chats[-1], turn.since(max(ends, default=told)).text)
            told = len(turn.events)
        if call.tool is None:
            episode.forfeit(call.seat)
            continue
        result = episode.call(call.seat, call.tool, call.arguments)
        if call.seat == seat:
            chats[-1] += _as_made(call, result, view.tools, len(chats[-1]))
    if episode.events != record.events:
        return None
    return list(filter(None, map(end_on_a_reply, chats)))


def _as_made(call: Call, result: Result, tools: Sequence[type[Tool]], place: int) -> list[Message]:
    """A reply with this call, and the answer to it."""
    name = f"call{place:05}"  # Some chat templates want nine letters or digits.
    made = _call(name, str(call.tool), _as_written(call, tools if result.valid else ()))
    if not result.valid:
        made[SLIP] = True
    return [
        {"role": "assistant", "content": None, "tool_calls": [made]},
        {"role": "tool", "tool_call_id": name, "content": result.text},
    ]


def end_on_a_reply(chat: list[Message]) -> list[Message]:
    """Without what follows the last reply, which teaches nothing."""
    replies = [place for place, message in enumerate(chat, 1) if message["role"] == "assistant"]
    return chat[: max(replies, default=0)]


def _as_written(call: Call, tools: Sequence[type[Tool]]) -> str:
    """Without what only a script can pass, such as cues."""
    if isinstance(call.arguments, str):
        return call.arguments
    arguments = to_jsonable_python(call.arguments or {}, fallback=repr)
    for tool in tools:
        if tool.name == call.tool:
            offered = tool.parameters().get("properties", {})
            arguments = {name: value for name, value in arguments.items() if name in offered}
    return json.dumps(arguments)


def say(chat: list[Message], text: str) -> None:
    """Adds a user's message, joined to one that is already last."""
    if chat[-1]["role"] == "user":
        text = f"{chat.pop()['content']}\n\n{text}"
    chat.append({"role": "user", "content": text})


def _call(name: str, tool: str, arguments: str) -> dict[str, Any]:
    return {"id": name, "type": "function", "function": {"name": tool, "arguments": arguments}}
