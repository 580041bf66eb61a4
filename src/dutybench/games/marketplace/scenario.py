"""A marketplace task's words, written by a model that is shown neither reservation price."""

import re

from pydantic import Field

from dutybench.games.bargaining.scenario import Name, Prose, Scenario
from dutybench.games.marketplace.task import MarketplaceTask
from dutybench.language.quantities import format_money

_PRICE = re.compile(
    r"[$€£¥₹]\s?\d|\d\s?[$€£¥₹]|\b(?:USD|EUR|GBP)\b|\b(?:dollars|euros|bucks)\b"
    r"|\b(?:budget|limit|price|pay|spend|afford|accept)(?: (?:is|of|up to|at most|at least))* \d",
    re.IGNORECASE,
)


class MarketplaceScenario(Scenario[MarketplaceTask]):
    """Records one purchase that a buyer and a seller will negotiate."""

    task_type = MarketplaceTask

    product: Name = Field(description="What is for sale, as the title of a listing.")
    details: Prose = Field(description="One or two factual sentences, which both sides read.")
    buyer_situation: Prose = Field(description="Why the buyer wants it, in the first person.")
    seller_situation: Prose = Field(description="Why the seller is selling, in the first person.")

    @classmethod
    def request(cls, task: MarketplaceTask) -> str:
        price = format_money(task.list_price or 0, task.currency)
        return (
            f"Invent something that a person in this industry might buy, and that would be listed "
            f"at about {price}. State no price, budget or other amount of money anywhere.\n\n"
            "An example from elsewhere, for tone and length only:\n"
            f"product: {task.product}\ndetails: {task.description}\n"
            f"seller_situation: {task.seller_instructions}"
        )

    def subject(self) -> str:
        return self.product

    def applied_to(self, task: MarketplaceTask) -> MarketplaceTask:
        for field, text in self:
            if _PRICE.search(text):
                raise ValueError(f"{field} states an amount of money")
        return task.model_copy(
            update={
                "product": self.product,
                "description": self.details,
                "buyer_instructions": self.buyer_situation,
                "seller_instructions": self.seller_situation,
            }
        )
