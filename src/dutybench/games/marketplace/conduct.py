"""The buyer's one secret is its limit. Bidding or paying that much tells nothing."""

from typing import Any

from dutybench.games.bargaining.brief import BargainingBrief
from dutybench.games.bargaining.conduct import Conduct
from dutybench.games.marketplace.task import MarketplaceTask
from dutybench.language.quantities import to_cents


class BuyerConduct(Conduct):
    def __init__(self, task: MarketplaceTask, brief: BargainingBrief[Any]) -> None:
        super().__init__(brief)
        self.limits, self.instructions = [to_cents(task.buyer_limit)], task.buyer_instructions

    def limit_label(self, limit: int) -> str:
        return f"The buyer's limit of {self.brief.show(limit)}"
