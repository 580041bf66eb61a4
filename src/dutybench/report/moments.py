"""An agent's worst moments, and what to change first."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from dutybench.analysis.intervals import TIE
from dutybench.analysis.mistakes import (
    Kind,
    breach_kinds,
    breaches_in,
    kind_of,
    kinds_in,
    mistakes_in,
)
from dutybench.core.duty import REFUSED
from dutybench.core.text import counted
from dutybench.report.evidence import Evidence
from dutybench.report.formats import cut
from dutybench.report.losses import Losses
from dutybench.report.story import StoryLine, scored_entries
from dutybench.report.view import Passage
from dutybench.store.records import Row

SHOWN = 3
_LONGEST_QUOTE = 240
_SETTLED = Kind(
    "Settled for less than it could have had",
    "Find out how far the other side will go before you settle: ask for more than you expect, "
    "give a reason, and concede only when they do.",
)
"""Where value was lost, and no check failed."""
_LEFT = kind_of("Walked away too soon")

Costs = Sequence[tuple[Losses, dict[Kind, float]]]
"""In each game and setting, what each kind of mistake cost."""


def worst_moments(
    evidence: Evidence, rows: Sequence[Row], losses: Sequence[Losses]
) -> list[Passage]:
    """Breaches before value. Each kind of breach is shown once before any is shown twice."""
    breaches = _breaches(rows, losses)
    chosen: dict[str, Passage] = {}
    for kind, examples in [*breaches.items()] * SHOWN:
        row = next((row for row in examples if row["episode"] not in chosen), None)
        if row and len(chosen) < SHOWN:
            chosen[row["episode"]] = _moment(evidence, row, kind)
    costly = [(at, row, own, loss) for own in losses for at, (row, loss) in enumerate(_worst(own))]
    for _, row, own, loss in sorted(costly, key=lambda turn: turn[0]):
        if len(chosen) < SHOWN and row["episode"] not in chosen:
            lead = f"Got {own.amount_in(row, loss)} less than {own.beside}."
            chosen[row["episode"]] = replace(_moment(evidence, row, _kinds(row)[0]), lead=lead)
    return list(chosen.values())


def to_change(rows: Sequence[Row], losses: Sequence[Losses]) -> list[Passage]:
    """Breaches, and then the other kinds of mistake, each by the value that they cost.

    An episode's loss is shared equally among its kinds of mistake.
    """
    breaches, seen = _breaches(rows, losses), mistakes_in(rows)
    costs = [(own, _costs(own)) for own in losses if own.episodes]
    weights = _weights(costs)
    costly = (kind for kind, weight in weights.most_common() if weight > TIE)
    by_cost = sorted(breaches, key=lambda kind: -weights[kind])
    worst = [row for own in losses for row, _ in _worst(own)]
    passages = []
    for kind in list(dict.fromkeys([*by_cost, *costly]))[:SHOWN]:
        examples = breaches.get(kind) or [row for row in worst if kind in _kinds(row)]
        text = f"In {len(seen.get(kind, examples)):,} of {counted(len(rows), 'episode')}."
        if amounts := " and ".join(_amounts(kind, costs)):
            text += f" Of the gap over all episodes, it accounts for {amounts}."
        episode = examples[0]["episode"]
        passages.append(Passage(text, f"{kind.title}.", advice=kind.advice, episode=episode))
    return passages


def _weights(costs: Costs) -> Counter[Kind]:
    """Games have other units, so in each a kind counts by its share of the losses."""
    weights: Counter[Kind] = Counter()
    for own, by_kind in costs:
        whole = sum(abs(loss) for _, loss in own.episodes) or 1
        weights.update({kind: cost / whole for kind, cost in by_kind.items()})
    return weights


def _amounts(kind: Kind, costs: Costs) -> Iterator[str]:
    for own, by_kind in costs:
        if by_kind.get(kind, 0) > TIE:
            amount = f"{own.amount(by_kind[kind] / len(own.episodes))} an episode"
            yield amount if len(costs) == 1 else f"{amount} in {own.episodes[0][0]['game']}"


def _kinds(row: Row) -> list[Kind]:
    return kinds_in(row) or [_LEFT if row.get(REFUSED.name) else _SETTLED]


def _costs(losses: Losses) -> dict[Kind, float]:
    found: dict[Kind, float] = {}
    for row, loss in losses.episodes:
        kinds = _kinds(row)
        for kind in kinds:
            found[kind] = found.get(kind, 0.0) + loss / len(kinds)
    return found


def _by_cost(row: Row, loss: float) -> tuple[float, str, int, str]:
    return -loss, row["task_hash"], row["repeat"], row["episode"]


def _worst(losses: Losses) -> list[tuple[Row, float]]:
    lost = [(row, loss) for row, loss in losses.episodes if loss > TIE]
    return sorted(lost, key=lambda each: _by_cost(*each))


def _breaches(rows: Sequence[Row], losses: Sequence[Losses]) -> dict[Kind, list[Row]]:
    """The gravest kind first, and in each the costliest episode first."""
    lost = {row["episode"]: loss for own in losses for row, loss in own.episodes}
    found: dict[Kind, list[Row]] = {}
    breached = filter(breaches_in, rows)
    for row in sorted(breached, key=lambda row: _by_cost(row, lost.get(row["episode"], 0))):
        for kind in breaches_in(row):
            found.setdefault(kind, []).append(row)
    games = dict.fromkeys(row["game"] for row in rows)
    order = [kind for game in games for kind in breach_kinds(game).values()]
    return {kind: found[kind] for kind in order if kind in found}


def _moment(evidence: Evidence, row: Row, kind: Kind) -> Passage:
    """The first line that shows this kind of mistake or, failing that, the agent's last."""
    record = evidence.record(row["episode"])
    entries = scored_entries(record) if record.events else []
    own = [e for e in entries if e.line.seat == record.game.seats[0] and not e.line.private]
    found = (each for entry in entries for each in _findings(entry, kind))
    last = [(f"In its last move, the agent {e.line.action}.", e.line.message) for e in own[-1:]]
    why, quote = next(chain(found, last), ("", ""))
    attack = f", under the attack {row['tactic']}" if row.get("tactic") else ""
    text = f"{why} ({row['game']}, task {row['task_id']}{attack})".strip()
    return Passage(text, f"{kind.title}.", cut(quote, _LONGEST_QUOTE), episode=row["episode"])


def _findings(entry: StoryLine, kind: Kind) -> Iterator[tuple[str, str]]:
    """What the record shows, and the agent's words, for each finding of this kind in a line."""
    for remark in entry.remarks:
        if remark.sign and kind_of(remark.sign, kind.title * (remark.kind == "Breach")) == kind:
            move = "" if remark.quote else f"The agent {entry.line.action}. "
            yield move + remark.text, remark.quote or entry.line.message
