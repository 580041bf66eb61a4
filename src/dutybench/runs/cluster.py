"""The coordinator's side of a run on a Dask cluster."""

import asyncio
import logging
import os
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from importlib.metadata import version
from itertools import count
from typing import Any, Self

from dutybench.agents.roster import Roster
from dutybench.core.errors import InputError, RunStopped, missing_extra
from dutybench.core.journal import ModelCall
from dutybench.core.secrets import redact
from dutybench.runs.coordinator import Coordinator
from dutybench.runs.jobs import Outcome
from dutybench.runs.worker import Assignment

try:
    import dask.config
    import distributed
except ModuleNotFoundError:
    raise missing_extra("--cluster", "cluster") from None

from dutybench.runs.mailbox import Mailbox
from dutybench.runs.remote import Shift, work_shift

_CONNECT_SECONDS = 10
_LOOK_EVERY_SECONDS = 0.25
_LARGEST_SHARD = 250
_dask: Any = distributed


class Cluster:
    """A connection to a scheduler, or with the address `local`, to one that it starts."""

    def __init__(self, address: str) -> None:
        self._address = address
        self._exits = ExitStack()

    async def __aenter__(self) -> Self:
        try:
            self._client = await asyncio.to_thread(self._connect)
        except (OSError, ValueError) as error:
            self._exits.close()
            reason = f"No Dask scheduler answers at {self._address}: {error}"
            raise InputError(redact(reason)) from None
        return self

    async def __aexit__(self, *_: object) -> None:
        await asyncio.to_thread(self._exits.close)

    async def work(self, coordinator: Coordinator, roster: Roster) -> None:
        try:
            await _Dispatcher(self._client, coordinator, roster).run()
        except OSError as error:
            await coordinator.stop(RunStopped(f"The Dask scheduler was lost: {error}."))

    def _connect(self) -> Any:
        scheduler = self._address
        if scheduler == "local":
            self._exits.enter_context(
                dask.config.set({"distributed.worker.profile.enabled": False})
            )
            # Dask's defaults would bind every interface, and look for an outside address.
            local = _dask.LocalCluster(
                host="127.0.0.1",
                dashboard_address="127.0.0.1:0",
                scheduler_kwargs={"dashboard": False},
                n_workers=os.cpu_count() or 1,
                threads_per_worker=1,
                silence_logs=logging.CRITICAL,
            )
            scheduler = self._exits.enter_context(local)
        client = _dask.Client(scheduler, timeout=_CONNECT_SECONDS, set_as_default=False)
        self._exits.callback(client.close)
        return client


@dataclass
class _Post:
    """What a worker on shift holds, all of which is taken back if it dies."""

    worker: str
    slots: int
    future: Any
    mailbox: str | None = None
    leaving: bool = False
    jobs: dict[str, Assignment] = field(default_factory=dict)
    reserved: list[float] = field(default_factory=list)
    requests: set[asyncio.Task[None]] = field(default_factory=set)


class _Dispatcher:
    """Keeps one shift running on each worker, and answers their requests."""

    def __init__(self, client: Any, coordinator: Coordinator, roster: Roster) -> None:
        self._client = client
        self._coordinator = coordinator
        self._ledger = coordinator.ledger
        self._roster = roster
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
            if post.worker in workers and not post.future.done():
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

    def _staff(self, workers: dict[str, int]) -> None:
        if not workers:
            self._roster.notify("The cluster has no workers. Waiting for one.")
            return
        transport = self._roster.transport
        fair_share = -(-self._coordinator.waiting // (2 * len(workers)))
        self._coordinator.free_shard = min(fair_share, _LARGEST_SHARD)
        idle = sorted(workers.keys() - {post.worker for post in self._posts.values()})
        spare = transport.concurrency - sum(post.slots for post in self._posts.values())
        for place, worker in enumerate(idle[:spare]):
            slots = spare // len(idle) + (place < spare % len(idle))
            shift = Shift(
                next(self._numbers),
                self._mailbox.address,
                replace(transport, concurrency=slots),
                version("dutybench"),
            )
            future = self._client.submit(work_shift, shift, workers=[worker], pure=False)
            self._posts[shift.number] = _Post(worker, slots, future)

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
            self._ledger.keep(arguments[1])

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
        self._roster.notify(text)

    async def _end(self, number: int) -> None:
        post = self._posts.pop(number)
        for request in post.requests:
            request.cancel()
        for amount in post.reserved:
            await self._ledger.settle(amount, None)
        self._coordinator.take_back(assignment.job for assignment in post.jobs.values())
        if post.mailbox and not post.future.done():
            self._mailbox.send(post.mailbox, ("end",))
