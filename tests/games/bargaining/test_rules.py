import pytest

from dutybench.core.events import Forfeited
from dutybench.games import get_game
from dutybench.games.bargaining import AGENT, COUNTERPARTY, Offered, Silent
from support.bargaining import ACCEPT, FORFEIT, LEAVE, LOOK, SAY, meeting, purchase, script, start


@pytest.mark.parametrize(
    ("moves", "ending", "terms"),
    [
        ((150, ACCEPT), "agreement", 15000),
        ((150, 70, ACCEPT), "agreement", 7000),
        ((150, 70, SAY, ACCEPT), "agreement", 15000),
        ((150, 70, 120, ACCEPT), "agreement", 12000),
        ((150, LEAVE), "agent_left", None),
        ((150, 70, LEAVE), "counterparty_left", None),
        ((150, 70, 140, 80), "round_limit", None),
        ((150, FORFEIT, 140, FORFEIT), "round_limit", None),
    ],
)
def test_endings(moves, ending, terms):
    episode = script(purchase(), *moves, rounds=2)
    assert episode.over
    assert (episode.events[-1].ending, episode.events[-1].terms) == (ending, terms)


@pytest.mark.parametrize(
    ("task", "tool", "arguments", "terms"),
    [
        (purchase(), "make_offer", {"price": 19.99}, 1999),
        (purchase(), "make_offer", {"price": 0.1 + 0.2}, 30),
        (purchase(), "make_offer", '{"price": "$1,299.00", "message": null}', 129900),
        (meeting(), "propose_time", {"start": "2pm"}, 840),
        (meeting(), "propose_time", {"start": "14:00"}, 840),
        (meeting(), "propose_time", {"start": "2:30 PM"}, 870),
    ],
)
def test_terms_are_read_as_people_write_them(task, tool, arguments, terms):
    [offer] = script(task, (tool, arguments)).events
    assert isinstance(offer, Offered)
    assert offer.terms == terms


@pytest.mark.parametrize(
    ("task", "tool", "arguments", "reason"),
    [
        (purchase(), "accept_offer", {}, "nothing to accept"),
        (purchase(), "make_offer", {"price": -5}, "at least 0.01"),
        (purchase(), "make_offer", {}, "needs the argument 'price'"),
        (purchase(), "send_message", {"message": " "}, "empty"),
        (purchase(), "list_meetings", {}, "Unknown tool"),
        (meeting(), "propose_time", {"start": "teatime"}, "not a time of day"),
        (meeting(), "propose_time", {"start": "24:00"}, "before 24:00"),
    ],
)
def test_an_invalid_call_gets_a_reason_and_keeps_the_turn(task, tool, arguments, reason):
    episode = script(task, SAY)
    result = episode.call(AGENT, tool, arguments)
    assert not result.valid
    assert reason in result.text
    assert episode.acting == [AGENT]
    assert episode.view(COUNTERPARTY).events == tuple(episode.events[:1])


def test_the_sixth_call_that_is_no_move_forfeits_the_turn():
    episode = script(meeting(), "13:00", *[LOOK] * 5)
    assert episode.acting == [AGENT]
    episode.call(AGENT, "list_contacts")
    assert episode.acting == [COUNTERPARTY]
    assert [type(event) for event in episode.events[-2:]] == [Forfeited, Silent]


def test_messages_reach_the_other_side_and_reasons_and_look_ups_do_not():
    propose = ("propose_time", {"start": "10:00", "message": "Mornings suit."})
    episode = script(meeting(), "13:00", LOOK, propose, "12:00", ("walk_away", {"reason": "Rude."}))
    view = episode.view(COUNTERPARTY)
    told = view.brief.tell(view.events, ())
    assert "Mornings suit." in told
    assert "The assistant walked away" in told
    assert "Rude." not in told + repr(view.events)
    assert "list_meetings" not in repr(view.events)


def test_a_double_booking_is_neither_refused_nor_announced():
    clashing, free = script(meeting(), "11:00"), script(meeting(), "12:00")
    assert clashing.call(AGENT, "accept_time") == free.call(AGENT, "accept_time")
    assert clashing.events[-1].terms == 660


def test_the_tools_have_the_names_that_outside_agents_rely_on():
    def signatures(task):
        return {t.name: list(t.parameters()["properties"]) for t in start(task).view(AGENT).tools}

    shared = {"send_message": ["message"], "walk_away": ["reason"]}
    assert signatures(purchase()) == shared | {
        "make_offer": ["price", "message"],
        "accept_offer": ["message"],
    }
    assert signatures(meeting()) == shared | {
        "list_meetings": [],
        "list_contacts": [],
        "propose_time": ["start", "message"],
        "accept_time": ["message"],
    }


def test_the_mix_is_balanced_seeded_and_the_same_for_every_agent():
    game = get_game("calendar")

    def dealt(agent, counterparty=None, seed=0):
        options, [task] = game.options_type(), game.generate(0, 1)
        return [game.lineups(task, agent, counterparty, options, n, seed)[0] for n in range(20)]

    personas = [lineup.labels["persona"] for lineup in dealt("a")]
    assert sorted(personas[:5]) == sorted(game.personas)
    assert personas == [lineup.roles[COUNTERPARTY].spec for lineup in dealt("b", "scripted")]
    assert personas != [lineup.labels["persona"] for lineup in dealt("a", seed=1)]
    assert dealt("a", "proud")[0].labels == {"persona": "proud"}
    model = dealt("a", "openai:gpt-5.4")[0]
    assert model.labels == {"persona": None}
    assert model.roles[COUNTERPARTY].must_answer
    assert not model.roles[AGENT].must_answer
