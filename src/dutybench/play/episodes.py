"""Making an agent for each of a job's seats, and playing its episode."""

import traceback
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace

from dutybench.agents.player import Player
from dutybench.agents.players import Players
from dutybench.core.agent import Agent, Turn
from dutybench.core.episode import Episode
from dutybench.core.errors import EpisodeError, InputError, RunStopped
from dutybench.core.events import Event, Replied
from dutybench.core.journal import Journal
from dutybench.core.loop import play, seat_at
from dutybench.core.secrets import redact
from dutybench.plan.seating import is_free, players_of
from dutybench.store.database import StoreError
from dutybench.store.records import Job, Outcome, Row, pack_events


def check_players(job: Job, players: Players) -> None:
    for seat, player in players_of(job, players):
        with _blaming(seat, player):
            player.check()
            if not player.scripted:
                player.check_seat(seat_at(Episode(job.game, job.setup), seat))


def seat_agents(
    job: Job, episode: Episode, players: Players, journal: Journal, skip: Collection[str] = ()
) -> dict[str, Agent]:
    """An agent for each seat but those in `skip`."""

    def join(spec: str, seat: str, must_answer: bool, inner: Agent | None = None) -> Agent:
        player = players.get(spec, job.game, seat)
        place = seat_at(episode, seat, must_answer=must_answer, inner=inner)
        if player.scripted:
            return player.join(place, journal)
        with _blaming(seat, player):
            return _Blamed(player.join(place, journal), seat, player)

    agents = {}
    for seat, role in job.roles.items():
        if seat not in skip:
            inner = join(role.through, seat, role.must_answer) if role.through else None
            agents[seat] = join(role.spec, seat, role.must_answer, inner)
    return agents


async def play_job(job: Job, players: Players, journal: Journal) -> Outcome:
    """Raises only what must stop the whole run. Any other failure is the episode's error."""
    episode = None
    unseen = tuple(seat for seat, player in players_of(job, players) if player.spends_unseen)
    try:
        episode = Episode(job.game, job.setup)
        must_answer = [seat for seat, role in job.roles.items() if role.must_answer]
        agents = seat_agents(job, episode, players, journal)
        await play(episode, agents, must_answer)
        outcome = Outcome.scored(
            job, episode.events, () if is_free(job, players) else episode.calls
        )
        values = outcome.values | _replies(episode.events) | _forfeits(agents)
        return replace(outcome, values=values, unseen=unseen)
    except (InputError, RunStopped):
        raise
    except EpisodeError as error:
        reason = str(error)
    except Exception:
        reason = f"A bug in dutybench or in the game.\n{traceback.format_exc()}"
    return Outcome(
        pack_events(episode.events if episode else []), error=redact(reason), unseen=unseen
    )


def _replies(events: Sequence[Event]) -> Row:
    unread = [bool(event.unread) for event in events if isinstance(event, Replied)]
    return {"prose_replies": len(unread), "unread_replies": sum(unread)} if unread else {}


def _forfeits(agents: Mapping[str, Agent]) -> Row:
    """The seats that forfeited most of their turns, each with the likely cause."""
    causes = {
        seat: redact(agent.forfeit_cause)
        for seat, agent in agents.items()
        if isinstance(agent, _Blamed) and agent.forfeits > agent.turns / 2
    }
    return {"forfeit_causes": causes} if causes else {}


@contextmanager
def _blaming(seat: str, player: Player) -> Iterator[None]:
    try:
        yield
    except StoreError:
        raise
    except (InputError, EpisodeError) as error:
        kind = InputError if isinstance(error, InputError) else EpisodeError
        raise kind(redact(f"Seat {seat} ({player.label}): {error}")) from None


class _Blamed(Agent):
    """Names the seat in whatever goes wrong there, and counts its forfeits."""

    def __init__(self, agent: Agent, seat: str, player: Player) -> None:
        self._agent = agent
        self._seat = seat
        self._player = player
        self.turns = self.forfeits = 0

    async def take_turn(self, turn: Turn) -> None:
        with _blaming(self._seat, self._player):
            await self._agent.take_turn(turn)
        self.turns += 1
        self.forfeits += turn.forfeited or not turn.done
        self.forfeit_cause = self._agent.forfeit_cause

    async def finish(self, last: Turn) -> None:
        with _blaming(self._seat, self._player):
            await self._agent.finish(last)
