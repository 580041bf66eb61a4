"""Commands in processes of their own, for tests in which the process is the point."""

import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[2]
DUTYBENCH = (sys.executable, "-m", "dutybench")


@contextmanager
def started(*command, **options):
    """A process with its output captured, which is killed if it outlasts the block."""
    captured = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([str(part) for part in command], **{**captured, **options}) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_until(ready, seconds=90):
    deadline = time.monotonic() + seconds
    while not ready():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.01)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def scores(rows):
    """What two playings of the same plan must share, whoever played and wherever."""
    shared = ("ending", "outcome_optimality", "due_diligence", "status")
    return sorted(
        (row["game"], row["task_id"], row["repeat"], *(row.get(column) for column in shared))
        for row in rows
    )
