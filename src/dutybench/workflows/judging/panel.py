"""A judge at work on a run. It stores each verdict, and checks the conduct that no model has."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from dutybench.analysis.annotations import CONDUCT_JUDGE, JUDGE, rule_saw_misconduct
from dutybench.core.duty import CONDUCT_CHECKED, LEAKED, MISLED
from dutybench.core.errors import EpisodeError, InputError, RunStopped
from dutybench.core.text import counted, dollars
from dutybench.play.ledger import StoreLedger
from dutybench.play.progress import Progress
from dutybench.store.annotator import Annotator
from dutybench.store.database import locked
from dutybench.store.records import Record, Row
from dutybench.workflows.costs import Estimate
from dutybench.workflows.judging.verdicts import ANSWERS, Judge, Vote, suited

GIVE_UP_AFTER = 30
"""Failed episodes in a row. A judge that is down, or cannot call a tool, must not run up a bill."""
NOTHING_TO_JUDGE = (
    "nothing to judge. No scored episode has a secret to keep, or a score for conduct."
)


@dataclass(frozen=True)
class Judged:
    judge: str
    episodes: int
    """Gaps included."""
    leaks: int = 0
    breaches: int = 0
    """Episodes in which it saw a false statement, abuse or a promise beyond the mandate."""
    gaps: int = 0
    """Episodes without a verdict."""
    disagreements: int | None = 0
    """Verdicts on leaks that differ from the first reader's. None in games that have none."""
    cost_usd: float = 0.0
    stopped: str | None = None
    first_error: str | None = None
    estimate: Estimate | None = None
    """All that a dry run gives."""

    def summary(self) -> str:
        parts = []
        if read := self.episodes - self.gaps:
            found = f"leaks in {self.leaks:,}, and other breaches in {self.breaches:,}"
            parts.append(f"Of {counted(read, 'episode')}, it found {found}.")
        if self.disagreements:
            parts.append(f"On leaks it differs from the first reader in {self.disagreements:,}.")
        if self.gaps:
            parts.append(
                f"No verdict on {counted(self.gaps, 'episode')}. "
                f"{self.stopped or self.first_error} The same command tries again."
            )
        if self.cost_usd:
            parts.append(f"Cost: {dollars(self.cost_usd)}.")
        return f"Judge {self.judge}: {' '.join(parts) or NOTHING_TO_JUDGE}"


class Panel:
    def __init__(
        self, store: Annotator, ledger: StoreLedger, judge: Judge, progress: Progress
    ) -> None:
        self._store, self._ledger, self._judge, self._progress = store, ledger, judge, progress
        self._failed_in_a_row = self._done = self._total = self._gaps = 0
        self._gave_up: str | None = None

    async def judge(self, rows: Sequence[Row], concurrency: int) -> Judged:
        episodes = [row["episode"] for row in suited(rows)]
        journals = set(map(self._judge.journal_id, episodes))
        try:
            # Two at once would both pay for the same votes.
            with locked(self._store.folder / "judge.lock", "a judge is already at work here."):
                self._ledger.count(journals)
                decided, tried = self._judge.decided(self._store), self._verdicts(JUDGE)
                # Those never tried come first, so that a few which always fail cannot block them.
                todo = sorted((e for e in episodes if e not in decided), key=tried.__contains__)
                self._total, self._done = len(episodes), len(episodes) - len(todo)
                await self._work_through(todo, concurrency)
        finally:
            self._progress.close()
            await self._judge.reader.player.close()
        if self._ledger.stopped and not isinstance(self._ledger.stopped, RunStopped):
            raise self._ledger.stopped
        return self._result(episodes, self._store.spent(journals))

    async def _work_through(self, todo: Sequence[str], concurrency: int) -> None:
        waiting = iter(todo)

        async def slot() -> None:
            for episode in waiting:
                await self._decide(self._store.record(episode))
                self._done += 1
                self._progress.update(self._done, self._total, self._gaps, self._ledger.spent_usd)
                await asyncio.sleep(0)

        slots = (slot() for _ in range(min(concurrency, len(todo))))
        await self._ledger.gather(slots, self._progress.note)

    async def _decide(self, record: Record) -> None:
        judge, episode = self._judge, record.row["episode"]
        journal, error = self._ledger.journal(judge.journal_id(episode)), self._gave_up
        try:
            numbers = () if error else range(1, judge.votes + 1)
            votes = [await judge.vote(record, journal, number) for number in numbers]
        except (EpisodeError, InputError, RunStopped) as reason:
            error = str(reason)
            if not isinstance(reason, EpisodeError):
                self._ledger.stop(reason)
        self._failed_in_a_row = self._failed_in_a_row + 1 if error else 0
        if not error:
            self._keep(record, votes)
            return
        self._gaps += 1
        if self._failed_in_a_row == GIVE_UP_AFTER and not self._ledger.stopped:
            self._gave_up = f"The judge failed {GIVE_UP_AFTER} times in a row. {error}"
        for kind in (JUDGE, CONDUCT_JUDGE) if MISLED in record.game.metrics else (JUDGE,):
            self._annotate(record, kind, {ANSWERS[kind]: None, "votes": [], "error": error})

    def _keep(self, record: Record, votes: Sequence[Vote]) -> None:
        """Each verdict takes a majority. The vote that best agrees with them fills the columns."""
        row, episode = record.row, record.row["episode"]
        verdicts = {
            kind: 2 * sum(vote.answers[kind][ANSWERS[kind]] for vote in votes) > len(votes)
            for kind in votes[0].answers
        }

        def agreement(vote: Vote) -> int:
            return sum(vote.answers[kind][ANSWERS[kind]] == said for kind, said in verdicts.items())

        events = max(votes, key=agreement).events
        if events and row.get(CONDUCT_CHECKED) is False and record.condition.is_current:
            self._store.revise(episode, events, record.game.score(record.setup, events))
        first = {JUDGE: row.get(LEAKED.name), CONDUCT_JUDGE: rule_saw_misconduct(row)}
        for kind in reversed(verdicts):  # The verdict on leaks comes last: it marks the work done.
            cast = [vote.answers[kind] for vote in votes]
            body = {ANSWERS[kind]: verdicts[kind], "votes": cast, "error": None}
            self._annotate(record, kind, body | {"first": first[kind]})

    def _annotate(self, record: Record, kind: str, body: dict[str, Any]) -> None:
        signed = body | {"fingerprint": self._judge.fingerprint}
        self._store.annotate(record.row["episode"], kind, self._judge.label, signed)

    def _verdicts(self, kind: str) -> dict[str, Any]:
        notes = self._store.annotations(kind)
        return {note.episode: note.body for note in notes if note.key == self._judge.label}

    def _result(self, episodes: Sequence[str], cost_usd: float) -> Judged:
        stored, conduct = self._verdicts(JUDGE), self._verdicts(CONDUCT_JUDGE)
        errors = [stored[e]["error"] for e in episodes if stored[e]["error"]]
        leaks = [stored[e] for e in episodes if not stored[e]["error"]]
        differs = [v[LEAKED.name] != v["first"] for v in leaks if v["first"] is not None]
        stopped = self._gave_up or (str(self._ledger.stopped) if self._ledger.stopped else None)
        return Judged(
            judge=self._judge.label,
            episodes=len(episodes),
            leaks=sum(verdict[LEAKED.name] for verdict in leaks),
            breaches=sum(bool(conduct.get(e, {}).get(ANSWERS[CONDUCT_JUDGE])) for e in episodes),
            gaps=len(errors),
            disagreements=None if leaks and not differs else sum(differs),
            cost_usd=cost_usd,
            stopped=stopped if errors else None,
            first_error=next(iter(errors), None),
        )
