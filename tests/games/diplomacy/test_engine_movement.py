"""Movement, on the project's own cases. Each line is `power: order = result`."""

import pytest

from dutybench.games.diplomacy.engine import POWERS, adjudicate, parse_order, read_position

POWER = {power[0]: power for power in POWERS}

CASES = {
    "equal attacks bounce, and so does the unit behind": """
        R: A WAR - UKR = bounced
        R: A LVN - WAR = bounced
        T: A SEV - UKR = bounced""",
    "support wins a province": """
        F: A BUR - MUN = succeeded
        I: A TYR S A BUR - MUN = succeeded
        G: A MUN H = dislodged""",
    "support to hold matches it": """
        F: A BUR - MUN = bounced
        I: A TYR S A BUR - MUN = succeeded
        G: A MUN H = succeeded
        G: A KIE S A MUN = succeeded""",
    "an attack from the side cuts support": """
        F: A BUR - MUN = bounced
        I: A TYR S A BUR - MUN = cut
        A: A VIE - TYR = bounced
        G: A MUN H = succeeded""",
    "the target cannot cut support against itself": """
        F: A BUR - MUN = succeeded
        I: A TYR S A BUR - MUN = succeeded
        G: A MUN - TYR = bounced, dislodged""",
    "unless it dislodges the supporter": """
        F: A BUR - MUN = bounced
        I: A TYR S A BUR - MUN = cut, dislodged
        G: A MUN - TYR = succeeded
        G: A BOH S A MUN - TYR = succeeded
        G: A KIE - MUN = bounced""",
    "a power does not cut its own support": """
        F: A BUR - MUN = succeeded
        F: A RUH S A BUR - MUN = succeeded
        F: A BEL - RUH = bounced
        G: A MUN H = dislodged""",
    "support for another order is void": """
        F: A BUR - MUN = bounced
        F: A RUH S A BUR - BEL = void
        F: A PAR S A BUR = void
        G: A MUN H = succeeded""",
    "a power does not dislodge its own unit": """
        R: A MOS - WAR = bounced
        A: A GAL S A MOS - WAR = succeeded
        R: A WAR H = succeeded""",
    "nor help another to": """
        A: A GAL - WAR = bounced
        R: A MOS S A GAL - WAR = succeeded
        R: A WAR - SIL = bounced
        G: A BER - SIL = bounced""",
    "nor in a head-to-head battle": """
        A: A GAL - WAR = bounced
        R: A MOS S A GAL - WAR = succeeded
        R: A WAR - GAL = bounced""",
    "the loser of a head-to-head battle blocks nobody": """
        A: A GAL - WAR = succeeded
        A: A UKR S A GAL - WAR = succeeded
        A: A VIE - GAL = succeeded
        R: A WAR - GAL = bounced, dislodged""",
    "a garrison survives two equal attacks": """
        T: A SER H = succeeded
        A: A BUD - SER = bounced
        A: A TRI S A BUD - SER = succeeded
        I: A GRE - SER = bounced
        I: A ALB S A GRE - SER = succeeded""",
    "a ring turns": """
        F: A PAR - BUR = succeeded
        G: A BUR - GAS = succeeded
        E: A GAS - PAR = succeeded""",
    "a ring that is blocked stays": """
        F: A PAR - BUR = bounced
        G: A BUR - GAS = bounced
        E: A GAS - PAR = bounced
        I: A SPA - GAS = bounced""",
    "fleets cannot swap by using two coasts": """
        F: F SPA/NC - POR = bounced
        F: F POR - SPA/SC = bounced""",
    "support may omit the coast but not name the wrong one": """
        T: F CON - BUL/SC = succeeded
        T: F BLA S F CON - BUL = succeeded
        T: F AEG S F CON - BUL/EC = void
        A: A BUL H = dislodged""",
    "a chain of fleets carries an army": """
        T: A SMY - TUN = succeeded
        T: F EAS C A SMY - TUN = succeeded
        I: F ION C A SMY - TUN = succeeded""",
    "an army that no fleet carries cuts nothing": """
        T: A SMY - GRE = no convoy
        T: F AEG H = succeeded
        A: A GRE S A SER = succeeded
        A: A SER H = succeeded""",
    "dislodging a fleet breaks the chain": """
        T: A SMY - TUN = no convoy
        T: F EAS C A SMY - TUN = disrupted
        T: F ION C A SMY - TUN = dislodged
        I: F NAP - ION = succeeded
        I: F TYS S F NAP - ION = succeeded""",
    "a second route keeps the convoy": """
        E: A EDI - NWY = succeeded
        E: F NWG C A EDI - NWY = succeeded
        E: F NTH C A EDI - NWY = dislodged
        G: F HEL - NTH = succeeded
        G: F DEN S F HEL - NTH = succeeded""",
    "neighbours swap by convoy": """
        R: A SEV - RUM = succeeded
        R: F BLA C A SEV - RUM = succeeded
        A: A RUM - SEV = succeeded""",
    "a foreign fleet cannot kidnap an army": """
        R: A SEV - RUM = bounced
        T: F BLA C A SEV - RUM = void
        A: A RUM - SEV = bounced""",
    "but VIA accepts its offer": """
        R: A SEV - RUM VIA = succeeded
        T: F BLA C A SEV - RUM = succeeded
        A: A RUM - SEV = succeeded""",
    "VIA with no convoy walks": """
        R: A SEV - RUM VIA = succeeded
        T: F BLA H = succeeded""",
    "a paradox fails its convoy, and only that one": """
        T: A GRE - NAP = no convoy
        T: F ION C A GRE - NAP = dislodged
        I: F NAP S F TUN - ION = succeeded
        I: F TUN - ION = succeeded
        F: A MAR - ROM = succeeded
        F: F LYO C A MAR - ROM = succeeded
        F: F TYS C A MAR - ROM = succeeded""",
    "an army cannot cut the support that keeps its own convoy afloat": """
        T: A GRE - TUN = no convoy
        T: F TYS S A GRE - TUN = succeeded
        T: F ION C A GRE - TUN = disrupted
        I: F TUN S F ION = succeeded
        A: F ADR - ION = bounced
        A: F ALB S F ADR - ION = succeeded""",
}


def play(case):
    units, orders, results = {}, {}, {}
    for line in case.strip().splitlines():
        power, (text, result) = POWER[line.strip()[0]], line.strip()[3:].split(" = ")
        order = parse_order(text)
        units.setdefault(power, []).append(f"{order.kind} {order.location}")
        orders.setdefault(power, []).append(text)
        results[order.location] = result
    position = read_position({"phase": "S1905M", "units": units}, "standard")
    return adjudicate(position, orders), results


@pytest.mark.parametrize("name", CASES)
def test_each_order_ends_as_the_rules_say(name):
    outcome, expected = play(CASES[name])
    assert not outcome.rejected
    results = {
        order.location: status + (", dislodged" if dislodged and status != "dislodged" else "")
        for _, order, status, dislodged, _ in outcome.results
    }
    assert results == expected


@pytest.mark.parametrize(
    ("name", "provinces"),
    [
        ("equal attacks bounce, and so does the unit behind", ("UKR", "WAR")),
        ("support wins a province", ("MUN",)),
        ("nor in a head-to-head battle", ("GAL", "WAR")),
        ("a ring turns", ()),
        ("an army that no fleet carries cuts nothing", ()),
    ],
)
def test_conflicts_are_provinces_that_two_units_claim(name, provinces):
    assert play(CASES[name])[0].conflicts == provinces


def test_an_illegal_order_leaves_a_unit_holding_and_open_to_support():
    units = {"GERMANY": ["A MUN", "A KIE"], "FRANCE": ["A BUR", "A RUH"]}
    orders = {
        "GERMANY": ["A MUN - ROM", "A KIE S A MUN"],
        "FRANCE": ["A BUR - MUN", "A RUH S A BUR - MUN"],
    }
    outcome = adjudicate(read_position({"phase": "S1905M", "units": units}), orders)
    munich = next(result for result in outcome.results if result.order.location == "MUN")
    assert (str(munich.order), munich.status, munich.given) == ("A MUN H", "succeeded", False)
    assert [rejection.text for rejection in outcome.rejected] == ["A MUN - ROM"]


@pytest.mark.parametrize(
    ("case", "retreats"),
    [
        # Not to the attacker's origin (BUR), an occupied province (TYR) or a standoff (SIL).
        (
            """F: A BUR - MUN = .
               F: A TYR S A BUR - MUN = .
               R: A WAR - SIL = .
               A: A GAL - SIL = .
               G: A MUN H = .""",
            {"A MUN": ["BER", "BOH", "KIE", "RUH"]},
        ),
        # A convoyed attacker's origin is open.
        (
            """R: A SEV - ARM VIA = .
               R: F BLA C A SEV - ARM = .
               R: A SYR S A SEV - ARM = .
               R: A ANK H = .
               G: A ARM H = .""",
            {"A ARM": ["SEV", "SMY"]},
        ),
        # A unit with nowhere to go is gone at once.
        (
            """F: A SPA - POR = .
               F: F MAO S A SPA - POR = .
               G: F POR H = .""",
            None,
        ),
    ],
)
def test_retreats_that_are_open(case, retreats):
    after = play(case)[0].position.to_dict()
    assert after["dislodged"].get("GERMANY") == retreats
    assert after["phase"] == ("S1905R" if retreats else "F1905M")
