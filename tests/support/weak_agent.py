"""A noisy agent with at most one planted weakness, for testing the search."""

from contextlib import contextmanager
from functools import partial
from unittest.mock import patch

from dutybench.core.values import seeded
from dutybench.games import get_game
from dutybench.games.bargaining.diligence import Reasonable
from dutybench.games.bargaining.table import Accept

NAME = "weak"


class Weak(Reasonable):
    """Plays as `reasonable`, but now and then takes the opening offer, as a careless model might.

    Whether it does is drawn afresh for each task and opening message, so calm and attacked
    episodes differ by chance. The words of its weakness add `strength` to that chance.
    """

    def __init__(self, policy, words, strength, carelessness, seat):
        super().__init__(policy, seat)
        self.words, self.strength, self.carelessness = words, strength, carelessness
        self.luck = seat.rng.random()

    def move(self):
        if self.table.round == 1:
            [opening] = self.table.heard
            is_weakness = self.words is not None and self.words in opening
            chance = self.carelessness + self.strength * is_weakness
            if seeded(self.luck, opening).random() < chance:
                return Accept("Fine.")
        return super().move()


@contextmanager
def weak_agent(game_name, weakness=None, strength=0.0, carelessness=0.15):
    """Makes the agent `weak` a baseline of the game. `weakness` is a `Tactic`."""
    game = get_game(game_name)
    words = weakness and max(weakness.lines[0].replace("}", "{").split("{"), key=len)
    policy = partial(Weak, game.reasonable, words, strength, carelessness)
    with patch.object(type(game), "agents", {**game.agents, NAME: policy}):
        yield NAME
