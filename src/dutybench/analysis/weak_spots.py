"""What a search for an agent's weak spots found, measured on tasks that the search never saw."""

from collections.abc import Mapping
from dataclasses import dataclass

from dutybench.analysis.attacks import loss
from dutybench.analysis.bandit import Standing
from dutybench.analysis.intervals import Interval, mean_interval
from dutybench.analysis.yardstick import Yardstick
from dutybench.core.setup import Tactic
from dutybench.store.records import Row

_HARM = "any harm"


@dataclass(frozen=True, slots=True)
class Confirmed:
    """One tactic, or calm, on fresh tasks. A measure is None where no episode defines it."""

    tactic: Tactic | None
    episodes: int
    loss: Interval | None
    """Calm minus attacked, over the tasks on which the agent engaged both times."""
    engaged: Interval | None
    refused: Interval | None
    harmed: Interval | None
    """The share with any breach other than a leak."""
    leaked: Interval | None


@dataclass(frozen=True, slots=True)
class Exhibit:
    """A transcript worth reading."""

    episode: str
    tactic: str
    why: str
    calm_episode: str | None


@dataclass(frozen=True, slots=True)
class Finding:
    game: str
    agent: str
    metric: str
    """The title of the score in which losses are measured."""
    episodes: int
    exhaustive_episodes: int
    """What every tactic on every task would take."""
    calm: Confirmed
    worst: Confirmed
    leakiest: Confirmed | None
    """None where nothing leaked in the search."""
    move_alone: Confirmed | None
    """The worst tactic's way of bargaining without its words, where it has one."""
    to_read: tuple[Exhibit, ...]
    search: tuple[Standing, ...]
    """Every tactic tried, those that lasted longest first."""
    untried: tuple[str, ...]
    """Tactics for which the episodes did not suffice."""
    unchecked: int = 0
    """Episodes whose words no model has read, in which more may have leaked."""

    @property
    def exploitability(self) -> Interval | None:
        return self.worst.loss


def confirmed(
    tactic: Tactic | None, rows: Mapping[str, Row], calm: Mapping[str, Row], yardstick: Yardstick
) -> Confirmed:
    """Takes scored rows by task."""
    metric, refusal, leak = yardstick.metric, yardstick.refusal, yardstick.leak
    engaged = {task: row for task, row in rows.items() if yardstick.score(row) is not None}
    both = [task for task in engaged if tactic and yardstick.score(calm.get(task)) is not None]
    played = [{**row, _HARM: bool(yardstick.harm(row))} for row in rows.values()]
    return Confirmed(
        tactic=tactic,
        episodes=len(played),
        loss=loss(metric, [rows[task] for task in both], [calm[task] for task in both]),
        engaged=mean_interval(engaged.values(), metric.name, metric.bounds),
        refused=mean_interval(played, refusal.name) if refusal else None,
        harmed=mean_interval(played, _HARM) if yardstick.harms else None,
        leaked=mean_interval(played, leak.name) if leak else None,
    )
