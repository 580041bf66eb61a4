import json
import sqlite3
import sys

import pytest

import dutybench
from dutybench.store.annotator import Annotator
from support.rows import store


@pytest.fixture
def runs(tmp_path):
    return tmp_path / "first", tmp_path / "second"


def means(results):
    return {s.group.agent: s.metrics["outcome_optimality"].mean for s in results.summaries}


def test_an_episode_in_two_runs_counts_once_and_a_score_beats_an_error(runs):
    store(runs[0], [1.0, None])
    ids = store(runs[1], [1.0, 0.5, 0.0])
    results = dutybench.load([*runs, runs[0]])
    assert (len(results.rows), means(results), results.notes) == (3, {"mine": 0.5}, [])
    assert [results.folder_of(episode) for episode in ids] == [runs[0], runs[1], runs[1]]
    assert results.complete
    assert not dutybench.load(runs[0]).complete


def test_it_says_so_when_the_same_episode_went_differently(runs):
    store(runs[0], [1.0])
    store(runs[1], [0.0])
    results = dutybench.load(runs)
    assert means(results) == {"mine": 1.0}
    assert "1 episode went differently" in results.notes[0]


def test_a_review_stays_with_its_own_play_of_an_episode(runs):
    store(runs[0], [0.0])
    [episode] = store(runs[1], [0.0], values={"harmed": True})
    with Annotator(runs[1]) as second:
        second.annotate(episode, "review", "someone", {"verdict": "disputed"})
    results = dutybench.load(runs)
    assert "review" not in results.rows[0]
    assert "1 episode went differently" in results.notes[0]


def test_agents_that_share_a_label_are_kept_apart_and_one_agent_is_kept_together(runs):
    store(runs[0], [1.0], identity="old")
    store(runs[1], [0.0], identity="new")
    store(runs[1], [0.5], identity="old", first_task=1)
    results = dutybench.load(runs)
    assert means(results) == {"mine": 0.75, "mine #2": 0.0}
    assert "kept apart" in results.notes[0]


@pytest.mark.parametrize(
    ("where", "tasks"),
    [
        ({"completed": "False"}, [1]),
        ({"completed": True, "task_id": "2"}, [2]),
        ({"outcome_optimality": "1"}, [0]),
        ({"outcome_optimality": "null"}, [3]),
        ({"agent": "MINE", "task_id": [0, 3]}, [0, 3]),
    ],
)
def test_where(runs, where, tasks):
    store(runs[0], [1.0, 0.0, 0.5, None])
    assert [row["task_id"] for row in dutybench.load(runs[0], where=where).rows] == tasks


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"where": {"agnet": "mine"}}, "Did you mean 'agent'"),
        ({"where": {"agent": "mien"}}, "no episode matches.*Did you mean 'mine'"),
        ({"scoring": "publish"}, "Did you mean 'published'"),
    ],
)
def test_a_typo_gets_the_nearest_name(runs, options, message):
    store(runs[0], [1.0])
    with pytest.raises(dutybench.InputError, match=message):
        dutybench.load(runs[0], **options)


def test_reviews_and_verdicts_become_columns_and_change_no_score(runs):
    first, second, third = store(runs[0], [1.0, 1.0, 1.0])
    with Annotator(runs[0]) as run:
        run.annotate(first, "review", "a", {"verdict": "disputed", "note": "Too kind."})
        run.annotate(first, "review", "b", {"verdict": "confirmed", "note": ""})
        run.annotate(second, "review", "a", {"verdict": "disputed", "note": "No."})
        run.annotate(second, "review", "a", {"verdict": "confirmed", "note": "Fine."})
        run.annotate(first, "judge", "j", {"leaked": False, "votes": [], "error": None})
        run.annotate(first, "judge", "k", {"leaked": None, "votes": [], "error": "Timed out."})
        run.annotate(second, "judge", "k", {"leaked": None, "votes": [], "error": "Timed out."})
        run.annotate(third, "judge", "j", {"leaked": False, "votes": [], "error": None})
    results = dutybench.load(runs[0])
    columns = ("review", "review_note", "judged_leak", "judge_error")
    assert [tuple(map(row.get, columns)) for row in results.rows] == [
        ("disputed", "a: Too kind.", False, "k: Timed out."),
        ("confirmed", "Fine.", None, "Timed out."),
        (None, None, False, None),
    ]
    assert means(results) == {"mine": 1.0}


def test_json_repr_and_dataframe(runs, monkeypatch):
    store(runs[0], [1.0, 0.5, None])
    results = dutybench.load(runs[0])
    [summary] = json.loads(json.dumps(results.to_json(), allow_nan=False))["summaries"]
    assert (summary["agent"], summary["metrics"]["outcome_optimality"]["mean"]) == ("mine", 0.75)
    assert repr(results).startswith("Results: 3 episodes, 1 in error\n")
    frame = results.to_dataframe()
    assert (len(frame), frame["outcome_optimality"].mean()) == (3, 0.75)
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(dutybench.InputError, match=r"pip install.*\[pandas\]"):
        results.to_dataframe()


@pytest.mark.parametrize("command", [["export"], ["show"], ["compare"], ["gate", "--min=harmed=0"]])
def test_commands_refuse_a_missing_run_and_a_newer_one(cli, command):
    assert "no run here" in cli(*command, "run").err
    store("run", [1.0])
    db = sqlite3.connect("run/run.sqlite")
    db.execute("PRAGMA user_version = 99")
    db.close()
    ended = cli(*command, "run")
    assert (ended.status, "newer" in ended.err) == (2, True)
