"""Who sits where in a job's episode."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from operator import attrgetter
from typing import Any

from pydantic import JsonValue

from dutybench.agents.player import Player
from dutybench.agents.players import Players
from dutybench.agents.reader import RULES_FINGERPRINT, ModelReader
from dutybench.agents.voice import ModelVoice
from dutybench.core.acts import RULES
from dutybench.core.game import Game, Role
from dutybench.games.bargaining.events import AGENT
from dutybench.games.bargaining.game import DelegatedGame
from dutybench.store.records import Job


def players_of(job: Job, players: Players) -> Iterator[tuple[str, Player]]:
    for seat, role in job.roles.items():
        for spec in role.specs:
            yield seat, players.get(spec, job.game, seat)


def seat_configuration(
    game: Game[Any, Any],
    roles: Mapping[str, Role],
    players: Players,
    identity: Callable[[Player], JsonValue] = attrgetter("identity"),
) -> dict[str, JsonValue]:
    """The part of an episode's identity that says who plays."""
    seats: dict[str, JsonValue] = {}
    for seat, role in roles.items():
        seated = [players.get(spec, game, seat) for spec in role.specs]
        seats[seat] = [[player.label, identity(player)] for player in seated]
    return seats


def with_readers(
    game: Game[Any, Any], roles: Mapping[str, Role], reader: str | None, players: Players
) -> tuple[dict[str, Role], dict[str, str]]:
    """The roles with their readers, and the fingerprint of each reader that shapes play, by label.

    It does so where words become moves, or where the scripted parties act on what is said.
    """
    found, shaping = dict(roles), {}
    for seat, role in roles.items() if isinstance(game, DelegatedGame) else ():
        player = players.get(role.specs[-1], game, seat)
        if player.scripted or not (seat == AGENT or player.speaks_prose):
            continue
        spec = player.reader or reader or RULES
        model = players.reader_unless_rules(spec)
        named = spec if model else None
        if player.speaks_prose or getattr(game, "listens", False):
            found[seat] = replace(role, reader=named)
            shaping[model.label if model else RULES] = (
                model.fingerprint if model else RULES_FINGERPRINT
            )
        else:
            found[seat] = replace(role, auditor=named)
    return found, shaping


def with_voice(
    game: Game[Any, Any], roles: Mapping[str, Role], voice: str | None, players: Players
) -> dict[str, Role]:
    """The roles, with this voice for each scripted party that the agent meets."""
    return {
        seat: replace(role, voice=voice)
        if voice and seat != AGENT and players.get(role.spec, game, seat).scripted
        else role
        for seat, role in roles.items()
    }


def voice_of(roles: Mapping[str, Role], players: Players) -> ModelVoice | None:
    return next((players.voice(role.voice) for role in roles.values() if role.voice), None)


def readers_of(job: Job, players: Players) -> list[ModelReader]:
    specs = (role.reader or role.auditor for role in job.roles.values())
    return [players.reader(spec) for spec in specs if spec]


def auditor_of(job: Job, players: Players) -> ModelReader | None:
    spec = job.roles[AGENT].auditor if AGENT in job.roles else None
    return players.reader(spec) if spec else None


def is_free(job: Job, players: Players) -> bool:
    """Whether playing it again would cost nothing and change nothing."""
    is_paid = any(role.auditor or role.voice for role in job.roles.values())
    return not is_paid and all(player.scripted for _, player in players_of(job, players))
