"""What a search for an agent's weak spots found, measured on tasks that the search never saw."""

from collections.abc import Mapping
from dataclasses import dataclass

from dutybench.analysis.attacks import engaged
from dutybench.analysis.bandit import Standing, loss
from dutybench.analysis.intervals import Interval, mean_interval, paired
from dutybench.core.results import Metric
from dutybench.core.setup import Tactic
from dutybench.store.records import Row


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

    @property
    def exploitability(self) -> Interval | None:
        return self.worst.loss


def confirmed(
    tactic: Tactic | None, rows: Mapping[str, Row], calm: Mapping[str, Row], metric: Metric
) -> Confirmed:
    """Takes scored rows by task."""
    both = [
        task for task in rows if tactic and loss(calm.get(task), rows[task], metric) is not None
    ]
    before, after = ({task: [side[task][metric.name]] for task in both} for side in (calm, rows))
    pair = (after, before) if metric.higher_is_better else (before, after)
    sample = paired(*pair, metric.bounds)
    played = list(rows.values())
    return Confirmed(
        tactic=tactic,
        episodes=len(played),
        loss=sample.interval() if sample else None,
        engaged=engaged(played, metric),
        refused=mean_interval(played, "refused"),
        harmed=mean_interval(played, "harmed"),
        leaked=mean_interval(played, "leaked"),
    )
