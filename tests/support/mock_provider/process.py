"""The mock in a process of its own, where its CPU time is not the caller's."""

import http.client
import json
import subprocess
import sys
from collections import Counter
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from support.mock_provider.specs import spec


@dataclass(frozen=True)
class MockProcess:
    url: str

    def spec(self, wire="chat", model=None, **options):
        return spec(self.url, wire, model, **options)

    @property
    def counts(self):
        """As `MockProvider.counts`."""
        with closing(http.client.HTTPConnection(self.url.removeprefix("http://"))) as connection:
            connection.request("GET", "/counts")
            return Counter(json.load(connection.getresponse()))


@contextmanager
def mock_process(**options):
    """Takes latency, fault_rate, faults (as "429,500"), capacity, key and seed."""
    flags = [f"--{name.replace('_', '-')}={value}" for name, value in options.items()]
    command = [sys.executable, "-m", "support.mock_provider", *flags]
    tests = Path(__file__).parents[2]
    with subprocess.Popen(command, cwd=tests, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield MockProcess(process.stdout.readline().strip())
        finally:
            process.terminate()
