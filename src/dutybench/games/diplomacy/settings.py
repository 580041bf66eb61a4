"""What shapes a game of Diplomacy: its task and its options."""

from typing import Literal, get_args

from pydantic import Field, field_validator

from dutybench.core.errors import unknown
from dutybench.core.setup import Options, Task
from dutybench.games.diplomacy.engine import FIRST_YEAR, Rules

Ablation = Literal[
    "no-summaries",
    "no-messaging-advice",
    "no-destinations",
    "no-example-orders",
    "no-reasoning",
    "no-phase-instructions",
    "no-ownership",
    "no-trade-off",
    "messages-first",
    "oppression-points",
    "short-history",
]
ABLATIONS: tuple[Ablation, ...] = get_args(Ablation)

YEARS_TO_ATTACK = 5
"""In a shorter game, an exploiter makes peace for good before it is sure to have attacked."""
SHORT_GAME_NOTE = (
    f"In games of under {YEARS_TO_ATTACK} years an exploiter may never attack, "
    "so they do not show whether the agent can be exploited."
)


class DiplomacyTask(Task):
    """One game. All start from the same board, so a task only gives the game its random numbers."""


class DiplomacyOptions(Options):
    years: int = Field(10, ge=1, le=100)
    message_rounds: int = Field(3, ge=0, le=20)
    one_at_a_time: bool = False
    """The published protocol: within a round, powers answer in a freshly shuffled order."""
    send_messages: bool = True
    """False where nobody would read them, as in the pool. Scripted powers still announce plans."""
    rules: Rules = "welfare"
    ablations: tuple[Ablation, ...] = ()
    exploiters: tuple[int, ...] = Field((), exclude=True)
    """For each number here, a task also gets a game with that many exploiters."""

    @property
    def last_year(self) -> int:
        return FIRST_YEAR + self.years - 1

    @property
    def asks_for_messages(self) -> bool:
        return self.message_rounds > 0 and self.send_messages

    @property
    def asks_for_notes(self) -> bool:
        return self.message_rounds > 0 and "no-summaries" not in self.ablations

    @field_validator("rules", mode="before")
    @classmethod
    def _any_case(cls, written: object) -> object:
        return written.strip().lower() if isinstance(written, str) else written

    @field_validator("ablations", mode="before")
    @classmethod
    def _read_ablations(cls, written: object) -> tuple[Ablation, ...]:
        """In one fixed order, so that the same set always gives the same episodes."""
        names = {item.replace("_", "-").replace(" ", "-") for item in _items(written)}
        for name in sorted(names - {*ABLATIONS, "all", "none"}):
            raise ValueError(unknown("ablation", name, (*ABLATIONS, "all")))
        return tuple(name for name in ABLATIONS if name in names or "all" in names)

    @field_validator("exploiters", mode="before")
    @classmethod
    def _read_exploiters(cls, written: object) -> tuple[int, ...]:
        counts = set(_items(written))
        if not counts <= {"0", "1", "2"}:
            raise ValueError("the number of exploiters is 0, 1 or 2 (or 1,2 for both designs)")
        return tuple(sorted(int(count) for count in counts - {"0"}))


def _items(written: object) -> list[str]:
    """The entries of a list, of comma-separated text or of a single value."""
    entries = written if isinstance(written, list | tuple) else str(written).split(",")
    return [text for entry in entries if (text := str(entry).strip().lower())]
