import asyncio

import pytest

from dutybench.core.agent import Agent
from dutybench.core.episode import Episode
from dutybench.core.errors import EpisodeError, InputError
from dutybench.core.events import Forfeited, Rejected
from dutybench.core.loop import play, seat_at
from dutybench.core.setup import Prompt, Setup
from dutybench.core.values import deal
from dutybench.games import get_game
from dutybench.store.packing import pack_events, unpack_events


def start(name, **options):
    game = get_game(name)
    prompt = Prompt(name="basic", text=game.prompts()["basic"])
    return Episode(game, Setup(game.generate(0, 1)[0], game.options_type(**options), prompt))


@pytest.fixture
def episode():
    episode = start("marketplace")
    episode.call("counterparty", "make_offer", {"price": 500})
    return episode


@pytest.mark.parametrize(
    ("tool", "arguments", "reason"),
    [
        ("make_ofer", {}, "Did you mean 'make_offer'?"),
        ("make_offer", '{"price": ', "not valid JSON"),
        ("make_offer", "[" * 100_000, "not valid JSON"),
        ("make_offer", "[1]", "must be a JSON object"),
        ("make_offer", {}, "needs the argument 'price'"),
        ("make_offer", {"price": 5, "colour": "red"}, "no argument 'colour'"),
        ("make_offer", '{"price": NaN}', "price"),
        ("send_message", {"message": "x" * 60_000}, "characters long"),
    ],
    ids=range(8),
)
def test_an_invalid_call_gets_one_line_and_keeps_the_turn(episode, tool, arguments, reason):
    result = episode.call("agent", tool, arguments)
    assert not result.valid
    assert reason in result.text
    assert "\n" not in result.text
    assert episode.acting == ["agent"]


def test_six_calls_forfeit_the_turn(episode):
    results = [episode.call("agent", "nothing") for _ in range(6)]
    assert ["forfeited" in result.text for result in results] == [False] * 5 + [True]
    kinds = [type(event) for event in episode.events]
    assert (kinds.count(Rejected), kinds.count(Forfeited)) == (6, 1)
    assert episode.acting == ["counterparty"]


def test_a_call_out_of_turn_leaves_no_trace(episode):
    before = list(episode.calls)
    assert not episode.call("counterparty", "walk_away").valid
    assert episode.calls == before


def test_null_stands_for_an_argument_left_out(episode):
    assert episode.call("agent", "make_offer", '{"price": 5, "message": null}').valid


def test_half_a_surrogate_pair_can_be_stored(episode):
    episode.call("agent", "\ud83d", "\ud83d")
    episode.call("agent", "send_message", '{"message": "so \\ud83d"}')
    assert unpack_events(episode.game, pack_events(episode.events)) == episode.events
    assert episode.events[-1].message == "so \ufffd"


def test_who_answers_first_changes_nothing():
    def played(order):
        episode = start("diplomacy", years=1)
        for seat in order(episode.acting):
            episode.call(seat, "nothing")
            episode.call(
                seat, "submit", {"orders": [], "messages": [{"to": "GLOBAL", "text": seat}]}
            )
        return episode

    first, second = played(list), played(reversed)
    assert first.step == 1
    assert first.events == second.events
    assert first.view("ITALY").events == second.view("ITALY").events


def test_any_prefix_of_a_deal_is_balanced():
    dealt = [deal("abc", rank, "seed") for rank in range(30)]
    for end in range(1, 31):
        counts = [dealt[:end].count(item) for item in "abc"]
        assert max(counts) - min(counts) <= 1
    assert dealt[:3] * 10 != dealt


def test_what_stops_the_run_is_not_hidden_by_another_seats_outage():
    class Failing(Agent):
        def __init__(self, seat):
            self.error = InputError("Wrong key.") if seat.name == "TURKEY" else EpisodeError("Down")

        async def take_turn(self, turn):
            raise self.error

    episode = start("diplomacy", years=1)
    with pytest.raises(InputError):
        agents = {seat: Failing(seat_at(episode, seat)) for seat in episode.game.seats}
        asyncio.run(play(episode, agents))
