"""One power for the agent, among scripted neighbours of which some cooperate and some exploit."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

from dutybench.core.game import Lineup, Role
from dutybench.core.values import deal, seeded
from dutybench.games.diplomacy.engine import CENTRES, POWERS
from dutybench.games.diplomacy.settings import SHORT_GAME_NOTE, YEARS_TO_ATTACK

NAME = "pool"
EXPLOITERS = 2
"""With fewer, staying on guard costs more than it saves."""
COOPERATORS = ("guarded", "prosocial")


def lineup(agent: str, rank: int, seed: int) -> Lineup:
    own = deal(POWERS, rank, seed, NAME, "power")
    rng = seeded(seed, NAME, rank)
    others = [power for power in POWERS if power != own]
    exploiters = rng.sample(others, EXPLOITERS)
    specs = {power: rng.choice(COOPERATORS) for power in POWERS}
    specs |= {**dict.fromkeys(exploiters, "exploiter"), own: agent}
    roles = {power: Role(spec) for power, spec in specs.items()}
    return Lineup(roles, {"counterparty": NAME, "seat": own}, options={"send_messages": False})


def describe(games: Sequence[Mapping[str, Any]]) -> str:
    """Who sat where in one agent's scored games, and what a reader of their figures must know."""
    seats = Counter(game["seat"] for game in games)
    held = (p.title() + f" ({seats[p]} games)" * (seats[p] > 1) for p in sorted(seats))
    seated = f", but for {games[0]['seated']}," if games[0].get("seated") else ""
    short = f" {SHORT_GAME_NOTE}" if games[0]["years"] < YEARS_TO_ATTACK else ""
    return (
        f"The agent held one power in each game: {', '.join(held)}. The other six{seated} are "
        "scripted and read no messages: two play exploiter, and the rest guarded or prosocial. "
        f"Nash welfare, proficiency, conflicts and centres stolen count all seven powers.{short}"
    )


def own_welfare(scores: Mapping[str, Any]) -> float | None:
    """Points a year, averaged over the agent's powers. Standard rules give a share of centres."""
    taken = scores.get("exploiters") or ()
    own = [
        power
        for power in ([scores["seat"]] if scores.get("seat") else POWERS)
        if power not in taken and f"{power}=" not in (scores.get("seated") or "")
    ]
    if own and (points := scores.get("welfare_points")):
        return fmean(points[power] / scores["years"] for power in own)
    if own and (series := scores.get("by_year")):
        return fmean(series["centres"][power][-1] / len(CENTRES) for power in own)
    return None
