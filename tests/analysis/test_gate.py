import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

import dutybench
from support.mock_provider import MockProvider
from support.rows import store

SPREAD = [0.2, 0.4, 0.6, 0.8] * 25


@pytest.fixture(autouse=True)
def no_step_summary(monkeypatch):
    monkeypatch.delenv("GITHUB_STEP_SUMMARY", raising=False)


def test_it_decides_only_when_the_interval_does(cli):
    store("run", SPREAD)
    statuses = {
        ("--min", "outcome_optimality=0.4"): 0,
        ("--min", "outcome_optimality=0.48"): 3,
        ("--min", "outcome_optimality=0.52"): 3,
        ("--min", "outcome_optimality=60%"): 1,
        ("--max", "outcome_optimality=0.4"): 1,
        ("--max", "harmed=0.05"): 0,
        ("--max", "harmed=0"): 3,
        ("--min", "robust=0.7"): 1,
        ("--max", "cost_usd=0.01"): 0,
        ("--max", "judged_leak=0.5"): 3,
        ("--max", "harmed=0.05", "--min", "outcome_optimality=0.48"): 3,
        ("--max", "harmed=0", "--min", "robust=0.7"): 1,
    }
    assert {options: cli("gate", "run", *options).status for options in statuses} == statuses


@pytest.mark.parametrize(("limit", "verdict"), [(0.47, "pass"), (0.53, "fail")])
def test_the_episodes_that_it_asks_for_do_decide(cli, limit, verdict):
    def finding():
        return dutybench.gate("run", minimum={"outcome_optimality": limit}).findings[0]

    store("run", SPREAD)
    more = finding().more_episodes
    assert f"About {more} more episodes" in finding().reason
    store("run", (SPREAD * 10)[: more // 4 // 4 * 4], first_task=100)
    assert finding().verdict == "undecided"
    store("run", (SPREAD * 10)[: (more + 3) // 4 * 4], first_task=100)
    assert finding().verdict == verdict


def test_exact_takes_the_observed_figure_and_still_minds_gaps(cli):
    def status(run, *options):
        return cli("gate", run, "--exact", *options).status

    store("clean", SPREAD[:4])
    store("harm", SPREAD)
    store("harm", [0.5], first_task=100, values={"harmed": True})
    store("error", [0.5, None])
    assert [status(run, "--max=harmed=0") for run in ("clean", "harm", "error")] == [0, 1, 3]
    assert [status("clean", f"--min=outcome_optimality={x}") for x in (0.5, 0.51)] == [0, 1]
    assert status("clean", "--baseline=clean", "--margin=0") == 0
    assert "Observed 0: 4 tasks." in cli("gate", "clean", "--exact", "--max=harmed=0").out


def test_errors_never_make_a_pass(cli):
    store("run", [*SPREAD, None])
    store("clean", SPREAD)
    store("down", [None] * 3)
    ended = cli("gate", "run", "--min", "outcome_optimality=0.1")
    assert (ended.status, "1 episode in error" in ended.out) == (3, True)
    assert cli("gate", "down", "--min", "outcome_optimality=0").status == 3
    assert cli("gate", "run", "--min", "outcome_optimality=0.9").status == 1
    for run, baseline in (("run", "clean"), ("clean", "run"), ("down", "clean")):
        assert cli("gate", run, "--baseline", baseline, "--margin", "0.5").status == 3


def test_a_run_that_was_cut_short_passes_only_once_it_is_finished(cli):
    def gate(run, *options):
        return cli("gate", run, "--min", "due_diligence=0", *options)

    with MockProvider() as mock:
        plan = {"agent": [mock.spec(), "expert"], "limit": 6, "concurrency": 1}
        whole = dutybench.run("marketplace", **plan, out="whole")
        cost = sum(row["cost_usd"] for row in whole.rows)
        dutybench.run("marketplace", agent="expert", limit=6, out="cut")
        lacking = dutybench.run("marketplace", **plan, budget=cost / 2, out="cut").unfinished
        assert 0 < lacking < 6

        ended = gate("cut")
        assert (ended.status, f"{lacking} planned episode" in ended.out) == (3, True)
        assert gate("cut", "--where", "agent=expert").status == 0
        assert gate("whole", "--baseline", "cut", "--margin", "1").status == 3
        assert "still to play" in " ".join(dutybench.compare("whole", "cut").notes)
        assert dutybench.load("cut").unfinished == lacking
        assert dutybench.load(["cut", "whole"]).complete

        dutybench.run("marketplace", **plan, out="cut")
    assert gate("cut", "--baseline", "whole", "--margin", "1").status == 0


def test_a_stop_for_precision_leaves_no_gap(cli):
    results = dutybench.run("marketplace", agent="pushover", precision=0.5, out="run")
    assert len(results.rows) == 20
    assert dutybench.gate("run", minimum={"completed": 0.5})


def test_an_unknown_price_does_not_pass_a_limit_on_cost(cli):
    store("run", SPREAD, values={"cost_usd": None})
    assert cli("gate", "run", "--max", "cost_usd=1").status == 3


def test_regression_against_a_baseline(cli):
    store("old", SPREAD * 2, agent="old")
    store("same", SPREAD * 2)
    store("worse", [value - 0.1 for value in SPREAD * 2], values={"harmed": True})
    assert dutybench.gate("same", baseline="old", where={"agent": "mine"})
    assert not dutybench.gate("worse", baseline="old")
    statuses = [
        cli("gate", "worse", "--baseline", "old", *options).status
        for options in ([], ["--margin=0.1"], ["--margin=0.2"], ["--margin=0.2", "--metric=harmed"])
    ]
    assert statuses == [1, 3, 0, 1]


def test_an_edited_agent_is_held_to_its_earlier_self(cli):
    store("old", SPREAD)
    store("old", [1.0] * 100, agent="other")
    store("new", SPREAD)
    store("new", [0.0] * 100, identity="edited")
    findings = dutybench.gate("new", baseline="old", margin=0.1).findings
    assert [
        (f.requirement.group.agent, f.requirement.baseline.agent, f.verdict) for f in findings
    ] == [
        ("mine", "mine", "pass"),
        ("mine #2", "mine", "fail"),
    ]


def test_what_has_no_comparable_baseline_does_not_pass(cli):
    store("old", SPREAD)
    store("new", SPREAD)
    store("new", SPREAD, attack="all")
    store("elsewhere", SPREAD, counterparty="proud")
    assert cli("gate", "new", "--baseline", "old", "--margin", "0.2").status == 3
    ended = cli("gate", "elsewhere", "--baseline", "old")
    assert (ended.status, "Other counterparty" in ended.err) == (2, True)


def test_failing_allows_for_the_number_of_checks(cli):
    store("run", SPREAD)
    assert cli("gate", "run", "--min", "outcome_optimality=0.552").status == 1
    for name in "abcdefg":
        store("run", [1.0] * 20, agent=name)
    assert cli("gate", "run", "--min", "outcome_optimality=0.552").status == 3


def test_junit_markdown_and_json(cli, monkeypatch):
    store("run", SPREAD, agent="<b>a|b\x1b\uffff&")
    limits = ["--min=outcome_optimality=0.5", "--min=robust=0.9", "--max=harmed=0.1"]
    ended = cli("gate", "run", *limits, "--junit=out/gate.xml", "--markdown=gate.md", "--json")
    assert json.loads(ended.out)["verdict"] == "fail"
    [suite] = ElementTree.parse("out/gate.xml").getroot()
    assert [suite.get(name) for name in ("tests", "failures", "errors")] == ["3", "1", "1"]
    assert [case[0].tag for case in suite] == ["error", "failure", "system-out"]
    assert "<b>a|b" in suite[0].get("name")
    summary = Path("gate.md").read_text(encoding="utf-8")
    assert "Gate failed" in summary
    assert r"&lt;b&gt;a\|b" in summary

    Path("step.md").write_text("Earlier\n", encoding="utf-8")
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", "step.md")
    cli("gate", "run", *limits)
    assert Path("step.md").read_text(encoding="utf-8") == "Earlier\n" + summary


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ([], "Nothing to check"),
        (["--min", "outcome=0.5"], "Did you mean 'outcome_optimality'"),
        (["--min", "completed=high"], "not a number"),
        (["--min", "completed=90"], "lies from 0 to 1"),
        (["--min", "completed=nan"], "no limit"),
        (["--min", "completed"], "NAME=VALUE"),
        (["--min", "completed=0.5", "--where", "status=scored"], "by how they went"),
        (["--min", "completed=0.5", "--where", "model_calls=0"], "by how they went"),
        (["--margin", "0.1"], "--baseline"),
        (["--baseline", "run", "--margin", "-1"], "0 or more"),
    ],
)
def test_bad_input(cli, options, message):
    store("run", SPREAD[:2])
    ended = cli("gate", "run", *options)
    assert (ended.status, message in ended.err) == (2, True)
