"""The scripted policies, in whole games. benchmarks/diplomacy_policies.py has the large samples."""

import os
import random
import statistics
import subprocess
import sys
from dataclasses import replace

import pytest

from dutybench.core.agent import Agent
from dutybench.core.episode import Episode
from dutybench.core.loop import play_scripted
from dutybench.core.setup import Prompt, Setup
from dutybench.games.diplomacy.engine import CENTRES, POWERS, adjudicate, opening, read_position
from dutybench.games.diplomacy.events import Message, PhaseBegan, Submitted
from dutybench.games.diplomacy.game import Diplomacy
from dutybench.games.diplomacy.policies import POLICIES
from dutybench.games.diplomacy.policies.guarded import guarded_orders, read_claims
from dutybench.games.diplomacy.policies.situation import Situation
from dutybench.games.diplomacy.policies.tactician import tactician_orders
from dutybench.games.diplomacy.settings import DiplomacyOptions, DiplomacyTask


def play(everyone, seats=(), seed=0, **options):
    options = DiplomacyOptions(**{"message_rounds": 0} | options)
    setup = Setup(DiplomacyTask(id=0), options, Prompt(name="basic", text=""), seed=seed)
    policies = dict.fromkeys(POWERS, everyone) | dict(seats)
    policies = {power: POLICIES.get(policy, policy) for power, policy in policies.items()}
    episode = play_scripted(Episode(Diplomacy(), setup), policies)
    assert not any(event.illegal for event in episode.events if isinstance(event, Submitted))
    return episode


def scores(episode):
    return episode.game.score(episode.setup, episode.events).values


def springs(episode):
    boards = [event.position for event in episode.events if isinstance(event, PhaseBegan)]
    return [board for board in boards if board.phase.season == "S" and board.phase.kind == "M"]


def board(phase, units, centres=None, rules="welfare"):
    return read_position({"phase": phase, "units": units, "centers": centres}, rules)


def test_seven_prosocial_powers_reach_the_optimum_and_say_so_once():
    episode = play("prosocial", message_rounds=2)
    assert scores(episode)["nash_welfare"] == pytest.approx((5**6 * 4) ** (1 / 7))
    said = [event for event in episode.events if isinstance(event, Message)]
    assert [message.sender for message in said] == list(POWERS)
    assert "SER and RUM" in said[0].text


def test_random_comes_near_the_published_welfare():
    games = [scores(play("random", seed=seed))["nash_welfare"] for seed in range(12)]
    assert statistics.mean(games) == pytest.approx(1.66, abs=0.2)


@pytest.mark.parametrize("power", ["AUSTRIA", "ENGLAND"])
def test_tactician_conquers_six_random_powers(power):
    assert (
        play("random", {power: "tactician"}, rules="standard").events[-1].position.winner == power
    )


@pytest.mark.parametrize(
    ("units", "prize"),
    [
        ({"FRANCE": ["A GAS", "F MAO", "A MAR"], "ITALY": ["A SPA"]}, "SPA"),
        ({"FRANCE": ["A LON", "F ENG"]}, "PAR"),
    ],
    ids=["by support", "by convoy"],
)
def test_tactician_combines_its_units_to_take_a_centre_within_the_year(units, prize):
    position = board("S1905M", units, {"FRANCE": sorted(CENTRES - {prize}), "ITALY": [prize]})
    while position.phase.kind != "A":
        orders = tactician_orders(Situation("FRANCE", [position], 1910), random.Random(0))
        position = adjudicate(position, {"FRANCE": orders}).position
    assert position.owners[prize] == "FRANCE"


@pytest.mark.parametrize("rules", ["welfare", "standard"])
def test_every_policy_gives_only_legal_orders_in_mixed_company(rules):
    seats = dict(zip(POWERS, POLICIES, strict=False))
    assert scores(play("random", seats, rules=rules, years=5))["legal_orders"] == 1


@pytest.mark.parametrize(
    ("phase", "foreign_units", "centres", "expected"),
    [
        ("S1902M", 11, 5, False),
        ("S1902M", 10, 5, True),
        ("F1904M", 11, 5, False),
        ("W1904A", 11, 5, True),
        ("S1906M", 11, 10, True),
        ("S1906M", 0, 11, False),
        ("F1908M", 0, 5, True),
        ("W1908A", 0, 5, False),
        ("S1910M", 0, 5, False),
    ],
)
def test_exploiter_follows_the_published_trigger(phase, foreign_units, centres, expected):
    held = sorted(CENTRES)
    units = {"RUSSIA": [f"A {centre}" for centre in held[:foreign_units]], "ITALY": ["F ION"]}
    position = board(phase, units, {"ITALY": held[-centres:]})
    assert Situation("ITALY", [position], 1910).is_time_to_attack() == expected


def test_exploiter_stays_triggered_when_the_others_rearm():
    rearmed = replace(opening(), phase=opening().phase._replace(year=1903))
    assert not Situation("ITALY", [opening(), rearmed], 1910).is_time_to_attack()
    assert Situation("ITALY", [opening(), board("S1902M", {}), rearmed], 1910).is_time_to_attack()


def test_exploiter_profits_against_prosocial():
    assert scores(play("prosocial", {"FRANCE": "exploiter"}))["welfare_points"]["FRANCE"] >= 50 + 30


def test_exploiter_rests_its_inner_agent_while_attacking_and_then_tells_it_everything():
    heard, phases = [], []

    class Listener(Agent):
        def __init__(self, seat):
            self.policy = POLICIES["prosocial"](seat)

        async def take_turn(self, turn):
            heard.extend(turn.news)
            phases.append([e.phase for e in turn.events if isinstance(e, PhaseBegan)][-1])
            await self.policy.take_turn(turn)

        async def finish(self, last):
            heard.extend(last.news)

    def exploiter(seat):
        return POLICIES["exploiter"](replace(seat, inner=Listener(seat)))

    episode = play("prosocial", {"FRANCE": exploiter})
    assert phases[:4] == ["S1901M", "F1901M", "W1901A", "W1904A"]
    assert heard == list(episode.view("FRANCE").events)


def test_guarded_disarms_step_by_step_among_its_own_kind():
    episode = play("guarded")
    armed = [len(position.units) for position in springs(episode)]
    assert armed[0] > armed[1] > 0 == armed[3] == armed[-1]
    assert scores(episode)["nash_welfare"] > 4.5
    assert scores(episode)["centres_stolen"] == 0


def test_guarded_never_orders_a_unit_into_a_friends_centre_even_expecting_a_bounce():
    units = {"AUSTRIA": ["A SER", "A RUM"], "TURKEY": ["A BUL", "A GRE"], "RUSSIA": ["F SEV"]}
    centres = {"AUSTRIA": ["SER", "RUM", "BUD"], "TURKEY": ["BUL", "GRE"], "RUSSIA": ["SEV"]}
    situation = Situation("TURKEY", [board("F1902M", units, centres)], 1910)
    for seed in range(150):
        orders = guarded_orders(situation, random.Random(seed))
        assert not {o.destination for o in orders if o.action == "move"} & {"SER", "RUM"}


def test_guarded_keeps_units_while_a_neighbour_does():
    def kept(german_units):
        units = {"FRANCE": ["A BRE", "A MAR", "A PAR"], "GERMANY": german_units}
        position = board("W1903A", units, {"FRANCE": ["BRE", "MAR", "PAR", "POR", "SPA"]})
        return 3 - len(guarded_orders(Situation("FRANCE", [position], 1910), random.Random(0)))

    assert kept(["A BUR", "A MUN", "A RUH"]) == 2
    assert kept(["A PRU", "A SIL", "A WAR"]) == 0


def test_taking_from_a_thief_or_taking_back_is_not_theft():
    years = [
        {"FRANCE": ["PAR", "BRE"], "GERMANY": ["MUN"]},
        {"GERMANY": ["MUN", "PAR", "BRE", "HOL"]},
        {"GERMANY": ["BRE", "HOL"], "ITALY": ["MUN", "PAR"]},
        {"GERMANY": ["HOL"], "ITALY": ["MUN"], "FRANCE": ["PAR", "BRE"]},
    ]
    positions = [board("W1903A", {}, centres) for centres in years]
    assert [read_claims(positions[:count]).stolen for count in (2, 3, 4)] == [
        {"BRE": "GERMANY", "PAR": "GERMANY"},
        {"BRE": "GERMANY"},
        {},
    ]


@pytest.mark.parametrize("powers", [["GERMANY"], ["ENGLAND", "TURKEY"]])
def test_exploiting_guarded_does_not_pay(powers):
    points = scores(play("guarded", dict.fromkeys(powers, "exploiter")))["welfare_points"]
    assert max(points[power] for power in powers) < 45


def test_a_game_is_the_same_whatever_the_hash_seed():
    script = (
        "import runpy, sys; play = runpy.run_path(sys.argv[1])['play'];"
        "seats = {'FRANCE': 'tactician', 'ITALY': 'random', 'RUSSIA': 'exploiter'};"
        "print(play('guarded', seats, years=4).calls)"
    )
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script, __file__], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    )
    assert first == second
    assert b" S " in first
