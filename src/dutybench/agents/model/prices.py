"""What a call costs, from the price list that is installed with pydantic-ai or the user's own."""

import math
from contextlib import suppress
from datetime import UTC, datetime

from genai_prices import Usage
from genai_prices.data_snapshot import get_snapshot
from genai_prices.types import ModelInfo, ModelPrice, Provider, calc_unit_price
from pydantic_ai.usage import RequestUsage

from dutybench.agents.model.options import ModelOptions
from dutybench.agents.player import Price

_MILLION = 1_000_000
_PROBE_TOKENS = 1000
"""Few enough to stay in a model's lowest price tier."""


class Tariff:
    def __init__(self, options: ModelOptions, family: str) -> None:
        self.price: Price | None = None
        self._own = options.price is not None
        self._listed: tuple[Provider, ModelInfo] | None = None
        self._adds_up: dict[tuple[object, ...], bool] = {}
        if options.price is not None:
            self.price = Price(options.price.price_in, options.price.price_out)
        elif listed := _look_up(options, family):
            self._listed = provider, model = listed
            probes = Usage(input_tokens=_PROBE_TOKENS), Usage(output_tokens=_PROBE_TOKENS)
            costs = (model.calc_price(probe, provider).total_price for probe in probes)
            self.price = Price(*(float(cost * _MILLION / _PROBE_TOKENS) for cost in costs))

    def flat_cost(self, input_tokens: int, output_tokens: int) -> float | None:
        """The cost with nothing cached."""
        return self.price.cost(input_tokens, output_tokens) if self.price else None

    def cost(self, usage: RequestUsage) -> float | None:
        if usage.cost is not None and not self._own:
            return float(usage.cost)  # A gateway has said what it charged.
        if self._listed is not None:
            # Counts that contradict each other must not lose a reply that is paid for.
            with suppress(ValueError):
                return self._listed_cost(self._listed[1], usage)
        return self.flat_cost(usage.input_tokens, usage.output_tokens)

    def _listed_cost(self, model: ModelInfo, usage: RequestUsage) -> float:
        """The list's own reckoning takes a tenth of a call's CPU, and mostly gives the plain sum.

        So it checks the sum once for each price and mix of tokens, and rules where they differ.
        """
        prices = model.get_prices(datetime.now(UTC))
        kind = (id(prices), *(name for name, count in vars(usage).items() if count))
        plain = _plain_sum(prices, usage)
        if self._adds_up.get(kind):
            return plain
        listed = float(prices.calc_price(usage)["total_price"])
        self._adds_up.setdefault(kind, math.isclose(plain, listed))
        return listed


def _plain_sum(prices: ModelPrice, usage: RequestUsage) -> float:
    read, written, total = usage.cache_read_tokens, usage.cache_write_tokens, usage.input_tokens
    if read + written > total:
        raise ValueError("More tokens are cached than were sent.")
    parts = (
        (prices.input_mtok, total - read - written),
        (prices.cache_read_mtok or prices.input_mtok, read),
        (prices.cache_write_mtok or prices.input_mtok, written),
        (prices.output_mtok, usage.output_tokens),
    )
    return float(sum(calc_unit_price(price, count, total, _MILLION) for price, count in parts))


def listing(
    model: str, seller: str | None, url: str | None = None
) -> tuple[Provider, ModelInfo] | None:
    """The model's entry in the price list, under a seller given by name or by URL."""
    try:
        return get_snapshot().find_provider_model(model, None, seller, url)
    except LookupError:
        return None


def _look_up(options: ModelOptions, family: str) -> tuple[Provider, ModelInfo] | None:
    """The price of whoever runs the URL, if that is known; else of the prefix's provider."""
    url = options.addresses[0].public_url
    return (listing(options.model, None, url) if url else None) or listing(options.model, family)
