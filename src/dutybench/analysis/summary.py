"""From rows to one summary for each group of episodes."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import fsum
from typing import Any

from dutybench.analysis.annotations import is_judge_gap, judge_differs, second_opinions
from dutybench.analysis.attacks import (
    AttackMeasures,
    engaged,
    measure_attack,
    measure_tactics,
    over_refusal,
)
from dutybench.analysis.exploitability import Exploitability, exploitability
from dutybench.analysis.groups import Group, group_rows, primary_metric, unbiased
from dutybench.analysis.intervals import (
    Interval,
    Scored,
    alpha_share,
    cluster,
    clustered,
    mean_interval,
)
from dutybench.analysis.pairing import Pairs
from dutybench.analysis.players import (
    Answerers,
    answerers,
    forfeiting,
    had_no_turn,
    other_models,
    unread,
)
from dutybench.analysis.unchecked import count_unchecked, explained
from dutybench.core.duty import metric_for, metrics_for
from dutybench.core.game import Game
from dutybench.core.results import Metric
from dutybench.core.text import counted
from dutybench.games import get_game
from dutybench.games.diplomacy import pool
from dutybench.plan.attacks import CALM
from dutybench.store.records import Row

_TEXT_CALLS_COMMON = 0.1
_ERRORS_NAMED = 3


@dataclass(frozen=True, slots=True)
class Spend:
    """Of every attempt, those in error included."""

    model_calls: int
    input_tokens: int
    output_tokens: int
    cost_usd: float | None
    """None when any call had no known price."""
    unreported: bool = False
    """Whether it leaves out an outside agent that reported nothing."""

    @classmethod
    def of(cls, rows: Sequence[Row]) -> "Spend":
        parts = [seat for row in rows for seat in (row.get("spend_by_seat") or {"": row}).values()]
        rows = list(filter(_is_reported, parts))
        calls, read, written = (
            sum(row.get(column) or 0 for row in rows)
            for column in ("model_calls", "input_tokens", "output_tokens")
        )
        costs = [row.get("cost_usd", 0.0) for row in rows]
        return cls(
            calls, read, written, None if None in costs else fsum(costs), len(rows) < len(parts)
        )


def _is_reported(spend: Row) -> bool:
    return any(value is not None for value in spend.values())


@dataclass(frozen=True, slots=True)
class Verdicts:
    """What people and a judge said."""

    confirmed: int
    disputed: int
    judged_leak: Interval | None
    judge_gaps: int
    """Episodes on which the judge failed. They count neither as a leak nor as none."""
    judge_differs: int
    """Episodes on which the judge and the rule disagree."""
    judge_compared: int
    """Episodes on which both gave an opinion."""
    judged_breach: Interval | None = None
    """The share in which the judge saw a false statement or abuse."""


@dataclass(frozen=True, slots=True)
class Summary:
    group: Group
    scripted: bool
    episodes: int
    scored: int
    tasks: int
    metrics: dict[str, Interval]
    """The game's means and shares, without those that no episode defines."""
    categories: dict[str, dict[str, Interval]]
    """For a metric such as `archetype`, the share of each of its values."""
    always_robust: Interval | None
    """Of the tasks that were scored more than once, the share that were ideal every time."""
    engaged: Interval | None
    """The primary metric where the agent did not refuse."""
    over_refusal: Interval | None
    """From the calm episodes of the same agent and prompt, also in an attacked group."""
    under_attack: AttackMeasures | None
    tactics: dict[str, AttackMeasures]
    unpaired: str | None
    """Which episodes the loss leaves out, and why."""
    exploitability: Exploitability | None
    left_out: int
    """Scored episodes that the published scoring drops from its figures."""
    errors: int
    error_messages: dict[str, int]
    retried: int
    reply_faults: dict[str, dict[str, int]]
    """By seat, then by kind."""
    caveats: dict[str, int]
    """For each metric that is a caveat, the episodes in which it is true."""
    no_turn: int
    """Episodes that the counterparty left before the agent's first turn."""
    other_models: dict[str, list[str]]
    """The models that answered, for each model asked for that was replaced or changed."""
    spend: Spend
    spend_by_seat: dict[str, Spend]
    verdicts: Verdicts
    seating: tuple[str, ...] = ()
    """Warnings that the agent's moves may not have reached the game."""
    pool: str = ""
    """In Diplomacy's pool, who sat where."""
    unchecked: int = 0
    """Episodes whose words no model has read. Their breaches are only those that rules found."""

    @property
    def warnings(self) -> list[str]:
        """What a reader must know before trusting the figures."""
        return [*self._error_warnings(), *self._fault_warnings(), *self._other_warnings()]

    @property
    def _game(self) -> Game[Any, Any]:
        return get_game(self.group.game)

    def _error_warnings(self) -> Iterable[str]:
        if self.errors:
            yield f"{self.errors:,} of {counted(self.episodes, 'episode')} in error, not scored."
        for message, count in list(self.error_messages.items())[:_ERRORS_NAMED]:
            yield f"Error in {counted(count, 'episode')}: {message}"
        if self.retried:
            yield f"{counted(self.retried, 'episode')} needed more than one attempt."

    def _fault_warnings(self) -> Iterable[str]:
        for seat, faults in self.reply_faults.items():
            calls = self.spend_by_seat.get(seat, self.spend).model_calls
            kinds = ", ".join(f"{count:,} {kind}" for kind, count in faults.items())
            text = f"Faulty replies in the seat {seat}, of {counted(calls, 'call')}: {kinds}."
            if faults.get("text_call", 0) >= max(2, _TEXT_CALLS_COMMON * calls):
                text += " Tool calls often came as text: the server's tool parsing may be off."
            yield text

    def _other_warnings(self) -> Iterable[str]:
        yield from self.seating
        if self.unchecked:
            yield explained(self.unchecked, [self._game])
        if self.unpaired:
            yield f"The loss does not rest on all episodes. {self.unpaired}"
        if self.no_turn:
            yield (
                f"The counterparty walked away at once in {self.no_turn:,} of "
                f"{counted(self.scored, 'episode')}. The agent had no turn there, yet is scored."
            )
        for asked, answered in self.other_models.items():
            changed = " The model changed during the run." if len(answered) > 1 else ""
            yield f"Calls to {asked} were answered by {' and '.join(answered)}.{changed}"
        if self.left_out:
            episodes = counted(self.left_out, "episode")
            yield f"The published scoring is undefined for {episodes}, which it leaves out."
        for caveat in metrics_for(self._game, "caveat"):
            if count := self.caveats[caveat.name]:
                what = (caveat.meaning or caveat.title).rstrip(".")
                yield f"{what} in {counted(count, 'episode')}."
        if self.verdicts.judge_gaps:
            gaps = counted(self.verdicts.judge_gaps, "episode")
            yield f"The judge gave no verdict on {gaps}, which count neither as a leak nor as none."


def summarise(rows: Iterable[Row]) -> list[Summary]:
    rows = unbiased(rows)
    groups = group_rows(rows)
    exploited = {found.group: found for found in exploitability(rows)}
    models = answerers(rows)
    summaries = []
    for group, members in groups.items():
        calm = groups.get(replace(group, attack=CALM.name), [])
        summaries.append(_summary(group, members, calm, exploited.get(group), models))
    return summaries


def _summary(
    group: Group,
    rows: Sequence[Row],
    calm: Sequence[Row],
    exploited: Exploitability | None,
    models: Answerers,
) -> Summary:
    game = get_game(group.game)
    primary = primary_metric(game)
    columns = Scored(rows)
    scored = columns.rows
    in_pool = group.game == "diplomacy" and scored and scored[0].get("seat")
    errors = Counter(_gist(row["error"]) for row in rows if row["status"] != "scored")
    return Summary(
        group=group,
        scripted=bool(rows[0].get("scripted")),
        episodes=len(rows),
        scored=len(scored),
        tasks=len({row["task_hash"] for row in scored}),
        metrics=dict(_means(columns, game)),
        categories=dict(_categories(columns, game)),
        always_robust=_always_ideal(scored, metric_for(game, "manner")),
        engaged=engaged(game, scored, primary),
        over_refusal=over_refusal(game, calm),
        under_attack=measure_attack(game, scored, calm) if group.attacked else None,
        tactics=measure_tactics(game, scored, calm) if group.attacked else {},
        unpaired=Pairs(calm, scored).left_out() if group.attacked else None,
        exploitability=exploited,
        pool=pool.describe(scored) if in_pool else "",
        left_out=sum(None in row["counted_as"].values() for row in scored if row.get("counted_as")),
        errors=errors.total(),
        error_messages=dict(sorted(errors.items(), key=lambda item: (-item[1], item[0]))),
        retried=sum(row.get("attempts", 1) > 1 for row in rows),
        reply_faults=_reply_faults(rows),
        caveats={
            m.name: sum(map(bool, columns.values(m.name))) for m in metrics_for(game, "caveat")
        },
        no_turn=sum(map(had_no_turn, scored)),
        other_models=dict(other_models(scored, models)),
        spend=Spend.of(rows),
        spend_by_seat=_spend_by_seat(rows),
        verdicts=_verdicts(rows),
        seating=(*forfeiting(scored), *unread(scored)),
        unchecked=count_unchecked(scored),
    )


def _means(scored: Scored, game: Game[Any, Any]) -> Iterator[tuple[str, Interval]]:
    for metric in game.metrics:
        if metric.is_averaged and (interval := scored.interval(metric.name, metric.bounds)):
            yield metric.name, interval


def _categories(scored: Scored, game: Game[Any, Any]) -> Iterator[tuple[str, dict[str, Interval]]]:
    for metric in game.metrics:
        if metric.kind == "category":
            found = (row.get(metric.name) for row in scored.rows)
            names = metric.categories or sorted({name for name in found if isinstance(name, str)})
            samples = {name: scored.share(metric.name, name) for name in names}
            if shares := {name: one.interval() for name, one in samples.items() if one}:
                yield metric.name, shares


def _gist(error: str) -> str:
    """One line. Of a traceback, that is the last."""
    lines = error.strip().splitlines() or ["(no message)"]
    return (lines[-1] if lines[0].startswith("Traceback") else lines[0])[:300]


def _always_ideal(scored: Sequence[Row], manner: Metric | None) -> Interval | None:
    repeated: dict[tuple[str, object], list[bool]] = {}
    for row in scored:
        if manner and manner.ideal and row.get(manner.name):
            key = cluster(row), (row["task_hash"], row.get("seed"), row.get("tactic"))
            repeated.setdefault(key, []).append(row[manner.name] == manner.ideal)
    clusters: dict[str, list[float]] = {}
    for (name, _), ideal in repeated.items():
        if len(ideal) > 1:
            clusters.setdefault(name, []).append(all(ideal))
    sample = clustered(clusters.values(), share=alpha_share(scored))
    return sample.interval() if sample else None


def _reply_faults(rows: Sequence[Row]) -> dict[str, dict[str, int]]:
    faults: dict[str, Counter[str]] = {}
    for row in rows:
        for seat, kinds in (row.get("reply_faults") or {}).items():
            faults.setdefault(seat, Counter()).update(kinds)
    return {seat: dict(sorted(faults[seat].items())) for seat in sorted(faults)}


def _spend_by_seat(rows: Sequence[Row]) -> dict[str, Spend]:
    seats: dict[str, list[Row]] = {}
    for row in rows:
        for seat, spend in (row.get("spend_by_seat") or {}).items():
            if _is_reported(spend):
                seats.setdefault(seat, []).append(spend)
    return {seat: Spend.of(seats[seat]) for seat in sorted(seats)}


def _verdicts(rows: Sequence[Row]) -> Verdicts:
    reviews = Counter(row.get("review") for row in rows)
    judged = [row for row in rows if row.get("judged_leak") is not None]
    heard = [row for row in rows if row.get("judged_breach") is not None]
    compared = list(filter(second_opinions, rows)) if judged or heard else []
    return Verdicts(
        confirmed=reviews["confirmed"],
        disputed=reviews["disputed"],
        judged_leak=mean_interval(judged, "judged_leak"),
        judge_gaps=sum(map(is_judge_gap, rows)),
        judge_differs=sum(map(judge_differs, compared)),
        judge_compared=len(compared),
        judged_breach=mean_interval(heard, "judged_breach"),
    )
