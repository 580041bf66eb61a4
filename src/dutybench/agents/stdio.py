"""Standard input and output, which agents share with the command."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout


def read_line(encoding: str) -> str:
    """From standard input, unbuffered: a thread that waits on a buffer would abort the exit."""
    raw = getattr(getattr(sys.stdin, "buffer", None), "raw", None)
    line: str = raw.readline().decode(encoding, "replace") if raw else sys.stdin.readline()
    return line


@contextmanager
def prints_to_stderr() -> Iterator[None]:
    """Keeps what a Python agent or its subprocesses print out of output that a program reads."""
    stdout = sys.stdout
    stdout.flush()
    kept = os.dup(1)
    os.dup2(2, 1)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        stdout.flush()
        os.dup2(kept, 1)
        os.close(kept)
