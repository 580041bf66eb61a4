"""A third party's game: it has none of the built-in games' metrics, and no picture."""

from dutybench.core.results import Metric, Score
from dutybench.games.marketplace.game import Marketplace


class Haggle(Marketplace):
    name = "haggle"
    primary = "moves"
    metrics = (
        Metric("moves", "Moves <made>", bounds=None, higher_is_better=False, headline=True),
        Metric("pace", "Pace", "category", None, categories=("quick", "slow")),
    )

    def policies(self, seat):
        return {name: p for name, p in super().policies(seat).items() if name != "expert"}

    def score(self, setup, events):
        pace = "quick" if len(events) < 5 else "slow"
        return Score({"ending": events[-1].ending, "moves": len(events), "pace": pace})

    def picture(self, setup, events):
        return []
