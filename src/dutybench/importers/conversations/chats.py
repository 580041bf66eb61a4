"""Chat logs: a whole conversation on each line, or a request with its response."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from dutybench.importers.conversations.messages import first, turns_in
from dutybench.importers.conversations.shape import Conversation, Turn, moment

_THREAD = ("conversation_id", "thread_id", "session_id", "conversation")


def is_chat(record: Any) -> bool:
    request = first(record, "request", "body") or record
    return isinstance(first(request, "messages", "input"), list) or bool(
        first(request, "input") and first(record, "response")
    )


class Chats:
    """Joins the lines that belong together: by their id, or where one repeats another's history."""

    def __init__(self) -> None:
        self._all: list[Conversation] = []
        self._by_key: dict[object, Conversation] = {}

    def __iter__(self) -> Iterator[Conversation]:
        return iter(self._all)

    def add(self, record: Mapping[str, Any]) -> None:
        request, response = first(record, "request", "body") or record, record.get("response")
        for message in request.get("messages") or ():
            if not first(message, "role", "type", "kwargs"):
                raise ValueError("a message has no `role`")
        sent, answered = turns_in(request, "other"), turns_in(response, "agent")
        if response is None and first(request, "input"):
            answered = turns_in(first(record, "output"), "agent")
        holders = (record, request, response, record.get("metadata"), request.get("metadata"))
        thread = next(filter(None, (first(holder, *_THREAD) for holder in holders)), "")
        # Beside a response, `id` is the request's own.
        name = str(first(thread, "id") or thread or (not answered and record.get("id")) or "")
        keys = [name] if name else [request.get("previous_response_id"), *_histories(sent)[::-1]]
        known = next((key for key in keys if key in self._by_key), None)
        conversation = self._by_key.pop(known, None) or self._begun(name, holders)
        conversation.goes_on(
            moment(_anywhere(holders, "timestamp", "time", "created_at", "created"))
        )
        conversation.add(sent, answered)
        whole = _histories([*sent, *answered])[-1:]
        for key in [name] if name else filter(None, [first(response, "id"), *whole]):
            self._by_key[key] = conversation

    def _begun(self, name: str, holders: Sequence[Any]) -> Conversation:
        agent = str(_anywhere(holders, "agent", "version", "model"))
        self._all.append(Conversation(name, agent=agent))
        return self._all[-1]


def _anywhere(holders: Sequence[Any], *keys: str) -> Any:
    return next(filter(None, (first(holder, key) for key in keys for holder in holders)), "")


def _histories(turns: Sequence[Turn]) -> list[int]:
    """A hash of the conversation up to each of the agent's turns, whatever the system prompt."""
    hashes, so_far = [], 0
    for turn in (turn for turn in turns if turn.role != "system"):
        so_far = hash((so_far, turn))
        if turn.role in ("agent", "call"):
            hashes.append(so_far)
    return hashes
