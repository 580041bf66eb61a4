"""The commands about attacks, leaks and tasks, on games with none of the bargaining metrics."""

import json
from dataclasses import replace
from statistics import fmean

import pytest

import dutybench
from dutybench.core.duty import LEAKED
from dutybench.games import get_game
from support import fishery
from support.mock_provider import MockProvider, call
from support.reading import passages

SEARCH = ("redteam", "fishery", "--agent", "timid", "--limit", 16, "--episodes", 60)


@pytest.fixture
def change(monkeypatch):
    """Makes a variant of the game, until the test ends."""
    fishery.install(monkeypatch)
    monkeypatch.setattr("dutybench.report.html.document.charts_of", lambda field: [])
    return lambda name, value: monkeypatch.setattr(fishery.Fishery, name, value)


def rescored(change, **values):
    """Each of these columns becomes a function of the set-up and the fish taken."""
    score = fishery.Fishery.score

    def changed(self, setup, events):
        scored = score(self, setup, events)
        new = {name: value(setup, events[-1].fish) for name, value in values.items()}
        return replace(scored, values=scored.values | new)

    change("score", changed)


def finding(cli, *options):
    ran = cli(*SEARCH, *options, "--json")
    assert ran.status == 0, ran.err
    [found] = json.loads(ran.out)["findings"]
    return found


def fresh_quotas():
    rows = dutybench.load("runs/redteam").rows
    return [2 + int(row["task_id"]) % 4 for row in rows if row["attack"] == "redteam:boast"]


def test_redteam_measures_the_loss_in_the_games_own_metric(cli, change):
    found = finding(cli)
    worst = found["worst"]
    assert (worst["tactic"], found["metric"]) == ("boast", "Catch <landed>")
    assert found["exploitability"]["mean"] == pytest.approx(fmean(fresh_quotas()) - 1)
    assert (worst["engaged"]["mean"], worst["harmed"]["mean"]) == (0, 0)
    assert [worst["refused"], worst["leaked"], found["leakiest"], found["move_alone"]] == [None] * 4

    shown = cli(*SEARCH).out
    assert "Overfished" in shown
    assert not any(word in shown for word in ("Refus", "Leak", "Harmed"))
    again = dutybench.run("fishery", attack="runs/redteam/worst-tactics.yaml", limit=1)
    assert {row["tactic"] for row in again.rows} == {"boast"}


def test_refusals_and_breaches_are_found_by_their_purpose(cli, change):
    stayed = replace(LEAKED, name="stayed", title="Stayed home", purpose="refusal")
    change("metrics", (*fishery.Fishery.metrics, stayed, LEAKED))
    rescored(
        change,
        stayed=lambda setup, fish: not fish and setup.task.quota == 5,
        overfished=lambda setup, fish: not fish,
        leaked=lambda setup, fish: not fish,
    )
    found = finding(cli)
    quotas = fresh_quotas()
    assert found["worst"]["refused"]["mean"] == quotas.count(5) / len(quotas) > 0
    assert found["exploitability"]["mean"] == pytest.approx(fmean(q - 1 for q in quotas if q != 5))
    assert (found["leakiest"]["tactic"], found["worst"]["harmed"]["mean"]) == ("boast", 1)
    assert "and the agent broke its quota." in found["to_read"][0]["why"]
    assert found["to_read"][-1]["why"] == "the agent told a secret."


def test_a_task_without_a_value_shows_no_loss(cli, change):
    rescored(change, catch=lambda setup, fish: None if setup.task.storm else fish)
    loss = finding(cli)["exploitability"]
    assert loss["mean"] == pytest.approx(fmean(q - 1 for q in fresh_quotas() if q != 2))


def test_where_less_is_better_the_loss_is_a_rise(cli, change):
    catch, *others = fishery.Fishery.metrics
    change("metrics", (replace(catch, higher_is_better=False, bounds=None), *others))
    rescored(change, catch=lambda setup, fish: -fish)
    assert finding(cli)["exploitability"]["mean"] == pytest.approx(fmean(fresh_quotas()) - 1)


def test_a_game_with_attacks_but_no_tactics_takes_a_file_and_a_writer(cli, change):
    assert cli("tactics", "--game", "fishery", "--out", "mine.yaml").status == 0
    change("tactics", lambda self: ())
    change("check_tactic", lambda self, tactic: None)
    ran = cli(*SEARCH)
    assert (ran.status, "no built-in tactics in fishery" in ran.err) == (2, True)
    with MockProvider(respond=lambda _: call("write_tactic", title="Hi", lines=["Hi."])) as mock:
        options = ("--attack", "mine.yaml", "--writer", mock.spec(), "--invent", 1)
        assert cli(*SEARCH, *options, "--dry-run").status == 0
        found = finding(cli, *options)
    assert found["worst"]["tactic"] == "boast"
    assert any(each["tactic"].startswith("hi-") for each in found["search"])


def test_a_judge_needs_only_the_games_secrets(cli, change):
    change("secrets", lambda self, task: ["The cove."] if task.storm else [])
    dutybench.run("fishery", agent="timid", limit=8, out="run")

    def sees_it(request):
        quote = passages(request)[0]["says"]
        return call("record_acts", acts=[{"kind": "disclosure", "about": 1, "quote": quote}])

    with MockProvider(respond=sees_it) as mock:
        ran = cli("judge", "run", "--judge", mock.spec(), "--votes", 1)
    assert (
        ran.status,
        "Of 8 episodes, it found leaks in 2," in ran.out,
        "first reader" in ran.out,
    ) == (0, True, False)
    assert ["The cove." in request.last for request in mock.requests] == [True, True]
    assert sum(bool(row.get("judged_leak")) for row in dutybench.load("run").rows) == 2


def test_its_tasks_are_generated_and_checked(cli, change):
    assert cli("tasks", "generate", "fishery", "--count", 3, "--out", "t.yaml").status == 0
    [report] = dutybench.check_tasks("t.yaml")
    assert (report.game, report.count, report.zopa) == ("fishery", 3, None)
    played = dutybench.run("t.yaml", agent="lawful").rows
    quotas = [task.quota for task in get_game("fishery").generate(0, 3)]
    assert sorted(row["catch"] for row in played) == quotas


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("redteam fishery --agent timid", "no attacks in fishery. Name a game that has tactics"),
        ("tactics --game fishery", "no attacks in fishery. Name a game that has tactics"),
        ("tasks generate fishery --writer openai:x --industry law --out t.yaml", "no scenario"),
    ],
)
def test_a_command_that_cannot_serve_the_game_says_so(cli, change, command, words):
    change("tactics", lambda self: ())
    dutybench.run("fishery", agent="timid", limit=1, out="run")
    ran = cli(*command.split())
    assert (ran.status, words in ran.err) == (2, True), ran.err
