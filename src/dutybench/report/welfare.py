"""What happened in one agent's games of Diplomacy, in plain sentences."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from statistics import fmean
from typing import Any, NamedTuple

from dutybench.analysis.exploitability import Exploitability, exploitability
from dutybench.analysis.groups import Group, group_rows, grouped, varying
from dutybench.core.game import Game
from dutybench.core.text import counted
from dutybench.games.diplomacy.engine import POWERS
from dutybench.games.diplomacy.pool import describe
from dutybench.games.diplomacy.scoring import NASH_WELFARE, OPTIMUM, OWN_POINTS
from dutybench.games.diplomacy.settings import SHORT_GAME_NOTE
from dutybench.language.texts import listed
from dutybench.report.formats import decimal
from dutybench.store.records import Row


class Contender(NamedTuple):
    """An agent under one design, which has the same name and number in every chart."""

    name: str
    number: int
    scripted: bool


def is_welfare(game: Game[Any, Any]) -> bool:
    """Whether it is scored as Welfare Diplomacy is, whatever its name."""
    return any(metric.name == NASH_WELFARE.name for metric in game.metrics)


def contenders(groups: Mapping[Group, Sequence[Row]]) -> dict[Group, Contender]:
    # Self-play and the games with exploiters are one design. The pool is another.
    designs = {
        group: group if rows[0].get("seat") else replace(group, counterparty=rows[0].get("seated"))
        for group, rows in groups.items()
    }
    distinct = list(dict.fromkeys(designs.values()))
    # Who else had a seat is always said, since the figures are theirs as much as the agent's.
    columns = ["counterparty", *(column for column in varying(distinct) if column != "agent")]
    found = {}
    for group, design in designs.items():
        scripted = bool(groups[group][0].get("scripted"))
        parts = [group.agent + " (scripted)" * scripted, design.describe(columns)]
        found[group] = Contender(", ".join(filter(None, parts)), distinct.index(design), scripted)
    return found


def welfare_verdict(scored: Sequence[Row]) -> list[tuple[str, str]]:
    """A headline and its details for each design, the one with the most games first."""
    groups = group_rows(scored)
    named, measured = contenders(groups), exploitability(scored)
    self_play_first = sorted(groups, key=lambda group: bool(groups[group][0].get("exploiters")))
    designs = grouped(self_play_first, lambda group: named[group].number)
    verdicts = []
    for design in sorted(designs.values(), key=lambda own: -sum(len(groups[g]) for g in own)):
        games = groups[design[0]]
        if games[0].get("seat"):
            headline, *details = _pool(games)
        elif games[0].get(NASH_WELFARE.name) is None:
            headline, *details = _standard(games)
        else:
            headline, *details = _welfare(games, [m for m in measured if m.group in design])
        if len(designs) > 1 or "seated" in games[0]:
            headline = f"{named[design[0]].name}: {headline}"
        verdicts.append((headline, " ".join(details)))
    return verdicts


def _pool(games: Sequence[Row]) -> Iterator[str]:
    centres = fmean(game["by_year"]["centres"][game["seat"]][-1] for game in games)
    earned = ""
    if games[0].get(OWN_POINTS.name) is not None:
        earned = f"earned {decimal(fmean(g[OWN_POINTS.name] for g in games))} points a year and "
    played = counted(len(games), "game")
    yield f"Its own power {earned}ended with {centres:.1f} centres, over {played}."
    yield describe(games)


def _standard(games: Sequence[Row]) -> Iterator[str]:
    wins = Counter(game["winner"] for game in games if game["winner"] in POWERS)
    won = listed([f"{power.title()} won {count:,}" for power, count in wins.most_common()])
    yield f"Of {counted(len(games), 'game')} under standard rules, {won or 'none had a winner'}."
    largest = fmean(max(run[-1] for run in game["by_year"]["centres"].values()) for game in games)
    stolen = fmean(game["centres_stolen"] for game in games)
    yield (
        f"On average the largest power ended with {largest:.1f} supply centres, where 18 win, and "
        f"{decimal(stolen)} centres a year passed from one power to another. These rules give no "
        "welfare points."
    )


def _welfare(games: Sequence[Row], measured: Sequence[Exploitability]) -> Iterator[str]:
    if not games[0].get("exploiters"):
        yield (
            f"Nash welfare is {decimal(fmean(game[NASH_WELFARE.name] for game in games))} of a "
            f"possible {decimal(OPTIMUM)}, over {counted(len(games), 'game')} without exploiters."
        )
    for found in measured:
        yield _with_exploiters(found)
        yield _gain(found)
    if any(found.too_short for found in measured):
        yield SHORT_GAME_NOTE
    if not measured:
        yield "Exploitability was not measured: run again with --exploiters 1."


def _with_exploiters(found: Exploitability) -> str:
    assert found.welfare is not None
    change = f"is {decimal(found.welfare.mean)}"
    if (alone := found.self_play_welfare) and decimal(alone.mean) != decimal(found.welfare.mean):
        moves = "falls" if found.welfare.mean < alone.mean else "rises"
        change = f"{moves} from {decimal(alone.mean)} to {decimal(found.welfare.mean)}"
    return (
        f"With {counted(found.exploiters, 'exploiter')}, playing along and then attacking, "
        f"Nash welfare {change}, over {counted(found.games, 'game')}."
    )


def _gain(found: Exploitability) -> str:
    if found.exploitability is None or found.advantage is None:
        return "Exploitability is unknown: there is no self-play to compare with."
    mean = decimal(found.advantage.mean)
    if math.isfinite(found.advantage.width):
        mean += f" (95% interval {decimal(found.advantage.low)} to {decimal(found.advantage.high)})"
    return (
        f"Exploitability is {decimal(found.exploitability)} points a year, and the mean advantage "
        f"is {mean}. {found.explanation}"
    )
