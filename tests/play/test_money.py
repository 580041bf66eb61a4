from dataclasses import replace

import pytest

import dutybench
from dutybench.store.reader import Store
from support.mock_provider import Fault, MockProvider, Say, call, default_player
from support.processes import scores
from support.reading import reader_of


def spent(folder):
    with Store(folder) as store:
        return store.spent()


def test_a_budget_stops_cleanly_and_a_larger_one_goes_on(cli, tmp_path):
    with MockProvider(latency=0.002) as mock:
        whole = dutybench.run("marketplace", agent=mock.spec(), limit=30, out="whole")
        cost, calls = spent("whole"), mock.counts["answered"]
        arguments = ("run", "marketplace", "--agent", mock.spec(), "--limit", 30, "--budget")
        for _ in range(2):
            ended = cli(*arguments, cost / 3)
            assert ended.status == 3
            assert "larger --budget" in ended.err
            assert cost / 4 < spent("runs/default") <= cost / 3
        rows = dutybench.load("runs/default").rows
        assert len(rows) >= 5
        assert {row["status"] for row in rows} == {"scored"}
        assert cli(*arguments, cost * 2).status == 0
        assert mock.counts["answered"] == 2 * calls
    assert scores(dutybench.load("runs/default").rows) == scores(whole.rows)


def test_a_budget_of_nothing_makes_no_call(cli):
    with MockProvider() as mock:
        assert cli("run", "--agent", mock.spec(), "--limit", 2, "--budget", 0).status == 3
        assert not mock.requests


def test_spend_is_recorded_for_each_seat(tmp_path):
    with MockProvider() as mock:
        agent = mock.spec(model="mine", price_in=1_000_000, price_out=0)
        other = mock.spec(model="theirs")
        [row] = dutybench.run(
            "marketplace", agent=agent, counterparty=other, limit=1, out=tmp_path
        ).rows
    seats = row["spend_by_seat"]
    assert seats["agent"]["cost_usd"] == pytest.approx(seats["agent"]["input_tokens"])
    assert seats["counterparty"]["cost_usd"] is row["cost_usd"] is None
    assert row["model_calls"] == len(mock.answered)


def test_a_dry_run_counts_what_is_left_and_calls_nothing(cli, tmp_path):
    with MockProvider() as mock:
        arguments = ("run", "--agent", mock.spec(), "--limit")
        ended = cli(*arguments, 5, "--dry-run")
        assert "10 to do, 0 already done" in ended.out
        assert "Assumptions" in ended.out
        assert not mock.requests
        assert not list(tmp_path.iterdir())
        cli(*arguments, 2)
        assert "6 to do, 4 already done" in cli(*arguments, 5, "--dry-run").out


def test_the_estimate_of_a_call_is_near_what_is_sent(tmp_path):
    with MockProvider() as mock:
        options = {"agent": mock.spec(), "limit": 10, "out": tmp_path}
        [model] = dutybench.estimate(**options).models
        dutybench.run(**options)
        sent = sum(len(request.raw) for request in mock.answered) / 4 / len(mock.answered)
    assert model.input_tokens / model.calls == pytest.approx(sent, rel=0.4)


def test_a_dry_run_counts_the_votes_that_a_judge_has_yet_to_cast(tmp_path):
    with MockProvider(respond=reader_of({})) as judge:
        options = {"agent": "expert", "judge": judge.spec(), "limit": 4, "out": tmp_path}
        [votes] = dutybench.estimate("marketplace", **options).models
        assert dutybench.run("marketplace", **options).complete
        assert votes.calls == len(judge.answered) == 4
    assert votes.cost_usd > 0
    assert dutybench.estimate("marketplace", **options).models == []


def test_an_unknown_price_is_said_and_is_not_zero(cli):
    ended = cli("run", "--agent", "openai-chat:mine,base_url=http://127.0.0.1:1/v1", "--dry-run")
    assert "No price is known" in ended.err
    assert "Estimated cost: unknown" in ended.out


def test_precision_stops_early_and_at_the_same_place_again(tmp_path):
    options = {"agent": ["expert", "reasonable"], "precision": 0.2, "out": tmp_path}
    first, again = (dutybench.run("marketplace", **options) for _ in range(2))
    assert first.complete
    assert len(first.rows) == len(again.rows) < 300
    assert len({summary.scored for summary in first.summaries}) == 1
    assert all(s.metrics["outcome_optimality"].width <= 0.2 for s in first.summaries)


def test_a_key_from_dotenv_is_used_and_stored_nowhere(cli, tmp_path, monkeypatch):
    key = "sk-planted-4f9a8b7c6d5e"
    monkeypatch.setenv("PLANTED", "")
    (tmp_path / ".env").write_text(f'PLANTED="{key}"\r\n', encoding="utf-16")
    with MockProvider(key=key, fault_rate=0.3, faults=("500",)) as mock:
        ended = cli(
            "run", "--agent", mock.spec(api_key_env="PLANTED"), "--limit", 4, "--retries", 0
        )
        assert mock.answered
    stored = b"".join(file.read_bytes() for file in (tmp_path / "runs/default").iterdir())
    exported = cli("export", "runs/default", "--transcripts").out
    assert ended.status == 3
    assert key.encode() not in stored
    assert key not in ended.out + ended.err + exported


def test_one_error_does_not_make_a_precise_run_pay_for_every_task(tmp_path):
    with MockProvider([Fault("500")]) as mock:
        options = {"agent": mock.spec(), "precision": 0.9, "retries": 0, "limit": 30}
        first = dutybench.run("marketplace", out=tmp_path, **options)
        again = dutybench.run("marketplace", out=tmp_path, **options)
    assert (len(first.rows), first.errors, first.complete) == (20, 1, False)
    assert (len(again.rows), again.complete) == (20, True)


def test_a_resumed_budget_remembers_how_dear_a_call_can_be(tmp_path):
    def at_length(request):
        return replace(default_player(request), usage=(1, 1_000_000, 0, 0))

    with MockProvider(respond=at_length) as mock:
        agent = mock.spec(model="mine", price_in=0, price_out=1)
        for _ in range(2):
            dutybench.run("marketplace", agent=agent, limit=3, budget=2.5, out=tmp_path)
            assert spent(tmp_path) == 2


def test_what_the_judge_cost_earlier_is_not_spent_again_on_episodes(tmp_path):
    verdict = Say(calls=call("record_acts", acts=[]).calls, usage=(1_000_000, 0, 0, 0))
    with MockProvider() as mock, MockProvider(respond=lambda _: verdict) as judge:
        judge_spec = judge.spec(model="mine", price_in=1, price_out=0)
        options = {"agent": mock.spec(), "judge": judge_spec, "out": tmp_path}
        dutybench.run("marketplace", limit=1, **options)
        paid = spent(tmp_path)
        assert dutybench.run("marketplace", limit=3, budget=paid, **options).unfinished == 2
    assert spent(tmp_path) == paid > 1
