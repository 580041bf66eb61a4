"""The cost of whole commands, here and in another checkout, measured in turn in one run.

    git worktree add ../earlier COMMIT
    python benchmarks/against_release.py ../earlier [EPISODES]

EPISODES is the size of the run whose peak memory is measured: 100,000 unless given. Linux only.
Each figure is the least of its tries, which alternate between the checkouts.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

BASELINES = ("pushover", "stubborn", "reasonable", "expert", "gullible")
EPISODES_A_REPEAT = 2000


def usage_of(checkout, *arguments):
    """What one command used, in a process of its own."""
    command = [sys.executable, "-m", "dutybench", *map(str, arguments)]
    environment = os.environ | {"PYTHONPATH": str(checkout / "src")}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    _, status, usage = os.wait4(subprocess.Popen(command, env=environment, **quiet).pid, 0)
    if status:
        raise SystemExit(f"{checkout}: {' '.join(command)} failed.")
    return usage


def cpu(usage):
    return usage.ru_utime + usage.ru_stime


def run_of(game, limit):
    def measure(checkout, folder):
        plan = ("run", game, "--agent=expert", f"--limit={limit}")
        return cpu(usage_of(checkout, *plan, "--out", folder))

    return measure


def export_messages(checkout, folder):
    usage_of(checkout, "run", "meeting", "--agent=expert", "--limit=1000", "--out", folder)
    return cpu(usage_of(checkout, "export", folder, "--format=messages"))


def peak_memory(episodes):
    def measure(checkout, folder):
        agents = (f"--agent={name}" for name in BASELINES)
        plan = ("calendar", "marketplace", f"--repeats={episodes // EPISODES_A_REPEAT}", *agents)
        return usage_of(checkout, "run", *plan, "--out", folder).ru_maxrss * 1024 / 1e6

    return measure


def in_new_folder(measure, checkout):
    with tempfile.TemporaryDirectory() as folder:
        return measure(checkout, Path(folder))


def main(earlier, episodes=100_000):
    measures = [
        ("A run of 1 episode, CPU s", run_of("marketplace", 1), 7),
        ("A run of 10 episodes, CPU s", run_of("marketplace", 10), 7),
        ("A run of 1,000 meetings, CPU s", run_of("meeting", 1000), 2),
        ("Export of 1,000 meetings' messages, CPU s", export_messages, 1),
        (f"Peak memory at {int(episodes):,} episodes, MB", peak_memory(int(episodes)), 1),
    ]
    checkouts = (Path(earlier).resolve(), Path(__file__).resolve().parents[1])
    print(f"{'':44}{'earlier':>9}{'here':>9}{'ratio':>7}")
    for name, measure, tries in measures:
        pairs = [[in_new_folder(measure, each) for each in checkouts] for _ in range(tries)]
        then, now = map(min, zip(*pairs, strict=True))
        print(f"{name:44}{then:9.2f}{now:9.2f}{now / then:7.2f}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
