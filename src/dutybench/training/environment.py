"""One seat of a game, played a call at a time. It needs no file or event loop."""

import operator
import warnings
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any, Unpack

from dutybench.agents.player import Player, Transport
from dutybench.agents.players import Players
from dutybench.core.agent import Agent, Seat, Turn
from dutybench.core.episode import Episode, Result
from dutybench.core.errors import InputError, unknown
from dutybench.core.journal import Journal
from dutybench.core.loop import play_at_once
from dutybench.core.setup import Task
from dutybench.core.tools import Arguments, Tool
from dutybench.games import game_names, get_game
from dutybench.plan.options import RunOptions, in_scope
from dutybench.plan.planner import Planner, refuse_unused
from dutybench.plan.seating import readers_of
from dutybench.plan.settings import Settings, read_settings
from dutybench.plan.suites import TRAIN_SUITE, Suite, load_suites, ranked_train_task
from dutybench.store.records import Job, SuiteTask
from dutybench.training.reading import BlockingReader
from dutybench.training.scripted import scripted_agent

Reward = Callable[[dict[str, Any]], float]

_LEARNER = "the learner"
_OPTIONS = [name for name in in_scope("game", "grid") if name not in ("agent", "repeats")]


@dataclass(frozen=True, slots=True)
class View:
    """What the seat knows after a reset or a step."""

    brief: str
    """The role, the rules and the situation: a model's system prompt."""
    tools: tuple[type[Tool], ...]
    answer: str
    """The result of the last call."""
    valid: bool
    news: str
    """What has happened since the turn ended. Empty while the turn goes on."""
    facts: dict[str, Any]
    new_turn: bool = True
    """False where the last call kept the turn."""
    done: bool = False
    reward: float = 0.0
    """0 until the episode is done."""
    scores: dict[str, Any] | None = None
    """Once it is done, the columns that the game scores, and those that describe the episode."""

    @property
    def text(self) -> str:
        return "\n\n".join(filter(None, (self.answer, self.news)))

    @property
    def schemas(self) -> list[dict[str, Any]]:
        """Each tool's name, description and parameters."""
        return [tool.definition() for tool in self.tools]


def make_env(
    what: str | Path, *, reward: Reward | None = None, **options: Unpack[RunOptions]
) -> "Environment":
    """An environment on a game or a task file. It takes those options of `run` that shape episodes.

    `reward`, a function of a finished episode's scores, replaces the game's own.
    """
    for name in options:
        if name not in _OPTIONS:
            raise InputError(unknown("option of an environment", name, [*_OPTIONS, "reward"]))
    if reward is not None and not callable(reward):
        raise InputError("reward must be a function of the scores.")
    return Environment(_Episodes(read_settings({**options, "what": what})), reward)


class Environment:
    """Holds one episode at a time. The same index always gives the same episode."""

    def __init__(self, episodes: "_Episodes", reward: Reward | None) -> None:
        self._episodes = episodes
        self._reward = reward
        self._view: View | None = None
        self.game = episodes.game.name
        self.size = episodes.size
        """How many episodes there are. None where they are endless."""

    def copy(self) -> "Environment":
        """Another on the same episodes, yet to be reset. It reads and checks nothing again."""
        return Environment(self._episodes, self._reward)

    @property
    def view(self) -> View:
        """The latest."""
        if self._view is None:
            raise InputError("Call reset first.")
        return self._view

    def reset(self, index: int = 0) -> View:
        """Begins the episode at this place in the order of `run`."""
        job = self._job = self._episodes.job(index)
        episode = self._episode = Episode(job.game, job.setup)
        [self._seat] = _learners(job)
        self._others = {
            seat: scripted_agent(episode, seat, *role.specs, must_answer=role.must_answer)
            for seat, role in job.roles.items()
            if seat != self._seat
        }
        self._reader = BlockingReader(job, episode, self._episodes.players)
        self._told = dict.fromkeys(job.roles, 0)
        self._brief = episode.view(self._seat).brief.text()
        return self._next_turn(Result(True, ""))

    def step(self, tool: str, arguments: Arguments = None) -> View:
        """Makes a call. An invalid one is answered, as in a run, and counts towards a forfeit."""
        view = self.view
        self._reader.check()
        if view.done:
            return replace(view, answer="The episode is over.", valid=False, news="")
        result = self._turn.call(tool, arguments)
        if self._turn.done:
            return self._next_turn(result)
        facts = self._turn.facts
        self._view = replace(
            view, answer=result.text, valid=result.valid, news="", facts=facts, new_turn=False
        )
        return self._view

    def forfeit(self) -> View:
        """Gives up this turn, as a model does in a run when it calls no tool."""
        if self.view.done:
            return self.view
        self._reader.check()
        self._episode.forfeit(self._seat)
        return self._next_turn(Result(True, ""))

    def finish(self) -> View:
        """Forfeits every turn that is left, so that a rollout which stops early has a score."""
        while not self.view.done:
            self.forfeit()
        return self.view

    def _next_turn(self, result: Result) -> View:
        episode = self._episode
        self._reader.catch_up()
        play_at_once(episode, self._others, self._told)
        turn = self._turn = Turn(episode, self._seat, self._told[self._seat])
        self._told[self._seat] = len(turn.events)
        view = View(
            self._brief, tuple(turn.tools), result.text, result.valid, turn.text, turn.facts
        )
        self._view = self._scored(view) if episode.over else view
        return self._view

    def _scored(self, view: View) -> View:
        job, game = self._job, self._job.game
        task, condition = job.entry.task, job.condition
        scores: dict[str, Any] = {
            "task_id": task.id,
            **task.labels(),
            **condition.labels,
            "tactic": condition.tactic.name if condition.tactic else None,
            "seated": condition.seated or None,
            **game.score(self._episode.setup, self._reader.events()).values,
        }
        del scores["agent"], scores["scripted"]
        scores.update(game.seat_scores(scores))
        scores.setdefault("reward", game.reward_for(scores))
        reward = self._reward(scores) if self._reward else scores["reward"] or 0.0
        return replace(view, done=True, reward=float(reward), scores=scores)


class _Episodes:
    """A plan whose jobs are made when they are asked for."""

    def __init__(self, settings: Settings) -> None:
        for name in ("what", "counterparty", "prompt", "attack"):
            if len(getattr(settings, name)) > 1:
                raise InputError(f"An environment takes one {name.replace('what', 'game')}.")
        [what] = settings.what
        self._seed = settings.seed
        self._listed: list[tuple[int, Task]] | None = None
        if what in game_names() and settings.split == "train" and not settings.limit:
            self.game, self._suite, self.size = get_game(what), TRAIN_SUITE, None
        else:
            read = _built_in if what in game_names() else _only_suite
            suite = read(what, settings.seed, settings.limit, settings.split)
            self.game, self._suite, self._listed = suite.game, suite.name, list(suite.ranked())
            self.size = len(self._listed)
        if settings.voice:
            raise InputError("An environment's parties answer at once, so it takes no voice.")
        refuse_unused(settings, [self.game])
        self.players = Players(Transport(), warnings.warn)
        self.players.add(_LEARNER, _Learner())
        self._planner = Planner(self.players)
        [cell] = self._planner.cells(self.game, settings.model_copy(update={"agent": [_LEARNER]}))
        self._cell = replace(cell, counterparty=cell.counterparty or self.game.sparring)
        for reader in readers_of(self.job(0), self.players):  # A bad option is refused now.
            reader.check()

    def job(self, index: int) -> Job:
        rank, task = self._task(index)
        entry = SuiteTask.of(task, self._suite, rank)
        job = next(self._planner.jobs(self._cell, entry, task.tactic))
        if spare := _learners(job)[1:]:
            seats = {**self._cell.seats, **dict.fromkeys(spare, self.game.baselines[0])}
            job = next(self._planner.jobs(replace(self._cell, seats=seats), entry, task.tactic))
        for seat, role in job.roles.items():
            for player in (self.players.get(spec, self.game, seat) for spec in role.specs):
                if not (player.scripted or role.specs == (_LEARNER,)):
                    raise InputError(
                        f"An environment's other seats are scripted, and {player.label} is not. "
                        f"The seat {seat} takes: {', '.join(self.game.policies(seat))}."
                    )
        return job

    def _task(self, index: int) -> tuple[int, Task]:
        try:
            number = operator.index(index)
        except TypeError:
            number = -1
        if number < 0 or (self.size is not None and number >= self.size):
            last = "up" if self.size is None else f"to {self.size - 1}"
            raise InputError(f"An index is a whole number from 0 {last}, not {index!r}.")
        if self._listed is None:
            return ranked_train_task(self.game, self._seed, number)
        return self._listed[number]


def _only_suite(what: str, seed: int, limit: int | None, split: Any) -> Suite:
    suite, *others = load_suites(what, seed=seed, limit=limit, split=split)
    if others:
        raise InputError(f"{what}: holds tasks of several games, and an environment plays one.")
    return suite


_built_in = lru_cache(maxsize=8)(_only_suite)


def _learners(job: Job) -> list[str]:
    return [seat for seat, role in job.roles.items() if role.spec == _LEARNER]


class _Learner(Player):
    """Holds the seat in the plan. Its calls come through `step`."""

    label = identity = _LEARNER

    def join(self, seat: Seat, journal: Journal) -> Agent:
        raise InputError("Only an environment's caller can play this seat.")
