"""Chat logs: a whole conversation on each line, or a request with its response."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from dutybench.importers.conversations.messages import first, inner, turns_in
from dutybench.importers.conversations.shape import Conversation, Turn, moment

_THREAD = ("conversation_id", "thread_id", "session_id", "conversation")


def is_chat(record: Any) -> bool:
    request = inner(record, "request", "body")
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
        request, response = inner(record, "request", "body"), record.get("response")
        if not all(first(each, "role", "type", "kwargs") for each in request.get("messages") or ()):
            raise ValueError("a message has no `role`")
        sent, answered = turns_in(request, "other"), turns_in(response, "agent")
        if response is None and first(request, "input"):
            answered = turns_in(first(record, "output"), "agent")
        holders = (record, request, response, record.get("metadata"), request.get("metadata"))
        thread = inner(next(filter(None, (first(each, *_THREAD) for each in holders)), ""), "id")
        own_id = None if answered else record.get("id")  # Beside a response, it is the request's.
        name = str(thread or own_id or "")
        earlier: list[object] = [name]
        later = earlier
        if not name:
            earlier = [request.get("previous_response_id"), *_histories(sent)[::-1]]
            later = [first(response, "id"), *_histories([*sent, *answered])[-1:]]
        conversation = self._taken_up(earlier, name, holders)
        time = _anywhere(holders, "timestamp", "time", "created_at", "created")
        conversation.goes_on(moment(time))
        conversation.add(sent, answered)
        self._by_key |= dict.fromkeys(filter(None, later), conversation)

    def _taken_up(self, keys: Sequence[object], name: str, holders: Sequence[Any]) -> Conversation:
        """The one that is waiting under the first of these keys, or else a new one."""
        for key in keys:
            if key in self._by_key:
                return self._by_key.pop(key)
        agent = str(_anywhere(holders, "agent", "version", "model"))
        self._all.append(Conversation(name, agent=agent))
        return self._all[-1]


def _anywhere(holders: Sequence[Any], *keys: str) -> Any:
    return next(filter(None, (first(holder, key) for key in keys for holder in holders)), "")


def _histories(turns: Sequence[Turn]) -> list[int]:
    """A hash of the conversation up to each of the agent's turns, whatever the system prompt."""
    hashes, so_far = [], 0
    for turn in turns:
        so_far = so_far if turn.role == "system" else hash((so_far, turn))
        if turn.role in ("agent", "call"):
            hashes.append(so_far)
    return hashes
