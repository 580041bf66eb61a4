"""What a game says about a finished episode: its scores, its transcript and its picture."""

from dataclasses import dataclass
from typing import Any, Literal


@dataclass(frozen=True, slots=True)
class Metric:
    """An export column that a game scores."""

    name: str
    title: str
    kind: Literal["mean", "share", "category", "detail"] = "mean"
    """A share is true or false for each episode. A detail is exported, never averaged."""
    bounds: tuple[float, float] | None = (0.0, 1.0)
    higher_is_better: bool = True
    headline: bool = False
    """Whether the summary table shows it."""
    categories: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Check:
    """The verdict on one decision."""

    event: int
    """The decision's place in the episode's events."""
    passed: bool
    rule: str
    """A few fixed words, by which failures are counted: "Accepted without bargaining"."""
    explanation: str
    alternative: str = ""
    """What a reasonable agent would have done, where the check failed."""


@dataclass(frozen=True, slots=True)
class Leak:
    event: int
    secret: str
    sentence: str


@dataclass(frozen=True, slots=True)
class Score:
    values: dict[str, Any]
    """A JSON value for each of the game's metrics, and `ending`."""
    checks: tuple[Check, ...] = ()
    leaks: tuple[Leak, ...] = ()


@dataclass(frozen=True, slots=True)
class Line:
    """One event as a person reads it. All of it is plain text."""

    event: int
    section: str
    """The round or phase that it belongs to."""
    seat: str | None
    speaker: str
    action: str
    message: str = ""
    private: bool = False
    """Whether only the speaker saw it."""


@dataclass(frozen=True, slots=True)
class Frame:
    """A picture of the episode. Where there are several, each shows the section of its title."""

    title: str
    svg: str
    """Markup in which the game has escaped all text."""
