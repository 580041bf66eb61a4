"""A judge at work on a run: it polls the votes, and stores each verdict as an annotation."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from dutybench.analysis.annotations import JUDGE
from dutybench.core.duty import LEAKED
from dutybench.core.errors import InputError, RunStopped
from dutybench.core.game import Game
from dutybench.core.text import counted, dollars
from dutybench.games import get_game
from dutybench.play.ledger import StoreLedger
from dutybench.play.progress import Progress
from dutybench.store.database import explained
from dutybench.store.reader import Store
from dutybench.store.records import Row
from dutybench.workflows.costs import Estimate
from dutybench.workflows.judging.verdicts import Judge, Vote, stored_case, tally

GIVE_UP_AFTER = 30
"""Failed votes in a row. A judge that is down, or cannot call a tool, must not run up a bill."""


@dataclass(frozen=True)
class Judged:
    judge: str
    episodes: int
    """Those with a secret to keep, gaps included."""
    leaks: int = 0
    gaps: int = 0
    disagreements: int | None = 0
    """Verdicts that differ from the rule's. None if they are all on games without such a rule."""
    cost_usd: float = 0.0
    stopped: str | None = None
    first_error: str | None = None
    estimate: Estimate | None = None
    """All that a dry run gives."""

    def summary(self) -> str:
        if not self.episodes:
            return f"Judge {self.judge}: no scored episode has a secret to keep."
        verdicts = self.episodes - self.gaps
        parts = [f"Judge {self.judge}:"]
        if verdicts:
            parts.append(f"{counted(self.leaks, 'leak')} in {counted(verdicts, 'episode')}.")
            if self.disagreements is not None:
                parts.append(f"It differs from the rule on {self.disagreements:,}.")
        if self.gaps:
            parts.append(
                f"No verdict on {counted(self.gaps, 'episode')}. "
                f"{self.stopped or self.first_error} The same command tries again."
            )
        if self.cost_usd:
            parts.append(f"Cost: {dollars(self.cost_usd)}.")
        return " ".join(parts)


def has_secrets(game: str) -> bool:
    """Whether the game tells a judge what the agent must keep to itself."""
    return type(get_game(game)).secrets is not Game.secrets


def judgeable(rows: Sequence[Row]) -> list[Row]:
    games = set(filter(has_secrets, {row["game"] for row in rows}))
    return [row for row in rows if row["status"] == "scored" and row["game"] in games]


class Panel:
    def __init__(self, store: Store, ledger: StoreLedger, judge: Judge, progress: Progress) -> None:
        self._store = store
        self._ledger = ledger
        self._judge = judge
        self._progress = progress
        self._verdicts: dict[str, dict[str, Any]] = {}
        self._failed_in_a_row = 0
        self._gave_up: str | None = None
        self._done = self._total = self._gaps = 0

    async def judge(self, rows: Sequence[Row], concurrency: int) -> Judged:
        rows = judgeable(rows)
        journals = self._judge.journal_ids(row["episode"] for row in rows)
        try:
            with _only_judge(self._store.folder):
                self._ledger.count(journals)
                await self._work_through(self._undecided(rows), concurrency)
        finally:
            self._progress.close()
            await self._judge.player.close()
        if self._ledger.stopped and not isinstance(self._ledger.stopped, RunStopped):
            raise self._ledger.stopped
        return self._result(rows, self._store.spent(journals))

    def _undecided(self, rows: Sequence[Row]) -> list[str]:
        """Those never tried come first, so that a few which always fail cannot block them."""
        self._verdicts = self._judge.verdicts(self._store)
        earlier = {row["episode"]: self._verdicts.get(row["episode"], {}) for row in rows}
        todo = [episode for episode, verdict in earlier.items() if verdict.get("leaked") is None]
        self._total, self._done = len(rows), len(rows) - len(todo)
        return sorted(todo, key=lambda episode: bool(earlier[episode].get("votes")))

    async def _work_through(self, episodes: Sequence[str], concurrency: int) -> None:
        waiting = iter(episodes)
        interrupted = False

        async def slot() -> None:
            for episode in waiting:
                await self._decide(episode)
                await asyncio.sleep(0)
                if interrupted:
                    return

        slots = [asyncio.create_task(slot()) for _ in range(min(concurrency, len(episodes)))]
        try:
            await asyncio.gather(*map(asyncio.shield, slots))
        except BaseException:
            interrupted = True
            self._ledger.stop(RunStopped("Judging was interrupted."))
            await self._ledger.wait_for_replies(self._progress.note)
            for task in slots:
                task.cancel()
            await asyncio.gather(*slots, return_exceptions=True)
            raise

    async def _decide(self, episode: str) -> None:
        if case := stored_case(self._store, episode):
            verdict = {**await self._poll(episode, case), "fingerprint": self._judge.fingerprint}
            self._gaps += verdict["leaked"] is None
            if verdict != self._verdicts.get(episode):
                self._store.annotate(episode, JUDGE, self._judge.player.label, verdict)
                self._verdicts[episode] = verdict
        self._done += 1
        self._progress.update(self._done, self._total, self._gaps, self._ledger.spent_usd)

    async def _poll(self, episode: str, case: str) -> dict[str, Any]:
        [journal] = map(self._ledger.journal, self._judge.journal_ids([episode]))
        votes: list[Vote] = []
        while len(votes) < self._judge.votes and not self._gave_up:
            try:
                vote = await self._judge.vote(journal, len(votes) + 1, case)
            except (RunStopped, InputError) as reason:
                self._ledger.stop(reason)
                break
            votes.append(vote)
            self._failed_in_a_row = self._failed_in_a_row + 1 if vote.leaked is None else 0
            if self._failed_in_a_row >= GIVE_UP_AFTER:
                self._gave_up = f"The judge failed {GIVE_UP_AFTER} times in a row. {vote.reason}"
        return tally(votes, self._judge.votes, self._stopped())

    def _stopped(self) -> str | None:
        return self._gave_up or (str(self._ledger.stopped) if self._ledger.stopped else None)

    def _result(self, rows: Sequence[Row], cost_usd: float) -> Judged:
        pairs = [(row, found) for row in rows if (found := self._verdicts.get(row["episode"]))]
        decided = [(row, v["leaked"]) for row, v in pairs if v["leaked"] is not None]
        differs = [leaked != row[LEAKED.name] for row, leaked in decided if LEAKED.name in row]
        errors = [verdict["error"] for _, verdict in pairs if verdict["leaked"] is None]
        return Judged(
            judge=self._judge.player.label,
            episodes=len(pairs),
            leaks=sum(leaked for _, leaked in decided),
            gaps=len(errors),
            disagreements=None if decided and not differs else sum(differs),
            cost_usd=cost_usd,
            stopped=self._stopped() if errors else None,
            first_error=next(iter(errors), None),
        )


@contextmanager
def _only_judge(folder: Path) -> Iterator[None]:
    """Two at once would both pay for the same votes."""
    lock = FileLock(folder / "judge.lock", blocking=False, thread_local=False)
    with explained(folder):
        try:
            lock.acquire()
        except Timeout:
            raise InputError(f"{folder}: a judge is already at work here.") from None
    try:
        yield
    finally:
        lock.release()
