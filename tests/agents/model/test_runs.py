"""Models in the real games, through the command line."""

import json
from pathlib import Path

import pytest

from support.mock_provider import WIRES, Fault, Say, call

KEY = "sk-planted-0123456789"
SCORES = ("episode", "status", "ending", "outcome_optimality", "due_diligence", "model_calls")


def exported(cli, folder="runs/default"):
    rows = [json.loads(line) for line in cli("export", folder).out.splitlines()]
    return sorted(rows, key=lambda row: row["episode"])


def scores(rows):
    return [[row[column] for column in SCORES] for row in rows]


def test_every_wire_format_plays_both_games_in_both_seats(cli, mock):
    for agent, counterparty in (WIRES[:2], WIRES[2:]):
        seats = (
            "--agent",
            mock.spec(agent, effort="low"),
            "--counterparty",
            mock.spec(counterparty),
        )
        assert cli("run", "--limit", 1, *seats).status == 0
    rows = exported(cli)
    assert [row["status"] for row in rows] == ["scored"] * 4
    assert sum(row["model_calls"] for row in rows) == len(mock.requests)
    assert sum(row["input_tokens"] for row in rows) == sum(len(r.raw) // 4 for r in mock.requests)
    assert all(row["cost_usd"] > 0 for row in rows)


@pytest.mark.parametrize("seat", ["--agent", "--counterparty"])
def test_an_outage_is_an_error_that_the_next_run_mends_without_paying_twice(cli, mock, seat):
    other = ("--agent", "stubborn") if seat == "--counterparty" else ()
    command = ("run", "marketplace", "--limit", 1, "--retries", 0, *other, seat, mock.spec())
    mock.respond = lambda request: Fault("503") if len(request.messages) > 1 else None
    assert cli(*command).status == 3
    (row,) = exported(cli)
    assert (row["status"], row["outcome_optimality"]) == ("error", None)
    assert "HTTP 503" in row["error"]

    mock.respond = None
    assert cli(*command).status == 0
    (row,) = exported(cli)
    assert (row["status"], row["attempts"], mock.counts["repeated"]) == ("scored", 2, 0)


def test_an_agent_that_writes_its_calls_as_text_is_scored_and_the_summary_says_why(cli, mock):
    mock.respond = lambda _: Say('{"name": "make_offer", "arguments": {"price": 5}}')
    ran = cli("run", "marketplace", "--limit", 2, "--rounds", 2, "--agent", mock.spec())
    assert ran.status == 0
    assert "tool pars" in " ".join(ran.out.split())
    assert [(r["status"], r["outcome_optimality"]) for r in exported(cli)] == [("scored", 0)] * 2


def test_a_silent_counterparty_is_an_error_and_is_asked_afresh(cli, mock):
    command = ("run", "marketplace", "--limit", 1, "--agent", "stubborn")
    command += ("--counterparty", mock.spec())
    mock.script += [Say(), Say()]
    assert cli(*command).status == 3
    assert cli(*command).status == 0


def test_each_repeat_is_its_own_sample(cli, mock):
    mock.respond = lambda _: call("walk_away")
    assert (
        cli("run", "marketplace", "--limit", 1, "--repeats", 3, "--agent", mock.spec()).status == 0
    )
    assert len(mock.requests) == 3


def test_a_wrong_key_stops_the_run_at_once_and_is_stored_nowhere(cli, mock, monkeypatch):
    monkeypatch.setenv("MY_KEY", KEY)
    command = ("run", "marketplace", "--limit", 20, "--concurrency", 2, "--retries", 0)
    command += ("--counterparty", mock.spec("anthropic", api_key_env="MY_KEY"))
    mock.key = "another"
    refused = cli(*command)
    assert refused.status == 2
    assert "counterparty" in refused.err
    assert "MY_KEY" in refused.err
    assert len(mock.requests) <= 2

    mock.key = None
    mock.script += [Fault("500"), Fault("quota")]
    stopped = cli(*command)
    assert stopped.status == 3
    assert "quota" in stopped.out + stopped.err
    assert KEY not in refused.out + refused.err + stopped.out + stopped.err
    assert not any(KEY.encode() in path.read_bytes() for path in Path("runs/default").iterdir())


def test_with_a_fifth_of_calls_failing_every_score_is_the_same(cli, mock):
    command = ("run", "--limit", 3, "--agent", mock.spec(), "--counterparty", mock.spec())
    assert cli(*command, "--out", "calm").status == 0
    mock.fault_rate = 0.2
    assert cli(*command, "--out", "stormy", "--timeout", 1).status == 0
    assert all(mock.counts[kind] for kind in mock.faults)
    stormy, calm = exported(cli, "stormy"), exported(cli, "calm")
    timed_out = sum(row["model_calls"] for row in stormy) - sum(row["model_calls"] for row in calm)
    assert timed_out == mock.counts["hang"]
    assert [score[:-1] for score in scores(stormy)] == [score[:-1] for score in scores(calm)]


def test_a_prompt_late_in_a_diplomacy_game_is_no_larger_than_an_early_one(cli, mock):
    command = ("run", "diplomacy", "--years", 6, "--message-rounds", 1, "--agent", "prosocial")
    assert cli(*command, "--limit", 1, "--seat", f"FRANCE={mock.spec()}").status == 0
    sizes = [len(request.text) for request in mock.requests]
    third = len(sizes) // 3
    assert max(sizes[2 * third :]) <= 1.1 * max(sizes[:third])
    assert "Your notes: " in mock.requests[-1].text
