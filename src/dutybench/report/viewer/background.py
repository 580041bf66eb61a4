"""The report, made in the background, since a large run's takes seconds."""

from collections.abc import Callable
from concurrent.futures import Future

from dutybench.agents.threads import SideThread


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
        self._made, self._version, self._reviews = SideThread().submit(self._make), version, reviews
        return None
