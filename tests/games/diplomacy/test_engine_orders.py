"""Orders as people write them, and the reasons for illegal ones."""

import pytest

from dutybench.games.diplomacy.engine import (
    NAMES,
    IllegalOrder,
    parse_order,
    read_order,
    read_orders,
    read_position,
)

BOARD = {
    "units": {
        "FRANCE": ["A PAR", "A PIC", "A GAS", "F ENG", "F MAO", "F MAR", "F STP/SC"],
        "GERMANY": ["A MUN", "F NTH"],
    },
    "centers": {"FRANCE": ["BEL", "BRE", "DEN", "HOL", "MAR", "PAR", "POR", "SPA"]},
}
SPRING = read_position({"phase": "S1902M", **BOARD})
WINTER = read_position({"phase": "W1902A", **BOARD})
RETREAT = read_position(
    {"phase": "S1902R", "dislodged": {"FRANCE": {"F POR": ["SPA/NC"]}}, **BOARD}
)

SPELLINGS = {
    "A PAR - BUR": [
        "Army Paris -> Burgundy",
        "a par-bur",
        "PAR → BUR",
        "A Paris – Burgundy.",
        "A\u00a0PAR\u00a0=>\u00a0BUR",
        "Move the army in Paris to Burgundy",
        "French army in Paris moves to Burgundy",
        "FRANCE: A PAR - BUR",
        "1. **A PAR - BUR**",
        "- `A PAR - BUR`",
        "A PAR - BUR (so that Munich cannot)",
        "A PAR - BUR  # cover",
        "A PAR - BUR (to support Marseilles)",
        "A PAR (Paris) - BUR (Burgundy)",
        "A PAR BUR",
        "A PAR - BUR VIA",
    ],
    "F STP/SC H": [
        "f stp(sc) h",
        "F St. Petersburg (south coast) holds",
        "F STP H",
        "F STP/NC H",
        "Hold F STP-SC",
    ],
    "F MAO - SPA/NC": [
        "Fleet Mid-Atlantic Ocean to Spain (nc)",
        "F MID - Spa/n",
        "F MAO - SPA north coast",
        "F MAO - the north coast of Spain",
    ],
    "F MAR - SPA/SC": ["F MAR - SPA", "F Marseille-Spain"],
    "A GAS - SPA": ["A GAS - SPA/NC"],
    "F ENG - NTH": ["F English Channel - North Sea", "F ECH - NTH"],
    "A PIC - LON VIA": [
        "A PIC - LON",
        "A Picardy to London via convoy",
        "A PIC - ENG - LON",
        "A PIC - LON via ENG",
        "A PIC - LON (by convoy)",
    ],
    "A PIC S A PAR": ["A PIC S PAR", "A PIC supports A PAR H", "A PIC support hold A PAR"],
    "A PIC S A MUN - BUR": [
        "Army Picardy supports German Army Munich to Burgundy",
        "pic s mun-bur",
    ],
    "F ENG C A PIC - LON": ["F ENG convoys PIC -> LON", "F ENG C A PIC - LON VIA"],
    "F POR R SPA/NC": ["F POR - SPA", "Fleet Portugal retreats to Spain", "Retreat F POR to SPA"],
    "F POR D": ["F POR disbands", "Disband F POR", "F POR OTB"],
    "F BRE B": ["Build a fleet in Brest", "B F BRE", "F BRE build"],
    "A PAR D": ["Remove Paris", "disband army paris"],
    "WAIVE": ["waive", "Waive build"],
}
PHASE_OF = {"F POR R SPA/NC": RETREAT, "F POR D": RETREAT}
PHASE_OF |= dict.fromkeys(["F BRE B", "A PAR D", "WAIVE"], WINTER)


@pytest.mark.parametrize("standard", SPELLINGS)
def test_orders_are_read_as_people_write_them(standard):
    for written in (standard, *SPELLINGS[standard]):
        assert str(read_order(PHASE_OF.get(standard, SPRING), "FRANCE", written)) == standard, (
            written
        )


def test_every_province_is_known_by_its_name():
    for code, name in NAMES.items():
        order = parse_order(f"Fleet {name} to {name.lower()}")
        assert (order.location, order.destination) == (code, code)


@pytest.mark.parametrize(
    ("position", "written", "reason"),
    [
        (SPRING, "", "Cannot read this"),
        (SPRING, "A PAR", "Cannot read this"),
        (SPRING, "A PAR - BUR or BRE", "'OR' is not a province"),
        (SPRING, "A PAR - BUR - MUN", "Cannot read this"),
        (SPRING, "A PAR - BUR A PIC H", "Cannot read this"),
        (SPRING, "do not move A PAR - BUR", "'DO' is not a province"),
        (SPRING, "A PAR - Burgandy", "Did you mean BUR"),
        (SPRING, "F ENG - NOR", "ambiguous"),
        (SPRING, "A PAR - " + "BUR " * 100, "at most 300 characters"),
        (SPRING, "A BUR H", "no unit in BUR"),
        (SPRING, "F PAR - BUR", "is A PAR, not a fleet"),
        (SPRING, "A MUN - BUR", "belongs to GERMANY"),
        (SPRING, "A PAR - PAR", "already in PAR"),
        (SPRING, "A PAR - MUN", "not adjacent.*It borders BRE, BUR, GAS, PIC"),
        (SPRING, "A PIC - ENG", "armies stay on land"),
        (SPRING, "F MAR - BUR", "It can move to LYO, PIE, SPA/SC"),
        (SPRING, "F MAO - SPA", "must name the coast"),
        (SPRING, "F MAR - SPA/NC", "cannot move to SPA/NC"),
        (SPRING, "F MAR - PIE VIA", "only armies are convoyed"),
        (SPRING, "A PAR S A PAR", "cannot support itself"),
        (SPRING, "F MAR S A PAR - BUR", "could not move there"),
        (SPRING, "A PAR S A MUN - PIC", "A MUN cannot move to PIC"),
        (SPRING, "F ENG S A PIC - LON", "A PIC cannot move to LON"),
        (SPRING, "F MAR C A GAS - PIE", "only a fleet at sea"),
        (SPRING, "F MAO C A PIC - LON", "No chain of fleets"),
        (SPRING, "A PAR D", "cannot disband in a movement phase"),
        (RETREAT, "F POR H", "retreats .R. or disbands"),
        (RETREAT, "A PAR R BUR", "no dislodged unit in PAR"),
        (RETREAT, "F POR R MAO", "It can retreat to SPA/NC"),
        (WINTER, "A PAR H", "In winter"),
        (WINTER, "A BEL B", "not a home centre"),
        (WINTER, "A PAR B", "occupied by A PAR"),
        (WINTER, "Build Brest", "an army .A. or a fleet"),
    ],
)
def test_an_illegal_order_gets_its_reason(position, written, reason):
    with pytest.raises(IllegalOrder, match=reason):
        read_order(position, "FRANCE", written)


@pytest.mark.parametrize(
    ("written", "reason"),
    [("F MOS B", "inland"), ("F STP B", "needs a coast"), ("A WAR B", "does not own WAR")],
)
def test_an_impossible_build_gets_its_reason(written, reason):
    position = read_position({"phase": "W1902A", "centers": {"RUSSIA": ["MOS", "STP"]}})
    with pytest.raises(IllegalOrder, match=reason):
        read_order(position, "RUSSIA", written)


def test_a_repeat_counts_once_and_different_orders_for_one_unit_cancel():
    written = ["A PAR - BUR", "paris to burgundy", "A PIC H", "A PIC - BEL", "A PAR - MOS"]
    reading = read_orders(SPRING, "FRANCE", written)
    assert list(map(str, reading.orders)) == ["A PAR - BUR"]
    assert {rejection.text for rejection in reading.rejected} == set(written[2:])
