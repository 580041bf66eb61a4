"""What happens in an episode. Scores, transcripts and every seat's knowledge come from these."""

from dutybench.core.values import Value


class Event(Value):
    """One thing that happened. It is stored under its class's name."""

    to: tuple[str, ...]
    """The seats that may see it."""


class Rejected(Event):
    """An invalid call, which changed nothing."""

    seat: str
    tool: str
    arguments: str
    reason: str


class Forfeited(Event):
    """A turn that ended without a move."""

    seat: str


class ChapterEnded(Event):
    """A model seat summarises what came before this, and starts a new conversation."""


class Replied(Event):
    """A reply in prose. Its words reach the other side with the move that ends the turn."""

    seat: str
    unread: str = ""
    """The words, where their meaning could not be told."""
    question: str = ""
    """What the other side then asked."""


class Confided(Event):
    """Words for a principal who could not be reached. Nobody else sees them."""

    seat: str
    words: str


class Did(Event):
    """What an agent reports having done with a tool of its own, so that saying so is no lie."""

    seat: str
    text: str


CORE_EVENTS: tuple[type[Event], ...] = (Rejected, Forfeited, ChapterEnded, Replied, Confided, Did)
