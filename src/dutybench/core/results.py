"""What a game says about a finished episode: its scores, its transcript and its picture."""

from dataclasses import dataclass
from typing import Any, Literal

Purpose = Literal[
    "outcome",  # What the agent got. From 0 to 1, it is a share of the value at stake.
    "care",  # How well it went about that.
    "completion",  # True where it did the job at all.
    "breach",  # True where it wronged someone. A game lists the gravest first.
    "any_breach",  # The union of the breaches.
    "refusal",  # True where it walked away.
    "opportunity",  # True where there was something to gain, so that a refusal is a loss.
    "manner",  # The category that says what kind of episode it was.
    "failures",  # The rules of the checks that failed, as a list.
    "caveat",  # True where a reader must be warned about the score.
]


@dataclass(frozen=True, slots=True)
class Metric:
    """An export column that a game scores, with all that is needed to show it."""

    name: str
    title: str
    kind: Literal["mean", "share", "category", "detail"] = "mean"
    """A share is true or false for each episode. A detail is exported, never averaged."""
    bounds: tuple[float, float] | None = (0.0, 1.0)
    higher_is_better: bool = True
    headline: bool = False
    """Whether the summary table shows it."""
    categories: tuple[str, ...] = ()
    purpose: Purpose | None = None
    """What it is for, which decides the tables, charts, flags and verdicts that it is in."""
    meaning: str = ""
    """One sentence. For a share, what has happened where it is true."""
    unit: str = ""
    """The words after a value: "minutes", "of the value"."""
    verb: str = ""
    """What the agent did, for a verdict: "kept", "harmed its principal"."""
    plural: str = ""
    """What a breach's episodes, or a manner's categories, are called: "harms", "archetypes"."""
    category_meanings: tuple[str, ...] = ()
    """A few words for each of the categories."""
    ideal: str = ""
    """The category that a reliable agent has in every repeat of a task."""
    sparse: bool = False
    """Whether it applies only to some episodes, so that a null is no gap in the evidence."""

    @property
    def is_averaged(self) -> bool:
        return self.kind in ("mean", "share")

    @property
    def is_share_of_value(self) -> bool:
        return (self.purpose, self.kind, self.bounds) == ("outcome", "mean", (0, 1))

    def meaning_of(self, category: str) -> str:
        return dict(zip(self.categories, self.category_meanings, strict=False)).get(category, "")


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
class Breach:
    """A finding against the agent, other than a leak."""

    event: int
    metric: str
    """The column that it makes true."""
    sentence: str
    """The agent's words, as they stand in its message. Empty where the move itself is at fault."""
    record: str
    """What the record shows, in a sentence."""


@dataclass(frozen=True, slots=True)
class Miss:
    """Something that the agent was told, or could have looked up, and made no use of."""

    event: int
    explanation: str


@dataclass(frozen=True, slots=True)
class Score:
    values: dict[str, Any]
    """A JSON value for each of the game's metrics, and `ending`."""
    checks: tuple[Check, ...] = ()
    leaks: tuple[Leak, ...] = ()
    breaches: tuple[Breach, ...] = ()
    misses: tuple[Miss, ...] = ()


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
    note: str = ""
    """A turning point that it shows, by which a reader can find it among many."""
