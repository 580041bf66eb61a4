"""Running code that may block, or never return, without holding up the run or its exit."""

import asyncio
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import cache
from queue import SimpleQueue
from typing import Any, TypeVar
from weakref import finalize

Result = TypeVar("Result")
_Work = tuple[Callable[[], Any], Future[Any]]


class SideThread:
    """One thread that lasts as long as this object. Unlike a pool's, it is not awaited at exit."""

    def __init__(self) -> None:
        self._waiting: SimpleQueue[_Work | None] = SimpleQueue()
        threading.Thread(target=_serve, args=(self._waiting,), daemon=True).start()
        finalize(self, self._waiting.put, None)

    async def run(self, function: Callable[[], Result]) -> Result:
        future: Future[Result] = Future()
        self._waiting.put((function, future))
        return await asyncio.wrap_future(future)


@cache
def side_loop(owner: str) -> asyncio.AbstractEventLoop:
    """One lasting event loop for each owner, since async clients are bound to their first loop."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return loop


def read_line(encoding: str) -> str:
    """From standard input, unbuffered: a thread that waits on a buffer would abort the exit."""
    raw = getattr(getattr(sys.stdin, "buffer", None), "raw", None)
    line: str = raw.readline().decode(encoding, "replace") if raw else sys.stdin.readline()
    return line


def _serve(waiting: SimpleQueue[_Work | None]) -> None:
    while work := waiting.get():
        function, future = work
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(function())
            except BaseException as error:
                future.set_exception(error)
        del work, function, future  # They refer to the thread's owner, which must be able to go.
