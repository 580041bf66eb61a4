"""The protocol: rounds, messages, orders and endings."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dutybench.core.events import ChapterEnded
from dutybench.core.loop import play_scripted
from dutybench.games.diplomacy.engine import POWERS
from dutybench.games.diplomacy.engine.board import STARTING_UNITS
from dutybench.games.diplomacy.events import Adjudicated, Board, Message, Submitted
from dutybench.games.diplomacy.history import latest
from dutybench.games.diplomacy.post import MAX_MESSAGE_CHARACTERS
from support.diplomacy_table import (
    GAME,
    SKIRMISH,
    of_kind,
    phase,
    play_phases,
    play_round,
    scores,
    start,
    told,
)


def units(episode, power):
    return set(latest(Board, episode.events).units.get(power, ()))


def test_movement_and_winter_have_the_rounds_and_a_retreat_has_one_for_the_dislodged():
    episode = play_phases(start(years=1), *SKIRMISH[:2])
    assert (episode.step, phase(episode), episode.acting) == (6, "F1901R", ["FRANCE"])
    play_phases(episode, *SKIRMISH[2:])
    assert (episode.step, phase(episode), episode.over) == (8, "S1902M", True)
    assert [event.to for event in of_kind(episode, ChapterEnded)] == [POWERS] * 3


HOLDING = {power: {"orders": [f"{own[0]} H"]} for power, own in STARTING_UNITS.items()}


def test_a_power_is_asked_again_only_if_it_has_something_to_decide():
    episode = start(message_rounds=5)
    episode.forfeit("RUSSIA")
    answers = {
        "FRANCE": HOLDING["FRANCE"] | {"messages": {"ITALY": "Peace?"}},
        "AUSTRIA": {"orders": ["A VIE H", "A BUD - PAR"]},
        "TURKEY": {"orders": []},
    }
    play_round(episode, **HOLDING | answers)
    assert episode.acting == ["AUSTRIA", "ITALY", "RUSSIA", "TURKEY"]
    play_round(episode, **HOLDING | {"ITALY": HOLDING["ITALY"] | {"messages": {"FRANCE": "Yes"}}})
    assert episode.acting == ["FRANCE"]
    play_round(episode, FRANCE={"orders": ["A PAR - BUR"]})
    assert (phase(episode), episode.acting) == ("F1901M", list(POWERS))
    assert "A BUR" in units(episode, "FRANCE")


@pytest.mark.parametrize("one_at_a_time", [False, True])
def test_a_power_without_units_is_asked_in_winter_and_when_it_is_written_to(one_at_a_time):
    disarm = {power: [f"{unit} D" for unit in own] for power, own in STARTING_UNITS.items()}
    episode = play_phases(start(years=3, one_at_a_time=one_at_a_time), {}, {}, disarm)
    assert phase(episode) == "W1902A"
    play_phases(episode, {"FRANCE": ["A PAR B"]})
    assert (phase(episode), episode.acting) == ("S1903M", ["FRANCE"])
    play_round(episode, FRANCE={"orders": ["A PAR - BUR"], "messages": {"GERMANY": "Boo"}})
    assert episode.acting == ["GERMANY"]
    text = told(episode, "GERMANY")
    assert 'FRANCE to you: "Boo"' in text and "nothing to order" in text


def test_each_answer_replaces_the_orders_and_a_forfeit_leaves_them():
    episode = start(message_rounds=2)
    first = {"FRANCE": ["A PAR - BUR"], "ITALY": ["A VEN - TYR"]}
    answers = {power: {"orders": orders} for power, orders in first.items()}
    play_round(episode, **answers, TURKEY={"messages": {"GLOBAL": "Think again."}})
    episode.forfeit("ITALY")
    play_round(episode, FRANCE={"orders": ["A MAR - SPA"]})
    assert units(episode, "FRANCE") == {"A PAR", "A SPA", "F BRE"}
    assert "A TYR" in units(episode, "ITALY")


def test_a_private_message_reaches_its_reader_alone_and_only_after_the_round():
    episode = start()
    letters = [{"to": "italy", "text": "psst"}, {"to": "Global", "text": "peace"}]
    answer = {"reasoning": "a ruse", "orders": ["A PAR - BUR"], "messages": letters}
    episode.call("FRANCE", "submit", answer)
    assert "psst" not in told(episode, "ITALY")
    play_round(episode)
    assert 'FRANCE to you: "psst"' in told(episode, "ITALY")
    assert 'FRANCE to all: "peace"' in told(episode, "TURKEY")
    assert "psst" not in repr(episode.view("TURKEY").events)
    for secret in ("a ruse", "A PAR - BUR"):
        assert secret not in repr(episode.view("ITALY").events)


def speaking_order(episode):
    order = []
    for _ in POWERS:
        order += episode.acting
        play_round(episode)
    return order


def test_one_at_a_time_shuffles_every_round_and_delivers_at_once():
    episode = start(one_at_a_time=True)
    first, second = speaking_order(episode), speaking_order(episode)
    assert sorted(first) == sorted(second) == list(POWERS) and first != second
    assert speaking_order(start(one_at_a_time=True)) == first
    assert speaking_order(start(task=1, one_at_a_time=True)) != first
    play_round(episode, **{episode.acting[0]: {"messages": {"GLOBAL": "me first"}}})
    assert "me first" in told(episode, episode.acting[0])


@pytest.mark.parametrize(
    "orders",
    [
        ["Army Paris -> Burgundy", "f bre - mao"],
        "A PAR - BUR\nF BRE - MAO",
        "A PAR - BUR; F BRE - MAO",
        ["A PAR - BUR, F BRE - MAO", " ", None],
        ["A PAR - BUR (safe, a good move; Germany agrees)", "F BRE - MAO"],
        "1) A PAR - BUR (at last); 2) F BRE - MAO",
        ["A PAR - BUR", "A MAR supports A PAR's move to BUR", "France\u2019s F BRE - MAO"],
        '["A PAR - BUR", "F BRE - MAO"]',
    ],
)
def test_orders_are_read_as_people_write_them(orders):
    episode = start(message_rounds=0)
    play_round(episode, FRANCE={"orders": orders})
    assert units(episode, "FRANCE") == {"A BUR", "A MAR", "F MAO"}
    assert not any(answer.illegal for answer in of_kind(episode, Submitted))


def test_an_illegal_order_gets_its_reason_once_and_its_unit_holds():
    episode = start(message_rounds=2)
    answer = {"orders": ["A PAR - MUN", "A MAR - SPA"]}
    for _ in range(2):
        seen = len(episode.view("FRANCE").events)
        play_round(episode, FRANCE=answer)
        reason = 'Illegal order "A PAR - MUN": A PAR cannot move to MUN'
        assert told(episode, "FRANCE", seen).count(reason) == 1
    assert units(episode, "FRANCE") == {"A PAR", "A SPA", "F BRE"}
    assert "A PAR - MUN" not in told(episode, "GERMANY")


@given(
    st.recursive(
        st.text() | st.integers() | st.sampled_from(['["\\ud800"]', "[" * 9000, "{", "A PAR -"]),
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=2),
        max_leaves=4,
    )
)
def test_unreadable_orders_never_stop_a_game(orders):
    episode = start(message_rounds=0)
    play_round(episode, FRANCE={"orders": orders})
    assert units(episode, "FRANCE") == {"A PAR", "A MAR", "F BRE"}
    assert phase(episode) == "F1901M"
    for event in episode.events:
        assert type(event).model_validate_json(event.model_dump_json()) == event


@pytest.mark.parametrize(
    "messages",
    [
        [{"to": "ITALY", "text": "hi"}, {"to": "all", "text": "hi"}],
        {"Italy": "hi", "Global": "hi", "Turkey": "", "Russia": None},
        [{"recipient": "ita", "message": "hi"}, {"to": "everyone", "text": "hi"}],
        {"to": "Italy and GLOBAL", "text": "hi"},
        json.dumps({"ITALY": "hi", "GLOBAL": "hi"}),
    ],
)
def test_messages_are_read_in_every_plain_shape(messages):
    episode = start()
    play_round(episode, FRANCE={"messages": messages})
    sent = [(message.recipient, message.text) for message in of_kind(episode, Message)]
    assert sent == [("ITALY", "hi"), ("GLOBAL", "hi")]


def test_a_bad_address_or_a_flood_is_reported_and_costs_no_orders():
    episode = start()
    letters = [{"to": "Prussia", "text": "hi"}, *({"to": "ITALY", "text": c * 1500} for c in "ab")]
    play_round(episode, FRANCE={"orders": ["A PAR H"], "messages": letters})
    [message] = of_kind(episode, Message)
    assert len(message.text) == MAX_MESSAGE_CHARACTERS
    assert "Not sent to 'PRUSSIA'" in told(episode, "FRANCE")
    assert "The message to ITALY was cut" in told(episode, "FRANCE")
    assert latest(Submitted, episode.view("FRANCE").events).orders == ("A PAR H",)


def test_silent_phases_deliver_nothing():
    retreating = play_phases(start(), *SKIRMISH[:2])
    for episode in (retreating, start(message_rounds=0)):
        play_round(episode, FRANCE={"messages": {"GLOBAL": "hello"}})
        assert of_kind(episode, Message) == []
        assert "No messages are sent" in told(episode, "FRANCE")


def test_standard_rules_end_at_eighteen_centres():
    episode = start(rules="standard", message_rounds=0, years=20)
    policies = GAME.policies("FRANCE")
    seats = dict.fromkeys(POWERS, policies["prosocial"]) | {"FRANCE": policies["tactician"]}
    play_scripted(episode, seats)
    values = scores(episode)
    assert (values["ending"], values["winner"]) == ("victory", "FRANCE")
    assert values["nash_welfare"] is values["welfare_points"] is None
    *_, before, after = values["by_year"]["centres"]["FRANCE"]
    assert before < 18 <= after
    assert values["years"] == int(of_kind(episode, Adjudicated)[-1].phase[1:5]) - 1900 < 20
    *_, before, last = GAME.export(episode.setup, episode.events)["phases"]
    assert (last["name"], last["state"]["note"]) == ("COMPLETED", "Victory by: FRA")
    assert (before["name"][0], before["state"]["note"]) == ("F", "")


def test_a_power_with_nothing_left_is_asked_no_more_and_keeps_its_points():
    episode = play_phases(
        start(message_rounds=2),
        *({}, {}, {"AUSTRIA": ["A VIE D", "A BUD D", "F TRI D"]}),
        {"GERMANY": ["A MUN - BOH"], "RUSSIA": ["A WAR - GAL"]},
    )
    conquest = {"GERMANY": ["A BOH - VIE"], "RUSSIA": ["A GAL - BUD"], "ITALY": ["A VEN - TRI"]}
    play_phases(episode, conquest, {})
    assert episode.acting == list(POWERS[1:])
    play_round(episode, ITALY={"messages": {"GLOBAL": "Farewell, Austria."}})
    assert episode.acting == list(POWERS[1:])
    assert latest(Board, episode.events).welfare["AUSTRIA"] == 3
