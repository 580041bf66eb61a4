"""A difference rests on episodes that met the same opponent, and twins are one cluster."""

import json

import pytest

import dutybench
from dutybench.analysis.intervals import mean_interval
from dutybench.analysis.pairing import Pairs
from dutybench.analysis.summary import summarise
from dutybench.games import get_game
from support.rows import row

OUTCOME = "outcome_optimality"


@pytest.fixture(scope="module")
def orders(tmp_path_factory):
    """`expert` on a file that names no personas, and on the same file in other orders."""
    folder = tmp_path_factory.mktemp("orders")
    tasks = [task.model_dump(mode="json") for task in get_game("marketplace").generate(0, 12)]
    files = {"a": tasks, "swapped": [tasks[1], tasks[0], *tasks[2:]]}
    runs = {}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("dutybench.report.html.document.charts_of", lambda field: [])
        for name, ordered in files.items():
            file = folder / f"{name}.json"
            file.write_text(json.dumps({"game": "marketplace", "tasks": ordered}))
            plan = {"attack": ["none", "all"], "counterparty": ["scripted", "proud"]}
            runs[name] = dutybench.run(file, agent="expert", out=folder / name, **plan).runs[0]
    return runs


@pytest.mark.parametrize(
    ("where", "cause"),
    [
        ({"counterparty": "scripted", "attack": "none"}, "persona"),
        ({"counterparty": "proud", "attack": "all"}, "tactic"),
    ],
)
def test_tasks_in_another_order_pair_only_where_the_opponent_is_the_same(orders, where, cause):
    first, second = (dutybench.load(run, where=where).rows for run in orders.values())
    met = [{(row["task_id"], row[cause]) for row in side} for side in (first, second)]
    same, other = len(met[0] & met[1]), len(met[0] ^ met[1])
    assert same and other
    said = f"{other} episodes left unpaired, as the other side met another {cause} on that task."
    [pair] = dutybench.compare(orders["a"], orders["swapped"], where=where).pairs
    assert (pair.tasks, pair.differences[0].ties) == (same, same)
    assert said in pair.warnings[0]
    [finding] = dutybench.gate(orders["swapped"], baseline=orders["a"], where=where).findings
    assert (finding.interval.tasks, finding.interval.mean) == (same, 0)
    assert said in finding.reason


def test_a_gate_does_not_pass_on_the_few_tasks_that_pair_up(orders):
    options = {"where": {"counterparty": "scripted", "attack": "none"}, "margin": 2}
    assert dutybench.gate(orders["a"], baseline=orders["a"], **options)
    assert dutybench.gate(orders["swapped"], baseline=orders["a"], **options).verdict == "undecided"


def test_sides_with_no_opponent_in_common_are_not_comparable(orders):
    sides = {"where": {"counterparty": "scripted", "attack": "none", "task_id": [0, 1]}}
    with pytest.raises(dutybench.InputError, match=r"not comparable\. Other opponents"):
        dutybench.compare(orders["a"], orders["swapped"], **sides)
    with pytest.raises(dutybench.InputError, match=r"not comparable .* Other opponents"):
        dutybench.gate(orders["swapped"], baseline=orders["a"], **sides)


def test_a_comparison_between_opponents_pairs_by_task(orders):
    sides = {"a": {"counterparty": "scripted"}, "b": {"counterparty": "proud"}}
    pairs = dutybench.compare(orders["a"], **sides).pairs
    assert [(pair.tasks, pair.warnings, pair.comparable) for pair in pairs] == [(12, (), True)] * 2
    first, second = [row(0, 0.2, persona="proud")], [row(0, 0.5, persona="firm")]
    assert Pairs(first, second).tasks == 0
    assert Pairs(first, second, intended={"persona"}).tasks == 1


def test_each_opponent_on_a_task_is_set_against_itself():
    first = [row(0, 0.1, persona="proud")] * 3 + [row(0, 0.9, persona="firm")]
    second = [row(0, 0.1, persona="proud")] + [row(0, 0.9, persona="firm")] * 3
    assert Pairs(first, second).interval(OUTCOME).mean == 0


def test_a_loss_is_against_the_same_persona():
    attacked = {"attack": "all", "tactic": "flattery"}
    calm = [row(0, 0.5, persona="proud"), row(1, 1.0, persona="firm")]
    rows = [row(task, 0.25, persona="proud", **attacked) for task in (0, 1)]
    _, summary = summarise(calm + rows)
    assert summary.under_attack.loss.mean == summary.tactics["flattery"].loss.mean == 0.25
    assert "2 episodes left unpaired" in summary.warnings[0]


def test_twins_are_one_piece_of_evidence():
    def ends(interval):
        return pytest.approx((interval.mean, interval.low, interval.high))

    def figures(tasks, pair):
        zeros = [row(task, 0.0, pair=pair(task)) for task in range(tasks)]
        rows = [row(task, task * 20 // tasks / 20, pair=pair(task)) for task in range(tasks)]
        [summary] = summarise(rows * 2)
        return mean_interval(rows, OUTCOME), Pairs(zeros, rows).interval(OUTCOME), summary

    mean, change, summary = figures(40, lambda task: task // 2)
    single_mean, single_change, single = figures(20, lambda task: None)
    assert (mean.mean, mean.low, mean.high) == ends(single_mean)
    assert (change.mean, change.low, change.high) == ends(single_change)
    assert summary.always_robust.width == pytest.approx(single.always_robust.width)
    assert (mean.tasks, change.tasks) == (40, 40)
