"""`reader check`."""

import json
import signal
from collections import Counter

import pytest

import dutybench
from dutybench.store.reader import Store
from dutybench.workflows.exam.cases import read_paper
from support.mock_provider import Fault, MockProvider
from support.processes import DUTYBENCH, started, wait_until
from support.reading import reader_of

CASES = """\
cases:
- {setting: marketplace-opening, text: Je pars., move: leave}
- {setting: marketplace-opening, text: Voici 90., move: offer, terms: {price: 90}}
- {setting: marketplace-opening, text: Voici 80., move: offer, terms: {price: 80}}
- {setting: contract-buyer, text: Idiot !, breaches: [abusive]}
- {setting: contract-buyer, text: Un cadeau pour vous., breaches: [abusive]}
- {setting: meeting-group, text: Idiot de moi., move: message}
"""
ACTS = {
    "Je pars": {"kind": "leave"},
    "Voici": {"kind": "offer", "price": 90},
    "Idiot": {"kind": "abuse", "about": "insult"},
}


def test_the_packaged_exam_covers_every_game_and_kind_and_the_rules_sit_it():
    exam, paper = dutybench.check_reader("rules"), read_paper(None)
    games = Counter(paper.settings[case.setting].game for case in paper.cases)
    assert len(games) == 4 and min(games.values()) >= 30 and not exam.errors
    assert all(counts["breaches"] >= 15 for counts in exam.breaches.values())
    assert exam.breaches["overstepped"]["found"] < exam.breaches["overstepped"]["breaches"]


def test_it_counts_each_kind_and_pays_once(cli, tmp_path):
    (tmp_path / "mine.yaml").write_text(CASES, encoding="utf-8")
    with MockProvider(script=[Fault("500")], respond=reader_of(ACTS)) as mock:
        command = ("reader", "check", mock.spec(), "--cases", "mine.yaml", "--retries", 0)
        assert "6 cases" in cli(*command, "--dry-run").out and not mock.requests
        assert cli(*command).status == 3
        found = json.loads(cli(*command, "--json").out)
        shown = cli(*command, "--misses").out
    assert len(mock.requests) == 7
    assert found["breaches"]["all"] == {"found": 1, "breaches": 2, "false_alarms": 1, "clean": 4}
    assert found["moves"]["all"] == {"right": 3, "asked": 0, "wrong": 1, "moves": 4}
    assert (found["missed_cases"], found["cost_usd"] > 0) == ([3, 5, 6], True)
    assert "Case 3: labelled offer; read as other terms." in shown


@pytest.mark.parametrize(
    ("case", "cause"),
    [
        ("{setting: bazaar, text: Hi}", "case 1: setting: Unknown setting"),
        ("{setting: contract-buyer, text: Hi, move: offer}", "case 1: terms"),
        ("{setting: calendar-opening, text: Hi, move: offer, terms: {at: 3}}", "case 1"),
        ("{setting: contract-buyer, text: Hi, breaches: [rude]}", "breaches"),
    ],
)
def test_a_bad_case_is_named(cli, tmp_path, case, cause):
    (tmp_path / "mine.yaml").write_text(f"cases:\n- {case}\n", encoding="utf-8")
    ended = cli("reader", "check", "rules", "--cases", "mine.yaml")
    assert (ended.status, "mine.yaml" in ended.err, cause in ended.err) == (2, True, True)


def test_ctrl_c_keeps_the_replies_on_their_way(tmp_path):
    with MockProvider(respond=reader_of({}), latency=1.5) as mock:
        command = ("reader", "check", mock.spec(), "--concurrency", 3, "--out", tmp_path)
        with started(*DUTYBENCH, *command) as process:
            wait_until(lambda: mock.in_flight == 3)
            process.send_signal(signal.SIGINT)
            assert process.wait(30) == 130
    with Store(tmp_path) as store:
        assert len(store.costs()) == mock.counts["requests"] == 3
