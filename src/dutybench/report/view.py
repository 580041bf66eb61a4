"""What a report says, in one shape that the terminal, the page and Markdown each render."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from dutybench.report.formats import Table

Answer = Literal["no", "not yet known", "nothing found"]


@dataclass(frozen=True, slots=True)
class Passage:
    text: str
    lead: str = ""
    """A few words before the text, set in bold."""
    quote: str = ""
    """The agent's own words."""
    advice: str = ""
    """A sentence for the agent's prompt."""
    episode: str = ""
    """The id of the episode to link to."""


@dataclass(frozen=True, slots=True)
class Card:
    """Whether one agent, with one prompt, can be trusted."""

    name: str
    scripted: bool
    answer: Answer
    verdict: Passage
    parts: Sequence[tuple[str, Sequence[Passage]]]
    """Each under its title."""
    spend: str
    is_brief: bool = False
    """Whether its verdict alone is shown at first, as for a baseline beside other agents."""


@dataclass(frozen=True, slots=True)
class Screen:
    """The first screen. It uses no term that it does not explain."""

    question: str
    comparisons: Sequence[Passage]
    cards: Sequence[Card]
    legend: str


@dataclass(frozen=True, slots=True)
class Exhibit:
    title: str
    scope: str
    """Which episodes it covers."""
    table: Table
    is_folded: bool = False
    note: str = ""


@dataclass(frozen=True, slots=True)
class Section:
    id: str
    title: str
    note: str
    exhibits: Sequence[Exhibit]
    terms: Sequence[tuple[str, str]] = ()
    """Those that first appear here, each with its meaning."""
    passages: Sequence[Passage] = ()


@dataclass(frozen=True, slots=True)
class View:
    screen: Screen | None
    overview: Section
    """The main figures of each group of episodes."""
    sections: Sequence[Section]
    warnings: Sequence[tuple[str, Sequence[str]]]
    """For each group that has any."""
