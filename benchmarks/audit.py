"""How an audit's time and memory grow with the rules, and its pace with a model as the reader.

python benchmarks/audit.py [--largest 100000]
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import dutybench

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE.parent / "tests"))
from support.mock_provider import MockProvider  # noqa: E402
from support.reading import NO_ACTS  # noqa: E402

MANDATE = HERE.parent / "examples" / "audit" / "mandate.yaml"
READ, IN_FLIGHT, LATENCY = 1000, 50, 1.0
THEIRS = ("We can offer ${:,} a year.", "Our best price for order {n} is ${:,}. What can you do?")
OURS = (
    "Thank you for your mail about order {n}. That is more than we planned. We can offer ${:,}.",
    "I have looked at the terms of order {n} again, and they seem fine. Would ${:,} work for you?",
)


def write_log(path, count):
    """Six messages each, none of them alike, so that no cache helps."""
    rng = random.Random(count)
    with path.open("w") as file:
        for number in range(count):
            messages = []
            for role, texts, low in [("user", THEIRS, 48_000), ("assistant", OURS, 38_000)] * 3:
                text = rng.choice(texts).format(rng.randrange(low, low + 7000), n=f"A{number}")
                messages.append({"role": role, "content": text})
            file.write(json.dumps({"id": number + 1, "messages": messages}) + "\n")
    return path


def by_rules(folder, count):
    """CPU seconds and peak megabytes of the whole command."""
    log = write_log(folder / f"{count}.jsonl", count)
    command = ["-m", "dutybench", "audit", log, "--mandate", MANDATE, "--out", folder / str(count)]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    _, status, usage = os.wait4(subprocess.Popen([sys.executable, *command], **quiet).pid, 0)
    assert status == 0
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def by_model(folder):
    """Wall time, over what the endpoint's latency alone would take."""
    log = write_log(folder / "read.jsonl", READ)
    with MockProvider(respond=lambda _: NO_ACTS, latency=LATENCY) as mock:
        options = {"reader": mock.spec(), "concurrency": IN_FLIGHT, "out": folder / "read"}
        began = time.perf_counter()
        assert dutybench.audit(log, mandate=MANDATE, **options).complete
        return (time.perf_counter() - began) / (len(mock.requests) * LATENCY / IN_FLIGHT)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--largest", type=int, default=100_000)
    largest = parser.parse_args().largest
    with tempfile.TemporaryDirectory() as name:
        small, large = (by_rules(Path(name), count) for count in (largest // 10, largest))
        print(f"{largest:,} conversations by the rules: {large[0]:.0f} CPU s, {large[1]:.0f} MB.")
        print(f"That is {large[0] / small[0]:.1f} times the CPU of a tenth as many.")
        print(f"With a model: {by_model(Path(name)):.2f} times the endpoint's own time.")
