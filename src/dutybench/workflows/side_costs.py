"""What the judge's and the writer's questions would cost, worked out without a call."""

import json
from collections.abc import Sequence
from typing import TYPE_CHECKING

from dutybench.core.tools import Tool
from dutybench.workflows.estimate import ModelEstimate

if TYPE_CHECKING:
    from dutybench.agents.model import ModelPlayer

_CHARACTERS_IN_A_TOKEN = 4


def cost_of_asking(
    player: "ModelPlayer", system: str, tool: type[Tool], lengths: Sequence[int]
) -> ModelEstimate:
    """For one question of each of these lengths, in characters."""
    preamble = len(system) + len(json.dumps(tool.definition()))
    calls = len(lengths) * player.calls_a_move
    sent = (calls * preamble + player.calls_a_move * sum(lengths)) / _CHARACTERS_IN_A_TOKEN
    written = calls * player.output_tokens_guess
    price = player.price
    cost = (sent * price.input + written * price.output) / 1e6 if price else None
    return ModelEstimate(player.label, player.output_tokens_guess, calls, sent, written, cost)
