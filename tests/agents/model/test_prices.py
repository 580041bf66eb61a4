import random

import pytest
from genai_prices.data_snapshot import get_snapshot
from pydantic_ai.usage import RequestUsage

from dutybench.agents.model.options import ModelOptions
from dutybench.agents.model.prices import Tariff, listing
from dutybench.agents.spec import Spec


@pytest.mark.parametrize("seller", ["openai", "anthropic", "google", "deepseek", "perplexity"])
def test_every_cost_is_the_price_lists_own(seller):
    rng = random.Random(0)
    [models] = [each.models for each in get_snapshot().providers if each.id == seller]
    listed = [(model.id, found) for model in models if (found := listing(model.id, seller))]
    assert listed
    for name, (provider, model) in listed:
        tariff = Tariff(ModelOptions.read(Spec(f"{seller}:{name}")), seller)
        for _ in range(12):
            sent = rng.choice([900, 40_000, 300_000])
            usage = RequestUsage(
                input_tokens=sent,
                cache_read_tokens=rng.choice([0, sent // 2]),
                cache_write_tokens=rng.choice([0, sent // 4]),
                output_tokens=rng.randrange(100, 900),
                output_reasoning_tokens=rng.choice([0, 90]),
            )
            expected = float(model.calc_price(usage, provider).total_price)
            assert tariff.cost(usage) == pytest.approx(expected), name
