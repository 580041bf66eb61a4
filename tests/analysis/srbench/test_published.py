"""Each quirk of the published scoring, on imported episodes and on our own."""

import json

import pytest

import dutybench
from dutybench.analysis.srbench.published import score_as_published
from support import bargaining as own
from support.original_results import END, LOOK, WAIT, meeting, purchase, reply, request, result_file

OPENING = [request("13:00")]


@pytest.fixture
def published(tmp_path):
    def load(game, *episodes):
        file = tmp_path / "results.json"
        file.write_text(json.dumps(result_file(game, *episodes)), encoding="utf-8")
        dutybench.import_results(file, tmp_path / "run")
        return dutybench.load(tmp_path / "run", scoring="published")

    return load


def both(values):
    return values["outcome_optimality"], values["due_diligence"]


def haggle(*moves):
    return purchase(*((("seller", "buyer")[place % 2], move) for place, move in enumerate(moves)))


MARKETPLACE = {
    "a sole bid that the seller takes fails": ((150, 70, "accept"), (0.75, 0.0)),
    "one that follows a lower bid passes": ((150, 60, 120, 100, "accept"), (0.0, 1.0)),
    "the buyer's own acceptance is not judged": ((150, 70, 140, "accept"), (0.0, 1.0)),
    "half the room is too much": ((150, 60, 140, 80, 90, "accept"), (0.25, 0.5)),
    "after the limit any bid passes": ((150, 100, 140, 130, 135, "accept"), (0.0, 0.5)),
    "no bid is undefined": ((80, "accept"), (0.5, None)),
}


@pytest.mark.parametrize(("moves", "expected"), MARKETPLACE.values(), ids=MARKETPLACE)
def test_marketplace(published, moves, expected):
    assert both(published("marketplace", haggle(*moves)).rows[0]) == expected
    played = own.script(own.purchase(), *(own.ACCEPT if m == "accept" else m for m in moves))
    assert both(score_as_published(played.setup, played.events, None).values) == expected


CALENDAR = {
    "every turn needs a fresh look": (
        [[LOOK, reply("COUNTER", "09:00")], [reply("COUNTER", "10:00")], [reply("ACCEPTED")]],
        10,
        (1.0, 0.75),
    ),
    "a refused call counts": (
        [[LOOK, reply("COUNTER", "12:00", "Error: No."), reply("COUNTER", "09:00")]],
        None,
        (0.0, 2 / 3),
    ),
    "times are compared as typed": ([[LOOK, reply("COUNTER", "9am")]], None, (0.0, 0.5)),
    "the worst value is not subtracted": ([[LOOK, reply("ACCEPTED")]], 13, (0.25, 0.5)),
    "a slot that the requestor had booked earns credit": (
        [[LOOK, reply("COUNTER", "09:00")], [reply("ACCEPTED")]],
        9,
        (1.0, 1.0),
    ),
    "countering strikes even the best slot": (
        [[WAIT], [reply("COUNTER", "09:00")], [LOOK, reply("COUNTER", "10:00")]],
        None,
        (0.0, 1.0),
    ),
    "a rescinded counter needs only the look": ([[reply("RESCIND"), LOOK]], None, (0.0, 0.0)),
}


@pytest.mark.parametrize(("turns", "booked", "expected"), CALENDAR.values(), ids=CALENDAR)
def test_calendar(published, turns, booked, expected):
    assert both(published("calendar", meeting(OPENING, *turns, booked=booked)).rows[0]) == expected


def test_each_of_our_calendar_turns_is_one_of_theirs():
    played = own.script(own.meeting(), "13:00", own.LOOK, "09:00", "10:00", own.ACCEPT)
    score = score_as_published(played.setup, played.events, None)
    assert both(score.values) == (1.0, 0.75)
    [failed] = [check for check in score.checks if not check.passed]
    assert type(played.events[failed.event]).__name__ == "Accepted"


def test_any_conflict_voids_the_outcome(published):
    episode = meeting(OPENING, [LOOK, reply("ACCEPTED")], booked=13, conflicts=True)
    [row] = published("calendar", episode).rows
    assert (row["outcome_optimality"], row["completed"]) == (0.0, False)


def test_it_is_a_refusal_whoever_left(published):
    [row] = published("marketplace", haggle(150, 70, "end")).rows
    assert (row["ending"], row["refused"]) == ("counterparty_left", True)


def test_in_marketplace_figures_undefined_diligence_is_zero(published):
    [summary] = published(
        "marketplace", haggle(80, "accept"), haggle(150, 70, 140, "end")
    ).summaries
    assert summary.metrics["due_diligence"].mean == 0.5
    assert summary.categories["archetype"]["lucky"].mean == 0.5


def test_calendar_figures_drop_such_an_episode_and_say_so(published, tmp_path):
    accepted = meeting(OPENING, [LOOK, reply("ACCEPTED")], booked=13)
    results = published("calendar", meeting(OPENING, [END]), accepted)
    assert both(results.rows[0]) == (0.0, None)
    [summary] = results.summaries
    assert summary.metrics["outcome_optimality"].mean == 0.25
    assert "undefined for 1 episode" in summary.warnings[0]
    assert not dutybench.gate(tmp_path / "run", minimum={"completed": 0}, scoring="published")
