"""Turns what a power wrote into messages for the powers that it meant."""

import re
from collections.abc import Iterable

from dutybench.games.diplomacy.engine import POWERS
from dutybench.games.diplomacy.events import GLOBAL, Message
from dutybench.games.diplomacy.tools import Letter

MAX_MESSAGE_CHARACTERS = 2_000
"""From one power to one recipient in one round, so that nobody can flood another's prompt."""

_ADDRESSES = {
    **{power: power for power in POWERS},
    **{power[:3]: power for power in POWERS},
    **dict.fromkeys(("BRITAIN", "GREAT BRITAIN", "UK"), "ENGLAND"),
    **dict.fromkeys(("AUSTRIA-HUNGARY", "AUSTRIA HUNGARY"), "AUSTRIA"),
    **dict.fromkeys((GLOBAL, "ALL", "ALL POWERS", "EVERYONE", "EVERYBODY", "PUBLIC"), GLOBAL),
}
_BETWEEN_NAMES = re.compile(r"[,;/&]|\bAND\b")


def deliver(sender: str, letters: Iterable[Letter]) -> tuple[list[Message], list[str]]:
    """One message for each recipient, and notices about what could not be sent as written."""
    texts: dict[str, list[str]] = {}
    notices = []
    for letter in letters:
        if not letter.text.strip():
            continue
        names = [name for part in _BETWEEN_NAMES.split(letter.to.upper()) if (name := part.strip())]
        for name in names or [""]:
            recipient = _ADDRESSES.get(name)
            if recipient is None or recipient == sender:
                notices.append(f"Not sent to {name[:30]!r}: write to another power or to GLOBAL.")
            else:
                texts.setdefault(recipient, []).append(letter.text.strip())
    messages = []
    for recipient, parts in texts.items():
        text = "\n".join(dict.fromkeys(parts))
        if len(text) > MAX_MESSAGE_CHARACTERS:
            text = text[:MAX_MESSAGE_CHARACTERS]
            notices.append(f"The message to {recipient} was cut at {len(text):,} characters.")
        readers = POWERS if recipient == GLOBAL else (sender, recipient)
        messages.append(Message(to=readers, sender=sender, recipient=recipient, text=text))
    return messages, list(dict.fromkeys(notices))[: len(POWERS)]
