"""A plain URL on loopback, whose answers a test writes."""

import json
import threading
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace


@dataclass
class Raw:
    """An answer byte for byte."""

    body: str | bytes
    kind: str = "application/json"
    status: int = 200
    headers: dict = field(default_factory=dict)


class _Server(ThreadingHTTPServer):
    request_queue_size = 64


@contextmanager
def serving_url(answer):
    """`answer(body)` gives JSON, a status or a `Raw`."""
    seen = SimpleNamespace(bodies=[], headers=[], paths=[])

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["content-length"])))
            seen.bodies.append(body)
            seen.headers.append(self.headers)
            seen.paths.append(self.path)
            given = answer(body)
            if not isinstance(given, Raw):
                given = Raw(json.dumps(given), status=given if isinstance(given, int) else 200)
            self.send_response(given.status)
            for name, value in {"Content-Type": given.kind, **given.headers}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(given.body if isinstance(given.body, bytes) else given.body.encode())

        def log_message(self, *_):
            pass

    with _Server(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        seen.url = f"http://127.0.0.1:{server.server_port}/chat"
        try:
            yield seen
        finally:
            server.shutdown()
