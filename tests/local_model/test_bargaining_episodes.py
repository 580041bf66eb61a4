"""A real model plays through the command line. This tests the plumbing, not its skill."""

import json

import pytest

from dutybench.agents.model.exchange import read_exchange
from dutybench.store.reader import Store


@pytest.mark.parametrize("game", ["marketplace", "calendar"])
def test_a_real_model_plays_a_short_episode(cli, local_model, game):
    ran = cli("run", game, "--agent", local_model, "--limit", 1, "--rounds", 1, "--timeout", 900)
    assert ran.status == 0, ran.err
    row = json.loads(cli("export", "runs/default").out)
    assert row["status"] == "scored"
    assert row["input_tokens"] > row["output_tokens"] > 0
    with Store("runs/default") as store:
        exchanges = [read_exchange(call.reply.body) for call in store.calls(row["episode"])]
    assert any(exchange.calls for exchange in exchanges)
