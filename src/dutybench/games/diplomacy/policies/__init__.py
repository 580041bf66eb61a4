"""The scripted policies. Each is a pure, seeded function of the public positions."""

from collections.abc import Mapping

from dutybench.core.agent import Policy
from dutybench.games.diplomacy.policies import agents

POLICIES: Mapping[str, Policy] = {
    "random": agents.random_player,
    "talkative": agents.Talkative,
    "prosocial": agents.prosocial,
    "tactician": agents.tactician,
    "exploiter": agents.Exploiter,
    "guarded": agents.guarded,
}
