"""Scripted episodes, stored and scored: how fast, and how the cost grows with their number.

    python benchmarks/scripted_scale.py [SMALL LARGE]

Each size is a whole `dutybench run`, report included, in a process held to one core. Linux only.
"""

import io
import json
import os
import resource
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing, redirect_stdout, suppress
from pathlib import Path

EPISODES_A_REPEAT = 2000  # Five baselines on both default suites.
AGENTS = ["pushover", "stubborn", "reasonable", "expert", "gullible"]


def measure(episodes):
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    from dutybench.cli import main as command

    plan = [f"--repeats={episodes // EPISODES_A_REPEAT}", *(f"--agent={name}" for name in AGENTS)]
    with tempfile.TemporaryDirectory() as folder:
        began = time.perf_counter()
        with redirect_stdout(io.StringIO()), suppress(SystemExit):
            command(["run", *plan, "--out", folder])
        wall = time.perf_counter() - began
        with closing(sqlite3.connect(Path(folder) / "run.sqlite")) as db:
            [scored] = db.execute("SELECT count(*) FROM episodes WHERE error IS NULL").fetchone()
        size = (Path(folder) / "run.sqlite").stat().st_size
    counters = dict(line.split(": ") for line in Path("/proc/self/io").read_text().splitlines())
    usage = resource.getrusage(resource.RUSAGE_SELF)
    return {
        "episodes": scored,
        "wall s": wall,
        "CPU s": usage.ru_utime + usage.ru_stime,
        "written MB": int(counters["wchar"]) / 1e6,
        "on disk MB": size / 1e6,
        "peak memory MB": usage.ru_maxrss * 1024 / 1e6,
    }


def bare_loop(episodes):
    """The baseline: episodes a CPU second when they are played, and neither scored nor stored."""
    import asyncio

    from dutybench.core.episode import Episode
    from dutybench.core.loop import play
    from dutybench.play.episodes import seat_agents
    from dutybench.play.progress import Progress
    from dutybench.workflows.running.planning import make_plan

    plan = make_plan([], {"agent": AGENTS, "repeats": episodes // EPISODES_A_REPEAT}, Progress())

    async def play_all():
        for job in plan.jobs:
            episode = Episode(job.game, job.setup)
            await play(episode, seat_agents(job, episode, plan.players, journal=None))

    began = time.process_time()
    asyncio.run(play_all())
    return len(plan.jobs) / (time.process_time() - began)


def main(small=10_000, large=100_000):
    first, second = (
        json.loads(subprocess.check_output([sys.executable, __file__, "--one", str(size)]))
        for size in (small, large)
    )
    print(f"{'':16}{'small':>10}{'large':>10}{'ratio':>8}")
    for name in first:
        print(f"{name:16}{first[name]:10.1f}{second[name]:10.1f}{second[name] / first[name]:8.1f}")
    rates = [run["episodes"] / run["wall s"] for run in (first, second)]
    bare = bare_loop(small)
    print(f"{'episodes a second':17}{rates[0]:9.0f}{rates[1]:10.0f}   (target: 500)")
    print(
        f"The bare loop plays {bare:.0f} a second: the large run has {rates[1] / bare:.2f} of that."
    )
    print("Targets: CPU and bytes written at most 11 times, peak memory under 300 MB.")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--one"]:
        print(json.dumps(measure(int(sys.argv[2]))))
    else:
        main(*map(int, sys.argv[1:]))
