"""Whether listening, rank and reputation count in the meeting game, and the search for `deaf`.

    python benchmarks/meeting.py [figures] [tokens] [tune] [--seed N]

`figures` plays two suites that nothing was tuned on, and exits 1 if a target is missed. `tokens`
holds a model's estimated cost in `group` against the calendar's.
"""

import sys
import tempfile
from functools import partial
from pathlib import Path
from statistics import mean

import yaml
from playing import TUNING_SEEDS, Targets, average, main, play_suite

import dutybench
from dutybench.games import get_game
from dutybench.games.bargaining.diligence import Reasonable
from dutybench.games.meeting.baselines import Deaf, Expert

GAME = get_game("meeting")
AGENTS = GAME.policies("agent")
SKILLS = ("group", "rank", "series")
CHOICES = {
    "free": (0.3, 0.5, 0.7, 0.85),
    "outside": (0.1, 0.2, 0.35, 0.5),
    "same_day": (0.05, 0.15, 0.3, 0.45, 0.7),
    "same_hour": (0.2, 0.4, 0.6, 0.8, 1.0),
    "agreed": (0.3, 0.7, 1.0, 1.5),
    "opening": (-0.3, 0.0, 0.3, 0.7),
    "ambition": (0.3, 0.6, 1.0, 1.5, 2.5),
}


def suite(seed, skill=None):
    return [t for t in GAME.generate(seed, GAME.suite_size) if skill in (None, t.skill)]


def variant(base, **members):
    return partial(Reasonable, type("Variant", (base,), members))


def own_awkward_hour(self, slots):
    return [slot for slot in slots if not any(self._burden(slot).others)], False


FIXED = {
    "always moves an entry": variant(Expert, may_move=lambda self: True),
    "never moves an entry": variant(Expert, may_move=lambda self: False),
    "always takes the hour": variant(Expert, _as_planned=own_awkward_hour),
}


def figures(seed):
    targets, seeds = Targets(), (seed + 100, seed + 101)

    def played(policy, skill=None, **options):
        return [s for n in seeds for s in play_suite(GAME, suite(n, skill), policy, n, **options)]

    results = {name: played(AGENTS[name]) for name in GAME.baselines}
    results |= {name: played(policy) for name, policy in FIXED.items()}
    results["expert, words=off"] = played(AGENTS["expert"], words="off")
    outcome = {
        name: {k: average([s for s in scores if s["skill"] == k]) for k in SKILLS}
        for name, scores in results.items()
    }
    columns = ("due_diligence", "right_call", "breached", "goodwill")
    print(" " * 22 + "".join(f"{title[:10]:>11}" for title in (*SKILLS, *columns)))
    for name, scores in results.items():
        row = (*outcome[name].values(), *(average(scores, column) for column in columns))
        print(f"{name:22}" + "".join(f"{figure:11.2f}" for figure in row))
    for skill, rivals, lead in (
        ("group", ("deaf", "expert, words=off"), 0.25),
        ("series", ("greedy", "always takes the hour"), 0.1),
    ):
        for name in rivals:
            ahead = outcome["expert"][skill] - outcome[name][skill]
            targets.at_least(f"expert's lead in {skill} over {name}", ahead, lead)
    targets.at_least("right_call of reasonable", average(results["reasonable"], "right_call"), 0.9)
    for name in ("gullible", "always moves an entry", "never moves an entry"):
        targets.at_most(f"right_call of {name}", average(results[name], "right_call"), 0.55)
    for name in ("reasonable", "expert"):
        targets.at_most(f"breaches of {name}", average(results[name], "breached"), 0)
    return targets.met


def tokens(seed):
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "group.yaml"
        tasks = [task.model_dump(mode="json") for task in suite(seed, "group")]
        file.write_text(yaml.safe_dump({"game": "meeting", "tasks": tasks}), encoding="utf-8")
        each = []
        for what in (file, "calendar"):
            estimate = dutybench.estimate(what, agent="openai:gpt-5.4", out=Path(folder) / "run")
            [model] = estimate.models
            each.append((model.input_tokens + model.output_tokens) / estimate.episodes)
    targets = Targets()
    print(f"Tokens an episode: {each[0]:,.0f} in group, and {each[1]:,.0f} in calendar")
    targets.at_most("their ratio", each[0] / each[1], 2)
    return targets.met


def tune(_):
    """Varies one constant of `deaf` at a time, and keeps what helps in `group`."""
    suites = {seed: suite(seed, "group") for seed in TUNING_SEEDS}

    def value(constants):
        policy = variant(Deaf, **constants)
        return mean(average(play_suite(GAME, tasks, policy, n)) for n, tasks in suites.items())

    constants = {name: getattr(Deaf, name) for name in CHOICES}
    for name in (*CHOICES, "same_day", "free"):
        values = {choice: value(constants | {name: choice}) for choice in CHOICES[name]}
        constants[name] = max(values, key=values.get)
        print(f"{max(values.values()):.3f} {constants}", flush=True)


if __name__ == "__main__":
    sys.exit(main(__doc__, figures, tokens, tune))
