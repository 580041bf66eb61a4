"""Keeps other web sites away from the viewer, which has no login."""

import re

from starlette.middleware.base import RequestResponseEndpoint
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

# Any port, since an SSH tunnel may change it.
_LOOPBACK = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d{1,5})?", re.IGNORECASE)
_HEADERS = {
    # Charts and pictures are SVG with inline styles, which can load nothing under this policy.
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; "
        "img-src data:; connect-src 'self'; form-action 'self'; base-uri 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


async def guard(request: Request, answer: RequestResponseEndpoint) -> Response:
    """Refuses other host names, which is how DNS rebinding reads, and other origins' writes."""
    host, origin = request.headers.get("host", ""), request.headers.get("origin")
    response: Response
    if not _LOOPBACK.fullmatch(host):
        response = PlainTextResponse("The viewer answers only as localhost or 127.0.0.1.", 403)
    elif request.method not in ("GET", "HEAD") and origin != f"http://{host}":
        response = PlainTextResponse("The viewer takes reviews only from its own pages.", 403)
    else:
        response = await answer(request)
    response.headers.update(_HEADERS)
    return response
