"""A model reader for an environment, whose caller has no event loop to lend."""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar

from dutybench.agents.players import Players
from dutybench.agents.reader import SeatReader, journal_seat
from dutybench.agents.threads import side_loop
from dutybench.core.episode import Episode
from dutybench.core.events import Event
from dutybench.core.journal import Journal, Unstored
from dutybench.games.bargaining.events import AGENT
from dutybench.games.bargaining.game import DelegatedGame
from dutybench.plan.seating import auditor_of
from dutybench.store.records import Job

Result = TypeVar("Result")


class BlockingReader:
    """Reads one episode as a run would. Once a reading has failed, the episode gets no score."""

    def __init__(self, job: Job, episode: Episode, players: Players) -> None:
        self._episode, self._auditor = episode, auditor_of(job, players)
        self._journal = Journal(job.id, (), Unstored())
        spec = job.roles[AGENT].reader if AGENT in job.roles else None
        self._seat = (
            SeatReader(episode, AGENT, players.reader(spec), self._journal) if spec else None
        )
        self._failure: Exception | None = None

    def catch_up(self) -> None:
        """Reads the learner's new words, before the other side acts on them."""
        if self._seat:
            self._wait_for(self._seat.catch_up())

    def events(self) -> list[Event]:
        """Those of the finished episode, to be scored."""
        game, events = self._episode.game, self._episode.events
        if not (self._auditor and isinstance(game, DelegatedGame)):
            return events
        conduct = game.conduct(self._episode.setup)
        return self._wait_for(
            self._auditor.audit(conduct, events, self._journal, journal_seat(AGENT))
        )

    def check(self) -> None:
        if self._failure:
            raise self._failure

    def _wait_for(self, work: Coroutine[Any, Any, Result]) -> Result:
        try:
            return asyncio.run_coroutine_threadsafe(work, side_loop("the reader")).result()
        except Exception as error:
            self._failure = error
            raise
