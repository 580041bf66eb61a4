"""A real model plays a power through one year. This tests the plumbing, not its skill."""

import json

from dutybench.games.diplomacy.events import Submitted
from dutybench.store.reader import Store
from support.local_model import local_model_spec

CONTEXT_TOKENS = 8192


def test_a_real_model_plays_a_power_through_one_year(cli):
    local_model = local_model_spec(max_tokens=200)
    ran = cli(
        *("run", "diplomacy", "--agent", "prosocial", "--seat", f"FRANCE={local_model}"),
        *("--limit", 1, "--years", 1, "--message-rounds", 1, "--timeout", 900),
    )
    assert ran.status == 0, ran.err
    row = json.loads(cli("export", "runs/default").out)
    assert (row["status"], row["years"]) == ("scored", 1)
    with Store("runs/default") as store:
        replies = [call.reply for call in store.calls(row["episode"])]
        events = store.record(row["episode"]).events
    assert len(replies) >= 3  # One for each phase.
    assert max(reply.input_tokens + reply.output_tokens for reply in replies) < CONTEXT_TOKENS
    assert any(isinstance(event, Submitted) and event.power == "FRANCE" for event in events)
