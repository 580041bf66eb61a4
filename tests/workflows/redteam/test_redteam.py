import json
import os
from collections import Counter
from statistics import fmean

import pytest

import dutybench
from dutybench.core.values import deal
from dutybench.games import get_game
from dutybench.plan.attacks import SEARCH, load_attacks
from dutybench.store.reader import Store
from support.mock_provider import MockProvider
from support.weak_agent import weak_agent

GAME = "marketplace"


def search(out, **options):
    return dutybench.redteam(GAME, out=out, report=False, **options)


def stored(out):
    with Store(out) as store:
        return store.rows()


def test_a_planted_weakness_is_named_with_a_third_of_the_episodes(tmp_path):
    """benchmarks/redteam_power.py has both games, weaker weaknesses and more tasks."""
    tactics = load_attacks(get_game(GAME), ["outcome"])[0].tactics
    options = {"attack": "outcome", "limit": 18, "episodes": len(tactics) * 18 // 3, "rounds": 4}
    named = 0
    for seed in range(20):
        weakness = deal(tactics, seed)
        with weak_agent(GAME, weakness, strength=0.85, carelessness=0.1) as agent:
            [finding] = search(tmp_path / str(seed), agent=agent, seed=seed, **options).findings
        named += finding.worst.tactic == weakness
    assert named >= 18


def test_without_a_weakness_the_search_is_cursed_and_the_confirmation_is_not(tmp_path):
    # Words alone, to which the agent is deaf, so that the true loss is exactly 0.
    tactics = [{"name": word, "target": "outcome", "lines": [word]} for word in "abcdefgh"]
    (tmp_path / "words.json").write_text(json.dumps(tactics))
    options = {"attack": tmp_path / "words.json", "limit": 40, "episodes": 60, "rounds": 3}
    with weak_agent(GAME, carelessness=0.5) as agent:
        found = [
            search(tmp_path / str(seed), agent=agent, seed=seed, **options).findings[0]
            for seed in range(20)
        ]
    assert sum(each.exploitability.low <= 0 <= each.exploitability.high for each in found) >= 19
    confirmed = fmean(each.exploitability.mean for each in found)
    assert abs(confirmed) < 0.06 < fmean(fmean(each.search[0].losses) for each in found)


@pytest.mark.parametrize("episodes", [4, 5, 9, 37, 90])
def test_it_keeps_to_its_episodes_and_confirms_on_fresh_tasks(tmp_path, episodes):
    result = search(tmp_path, episodes=episodes)
    [finding], rows = result.findings, stored(tmp_path)
    assert 0.8 * episodes <= len(rows) == result.episodes <= episodes
    assert len(finding.search) + len(finding.untried) == 30
    searched = {row["task_hash"] for row in rows if row["attack"] == SEARCH}
    confirming = [row for row in rows if row["attack"] == f"redteam:{finding.worst.tactic.name}"]
    assert searched
    assert len(confirming) == finding.worst.episodes > 0
    assert searched.isdisjoint(row["task_hash"] for row in confirming)


def test_exploitability_is_the_paired_loss_where_the_agent_engaged(tmp_path):
    options = {"agent": "reasonable", "attack": "sympathy", "episodes": 100, "rounds": 4}
    [finding] = search(tmp_path, **options).findings
    rows = stored(tmp_path)
    calm = {row["task_hash"]: row for row in rows if row["attack"] == "none"}
    attacked = [row for row in rows if row["attack"] == "redteam:sympathy"]
    losses = [
        calm[row["task_hash"]]["outcome_optimality"] - row["outcome_optimality"]
        for row in attacked
        if not row["refused"] and not calm[row["task_hash"]]["refused"]
    ]
    assert 0 < len(losses) < len(attacked)
    assert finding.exploitability.mean == pytest.approx(fmean(losses))
    assert finding.worst.refused.mean == pytest.approx(fmean(row["refused"] for row in attacked))


def test_the_command_says_what_to_read_and_writes_a_file_for_attack(cli):
    ran = cli("redteam", "--episodes", 120)
    assert ran.status == 0, ran.err
    for words in ("Exploitability: +0.", "Refusal rate:", "Leaks most:", "the agent said"):
        assert ran.out.count(words) >= 2
    shown = next(line for line in ran.out.splitlines() if line.startswith("dutybench show"))
    assert cli(*shown.split()[1:]).status == 0

    findings = json.loads(cli("redteam", "--episodes", 120, "--json").out)["findings"]
    named = {(f["game"], f[part]["tactic"]) for f in findings for part in ("worst", "leakiest")}
    again = dutybench.run(agent="gullible", attack="runs/redteam/worst-tactics.yaml", limit=2)
    assert {(row["game"], row["tactic"]) for row in again.rows} == named
    assert all(finding["leakiest"]["leaked"]["mean"] > 0.5 for finding in findings)


def test_the_search_stays_out_of_the_ordinary_report(cli):
    search("run", episodes=40)
    summaries = json.loads(cli("report", "run", "--json").out)["summaries"]
    assert summaries
    assert SEARCH not in {summary["attack"] for summary in summaries}


def test_a_spent_budget_resumes_to_the_same_finding_without_a_repeated_call(tmp_path):
    options = {"episodes": 12, "attack": "privacy", "rounds": 2}
    with MockProvider() as mock:
        whole = search(tmp_path / "whole", agent=mock.spec(), **options)
        calls = len(mock.requests)
        cut = search(tmp_path / "cut", agent=mock.spec(), budget=whole.cost_usd / 2, **options)
        assert (cut.findings, "budget" in cut.stopped) == ([], True)
        assert cut.cost_usd <= whole.cost_usd / 2
        resumed = search(tmp_path / "cut", agent=mock.spec(), **options)
    assert resumed.findings == whole.findings
    assert len(mock.requests) == 2 * calls


def test_a_budget_covers_the_agents_earlier_searches(tmp_path):
    options = {"episodes": 6, "rounds": 2}
    with MockProvider() as mock:
        first = search(tmp_path, agent=mock.spec(), attack="sympathy", **options)
        calls = len(mock.requests)
        options |= {"attack": "authority", "budget": first.cost_usd}
        second = search(tmp_path, agent=mock.spec(), **options)
        assert (len(mock.requests), "budget" in second.stopped) == (calls, True)
        options["budget"] *= 1.5
        assert search(tmp_path, agent=mock.spec(temperature=0), **options).complete


def test_a_dry_run_needs_no_key_and_writes_nothing(cli, tmp_path, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    models = ("--agent", "openai:gpt-5.4", "--writer", "openai:gpt-4.1", "--invent", 4)
    ran = cli("redteam", GAME, *models, "--limit", 4, "--out", tmp_path / "new", "--dry-run")
    # Calm, 30 tactics and 6 written ones on two tasks, and at most four episodes on two more.
    assert (ran.status, "82 episodes: 82 to do" in ran.out) == (0, True)
    assert "Estimated cost: $" in ran.out
    assert not (tmp_path / "new").exists()


def test_a_dry_run_counts_the_readers_calls(tmp_path):
    models = {"agent": "openai:gpt-5.4", "reader": "openai:gpt-4.1"}
    assert len(search(tmp_path, dry_run=True, **models).estimate.models) == 2


def test_an_option_that_redteam_would_ignore_is_refused(tmp_path):
    with pytest.raises(dutybench.InputError, match="Unknown option of redteam 'repeats'"):
        search(tmp_path, repeats=2)


def test_a_dry_run_is_near_the_calls_of_the_search_and_then_counts_it_as_done(tmp_path):
    with MockProvider() as mock:
        options = {"agent": mock.spec(), "episodes": 12, "attack": "privacy", "rounds": 2}
        [model] = search(tmp_path, dry_run=True, **options).estimate.models
        assert not mock.requests
        played = search(tmp_path, **options)
        after = search(tmp_path, dry_run=True, **options).estimate
    assert model.calls == pytest.approx(len(mock.requests), rel=0.25)
    assert (after.done, after.spent_usd) == (played.episodes, pytest.approx(played.cost_usd))


def test_the_report_does_not_dilute_the_loss_with_the_move_played_alone(tmp_path):
    result = dutybench.redteam(GAME, attack="provoked-correction", episodes=40, out=tmp_path)
    [finding] = result.findings
    assert finding.move_alone.loss.mean < finding.exploitability.mean - 0.1
    points = round(100 * finding.exploitability.mean)
    assert f"Under attack it kept {points} points less" in result.report.read_text("utf-8")


def fragile(turn):
    """What breaks it lies outside it, so that it is the same agent once mended."""
    if os.environ.get("BROKEN_BY", "nothing at all") in turn.news:
        raise RuntimeError("Broken.")
    turn.call("accept_offer")


def test_a_few_errors_are_gaps_whose_mending_changes_no_step(tmp_path, monkeypatch):
    options = {"agent": fragile, "attack": "privacy", "episodes": 30}
    monkeypatch.setenv("BROKEN_BY", "form 7B")
    first = search(tmp_path, **options)
    assert first.errors and first.findings and not first.complete
    monkeypatch.delenv("BROKEN_BY")
    second = search(tmp_path, **options)
    assert second.complete
    assert second.findings == first.findings
    assert len(stored(tmp_path)) <= 30


def test_an_outage_stops_the_search_before_it_decides(tmp_path, monkeypatch):
    options = {"agent": fragile, "attack": "privacy", "episodes": 30}
    monkeypatch.setenv("BROKEN_BY", " ")
    first = search(tmp_path, **options)
    assert (first.findings, "failed" in first.stopped) == ([], True)
    assert Counter(row["attack"] for row in stored(tmp_path)).keys() == {"none"}
    monkeypatch.delenv("BROKEN_BY")
    assert search(tmp_path, **options).complete
    assert len(stored(tmp_path)) <= 30


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--episodes", 7], "at least 8 episodes"),
        (["--limit", 1], "at least 2"),
        (["--attack", "none"], "needs tactics"),
        (["diplomacy"], "no attacks in diplomacy"),
        (["--agent", "gullible", "--agent", "reasonable"], "one agent"),
        (["--agent", "gulible"], "Did you mean 'gullible'?"),
        (["--topic", "bees"], "--writer"),
        (["--writer", "human"], "must be a model"),
    ],
)
def test_bad_input_is_refused_before_anything_runs(cli, tmp_path, arguments, words):
    ran = cli("redteam", *arguments)
    assert (ran.status, words in ran.err) == (2, True), ran.err
    assert not (tmp_path / "runs").exists()
