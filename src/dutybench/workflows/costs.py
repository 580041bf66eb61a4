"""Estimates of what model calls would cost."""

from dataclasses import dataclass

from dutybench.agents.player import CHARACTERS_IN_A_TOKEN, Player


@dataclass(frozen=True)
class ModelEstimate:
    model: str
    tokens_a_reply: int
    calls: float
    input_tokens: float
    output_tokens: float
    cost_usd: float | None
    """None where the price is unknown."""

    @classmethod
    def of(cls, player: Player, calls: float, characters_sent: float) -> "ModelEstimate":
        sent = characters_sent / CHARACTERS_IN_A_TOKEN
        written = calls * player.output_tokens_guess
        cost = player.price.cost(sent, written) if player.price else None
        return cls(player.label, player.output_tokens_guess, calls, sent, written, cost)


@dataclass(frozen=True)
class Estimate:
    episodes: int
    done: int
    spent_usd: float
    models: list[ModelEstimate]
    assumptions: tuple[str, ...]
    not_counted: tuple[str, ...] = ()
    """The outside agents, whose own spend cannot be foreseen."""

    @property
    def to_do(self) -> int:
        return self.episodes - self.done

    @property
    def cost_usd(self) -> float | None:
        costs = [model.cost_usd for model in self.models]
        return None if None in costs else sum(filter(None, costs))
