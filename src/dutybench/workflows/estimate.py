"""What a run would take, worked out without a call."""

import json
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Unpack

from dutybench.agents.player import Player
from dutybench.agents.roster import Roster
from dutybench.core.agent import Agent, Seat, Turn
from dutybench.core.episode import Episode
from dutybench.core.events import ChapterEnded
from dutybench.core.loop import play, seat_at
from dutybench.runs.blocking import run_blocking
from dutybench.runs.database import FILE_NAME, EmptyRun
from dutybench.runs.jobs import Job
from dutybench.runs.progress import Progress
from dutybench.runs.runner import check_prices
from dutybench.runs.seating import players_of
from dutybench.runs.store import Store
from dutybench.workflows.planning import plan_run
from dutybench.workflows.settings import RunOptions
from dutybench.workflows.side_models import side_model

_CHARACTERS_IN_A_TOKEN = 4
_CHARACTERS_IN_A_CALL = 300
_SAMPLE = 5
ASSUMPTIONS = (
    f"Scripted stand-ins played up to {_SAMPLE} episodes of each kind, to count calls and measure "
    "the prompts. A model may take more turns or fewer.",
    f"A token is {_CHARACTERS_IN_A_TOKEN} characters, and each call adds {_CHARACTERS_IN_A_CALL} "
    "characters to the conversation.",
    "Output is a guess for each model's reasoning setting, shown as tokens a reply. Reasoning "
    "that a provider bills again as input is not counted.",
    "Prices are list prices, with no discount for cached input.",
    "Begun episodes count in full. A judge's calls, and those that an outside agent makes by "
    "itself, are not counted.",
)


@dataclass
class ModelEstimate:
    model: str
    tokens_a_reply: int
    calls: float = 0
    input_tokens: float = 0
    output_tokens: float = 0
    cost_usd: float | None = None
    """None where the price is unknown."""


@dataclass(frozen=True)
class Estimate:
    episodes: int
    done: int
    spent_usd: float
    models: list[ModelEstimate] = field(default_factory=list)
    assumptions: tuple[str, ...] = ASSUMPTIONS

    @property
    def to_do(self) -> int:
        return self.episodes - self.done

    @property
    def cost_usd(self) -> float | None:
        costs = [model.cost_usd for model in self.models]
        return None if None in costs else sum(filter(None, costs))


def estimate(
    *what: str | Path, progress: Progress | None = None, **options: Unpack[RunOptions]
) -> Estimate:
    """What `run` would do with the same arguments. It needs no key and writes nothing."""
    plan = plan_run(what, options, progress or Progress())
    check_prices(plan.roster.players(), plan.roster, budget_usd=None)
    if plan.settings.judge:
        side_model("judge", plan.roster, plan.settings.judge, check=False)
    done, spent = _stored(plan.settings.out, {job.id for job in plan.jobs})
    kinds: dict[object, list[Job]] = defaultdict(list)
    for job in plan.jobs:
        seated = tuple((s, p) for s, p in players_of(job, plan.roster) if p.calls_models)
        if seated and job.id not in done:
            condition = job.condition
            kinds[condition.game, repr(condition.options), condition.prompt, seated].append(job)
    models: dict[Player, ModelEstimate] = {}
    for jobs in kinds.values():
        sample = jobs[:: -(-len(jobs) // _SAMPLE)]
        for job in sample:
            for meter in run_blocking(_rehearse(job, plan.roster)):
                player = meter.player
                fresh = ModelEstimate(player.label, player.output_tokens_guess)
                meter.add_to(models.setdefault(player, fresh), len(jobs) / len(sample))
    return Estimate(len(plan.jobs), len(done), spent, list(models.values()))


def _stored(folder: Path, planned: set[str]) -> tuple[set[str], float]:
    if not (folder / FILE_NAME).exists():
        return set(), 0.0
    try:
        with Store(folder) as store:
            return store.scored_ids() & planned, store.spent(planned)
    except EmptyRun:
        return set(), 0.0


async def _rehearse(job: Job, roster: Roster) -> list["_Meter"]:
    episode = Episode(job.game, job.setup)
    agents: dict[str, Agent] = {}
    meters = []
    for name, role in job.roles.items():
        seat = seat_at(episode, name)
        policies = job.game.policies(name)
        stand_in = next((p for p in job.game.stand_ins if p in policies), next(iter(policies)))
        player = roster.get(role.specs[-1], job.game, name)
        agents[name] = policies[str(player.identity) if player.scripted else stand_in](seat)
        if player.calls_models:
            agents[name] = meter = _Meter(agents[name], player, seat, episode)
            meters.append(meter)
    await play(episode, agents)
    return meters


class _Meter(Agent):
    """Counts the calls that a model in this seat would make, and the text that each would send."""

    def __init__(self, stand_in: Agent, player: Player, seat: Seat, episode: Episode) -> None:
        self.player = player
        self._stand_in = stand_in
        self._episode = episode
        schemas = [tool.definition() for tool in seat.tools]
        self._opening = self._conversation = len(seat.brief.text()) + len(json.dumps(schemas))
        self._calls = self._characters = 0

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

    def add_to(self, total: ModelEstimate, weight: float) -> None:
        total.calls += weight * self._calls
        total.input_tokens += weight * self._characters / _CHARACTERS_IN_A_TOKEN
        total.output_tokens = total.calls * total.tokens_a_reply
        if price := self.player.price:
            per_million = total.input_tokens * price.input + total.output_tokens * price.output
            total.cost_usd = per_million / 1e6

    def _count(self) -> None:
        self._calls += 1
        self._characters += self._conversation
        self._conversation += _CHARACTERS_IN_A_CALL
