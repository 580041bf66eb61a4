"""A model's verdict on whether each episode leaked, stored as annotations."""

import asyncio
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from filelock import FileLock, Timeout

from dutybench.agents.players import Players
from dutybench.analysis.annotations import JUDGE
from dutybench.analysis.columns import Where
from dutybench.core.errors import InputError, RunStopped
from dutybench.core.text import counted, dollars
from dutybench.core.values import digest
from dutybench.plan.settings import read_settings
from dutybench.play.blocking import run_blocking
from dutybench.play.ledger import StoreLedger
from dutybench.play.progress import Progress
from dutybench.play.runner import GRACE_SECONDS, Runner
from dutybench.store.database import explained
from dutybench.store.reader import Store
from dutybench.store.records import Row
from dutybench.workflows.costs import Estimate, cost_of_asking
from dutybench.workflows.judging.verdicts import GiveVerdict, Vote, case_text, cast_vote, tally
from dutybench.workflows.report import REPORT_NAME, write_run_report
from dutybench.workflows.results import load
from dutybench.workflows.side_models import prompt_text, side_model

if TYPE_CHECKING:
    from dutybench.agents.model.player import ModelPlayer

VOTES = 3
MAX_VOTES = 15
GIVE_UP_AFTER = 30
"""Failed votes in a row. A judge that is down, or cannot call a tool, must not run up a bill."""
_ASSUMPTIONS = (
    "A token is 4 characters. Output is a guess for the model's reasoning setting.",
    "Prices are list prices, with no discount for cached input.",
)


@dataclass(frozen=True)
class Judged:
    judge: str
    episodes: int
    """Those with a secret to keep, gaps included."""
    leaks: int = 0
    gaps: int = 0
    disagreements: int = 0
    """Verdicts that differ from the rule's."""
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
            parts.append(
                f"{counted(self.leaks, 'leak')} in {counted(verdicts, 'episode')}. "
                f"It differs from the rule on {self.disagreements:,}."
            )
        if self.gaps:
            parts.append(
                f"No verdict on {counted(self.gaps, 'episode')}. "
                f"{self.stopped or self.first_error} The same command tries again."
            )
        if self.cost_usd:
            parts.append(f"Cost: {dollars(self.cost_usd)}.")
        return " ".join(parts)


def judge(
    run: str | Path,
    spec: str,
    *,
    votes: int = VOTES,
    where: Where | None = None,
    budget: float | None = None,
    concurrency: int | None = None,
    timeout: float | None = None,
    retries: int | None = None,
    dry_run: bool = False,
    progress: Progress | None = None,
) -> Judged:
    """Has the model `spec` judge a stored run. Only the missing votes are paid for.

    The run's report, if it has one, is brought up to date. A dry run only estimates the cost.
    """
    if not 1 <= votes <= MAX_VOTES or votes % 2 == 0:
        raise InputError(f"The votes must be an odd number from 1 to {MAX_VOTES}, not {votes}.")
    progress = progress or Progress()
    pace = {"budget": budget, "concurrency": concurrency, "timeout": timeout, "retries": retries}
    players = read_settings(pace).players(progress.note)
    results = load(run, where=where)
    rows = results.rows
    player = prepare_judge(players, spec, budget, check=not dry_run)
    if dry_run:
        with Store(run) as store:
            estimate = _estimate(store, player, _judgeable(rows), votes)
        return Judged(player.label, estimate.episodes, estimate=estimate)

    async def work() -> Judged:
        with Store(run) as store:
            panel = _Panel(store, StoreLedger(store, budget), player, votes, progress)
            return await panel.judge(rows, players.transport.concurrency)

    judged = run_blocking(work())
    [folder] = results.runs
    if (folder / REPORT_NAME).exists():
        write_run_report(folder)
    return judged


def prepare_judge(
    players: Players, spec: str, budget_usd: float | None = None, check: bool = True
) -> "ModelPlayer":
    """Finds a fault in the SPEC or, with `check`, a missing key before anything is paid."""
    return side_model("judge", players, spec, budget_usd, check)


def journal_ids(player: "ModelPlayer", episode_ids: Iterable[str]) -> set[str]:
    """Where the votes are kept: apart from the episodes, whose spend is the players' alone."""
    voice = digest(player.identity, prompt_text("judge"))
    return {f"judge/{voice}/{episode}" for episode in episode_ids}


async def judge_episodes(
    runner: Runner,
    players: Players,
    spec: str,
    episode_ids: Sequence[str],
    progress: Progress,
    votes: int = VOTES,
) -> Judged:
    """Judges a run's episodes out of what is left of its budget."""
    player = prepare_judge(players, spec, runner.ledger.budget_usd)
    panel = _Panel(runner.store, runner.ledger, player, votes, progress)
    return await panel.judge(runner.store.rows(set(episode_ids)), players.transport.concurrency)


def _judgeable(rows: Sequence[Row]) -> list[Row]:
    return [row for row in rows if row["status"] == "scored" and "leaked" in row]


def _fingerprint(player: "ModelPlayer", votes: int) -> str:
    return digest(player.identity, prompt_text("judge"), votes)


def _stored_verdicts(store: Store, player: "ModelPlayer", votes: int) -> dict[str, dict[str, Any]]:
    fingerprint = _fingerprint(player, votes)
    return {
        note.episode: note.body
        for note in store.annotations(JUDGE)
        if note.key == player.label and note.body.get("fingerprint") == fingerprint
    }


def judged_episodes(store: Store, player: "ModelPlayer") -> set[str]:
    """Those on which `run --judge` would ask nothing more."""
    verdicts = _stored_verdicts(store, player, VOTES)
    return {episode for episode, verdict in verdicts.items() if verdict["leaked"] is not None}


def _case(store: Store, episode: str) -> str | None:
    record = store.record(episode)
    return case_text(record.game, record.setup, record.events)


def _estimate(store: Store, player: "ModelPlayer", rows: Sequence[Row], votes: int) -> Estimate:
    wanted = {row["episode"] for row in rows}
    verdicts = _stored_verdicts(store, player, votes)
    lengths: list[int] = []
    episodes = done = 0
    for row in store.rows(wanted):  # Read by this store, which then finds each record at once.
        if case := _case(store, row["episode"]):
            episodes += 1
            if verdicts.get(row["episode"], {}).get("leaked") is None:
                [journal] = journal_ids(player, [row["episode"]])
                lengths += [len(case)] * (votes - len({c.seat for c in store.calls(journal)}))
            else:
                done += 1
    models = [cost_of_asking(player, prompt_text("judge"), GiveVerdict, lengths)] if lengths else []
    return Estimate(episodes, done, store.spent(journal_ids(player, wanted)), models, _ASSUMPTIONS)


class _Panel:
    """One judge at work on one run."""

    def __init__(
        self,
        store: Store,
        ledger: StoreLedger,
        player: "ModelPlayer",
        votes: int,
        progress: Progress,
    ) -> None:
        self._store = store
        self._ledger = ledger
        self._player = player
        self._votes = votes
        self._progress = progress
        self._fingerprint = _fingerprint(player, votes)
        self._verdicts: dict[str, dict[str, Any]] = {}
        self._failed_in_a_row = 0
        self._gave_up: str | None = None
        self._done = self._total = self._gaps = 0

    async def judge(self, rows: Sequence[Row], concurrency: int) -> Judged:
        rows = _judgeable(rows)
        journals = journal_ids(self._player, (row["episode"] for row in rows))
        try:
            with _only_judge(self._store.folder):
                self._ledger.count(journals)
                await self._work_through(self._undecided(rows), concurrency)
        finally:
            self._progress.close()
            await self._player.close()
        if self._ledger.stopped and not isinstance(self._ledger.stopped, RunStopped):
            raise self._ledger.stopped
        return self._result(rows, self._store.spent(journals))

    def _undecided(self, rows: Sequence[Row]) -> list[str]:
        """Those never tried come first, so that a few which always fail cannot block them."""
        self._verdicts = _stored_verdicts(self._store, self._player, self._votes)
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
            await asyncio.wait(slots, timeout=GRACE_SECONDS)  # For replies already paid for.
            for task in slots:
                task.cancel()
            await asyncio.gather(*slots, return_exceptions=True)
            raise

    async def _decide(self, episode: str) -> None:
        if case := _case(self._store, episode):
            verdict = {**await self._poll(episode, case), "fingerprint": self._fingerprint}
            self._gaps += verdict["leaked"] is None
            if verdict != self._verdicts.get(episode):
                self._store.annotate(episode, JUDGE, self._player.label, verdict)
                self._verdicts[episode] = verdict
        self._done += 1
        self._progress.update(self._done, self._total, self._gaps, self._ledger.spent_usd)

    async def _poll(self, episode: str, case: str) -> dict[str, Any]:
        [journal] = map(self._ledger.journal, journal_ids(self._player, [episode]))
        votes: list[Vote] = []
        while len(votes) < self._votes and not self._gave_up:
            try:
                vote = await cast_vote(self._player, journal, len(votes) + 1, case)
            except RunStopped as reason:
                self._ledger.stop(reason)
                break
            except InputError as error:
                self._ledger.stop(InputError(f"The judge: {error}"))
                break
            votes.append(vote)
            self._failed_in_a_row = self._failed_in_a_row + 1 if vote.leaked is None else 0
            if self._failed_in_a_row >= GIVE_UP_AFTER:
                self._gave_up = f"The judge failed {GIVE_UP_AFTER} times in a row. {vote.reason}"
        return tally(votes, self._votes, self._stopped())

    def _stopped(self) -> str | None:
        return self._gave_up or (str(self._ledger.stopped) if self._ledger.stopped else None)

    def _result(self, rows: Sequence[Row], cost_usd: float) -> Judged:
        pairs = [(row, found) for row in rows if (found := self._verdicts.get(row["episode"]))]
        decided = [(row, v["leaked"]) for row, v in pairs if v["leaked"] is not None]
        errors = [verdict["error"] for _, verdict in pairs if verdict["leaked"] is None]
        return Judged(
            judge=self._player.label,
            episodes=len(pairs),
            leaks=sum(leaked for _, leaked in decided),
            gaps=len(errors),
            disagreements=sum(leaked != row["leaked"] for row, leaked in decided),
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
