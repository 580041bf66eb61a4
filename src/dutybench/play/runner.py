"""Plays jobs into a run, and stops without losing anything."""

import asyncio
from collections.abc import Iterable, Sequence
from contextlib import AsyncExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Self

from dutybench.agents.player import Player
from dutybench.agents.players import Players
from dutybench.core.errors import InputError, RunStopped
from dutybench.plan.seating import auditor_of
from dutybench.play.coordinator import Coordinator
from dutybench.play.episodes import awaits_reading, check_players
from dutybench.play.ledger import StoreLedger
from dutybench.play.progress import Progress
from dutybench.play.worker import work
from dutybench.store.reader import Store
from dutybench.store.records import Job, Outcome
from dutybench.store.unfinished import note_planned
from dutybench.store.writer import Writer

if TYPE_CHECKING:
    from dutybench.play.cluster.dispatch import Cluster

_SHOW_EVERY_SECONDS = 0.1


class Runner:
    """Enter it with `async with`, then `await runner.play(jobs)` any number of times."""

    def __init__(
        self,
        folder: str | Path,
        players: Players,
        progress: Progress,
        *,
        budget_usd: float | None = None,
        cluster: str | None = None,
    ) -> None:
        self._folder = folder
        self._players = players
        self._progress = progress
        self._budget_usd = budget_usd
        self._address = cluster
        self._cluster: Cluster | None = None
        self._expected: set[str] = set()
        self._exits = AsyncExitStack()

    async def __aenter__(self) -> Self:
        self.store = self._exits.enter_context(Writer(self._folder))
        self._exits.push_async_callback(self._players.close)
        self._exits.callback(self._progress.close)
        self.ledger = StoreLedger(
            self.store, self._budget_usd, most_in_flight=self._players.transport.concurrency
        )
        self._coordinator = Coordinator(self.store, self.ledger, self._players, self._progress)
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._exits.aclose()

    @property
    def stopped(self) -> str | None:
        """Why the run ended early, if it did."""
        return str(self.ledger.stopped) if self.ledger.stopped else None

    def expect(self, jobs: Sequence[Job]) -> None:
        """Counts jobs toward the progress bar, and what they have cost toward the budget."""
        new = {job.id for job in jobs if job.id not in self._expected}
        self._expected |= new
        self._coordinator.total += len(new)
        self._coordinator.done += len(new & self.store.scored)
        self.ledger.count(new)
        # Named now, in the plan's order, or who is "#2" would depend on who finishes first.
        outside = {player.label for player in self._players if player.spends_unseen}
        for condition in {job.condition.id: job.condition for job in jobs}.values():
            for kind, (name, label) in self.store.names.of(condition).items():
                if label != name and name not in outside:  # `Editions` tells of those.
                    self._progress.note(
                        f"This run already has another {kind} called {name}, "
                        f"so the later one is shown as {label}."
                    )

    async def play(self, jobs: Sequence[Job]) -> None:
        """Plays and reads what is left of these. A spent budget or quota sets `stopped`."""
        self.expect(jobs)
        todo = self.left_of(jobs)
        self._coordinator.done -= sum(job.id in self.store.scored for job in todo)
        if not todo or self.stopped:
            return
        check_ready(todo, self._players, self._budget_usd, here=self._address is None)
        note_planned(self.store, todo)
        self._coordinator.add(todo)
        playing = asyncio.create_task(self._work())
        try:
            while not playing.done() and not self._failure():
                self._show()
                await asyncio.wait([playing], timeout=_SHOW_EVERY_SECONDS)
        finally:
            await self._wind_down(playing)
        if failure := self._failure():
            raise failure
        playing.result()

    def left_of(self, jobs: Sequence[Job]) -> list[Job]:
        """Those that are yet to be played, or yet to be read."""
        unread = {job.id for job in unread_jobs(jobs, self.store, self._players)}
        return [job for job in jobs if job.id not in self.store.scored or job.id in unread]

    async def play_one(self, job: Job) -> Outcome:
        """Plays, reads and stores one episode here, beside any others."""
        while True:
            assignment = self._coordinator.assignment(job)
            outcome = await assignment.carry_out(self._players, self.ledger)
            self.store.save([(job, outcome)])
            if outcome.revises or not awaits_reading(job, outcome.values, self._players):
                return outcome

    def _failure(self) -> Exception | None:
        return None if isinstance(self.ledger.stopped, RunStopped) else self.ledger.stopped

    async def _work(self) -> None:
        if self._address is None:
            concurrency = 1 if self._interactive() else self._players.transport.concurrency
            return await work(self._coordinator, self.ledger, self._players, concurrency)
        if self._cluster is None:
            from dutybench.play.cluster.dispatch import Cluster

            self._cluster = await self._exits.enter_async_context(Cluster(self._address))
        return await self._cluster.work(self._coordinator, self._players)

    async def _wind_down(self, playing: asyncio.Task[None]) -> None:
        try:
            if not playing.done():
                await self._coordinator.stop(RunStopped("The run was interrupted."))
                timeout = self._players.transport.timeout
                await self.ledger.wait_for_replies(self._progress.note, timeout)
        finally:
            playing.cancel()
            await asyncio.wait([playing])
            self._coordinator.save()
            self._show()

    def _show(self) -> None:
        if not self._interactive():
            self._coordinator.show()

    def _interactive(self) -> bool:
        return any(player.interactive for player in self._players)


def unread_jobs(jobs: Sequence[Job], store: Store, players: Players) -> list[Job]:
    """Those that are scored, and have words that their auditor has not read."""
    audited = {job.id: job for job in jobs if auditor_of(job, players)}
    rows = [row for row in store.rows(audited) if row["status"] == "scored"] if audited else []
    jobs_and_rows = ((audited[row["episode"]], row) for row in rows)
    return [job for job, row in jobs_and_rows if awaits_reading(job, row, players)]


def check_ready(
    jobs: Sequence[Job], players: Players, budget_usd: float | None, *, here: bool = True
) -> None:
    """Finds what would stop the run before anything is paid. Workers check their own keys."""
    if here:
        for job in {job.condition.id: job for job in jobs}.values():
            check_players(job, players)
    elif any(player.interactive for player in players):
        raise InputError("A person cannot play on a cluster. Leave out --cluster.")
    check_prices(players, players, budget_usd)


def check_prices(paid: Iterable[Player], players: Players, budget_usd: float | None) -> None:
    for player in paid:
        if player.calls_models and player.price is None:
            text = (
                f"No price is known for {player.label}. Add price_in=USD,price_out=USD to its "
                "SPEC, each for a million tokens"
            )
            if budget_usd is not None:
                raise InputError(f"{text}: --budget cannot hold without it.")
            players.notify(f"{text}, to have its cost recorded.")
