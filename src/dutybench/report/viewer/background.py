"""The report, made in the background, since a large run's takes seconds."""

import threading
from collections.abc import Callable
from concurrent.futures import Future


class LatestReport:
    def __init__(self, make: Callable[[], str]) -> None:
        self._make = make
        self._made: Future[str] | None = None
        self._version = self._reviews = 0
        self._wanted: int | None = None

    def get(self, version: int, reviews: int, *, waiting: bool) -> str | None:
        """A report with every review, or None while it is being made.

        Someone who is `waiting` gets the episodes that there were when they asked. Otherwise a
        run that grows would keep them waiting for ever.
        """
        if self._wanted is None or not waiting:
            self._wanted = version
        if self._made and not self._made.done():
            return None
        if self._made and self._version >= self._wanted and self._reviews == reviews:
            self._wanted = None
            return self._made.result()
        self._made, self._version, self._reviews = Future(), version, reviews
        threading.Thread(target=self._fill, args=[self._made], daemon=True).start()
        return None

    def _fill(self, made: Future[str]) -> None:
        try:
            made.set_result(self._make())
        except Exception as error:
            made.set_exception(error)
