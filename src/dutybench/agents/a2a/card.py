"""What an agent's card asks of its callers: the address, the key and the kinds of input."""

from dataclasses import dataclass, field
from fnmatch import fnmatch
from urllib.parse import parse_qsl, urlsplit

import httpx
from a2a import types
from a2a.client import A2ACardResolver, AgentCardResolutionError

from dutybench.core.errors import InputError

CARD = "/.well-known/agent-card.json"
_OLD_CARD = "/.well-known/agent.json"
TOO_OLD = "The server speaks an A2A older than 0.3, which cannot be played. Upgrade its A2A library"


@dataclass
class Access:
    """What is added to each request. Until a card says otherwise, a key is a bearer token."""

    headers: dict[str, str] = field(default_factory=dict)
    query: dict[str, str] = field(default_factory=dict)

    @classmethod
    def bearer(cls, token: str) -> "Access":
        return cls({"Authorization": f"Bearer {token}"} if token else {})

    @classmethod
    def of(cls, card: types.AgentCard, token: str) -> "Access":
        required = {name for each in card.security_requirements for name in each.schemes}
        schemes = [
            card.security_schemes[name]
            for name in sorted(card.security_schemes)
            if not required or name in required
        ]
        keys = [s.api_key_security_scheme for s in schemes if s.HasField("api_key_security_scheme")]
        access = cls() if keys and len(keys) == len(schemes) else cls.bearer(token)
        for interface in card.supported_interfaces:
            access.query.update(parse_qsl(urlsplit(interface.url).query))
        for key in keys[:1] if token else ():
            if key.location.lower() == "query":
                access.query[key.name] = token
            elif key.location.lower() == "cookie":
                access.headers["Cookie"] = f"{key.name}={token}"
            elif key.name.lower() == "authorization":
                access.headers.update(cls.bearer(token).headers)
            else:
                access.headers[key.name] = token
        return access


async def read_card(http: httpx.AsyncClient, url: str) -> types.AgentCard:
    try:
        return await A2ACardResolver(http, url).get_agent_card()
    except AgentCardResolutionError as error:
        if (
            error.status_code == httpx.codes.NOT_FOUND
            and (await http.get(url + _OLD_CARD)).is_success
        ):
            raise InputError(f"{TOO_OLD}: its card is at {_OLD_CARD}.") from None
        raise


def old_version(card: types.AgentCard) -> str | None:
    versions = (interface.protocol_version for interface in card.supported_interfaces)
    return next((version for version in versions if version.startswith(("0.1", "0.2"))), None)


def takes(card: types.AgentCard, media_type: str) -> bool:
    """Cards also write `text` for text/plain, and `data` or `json` for application/json."""
    modes = [*card.default_input_modes, *(m for skill in card.skills for m in skill.input_modes)]
    short = ("text", "text/markdown") if media_type == "text/plain" else ("data", "json")
    plain = (mode.partition(";")[0].strip().lower() for mode in modes)
    return any(mode in short or fnmatch(media_type, mode) for mode in plain)
