"""Serves the mock provider on loopback until it is stopped. Prints its URL first."""

import argparse
import threading
from contextlib import suppress

from support.mock_provider.server import MockProvider

parser = argparse.ArgumentParser(description=__doc__, argument_default=argparse.SUPPRESS)
parser.add_argument("--port", type=int)
parser.add_argument("--latency", type=float, help="seconds before each reply")
parser.add_argument("--fault-rate", type=float, help="the share of requests that fail")
parser.add_argument("--faults", type=lambda text: text.split(","), help="429,500,reset,hang")
parser.add_argument("--capacity", type=int, help="requests at once, beyond which come 429s")
parser.add_argument("--key", help="the only key that is accepted")
parser.add_argument("--seed", type=int)

with MockProvider(**vars(parser.parse_args()), keep_requests=False) as mock:
    print(mock.url, flush=True)
    with suppress(KeyboardInterrupt):
        threading.Event().wait()
