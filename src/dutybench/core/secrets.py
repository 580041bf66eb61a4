"""Keeps keys out of whatever is stored or shown."""

import os
import re
from collections.abc import Iterable
from urllib.parse import quote, unquote, unquote_plus

_SECRET_NAME = re.compile(r"KEY|TOKEN|SECRET|PASSWORD|CREDENTIAL", re.IGNORECASE)
_URL_CREDENTIALS = re.compile(r"(?<=://)[^/\s@]+@")
_URL_QUERY = re.compile(r"(https?://[^\s?]*\?)([^\s,'\"<>()]+)", re.IGNORECASE)
_SHORTEST = 8
"""Anything shorter is a placeholder such as EMPTY, and hiding it would damage replies."""
_KEY_OPTION = re.compile(
    r"(^|_)(token|secret|credentials?|auth|authorization|bearer"
    r"|(api|access|secret|private|subscription)_?key)$|^key$",
    re.I,
)
_KEY_SHAPE = re.compile(r"\b(sk-|gsk_|xai-|hf_|AIza)(?=[\w-]*[\dA-Z])[\w-]{20,}")
_PLACEHOLDER = re.compile(r"[a-z]{1,11}|\d{1,11}")


def redact(text: str, *secrets: str) -> str:
    """For errors and labels: hides `secrets`, the environment's, and those that URLs may hold."""
    text = _URL_CREDENTIALS.sub("[hidden]@", hide(text, [*secrets, *_in_environment()]))
    return _URL_QUERY.sub(lambda url: hide_query(url[0]), text)


def hide_keys(text: str, *secrets: str) -> str:
    """For an agent's own words: also hides what looks like a key, but never a word or a price."""
    keys = [key for key in (*secrets, *_in_environment()) if not is_placeholder(key)]
    return _KEY_SHAPE.sub("[hidden]", _URL_CREDENTIALS.sub("[hidden]@", hide(text, keys)))


def hide(text: str, secrets: Iterable[str]) -> str:
    """Hides just these, also as a URL spells them, since servers echo what they were sent."""
    real = {secret.strip() for secret in secrets if len(secret.strip()) >= _SHORTEST}
    spellings = real | {quote(secret, safe="", errors="replace") for secret in real}
    for spelling in sorted(spellings, key=len, reverse=True):
        text = text.replace(spelling, "[hidden]")
    return text


def hide_query(url: str) -> str:
    """The URL without its query's values. Any may be a key, whatever its name."""
    address, mark, query = url.partition("?")
    fields = (field.partition("=") for field in query.split("&") if field)
    # A field with no value may itself be the key, with or without Base64's padding.
    shown = (f"{name}=[hidden]" if value.strip("=") else "[hidden]" for name, _, value in fields)
    return address + mark + "&".join(shown)


def query_values(url: str) -> list[str]:
    """What `hide_query` hides, as written and as read. An API's version is a date, and no key."""
    fields = [field for field in url.partition("?")[2].split("&") if "version=" not in field]
    values = [field.partition("=")[2] if "=" in field.strip("=") else field for field in fields]
    return [read(value) for value in values if value for read in (str, unquote, unquote_plus)]


def is_placeholder(key: str) -> bool:
    """Whether it is a word or a number, such as `anything`, which an agent may well say."""
    return bool(_PLACEHOLDER.fullmatch(key))


def is_secret(name: str, value: str) -> bool:
    """Whether an option or attribute holds a secret, and not a placeholder such as EMPTY."""
    if name.lower().endswith(("password", "passwd")) or value.startswith("Bearer "):
        return True
    is_real = len(value) >= _SHORTEST and not is_placeholder(value)
    return is_real and bool(_KEY_OPTION.search(name))


def _in_environment() -> list[str]:
    return [value for name, value in os.environ.items() if _SECRET_NAME.search(name)]
