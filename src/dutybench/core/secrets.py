"""Keeps keys out of whatever is stored or shown."""

import os
import re

_SECRET_NAME = re.compile(r"KEY|TOKEN|SECRET|PASSWORD|CREDENTIAL", re.IGNORECASE)
_URL_CREDENTIALS = re.compile(r"(?<=://)[^/\s@]+@")
_SHORTEST = 8
_KEY_OPTION = re.compile(
    r"(^|_)(token|secret|credentials?|auth|authorization|bearer"
    r"|(api|access|secret|private|subscription)_?key)$|^key$",
    re.I,
)
_KEY_SHAPE = re.compile(r"\b(sk-|gsk_|xai-|hf_|AIza)(?=[\w-]*[\dA-Z])[\w-]{20,}")
_PLACEHOLDER = re.compile(r"[a-z]{1,11}|\d{1,11}")


def redact(text: str, *secrets: str) -> str:
    """Hides `secrets`, passwords in URLs, and every variable whose name marks it as a secret."""
    return _hidden(text, {*secrets, *_in_environment()})


def hide_keys(text: str, *secrets: str) -> str:
    """For an agent's own words: also hides what looks like a key, but never a word or a price."""
    keys = {key for key in (*secrets, *_in_environment()) if not _PLACEHOLDER.fullmatch(key)}
    return _KEY_SHAPE.sub("[hidden]", _hidden(text, keys))


def is_secret(name: str, value: str) -> bool:
    """Whether an option or attribute holds a secret, and not a placeholder such as EMPTY."""
    if name.lower().endswith(("password", "passwd")) or value.startswith("Bearer "):
        return True
    is_real = len(value) >= _SHORTEST and not _PLACEHOLDER.fullmatch(value)
    return is_real and bool(_KEY_OPTION.search(name))


def _in_environment() -> list[str]:
    return [value for name, value in os.environ.items() if _SECRET_NAME.search(name)]


def _hidden(text: str, secrets: set[str]) -> str:
    for secret in sorted({value.strip() for value in secrets}, key=len, reverse=True):
        if len(secret) >= _SHORTEST:
            text = text.replace(secret, "[hidden]")
    return _URL_CREDENTIALS.sub("[hidden]@", text)
