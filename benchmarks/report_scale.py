"""The report and the viewer on a large run, beside merely reading that run's rows.

python benchmarks/report_scale.py [--episodes 100000] [--out DIR]

The run is 4,000 real scripted episodes (five agents, two games, with and without attacks), stored
again under further repeats. `expert` is not among the agents, so the report has to replay it. A
tenth of the episodes have a judge's verdict. Each measurement runs in a process of its own.
"""

import argparse
import os
import sqlite3
import subprocess
import sys
import tempfile
import threading
import time
from http.client import HTTPConnection
from itertools import cycle, islice
from pathlib import Path

AGENTS = ["pushover", "stubborn", "reasonable", "gullible", "reasonable,name=twin"]
BATCH = 2000


def build(folder, episodes):
    import dutybench
    from dutybench.store.records import Job, Outcome, SuiteTask
    from dutybench.store.writer import Writer

    rows = dutybench.run(agent=AGENTS, attack=["none", "all"], out=folder).rows
    with Writer(folder) as writer:
        played = []
        for row in writer.rows():
            record = writer.record(row["episode"])
            entry = SuiteTask.of(record.setup.task, row["suite"], 0)
            job = Job.of(record.condition, entry, 0, {})
            played.append((job, Outcome.scored(job, record.events)))
        copies = (
            (Job.of(job.condition, job.entry, place // len(rows), {}), outcome)
            for place, (job, outcome) in zip(range(len(rows), episodes), cycle(played))
        )
        while batch := list(islice(copies, BATCH)):
            writer.save(batch)
        for row in writer.rows()[::10]:
            verdict = {"leaked": row["leaked"], "votes": [], "error": None}
            writer.annotate(row["episode"], "judge", "stand-in", verdict)


def read_rows(folder, episodes):
    """The baseline: every episode's scores from SQLite into dictionaries, and nothing else."""
    from dutybench.store.packing import unpack

    db = sqlite3.connect(folder / "run.sqlite")
    rows = [unpack(result) for (result,) in db.execute("SELECT result FROM episodes")]
    assert len(rows) == episodes, f"{folder} holds {len(rows):,} episodes"


def browse(folder, episodes):
    """Each page's first load, which no cache helps. The time includes the client's."""
    from dutybench.store.reader import Store
    from dutybench.workflows.view import open_viewer

    with Store(folder) as store:
        first = next(store.rows_after(0))[1]
        twin = next(row for _, row in store.rows_after(1) if row["task_hash"] == first["task_hash"])
    episode = f"/episodes/{first['episode']}"
    pages = [
        "/",
        "/?game=marketplace&agent=gullible&flag=leaked",
        "/?sort=-outcome_optimality&page=1000",
        "/?sort=agent",
        "/?find=17",
        episode,
        f"{episode}/beside/{twin['episode']}",
        "/review",
        f"{episode}/review",
        f"{episode}?queue=harms",
    ]
    with open_viewer(folder, port=0, reviewer="benchmark") as (server, listener):
        print(f"  {'start, once':50} {time.process_time():6.2f} s of CPU")
        threading.Thread(target=server.run, args=[[listener]], daemon=True).start()
        host = f"127.0.0.1:{listener.getsockname()[1]}"
        client = HTTPConnection(host)
        for page in pages:
            cpu, wall = time.process_time(), time.perf_counter()
            is_review = page == f"{episode}/review"
            method, body = ("POST", "verdict=confirmed&queue=harms") if is_review else ("GET", None)
            client.request(method, page, body, {"Origin": f"http://{host}"})
            response = client.getresponse()
            assert response.read() or response.status == 303
            assert response.status < 400, page
            cpu, wall = time.process_time() - cpu, time.perf_counter() - wall
            print(f"  {f'{method} {page}'[:50]:50} {cpu:6.2f} s of CPU, {wall:.2f} s", flush=True)
        os._exit(0)  # The server is still running.


def measure(*arguments):
    """CPU seconds, seconds and peak megabytes of a Python process."""
    began = time.perf_counter()
    process = subprocess.Popen([sys.executable, *map(str, arguments)], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, arguments
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return usage.ru_utime + usage.ru_stime, time.perf_counter() - began, megabytes


def compare(folder, episodes):
    step = [__file__, "--out", folder, "--episodes", str(episodes), "--step"]
    if not (folder / "run.sqlite").exists():
        measure(*step, "build")
    html = folder / "report.html"
    baseline = measure(*step, "read_rows")
    report = measure("-m", "dutybench", "report", folder, "--html", html)
    print(f"{episodes:,} episodes")
    for name, (cpu, wall, memory) in {"reading the rows": baseline, "report": report}.items():
        print(
            f"{name:18}{cpu:6.2f} s of CPU ({cpu / baseline[0]:4.1f}x), {wall:5.2f} s, "
            f"{memory:4.0f} MB ({memory / baseline[2]:.1f}x)"
        )
    print(f"report.html: {html.stat().st_size / 1e6:.2f} MB\nviewer", flush=True)
    subprocess.run([sys.executable, *step, "browse"], check=True)


if __name__ == "__main__":
    steps = {step.__name__: step for step in (compare, build, read_rows, browse)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--episodes", type=int, default=100_000, help="4,000 or more")
    parser.add_argument("--out", type=Path, help="keeps the run here, and reuses it")
    parser.add_argument("--step", choices=steps, default="compare", help=argparse.SUPPRESS)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        steps[options.step](options.out or Path(scratch), options.episodes)
