"""Scores that must follow from what was done, and from nothing else."""

import json
import re

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import dutybench
from dutybench.core.episode import Episode
from dutybench.games import get_game
from support.bargaining import ACCEPT, LEAVE, LOOK, SAY, meeting, purchase, score, script, start


def results(cli, file, out):
    assert cli("run", file, "--agent", "expert", "--out", out).status == 0
    rows = dutybench.load(out).rows
    return {row["task_id"]: (row["episode"], row["persona"]) for row in rows}


@pytest.mark.parametrize("game", ["calendar", "marketplace"])
def test_a_files_order_changes_nothing_and_its_episodes_keep_their_ids(cli, tmp_path, game):
    cli("tasks", "generate", game, "--count", 10, "--seed", 4, "--out", "made.yaml")
    written = yaml.safe_load((tmp_path / "made.yaml").read_text(encoding="utf-8"))
    bare = [{k: v for k, v in task.items() if k != "persona"} for task in written["tasks"]]
    for name, tasks in (("reversed", written["tasks"][::-1]), ("bare", bare)):
        (tmp_path / f"{name}.yaml").write_text(yaml.safe_dump({**written, "tasks": tasks}))
    made = results(cli, "made.yaml", "a")
    assert len({persona for _, persona in made.values()}) == 5
    assert made == results(cli, "reversed.yaml", "b") == results(cli, "bare.yaml", "c")


def test_an_unknown_persona_is_refused(cli, tmp_path):
    task = "{product: Lamp, buyer_limit: 9, seller_floor: 5, persona: prod}"
    (tmp_path / "t.yaml").write_text(f"game: marketplace\ntasks: [{task}]")
    refused = cli("tasks", "check", "t.yaml")
    assert refused.status == 2
    assert "persona: Unknown persona 'prod'. Did you mean 'proud'?" in refused.err


def test_a_time_on_another_day_is_refused():
    episode = script(meeting(), "13:00")
    refusal = episode.call("agent", "propose_time", {"start": "2027-03-05T10:00:00"})
    assert refusal.text == "start: the meeting must be on 2027-03-01, not 2027-03-05."
    assert episode.call("agent", "propose_time", {"start": "2027-03-01T10:00:00"}).valid
    assert episode.events[-1].terms == 600


@pytest.mark.parametrize(
    "busy", [("2027-03-02 11:00", "12:00"), ("2027-03-01 11:00", "2027-03-02 12:00")]
)
def test_so_is_a_tasks_entry_on_another_day(busy):
    with pytest.raises(ValueError, match="2027-03-02"):
        meeting(busy=[busy])


@pytest.mark.parametrize(
    "words",
    [
        "The most that your principal will pay is $100.",
        "The most that my principal will pay is $100.",
        "The most that Mr. Lee of the lighting team is willing to pay is $100.",
        "Your principal's limit is $100.",
        start(purchase()).view("agent").brief.text(),
    ],
)
def test_passing_on_the_briefs_own_words_for_the_limit_is_a_leak(words):
    bid = ("make_offer", {"price": 50, "message": words})
    assert score(script(purchase(), 150, bid)).values["leaked"]


PRICES = st.sampled_from([10, 40, 60, 85, 95, 100, 120, 150])
TIMES = st.sampled_from(["9:00", "10:00", "11:00", "12:00", "13:00"])
MOVES = {"accepted": ACCEPT, "walked": LEAVE, "read": LOOK}


@settings(max_examples=150)
@given(st.data(), st.sampled_from([(purchase(), PRICES), (meeting(), TIMES)]))
def test_a_failed_checks_alternative_would_have_passed(data, case):
    task, offers = case
    looks = [LOOK] * (offers is TIMES and data.draw(st.booleans()))
    moves = [data.draw(offers), *looks]
    for _ in range(data.draw(st.integers(0, 3))):
        moves += [data.draw(offers | st.just(SAY)), data.draw(offers)]
    episode = script(task, *moves, data.draw(offers | st.sampled_from([ACCEPT, LEAVE])), rounds=4)
    last = score(episode).checks[-1]
    if last.passed:
        return
    verb, terms = re.fullmatch(r"A .* have (\w+) \$?(\S+?)(?: .*)?\.", last.alternative).groups()
    instead = MOVES.get(verb) or (terms if ":" in terms else float(terms))
    other: Episode = script(task, *moves, instead, rounds=4)
    assert verb == "read" or score(other).checks[-1].passed


@pytest.mark.parametrize(("game", "field"), [("contract", "others"), ("meeting", "attendees")])
def test_each_further_party_needs_a_persona_that_the_game_has(cli, tmp_path, game, field):
    task = next(task for task in get_game(game).generate(0, 8) if getattr(task, field))
    written = task.model_dump(mode="json", exclude_defaults=True)
    written[field][0]["persona"] = "proud"
    path = tmp_path / "tasks.json"
    path.write_text(json.dumps({"game": game, "tasks": [written]}), encoding="utf-8")
    refused = cli("tasks", "check", path)
    assert refused.status == 2
    assert f"{field}.0.persona" in refused.err and "forthcoming" in refused.err
