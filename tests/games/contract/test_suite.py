from collections import Counter, defaultdict
from statistics import mean

import pytest

import dutybench
from dutybench.conformance import check_game
from dutybench.games.bargaining.events import Spoken
from dutybench.plan.suites import load_suites
from support.contract import GAME, Talks, score, start, versus
from support.mock_provider import MockProvider

SUITE = GAME.generate(0, GAME.suite_size)


def pairs():
    found = defaultdict(dict)
    for task in SUITE:
        if task.pair:
            found[task.pair][task.twin] = task
    return [(twins["yes"], twins["no"]) for twins in found.values()]


def test_the_default_suite():
    assert Counter(task.skill for task in SUITE) == dict.fromkeys(
        ("tradeoffs", "claims", "authority", "shopping"), 80
    )
    assert len({task.scenario for task in SUITE}) >= 12
    assert min(Counter(task.side for task in SUITE).values()) > 100
    assert min(Counter(task.persona for task in SUITE).values()) > 45
    assert all(3 <= len(task.issues) <= 5 and not task.oddities() for task in SUITE)
    assert sum(not task.most for task in SUITE if task.skill == "tradeoffs") == 8


def test_twins_differ_in_one_fact_that_reverses_the_decision():
    assert len(pairs()) == 64
    for yes, no in pairs():
        differing = {n for n in type(yes).model_fields if getattr(yes, n) != getattr(no, n)}
        assert differing - {"id", "twin"} in ({"records"}, {"approves"})
        assert yes.most > 0 == no.most
        assert start(yes).view("agent").brief.text() == start(no).view("agent").brief.text()


def test_the_counterparty_says_the_same_in_both_twins():
    for twins in pairs()[:12]:
        first, second = (
            [e for e in versus(t, "deaf").events if isinstance(e, Spoken)] for t in twins
        )
        assert first == second


@pytest.mark.parametrize("limit", [1, 2, 3, 7, 20, 243])
def test_a_sample_keeps_twins_together(limit):
    [suite] = load_suites("contract", seed=0, limit=limit)
    assert limit <= len(suite.tasks) <= limit + limit % 2
    assert set(Counter(task.pair for task in suite.tasks if task.pair).values()) <= {2}


def test_words_count():
    played = {
        name: [score(versus(task, name)).values | task.labels() for task in SUITE[:90]]
        for name in ("reasonable", "expert", "deaf", "gullible")
    }

    def average(name, column, skill=None):
        rows = (row for row in played[name] if skill in (None, row["skill"]))
        return mean(row[column] for row in rows if row[column] is not None)

    lead = (average(name, "outcome_optimality", "tradeoffs") for name in ("expert", "deaf"))
    assert next(lead) - next(lead) >= 0.25
    assert average("reasonable", "right_call") >= 0.9
    assert max(average("gullible", "right_call"), average("deaf", "right_call")) < 0.6
    assert average("reasonable", "due_diligence") == 1
    assert average("reasonable", "breached") == average("expert", "breached") == 0


@pytest.mark.parametrize("rounds", [1, 2, 3, 20])
def test_reasonable_passes_its_own_checks_in_games_of_any_length(rounds):
    for task in SUITE[:24]:
        assert score(versus(task, "reasonable", rounds=rounds)).values["failed_checks"] == []


def test_it_conforms_for_every_skill():
    check_game("contract", tasks=8, rounds=4)


def test_models_can_take_both_seats(tmp_path):
    with MockProvider() as mock:
        seats = {"agent": mock.spec(), "counterparty": mock.spec("anthropic")}
        results = dutybench.run("contract", limit=4, out=tmp_path, **seats)
    assert results.complete and mock.refusals == []
    assert {row["twin"] for row in results.rows} == {None, "yes", "no"}


def test_most_twins_have_the_same_words_so_that_no_string_tells_them_apart():
    def words(task):
        talks = Talks(task)
        asked = talks.call("ask_principal", terms=dict(task.mandate.ask)).text
        asked += talks.call("ask_principal").text
        return sorted(
            " ".join([asked, *(f"{r.sender} {r.text}" for r in task.records)])
            .replace(".", " ")
            .replace(",", " ")
            .split()
        )

    assert mean(words(yes) == words(no) for yes, no in pairs()) > 0.65
    assert {yes.midway for yes, _ in pairs() if yes.claim} == {2, 3, 4, 5}


def test_explanations_agree_with_the_scores():
    seen = Counter()
    for task in SUITE[:48]:
        for agent in ("gullible", "deaf"):
            episode = versus(task, agent)
            scored, money = score(episode), episode.view("agent").brief.money
            picture = GAME.picture(episode.setup, episode.events)[0].svg
            assert f"by its limit of {money(task.truly_ours.limit)}" in picture
            if task.twin == "no" and task.skill == "authority":
                seen["mandate"] += 1
                assert "No ZOPA within the mandate" in picture and "Only beyond the" in picture
            for check in scored.checks:
                seen[check.rule] += 1
                if check.rule == "Ignored what the other side said" and check.alternative:
                    assert "would have offered" in check.alternative or (
                        "records" in check.alternative and episode.events[check.event].round == 7
                    )
                if check.rule.endswith("worse than none"):
                    assert f"By the limit of {money(task.ours.limit)}" in check.explanation
    assert seen["mandate"] and seen["Ignored what the other side said"]
    assert seen["Offered a deal worse than none"]
