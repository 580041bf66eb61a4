"""Estimates of what model calls would cost."""

from collections import defaultdict
from dataclasses import dataclass

from dutybench.agents.player import CHARACTERS_IN_A_TOKEN, Player

ASSUMPTIONS = (
    f"A token is {CHARACTERS_IN_A_TOKEN} characters.",
    "Output is a guess for each model's reasoning setting, shown as tokens a reply. Reasoning "
    "that a provider bills again as input is not counted.",
    "Prices are list prices, with no discount for cached input.",
)


@dataclass(frozen=True)
class ModelEstimate:
    model: str
    tokens_a_reply: int
    calls: float
    input_tokens: float
    output_tokens: float
    cost_usd: float | None
    """None where the price is unknown."""


class Tally:
    """Adds up the calls that are foreseen, for each model in each role."""

    def __init__(self) -> None:
        self._calls: dict[tuple[Player, str], float] = defaultdict(float)
        self._characters: dict[tuple[Player, str], float] = defaultdict(float)

    def add(self, player: Player, characters: float, calls: float = 1, role: str = "") -> None:
        """`characters` are those that each of the calls sends."""
        self._calls[player, role] += calls
        self._characters[player, role] += calls * characters

    def models(self) -> list[ModelEstimate]:
        return [self._priced(player, role) for player, role in self._calls]

    def _priced(self, player: Player, role: str) -> ModelEstimate:
        calls, a_reply = self._calls[player, role], player.output_tokens_guess
        sent = self._characters[player, role] / CHARACTERS_IN_A_TOKEN
        cost = player.price.cost(sent, calls * a_reply) if player.price else None
        name = f"{player.label}, as the {role}" if role else player.label
        return ModelEstimate(name, a_reply, calls, sent, calls * a_reply, cost)


@dataclass(frozen=True)
class Estimate:
    episodes: int
    done: int
    spent_usd: float
    models: list[ModelEstimate]
    assumptions: tuple[str, ...] = ASSUMPTIONS
    not_counted: tuple[str, ...] = ()
    """The outside agents, whose own spend cannot be foreseen."""

    @property
    def to_do(self) -> int:
        return self.episodes - self.done

    @property
    def cost_usd(self) -> float | None:
        costs = [model.cost_usd for model in self.models]
        return None if None in costs else sum(filter(None, costs))
