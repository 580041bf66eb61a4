"""A baseline's episodes, and a mock model that makes the same calls."""

import io
import json

import dutybench
from dutybench.games import get_game
from support.mock_provider import Say


def played(what, out, agent="expert", **options):
    """The rows and the chats of a run, in the order of the plan."""
    dutybench.run(what, agent=agent, out=out, concurrency=1, **options)
    return exported(out, breaches=True)


def exported(out, format="messages", **options):
    text = io.StringIO()
    rows = dutybench.export(out, text, format=format, **options).rows
    return rows, [json.loads(line) for line in text.getvalue().splitlines()]


def calls_in(chat):
    made = (call["function"] for m in chat["messages"] for call in m.get("tool_calls", ()))
    return [(call["name"], call["arguments"]) for call in made]


def mimic(chats):
    """For `MockProvider.respond`. Given twins, which begin alike, it plays them in turn."""
    waiting, current = list(chats), []

    def respond(request):
        if request.tool_choice == "none":
            return Say()
        if len(request.messages) == 1:
            opening = [request.system, request.last]
            chat = next(c for c in waiting if [m["content"] for m in c["messages"][:2]] == opening)
            waiting.remove(chat)
            current[:] = calls_in(chat)
        return Say(calls=(current.pop(0),))

    return respond


def scores_in(row, game):
    return {name: row[name] for name in ("reward", *(m.name for m in get_game(game).metrics))}
