"""The coordinator's side of a run on a Dask cluster."""

import asyncio
import logging
import signal
import time
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from importlib.metadata import version
from itertools import count
from multiprocessing import resource_tracker
from typing import Any, Self

from dutybench.agents.players import Players
from dutybench.core.errors import InputError, RunStopped, missing_extra
from dutybench.core.journal import ModelCall
from dutybench.core.secrets import redact
from dutybench.play.coordinator import Coordinator
from dutybench.play.worker import Assignment
from dutybench.store.records import Outcome

try:
    import dask.config
    import distributed
    from dask.system import CPU_COUNT
except ModuleNotFoundError:
    raise missing_extra("--cluster", "cluster") from None

from dutybench.play.cluster.mailbox import Mailbox
from dutybench.play.cluster.remote import Shift, work_shift

_CONNECT_SECONDS = 10
_BEGIN_SECONDS = 10
_LOOK_EVERY_SECONDS = 0.25
_LARGEST_SHARD = 250
_dask: Any = distributed


class Cluster:
    """A connection to a scheduler, or with the address `local`, to one that it starts."""

    def __init__(self, address: str) -> None:
        self._address = address
        self._exits = ExitStack()

    async def __aenter__(self) -> Self:
        connecting = asyncio.ensure_future(asyncio.to_thread(self._connect))
        try:
            self._client = await asyncio.shield(connecting)
        except asyncio.CancelledError:
            # The thread cannot be stopped, and what it starts must still be closed.
            await asyncio.gather(connecting, return_exceptions=True)
            self._exits.close()
            raise
        except (OSError, ValueError) as error:
            self._exits.close()
            reason = f"No Dask scheduler answers at {self._address}: {error}"
            raise InputError(redact(reason)) from None
        return self

    async def __aexit__(self, *_: object) -> None:
        await asyncio.to_thread(self._exits.close)

    async def work(self, coordinator: Coordinator, players: Players) -> None:
        try:
            await _Dispatcher(self._client, coordinator, players).run()
        except OSError:
            reason = f"The Dask scheduler ({self._address}) no longer answers."
            await coordinator.stop(RunStopped(redact(reason)))

    def _connect(self) -> Any:
        scheduler = self._address
        # Dask logs a traceback for what we explain in a line, such as a lost scheduler.
        self._exits.enter_context(_dask.utils.silence_logging_cmgr(logging.CRITICAL))
        if scheduler == "local":
            _keep_ctrl_c_from_children()
            self._exits.enter_context(
                dask.config.set({"distributed.worker.profile.enabled": False})
            )
            # Dask's defaults would bind every interface, and look for an outside address.
            local = _dask.LocalCluster(
                host="127.0.0.1",
                dashboard_address="127.0.0.1:0",
                scheduler_kwargs={"dashboard": False},
                n_workers=CPU_COUNT,
                threads_per_worker=1,
                silence_logs=logging.CRITICAL,
            )
            scheduler = self._exits.enter_context(local)
        client = _dask.Client(scheduler, timeout=_CONNECT_SECONDS, set_as_default=False)
        self._exits.callback(client.close)
        return client


def _keep_ctrl_c_from_children() -> None:
    """A terminal signals every worker too, which would die with their replies on the way.

    Threads and processes inherit the calling thread's mask, so never call this on the main one.
    """
    if hasattr(signal, "pthread_sigmask"):
        resource_tracker.ensure_running()  # Starting it later would undo the mask.
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])


@dataclass
class _Post:
    """What a worker on shift holds, all of which is taken back if it dies."""

    worker: str
    future: Any
    submitted: float = field(default_factory=time.monotonic)
    mailbox: str | None = None
    leaving: bool = False
    jobs: dict[str, Assignment] = field(default_factory=dict)
    reserved: list[float] = field(default_factory=list)
    requests: set[asyncio.Task[None]] = field(default_factory=set)


class _Dispatcher:
    """Keeps one shift running on each worker, and answers their requests."""

    def __init__(self, client: Any, coordinator: Coordinator, players: Players) -> None:
        self._client = client
        self._coordinator = coordinator
        self._ledger = coordinator.ledger
        self._players = players
        self._mailbox = Mailbox(client)
        self._posts: dict[int, _Post] = {}
        self._numbers = count()

    async def run(self) -> None:
        listening = asyncio.create_task(self._listen())
        try:
            while self._posts or self._has_work():
                workers = await asyncio.to_thread(self._client.nthreads)
                await self._review(workers)
                if self._has_work():
                    self._staff(workers)
                if (await asyncio.wait([listening], timeout=_LOOK_EVERY_SECONDS))[0]:
                    listening.result()
        finally:
            listening.cancel()
            for number in list(self._posts):
                await self._end(number)
            self._mailbox.close()

    def _has_work(self) -> bool:
        return bool(self._coordinator.waiting) and self._ledger.stopped is None

    async def _review(self, workers: dict[str, int]) -> None:
        for number, post in list(self._posts.items()):
            if post.leaving:
                continue
            if post.worker in workers and not post.future.done() and not self._too_late(post):
                if post.mailbox:
                    self._mailbox.send(post.mailbox, ("alive",))
                continue
            # Through the queue, so that all which the worker sent is stored first.
            post.leaving = True
            self._mailbox.send(self._mailbox.address, (number, None, 0, "gone", ()))
            if post.future.status == "error":
                error = await asyncio.to_thread(post.future.exception)
                if not isinstance(error, _dask.KilledWorker):
                    reason = f"The worker at {post.worker} cannot play: {error}"
                    await self._coordinator.stop(InputError(redact(reason)))

    def _too_late(self, post: _Post) -> bool:
        """A worker that is busy with someone else's tasks must not hold up the end of the run."""
        waited = time.monotonic() - post.submitted
        return post.mailbox is None and not self._has_work() and waited > _BEGIN_SECONDS

    def _staff(self, workers: dict[str, int]) -> None:
        if not workers:
            self._players.notify("The cluster has no workers. Waiting for one.")
            return
        transport = self._players.transport
        fair_share = -(-self._coordinator.waiting // (2 * len(workers)))
        self._coordinator.free_shard = min(fair_share, _LARGEST_SHARD)
        # A worker that joins late gets a share too. The coordinator holds the total.
        slots = -(-transport.concurrency // len(workers))
        for worker in sorted(workers.keys() - {post.worker for post in self._posts.values()}):
            shift = Shift(
                next(self._numbers),
                self._mailbox.address,
                replace(transport, concurrency=slots),
                version("dutybench"),
            )
            future = self._client.submit(work_shift, shift, workers=[worker], pure=False)
            self._posts[shift.number] = _Post(worker, future)

    async def _listen(self) -> None:
        while True:
            shift, mailbox, number, request, arguments = await self._mailbox.receive()
            post = self._posts.get(shift)
            if request == "gone":
                await self._end(shift)
            elif post is None or post.mailbox not in (None, mailbox):
                await self._turn_away(mailbox, request, arguments)
            else:
                post.mailbox = mailbox
                task = asyncio.create_task(self._answer(post, number, request, arguments))
                post.requests.add(task)
                task.add_done_callback(post.requests.discard)
                await asyncio.sleep(0)  # Lets it begin, so that requests take effect in order.

    async def _turn_away(self, mailbox: str, request: str, arguments: tuple[Any, ...]) -> None:
        """A shift that was given up for dead, or that Dask began again, keeps only its replies."""
        self._mailbox.send(mailbox, ("end",))
        if request == "settle" and arguments[1] is not None:
            await self._ledger.enter(arguments[1])

    async def _answer(
        self, post: _Post, number: int, request: str, arguments: tuple[Any, ...]
    ) -> None:
        try:
            value = await getattr(self, f"_on_{request}")(post, *arguments)
        except Exception as error:
            value = error
            if not isinstance(error, RunStopped):
                await self._coordinator.stop(error)
        if number and post.mailbox:
            self._mailbox.send(post.mailbox, ("answer", number, value))

    async def _on_take(self, post: _Post, idle: int) -> list[Assignment]:
        shard = await self._coordinator.take(idle)
        post.jobs.update({assignment.job.id: assignment for assignment in shard})
        return shard

    async def _on_enter(self, post: _Post, call: ModelCall) -> None:
        await self._ledger.enter(call)

    async def _on_deliver(self, post: _Post, outcomes: list[tuple[str, Outcome]]) -> None:
        for job, outcome in outcomes:
            await self._coordinator.deliver(post.jobs.pop(job), outcome)

    async def _on_reserve(self, post: _Post, estimate_usd: float) -> float:
        post.reserved.append(await self._ledger.reserve(estimate_usd))
        return post.reserved[-1]

    async def _on_settle(self, post: _Post, reserved_usd: float, call: ModelCall | None) -> None:
        post.reserved.remove(reserved_usd)
        await self._ledger.settle(reserved_usd, call)

    async def _on_discard(self, post: _Post, episode: str, seat: str, first: int) -> None:
        await self._ledger.discard(episode, seat, first)

    async def _on_stop(self, post: _Post, reason: Exception) -> None:
        await self._coordinator.stop(reason)

    async def _on_note(self, post: _Post, text: str) -> None:
        self._players.notify(text)

    async def _end(self, number: int) -> None:
        post = self._posts.pop(number)
        for request in post.requests:
            request.cancel()
        for amount in post.reserved:
            await self._ledger.settle(amount, None)
        await self._coordinator.take_back(post.jobs.values())
        if post.mailbox and not post.future.done():
            self._mailbox.send(post.mailbox, ("end",))
