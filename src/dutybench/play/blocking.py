"""Running a coroutine from ordinary code, also where an event loop is already running."""

import asyncio
from collections.abc import Coroutine
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from typing import Any, TypeVar

Result = TypeVar("Result")


def run_blocking(work: Coroutine[Any, Any, Result]) -> Result:
    """In a notebook, whose loop cannot be entered twice, the work gets a thread of its own."""
    results: list[Result] = []

    async def keep_result() -> None:
        # Python 3.11 takes the repr of a main task's result: for a large plan, 500 MB.
        results.append(await work)

    if _loop_is_running():
        _in_thread(keep_result())
    else:
        asyncio.run(keep_result())
    return results.pop()


def _loop_is_running() -> bool:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return False
    return True


def _in_thread(work: Coroutine[Any, Any, None]) -> None:
    started: Future[asyncio.Task[None]] = Future()

    async def main() -> None:
        task = asyncio.ensure_future(work)
        started.set_result(task)
        await task

    with ThreadPoolExecutor(max_workers=1) as thread:
        finished = thread.submit(asyncio.run, main())
        try:
            finished.result()
        except KeyboardInterrupt:
            task = started.result()
            while not finished.done():  # Each further Ctrl-C is passed on too.
                with suppress(KeyboardInterrupt, RuntimeError):  # The loop may just have closed.
                    task.get_loop().call_soon_threadsafe(task.cancel)
                    wait([finished])
            raise
