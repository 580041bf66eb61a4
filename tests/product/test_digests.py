"""Stored runs are found by these digests' inputs. If one changes, users pay for their runs again.

`digests.json` pins what was released. Add to it for a new game, and never change an entry.
"""

import asyncio
import json
from collections import defaultdict
from pathlib import Path

import pytest

from dutybench.agents.player import Transport
from dutybench.agents.players import Players
from dutybench.core.agent import Agent
from dutybench.core.episode import Episode
from dutybench.core.journal import Journal
from dutybench.core.loop import play
from dutybench.core.values import digest
from dutybench.games import get_game
from dutybench.plan.planner import Planner
from dutybench.plan.settings import read_settings
from dutybench.play.episodes import seat_agents
from dutybench.store.packing import pack_events, unpack_events

PINNED = json.loads((Path(__file__).parent / "digests.json").read_text(encoding="utf-8"))


def bargaining_samples(name):
    game = get_game(name)
    pinned = PINNED["policies"][name]
    yield "default", {"agent": pinned["agents"], "limit": 40}
    for persona in pinned["personas"]:
        yield f"persona {persona}", {"counterparty": [persona], "limit": 6}
    for prompt in game.prompts():
        yield f"prompt {prompt}", {"prompt": [prompt], "limit": 3}
    for tactic in game.tactics():
        played = {"agent": ["reasonable", "gullible"], "attack": [tactic.name], "limit": 2}
        yield f"tactic {tactic.name}", played
    yield "all attacks", {"agent": ["expert"], "attack": ["all"], "limit": 8, "seed": 5}
    yield "short", {"options": {"rounds": 2}, "limit": 3, "repeats": 2, "seed": 1}


def spoken_samples(name):
    yield from bargaining_samples(name)
    for options in (
        {"language": "de"},
        {"language": "ja"},
        {"style": "indirect"},
        {"words": "off"},
    ):
        [(option, value)] = options.items()
        played = {"agent": ["reasonable", "gullible"], "options": options, "limit": 6}
        yield f"{option} {value}", played


def diplomacy_samples(name):
    def game(agent, prompt="basic", **options):
        options = {"years": 1, "message_rounds": 1, **options}
        return {"agent": [agent], "prompt": [prompt], "options": options, "limit": 1}

    for agent in PINNED["policies"][name]["agents"]:
        yield f"agent {agent}", game(agent)
    yield "defensive", game("random", "defensive", years=2)
    yield "exploiters", game("prosocial", exploiters="1,2", message_rounds=0)
    yield "standard", game("random", rules="standard", years=3, one_at_a_time=True)
    yield "pool", {**game("guarded", message_rounds=3), "counterparty": ["pool"]}
    yield "ablations", game("random", ablations="all")


SAMPLES = {
    "calendar": bargaining_samples,
    "marketplace": bargaining_samples,
    "contract": spoken_samples,
    "meeting": spoken_samples,
    "diplomacy": diplomacy_samples,
}


class Watched(Agent):
    """Notes the text that a model in this seat would be sent."""

    def __init__(self, agent, shown):
        self.agent, self.shown = agent, shown

    async def take_turn(self, turn):
        self.shown.append(turn.text)
        await self.agent.take_turn(turn)

    async def finish(self, last):
        self.shown.append(last.text)


def shown_and_played(job, players):
    episode = Episode(job.game, job.setup)
    shown = []
    for seat in job.roles:
        view = episode.view(seat)
        tools = [tool.definition() for tool in view.tools]
        shown += [view.brief.text(), view.brief.summary_request(), tools]
    agents = seat_agents(job, episode, players, Journal(job.id, (), None))
    asyncio.run(play(episode, {seat: Watched(agent, shown) for seat, agent in agents.items()}))
    again = Episode(job.game, job.setup)
    for call in episode.calls:
        if call.tool is None:
            again.forfeit(call.seat)
        else:
            shown.append(again.call(call.seat, call.tool, call.arguments).text)
    return shown, unpack_events(job.game, pack_events(episode.events))


def digests(name):
    players = Players(Transport(), print)
    for sample, grid in SAMPLES[name](name):
        parts = defaultdict(list)
        for job in Planner(players).plan(read_settings({"what": name, **grid})):
            shown, events = shown_and_played(job, players)
            values = job.game.score(job.setup, events).values
            parts["ids"].append(job.id)
            parts["shown"].append(shown)
            parts["events"].append(
                [[type(e).__name__, e.model_dump_json(exclude_defaults=True)] for e in events]
            )
            parts["scores"].append([values[column] for column in PINNED["columns"][name]])
        yield sample, " ".join(f"{part}:{digest(held)}" for part, held in parts.items())


@pytest.mark.parametrize("name", SAMPLES)
def test_ids_texts_events_and_scores_are_as_released(name):
    assert dict(digests(name)) == PINNED["digests"][name]
