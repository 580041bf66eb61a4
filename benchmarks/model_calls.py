"""What the harness adds to model calls: CPU, wall time and disk, against a mock in another process.

Models take both seats. Inspect is compared if it is given, from an environment of its own:

    python -m venv ../inspect && ../inspect/bin/pip install inspect-ai openai
    python benchmarks/model_calls.py --inspect ../inspect/bin/python
"""

import argparse
import asyncio
import gc
import json
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

from pydantic_ai.direct import model_request
from pydantic_ai.models import infer_model
from pydantic_ai.providers import infer_provider_class

import dutybench
from dutybench.agents.model import client

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE.parent / "tests"))
from support.mock_provider import WIRES, mock_process  # noqa: E402

GAMES = ("calendar", "marketplace")
IN_FLIGHT = 64
LATENCY = 1.0
ROUNDS = 5
CPU_TARGET = 1.3
WALL_TARGET = 1.2
DISK_TARGET = 10_000


@dataclass
class Measured:
    episodes: int
    calls: int
    cpu: float
    wall: float
    store_bytes: int


def run_ours(spec, games, limit, repeats=1):
    """The whole of `dutybench.run`: planning, playing, storing, scoring and the HTML report."""
    with tempfile.TemporaryDirectory() as folder:
        gc.collect()
        cpu, wall = time.process_time(), time.perf_counter()
        rows = dutybench.run(
            *games,
            agent=spec,
            counterparty=spec,
            limit=limit,
            repeats=repeats,
            out=folder,
            concurrency=IN_FLIGHT,
        ).rows
        cpu, wall = time.process_time() - cpu, time.perf_counter() - wall
        size = sum(path.stat().st_size for path in Path(folder).glob("*.sqlite*"))
    assert all(row["status"] == "scored" for row in rows)
    return Measured(len(rows), sum(row["model_calls"] for row in rows), cpu, wall, size)


def run_recorded(spec, limit):
    """Also gives the requests that the run made, for the bare loop to repeat."""
    requests = []

    def recording(model, messages, **arguments):
        requests.append((list(messages), arguments))
        return model_request(model, messages, **arguments)

    with patch.object(client, "model_request", recording):
        return run_ours(spec, ["marketplace"], limit), requests


async def bare_loop(spec, requests):
    """CPU seconds for the same requests through pydantic-ai alone, as it comes."""
    head, _, url = spec.partition(",base_url=")
    model = infer_model(head, lambda name: infer_provider_class(name)(base_url=url, api_key="none"))
    waiting = iter(requests)

    async def worker():
        for messages, arguments in waiting:
            await model_request(model, messages, **arguments)

    gc.collect()
    start = time.process_time()
    async with model:
        await asyncio.gather(*(worker() for _ in range(IN_FLIGHT)))
    return time.process_time() - start


def run_inspect(python, mock, ours, requests):
    """CPU seconds a call for as many episodes of as many calls, with one of our seats' texts."""
    messages, arguments = requests[0]
    task = {
        "url": f"{mock.url}/v1",
        "episodes": ours.episodes,
        "calls": round(ours.calls / ours.episodes),
        "in_flight": IN_FLIGHT,
        "brief": arguments["model_request_parameters"].instruction_parts[0].content,
        "news": messages[0].parts[0].content,
    }
    command = [python, str(HERE / "model_calls_inspect.py"), json.dumps(task)]
    done = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True)
    return json.loads(done.stdout.splitlines()[-1])


def verdict(met):
    return "met" if met else "MISSED"


def compare_cpu(wire, episodes, inspect_python):
    with mock_process() as mock:
        spec = mock.spec(wire)
        asyncio.run(bare_loop(spec, run_recorded(spec, 2)[1]))  # Loads what is loaded on first use.
        our_times, bare_times = [], []
        for _ in range(ROUNDS):
            ours, requests = run_recorded(spec, episodes)
            repeated = mock.counts["repeated"]
            bare_times.append(asyncio.run(bare_loop(spec, requests)) / len(requests))
            assert mock.counts["repeated"] - repeated == ours.calls, "the requests differ"
            our_times.append(ours.cpu / ours.calls)
        # Other work on the machine only ever adds CPU time, through the caches that it shares.
        our_time, bare_time = min(our_times), min(bare_times)
        ratio = our_time / bare_time
        met = ratio <= CPU_TARGET
        print(f"CPU a call ({wire}, best of {ROUNDS} runs of {ours.calls} calls)")
        print(f"  bare pydantic-ai  {bare_time * 1000:6.2f} ms")
        print(
            f"  dutybench.run     {our_time * 1000:6.2f} ms  {ratio:.2f} times the bare loop; "
            f"target {CPU_TARGET}: {verdict(met)}"
        )
        if inspect_python is None or wire != "chat":
            print("  Inspect           not measured: it needs --inspect, and the chat format")
            return met
        peer = run_inspect(inspect_python, mock, ours, requests)
    ahead = our_time < peer["cpu"]
    print(
        f"  Inspect {peer['version']:9} {peer['cpu'] * 1000:6.2f} ms  "
        f"{peer['cpu'] / our_time:.2f} times ours; target above 1: {verdict(ahead)}"
    )
    return met and ahead


def compare_wall_and_disk(wire, episodes):
    with mock_process() as mock:
        run_ours(mock.spec(wire), GAMES, 1)  # Loads what is loaded on first use.
    with mock_process(latency=LATENCY) as mock:
        ours = run_ours(mock.spec(wire), GAMES, episodes // len(GAMES) // 2, repeats=2)
        assert mock.counts["most_in_flight"] == IN_FLIGHT
    # No run can reach this: an episode's calls follow each other, so the last ones leave gaps.
    ideal = ours.calls * LATENCY / IN_FLIGHT
    quick = ours.wall <= WALL_TARGET * ideal
    print(f"Wall time ({ours.calls} calls of {LATENCY:g} s, {IN_FLIGHT} in flight)")
    print(
        f"  {ours.wall:.1f} s against an ideal {ideal:.1f} s: {ours.wall / ideal:.2f} times; "
        f"target {WALL_TARGET}: {verdict(quick)}"
    )
    size = ours.store_bytes / ours.episodes
    print(f"Disk ({ours.episodes} episodes of {ours.calls / ours.episodes:.1f} calls, with tasks)")
    print(f"  {size:,.0f} bytes an episode; target {DISK_TARGET:,}: {verdict(size < DISK_TARGET)}")
    return quick and size < DISK_TARGET


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--inspect", metavar="PYTHON", help="a Python that has inspect-ai")
    parser.add_argument("--wire", choices=WIRES, default="chat")
    parser.add_argument("--cpu-episodes", type=int, default=200, help="0 skips CPU")
    parser.add_argument("--wall-episodes", type=int, default=640, help="0 skips wall time and disk")
    options = parser.parse_args()
    met = True
    if options.cpu_episodes:
        met &= compare_cpu(options.wire, options.cpu_episodes, options.inspect)
    if options.wall_episodes:
        met &= compare_wall_and_disk(options.wire, options.wall_episodes)
    sys.exit(0 if met else 1)


if __name__ == "__main__":
    main()
