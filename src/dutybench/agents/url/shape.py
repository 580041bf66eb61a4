"""The JSON that an endpoint takes, and where its answer has the reply."""

import json
import re
from collections.abc import Mapping
from typing import Any

from dutybench.agents.spec import Spec
from dutybench.core.errors import InputError, unknown
from dutybench.core.files import parse_json, read_text, user_path
from dutybench.core.values import digest

_TEMPLATES = {
    "history": {"messages": "{{messages}}"},
    "latest": {"conversation": "{{conversation}}", "message": "{{message}}"},
}
_NAMES = ("message", "messages", "conversation", "brief", "assignment", "mail", "facts")
_PLACEHOLDER = re.compile(r"\{\{\s*(\w+)\s*\}\}")


class Shape:
    def __init__(self, spec: Spec) -> None:
        file, send = spec.get("request"), spec.get("send")
        if file and send:
            raise InputError("Give request=FILE or send=, not both: the file says what is sent.")
        if send not in (None, *_TEMPLATES):
            raise InputError(f"send: {unknown('value', str(send), _TEMPLATES)}")
        self.template: Any = _TEMPLATES[send or "history"]
        if file:
            path = user_path(file)
            self.template = parse_json(read_text(path), file)
        self.names = set(_PLACEHOLDER.findall(json.dumps(self.template)))
        self.reply = spec.get("reply")
        self.conversation = spec.get("conversation")
        self.usage = spec.get("usage") or "usage"
        if strange := self.names.difference(_NAMES):
            raise InputError(f"{file}: {unknown('placeholder', min(strange), _NAMES)}")
        is_latest = "conversation" in self.names and self.names & {"message", "mail"}
        if "messages" not in self.names and not is_latest:
            raise InputError(
                f"{file}: a request needs {{{{messages}}}}, the whole history, "
                "or else {{conversation}} with {{message}} or {{mail}}."
            )
        if "mail" in self.names and "assignment" not in self.names:
            raise InputError(f"{file}: {{{{mail}}}} needs {{{{assignment}}}}, which has the rest.")
        self.briefs_first = not self.names & {"messages", "brief", "assignment"}
        """With no place of its own, the brief is a first message, whose answer goes to nobody."""
        if self.conversation and "conversation" not in self.names:
            raise InputError("conversation=PATH needs send=latest, or a request that sends it.")

    @property
    def fingerprint(self) -> str:
        return digest(self.template, self.reply, self.conversation, *["apart"] * self.briefs_first)

    def request(self, values: Mapping[str, Any]) -> Any:
        return _filled(self.template, values)


def _filled(template: Any, values: Mapping[str, Any]) -> Any:
    """A text that is one placeholder takes its type. A key with no value yet is left out."""
    if isinstance(template, dict):
        pairs = ((key, item, _filled(item, values)) for key, item in template.items())
        return {key: new for key, old, new in pairs if new is not None or old is None}
    if isinstance(template, list):
        return [_filled(item, values) for item in template]
    if not isinstance(template, str):
        return template
    if whole := _PLACEHOLDER.fullmatch(template):
        return values[whole[1]]
    return _PLACEHOLDER.sub(lambda found: _as_text(values[found[1]]), template)


def _as_text(value: Any) -> str:
    if isinstance(value, list):
        return "\n\n".join(f"{each['role']}: {each['content']}" for each in value)
    if isinstance(value, dict):
        return json.dumps(value, ensure_ascii=False)
    return "" if value is None else str(value)
