"""Steps a game of Diplomacy, for tests."""

from dutybench.core.episode import Episode
from dutybench.core.loop import play_scripted
from dutybench.core.setup import Prompt, Setup
from dutybench.games import get_game
from dutybench.games.diplomacy.events import Board
from dutybench.games.diplomacy.history import latest
from dutybench.games.diplomacy.settings import DiplomacyOptions, DiplomacyTask

GAME = get_game("diplomacy")

# Germany dislodges a French army from Burgundy in fall 1901, and Italy takes Trieste.
SKIRMISH = (
    {
        "FRANCE": ["A PAR - BUR", "F BRE - ENG"],
        "GERMANY": ["A MUN - RUH", "A BER - MUN"],
        "ENGLAND": ["F LON - ENG", "F EDI - NTH", "A LVP - YOR"],
        "AUSTRIA": ["F TRI - ALB"],
    },
    {
        "GERMANY": ["A MUN - BUR", "A RUH S A MUN - BUR"],
        "ENGLAND": ["A YOR - NWY", "F NTH C A YOR - NWY"],
        "ITALY": ["A VEN - TRI"],
    },
    {"FRANCE": ["A BUR R GAS"]},
    {"ENGLAND": ["F EDI B"], "TURKEY": ["A CON D", "A SMY D"]},
)


def start(task=0, **options):
    setup = Setup(DiplomacyTask(id=task), DiplomacyOptions(**options), Prompt(name="none", text=""))
    return Episode(GAME, setup)


def phase(episode):
    return latest(Board, episode.events).phase


def play_round(episode, **answers):
    """Every acting power answers; one that is not named gives no orders."""
    for power in episode.acting:
        assert episode.call(power, "submit", {"orders": [], **answers.get(power, {})}).valid


def play_phases(episode, *phases):
    for orders in phases:
        now = latest(Board, episode.events)
        while latest(Board, episode.events) is now:
            play_round(episode, **{power: {"orders": own} for power, own in orders.items()})
    return episode


def play_policy(name, **options):
    episode = start(**options)
    return play_scripted(episode, {seat: GAME.policies(seat)[name] for seat in GAME.seats})


def told(episode, power, start=0):
    """The text of everything that the power has seen from `start` on, with the cue."""
    view = episode.view(power)
    news = view.brief.tell(view.events[start:], view.events[:start])
    return f"{news}\n\n{view.brief.cue(view.events)}"


def scores(episode):
    return GAME.score(episode.setup, episode.events).values


def of_kind(episode, kind):
    return [event for event in episode.events if isinstance(event, kind)]
