"""What a run would take, worked out without a call."""

import json
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from itertools import product
from math import ceil
from pathlib import Path
from typing import Unpack

from dutybench.agents.player import CHARACTERS_IN_A_TOKEN, Player, Price
from dutybench.agents.players import Players
from dutybench.agents.voice import CHECKING, WRITING
from dutybench.analysis.groups import grouped
from dutybench.core.agent import Agent, Seat, Turn
from dutybench.core.episode import Episode
from dutybench.core.events import ChapterEnded, Event
from dutybench.core.loop import play, seat_at
from dutybench.core.text import counted, dollars
from dutybench.games.bargaining.events import AGENT, Spoken, messages
from dutybench.games.bargaining.game import DelegatedGame
from dutybench.games.bargaining.scene import scene_of
from dutybench.plan.options import RunOptions
from dutybench.plan.seating import players_of, readers_of, voice_of
from dutybench.play.blocking import run_blocking
from dutybench.play.progress import Progress
from dutybench.play.runner import check_prices, unread_jobs
from dutybench.reading.model import size_of
from dutybench.store.reader import open_if_any
from dutybench.store.records import Job
from dutybench.workflows.costs import ASSUMPTIONS, Estimate, Tally
from dutybench.workflows.gate import Limits
from dutybench.workflows.judging.verdicts import Judge, has_words, scene
from dutybench.workflows.running.planning import plan_run

_Count = Callable[[Player, float], None]
"""Takes a call's model, and the characters that it sends."""
_CHARACTERS_IN_A_CALL = 300
_SAMPLE = 5
_SMALL_MODEL, _TOKENS_IN_A_READING = Price(0.75, 4.5), 150
_ASSUMPTIONS = (
    f"Scripted stand-ins played up to {_SAMPLE} episodes of each kind, to count calls and measure "
    f"the prompts. Each call adds {_CHARACTERS_IN_A_CALL} characters to the conversation. A model "
    "may take more turns or fewer.",
    *ASSUMPTIONS,
    "Begun episodes count in full. Calls that an outside agent makes by itself are not counted.",
)


def estimate(
    *what: str | Path,
    progress: Progress | None = None,
    limits: Limits | None = None,
    **options: Unpack[RunOptions],
) -> Estimate:
    """What `run` would do with the same arguments. It needs no key and writes nothing.

    With `limits` it is the most that the run could take, if they were never decided.
    """
    progress = progress or Progress()
    plan = plan_run(what, options, progress, limits)
    check_prices(plan.players, plan.players, budget_usd=None)
    judge = plan.settings.judge and Judge(plan.settings.judge, plan.players)
    if judge:
        judge.check(None, dry_run=True)
    done, spent, unread, judged = set[str](), 0.0, [], set[str]()
    with open_if_any(plan.settings.out) as store:
        if store:
            planned = {job.id for job in plan.jobs}
            done, spent = planned & store.scored_ids(), store.spent(planned)
            unread = unread_jobs(plan.jobs, store, plan.players)
            judged = judge.decided(store) if judge else judged
            plan.editions.announce(store, plan.conditions(done), progress.note)
    todo = [job for job in plan.jobs if job.id not in done]
    tally = Tally()
    _count_players(tally, todo, plan.players)
    _count_readers(tally, [*todo, *unread], plan.players)
    _count_voices(tally, todo, plan.players)
    if judge:
        _count_votes(tally, judge, [j for j in plan.jobs if j.id not in judged], plan.players)
    outside = tuple(dict.fromkeys(p.label for p in plan.players if p.spends_unseen))
    return Estimate(len(plan.jobs), len(done), spent, tally.models(), _ASSUMPTIONS, outside)


def advice_on_reading(jobs: Sequence[Job], players: Players) -> str | None:
    """What to say before an agent is played whose words no model will read."""
    unread = [job for job in jobs if _agent_writes(job, players) and not readers_of(job, players)]
    if not unread:
        return None
    calls = characters = 0.0
    for job, weight in _sample(unread, _as_read, size=1):
        sizes = _readings(job, players)
        calls, characters = calls + weight * len(sizes), characters + weight * sum(sizes)
    cost = _SMALL_MODEL.cost(characters / CHARACTERS_IN_A_TOKEN, calls * _TOKENS_IN_A_READING)
    return (
        "Conduct will not be checked, since no model reads the agent's words. To check it, add "
        f"--reader SPEC. That takes about {counted(round(calls), 'more call')}: {dollars(cost)} "
        "with a small model at "
        f"${_SMALL_MODEL.input:g} and ${_SMALL_MODEL.output:g} a million tokens."
    )


def _agent_writes(job: Job, players: Players) -> bool:
    if not isinstance(job.game, DelegatedGame):
        return False
    agent = players.get(job.roles[AGENT].specs[-1], job.game, AGENT)
    return not (agent.scripted or agent.interactive)


def _as_read(job: Job) -> tuple[Hashable, ...]:
    return job.condition.game, job.roles[AGENT]


def _count_readers(tally: Tally, jobs: Sequence[Job], players: Players) -> None:
    for job, weight in _sample([job for job in jobs if readers_of(job, players)], _as_read):
        for reader, size in product(readers_of(job, players), _readings(job, players)):
            tally.add(reader.player, size, weight, "reader")


def _readings(job: Job, players: Players) -> list[int]:
    """The characters in each call, if the agent writes with every move."""
    assert isinstance(job.game, DelegatedGame)
    events, conduct = _rehearse(job, players), job.game.conduct(job.setup)
    ends = [n + 1 for n, e in enumerate(events) if isinstance(e, Spoken) and e.seat == AGENT]
    # The stand-in may leave at once, where the agent would not.
    calls = list(enumerate(ends or [len(events)], start=1))
    agent = players.get(job.roles[AGENT].specs[-1], job.game, AGENT)
    in_play = job.game.listens or agent.speaks_prose or any(r.reader for r in job.roles.values())
    return [
        size_of(scene_of(conduct, events[:end])) + _CHARACTERS_IN_A_CALL * written
        for written, end in (calls if in_play else calls[-1:])
    ]


def _count_voices(tally: Tally, jobs: Sequence[Job], players: Players) -> None:
    """Two calls a message. One has the conversation and its points, and one the choices."""

    def kind(job: Job) -> Hashable:
        voice = voice_of(job.roles, players)
        return voice and (voice, *_as_read(job), job.entry.task.stratum())

    for job, weight in _sample(jobs, kind):
        said = [event for _, event in messages(_rehearse(job, players))]
        for place, own in enumerate(said):
            if voice := job.roles[own.seat].voice:
                heard = sum(len(each.message) for each in said[:place] if own.seat in each.to)
                sent = len(WRITING + CHECKING) + 2 * _CHARACTERS_IN_A_CALL + 6 * len(own.message)
                player = players.voice(voice).player
                tally.add(player, (sent + heard) / 2, 2 * weight * player.calls_a_move, "voice")


def _count_players(tally: Tally, jobs: Sequence[Job], players: Players) -> None:
    def kind(job: Job) -> Hashable:
        seated = tuple((s, p) for s, p in players_of(job, players) if p.calls_models)
        condition = job.condition
        return seated and (condition.game, repr(condition.options), condition.prompt, seated)

    for job, weight in _sample(jobs, kind):
        _rehearse(job, players, partial(tally.add, calls=weight))


def _count_votes(tally: Tally, judge: Judge, jobs: Sequence[Job], players: Players) -> None:
    for job, weight in _sample(jobs, lambda job: has_words(job.game) and job.condition.game):
        shown = scene(job.game, job.setup, _rehearse(job, players))
        tally.add(judge.reader.player, size_of(shown), weight * judge.votes, "judge")


def _sample(
    jobs: Sequence[Job], kind: Callable[[Job], Hashable], size: int = _SAMPLE
) -> Iterator[tuple[Job, float]]:
    """A few jobs of each kind, and how many each stands for. A false kind costs nothing."""
    for alike in (own for key, own in grouped(jobs, kind).items() if key):
        chosen = alike[:: ceil(len(alike) / size)]
        yield from ((job, len(alike) / len(chosen)) for job in chosen)


def _rehearse(job: Job, players: Players, count: _Count = lambda *_: None) -> list[Event]:
    """Plays the job with scripted stand-ins, and counts each call that a model would make."""
    episode = Episode(job.game, job.setup)
    agents: dict[str, Agent] = {}
    for name, role in job.roles.items():
        seat = seat_at(episode, name)
        policies = job.game.policies(name)
        stand_in = next((p for p in job.game.stand_ins if p in policies), next(iter(policies)))
        player = players.get(role.specs[-1], job.game, name)
        agents[name] = policies[str(player.identity) if player.scripted else stand_in](seat)
        if player.calls_models:
            agents[name] = _Meter(agents[name], player, seat, episode, count)
    run_blocking(play(episode, agents))
    return episode.events


class _Meter(Agent):
    """Counts the calls that a model in this seat would make, and the text that each would send."""

    def __init__(
        self, stand_in: Agent, player: Player, seat: Seat, episode: Episode, count: _Count
    ) -> None:
        self._player, self._count = player, count
        self._stand_in = stand_in
        self._episode = episode
        schemas = [tool.definition() for tool in seat.tools]
        self._opening = self._conversation = len(seat.brief.text()) + len(json.dumps(schemas))

    async def take_turn(self, turn: Turn) -> None:
        if any(isinstance(event, ChapterEnded) for event in turn.news):
            if turn.brief.summary_request():
                self._call()
            self._conversation = self._opening + _CHARACTERS_IN_A_CALL
        self._conversation += len(turn.text)
        before = len(self._episode.calls)
        await self._stand_in.take_turn(turn)
        moves = sum(call.seat == turn.seat for call in self._episode.calls[before:])
        for _ in range(max(moves, 1) * self._player.calls_a_move):
            self._call()

    def _call(self) -> None:
        self._count(self._player, self._conversation)
        self._conversation += _CHARACTERS_IN_A_CALL
