import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest


@pytest.fixture
def endpoint():
    """Starts a server whose `answer(body)` gives JSON, or a status."""
    servers = []

    def start(answer):
        seen = SimpleNamespace(bodies=[], headers=[])

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = json.loads(self.rfile.read(int(self.headers["content-length"])))
                seen.bodies.append(body)
                seen.headers.append(self.headers)
                given = answer(body)
                self.send_response(given if isinstance(given, int) else 200)
                self.end_headers()
                self.wfile.write(json.dumps(given).encode())

            def log_message(self, *_):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 64

        servers.append(server := Server(("127.0.0.1", 0), Handler))
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        seen.url = f"http://127.0.0.1:{server.server_port}/chat"
        return seen

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()
