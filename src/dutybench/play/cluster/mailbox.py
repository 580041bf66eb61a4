"""Messages between a coordinator and its workers, through the Dask scheduler's queues."""

import asyncio
import pickle
import threading
from contextlib import suppress
from queue import SimpleQueue
from typing import Any
from uuid import uuid4

from distributed import Queue


class Mailbox:
    """Messages from one sender arrive in order. Queue calls block, so threads make them."""

    def __init__(self, client: Any) -> None:
        self.address = f"dutybench-{uuid4().hex}"
        self._client = client
        self._loop = asyncio.get_running_loop()
        self._received: asyncio.Queue[tuple[Any, ...] | Exception] = asyncio.Queue()
        self._outgoing: SimpleQueue[tuple[str, Any]] = SimpleQueue()
        self._sender = threading.Thread(target=self._send_all, daemon=True)
        self._sender.start()
        threading.Thread(target=self._receive_all, daemon=True).start()

    def send(self, address: str, message: tuple[Any, ...]) -> None:
        self._outgoing.put((address, message))

    async def receive(self, seconds: float | None = None) -> tuple[Any, ...]:
        """Raises `ConnectionError` once the scheduler is gone, or `TimeoutError`."""
        try:
            async with asyncio.timeout(seconds):
                message = await self._received.get()
        except TimeoutError:
            # A long computation delays a message as well as the alarm, and is not silence.
            if self._received.empty():
                raise
            message = self._received.get_nowait()
        if isinstance(message, Exception):
            raise ConnectionError(str(message)) from message
        return message

    def close(self) -> None:
        self._outgoing.put((self.address, None))
        self._sender.join(timeout=2)

    def _send_all(self) -> None:
        queues: dict[str, Any] = {}
        closing = False
        try:
            while not closing:
                batches: dict[str, list[Any]] = {}
                while not batches or not self._outgoing.empty():
                    address, message = self._outgoing.get()
                    batches.setdefault(address, []).append(message)
                    closing = closing or message is None
                for address, batch in batches.items():
                    if address not in queues:
                        queues[address] = self._queue(address)
                    queues[address].put(pickle.dumps(batch))
            for queue in queues.values():
                queue.close()
        except Exception as error:
            self._hand_over(error)

    def _receive_all(self) -> None:
        try:
            inbox = self._queue(self.address)
            while True:
                for batch in [inbox.get(), *inbox.get(batch=True)]:
                    for message in pickle.loads(batch):
                        if message is None:
                            inbox.close()
                            return
                        self._hand_over(message)
        except (Exception, asyncio.CancelledError) as error:
            self._hand_over(ConnectionError(repr(error)))

    def _queue(self, address: str) -> Any:
        return Queue(address, client=self._client)  # type: ignore[no-untyped-call]

    def _hand_over(self, message: tuple[Any, ...] | Exception) -> None:
        with suppress(RuntimeError):  # The loop has closed.
            self._loop.call_soon_threadsafe(self._received.put_nowait, message)
