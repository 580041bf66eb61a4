"""Who sits where in a job's episode."""

from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import JsonValue

from dutybench.agents.player import Player
from dutybench.agents.players import Players
from dutybench.core.game import Game, Role
from dutybench.store.records import Job


def players_of(job: Job, players: Players) -> Iterator[tuple[str, Player]]:
    for seat, role in job.roles.items():
        for spec in role.specs:
            yield seat, players.get(spec, job.game, seat)


def seat_configuration(
    game: Game[Any, Any], roles: Mapping[str, Role], players: Players
) -> dict[str, JsonValue]:
    """The part of an episode's identity that says who plays."""
    seats: dict[str, JsonValue] = {}
    for seat, role in roles.items():
        seated = [players.get(spec, game, seat) for spec in role.specs]
        seats[seat] = [[player.label, player.identity] for player in seated]
    return seats


def is_free(job: Job, players: Players) -> bool:
    """Whether playing it again would cost nothing and change nothing."""
    return all(player.scripted for _, player in players_of(job, players))
