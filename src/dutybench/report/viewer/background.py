"""The report, made in the background, since a large run's takes seconds."""

import threading
from collections.abc import Callable
from concurrent.futures import Future


class LatestReport:
    def __init__(self, make: Callable[[], str]) -> None:
        self._make = make
        self._made: Future[str] | None = None
        self._version = 0
        self._awaited = False

    def get(self, version: int) -> str | None:
        """None while it is being made. Whoever waited gets it, though the run has grown since."""
        if self._made is None or (version != self._version and not self._awaited):
            self._made, self._version = Future(), version
            threading.Thread(target=self._fill, args=[self._made], daemon=True).start()
        self._awaited = not self._made.done()
        return None if self._awaited else self._made.result()

    def _fill(self, made: Future[str]) -> None:
        try:
            made.set_result(self._make())
        except Exception as error:
            made.set_exception(error)
