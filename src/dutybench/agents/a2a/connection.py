"""The HTTP client under the A2A library, which sends the key as the agent's card asks."""

import re
from contextvars import ContextVar
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import httpx
from a2a import types
from a2a.client import A2ACardResolver

from dutybench.agents.remote import RemotePlayer, no_cookies
from dutybench.core.errors import EpisodeError, InputError, RunStopped

COOKIES: ContextVar[httpx.Cookies] = ContextVar("cookies")
"""Those of the episode that is sending. The library has no way to pass them along."""
_WITHOUT_ZONE = re.compile(rb'("timestamp":\s*"[\d-]{10}T[\d:.]+)"')


class Connection(httpx.AsyncClient):
    def __init__(self, player: RemotePlayer, query: str) -> None:
        limits = httpx.Limits(max_connections=None, keepalive_expiry=1)
        super().__init__(timeout=None, limits=limits, cookies=no_cookies(), params=query)
        self._player = player
        self._key_cookies: dict[str, str] = {}
        for token in player.keys:  # Until a card says otherwise.
            self.headers["Authorization"] = f"Bearer {token}"

    async def read_card(self, url: str) -> types.AgentCard:
        """Whatever host the card names, the key and the tasks go to the user's choice."""
        card = await A2ACardResolver(self, url).get_agent_card()
        for interface in card.supported_interfaces:
            named = urlsplit(interface.url)
            self.params = httpx.QueryParams(dict(parse_qsl(named.query))).merge(self.params)
            interface.url = urlsplit(url)._replace(path=named.path).geturl()
        for token in self._player.keys:
            self._place_key(card, token)
        return card

    def _place_key(self, card: types.AgentCard, token: str) -> None:
        required = {name for each in card.security_requirements for name in each.schemes}
        names = sorted(name for name in card.security_schemes if not required or name in required)
        schemes = [card.security_schemes[name].api_key_security_scheme for name in names]
        key = next((scheme for scheme in schemes if scheme.name), None)
        if key is None or (key.name.lower(), key.location.lower()) == ("authorization", "header"):
            return
        if all(scheme.name for scheme in schemes):  # None of them takes a bearer token.
            self.headers.pop("Authorization", None)
        if key.location.lower() == "query":
            self.params = self.params.set(key.name, token)
        elif key.location.lower() == "cookie":
            self._key_cookies[key.name] = token
        else:
            self.headers[key.name] = token

    async def send(self, request: httpx.Request, **options: Any) -> httpx.Response:
        cookies = COOKIES.get()
        cookies.update(self._key_cookies)
        cookies.set_cookie_header(request)
        response = await super().send(request, **options)
        cookies.extract_cookies(response)
        if response.status_code == 202 and b'"state"' in await response.aread():
            response.status_code = 200  # It holds a task, which can be asked after.
        try:
            self._player.check_status(response.status_code, response.headers)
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
