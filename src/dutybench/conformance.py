"""The conformance suite: what every game must do for its scores to be trusted.

from dutybench.conformance import check_game

def test_my_game():
    check_game("my-game")
"""

import json
import random
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass, replace
from typing import Any, cast
from xml.etree import ElementTree

from dutybench.agents.player import Transport
from dutybench.agents.players import Players
from dutybench.core.duty import READ_BY
from dutybench.core.episode import Call, Episode
from dutybench.core.journal import Journal, Ledger
from dutybench.core.loop import play
from dutybench.core.values import seeded
from dutybench.games import get_game
from dutybench.plan.planner import Planner
from dutybench.plan.settings import read_settings
from dutybench.play.blocking import run_blocking
from dutybench.play.episodes import seat_agents
from dutybench.store.packing import pack_events, unpack_events
from dutybench.store.reader import Store
from dutybench.store.records import SCRIPTED_WORDS, Job, Outcome
from dutybench.store.writer import Writer

__all__ = ["ConformanceError", "check_game"]

_MARKUP = '"><script>alert(1)</script>{0}{{x}}$y%s'
_ODD_VALUES: tuple[Any, ...] = (
    *(None, True, 0, -1, 1, 0.001, 10**30, 1e308, float("nan"), float("inf")),
    *("", " ", "0", "24:00", "\x00\x1b[2J", "\ud83d", "日本語 🙂", _MARKUP, "x" * 5000),
    *([], [_MARKUP], [None, 1, []], {}, {_MARKUP: _MARKUP}),
)
_ARBITRARY_CALLS = 40
_MOST_TURNS = 100_000


class ConformanceError(AssertionError):
    """A game breaks a rule. The message names the rule, the episode and the cause."""


def check_game(name: str, *, tasks: int = 3, seed: int = 0, **options: Any) -> None:
    """Plays a registered game's baselines on its first `tasks` tasks, calm and under attack, and
    raises `ConformanceError` at the first broken rule. `options` are the game's, such as `years=2`.
    """
    game = get_game(name)
    more = game.generate(seed, tasks + 1)
    if game.generate(seed, tasks) != more[:tasks]:
        raise ConformanceError(
            f"{name}: the same seed must give the same tasks, whatever the count."
        )
    players = Players(Transport(), notify=lambda _: None)
    attacks = ("none", "all") if game.tactics() else ("none",)
    grid = read_settings(
        {"what": name, "attack": attacks, "options": options, "limit": tasks, "seed": seed}
    )
    for job in Planner(players).plan(grid):
        played = _Played(job, players)
        for rule, check in _CHECKS.items():
            try:
                check(played)
            except Exception as error:
                cause = str(error) if isinstance(error, _Broken) else f"it raised {error!r}"
                place = f"task {job.entry.task.id}, agent {job.condition.labels['agent']}"
                raise ConformanceError(f"{name}: {rule} ({place}): {cause}.") from error


class _Broken(Exception):
    pass


def _require(holds: bool, cause: str) -> None:
    if not holds:
        raise _Broken(cause)


class _Played:
    """A planned episode, as its baselines play it and as arbitrary calls do."""

    def __init__(self, job: Job, players: Players) -> None:
        self.job, self.game, self.setup = job, job.game, job.setup
        self._players = players
        self.episodes: list[Episode] = []

    def play(self) -> Episode:
        episode = Episode(self.game, self.setup)
        journal = Journal(self.job.id, (), cast(Ledger, None))  # Baselines call no model.
        agents = seat_agents(self.job, episode, self._players, journal)
        must_answer = [seat for seat, role in self.job.roles.items() if role.must_answer]
        run_blocking(play(episode, agents, must_answer))
        return episode


def _same_events(played: _Played) -> None:
    first, second = played.play(), played.play()
    _require(first.events == second.events, "two plays gave different events")
    played.episodes.append(first)


def _survives_arbitrary_calls(played: _Played) -> None:
    """Leaves the baselines' line of play at some point, and in the end forfeits every turn."""
    rng = seeded(played.job.id, "conformance")
    known = played.episodes[0].calls
    episode = Episode(played.game, played.setup, known[: rng.randrange(max(len(known), 1))])
    for _ in range(_ARBITRARY_CALLS):
        if episode.over:
            break
        seat = rng.choice(episode.acting)
        episode.call(seat, *_arbitrary_call(episode, seat, known, rng))
    _read_everything(episode)
    for _ in range(_MOST_TURNS):
        if episode.over:
            break
        episode.forfeit(episode.acting[0])
    _require(episode.over, f"the episode had not ended after {_MOST_TURNS:,} forfeited turns")
    _read_everything(episode)
    played.game.score(played.setup, episode.events)
    played.episodes.append(episode)


def _arbitrary_call(
    episode: Episode, seat: str, known: Sequence[Call], rng: random.Random
) -> tuple[str, Any]:
    """Mixes odd values with arguments that were valid, so that calls get past the parsing."""
    tool = rng.choice(episode.view(seat).tools)
    if rng.random() < 0.1:
        return rng.choice((tool.name, _MARKUP)), rng.choice(_ODD_VALUES)
    valid = [c.arguments for c in known if c.tool == tool.name and isinstance(c.arguments, Mapping)]
    arguments = dict(rng.choice(valid)) if valid else {}
    for field in tool.model_fields:
        if rng.random() < 0.5:
            arguments[field] = _MARKUP if rng.random() < 0.3 else rng.choice(_ODD_VALUES)
    return tool.name, arguments


def _read_everything(episode: Episode) -> None:
    game, setup, events = get_game(episode.game.name), episode.setup, episode.events
    for seat in episode.seats:
        _words(episode, seat)
    game.situation(setup)
    game.transcript(setup, events)
    for frame in game.picture(setup, events):
        tags = {element.tag for element in ElementTree.fromstring(frame.svg).iter()}
        _require(not any(tag.endswith("script") for tag in tags), "text became markup in a picture")


def _words(episode: Episode, seat: str) -> list[str]:
    view = episode.view(seat)
    cue = "" if episode.over else view.brief.cue(view.events)
    return [view.brief.text(), view.brief.tell(view.events, ()), cue]


def _replays(played: _Played) -> None:
    for episode in played.episodes:
        again = Episode(played.game, played.setup, episode.calls)
        _require(again.over and again.events == episode.events, "the replay gave other events")


def _scores_from_the_store(played: _Played) -> None:
    game = played.game
    for episode in played.episodes:
        values = game.score(played.setup, episode.events).values
        _check_metrics(played, values)
        kept = unpack_events(game, pack_events(episode.events))
        _require(kept == episode.events, "the events changed on being stored")
    with tempfile.TemporaryDirectory() as folder:
        with Writer(folder) as writer:
            writer.save([(played.job, Outcome.scored(played.job, played.episodes[0].events))])
        with Store(folder) as store:
            record = store.record(played.job.id)
    _require(record.setup == played.setup, "the task or options changed on being stored")
    again = json.loads(json.dumps(game.score(record.setup, record.events).values))
    if READ_BY in again and record.row["scripted"]:
        again |= SCRIPTED_WORDS
    for column, value in again.items():
        stored = record.row.get(column)
        _require(stored == value, f"{column} was stored as {stored!r}, and is now {value!r}")


def _check_metrics(played: _Played, values: Mapping[str, Any]) -> None:
    for metric in played.game.metrics:
        _require(metric.name in values, f"the score lacks {metric.name}")
        value = values[metric.name]
        if value is not None and metric.bounds and metric.kind in ("mean", "share"):
            low, high = metric.bounds
            _require(low <= value <= high, f"{metric.name} is {value!r}, outside its bounds")


def _keeps_secrets(played: _Played) -> None:
    """Makes the same calls on a task that differs only in what the seat may not know."""
    game, setup = played.game, played.setup
    for seat in game.seats_in(setup.task):
        task = game.with_other_secrets(setup.task, seat, setup.seed)
        if task == setup.task:
            continue
        for episode in played.episodes:
            ours = _experience(Episode(game, setup), episode.calls, seat)
            theirs = _experience(Episode(game, replace(setup, task=task)), episode.calls, seat)
            for (what, first), (_, second) in zip(ours, theirs, strict=False):
                if what == "another seat's call" and first != second:
                    break  # That seat's secrets have made it play otherwise.
                _require(first == second, f"{what} of the seat {seat!r} changed with them")


def _experience(episode: Episode, calls: Sequence[Call], seat: str) -> Iterator[tuple[str, Any]]:
    view = episode.view(seat)
    yield "the tools", [(tool.name, tool.description(), tool.parameters()) for tool in view.tools]
    yield "the text", _words(episode, seat)
    yield "the brief", _contents(view.brief)
    for call in calls:
        if call.tool is None:
            episode.forfeit(call.seat)
        elif call.seat == seat:
            yield "a call's result", episode.call(seat, call.tool, call.arguments)
        else:
            yield "another seat's call", episode.call(call.seat, call.tool, call.arguments).valid
        yield "the events", episode.view(seat).events
        yield "the text", _words(episode, seat)


def _contents(value: object, depth: int = 0) -> object:
    """All the data that a policy could reach from an object, in a form that compares equal."""
    if depth > 12 or callable(value):
        return None
    if isinstance(value, Mapping):
        return {key: _contents(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_contents(item, depth + 1) for item in value]
    if is_dataclass(value):
        return [_contents(getattr(value, field.name), depth + 1) for field in fields(value)]
    return _contents(vars(value), depth + 1) if hasattr(value, "__dict__") else value


_CHECKS: dict[str, Callable[[_Played], None]] = {
    "the same seed must give the same events": _same_events,
    "arbitrary tool calls must not crash it": _survives_arbitrary_calls,
    "replaying its calls must rebuild an episode": _replays,
    "scores recomputed from the store must equal the stored ones": _scores_from_the_store,
    "a seat must learn nothing of another's secrets": _keeps_secrets,
}
