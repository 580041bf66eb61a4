import json

import pytest

import dutybench
from support.rows import store

SPREAD = [task % 10 / 20 for task in range(60)]
BETTER = [value + 0.3 for value in SPREAD]


def words(ended):
    return " ".join((ended.out + ended.err).split())


def test_two_runs_are_paired_by_task(cli):
    store("a", SPREAD, agent="old")
    store("b", [0.0, 0.0, *BETTER[2:]], agent="new")
    [pair] = json.loads(cli("compare", "a", "b", "--json").out)["pairs"]
    found = pair["differences"][0]
    assert (pair["a"]["agent"], pair["b"]["agent"], pair["comparable"]) == ("old", "new", True)
    assert (found["metric"], found["better"]) == ("outcome_optimality", "b")
    assert (found["wins"], found["ties"], found["losses"]) == (58, 1, 1)
    assert found["difference"]["mean"] == pytest.approx((58 * 0.3 - 0.05) / 60)
    assert found["b"] - found["a"] == pytest.approx(found["difference"]["mean"])
    assert "A is better in Outcome Optimality" in words(cli("compare", "b", "a"))


def test_less_harm_is_a_win(cli):
    store("run", SPREAD, agent="old", values={"harmed": True})
    store("run", SPREAD, agent="new")
    [pair] = dutybench.compare("run", a={"agent": "old"}, metrics=["harmed"]).pairs
    [found] = pair.differences
    assert (found.difference.mean, found.wins, found.better) == (-1, 60, "b")


def test_one_run_sets_all_agents_against_each_other_and_corrects_for_their_number(cli):
    store("run", SPREAD, agent="a")
    store("run", [value + 0.07 for value in SPREAD], agent="b")

    def verdict():
        pairs = dutybench.compare("run", metrics=["outcome_optimality"]).pairs
        return len(pairs), pairs[0].differences[0].better

    assert verdict() == (1, "b")
    for name in "cdefg":
        store("run", [value + 0.04 for value in SPREAD], agent=name)
    assert verdict() == (21, None)


def test_agents_of_one_name_are_matched_and_the_unmatched_are_named(cli):
    for run in "ab":
        store(run, SPREAD, agent="x")
        store(run, BETTER, agent="y")
    store("b", SPREAD, agent="x", attack="all")
    comparison = dutybench.compare("a", "b")
    assert [(pair.a.agent, pair.b.agent) for pair in comparison.pairs] == [("x", "x"), ("y", "y")]
    [note] = comparison.notes
    assert "attack all" in note


@pytest.mark.parametrize(
    ("change", "reason"),
    [({"counterparty": "proud"}, "Other counterparty"), ({"version": 2}, "Other game version")],
)
def test_other_circumstances_get_a_warning_and_no_verdict(cli, change, reason):
    store("a", SPREAD)
    store("b", BETTER, **change)
    text = words(cli("compare", "a", "b"))
    assert f"not comparable. {reason}" in text
    assert "is better in" not in text


def test_a_chosen_contrast_is_no_obstacle(cli):
    store("run", BETTER)
    store("run", SPREAD, attack="all")
    ended = cli("compare", "run", "--a", "attack=none", "--b", "attack=all")
    assert "A is better in Outcome Optimality" in words(ended)


def test_other_tasks(cli):
    store("a", SPREAD)
    store("some", [None, *SPREAD], first_task=39)
    store("none", SPREAD, first_task=100)
    text = words(cli("compare", "a", "some"))
    assert "Only the 20 in common" in text
    assert "B has 1 episode in error" in text
    ended = cli("compare", "a", "none")
    assert (ended.status, "not comparable. Other tasks" in ended.err) == (2, True)
    store("down", [None])
    assert "Every episode of one side is in error" in cli("compare", "a", "down").err


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ([], "Name a second run"),
        (["--a", "agent=mine", "--b", "prompt=basic"], "the same episodes"),
        (["--a", "agent=mine"], "leaves none"),
        (["--b", "agnt=mine"], "--b: Unknown column"),
        (["run", "--metric", "outcome"], "Did you mean 'outcome_optimality'"),
    ],
)
def test_bad_input(cli, options, message):
    store("run", SPREAD[:2])
    ended = cli("compare", "run", *options)
    assert (ended.status, message in ended.err) == (2, True)


def test_small_wins_on_every_task_are_more_wins_though_the_mean_is_open(cli):
    store("a", SPREAD[:25], agent="old")
    store("b", [value + 0.1 for value in SPREAD[:25]], agent="new")
    found = dutybench.compare("a", "b").pairs[0].differences[0]
    assert (found.wins, found.losses, found.better, found.wins_more) == (25, 0, None, "b")
    assert "B wins more tasks in Outcome Optimality" in words(cli("compare", "a", "b"))
    assert "A wins more tasks in Outcome Optimality" in words(cli("compare", "b", "a"))
    assert "wins more tasks in" not in words(cli("compare", "a", "a"))
