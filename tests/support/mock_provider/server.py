"""The mock's HTTP server: a bare asyncio one, so that benchmarks measure the client."""

import asyncio
import json
import random
import socket
import struct
import threading
import time
from collections import Counter, deque
from dataclasses import replace

from support.mock_provider.anthropic_wire import Anthropic
from support.mock_provider.gemini_wire import Gemini
from support.mock_provider.messages import Fault, Refusal, Request, fingerprint
from support.mock_provider.openai_wire import Chat, Responses
from support.mock_provider.player import default_player
from support.mock_provider.specs import spec

_FORMATS = {"responses": Responses(), "chat": Chat(), "anthropic": Anthropic(), "gemini": Gemini()}
_PATHS = {
    "/responses": "responses",
    "/chat/completions": "chat",
    "/v1/messages": "anthropic",
    ":generateContent": "gemini",
}
_BROKEN = {"html": b"<html>Bad gateway</html>", "truncated": b'{"id": "x", "cho', "hollow": b"{}"}


class MockProvider:
    """Serves in a thread while it is entered. Its attributes may be changed meanwhile.

    A `fault_rate` share of requests fail, each in one of the `faults` ways. With `capacity`,
    requests beyond that many at once get a 429. With `key`, any other key gets a 401.
    """

    def __init__(
        self,
        script=(),
        *,
        respond=None,
        latency=0.0,
        fault_rate=0.0,
        faults=("429", "500", "reset", "hang"),
        capacity=None,
        key=None,
        seed=0,
        port=0,
        keep_requests=True,
    ):
        self.script = deque(script)
        self.respond = respond
        self.latency = latency
        self.fault_rate = fault_rate
        self.faults = faults
        self.capacity = capacity
        self.key = key
        self.requests = []
        self.refusals = []
        """Why each request that broke a provider's rules was refused."""
        self.in_flight = 0
        self.counts = Counter()
        """requests, answered, repeated (answered before, byte for byte), refused, and so on."""
        self._keep_requests = keep_requests
        self._answered = set()
        self._rng = random.Random(seed)
        self._socket = socket.create_server(("127.0.0.1", port), backlog=1024)
        self.url = f"http://127.0.0.1:{self._socket.getsockname()[1]}"

    def spec(self, wire="chat", model=None, **options):
        return spec(self.url, wire, model, **options)

    @property
    def answered(self):
        """The requests that got a reply, and so would have been paid for."""
        return [r for r in self.requests if r.answer and not isinstance(r.answer, Fault)]

    def __enter__(self):
        self._ready = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve()), daemon=True)
        self._thread.start()
        self._ready.wait()
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()

    async def _serve(self):
        self._loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
        server = await asyncio.start_server(self._connection, sock=self._socket, backlog=1024)
        self._ready.set()
        await self._stop.wait()
        server.close()

    async def _connection(self, reader, writer):
        writer.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        try:
            while await self._exchange(reader, writer):
                pass
        except (asyncio.IncompleteReadError, ConnectionError, asyncio.CancelledError):
            pass
        finally:
            writer.close()

    async def _exchange(self, reader, writer):
        """Serves one request, and says whether the connection lives on."""
        first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = {k.lower(): v for k, _, v in (line.partition(": ") for line in lines)}
        raw = await reader.readexactly(int(headers.get("content-length", 0)))
        path = first.split()[1]
        wire = next((w for end, w in _PATHS.items() if path.split("?")[0].endswith(end)), None)
        if wire is None:
            known = path == "/counts"
            _write(writer, 200 if known else 404, self.counts if known else b"Not found")
            return True
        request = Request(wire, path, headers, raw, json.loads(raw), _key(headers))
        answer = request.answer = self._decide(request)
        if isinstance(answer, Fault):
            self.counts[answer.kind] += 1
            return await _fail(request, answer, reader, writer)
        self.in_flight += 1
        self.counts["most_in_flight"] = max(self.counts["most_in_flight"], self.in_flight)
        self.counts["answered"] += 1
        self.counts["repeated"] += hash(raw) in self._answered
        self._answered.add(hash(raw))
        if self.latency:
            await asyncio.sleep(self.latency - (time.monotonic() - request.at))
        self.in_flight -= 1
        tag = fingerprint(request.text)
        _write(writer, 200, _FORMATS[wire].write(request, _complete(answer, request, tag), tag))
        return True

    def _decide(self, request):
        self.counts["requests"] += 1
        request.in_flight = self.in_flight + 1
        try:
            _FORMATS[request.wire].read(request)
        except (Refusal, KeyError) as refusal:
            self.counts["refused"] += 1
            self.refusals.append(repr(refusal))
            return Fault("400", message=repr(refusal))
        finally:
            if self._keep_requests:
                self.requests.append(request)
        if self.key is not None and request.key != self.key:
            return Fault("401")
        if self.capacity is not None and request.in_flight > self.capacity:
            return Fault("429")
        if self._rng.random() < self.fault_rate:
            return Fault(self._rng.choice(self.faults))
        if self.script:
            return self.script.popleft()
        return (self.respond and self.respond(request)) or default_player(request)


def _key(headers):
    for name in ("x-api-key", "x-goog-api-key", "api-key", "authorization"):
        if name in headers:
            return headers[name].removeprefix("Bearer ")
    return ""


def _complete(say, request, tag):
    if say.thinking is None and request.reasons and (say.text or say.calls):
        say = replace(say, thinking=f"Let me think about {tag[:8]}.")
    if say.usage is None:
        written = len(f"{say.text}{say.thinking}{say.calls}") // 4
        say = replace(say, usage=(len(request.raw) // 4, written, 0, 0))
    return say


async def _fail(request, fault, reader, writer):
    if fault.kind == "hang":
        await reader.read()
        return False
    if fault.kind == "reset":
        linger = struct.pack("ii", 1, 0)
        writer.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, linger)
        writer.transport.abort()
        return False
    if fault.kind in _BROKEN:
        _write(writer, 200, _BROKEN[fault.kind])
        return True
    if fault.body is not None:
        _write(writer, int(fault.kind), fault.body)
        return True
    note = fault.message or f"key {request.key}"
    status, body = _FORMATS[request.wire].error(fault.kind, note)
    wait = "" if fault.retry_after is None else f"retry-after: {fault.retry_after}\r\n"
    _write(writer, status, body, wait)
    return True


def _write(writer, status, body, more_headers=""):
    data = body if isinstance(body, bytes) else json.dumps(body).encode()
    kind = "application/json" if data.startswith(b"{") else "text/html"
    head = f"HTTP/1.1 {status} Mock\r\ncontent-type: {kind}\r\ncontent-length: {len(data)}\r\n"
    writer.write(f"{head}{more_headers}\r\n".encode() + data)
