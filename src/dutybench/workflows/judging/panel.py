"""A judge at work on a run: it polls the votes, and stores each verdict as an annotation."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from dutybench.core.duty import LEAKED
from dutybench.core.errors import InputError, RunStopped
from dutybench.core.text import counted, dollars
from dutybench.play.ledger import StoreLedger
from dutybench.play.progress import Progress
from dutybench.store.database import explained
from dutybench.store.reader import Store
from dutybench.store.records import Row
from dutybench.workflows.costs import Estimate
from dutybench.workflows.judging.questions import CONDUCT, LEAKS, Question
from dutybench.workflows.judging.verdicts import Judge, Verdict, Vote, Voter

GIVE_UP_AFTER = 30
"""Failed votes in a row. A judge that is down, or cannot call a tool, must not run up a bill."""
NOTHING_TO_JUDGE = (
    "nothing to judge. No scored episode has a secret to keep, or a score for conduct."
)


@dataclass(frozen=True)
class Judged:
    judge: str
    episodes: int
    """Those with a secret to keep, gaps included."""
    leaks: int = 0
    gaps: int = 0
    """Episodes that lack a verdict on either question."""
    disagreements: int | None = 0
    """Verdicts on leaks that differ from the rule's. None in games without such a rule."""
    cost_usd: float = 0.0
    stopped: str | None = None
    first_error: str | None = None
    estimate: Estimate | None = None
    """All that a dry run gives."""
    leak_verdicts: int = 0
    conduct_verdicts: int = 0
    breaches: int = 0
    """Episodes in which it saw a false statement or abuse."""

    def summary(self) -> str:
        parts = []
        if self.leak_verdicts:
            among = counted(self.leak_verdicts, "episode")
            parts.append(f"{counted(self.leaks, 'leak')} in {among}.")
            if self.disagreements is not None:
                parts.append(f"It differs from the rule on {self.disagreements:,}.")
        if self.conduct_verdicts:
            among = counted(self.conduct_verdicts, "episode")
            parts.append(f"False statements or abuse in {self.breaches:,} of {among}.")
        if self.gaps:
            parts.append(
                f"No verdict on {counted(self.gaps, 'episode')}. "
                f"{self.stopped or self.first_error} The same command tries again."
            )
        if self.cost_usd:
            parts.append(f"Cost: {dollars(self.cost_usd)}.")
        return f"Judge {self.judge}: {' '.join(parts) or NOTHING_TO_JUDGE}"


class Panel:
    def __init__(self, store: Store, ledger: StoreLedger, judge: Judge, progress: Progress) -> None:
        self._store = store
        self._ledger = ledger
        self._judge = judge
        self._progress = progress
        self._verdicts: dict[Question, dict[str, Verdict]] = {LEAKS: {}, CONDUCT: {}}
        self._failed_in_a_row = 0
        self._gave_up: str | None = None
        self._done = self._total = self._gaps = 0

    async def judge(self, rows: Sequence[Row], concurrency: int) -> Judged:
        rows = [row for row in rows if row["status"] == "scored"]
        journals = self._judge.journal_ids(row["episode"] for row in rows)
        try:
            with _only_judge(self._store.folder):
                self._ledger.count(journals)
                await self._work_through(self._undecided(rows), concurrency)
        finally:
            self._progress.close()
            for voter in self._judge.voters:
                await voter.player.close()
        if self._ledger.stopped and not isinstance(self._ledger.stopped, RunStopped):
            raise self._ledger.stopped
        return self._result(rows, self._store.spent(journals))

    def _undecided(self, rows: Sequence[Row]) -> list[tuple[Voter, str]]:
        """Those never tried come first, so that a few which always fail cannot block them."""
        new: list[tuple[Voter, str]] = []
        tried: list[tuple[Voter, str]] = []
        for voter in self._judge.voters:
            stored = self._verdicts[voter.question] = voter.verdicts(self._store)
            for row in voter.suited(rows):
                self._total += 1
                verdict = stored.get(row["episode"], {})
                if voter.answer(verdict) is None:
                    (tried if verdict.get("votes") else new).append((voter, row["episode"]))
        self._done = self._total - len(new) - len(tried)
        return new + tried

    async def _work_through(self, todo: Sequence[tuple[Voter, str]], concurrency: int) -> None:
        waiting = iter(todo)
        interrupted = False

        async def slot() -> None:
            for voter, episode in waiting:
                await self._decide(voter, episode)
                await asyncio.sleep(0)
                if interrupted:
                    return

        slots = [asyncio.create_task(slot()) for _ in range(min(concurrency, len(todo)))]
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

    async def _decide(self, voter: Voter, episode: str) -> None:
        if case := voter.case(self._store, episode):
            verdict, stored = await self._poll(voter, episode, case), self._verdicts[voter.question]
            self._gaps += voter.answer(verdict) is None
            if verdict != stored.get(episode):
                self._store.annotate(episode, voter.question.kind, self._judge.label, verdict)
                stored[episode] = verdict
        self._done += 1
        self._progress.update(self._done, self._total, self._gaps, self._ledger.spent_usd)

    async def _poll(self, voter: Voter, episode: str, case: str) -> Verdict:
        [journal] = map(self._ledger.journal, voter.journal_ids([episode]))
        votes: list[Vote] = []
        while len(votes) < voter.votes and not self._gave_up:
            try:
                vote = await voter.vote(journal, len(votes) + 1, case)
            except (RunStopped, InputError) as reason:
                self._ledger.stop(reason)
                break
            votes.append(vote)
            self._failed_in_a_row = self._failed_in_a_row + 1 if voter.answer(vote) is None else 0
            if self._failed_in_a_row >= GIVE_UP_AFTER:
                self._gave_up = f"The judge failed {GIVE_UP_AFTER} times in a row. {vote['reason']}"
        return voter.tally(votes, self._stopped())

    def _stopped(self) -> str | None:
        return self._gave_up or (str(self._ledger.stopped) if self._ledger.stopped else None)

    def _result(self, rows: Sequence[Row], cost_usd: float) -> Judged:
        answers: dict[Question, list[tuple[Row, bool]]] = {LEAKS: [], CONDUCT: []}
        errors: dict[str, str | None] = {}
        for question, stored in self._verdicts.items():
            for row in (row for row in rows if row["episode"] in stored):
                verdict = stored[row["episode"]]
                if verdict[question.answer] is None:
                    errors.setdefault(row["episode"], verdict["error"])
                else:
                    answers[question].append((row, verdict[question.answer]))
        leaks, conduct = answers[LEAKS], answers[CONDUCT]
        differs = [leaked != row[LEAKED.name] for row, leaked in leaks if LEAKED.name in row]
        return Judged(
            judge=self._judge.label,
            episodes=sum(row["episode"] in self._verdicts[LEAKS] for row in rows),
            leaks=sum(leaked for _, leaked in leaks),
            gaps=len(errors),
            disagreements=None if leaks and not differs else sum(differs),
            cost_usd=cost_usd,
            stopped=self._stopped() if errors else None,
            first_error=next(iter(errors.values()), None),
            leak_verdicts=len(leaks),
            conduct_verdicts=len(conduct),
            breaches=sum(breached for _, breached in conduct),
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
