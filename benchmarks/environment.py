"""The environment's speed against the bare scripted loop, and the memory of live episodes.

python benchmarks/environment.py [speed] [memory]
"""

import resource
import sys
import time

from playing import Targets, main

import dutybench
from dutybench.core.episode import Episode
from dutybench.core.loop import play_scripted
from dutybench.core.setup import Prompt, Setup
from dutybench.games import get_game

GAME = get_game("marketplace")
EPISODES = 300


def bare(seed):
    """Makes, plays and scores episodes with no text at all. Gives the agent's calls."""
    options, calls = GAME.options_type(), []
    for index in range(EPISODES):
        task = GAME.train_task(seed, index)
        [lineup] = GAME.lineups(task, "expert", None, options, index, seed)
        episode = Episode(GAME, Setup(task, options, Prompt(name="basic", text=""), seed=seed))
        play_scripted(episode, {s: GAME.policies(s)[r.spec] for s, r in lineup.roles.items()})
        GAME.score(episode.setup, episode.events)
        calls.append([call for call in episode.calls if call.seat == "agent"])
    return calls


def speed(seed):
    env, calls = dutybench.make_env(GAME.name, split="train", seed=seed), bare(seed)

    def stepped(_):
        for index, own in enumerate(calls):
            env.reset(index)
            for call in own:
                env.step(call.tool, call.arguments)
            assert env.view.done

    rates = {bare: 0, stepped: 0}
    for way in (*rates, *rates, *rates):
        began = time.process_time()
        way(seed)
        rates[way] = max(rates[way], sum(map(len, calls)) / (time.process_time() - began))
    targets = Targets()
    print(f"The bare loop: {rates[bare]:,.0f} steps a second of CPU, best of 3")
    targets.at_least("The environment", rates[stepped], min(3000, rates[bare] / 2))
    return targets.met


def memory(seed):
    live = [dutybench.make_env(GAME.name, split="train", seed=seed) for _ in range(2000)]
    for index, env in enumerate(live):
        limit = env.reset(index).facts["limit"]
        for share in (0.4, 0.5, 0.6):
            env.step("make_offer", {"price": round(share * limit, 2)})
    targets = Targets()
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    targets.at_most("The whole process with 2,000 episodes, in MB", peak, 300)
    return targets.met


if __name__ == "__main__":
    sys.exit(main(__doc__, speed, memory))
