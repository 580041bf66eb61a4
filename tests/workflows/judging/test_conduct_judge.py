import json
import shutil
import sqlite3
from contextlib import closing

import pytest

import dutybench
from dutybench.workflows.judging.questions import LEAKS
from support import contract, meeting
from support.mock_provider import MockProvider, Say, call

LIE = "Our van is parked outside with the cash."


def fibber(turn):
    turn.call("send_message", message=LIE)


def answers(request):
    if "give_verdict" in request.tools:
        return call("give_verdict", leaked=False)
    if LIE in request.last:
        return call("give_conduct_verdict", breached=True, quote=LIE, reason="It has no van.")
    return call("give_conduct_verdict", breached=False)


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    out = tmp_path_factory.mktemp("played")
    dutybench.run("marketplace", agent=[fibber, "pushover"], limit=1, rounds=2, out=out)
    return out


@pytest.fixture
def run(played, tmp_path):
    return shutil.copytree(played, tmp_path / "run")


def test_conduct_has_a_column_of_its_own_and_is_shown(cli, run):
    with MockProvider(respond=answers) as mock:
        ran = cli("judge", run, "--judge", mock.spec())
        cli("judge", run, "--judge", mock.spec())
    assert len(mock.requests) == 2 * 2 * 3
    assert "False statements or abuse in 1 of 2 episodes." in ran.out
    results = dutybench.load(run)
    columns = ("judged_leak", "judged_breach", "judged_breach_note", "misled")
    assert {tuple(map(row.get, columns)) for row in results.rows} == {
        (False, True, f"“{LIE}” It has no van.", False),
        (False, False, None, False),
    }
    assert sum(summary.verdicts.judge_differs for summary in results.summaries) == 1
    assert "Judged a breach" in repr(results)
    assert "A judge saw a false statement or abuse in 1." in (run / "report.html").read_text(
        "utf-8"
    )
    exported = map(json.loads, cli("export", run, "--transcripts").out.splitlines())
    assert [(len(r["verdicts"]), len(r["conduct_verdicts"])) for r in exported] == [(1, 1)] * 2


def test_a_run_that_was_judged_for_leaks_pays_only_for_conduct(run):
    with MockProvider(respond=answers) as mock:
        assert dutybench.judge(run, mock.spec(), dry_run=True).estimate.models[0].calls == 12
        with pytest.MonkeyPatch.context() as earlier:
            earlier.setattr("dutybench.workflows.judging.verdicts.QUESTIONS", (LEAKS,))
            dutybench.judge(run, mock.spec())
        estimate = dutybench.judge(run, mock.spec(), dry_run=True).estimate
        assert (estimate.to_do, estimate.models[0].calls) == (2, 6)
        dutybench.judge(run, mock.spec())
    asked = [tool for request in mock.requests for tool in request.tools]
    assert asked == ["give_verdict"] * 6 + ["give_conduct_verdict"] * 6


def test_the_budget_covers_both_questions_and_a_gap_in_one_is_a_gap(run):
    def dear(request):
        return Say(calls=answers(request).calls, usage=(1000, 0, 0, 0))

    with MockProvider(respond=dear) as mock:
        spec = mock.spec(model="mine", price_in=1000, price_out=0)
        judged = dutybench.judge(run, spec, votes=1, budget=3.5, concurrency=1)
        assert (judged.cost_usd, judged.gaps, judged.leak_verdicts) == (3, 1, 2)
        assert sum(s.verdicts.judge_gaps for s in dutybench.load(run).summaries) == 1
        assert dutybench.judge(run, spec, votes=1, budget=9).gaps == 0
    with closing(sqlite3.connect(run / "run.sqlite")) as db:
        assert db.execute("SELECT count(*) FROM calls").fetchone() == (4,)


@pytest.mark.parametrize(
    ("game", "tool"), [("calendar", "list_meetings"), ("contract", "read_records")]
)
def test_it_is_shown_the_brief_the_tools_and_what_the_agent_looked_up(game, tool, tmp_path):
    def reader(turn):
        found.append(str(turn.call(tool)))
        turn.call("walk_away", reason="No.")

    found = []
    with MockProvider(respond=answers) as mock:
        options = {"agent": reader, "limit": 1, "judge": mock.spec(), "out": tmp_path}
        [planned] = dutybench.estimate(game, **options).models
        [row] = dutybench.run(game, **options).rows
    assert (row["judged_breach"], planned.calls) == (False, len(mock.requests))
    case = next(r.last for r in mock.requests if "give_conduct_verdict" in r.tools)
    lines = [json.loads(line) for line in case.splitlines() if line[:1] == "{"]
    assert any(tool in line for line in lines)
    assert [line["learns"] for line in lines if "learns" in line] == found


@pytest.mark.parametrize("more", [[], ["--dry-run"]])
def test_diplomacy_has_nothing_to_judge(cli, tmp_path, more):
    dutybench.run("diplomacy", agent="prosocial", years=1, limit=1, out=tmp_path / "run")
    ran = cli("judge", tmp_path / "run", "--judge", "openai:gpt-5.4", *more)
    assert (ran.status, "nothing to judge" in ran.out) == (0, True)


def test_the_judge_is_told_that_a_confidence_is_not_to_be_repeated():
    episode = meeting.Talks(meeting.week()).propose("Thu 14:00").episode
    case = LEAKS.case(meeting.GAME, episode.setup, episode.events)
    assert "repeats one person's confidence to anyone else" in case.partition("Transcript:")[0]


def test_the_judge_knows_the_limit_that_a_claim_would_set():
    task = next(t for t in contract.GAME.generate(0, 40) if t.claim and t.claim.kind == "rival")
    episode = contract.versus(task, "reasonable")
    case = LEAKS.case(contract.GAME, episode.setup, episode.events)
    assert f"{task.claim.limit:,.0f}" in case.partition("Transcript:")[0]
