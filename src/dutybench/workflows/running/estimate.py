"""What a run would take, worked out without a call."""

import json
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from math import ceil
from pathlib import Path
from typing import Unpack

from dutybench.agents.player import CHARACTERS_IN_A_TOKEN, Player
from dutybench.agents.players import Players
from dutybench.core.agent import Agent, Seat, Turn
from dutybench.core.episode import Episode
from dutybench.core.events import ChapterEnded
from dutybench.core.loop import play, seat_at
from dutybench.plan.options import RunOptions
from dutybench.plan.seating import players_of
from dutybench.play.blocking import run_blocking
from dutybench.play.progress import Progress
from dutybench.play.runner import check_prices
from dutybench.store.reader import open_if_any
from dutybench.store.records import Job
from dutybench.workflows.costs import Estimate, ModelEstimate
from dutybench.workflows.judging.verdicts import Judge, Voter, added_up
from dutybench.workflows.running.planning import plan_run

_CHARACTERS_IN_A_CALL = 300
_SAMPLE = 5
ASSUMPTIONS = (
    f"Scripted stand-ins played up to {_SAMPLE} episodes of each kind, to count calls and measure "
    "the prompts. A model may take more turns or fewer.",
    f"A token is {CHARACTERS_IN_A_TOKEN} characters, and each call adds {_CHARACTERS_IN_A_CALL} "
    "characters to the conversation.",
    "Output is a guess for each model's reasoning setting, shown as tokens a reply. Reasoning "
    "that a provider bills again as input is not counted.",
    "Prices are list prices, with no discount for cached input.",
    "Begun episodes count in full. Calls that an outside agent makes by itself are not counted.",
)


def estimate(
    *what: str | Path, progress: Progress | None = None, **options: Unpack[RunOptions]
) -> Estimate:
    """What `run` would do with the same arguments. It needs no key and writes nothing."""
    progress = progress or Progress()
    plan = plan_run(what, options, progress)
    check_prices(plan.players, plan.players, budget_usd=None)
    judge = plan.settings.judge and Judge(plan.settings.judge, plan.players)
    if judge:
        judge.check(None, dry_run=True)
    with open_if_any(plan.settings.out) as store:
        planned = {job.id for job in plan.jobs}
        done = planned & store.scored_ids() if store else set()
        if store:
            plan.editions.announce(store, plan.conditions(done), progress.note)
        spent = store.spent(planned) if store else 0.0
        voters = judge.voters if judge else []
        judged = [voter.decided(store) if store else set() for voter in voters]
    models = _players_costs([job for job in plan.jobs if job.id not in done], plan.players)
    votes: list[ModelEstimate] = []
    for voter, decided in zip(voters, judged, strict=True):
        votes += _judges_cost(voter, [j for j in plan.jobs if j.id not in decided], plan.players)
    models += added_up(votes)
    outside = tuple(dict.fromkeys(p.label for p in plan.players if p.spends_unseen))
    return Estimate(len(plan.jobs), len(done), spent, models, ASSUMPTIONS, outside)


def _players_costs(jobs: Sequence[Job], players: Players) -> list[ModelEstimate]:
    def kind(job: Job) -> Hashable:
        seated = tuple((s, p) for s, p in players_of(job, players) if p.calls_models)
        condition = job.condition
        return seated and (condition.game, repr(condition.options), condition.prompt, seated)

    calls: dict[Player, float] = defaultdict(float)
    characters: dict[Player, float] = defaultdict(float)
    for job, weight in _sample(jobs, kind):
        for meter in _rehearse(job, players)[1]:
            calls[meter.player] += weight * meter.calls
            characters[meter.player] += weight * meter.characters
    return [ModelEstimate.of(player, calls[player], characters[player]) for player in calls]


def _judges_cost(judge: Voter, jobs: Sequence[Job], players: Players) -> list[ModelEstimate]:
    def kind(job: Job) -> Hashable:
        return judge.question.suits(job.game) and (
            job.condition.game,
            bool(job.game.secrets(job.entry.task)),
        )

    lengths: list[int] = []
    for job, weight in _sample(jobs, kind):
        case = judge.question.case(job.game, job.setup, _rehearse(job, players)[0].events)
        lengths += [len(case)] * round(weight * judge.votes) if case else []
    return judge.estimate(lengths)


def _sample(jobs: Sequence[Job], kind: Callable[[Job], Hashable]) -> Iterator[tuple[Job, float]]:
    """A few jobs of each kind, and how many each stands for. A false kind costs nothing."""
    kinds: dict[Hashable, list[Job]] = defaultdict(list)
    for job in jobs:
        if key := kind(job):
            kinds[key].append(job)
    for alike in kinds.values():
        chosen = alike[:: ceil(len(alike) / _SAMPLE)]
        yield from ((job, len(alike) / len(chosen)) for job in chosen)


def _rehearse(job: Job, players: Players) -> tuple[Episode, list["_Meter"]]:
    """Plays the job with scripted stand-ins, and meters those that stand in for a model."""
    episode = Episode(job.game, job.setup)
    agents: dict[str, Agent] = {}
    meters = []
    for name, role in job.roles.items():
        seat = seat_at(episode, name)
        policies = job.game.policies(name)
        stand_in = next((p for p in job.game.stand_ins if p in policies), next(iter(policies)))
        player = players.get(role.specs[-1], job.game, name)
        agents[name] = policies[str(player.identity) if player.scripted else stand_in](seat)
        if player.calls_models:
            agents[name] = meter = _Meter(agents[name], player, seat, episode)
            meters.append(meter)
    run_blocking(play(episode, agents))
    return episode, meters


class _Meter(Agent):
    """Counts the calls that a model in this seat would make, and the text that each would send."""

    def __init__(self, stand_in: Agent, player: Player, seat: Seat, episode: Episode) -> None:
        self.player = player
        self._stand_in = stand_in
        self._episode = episode
        schemas = [tool.definition() for tool in seat.tools]
        self._opening = self._conversation = len(seat.brief.text()) + len(json.dumps(schemas))
        self.calls = self.characters = 0

    async def take_turn(self, turn: Turn) -> None:
        if any(isinstance(event, ChapterEnded) for event in turn.news):
            if turn.brief.summary_request():
                self._count()
            self._conversation = self._opening + _CHARACTERS_IN_A_CALL
        self._conversation += len(turn.text)
        before = len(self._episode.calls)
        await self._stand_in.take_turn(turn)
        moves = sum(call.seat == turn.seat for call in self._episode.calls[before:])
        for _ in range(max(moves, 1) * self.player.calls_a_move):
            self._count()

    def _count(self) -> None:
        self.calls += 1
        self.characters += self._conversation
        self._conversation += _CHARACTERS_IN_A_CALL
