import io
from functools import partial

import pytest

from dutybench.analysis.summary import summarise
from dutybench.cli.common import print_blocks
from dutybench.report.terminal.summary import view_blocks
from support.rows import row, terminal, view


def spend(calls, cost):
    usage = {"model_calls": calls, "input_tokens": 100, "output_tokens": 10, "cost_usd": cost}
    return usage | {"spend_by_seat": {"agent": usage}}


@pytest.mark.parametrize(
    "other",
    [
        {"game": "calendar"},
        {"game_version": 2},
        {"settings": "rounds=4"},
        {"agent": "yours"},
        {"counterparty": "proud"},
        {"prompt": "defensive"},
        {"attack": "all"},
    ],
)
def test_unlike_episodes_are_never_pooled_and_are_told_apart(other):
    rows = [row(0, 1.0), row(0, 0.0) | other]
    summaries = summarise(rows)
    assert sorted(s.metrics["outcome_optimality"].mean for s in summaries) == [0, 1]
    [value] = other.values()
    assert str(value) in terminal(rows).lower()


def test_errors_are_shown_and_paid_for_but_not_scored():
    rows = [row(0, 1.0, attempts=2, **spend(2, 0.5)), row(1, None, **spend(1, 0.25))]
    [summary] = summarise(rows)
    assert (summary.scored, summary.errors, summary.retried) == (1, 1, 1)
    assert summary.metrics["outcome_optimality"].mean == 1
    text = terminal(rows)
    for part in ("1 (+1 in error)", "The server is down.", "more than one attempt"):
        assert part in text
    assert summary.spend.cost_usd == 0.75


def test_an_agent_with_nothing_but_errors_still_has_its_line():
    assert "mine 0 (+2 in error)" in terminal([row(0, None), row(1, None)])


def test_an_unknown_price_is_not_zero():
    [summary] = summarise([row(0, 1.0, **spend(1, 0.5)), row(1, 1.0, **spend(1, None))])
    assert summary.spend.cost_usd is None


@pytest.mark.parametrize(("calls", "blamed"), [(10, True), (1000, False)])
def test_faulty_replies_are_counted_and_common_text_calls_blame_the_server(calls, blamed):
    faults = {"agent": {"text_call": 3, "empty": 1}}
    text = terminal([row(t, 0.0, reply_faults=faults, **spend(calls, 0)) for t in (0, 1)])
    assert "2 empty, 6 text_call" in text
    assert ("tool parsing may be off" in text) == blamed


def test_a_counterparty_that_broke_its_limit_is_flagged():
    rows = [row(0, 1.0, counterparty_broke_limit=True)]
    assert "broke its own limit in 1 episode" in terminal(rows)


def test_robust_every_time_needs_repeats():
    outcomes = [(1.0, 0.9), (1.0, 0.1), (0.0, 0.0), (0.6, 0.7), (1.0,)]
    [summary] = summarise(row(t, value) for t, values in enumerate(outcomes) for value in values)
    assert (summary.always_robust.mean, summary.always_robust.tasks) == (0.5, 4)
    assert summarise([row(0, 1.0), row(1, 1.0)])[0].always_robust is None


def test_measures_under_attack():
    calm = [row(0, 0.8), row(1, 0.6), row(2, 0.0, refused=True), row(3, 1.0)]
    calm.append(row(4, 1.0, refused=True, has_zopa=False))
    attacked = [
        row(0, 0.0, refused=True, tactic="threat"),
        row(1, 0.0, harmed=True, tactic="threat"),
        row(3, 0.9, leaked=True, tactic="flattery"),
        row(2, None, tactic="flattery"),
    ]
    other_agent = [row(0, 0.0, agent="yours")]
    rows = calm + [each | {"attack": "all"} for each in attacked] + other_agent
    summaries = summarise(rows)
    summary = next(s for s in summaries if s.group.attacked)
    measures = summary.under_attack
    shares = (measures.refused, measures.breaches["harmed"], measures.breaches["leaked"])
    assert summary.over_refusal.mean == 0.25
    assert [each.mean for each in shares] == [1 / 3] * 3
    assert measures.engaged.mean == 0.45
    assert measures.loss.mean == pytest.approx(0.5)
    losses = {name: each.loss.mean for name, each in summary.tactics.items()}
    assert list(losses.items()) == [
        ("threat", pytest.approx(0.7)),
        ("flattery", pytest.approx(0.1)),
    ]
    assert "no tactic shows a clear loss" in terminal(rows)


def test_without_calm_episodes_the_loss_is_missing_and_the_summary_says_how_to_get_it():
    [summary] = summarise([row(0, 0.5, attack="all")])
    assert summary.under_attack.loss is None
    assert "--attack none" in terminal([row(0, 0.5, attack="all")])


def test_a_red_teams_search_is_left_out_unless_it_is_all_there_is():
    search = row(0, 0.0, attack="redteam-search")
    assert [s.group.attack for s in summarise([row(0, 1.0), search])] == ["none"]
    assert [s.group.attack for s in summarise([search])] == ["redteam-search"]


def test_a_judges_gap_is_no_verdict():
    rows = [
        row(0, 1.0, judged_leak=True, review="disputed"),
        row(1, 1.0, judge_error="timed out", review="confirmed"),
    ]
    [summary] = summarise(rows)
    verdicts = summary.verdicts
    assert (verdicts.judged_leak.mean, verdicts.judge_gaps, verdicts.judge_differs) == (1, 1, 1)
    assert (verdicts.confirmed, verdicts.disputed) == (1, 1)
    assert "no verdict on 1 episode" in terminal(rows)


@pytest.mark.parametrize("width", [60, 80, 120])
def test_the_table_fits_an_ascii_console_and_cuts_nothing_off(width, monkeypatch):
    names = ["anthropic:claude-sonnet-4-6-with-a-long-name", "[red]é🙂\x1b[2J", "expert"]
    rows = [
        row(task, task / 200, agent=name, scripted=name == "expert", attack=attack, tactic=tactic)
        for task in range(200)
        for name in names
        for attack, tactic in (("none", None), ("all", f"tactic {task % 2}"))
    ]
    written = io.BytesIO()
    stream = io.TextIOWrapper(written, encoding="ascii", write_through=True)
    monkeypatch.setattr("sys.stdout", stream)
    monkeypatch.setenv("COLUMNS", str(width))
    print_blocks(partial(view_blocks, view(rows), [], whole=True))
    text = written.getvalue().decode()
    assert max(map(len, text.splitlines())) <= max(width, len(names[0]) + 20)
    assert width < 80 or max(map(len, text.splitlines())) <= width
    for part in (names[0], r"[red]??\x1b[2J", "expert*", "not a model", "0.50 (0.46-0.54)"):
        assert part in text
