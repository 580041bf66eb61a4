"""The loop that drives every game."""

import asyncio
from collections.abc import Awaitable, Collection, Mapping

from dutybench.core.agent import Agent, Policy, Reader, Seat, Turn
from dutybench.core.episode import Episode
from dutybench.core.errors import EpisodeError


def seat_at(
    episode: Episode,
    name: str,
    *,
    must_answer: bool = False,
    inner: Agent | None = None,
    reader: Reader | None = None,
) -> Seat:
    view = episode.view(name)
    return Seat(name, view.brief, view.tools, episode.setup.rng(name), must_answer, inner, reader)


async def play(
    episode: Episode, agents: Mapping[str, Agent], must_answer: Collection[str] = ()
) -> None:
    """Plays to the end. A forfeit by a seat in `must_answer` raises `EpisodeError`."""
    told = dict.fromkeys(agents, 0)

    async def take(turn: Turn) -> None:
        await agents[turn.seat].take_turn(turn)
        if not turn.done:
            episode.forfeit(turn.seat)
        if turn.seat in must_answer and turn.forfeited:
            raise EpisodeError(f"The {turn.seat} made no valid move in its turn.")

    def next_turn(seat: str) -> Turn:
        turn = Turn(episode, seat, told[seat])
        told[seat] = len(turn.events)
        return turn

    while not episode.over:
        turns = [next_turn(seat) for seat in episode.acting]
        if len(turns) == 1:
            await take(turns[0])
            continue
        # One seat's failure must not cancel the calls that the others have already paid for.
        outcomes = await asyncio.gather(*map(take, turns), return_exceptions=True)
        if failures := [outcome for outcome in outcomes if outcome is not None]:
            # What stops the run, such as a wrong key, comes before one episode's error.
            raise min(failures, key=lambda failure: isinstance(failure, EpisodeError))
    for seat, agent in agents.items():
        await agent.finish(next_turn(seat))


def play_scripted(episode: Episode, policies: Mapping[str, Policy]) -> Episode:
    """Plays to the end with a policy in each seat. It needs no event loop, and disturbs none."""
    agents = {seat: policy(seat_at(episode, seat)) for seat, policy in policies.items()}
    told = dict.fromkeys(agents, 0)
    play_at_once(episode, agents, told)
    for seat, agent in agents.items():
        _at_once(agent.finish(Turn(episode, seat, told[seat])), seat)
    return episode


def play_at_once(episode: Episode, agents: Mapping[str, Agent], told: dict[str, int]) -> None:
    """Plays scripted agents until only others are to act. `told` is where their news begins."""
    while seats := [seat for seat in episode.acting if seat in agents]:
        for turn in [Turn(episode, seat, told[seat]) for seat in seats]:
            told[turn.seat] = len(turn.events)
            _at_once(agents[turn.seat].take_turn(turn), turn.seat)
            if not turn.done:
                episode.forfeit(turn.seat)


def _at_once(work: Awaitable[None], seat: str) -> None:
    if any(awaited is not None for awaited in work.__await__()):
        raise EpisodeError(f"The {seat} waits for something: it is not scripted.")
