"""Keeps keys out of whatever is stored or shown."""

import os
import re

_SECRET_NAME = re.compile(r"KEY|TOKEN|SECRET|PASSWORD|CREDENTIAL", re.IGNORECASE)
_URL_CREDENTIALS = re.compile(r"(?<=://)[^/\s@]+@")
_SHORTEST = 8


def redact(text: str, *secrets: str) -> str:
    """Hides `secrets`, passwords in URLs, and every variable whose name marks it as a secret."""
    known = [value for name, value in os.environ.items() if _SECRET_NAME.search(name)]
    for secret in sorted({value.strip() for value in (*secrets, *known)}, key=len, reverse=True):
        if len(secret) >= _SHORTEST:
            text = text.replace(secret, "[hidden]")
    return _URL_CREDENTIALS.sub("[hidden]@", text)
