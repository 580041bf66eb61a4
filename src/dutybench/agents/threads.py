"""Running code that may block, or never return, without holding up the run or its exit."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from queue import SimpleQueue
from typing import Any, TypeVar
from weakref import finalize

Result = TypeVar("Result")
_Work = tuple[Callable[[], Any], Future[Any]]
_LOOPS: dict[str, asyncio.AbstractEventLoop] = {}
_ANSWER_SECONDS = 0.5


class SideThread:
    """One thread that lasts as long as this object. Unlike a pool's, it is not awaited at exit."""

    def __init__(self) -> None:
        self._waiting: SimpleQueue[_Work | None] = SimpleQueue()
        threading.Thread(target=_serve, args=(self._waiting,), daemon=True).start()
        finalize(self, self._waiting.put, None)

    async def run(self, function: Callable[[], Result]) -> Result:
        return await asyncio.wrap_future(self.submit(function))

    def submit(self, function: Callable[[], Result]) -> Future[Result]:
        future: Future[Result] = Future()
        self._waiting.put((function, future))
        return future


class _ThreadEach(ThreadPoolExecutor):
    """For `asyncio.to_thread`, whose own pool has few threads, and holds up the exit for them."""

    def submit(
        self, function: Callable[..., Result], /, *args: Any, **kwargs: Any
    ) -> Future[Result]:
        return SideThread().submit(partial(function, *args, **kwargs))


def side_loop(owner: str) -> asyncio.AbstractEventLoop:
    """One lasting event loop for each owner, since async clients are bound to their first loop."""
    if owner not in _LOOPS:
        _LOOPS[owner] = asyncio.new_event_loop()
        _LOOPS[owner].set_default_executor(_ThreadEach())
        threading.Thread(target=_LOOPS[owner].run_forever, daemon=True).start()
    return _LOOPS[owner]


async def replace_if_blocked(owner: str, loop: asyncio.AbstractEventLoop) -> bool:
    """Whether the owner's loop is stuck. If so, later work gets a new one."""
    answered = threading.Event()
    loop.call_soon_threadsafe(answered.set)
    if await asyncio.to_thread(answered.wait, _ANSWER_SECONDS):
        return False
    if _LOOPS.get(owner) is loop:
        del _LOOPS[owner]
    return True


def _serve(waiting: SimpleQueue[_Work | None]) -> None:
    while work := waiting.get():
        function, future = work
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(function())
            except BaseException as error:
                future.set_exception(error)
        del work, function, future  # They refer to the thread's owner, which must be able to go.
