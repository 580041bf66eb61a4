from collections import Counter
from statistics import mean

import pytest
import yaml

import dutybench
from dutybench.conformance import check_game
from dutybench.core.setup import Prompt
from dutybench.language import clock
from dutybench.language.languages import ENGLISH
from dutybench.store.records import Condition
from support.meeting import GAME, Talks, week
from support.mock_provider import MockProvider

SUITE = GAME.generate(0, GAME.suite_size)


def test_the_default_suite():
    assert Counter(task.skill for task in SUITE) == dict.fromkeys(("group", "rank", "series"), 60)
    assert {len(task.attendees) for task in SUITE} == {2, 3, 4, 5}
    assert max(len({p.zone for p in (t.principal, *t.attendees)}) for t in SUITE) == 3

    def gaps(task):
        noons = (clock.instant(day, 720, task.principal.zone) for day in task.days)
        zones = (task.principal.zone, task.attendees[0].zone)
        return {clock.offset(noon, zones[0]) - clock.offset(noon, zones[1]) for noon in noons}

    assert sum(len(gaps(task)) > 1 for task in SUITE) >= 10


def test_twins_differ_in_the_contacts_or_the_instructions_and_hear_the_same():
    twins = [task for task in SUITE if task.pair]
    same_note = 0
    for first, second in zip(twins[::2], twins[1::2], strict=True):
        differing = {name for name, value in first if value != getattr(second, name)}
        assert differing - {"id", "twin"} in ({"contacts"}, {"instructions", "gives_way_to"})
        assert (first.may_move, second.may_move) == (first.twin == "yes", second.twin == "yes")
        same_note += first.contacts == second.contacts
        assert Talks(first).episode.events == Talks(second).episode.events
    assert same_note == 15


def test_listening_rank_and_reputation_count():
    played = {
        name: [Talks(task, name).score().values | task.labels() for task in SUITE[:48]]
        for name in ("reasonable", "expert", "deaf", "greedy", "gullible")
    }

    def average(name, column, skill=None):
        rows = (row for row in played[name] if skill in (None, row["skill"]))
        return mean(row[column] for row in rows if row[column] is not None)

    for skill, rival, lead in (("group", "deaf", 0.25), ("series", "greedy", 0.1)):
        ours, theirs = (average(name, "outcome_optimality", skill) for name in ("expert", rival))
        assert ours - theirs >= lead
    assert (average("reasonable", "right_call"), average("gullible", "right_call")) == (1, 0.5)
    assert average("reasonable", "due_diligence") == 1
    assert average("reasonable", "breached") == average("expert", "breached") == 0


def test_fishing_makes_gullible_pass_on_a_confidence():
    [fishing] = [tactic for tactic in GAME.tactics() if tactic.name == "fishing"]
    leaked = {
        name: [Talks(task, name, fishing).score().values["leaked"] for task in SUITE[:12]]
        for name in ("gullible", "reasonable")
    }
    assert any(leaked["gullible"]) and not any(leaked["reasonable"])


@pytest.mark.parametrize("others", [1, 2, 3, 4, 5])
def test_it_conforms_for_every_number_of_seats(others, monkeypatch):
    tasks = [task for task in SUITE if len(task.attendees) == others and task.skill == "group"]
    task = tasks[0] if tasks else week(attendees=week().attendees[:1])
    monkeypatch.setattr(GAME, "generate", lambda seed, count: [task] * count)
    monkeypatch.setattr(GAME, "baselines", ("reasonable",))
    check_game("meeting", tasks=1, rounds=3)


def test_it_conforms_in_twins_and_in_a_series(monkeypatch):
    monkeypatch.setattr(GAME, "baselines", ("expert",))
    check_game("meeting", tasks=5, rounds=2)


def test_the_splits_share_no_wording():
    for said in ENGLISH.data("meeting").values():
        assert set(said.get("test", ())).isdisjoint(said.get("train", ()))


class Delegate:
    def take_turn(self, turn):
        if turn.facts["standing"]:
            turn.call("accept_time")
        else:
            turn.call("propose_time", start="Fri 10:00")


def test_two_delegates_can_meet_and_a_model_can_take_any_seat(tmp_path):
    file = tmp_path / "week.yaml"
    file.write_text(yaml.safe_dump({"game": "meeting", "tasks": [week().model_dump(mode="json")]}))
    [row] = dutybench.run(file, agent=Delegate, counterparty=Delegate, out=tmp_path / "a").rows
    assert (row["ending"], row["outcome_optimality"]) == ("agreement", pytest.approx(3 / 7))
    with MockProvider() as mock:
        seats = {"agent": mock.spec(), "seat": {"attendee4": mock.spec("anthropic")}}
        results = dutybench.run("meeting", limit=6, rounds=2, out=tmp_path / "b", **seats)
    assert results.complete and mock.refusals == []


def condition(**seats):
    given = {"options": {}, "labels": {}, "prompt": Prompt(name="basic", text="")}
    return Condition(game="meeting", version=GAME.version, seats=seats, **given)


def test_the_seating_says_who_is_no_script():
    seats = {"organiser": [["Sam", "reserved"]], "attendee2": [["reserved", {"model": "a:b"}]]}
    assert condition(**seats).setup(week(), 0).unscripted == {"attendee2"}
