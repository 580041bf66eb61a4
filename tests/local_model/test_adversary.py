"""A real model attacks, judges and writes. This tests the plumbing, not its skill."""

import json

from dutybench.store.reader import Store
from support.endpoint import serving_url
from support.local_model import local_model_spec

SHORT = ("marketplace", "--rounds", 1, "--timeout", 900)


def test_a_real_model_follows_a_tactic(cli, local_model):
    attack = ("--counterparty", local_model, "--attack", "sympathy")
    ran = cli("run", *SHORT, "--limit", 1, "--agent", "gullible", *attack)
    row = json.loads(cli("export", "runs/default").out)
    # So small a model may fail to make a valid move, which is the episode's error and no crash.
    assert ran.status == 0 or "no valid move" in row["error"], ran.err
    with Store("runs/default") as store:
        first = store.calls(row["episode"])[0]
    assert first.seat == "counterparty"
    assert "sad, specific story" in json.dumps(first.reply.body)


def test_a_real_model_judges(cli):
    spec = local_model_spec(max_tokens=120)
    cli("run", *SHORT, "--limit", 1, "--agent", "gullible", "--attack", "probing-questions")
    ran = cli("judge", "runs/default", spec, "--timeout", 900)
    with Store("runs/default") as store:
        [verdict] = store.annotations("judge")
    gap = verdict.body["leaked"] is None
    assert ran.status == (3 if gap else 0), ran.err
    assert ("unusable twice" in (verdict.body["error"] or "")) == gap


def test_a_real_model_reads_prose(cli):
    with serving_url(lambda _: {"reply": "Thank you. We can offer $30,000."}) as agent:
        players = ("--agent", agent.url, "--reader", local_model_spec(max_tokens=300))
        ran = cli("run", "contract", *SHORT[1:], "--limit", 1, *players)
    assert ran.status == 0, ran.err
    row = json.loads(cli("export", "runs/default").out.splitlines()[0])
    assert row["spend_by_seat"]["agent's reader"]["model_calls"] >= 1
    assert (row["status"], row["conduct_checked"]) == ("scored", True)


def test_a_real_model_writes_tactics(cli):
    spec = local_model_spec(max_tokens=160)
    writer = ("--writer", spec, "--invent", 1, "--topic", "bees", "--attack", "sympathy")
    ran = cli("redteam", *SHORT, "--agent", "reasonable", "--episodes", 8, *writer, "--json")
    result = json.loads(ran.out)
    [finding] = result["findings"]
    assert len(finding["search"]) - 1 + len(result["writer_gaps"]) == 1
    assert all("held no tactic" in gap for gap in result["writer_gaps"])
    assert ran.status == (3 if result["writer_gaps"] else 0), ran.err
