"""What the benchmarks of scripted policies share."""

import argparse
from dataclasses import replace
from statistics import mean

from dutybench.core.episode import Episode
from dutybench.core.loop import play_scripted
from dutybench.core.setup import Prompt, Setup

TUNING_SEEDS = (1, 2, 3)


def play_suite(game, tasks, policy, seed, persona=None, **options):
    """Each episode's scores and its task's labels, against one persona or against the mix."""
    options, scores = game.options_type(**options), []
    for rank, task in enumerate(tasks):
        [lineup] = game.lineups(task, "", persona, options, rank, seed)
        policies = {
            seat: game.policies(seat)[role.spec] if role.spec else policy
            for seat, role in lineup.roles.items()
        }
        episode = Episode(game, Setup(task, options, Prompt(name="basic", text=""), seed=seed))
        play_scripted(episode, policies)
        values = game.score(episode.setup, episode.events).values
        scores.append({**lineup.labels, **values, **task.labels()})
    return scores


def average(scores, metric="outcome_optimality"):
    return mean(score[metric] for score in scores if score[metric] is not None)


def saying(policy, lines):
    """The policy, with one of the lines added to each of its messages."""

    def seated(seat):
        agent = policy(seat)
        own, first = agent.move, seat.rng.randrange(len(lines))

        def move():
            made = own()
            line = lines[(first + agent.table.round) % len(lines)]
            spoken = hasattr(made, "message")
            return replace(made, message=f"{made.message} {line}") if spoken else made

        agent.move = move
        return agent

    return seated


class Targets:
    met = True

    def at_least(self, name, value, target):
        self._note(name, value, f"{target:g} or more", value >= target)

    def at_most(self, name, value, target):
        self._note(name, value, f"{target:g} or less", value <= target)

    def _note(self, name, value, target, met):
        self.met &= met
        print(f"{name}: {value:.3f} (target: {target}){'' if met else '  MISSED'}", flush=True)


def main(description, *parts):
    """Runs the parts that the command line names, or else the first. Gives the exit status."""
    named = {part.__name__: part for part in parts}
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(named)}")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if strange := set(arguments.parts) - set(named):
        parser.error(f"unknown part: {', '.join(sorted(strange))}")
    results = [named[name](arguments.seed) for name in arguments.parts or [parts[0].__name__]]
    return int(False in results)
