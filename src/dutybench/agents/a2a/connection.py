"""The HTTP client under the A2A library."""

import re
from typing import Any

import httpx

from dutybench.agents.a2a.card import Access

_WITHOUT_ZONE = re.compile(rb'("timestamp":\s*"[\d-]{10}T[\d:.]+)"')


class Connection(httpx.AsyncClient):
    def __init__(self) -> None:
        super().__init__(
            timeout=None, limits=httpx.Limits(max_connections=None, keepalive_expiry=1)
        )
        self.access = Access()

    async def send(self, request: httpx.Request, **options: Any) -> httpx.Response:
        request.headers.update(self.access.headers)
        if self.access.query:
            request.url = request.url.copy_merge_params(self.access.query)
        response = await super().send(request, **options)
        if options.get("stream") or not _WITHOUT_ZONE.search(response.content):
            return response
        # FastA2A's times have no zone. Nothing reads them, but the library would refuse the answer.
        return httpx.Response(
            response.status_code,
            headers={"content-type": "application/json"},
            content=_WITHOUT_ZONE.sub(rb'\1Z"', response.content),
            request=request,
        )
