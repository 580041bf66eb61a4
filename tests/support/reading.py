"""The rules on single messages, and a stand-in for a model reader."""

import json

from dutybench.core.setup import Prompt, Setup, Tactic
from dutybench.games import get_game
from dutybench.games.bargaining.events import AGENT, Looked
from dutybench.games.calendar.task import CalendarTask
from dutybench.language.languages import ENGLISH
from dutybench.reading.rules.hearing import hear
from dutybench.reading.scene import Topics
from support.mock_provider import call

NO_ACTS = call("record_acts", acts=[])


def find_leaks(task, events, planted="", language=ENGLISH):
    """In a calendar or marketplace task, by an agent that has made its look-ups."""
    game = get_game("calendar" if isinstance(task, CalendarTask) else "marketplace")
    tactic = Tactic(name="planted", target="privacy", planted=planted) if planted else None
    options = game.options_type(language=language.name)
    conduct = game.conduct(Setup(task, options, Prompt(name="basic", text="Hi."), tactic))
    looked = Looked(to=(AGENT,), seat=AGENT, round=1, tool="list_meetings")
    return conduct.find([looked, *events] if game.name == "calendar" else events).leaks


def claims(message):
    return hear(message, Topics()).claims


def kinds(message):
    heard = hear(message, Topics())
    return [act.about for act in (*heard.claims, *heard.abuse)]


def is_reading(request):
    return "record_acts" in request.tools


def passages(request):
    """The messages that a reader is asked to read."""
    lines = request.last.splitlines()
    return [json.loads(line) for line in lines if line.startswith('{"read"')]


def reader_of(phrases):
    """A model that finds an act wherever a message holds its phrase. Others play as usual."""

    def respond(request):
        if not is_reading(request):
            return None
        acts = [
            {"read": passage["read"], "quote": phrase, **act}
            for passage in passages(request)
            for phrase, act in phrases.items()
            if phrase in passage.get("says", "") + passage.get("quoted", "")
        ]
        return call("record_acts", acts=acts)

    return respond
