"""What a report is made from, sorted into the lines of its tables and charts."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from dutybench.analysis.columns import Where, as_typed
from dutybench.analysis.groups import Group, group_rows, grouped, primary_metric, varying
from dutybench.analysis.summary import Summary
from dutybench.core.duty import metric_for
from dutybench.core.game import Game
from dutybench.core.results import Metric
from dutybench.games import get_game
from dutybench.plan.attacks import is_control
from dutybench.store.records import Record, Row

EXPERT = "expert"
STRAY_SHARE = 0.05
MAX_LABEL_VALUES = 16
"""A label with more values than this gets no breakdown and no menu."""
_SETTING = ("game_version", "settings", "counterparty")


@dataclass(frozen=True)
class Arm:
    """One agent with one prompt in one setting: its calm episodes, and those under each attack."""

    summaries: Sequence[Summary]
    """The calm one first, where there is one."""
    rows_by_attack: Mapping[str, Sequence[Row]]
    variant: str
    """What tells it from the agent's other arms, such as "basic prompt". Often empty."""
    is_stray: bool = False
    """Whether it was played in a rare setting, which would mislead beside the rest in a chart."""

    @property
    def lead(self) -> Summary:
        """The summary that stands for the arm: calm, or under its first attack."""
        return self.summaries[0]

    @property
    def agent(self) -> str:
        return self.lead.group.agent

    @property
    def label(self) -> str:
        return self.agent + " (scripted)" * self.lead.scripted

    @property
    def lead_rows(self) -> Sequence[Row]:
        return self.rows_by_attack[self.lead.group.attack]

    @property
    def calm_rows(self) -> Sequence[Row]:
        return () if self.lead.group.attacked else self.lead_rows

    @property
    def attacked(self) -> list[Summary]:
        return [summary for summary in self.summaries if summary.group.attacked]

    @cached_property
    def attacked_rows(self) -> list[Row]:
        attacks = (summary.group.attack for summary in self.attacked)
        return [row for one in attacks if not is_control(one) for row in self.rows_by_attack[one]]

    @property
    def all_rows(self) -> list[Row]:
        """Without those of a control, which is neither calm nor an attack."""
        return [*self.calm_rows, *self.attacked_rows]

    @property
    def lead_variant(self) -> str:
        """Says so where the figures that stand for the arm come from an attack."""
        return self.variant_of(self.lead)

    def variant_of(self, summary: Summary) -> str:
        attack = summary.group.describe(["attack"]) if summary.group.attacked else ""
        return ", ".join(filter(None, [self.variant, attack]))

    def name(self, variant: str) -> str:
        """A table's cell: the agent, and under it what kind it is and which arm."""
        details = ["scripted" if self.lead.scripted else "", variant]
        return f"{self.agent}\n{', '.join(filter(None, details))}"


@dataclass(frozen=True)
class Field:
    """All that played one game."""

    game: Game[Any, Any]
    arms: Sequence[Arm]

    @property
    def title(self) -> str:
        return self.game.name.capitalize()

    @property
    def primary(self) -> Metric:
        return primary_metric(self.game)

    @property
    def usual_arms(self) -> list[Arm]:
        return [arm for arm in self.arms if not arm.is_stray]

    @property
    def setting(self) -> str:
        """What its arms have in common, and so do not say of themselves."""
        usual = [replace(arm.lead.group, attack="") for arm in self.usual_arms]
        shared = list({"settings", "prompt", "counterparty"}.difference(varying(usual)))
        return usual[0].describe(shared) if usual and shared else ""

    @property
    def manner(self) -> Metric | None:
        return metric_for(self.game, "manner")

    @property
    def summaries(self) -> list[Summary]:
        return [summary for arm in self.arms for summary in arm.summaries]

    @cached_property
    def rows(self) -> list[Row]:
        return [row for arm in self.arms for rows in arm.rows_by_attack.values() for row in rows]


Beside = Callable[[Field, Arm, str], Mapping[str, Row] | str]
"""A policy's row for each of an arm's episodes, by id; or why it cannot play them."""


def _no_record(episode: str) -> Record:
    raise LookupError(f"Only the scores of episode {episode} were loaded.")


@dataclass(frozen=True)
class Evidence:
    rows: Sequence[Row]
    summaries: Sequence[Summary]
    record: Callable[[str], Record] = _no_record
    """An episode whole, by its id, under the scoring that the rows have."""
    beside: Beside = lambda field, arm, policy: {}
    runs: Sequence[Path] = ()
    scoring: str = "standard"
    where: Where | None = None
    notes: Sequence[str] = ()
    unfiltered: Sequence[Row] = ()
    """All of the runs' rows, where a filter chose `rows`."""

    @property
    def filters(self) -> list[str]:
        return as_typed(self.where or {})

    @cached_property
    def fields(self) -> list[Field]:
        rows = group_rows(self.rows)
        by_game = grouped(self.summaries, lambda summary: summary.group.game).items()
        return [Field(get_game(game), list(_arms(own, rows))) for game, own in by_game]


def _arms(summaries: Sequence[Summary], rows: Mapping[Group, Sequence[Row]]) -> Iterator[Arm]:
    """The user's own agents come before the baselines, and an agent's arms stay together."""
    arms = grouped(summaries, lambda summary: replace(summary.group, attack=""))
    strays = _strays(arms)
    usual = [group for group in arms if group not in strays]
    agents = list(dict.fromkeys(group.agent for group in [*usual, *strays]))

    def place(group: Group) -> tuple[bool, int, bool]:
        return arms[group][0].scripted, agents.index(group.agent), group in strays

    for group in sorted(arms, key=place):
        beside = [*usual, group] if group in strays else usual
        columns = [column for column in varying(beside) if column != "agent"]
        own = {summary.group.attack: rows[summary.group] for summary in arms[group]}
        yield Arm(arms[group], own, group.describe(columns) if columns else "", group in strays)


def _strays(arms: Mapping[Group, Sequence[Summary]]) -> list[Group]:
    """Baselines are cheap and many, so they are not counted against a model's few episodes."""
    settings = {group: (own[0].scripted, group.describe(_SETTING)) for group, own in arms.items()}
    episodes: Counter[tuple[bool, str]] = Counter()
    for group, own in arms.items():
        episodes[settings[group]] += sum(summary.scored for summary in own)

    def is_rare(scripted: bool, setting: str) -> bool:
        commonest = max(count for (kind, _), count in episodes.items() if kind == scripted)
        return episodes[scripted, setting] < STRAY_SHARE * commonest

    return [group for group in arms if is_rare(*settings[group])]
