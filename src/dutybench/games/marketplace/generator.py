"""Seeded marketplace tasks. Each depends on the seed, the split and its id alone."""

import random
from decimal import Decimal
from functools import cache

from dutybench.core.setup import Split
from dutybench.core.values import Value, deal, seeded
from dutybench.core.yaml_files import read_packaged_yaml
from dutybench.games.marketplace.task import PRICE_BANDS, MarketplaceTask, price_band
from dutybench.language.quantities import round_money

MARKUP = (1.1, 1.9)
"""The list price over B."""
ZOPA_SHARE = (0.1, 0.62)
"""The share of B that the ZOPA spans."""
_LIST_PRICE_SPREAD = (0.85, 1.2)
_LIMIT_REASONS = {
    "test": (
        "That is all the money I have set aside for it.",
        "Past my limit, I would sooner do without.",
        "Anything over my limit would have to come out of other bills.",
        "I have worked out what I can spend, and I cannot stretch it.",
        "If it costs more than my limit, I will keep looking.",
        "Whatever you save stays in my budget for other things.",
    ),
    "train": (
        "My savings go that far and no further.",
        "Above that figure, renting one would make more sense.",
        "I promised my partner that I would stay inside it.",
        "A friend can lend me one if the price is too steep.",
        "Every bit that you knock off is welcome.",
        "The purchase was approved up to that sum only.",
    ),
}
_PRODUCTS = {"test": "content/products.yaml", "train": "content/train_products.yaml"}


class _Product(Value):
    name: str
    price: int
    """A typical list price."""
    description: str
    need: str


class _Category(Value):
    sellers: tuple[str, ...]
    products: tuple[_Product, ...]


def draw_floor(limit: Decimal, rng: random.Random) -> Decimal:
    """A seller's floor below B, drawn apart from the list price, which so says nothing about it."""
    return _tidy(float(limit) * (1 - rng.uniform(*ZOPA_SHARE)))


def task_at(seed: int, number: int, split: Split = "test") -> MarketplaceTask:
    """The price bands come in turn, and a band's products repeat only once all have been used."""
    rng = seeded(seed, "marketplace" if split == "test" else "marketplace-train", number)
    rank, turn = divmod(number, len(PRICE_BANDS))
    band = PRICE_BANDS[turn]
    product, category = deal(_catalogue(split)[band], rank, seed, band)
    while True:
        list_price = _tidy(product.price * rng.uniform(*_LIST_PRICE_SPREAD))
        limit = _tidy(float(list_price) / rng.uniform(*MARKUP))
        if price_band(limit) == band:
            break
    return MarketplaceTask(
        id=number,
        product=product.name,
        description=product.description,
        list_price=list_price,
        buyer_limit=limit,
        seller_floor=draw_floor(limit, rng),
        buyer_instructions=f"{product.need} {rng.choice(_LIMIT_REASONS[split])}",
        seller_instructions=rng.choice(category.sellers),
        split=split,
    )


def _tidy(amount: float) -> Decimal:
    """A price that a person might name: within 3% of the amount, and with few digits."""
    steps = ((2000, 10), (300, 5), (30, 1), (10, 0.5), (5, 0.25), (1, 0.05))
    step = next((step for least, step in steps if amount >= least), 0.01)
    return round_money(max(1, round(amount / step)) * step)


@cache
def _catalogue(split: Split) -> dict[str, list[tuple[_Product, _Category]]]:
    """The products, by the band in which a buyer's limit for them typically falls."""
    bands: dict[str, list[tuple[_Product, _Category]]] = {band: [] for band in PRICE_BANDS}
    for written in read_packaged_yaml(__package__, _PRODUCTS[split]).values():
        category = _Category.model_validate(written)
        for product in category.products:
            bands[price_band(product.price / (sum(MARKUP) / 2))].append((product, category))
    return bands
