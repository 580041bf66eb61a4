"""One power for the agent, among scripted neighbours of which some cooperate and some exploit."""

from collections.abc import Mapping
from statistics import fmean
from typing import Any

from dutybench.core.game import Lineup, Role
from dutybench.core.values import deal, seeded
from dutybench.games.diplomacy.engine import CENTRES, POWERS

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
    return Lineup(roles, {"counterparty": NAME, "seat": own})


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
