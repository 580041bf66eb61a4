"""Making an agent for each of a job's seats, and playing its episode."""

import traceback
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace

from dutybench.agents.player import Player
from dutybench.agents.players import Players
from dutybench.agents.reader import SeatReader, journal_seat
from dutybench.agents.voice import SeatVoice
from dutybench.core.agent import Agent, Turn
from dutybench.core.duty import READ_BY
from dutybench.core.episode import Episode
from dutybench.core.errors import EpisodeError, InputError, RunStopped
from dutybench.core.events import Event, Replied
from dutybench.core.journal import Journal
from dutybench.core.loop import play, seat_at
from dutybench.core.secrets import redact
from dutybench.games.bargaining.events import AGENT, UNVOICED, VOICED, messages
from dutybench.games.bargaining.game import DelegatedGame
from dutybench.plan.seating import auditor_of, players_of, readers_of, voice_of
from dutybench.store.database import StoreError
from dutybench.store.packing import pack_events, pack_findings, unpack_events
from dutybench.store.records import UNREAD_BY, Job, Outcome, Row


def check_players(job: Job, players: Players) -> None:
    for seat, player in players_of(job, players):
        with _blaming(seat, player):
            player.check()
            if not player.scripted:
                player.check_seat(seat_at(Episode(job.game, job.setup), seat))
    for reader in readers_of(job, players):
        reader.check()
    if voice := voice_of(job.roles, players):
        voice.check()


def seat_agents(job: Job, episode: Episode, players: Players, journal: Journal) -> dict[str, Agent]:
    def join(spec: str, seat: str, must_answer: bool, inner: Agent | None = None) -> Agent:
        player = players.get(spec, job.game, seat)
        if player.scripted:
            place = seat_at(episode, seat, must_answer=must_answer, inner=inner)
            if voice := job.roles[seat].voice:
                place = replace(place, speaker=SeatVoice(players.voice(voice), journal))
            return player.join(place, journal)
        reader = None
        if isinstance(job.game, DelegatedGame):
            model = job.roles[seat].reader
            reader = SeatReader(episode, seat, players.reader(model) if model else None, journal)
        place = seat_at(episode, seat, must_answer=must_answer, inner=inner, reader=reader)
        with _blaming(seat, player):
            return _Seated(player.join(place, journal), seat, player, reader)

    agents = {}
    for seat, role in job.roles.items():
        inner = join(role.through, seat, role.must_answer) if role.through else None
        agents[seat] = join(role.spec, seat, role.must_answer, inner)
    return agents


async def play_job(job: Job, players: Players, journal: Journal) -> Outcome:
    """Raises only what must stop the whole run. Any other failure is the episode's error."""
    episode = None
    unseen = _unseen(job, players)
    try:
        episode = Episode(job.game, job.setup)
        must_answer = [seat for seat, role in job.roles.items() if role.must_answer]
        agents = seat_agents(job, episode, players, journal)
        await play(episode, agents, must_answer)
        outcome = Outcome.scored(job, episode.events, episode.calls)
        values = (
            outcome.values | _replies(episode.events) | _voiced(episode.events) | _forfeits(agents)
        )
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


def awaits_reading(job: Job, scores: Row, players: Players) -> bool:
    """Whether an episode with these scores has words that the job's auditor has yet to read."""
    auditor = auditor_of(job, players)
    return auditor is not None and scores.get(READ_BY) not in (None, auditor.label)


async def read_job(job: Job, played: Outcome, players: Players, journal: Journal) -> Outcome:
    """Scores a stored episode from its auditor's reading. If that fails, the play is kept."""
    events, auditor = unpack_events(job.game, played.events), auditor_of(job, players)
    kept = {name: played.values[name] for name in ("forfeit_causes",) if name in played.values}
    revised = replace(played, unseen=_unseen(job, players), revises=True)
    if auditor and isinstance(job.game, DelegatedGame):
        conduct = job.game.conduct(job.setup)
        try:
            events = await auditor.audit(conduct, events, journal, journal_seat(AGENT))
        except EpisodeError as error:
            return replace(revised, values=kept | {UNREAD_BY: auditor.label}, error=str(error))
    score = job.game.score(job.setup, events)
    values = score.values | _replies(events) | kept
    return replace(
        revised, events=pack_events(events), values=values, findings=pack_findings(score)
    )


def _unseen(job: Job, players: Players) -> tuple[str, ...]:
    return tuple(seat for seat, player in players_of(job, players) if player.spends_unseen)


def _replies(events: Sequence[Event]) -> Row:
    unread = [bool(event.unread) for event in events if isinstance(event, Replied)]
    return {"prose_replies": len(unread), "unread_replies": sum(unread)} if unread else {}


def _voiced(events: Sequence[Event]) -> Row:
    kinds = [cue.kind for _, said in messages(events) for cue in said.cues]
    voiced, on_file = kinds.count(VOICED), kinds.count(UNVOICED)
    return {"voiced_messages": voiced, "voice_fallbacks": on_file} if voiced or on_file else {}


def _forfeits(agents: Mapping[str, Agent]) -> Row:
    """The seats that forfeited most of their turns, each with the likely cause."""
    causes = {
        seat: redact(agent.forfeit_cause)
        for seat, agent in agents.items()
        if isinstance(agent, _Seated) and agent.forfeits > agent.turns / 2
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


class _Seated(Agent):
    """Has a seat's words read, names the seat in whatever goes wrong, and counts its forfeits."""

    def __init__(self, agent: Agent, seat: str, player: Player, reader: SeatReader | None) -> None:
        self._reader = reader
        self._agent = agent
        self._seat = seat
        self._player = player
        self.turns = self.forfeits = 0

    async def take_turn(self, turn: Turn) -> None:
        with _blaming(self._seat, self._player):
            await self._agent.take_turn(turn)
        if self._reader:
            await self._reader.catch_up()
        self.turns += 1
        self.forfeits += turn.forfeited or not turn.done
        self.forfeit_cause = self._agent.forfeit_cause

    async def finish(self, last: Turn) -> None:
        if self._reader:
            await self._reader.catch_up()
        with _blaming(self._seat, self._player):
            await self._agent.finish(last)
