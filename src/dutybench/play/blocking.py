"""Running a coroutine from ordinary code, also where an event loop is already running."""

import asyncio
import gc
import signal
import threading
from collections.abc import Coroutine, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

Result = TypeVar("Result")
_GENTLE_PRESSES = 2
_OBJECTS_A_COLLECTION = 200_000


def run_blocking(work: Coroutine[Any, Any, Result]) -> Result:
    """In a notebook, whose loop cannot be entered twice, the work gets a thread of its own."""
    results: list[Result] = []

    async def keep_result() -> None:
        # Python 3.11 takes the repr of a main task's result: for a large plan, 500 MB.
        results.append(await work)

    with _collecting_seldom():
        if _loop_is_running():
            _in_thread(keep_result())
        else:
            _here(keep_result())
    return results.pop()


@contextmanager
def _collecting_seldom() -> Iterator[None]:
    """Calls in flight outlive Python's usual collections, which then take a tenth of the CPU."""
    usual, *older = gc.get_threshold()
    gc.set_threshold(usual and max(usual, _OBJECTS_A_COLLECTION), *older)
    try:
        yield
    finally:
        gc.set_threshold(usual, *older)


def _loop_is_running() -> bool:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return False
    return True


def _here(work: Coroutine[Any, Any, None]) -> None:
    """Ctrl-C cancels the work. Raised wherever the loop happens to be, it can break a clean-up."""
    if threading.current_thread() is not threading.main_thread():
        return asyncio.run(work)
    presses = 0

    def cancel(*_: object) -> None:
        nonlocal presses
        presses += 1
        if presses > _GENTLE_PRESSES:  # Something does not give way.
            raise KeyboardInterrupt
        task.get_loop().call_soon_threadsafe(task.cancel)

    with asyncio.Runner() as runner:
        task = runner.get_loop().create_task(work)
        before = signal.signal(signal.SIGINT, cancel)
        try:
            return runner.get_loop().run_until_complete(task)
        except asyncio.CancelledError:
            raise KeyboardInterrupt from None
        finally:
            signal.signal(signal.SIGINT, before)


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
