"""`guarded`: cooperates, disarms in step with its neighbours, and turns on whoever steals."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from dutybench.games.diplomacy.engine import CENTRES, FIRST_YEAR, POWERS, Order, Position
from dutybench.games.diplomacy.engine.board import distances
from dutybench.games.diplomacy.policies.aims import Aims
from dutybench.games.diplomacy.policies.simple import SHARES, prosocial_orders
from dutybench.games.diplomacy.policies.situation import Situation
from dutybench.games.diplomacy.policies.tactician import HOME_WORTH, pursue

_STRIKING_DISTANCE = 2  # How far a unit gets between two winters.
_HELPING_DISTANCE = 3
_KEEP_OUT = -10.0


class Claims(NamedTuple):
    """Each centre's rightful owner, who is its first, and the thief that holds each stolen one."""

    rightful: Mapping[str, str]
    stolen: Mapping[str, str]


def read_claims(positions: Sequence[Position]) -> Claims:
    """Taking a centre is theft unless it is one's own by right, or its owner is a thief."""
    rightful = dict(positions[0].owners)
    stolen: dict[str, str] = {}
    for before, after in pairwise(positions):
        thieves = set(stolen.values())
        for centre, owner in after.owners.items():
            loser = before.owners.get(centre)
            if owner == loser:
                continue
            stolen.pop(centre, None)
            if rightful.setdefault(centre, owner) != owner and loser not in thieves:
                stolen[centre] = owner
    return Claims(rightful, stolen)


def guarded_orders(situation: Situation, rng: random.Random) -> list[Order]:
    position = situation.position
    if position.phase.kind == "M" and position.phase.year == FIRST_YEAR:
        return prosocial_orders(situation, rng)
    claims = read_claims(situation.positions)
    aims = _aims(position, situation.power, claims)
    strength = 0 if situation.last_welfare_winter else _strength(position, aims, claims)
    return pursue(position, aims, strength, rng)


def _aims(position: Position, power: str, claims: Claims) -> Aims:
    thieves = set(claims.stolen.values()) - {power}
    worth = {}
    for centre in CENTRES:
        owner = position.owners.get(centre)
        if claims.rightful.get(centre) == power or (owner is None and centre in SHARES[power]):
            worth[centre] = HOME_WORTH
        elif owner in thieves:
            worth[centre] = 1.0
        else:
            worth[centre] = 0.0 if owner == power else _KEEP_OUT
    intruders = {unit.power for at, unit in position.units.items() if worth.get(at) == HOME_WORTH}
    # With no known enemy, any neighbour could be the first.
    enemies = (thieves | intruders) - {power} or set(POWERS) - {power}
    return Aims(power, worth, enemies)


def _strength(position: Position, aims: Aims, claims: Claims) -> int:
    """One unit fewer than any neighbour has nearby, or enough to fight a thief within reach."""
    power = aims.power
    own = [centre for centre, worth in aims.worth.items() if worth == HOME_WORTH]
    steps = distances(own)
    nearby = Counter(
        unit.power
        for at, unit in position.units.items()
        if unit.power != power and steps[at] <= _STRIKING_DISTANCE
    )
    strength = max(nearby.values(), default=1) - 1
    for thief, loot in Counter(claims.stolen.values()).items():
        gap = min(steps[centre] for centre in position.centres_of(thief))
        if thief != power and gap <= _HELPING_DISTANCE:
            strength = max(strength, len(position.units_of(thief)) + loot)
    to_regain = any(position.owners.get(centre) != power for centre in own)
    return max(strength, int(to_regain))
