"""Seating a game's own policies by name, with no journal."""

from dutybench.agents.spec import Spec
from dutybench.core.agent import Agent
from dutybench.core.episode import Episode
from dutybench.core.loop import seat_at
from dutybench.games import get_game


def scripted_agent(
    episode: Episode, seat: str, spec: str, through: str | None = None, *, must_answer: bool = False
) -> Agent:
    inner = scripted_agent(episode, seat, through, must_answer=must_answer) if through else None
    policy = get_game(episode.game.name).policies(seat)[Spec.parse(spec).head]
    return policy(seat_at(episode, seat, must_answer=must_answer, inner=inner))
