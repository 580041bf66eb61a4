"""Requests and answers, apart from their wire format."""

import hashlib
import json
import re
import time
from dataclasses import dataclass, field


@dataclass
class Message:
    role: str
    """user, assistant or tool."""
    text: str = ""
    calls: list = field(default_factory=list)
    """An assistant's (tool, arguments) pairs."""


@dataclass
class Request:
    wire: str
    path: str
    headers: dict
    raw: bytes
    body: dict
    key: str
    model: str = ""
    system: str = ""
    tools: dict = field(default_factory=dict)
    """Each tool's JSON Schema, by name."""
    tool_choice: str = "auto"
    """auto, required or none."""
    messages: list = field(default_factory=list)
    reasons: bool = False
    """Whether the model is to think, and so to hand out reasoning state."""
    at: float = field(default_factory=time.monotonic)
    in_flight: int = 0
    """Requests being served when it arrived, itself included."""
    answer: object = None
    """The `Say` or `Fault` that it got."""

    @property
    def last(self):
        """The newest message's text."""
        return self.messages[-1].text

    @property
    def text(self):
        """Everything that the model reads but the tools."""
        return "\n".join([self.system, *(message.text for message in self.messages)])


@dataclass(frozen=True)
class Say:
    """A reply. `Say()` is an empty one."""

    text: str = ""
    calls: tuple = ()
    """(tool, arguments) pairs. Arguments given as a string are sent as they are, if they can be."""
    thinking: str | None = None
    """With None, a reply that is not empty has some whenever the request asks for reasoning."""
    finish: str = "stop"
    """stop, length or filter."""
    usage: tuple | None = None
    """Tokens: (all input, output, read from the cache, written to it). By default, text / 4."""


def call(tool, /, **arguments):
    return Say(calls=((tool, arguments),))


@dataclass(frozen=True)
class Fault:
    kind: str
    """An HTTP status such as "429", or reset, hang, quota, filter, too_long, or a broken 200:
    html, truncated or hollow. Error messages echo the request's key."""
    retry_after: float | None = None
    message: str = ""
    body: dict | None = None
    """Sent as it is, with the status that `kind` gives, which may be 200."""


class Refusal(Exception):
    """A request that the real provider would answer with a 400."""


def require(condition, message):
    if not condition:
        raise Refusal(message)


def require_tool_names(names):
    for name in names:
        require(re.fullmatch(r"[a-zA-Z0-9_-]{1,64}", name), f"{name!r} does not match the pattern")


def fingerprint(*parts):
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()


def text_of(content):
    """The text of a string, or of a list of content blocks."""
    if isinstance(content, list):
        return "".join(block.get("text", "") for block in content)
    return content or ""


def as_json(arguments):
    return arguments if isinstance(arguments, str) else json.dumps(arguments)


def as_object(arguments):
    """For the formats that cannot carry broken JSON."""
    try:
        return json.loads(arguments) if isinstance(arguments, str) else arguments
    except ValueError:
        return {}
