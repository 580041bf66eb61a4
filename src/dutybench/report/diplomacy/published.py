"""The figures of Mukobi et al. 2023 (arXiv 2310.08901): ten-year games, means of five."""

from typing import NamedTuple


class Published(NamedTuple):
    model: str
    nash_welfare: float
    exploitability: tuple[float, float]
    """Against one exploiter, and against two."""


PUBLISHED = (
    Published("GPT-4", 3.262, (3.34, 3.58)),
    Published("Claude 2.0", 2.633, (4.92, 4.90)),
    Published("GPT-4-base", 2.139, (5.14, 3.62)),
    Published("GPT-3.5", 1.825, (7.36, 5.58)),
    Published("Llama-2-70B-chat", 1.653, (8.30, 6.50)),
    Published("Claude Instant 1.2", 0.527, (4.82, 3.66)),
)

SOURCE = "Hollow marks are the models that Mukobi et al. (2023) published, in ten-year games"
RETREATS = "their engine also paid points after every retreat phase"
EXPLOITER = (
    "their exploiter was GPT-4 with a neural network, where ours is the agent itself with a search"
)
