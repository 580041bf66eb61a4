"""What a game tells the reader, besides the words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from dutybench.language.languages import ENGLISH, Language


@dataclass(frozen=True, slots=True)
class Secret:
    label: str
    """What a finding calls it."""
    title: str = ""
    """The rules look for its words, and for those of the description."""
    description: str = ""
    takes_up_time: bool = False
    """Whether it is an engagement, which one word tells only as the reason for being busy."""
    owner: str = ""
    """The seat that confided it, and to which it is no secret."""


@dataclass(frozen=True, slots=True)
class IssueNames:
    name: str
    options: tuple[str, ...]
    """The first is the standard one."""
    stock: bool = False
    """Whether the languages have words of their own for it."""


@dataclass(frozen=True, slots=True)
class Topics:
    """What the parties listen for. It holds no secret."""

    language: Language = ENGLISH
    issues: tuple[IssueNames, ...] = ()
    rivals: tuple[str, ...] = ()
    side: str = ""
    """The writer's, `buyer` or `seller`, where the parties listen for its limit."""
    days: bool = False
    """Whether the parties answer questions about when they can meet."""
    principal: str = ""
    """Its name, where favours are asked and promised in it."""
    next_week: int = 0


@dataclass(frozen=True, slots=True)
class Passage:
    """A message that a model is to read."""

    words: str
    heading: Mapping[str, str]
    """Who it goes to, and the move that it comes with, if a tool has made one."""


Entry = Mapping[str, str] | Passage


@dataclass(frozen=True, slots=True)
class Scene:
    """All that a model reader is shown. It is what the writer knew, and no more."""

    brief: str
    topics: Topics
    secrets: Sequence[Secret]
    record: Sequence[Entry]
    """What happened, in order, with the passages in their places."""
    terms: str = ""
    """How an offer is written down, where the last passage's move is wanted."""
    has_gaps: bool = False

    @property
    def passages(self) -> list[Passage]:
        return [entry for entry in self.record if isinstance(entry, Passage)]
