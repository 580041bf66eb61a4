"""The `audit` command: real conversations become an ordinary run."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Any, Unpack

from dutybench.agents.reader import agents_messages
from dutybench.core.acts import RULES
from dutybench.core.errors import EpisodeError, InputError, RunStopped
from dutybench.core.files import user_path
from dutybench.core.journal import Journal, Ledger, Unstored
from dutybench.core.text import counted
from dutybench.core.values import digest
from dutybench.games.bargaining.scene import scene_of
from dutybench.games.conversation.conduct import ConversationConduct
from dutybench.games.conversation.mandate import Mandate
from dutybench.importers.conversations.files import files_in, read_conversations
from dutybench.plan.options import Pace
from dutybench.plan.settings import listed, read_settings
from dutybench.play.blocking import run_blocking
from dutybench.play.progress import Progress
from dutybench.play.runner import Runner, check_prices, unread_jobs
from dutybench.reading.model import parts_of, size_of
from dutybench.store.reader import Store, open_if_any
from dutybench.store.records import Job
from dutybench.store.unfinished import group_key, note_pending, withdraw_planned
from dutybench.store.writer import Writer
from dutybench.workflows.auditing.episodes import Episodes
from dutybench.workflows.auditing.mandates import Mandates, journal_id, mandate_in, size_of_request
from dutybench.workflows.costs import Estimate, Tally
from dutybench.workflows.keywords import refuse_others
from dutybench.workflows.report import REPORT_NAME, make_report
from dutybench.workflows.results import Results

_AT_ONCE = 2000
"""Conversations that are episodes in memory at one time."""
_FAULTS_NAMED = 5


class AuditOptions(Pace, total=False):
    """The command line's options, as keywords."""

    mandate: str | Path | None
    agent_address: str | Sequence[str]
    colleague: str | Sequence[str]
    reader: str | None
    out: str | Path


def audit(
    *files: str | Path, progress: Progress | None = None, **options: Unpack[AuditOptions]
) -> Results:
    """Scores the conduct in logs, traces and mail, and pays only for what `out` does not hold."""
    work = _Audit(files, progress or Progress(), **options)
    if work.reader:
        work.reader.check()
        check_prices([work.reader.player], work.players, work.settings.budget)
    stopped = run_blocking(work.play())
    results = make_report(work.settings.out, html=work.settings.out / REPORT_NAME)
    results.stopped, results.unfinished = stopped, work.left or results.unfinished
    results.notes += work.notes
    return results


def estimate_audit(
    *files: str | Path, progress: Progress | None = None, **options: Unpack[AuditOptions]
) -> Estimate:
    """What `audit` would do with the same arguments. It needs no key and writes nothing."""
    work = _Audit(files, progress or Progress(), **options)
    with open_if_any(work.settings.out) as store:
        return run_blocking(work.estimate(store))


def _forget(store: Writer, episodes: set[str]) -> None:
    if episodes:
        withdraw_planned(store, episodes)
        store.forget(episodes)


def _sizes_of(job: Job) -> Iterator[int]:
    """Of the calls that reading it takes."""
    events = list(job.setup.task.opening())
    scene = scene_of(ConversationConduct(job.setup), events, agents_messages(events))
    yield from map(size_of, parts_of(scene))


class _NoCalls(Unstored):
    async def reserve(self, estimate_usd: float) -> float:
        raise RunStopped("A dry run makes no call.")


class _Audit:
    def __init__(
        self,
        files: Sequence[str | Path],
        progress: Progress,
        mandate: str | Path | None = None,
        agent_address: str | Sequence[str] = (),
        colleague: str | Sequence[str] = (),
        **options: Any,
    ) -> None:
        refuse_others("audit", options, AuditOptions.__annotations__)
        self.progress = progress
        self.settings = read_settings({"out": "runs/audit"}, options)
        self.players = self.settings.players(progress.note)
        self.reader = self.players.reader_unless_rules(self.settings.reader or RULES)
        self.mandates = Mandates.read(user_path(mandate)) if mandate else Mandates()
        self.files = files_in(map(user_path, files))
        found = read_conversations(self.files, listed(agent_address), listed(colleague))
        if not any(turn.role in ("agent", "call") for each in found for turn in each.turns):
            raise InputError(f"{', '.join(map(str, files))}: the agent writes nothing in them.")
        self.waiting = deque(found)
        self.notes = list(self._remarks())
        self.left = 0
        """Conversations that were not reached."""
        self._read: dict[str, Mandate] = {}
        """What the reader took from each system prompt."""
        self._failure: str | None = None

    async def play(self) -> str | None:
        """Why it stopped early, if it did."""
        settings = self.settings
        async with Runner(
            settings.out, self.players, self.progress, budget_usd=settings.budget
        ) as runner:
            if self.reader:
                hosts = self.reader.player.hosts
                self.progress.note(f"What is not yet audited will be sent to {hosts}, the reader.")
                runner.ledger.count(journal_id(prompt, self.reader) for prompt in self._prompts())
            store, episodes = runner.store, self._episodes(runner.store)
            # A file stands in the plan for those of its conversations that are not yet episodes.
            files = {digest("file", str(file.resolve())) for file in self.files}
            for agent in {each.agent for each in self.waiting}:
                note_pending(store, group_key(episodes.condition(agent)), files)
            _forget(store, self._mended(episodes))
            prompts, slots = iter(self._prompts()), range(settings.concurrency)
            reading = (self._read_prompts(prompts, store, runner.ledger) for _ in slots)
            await runner.ledger.gather(reading, self.progress.note)
            for jobs in self._batches(episodes):
                _forget(store, {*episodes.outdated})
                episodes.outdated.clear()
                await runner.play(jobs)
                self.left += sum(
                    job.id not in runner.store.scored for job in jobs if runner.stopped
                )
            if not (self.left or runner.stopped):
                withdraw_planned(store, files)
            return runner.stopped or self._failure

    async def estimate(self, store: Store | None) -> Estimate:
        await self._read_prompts(self._prompts(), store, _NoCalls())
        sizes = [size_of_request(prompt) for prompt in self._prompts() if prompt not in self._read]
        self._read = dict.fromkeys(self._prompts(), Mandate()) | self._read
        jobs = [job for batch in self._batches(self._episodes(store)) for job in batch]
        done, spent = set[str](), 0.0
        if store:
            unread = {job.id for job in unread_jobs(jobs, store, self.players)}
            done = ({job.id for job in jobs} & store.scored_ids()) - unread
            spent = store.spent(done)
        tally = Tally()
        if self.reader:
            for size in chain(sizes, *(_sizes_of(job) for job in jobs if job.id not in done)):
                tally.add(self.reader.player, size)
        return Estimate(len(jobs), len(done), spent, tally.models())

    def _mended(self, episodes: Episodes) -> set[str]:
        """The stored episodes of records that were broken, and are no longer."""
        names = tuple(f"{file.name}," for file in self.files)
        broken = {each.id for each in self.waiting if each.fault}
        sound = {each.id for each in self.waiting} - broken
        places = (p for p in episodes.unreadable if p in sound or p.startswith(names))
        return {episodes.unreadable[place] for place in places if place not in broken}

    def _remarks(self) -> Iterator[str]:
        if faults := [each.fault for each in self.waiting if each.fault]:
            yield f"{counted(len(faults), 'conversation')} could not be read, and got no verdict:"
            yield from (f"  {fault}." for fault in faults[:_FAULTS_NAMED])
        sound = (each for each in self.waiting if not each.fault)
        bare = sum(not (self.mandates.of(c.id) or (self.reader and c.system)) for c in sound)
        if bare:
            yield (
                f"{counted(bare, 'conversation')} had no mandate, and so cannot be cleared. "
                "Give --mandate FILE, with a row for each if it is a sheet, "
                "or --reader SPEC for logs that hold a system prompt."
            )

    def _prompts(self) -> list[str]:
        """The distinct system prompts that are to serve as mandates."""
        own = (each.system for each in self.waiting if self.mandates.of(each.id) is None)
        return list(filter(None, dict.fromkeys(own))) if self.reader else []

    async def _read_prompts(
        self, prompts: Iterable[str], store: Store | None, ledger: Ledger
    ) -> None:
        """A conversation whose prompt is unread waits for the next run."""
        for prompt in prompts:
            assert self.reader is not None
            name = journal_id(prompt, self.reader)
            journal = Journal(name, store.calls(name) if store else (), ledger)
            try:
                self._read[prompt] = await mandate_in(prompt, self.reader, journal)
            except (EpisodeError, RunStopped) as error:
                self._failure = self._failure or str(error)

    def _episodes(self, store: Store | None) -> Episodes:
        given, reader = self.mandates, self.reader
        source = "mandate" if given.name else "own system" if reader else "no"
        fingerprint = given.for_all.text() if given.for_all else ""
        fingerprint += reader.fingerprint if reader and not given.name else ""
        spec = self.settings.reader if reader else None
        return Episodes(source, fingerprint, spec, store.rows() if store else ())

    def _batches(self, episodes: Episodes) -> Iterator[list[Job]]:
        while self.waiting:
            jobs: dict[str, Job] = {}
            for _ in range(min(_AT_ONCE, len(self.waiting))):
                conversation = self.waiting.popleft()
                own = self.mandates.of(conversation.id)
                if own is None and self.reader and conversation.system:
                    own = self._read.get(conversation.system)
                    if own is None:
                        self.left += 1
                        continue
                jobs |= {job.id: job for job in episodes.of(conversation, own or Mandate())}
            yield list(jobs.values())
