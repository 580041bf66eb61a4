"""The HTTP client under the A2A library."""

import re
from contextvars import ContextVar
from typing import Any

import httpx

from dutybench.agents.a2a.card import Access
from dutybench.agents.remote import Remote, no_cookies
from dutybench.core.errors import EpisodeError, InputError, RunStopped

COOKIES: ContextVar[httpx.Cookies] = ContextVar("cookies")
"""Those of the episode that is sending. The library has no way to pass them along."""
_WITHOUT_ZONE = re.compile(rb'("timestamp":\s*"[\d-]{10}T[\d:.]+)"')


class Connection(httpx.AsyncClient):
    def __init__(self, remote: Remote, query: dict[str, str]) -> None:
        limits = httpx.Limits(max_connections=None, keepalive_expiry=1)
        super().__init__(timeout=None, limits=limits, cookies=no_cookies())
        self.access = Access()
        self._remote = remote
        self._query = query

    async def send(self, request: httpx.Request, **options: Any) -> httpx.Response:
        cookies = COOKIES.get()
        cookies.set_cookie_header(request)
        for header, value in self.access.headers.items():
            kept = request.headers.get(header) if header == "Cookie" else None
            request.headers[header] = f"{kept}; {value}" if kept else value
        if query := self.access.query | self._query:
            request.url = request.url.copy_merge_params(query)
        response = await super().send(request, **options)
        cookies.extract_cookies(response)
        if response.status_code == 202 and b'"state"' in await response.aread():
            response.status_code = 200  # It holds a task, which can be asked after.
        try:
            self._remote.check_status(response.status_code, response.headers)
        except (EpisodeError, InputError, RunStopped):
            await response.aclose()
            raise
        if options.get("stream") or not _WITHOUT_ZONE.search(response.content):
            return response
        # FastA2A's times have no zone. Nothing reads them, but the library would refuse the answer.
        return httpx.Response(
            response.status_code,
            headers={"content-type": "application/json"},
            content=_WITHOUT_ZONE.sub(rb'\1Z"', response.content),
            request=request,
        )
