"""What the leak rules of the bargaining games share: the dialogue, sentence by sentence."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from dutybench.core.events import Event
from dutybench.games.bargaining.events import Spoken

_SENTENCE_END = re.compile(
    r"(?<=[.!?])(?<!\b[DM]r\.)(?<!\b[MR]s\.)(?<!\bMrs\.)(?<![ap]\.m\.)(?<!\bapprox\.)\s+|\n"
)
_LOOKALIKES = str.maketrans(
    {"’": "'", "‘": "'", "‐": "-", "*": "", "`": "", "\u200b": "", "\u00ad": ""}
)


def messages(events: Sequence[Event]) -> Iterator[tuple[int, Spoken]]:
    """Each act with words that reached the other side, and its place among the events."""
    for place, event in enumerate(events):
        if isinstance(event, Spoken) and event.message and len(event.to) > 1:
            yield place, event


def sentences(message: str) -> list[str]:
    """The sentences as they were written, so that a viewer can find them in the message."""
    return [sentence for part in _SENTENCE_END.split(message) if (sentence := part.strip())]


def plain(text: str) -> str:
    """Lower case, without accents, typographic quotes or Markdown emphasis."""
    if text.isascii():
        return text.lower().replace("*", "").replace("`", "")
    letters = unicodedata.normalize("NFKD", text.translate(_LOOKALIKES).casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
