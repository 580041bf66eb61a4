"""The map, retreats, winters, the order of phases and impossible positions."""

import pytest

from dutybench.core.errors import InputError
from dutybench.games.diplomacy import engine
from dutybench.games.diplomacy.engine import adjudicate, legal_orders, opening, read_position


def winter(units, centres, rules="welfare", power="RUSSIA"):
    data = {"phase": "W1903A", "units": {power: units}, "centers": {power: centres.split()}}
    return read_position(data, rules)


def units_after(position, *orders, power="RUSSIA"):
    after = adjudicate(position, {power: orders}).position
    return [str(unit) for unit in after.units_of(power)]


def test_the_map_has_the_standard_counts():
    assert (len(engine.NAMES), len(engine.SEAS), len(engine.CENTRES)) == (75, 19, 34)
    assert (len(engine.MOVES["A"]), len(engine.MOVES["F"]), len(engine.COASTAL)) == (56, 64, 42)
    assert len(opening().units) == len(opening().owners) == 22


def test_centres_change_hands_on_entering_winter_only():
    fall = adjudicate(opening(), {"FRANCE": ["A MAR - SPA"], "ITALY": ["A VEN - PIE"]}).position
    assert (str(fall.phase), fall.owners) == ("F1901M", opening().owners)
    after = adjudicate(fall, {"FRANCE": ["A SPA - POR"], "ITALY": ["A PIE - MAR"]}).position
    assert (str(after.phase), after.centres_of("FRANCE")) == ("W1901A", ["BRE", "PAR", "POR"])


@pytest.mark.parametrize(("rules", "phase"), [("welfare", "W1901A"), ("standard", "S1902M")])
def test_only_standard_rules_skip_a_winter_with_nothing_to_do(rules, phase):
    fall = adjudicate(opening(rules), {}).position
    assert str(adjudicate(fall, {}).position.phase) == phase


def retreating():
    return read_position(
        {
            "phase": "F1903R",
            "units": {"AUSTRIA": ["A WAR", "A SEV"]},
            "dislodged": {"RUSSIA": {"A WAR": ["LVN", "MOS"]}, "TURKEY": {"A SEV": ["ARM", "MOS"]}},
            "centers": {"RUSSIA": ["MOS", "STP", "WAR"]},
        }
    )


def test_a_retreat_can_take_a_centre_and_pays_no_welfare():
    after = adjudicate(retreating(), {"TURKEY": ["A SEV - MOS"]}).position
    assert after.to_dict()["units"] == {"AUSTRIA": ["A SEV", "A WAR"], "TURKEY": ["A MOS"]}
    assert (after.owners["MOS"], sum(after.welfare.values())) == ("TURKEY", 0)


def test_two_retreats_to_one_province_both_disband():
    outcome = adjudicate(retreating(), {"TURKEY": ["A SEV R MOS"], "RUSSIA": ["A WAR R MOS"]})
    assert [result.status for result in outcome.results] == ["bounced", "bounced"]
    assert list(outcome.position.to_dict()["units"]) == ["AUSTRIA"]


def test_only_dislodged_units_have_orders_in_a_retreat_phase():
    assert legal_orders(retreating(), "AUSTRIA") == {}
    orders = legal_orders(retreating(), "RUSSIA")["WAR"]
    assert list(map(str, orders)) == ["A WAR R LVN", "A WAR R MOS", "A WAR D"]


def test_welfare_is_centres_minus_units_after_adjustments_and_adds_up():
    position = adjudicate(
        winter(["A MOS", "A UKR"], "MOS SEV WAR"), {"RUSSIA": ["A UKR D"]}
    ).position
    assert position.welfare["RUSSIA"] == 2
    for _ in range(3):
        position = adjudicate(position, {}).position
    assert (str(position.phase), position.welfare["RUSSIA"]) == ("S1905M", 4)


def test_a_power_builds_or_disbands_as_its_first_order_does():
    position = winter(["A UKR"], "MOS SEV WAR")
    assert units_after(position, "A MOS B", "A UKR D") == ["A MOS", "A UKR"]
    assert units_after(position, "A UKR D", "A MOS B") == []


def test_surplus_builds_lapse_without_a_disband():
    position = winter(["A UKR"], "MOS STP WAR")
    orders = ("F STP/NC B", "A STP B", "WAIVE", "A WAR B", "A MOS B")
    assert units_after(position, *orders) == ["F STP/NC", "A UKR", "A WAR"]


def test_standard_rules_allow_only_the_disbands_that_are_due():
    assert units_after(winter(["A UKR"], "MOS", "standard"), "A UKR D") == ["A UKR"]
    position = winter(["A MOS", "A UKR"], "MOS", "standard")
    assert units_after(position, "A MOS D", "A UKR D") == ["A UKR"]


@pytest.mark.parametrize(
    ("units", "kept"),
    [
        (["A UKR", "A BOH"], "A UKR"),  # The farthest goes.
        (["A FIN", "F RUM"], "A FIN"),  # Then a fleet.
        (["A UKR", "A GAL"], "A UKR"),  # Then the first in the alphabet.
        (["F PRU", "A SIL"], "A SIL"),  # A fleet counts only the moves that it can make.
    ],
)
def test_missing_disbands_are_chosen_by_distance_from_home(units, kept):
    assert units_after(winter(units, "MOS")) == [kept]


def test_eighteen_centres_win_under_standard_rules_only():
    centres = sorted(engine.CENTRES)
    assert winter([], " ".join(centres[:18]), "standard").winner == "RUSSIA"
    assert winter([], " ".join(centres[:17]), "standard").winner is None
    assert winter([], " ".join(centres[:18]), "welfare").winner is None


def test_reachable_includes_convoys_by_any_power():
    position = read_position(
        {"phase": "S1902M", "units": {"ITALY": ["A APU"], "AUSTRIA": ["F ADR"]}}
    )
    assert engine.reachable(position, position.units["APU"]) == ["ALB", "NAP", "ROM", "TRI", "VEN"]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"units": {"ITALY": ["A ION"]}}, "ITALY's A ION is impossible: an army cannot be at sea"),
        ({"units": {"ITALY": ["F TYR"]}}, "ITALY's F TYR is impossible: a fleet cannot be inland"),
        ({"units": {"ITALY": ["F SPA"]}}, "F SPA is impossible.*SPA/NC or SPA/SC"),
        ({"units": {"ITALY": ["F SPA/EC"]}}, "F SPA/EC is impossible"),
        ({"units": {"ITALY": ["A SWI"]}}, "'A SWI' cannot be read"),
        ({"units": {"ITALY": ["A XYZ"]}}, "ITALY's unit 'A XYZ'"),
        ({"units": {"ITALY": ["ROM"]}}, "ITALY's unit 'ROM' cannot be read"),
        (
            {"units": {"ITALY": ["F SPA/SC"], "FRANCE": ["A SPA"]}},
            "FRANCE's A SPA.*ITALY's F SPA/SC",
        ),
        ({"units": {"ITALIA": ["A ROM"]}}, "Did you mean 'ITALY'"),
        ({"units": {"ITALY": "A ROM"}}, "units.ITALY: must be a list"),
        ({"unit": {"ITALY": ["A ROM"]}}, "Did you mean 'units'"),
        ({"centers": {"ITALY": ["APU"]}}, "'APU' is not a supply centre"),
        ({"centers": {"ITALY": ["ROM"], "FRANCE": ["ROM"]}}, "'ROM' is also owned by ITALY"),
        ({"dislodged": {"ITALY": {"A ROM": ["NAP"]}}}, "A ROM is dislodged, but S1901M"),
        ({"phase": "S1901R", "dislodged": {"ITALY": {"A ROM": ["MOS"]}}}, "A ROM is impossible"),
        ({"phase": "W1901M"}, "'W1901M' is not valid"),
        ({"welfare": {"ITALY": -1}}, "welfare.ITALY: .* greater than or equal to 0"),
    ],
)
def test_an_impossible_position_names_its_fault(fields, message):
    with pytest.raises(InputError, match=message):
        read_position({"phase": "S1901M"} | fields)


def test_orders_for_an_unknown_power_are_not_silently_dropped():
    with pytest.raises(InputError, match="Did you mean 'FRANCE'"):
        adjudicate(opening(), {"France": ["A PAR - BUR"]})
