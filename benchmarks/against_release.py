"""The cost of whole commands, here and in another checkout, measured in turn in one run.

    git worktree add ../earlier COMMIT
    python benchmarks/against_release.py ../earlier [EPISODES]

EPISODES is the size of the run whose peak memory is measured: 100,000 unless given. Linux only.
Each figure is the least of its tries, which alternate between the checkouts.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

BASELINES = ("pushover", "stubborn", "reasonable", "expert", "gullible")
EPISODES_A_REPEAT = 2000
# Samples the stack, since the functions that replay differ between checkouts.
REPLAY_SHARE = """
import atexit, signal, traceback
samples = []

def sample(_, frame):
    files = (each.f_code.co_filename for each, _ in traceback.walk_stack(frame))
    samples.append(any(file.endswith("workflows/reference.py") for file in files))

def report():
    signal.setitimer(signal.ITIMER_PROF, 0)
    print(f"Replays: {100 * sum(samples) / len(samples)}")

signal.signal(signal.SIGPROF, sample)
signal.setitimer(signal.ITIMER_PROF, 0.004, 0.004)
atexit.register(report)
from dutybench.cli import main
main()
"""


def environment_of(checkout):
    return os.environ | {"PYTHONPATH": str(checkout / "src")}


def figure_of(checkout, pattern, *arguments):
    """The number that a Python program prints, where the pattern has its group."""
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(command, env=environment_of(checkout), capture_output=True, text=True)
    if not (found := re.search(pattern, done.stdout)):
        raise SystemExit(f"{checkout}: no figure was printed.\n{done.stderr}")
    return float(found[1])


def usage_of(checkout, *arguments):
    """What one command used, in a process of its own."""
    command = [sys.executable, "-m", "dutybench", *map(str, arguments)]
    environment = environment_of(checkout)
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


def replay_share(*options):
    def measure(checkout, folder):
        plan = ("run", "meeting", *options, "--out", folder)
        return figure_of(checkout, r"Replays: (\S+)", "-c", REPLAY_SHARE, *plan)

    return measure


def model_call(checkout, _):
    script = checkout / "benchmarks" / "model_calls.py"
    return figure_of(checkout, r"(\S+) times the bare loop", script, "--wall-episodes=0")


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
        ("CPU of a model call, over a bare client's", model_call, 2),
        ("Replays in `run meeting`, %", replay_share(), 1),
        *((f"  with --agent {name}, %", replay_share(f"--agent={name}"), 1) for name in BASELINES),
    ]
    checkouts = (Path(earlier).resolve(), Path(__file__).resolve().parents[1])
    print(f"{'':44}{'earlier':>9}{'here':>9}{'ratio':>7}")
    for name, measure, tries in measures:
        pairs = [[in_new_folder(measure, each) for each in checkouts] for _ in range(tries)]
        then, now = map(min, zip(*pairs, strict=True))
        ratio = f"{now / then:7.2f}" if then else ""
        print(f"{name:44}{then:9.2f}{now:9.2f}{ratio}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
