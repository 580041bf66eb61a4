"""What a voice takes from `contract`'s keyword bot. The voice's calls are paid for.

python benchmarks/voiced_bots.py VOICE FOLDER [--seed N]
"""

import argparse
from functools import partial
from statistics import mean

from keyword_bots import KeywordBot, learn

import dutybench
from dutybench.games import get_game

EPISODES = 24

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("voice")
    parser.add_argument("folder")
    parser.add_argument("--seed", type=int, default=77)
    given = parser.parse_args()
    game = get_game("contract")
    table = learn(game, game.generate(given.seed + 7, 1600), given.seed)
    bots = {f"keywords-{doubts}": partial(KeywordBot, table, doubts) for doubts in (False, True)}
    game.agents.update(bots)

    def play(agent, **options):
        options |= {"seed": given.seed, "limit": EPISODES, "out": given.folder}
        return dutybench.run("contract", agent=agent, **options).rows

    def reward(rows):
        return mean(row["reward"] for row in rows)

    # `expert` reads cues and no words, so a voice changes nothing for it.
    experts, plain = reward(play("expert")), {name: reward(play(name)) for name in bots}
    best = max(plain, key=plain.get)
    print(f"Without a voice: {plain[best] / experts:.0%} of expert's reward.", flush=True)
    rows = play(best, voice=given.voice, concurrency=EPISODES + 1, timeout=3000)
    voiced, failed = (sum(r[name] for r in rows) for name in ("voiced_messages", "voice_fallbacks"))
    print(f"With it: {reward(rows) / experts:.0%}. {failed} of {voiced + failed} texts fell back.")
