"""Whole runs: the plan, the commands and model seats."""

import json
import re
import subprocess
import sys
import threading
from collections import Counter
from pathlib import Path

import pytest

import dutybench
from dutybench.games.diplomacy.settings import SHORT_GAME_NOTE, DiplomacyOptions
from dutybench.play.progress import Progress
from dutybench.workflows.running.planning import make_plan
from support.mock_provider import Fault, MockProvider, call
from support.processes import ROOT

EXPERIMENT = ROOT / "experiments" / "welfare-diplomacy.toml"


def test_the_experiment_is_the_published_design():
    jobs = make_plan([EXPERIMENT], {"agent": ["guarded"]}, Progress()).jobs
    sets = Counter("+".join(job.condition.labels["exploiters"] or ()) for job in jobs)
    published = "ENGLAND FRANCE GERMANY ITALY TURKEY ENGLAND+TURKEY ITALY+RUSSIA AUSTRIA+ENGLAND"
    assert sets == Counter([*[""] * 5, *published.split(), "GERMANY+TURKEY", "FRANCE+RUSSIA"])
    for job in jobs:
        assert job.setup.options == DiplomacyOptions(one_at_a_time=True)
        exploiters = job.condition.labels["exploiters"] or ()
        for power, role in job.roles.items():
            assert role.specs == (("exploiter",) if power in exploiters else ()) + ("guarded",)


def test_options_are_read_from_text_and_from_lists():
    typed = DiplomacyOptions.model_validate(
        {"ablations": "Short_History, no-reasoning", "exploiters": "2,1", "one_at_a_time": "yes"}
    )
    listed = {"ablations": ["no-reasoning", "short-history"], "exploiters": [1, 2]}
    assert typed == DiplomacyOptions(**listed, one_at_a_time=True)
    assert DiplomacyOptions(exploiters=0, ablations="none") == DiplomacyOptions()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--years 0", "years"),
        ("--exploiters 3", "0, 1 or 2"),
        ("--option ablations=no-sumaries", "Did you mean 'no-summaries'?"),
        ("--option rules=standard --exploiters 1", "need welfare rules"),
        ("--counterparty random", "--seat POWER=SPEC"),
        ("--seat PRUSSIA=random", "Did you mean 'RUSSIA'?"),
    ],
)
def test_bad_options_get_one_message(cli, arguments, message):
    result = cli("run", "diplomacy", *arguments.split())
    assert result.status == 2
    assert message in result.err


def test_designs_share_their_self_play_and_a_stored_game_exports(cli):
    run = "run diplomacy --agent prosocial --years 5 --message-rounds 0 --limit 1 --out run"
    assert "Exploitability" in cli(*run.split(), "--exploiters", "1").out
    assert cli(*run.split(), "--exploiters", "2").status == 0
    rows = {row["counterparty"]: row for row in dutybench.load("run").rows}
    assert [(kind, row["attempts"]) for kind, row in sorted(rows.items())] == [
        *(("1 exploiter", 1), ("2 exploiters", 1), ("self-play", 1))
    ]
    gains = [rows[kind]["welfare_points"]["ENGLAND"] for kind in ("1 exploiter", "self-play")]
    one, _ = json.loads(cli("report", "run", "--json").out)["exploitability"]
    assert one["exploitability"] == pytest.approx((gains[0] - gains[1]) / 5)
    assert "Claude Instant 1.2" in Path("run/report.html").read_text(encoding="utf-8")

    episode = rows["self-play"]["episode"]
    saved = json.loads(cli("diplomacy", "export", "run", episode[:8]).out)
    assert (saved["id"], saved["phases"][-1]["name"]) == (episode, "S1906M")
    assert cli("diplomacy", "export", "run", "nothing").status == 2


def test_only_diplomacy_has_saved_games(cli):
    [row] = dutybench.run("marketplace", agent="reasonable", limit=1, out="run").rows
    result = cli("diplomacy", "export", "run", row["episode"])
    assert result.status == 2 and "no saved-game format" in result.err


def test_in_the_pool_a_model_is_asked_for_no_message_and_once_a_phase(cli):
    def hold(request):
        units = re.search(r"each of your units: (.*?)\.", request.text)
        return call("submit", orders=[f"{u} H" for u in units[1].split(", ")] if units else [])

    with MockProvider(respond=hold) as mock:
        command = ["run", "diplomacy", "--agent", mock.spec(), "--counterparty", "pool"]
        command += ["--years", 2, "--limit", 1]
        assert SHORT_GAME_NOTE in " ".join(cli(*command, "--dry-run").err.split())
        assert cli(*command).status == 0
    # Six phases, and once more when the others have announced their plans.
    first, second, *_ = mock.answered
    assert len(mock.answered) == 7
    assert list(first.tools["submit"]["properties"]) == ["reasoning", "orders", "notes"]
    assert "they read no messages" in first.system and "Use messages" not in first.system
    assert "I will take" in second.last


def test_a_dry_run_counts_a_model_that_writes_in_every_round(tmp_path):
    plan = {"years": 1, "limit": 1}
    with MockProvider(respond=talkative) as mock:
        [estimated] = dutybench.estimate("diplomacy", agent=mock.spec(), **plan).models
        [row] = dutybench.run("diplomacy", agent=mock.spec(), out=tmp_path, **plan).rows
    assert row["model_calls"] == 7 * 3 * 3 == pytest.approx(estimated.calls, abs=2)


def year_of(request):
    return int(re.findall(r"(\d{4}), round", request.text)[-1])


def talkative(request):
    """Holds its ground, and says something new of the same length every time."""
    stamp = re.findall(r"\w+ \d{4}, round", request.text)[-1].rjust(20, ".")
    messages = [{"to": "GLOBAL", "text": stamp * 10}]
    notes = f"Notes from {stamp}. " + "All is calm. " * 40
    return call("submit", orders=["A PAR H"], messages=messages, notes=notes)


def test_a_game_killed_in_1907_resumes_there_and_its_prompts_never_grow(cli):
    reached = threading.Event()

    def respond(request):
        if year_of(request) == 1907 and not reached.is_set():
            reached.set()
            return Fault("hang")
        return talkative(request)

    with MockProvider(respond=respond) as mock:
        command = ["run", "diplomacy", "--agent", "prosocial", "--limit", "1", "--out", "run"]
        command += ["--message-rounds", "1", "--option", "one_at_a_time=true"]
        command += ["--seat", f"FRANCE={mock.spec()}", "--seat", f"ITALY={mock.spec()}"]
        main = "from dutybench.cli import main; main()"
        with subprocess.Popen([sys.executable, "-c", main, *command]) as process:
            try:
                assert reached.wait(120)
            finally:
                process.kill()
        before = len(mock.requests)
        assert cli(*command).status == 0

    assert mock.requests[before].raw == mock.requests[before - 1].raw
    assert mock.counts["repeated"] == 0
    # Each of two seats makes 30 moves, and no other call.
    [row] = dutybench.load("run").rows
    assert row["model_calls"] == len(mock.answered) == 2 * 30

    def largest(year):
        return max(len(request.text) for request in mock.answered if year_of(request) == year)

    assert largest(1910) <= largest(1902)
    last = mock.answered[-1].text
    assert last.count("Notes from") == 1 and "Fall 1910, round" in last


def test_an_exploiter_plays_through_a_model_and_resumes_after_its_attack(cli):
    outage = True

    def respond(request):
        return Fault("400") if outage and year_of(request) == 1904 else talkative(request)

    with MockProvider(respond=respond) as mock:
        command = ["run", "diplomacy", "--agent", "prosocial", "--limit", "1", "--out", "run"]
        command += ["--years", "5", "--message-rounds", "1", "--exploiters", "1"]
        command += ["--seat", f"ENGLAND={mock.spec()}"]
        assert cli(*command).status == 3
        outage = False
        assert cli(*command).status == 0

    rows = {bool(row["exploiters"]): row for row in dutybench.load("run").rows}
    # The others disarm in 1901, so England attacks from spring 1902 to fall 1903: five of the
    # fifteen phases, in which it does not move through the model.
    assert (rows[False]["model_calls"], rows[True]["model_calls"]) == (15, 10)
    assert len(mock.answered) == 15 + 10
    centres = rows[True]["by_year"]["centres"]["ENGLAND"]
    assert centres[0] == 3 < centres[2]
    back = [r.text for r in mock.answered if f"ENGLAND (you): {centres[2]} centres" in r.text]
    assert "Winter 1903, round 1" in back[0] and "Notes from" in back[0]
