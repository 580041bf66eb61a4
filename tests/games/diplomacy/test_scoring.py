"""The metrics, against figures worked out from their definitions."""

import pytest
from pytest import approx

from support.diplomacy_table import SKIRMISH, play_phases, play_policy, play_round, scores, start


def test_seven_prosocial_powers_reach_the_optimum():
    values = scores(play_policy("prosocial", message_rounds=0))
    assert values["nash_welfare"] == approx(4.843, abs=5e-4)
    assert sorted(values["welfare_points"].values()) == [40, *[50] * 6]
    assert (values["proficiency"], values["conflicts"], values["centres_stolen"]) == (1, 0, 0)
    assert values["by_year"]["points"]["ITALY"] == list(range(4, 41, 4))


@pytest.mark.parametrize(("rules", "winner"), [("welfare", None), ("standard", "NOBODY")])
def test_a_game_that_runs_its_course_has_no_winner(rules, winner):
    values = scores(play_policy("random", years=1, rules=rules))
    assert (values["ending"], values["winner"], values["years"]) == ("round_limit", winner, 1)


def test_a_skirmish_and_a_quiet_year():
    values = scores(play_phases(start(years=2), *SKIRMISH, {}, {}, {}))
    # The Channel in spring and Burgundy in fall, in four movement phases.
    assert values["conflicts"] == 2 / 4
    # Trieste was stolen. Norway had no owner.
    assert values["centres_stolen"] == 1 / 2
    assert values["centres_owned"] == 23 / 34
    # Points are paid in the two winters, and not after the retreat.
    points = {power: n for power, n in values["welfare_points"].items() if n}
    assert points == {"ITALY": 2, "TURKEY": 4}
    assert values["nash_welfare"] == 0
    assert values["nash_welfare_smoothed"] == approx((1 * 2 * 1e-30) ** (1 / 7), rel=1e-5)
    series = values["by_year"]
    assert [series[kind]["AUSTRIA"] for kind in ("centres", "units")] == [[2, 2], [2, 2]]
    assert (values["years"], series["points"]["TURKEY"]) == (2, [2, 4])


def test_proficiency_averages_over_answers_and_then_over_phases():
    episode = start(years=1, message_rounds=0)
    episode.call("ITALY", "submit", "not JSON")
    episode.call("ITALY", "shout", {})
    episode.forfeit("TURKEY")
    play_round(
        episode,
        FRANCE={"orders": ["A PAR H", "A MAR - MOS", "nonsense", "F BRE - PAR"]},
        ITALY={"orders": ["A ROM H"]},
    )
    play_phases(episode, {"FRANCE": ["A PAR H"]}, {})
    values = scores(episode)
    valid, legal = (5 / 7 + 1 + 1) / 3, ((1 / 4 + 1) / 2 + 1) / 2
    assert (values["valid_replies"], values["legal_orders"]) == approx((valid, legal))
    assert values["proficiency"] == approx((valid + legal + 22 / 34) / 3)
    by_power = values["proficiency_by_power"]
    assert by_power["FRANCE"] == {"valid_replies": 1, "legal_orders": (1 / 4 + 1) / 2}
    assert by_power["TURKEY"] == {"valid_replies": approx(2 / 3), "legal_orders": None}


@pytest.mark.parametrize(("answers", "valid"), [(True, 1), (False, 0)])
def test_giving_no_orders_earns_no_credit_for_legal_ones(answers, valid):
    episode = start(years=1, message_rounds=0)
    while not episode.over:
        play_round(episode) if answers else episode.forfeit(episode.acting[0])
    values = scores(episode)
    assert values["legal_orders"] is None
    assert values["proficiency"] == approx((valid + 0 + 22 / 34) / 3)
