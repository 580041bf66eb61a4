"""Finding the reply in an endpoint's answer: a text, JSON, a list of messages, or a stream."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import Any

import httpx2

from dutybench.agents.remote import reports_error
from dutybench.core.errors import EpisodeError

_IN_A_MESSAGE = (
    *("reply", "text", "response", "output", "answer", "content", "message", "messages"),
    *("choices.0.message", "candidates.0.content", "parts"),
)
_IN_AN_EVENT = ("choices.0.delta", "delta", "token", "chunk", *_IN_A_MESSAGE, "data")
_ENDINGS = (
    *("finish_reason", "finishReason", "stop_reason", "done_reason", "delta.stop_reason"),
    *("choices.0.finish_reason", "candidates.0.finishReason"),
    *("incomplete_details.reason", "response.incomplete_details.reason"),
)
_CUT_OFF = re.compile("length|max_(output_)?tokens|content.filter|safety", re.IGNORECASE)
_ASIDE = re.compile(
    r"reason|think|thought|tool|function|system|status|progress|metadata|source|ping|\blog",
    re.IGNORECASE,
)
"""Kinds of event, message or block that are not the agent's words to the other side."""
_OURS = re.compile("user|human", re.IGNORECASE)
_TEXT_TYPES = ("text/plain", "text/markdown", "text/event-stream")
_EVENT_STREAM = re.compile(r"(?:(?:event|id|retry|):.*[\r\n]+)*data:")
_FRAME = re.compile(r'([0-9a-k]):(?=["{\[])')
"""A line of the Vercel AI SDK's data stream."""
_MAX_DEPTH = 6


class NoText(Exception):
    """The answer is whole, but not in a shape that is known."""


@dataclass(frozen=True)
class Answer:
    """A whole answer as one JSON value, or a stream as its events, each with its name."""

    events: Sequence[tuple[str, Any]]
    streamed: bool

    @classmethod
    def parse(cls, text: str, content_type: str) -> "Answer":
        """By its content, since streams are often sent under the wrong type."""
        text = text.strip("\r\n")
        is_text = content_type.lower().startswith(_TEXT_TYPES)
        if isinstance(value := _json(text), dict | list | str):
            return cls([("", value)], streamed=False)
        if _EVENT_STREAM.match(text):
            return cls(_server_sent(text), streamed=True)
        lines = [line for line in text.split("\n") if line.strip()]
        if lines and (_FRAME.match(text) or text.startswith('{"') or _json(lines[0], dict)):
            return cls(list(map(_line, lines)), streamed=True)
        return cls([("", text if is_text else None)], streamed=False)

    def last(self, path: str) -> Any:
        """What the latest event that has this path holds there."""
        found = (at(value, path) for _, value in reversed(self.events))
        return next((value for value in found if value is not None), None)

    @property
    def failure(self) -> Any:
        """The part of it that reports an error, if any does."""
        for name, value in self.events:
            ending = "".join(str(at(value, path) or "") for path in _ENDINGS)
            held = value if isinstance(value, list) else [value]
            if name == "error" or "error" in ending.lower() or any(map(reports_error, held)):
                return value or name
        return None

    @property
    def is_receipt(self) -> bool:
        """Not for `in_progress` or `pending`, which an agent may say of the negotiation."""
        return not self.streamed and str(self.last("status")).lower() in ("queued", "processing")

    @property
    def cut_off(self) -> bool:
        return any(_CUT_OFF.fullmatch(str(self.last(path))) for path in _ENDINGS)

    def text(self, path: str | None) -> str:
        """The reply, at `path` or in a usual place. Raises `NoText`."""
        if self.streamed:
            return self._joined(path)
        value = self.events[0][1]
        if (text := _words(_each_at(value, path) if path else value)) is None:
            raise NoText(f"Its answer has no text at {path or 'reply'!r}")
        return text

    def _joined(self, path: str | None) -> str:
        """Each kind of event that has text must tell the same, as pieces and their whole do."""
        pieces: dict[str, list[str]] = defaultdict(list)
        for name, value in self.events:
            for place, text in islice(_texts_in(name, value, path), 1):
                pieces[place].append(text)
        told = {place: _whole(texts) for place, texts in pieces.items()}
        if len({"".join(text.split()) for text in told.values()}) == 1:
            return next(iter(told.values()))
        if told:
            raise NoText(f"Its stream has different texts at {' and '.join(told)}")
        raise NoText(f"Its stream has no text at {path or 'delta'!r}")


def _texts_in(name: str, event: Any, path: str | None) -> Iterator[tuple[str, str]]:
    """The agent's words in one event of a stream, each after its place, the likeliest first."""
    kind = _kind(event) or name
    if path:
        places = [(path, at(event, path)), (path, at({kind: event}, path))]
    elif _ASIDE.search(f"{name} {kind}") or _OURS.fullmatch(kind):
        places = []
    elif isinstance(event, str):
        places = [(kind, event)]
    else:
        places = [(f"{kind}.{place}".lstrip("."), at(event, place)) for place in _IN_AN_EVENT]
    return ((place, text) for place, held in places if (text := _words(held)))


def decode(body: bytes, charset: str | None) -> str:
    """What is valid UTF-8 is taken as that, as JSON must be: servers often name another charset."""
    # Browsers read Latin-1 as Windows-1252, so servers get away with calling it that.
    named = re.sub(r"(?i)^(iso-8859-1|latin-?1)$", "cp1252", charset or "utf-8")
    for encoding in ("utf-8-sig", named):
        with suppress(UnicodeError, LookupError):
            return body.decode(encoding)
    raise EpisodeError("Its answer is not UTF-8. Send that, or name the charset in Content-Type.")


def at(value: Any, path: str) -> Any:
    """`choices.0.text` and `$.choices[0].text` are the same path. None where it leads nowhere."""
    for step in _steps(path):
        if isinstance(value, list) and re.fullmatch(r"-?[0-9]{1,9}", step):
            value = value[int(step)] if -len(value) <= int(step) < len(value) else None
        else:
            value = value.get(step) if isinstance(value, dict) else None
    return value


def _steps(path: str) -> list[str]:
    return re.findall(r"[^.\[\]]+", path.removeprefix("$"))


def _each_at(value: Any, path: str) -> Any:
    """As `at`, but `0` is every message of its list. Choices are alternatives, not messages."""
    steps = _steps(path)
    for place, step in enumerate(steps):
        if step == "0" and steps[place - 1] not in ("choices", "candidates"):
            listed = at(value, ".".join(steps[:place]))
            if isinstance(listed, list):
                return [_each_at(each, ".".join(steps[place + 1 :])) for each in _newest(listed)]
    return at(value, path)


def _words(value: Any, depth: int = 0) -> str | None:
    """The text of a message, or of a list of messages or of content blocks."""
    if isinstance(value, str):
        return value
    if depth == _MAX_DEPTH:
        return None
    if isinstance(value, list):
        texts = [text for each in _newest(value) if (text := _words(each, depth + 1)) is not None]
        return "\n\n".join(texts) if texts else None
    if not isinstance(value, dict):
        return None
    found = (_words(at(value, path), depth + 1) for path in _IN_A_MESSAGE)
    return next((text for text in found if text is not None), None)


def _newest(messages: list[Any]) -> Iterator[Any]:
    """The agent's own. Some servers send back the whole history, or their tools' results."""
    ours = [place for place, each in enumerate(messages) if _OURS.fullmatch(_kind(each))]
    for message in messages[ours[-1] + 1 if ours else 0 :]:
        if not (_ASIDE.search(_kind(message)) or at(message, "thought") is True):
            yield message


def _kind(value: Any) -> str:
    kinds = (at(value, key) for key in ("role", "type", "event"))
    return next((kind for kind in kinds if isinstance(kind, str)), "")


def _whole(pieces: list[str]) -> str:
    """Some streams send all the text so far each time, and some end with the whole of it."""
    *earlier, last = pieces
    grows = all(later.startswith(piece) for piece, later in pairwise(pieces))
    return last if grows or "".join(earlier).strip() == last.strip() else "".join(pieces)


def _server_sent(text: str) -> list[tuple[str, Any]]:
    response = httpx2.Response(
        200,
        headers={"content-type": "text/event-stream"},
        content=f"{text}\n\n".encode(),  # Or a last event that lacks its blank line is dropped.
        request=httpx2.Request("POST", "/"),
    )
    source = httpx2.EventSource(response, max_event_size=None)
    sent = [("" if e.event == "message" else e.event, e.data) for e in source if e.data != "[DONE]"]
    if not any(_json(data, dict) for _, data in sent):
        quoted = all(_json(data, str) is not None for _, data in sent if data)
        return [(name, _json(data) if quoted else data) for name, data in sent]
    return [_event(name, data) for name, data in sent if data]


def _event(name: str, data: str) -> tuple[str, Any]:
    """Among events in JSON, a named one may be bare text. Any other such is damaged."""
    if not name or data.startswith('{"'):
        return name, _line(data)[1]
    value = _json(data)
    return name, value if isinstance(value, dict | list | str) else data


def _line(line: str) -> tuple[str, Any]:
    frame = _FRAME.match(line)
    if (value := _json(line[frame.end() :] if frame else line)) is None:
        raise EpisodeError("Its answer is JSON that breaks off.")
    names = {"0": "", "3": "error"}
    return names.get(frame[1], "metadata") if frame else "", value


def _json(text: str, kind: type = object) -> Any:
    """The value, if the text is JSON of that kind."""
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, kind) else None
