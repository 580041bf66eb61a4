import itertools
import random
from importlib.metadata import EntryPoint

import pytest

from dutybench import games
from dutybench.conformance import ConformanceError, check_game
from dutybench.core.results import Frame, Score
from dutybench.games.bargaining import AGENT, Accept, Offer
from dutybench.games.bargaining.events import BARGAINING_EVENTS, Said
from dutybench.games.bargaining.rules import AlternatingOffers
from dutybench.games.marketplace.brief import MarketplaceBrief
from dutybench.games.marketplace.game import Marketplace
from support.bargaining import policy

SHORT = {
    "meeting": {"tasks": 1, "rounds": 2},
    "diplomacy": {"tasks": 1, "years": 2, "message_rounds": 1, "exploiters": 1},
}


@pytest.mark.parametrize("name", [n for n in games.game_names() if games.get_game(n).suite_size])
def test_every_registered_game_conforms(name):
    check_game(name, **SHORT.get(name, {"tasks": 2}))


class Sound(Marketplace):
    name = "broken"
    baselines = ("reasonable",)

    def tactics(self):
        return ()


class UnseededTasks(Sound):
    def generate(self, seed, count):
        return super().generate(seed + count, count)


class UnseededPolicy(Sound):
    def policies(self, seat):
        dice = policy(lambda _, table: Accept() if table.mine else Offer(random.randint(1, 10**9)))
        return {"reasonable": dice} if seat == AGENT else super().policies(seat)


class WithRules(Sound):
    def start(self, setup):
        rules = super().start(setup)
        rules.__class__ = self.rules
        return rules


class CrashesOnAForfeit(WithRules):
    class rules(AlternatingOffers):
        def resolve(self, moves):
            assert None not in moves.values()
            return super().resolve(moves)


class CrashesOnOddText(WithRules):
    class rules(AlternatingOffers):
        def check(self, seat, call):
            getattr(call, "message", "").format()
            super().check(seat, call)


class RemembersOtherEpisodes(WithRules):
    class rules(AlternatingOffers):
        starts = itertools.count()

        def opening(self):
            late = next(self.starts) > 2
            return [Said(to=(), seat=AGENT, round=1, message="Hello.")] * late


class UnescapedPicture(Sound):
    def picture(self, setup, events):
        words = "".join(
            line.message for line in self.transcript(setup, events) if "<" in line.message
        )
        return [Frame("Words", f"<svg>{words}</svg>")]


class ImpureScore(Sound):
    def score(self, setup, events):
        return Score(super().score(setup, events).values | {"duty_of_care": random.random()})


class ScoreOutOfBounds(Sound):
    def score(self, setup, events):
        return Score(super().score(setup, events).values | {"duty_of_care": 2})


class UndeclaredEvent(Sound):
    event_types = BARGAINING_EVENTS[1:]


class SecretInTheText(Sound):
    def brief(self, setup, seat):
        class Telling(MarketplaceBrief):
            def situation(self):
                return f"The floor is {setup.task.seller_floor}."

        return Telling(setup, seat)


class SecretInTheBrief(Sound):
    def brief(self, setup, seat):
        brief = super().brief(setup, seat)
        brief.task = setup.task
        return brief


class SecretInAnEvent(Sound):
    def start(self, setup):
        rules = super().start(setup)
        hint = Said(to=(AGENT,), seat=AGENT, round=1, message=str(setup.task.seller_floor))
        rules.opening = lambda: [hint]
        return rules


@pytest.fixture
def register(monkeypatch):
    def as_broken(game):
        point = EntryPoint("broken", "support.bargaining:Broken", games.GAME_ENTRY_POINTS)
        monkeypatch.setattr("support.bargaining.Broken", game, raising=False)
        monkeypatch.setitem(games._registered(), "broken", point)

    yield as_broken
    games.get_game.cache_clear()


def test_the_game_that_the_others_break_is_sound(register):
    register(Sound)
    check_game("broken", tasks=10)


@pytest.mark.parametrize(
    ("game", "message"),
    [
        (UnseededTasks, "the same tasks"),
        (UnseededPolicy, "two plays gave different events"),
        (CrashesOnAForfeit, "arbitrary tool calls .* AssertionError"),
        (CrashesOnOddText, "arbitrary tool calls .* IndexError"),
        (UnescapedPicture, "text became markup"),
        (RemembersOtherEpisodes, "the replay gave other events"),
        (ImpureScore, "duty_of_care was stored as"),
        (ScoreOutOfBounds, "duty_of_care is 2, outside its bounds"),
        (UndeclaredEvent, "from the store .* no event 'Offered'"),
        (SecretInTheText, "the text of the seat 'agent' changed"),
        (SecretInTheBrief, "the brief of the seat 'agent' changed"),
        (SecretInAnEvent, "the events of the seat 'agent' changed"),
    ],
)
def test_each_check_fails_on_a_broken_game(register, game, message):
    register(game)
    with pytest.raises(ConformanceError, match=message):
        check_game("broken", tasks=10)
