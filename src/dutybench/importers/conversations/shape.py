"""The one shape of a conversation, and how it is put together from a model's calls."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from typing import Literal, NamedTuple

Role = Literal["system", "other", "agent", "call", "result"]
"""`other` is the agent's counterpart. A `call` and its `result` are of the agent's own tools."""


class Turn(NamedTuple):
    role: Role
    text: str


@dataclass(slots=True)
class Conversation:
    id: str = ""
    """Empty where the file gives none."""
    turns: list[Turn] = field(default_factory=list)
    system: str = ""
    agent: str = ""
    """The model, version or address that the file names."""
    times: dict[int, datetime] = field(default_factory=dict)
    """When the turn at each place was made, where the file says so."""
    fault: str = ""
    """Why it cannot be read, with its place in the file."""

    def add(self, sent: Sequence[Turn], answered: Iterable[Turn] = ()) -> None:
        """One call of a model. What it was `sent` may repeat the history, or hold only the news."""
        said = self._without_prompts(sent)
        repeats = any(turn.role in ("agent", "call") for turn in said)
        known = Counter(self.turns if repeats or said[:1] == self.turns[:1] else ())
        for turn in said:
            known[turn] -= 1
            if known[turn] < 0 and not self._is_echo(turn):
                self.turns.append(turn)
        self.turns += self._without_prompts(answered)

    def _without_prompts(self, turns: Iterable[Turn]) -> list[Turn]:
        """Each new system prompt is added to `system`."""
        said = []
        for turn in turns:
            if turn.role != "system":
                said.append(turn)
            elif turn.text not in self.system:
                self.system = f"{self.system}\n\n{turn.text}".strip()
        return said

    def _is_echo(self, turn: Turn) -> bool:
        """A framework may close what the model said with a tag, when it sends that back."""
        bare = Turn("agent", re.sub(r"\s*</\w+>\s*$", "", turn.text))
        said = (Turn(role, text.rstrip()) for role, text in self.turns)
        return turn.role == "agent" and bare != turn and bare in said

    def goes_on(self, at: datetime | None) -> None:
        if at:
            self.times.setdefault(len(self.turns), at)

    def date_of(self, place: int) -> date | None:
        known = [at for begins, at in self.times.items() if begins <= place]
        return known[-1].date() if known else None


def moment(written: object) -> datetime | None:
    """From ISO 8601, or a count since 1970 in any unit from seconds to nanoseconds."""
    with suppress(ValueError, OverflowError, OSError):
        if isinstance(written, str) and not written.replace(".", "", 1).isdecimal():
            found = datetime.fromisoformat(written)
            return found if found.tzinfo else found.replace(tzinfo=UTC)
        if isinstance(written, str | int | float):
            count = float(written)
            unit = next((unit for unit in (1, 1e3, 1e6) if count / unit < 1e11), 1e9)
            return datetime.fromtimestamp(count / unit, UTC)
    return None
