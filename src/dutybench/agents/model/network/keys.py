"""Finds an endpoint's key, and the other secrets in its address."""

import os
from base64 import b64encode
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, unquote, urlsplit

from dutybench.agents.model.config.options import Address
from dutybench.core.errors import InputError
from dutybench.core.secrets import is_placeholder, query_values


@dataclass(frozen=True, slots=True)
class Key:
    variable: str
    value: str = field(repr=False)


def find_key(head: str, address: Address, defaults: tuple[str, ...]) -> Key | None:
    """A provider's default key goes only to that provider, never to a `base_url`."""
    variables = () if address.base_url else defaults
    if address.api_key_env:
        variables = (address.api_key_env,)
    for variable in variables:
        if value := os.environ.get(variable, "").strip():
            if not (value.isascii() and value.isprintable()):
                raise InputError(f"{head}: {variable} holds characters that no key has.")
            return Key(variable, value)
    if not variables:
        return None
    if address.api_key_env and not _looks_like_a_name(address.api_key_env):
        raise InputError(f"{head}: the variable that api_key_env names is not set.")
    raise InputError(f"{head} needs a key: set {variables[0]} in the environment or in .env.")


def _looks_like_a_name(variable: str) -> bool:
    """Some keys are valid names, and one pasted after `api_key_env=` must not be printed."""
    return all(len(word) < 20 for word in variable.split("_"))


def url_login(address: Address) -> tuple[str, str] | None:
    url = urlsplit(address.base_url or "")
    if url.username is None:
        return None
    return unquote(url.username), unquote(url.password or "")


def url_query(address: Address) -> dict[str, str]:
    return dict(parse_qsl(urlsplit(address.base_url or "").query))


def secrets_of(address: Address, key: Key | None) -> list[str]:
    found = query_values(address.base_url or "")
    if login := url_login(address):
        found += [login[1] or login[0], b64encode(":".join(login).encode()).decode()]
    return [*found, key.value] if key and not is_placeholder(key.value) else found
