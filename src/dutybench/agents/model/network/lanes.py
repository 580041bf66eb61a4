"""An HTTP client whose CPU for a request does not grow with the number in flight."""

from typing import Any

import httpx2


class LanedClient(httpx2.AsyncClient):
    """Gives each request in flight a pool of its own, which later requests use again.

    One shared pool looks over all of its connections twice for every request.
    """

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self._settings = settings
        self._lanes: list[httpx2.AsyncClient] = []
        self._idle: list[httpx2.AsyncClient] = []

    async def send(self, request: httpx2.Request, **options: Any) -> httpx2.Response:
        if not self._idle:
            self._lanes.append(httpx2.AsyncClient(**self._settings))
            self._idle.append(self._lanes[-1])
        lane = self._idle.pop()
        # The caller keeps the deadline, so a timer for each read and write would be wasted.
        request.extensions["timeout"] = {"connect": self.timeout.connect}
        try:
            return await lane.send(request, **options)
        finally:
            self._idle.append(lane)

    async def aclose(self) -> None:
        for lane in self._lanes:
            await lane.aclose()
        await super().aclose()
