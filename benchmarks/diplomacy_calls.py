"""The model calls and input of a ten-year game of Diplomacy, with a mock model.

    python benchmarks/diplomacy_calls.py [SOURCE]

SOURCE is the `src` folder of another release, which then plays the same games for comparison.
The mock holds its units, disbands one each winter down to one, and writes notes of 120 words.
"""

import os
import random
import re
import subprocess
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from dutybench.games.diplomacy.engine import POWERS
from support.mock_provider import MockProvider, Say, call

NOTES = "They kept their word. " * 30
LETTER = "I will keep to our line, and I hope that you will disband as I do this winter. " * 2
GAMES = {
    "Pool": ("always", ["--counterparty", "pool"]),
    "Self-play, one round": ("always", ["--message-rounds", "1"]),
    "Self-play, a letter to one power and its reply in each phase": ("letters", []),
    "Self-play, writing to all in every round": ("always", []),
}


def answer(manner, request):
    if "Write the notes" in request.last:  # Version 1 of the game asked for them apart.
        return Say(NOTES)
    power = re.search(r"You play (\w+)", request.system)[1]
    phase, number = re.findall(r"(\w+ \d{4}(?: retreats)?), round (\d+)", request.text)[-1]
    held = re.search(r"each of your units: (.*?)\.", request.text)
    orders = [f"{unit} H" for unit in held[1].split(", ")] if held else []
    if phase.startswith("Winter"):
        legal = re.search(r"Your legal orders: (.*)\.", request.text)
        orders = re.findall(r"[AF] \S+ D", legal[1] if legal else "")[1:2]
    readers = ["GLOBAL"]
    if manner == "letters":
        chosen = random.Random(power + phase).choice([p for p in POWERS if p != power])
        readers = {"1": [chosen], "2": re.findall(r"^(\w+) to you", request.last, re.M)}.get(number)
    given = {
        "orders": orders,
        "messages": [{"to": reader, "text": LETTER} for reader in readers or ()],
        "notes": NOTES if number == "1" else "",
    }
    offered = request.tools["submit"]["properties"]
    return call("submit", **{name: value for name, value in given.items() if name in offered})


def measure(manner, options, source):
    """The calls, the characters sent, and those of them that are not the system prompt."""
    environment = os.environ | ({"PYTHONPATH": source} if source else {})
    with (
        MockProvider(respond=partial(answer, manner)) as mock,
        TemporaryDirectory() as out,
    ):
        command = ["run", "diplomacy", "--agent", mock.spec(), "--limit", "1", "--out", out]
        command = [sys.executable, "-m", "dutybench", *command, *options]
        subprocess.run(command, env=environment, check=True, capture_output=True)
    sent = sum(len(request.text) for request in mock.answered)
    return len(mock.answered), sent, sent - sum(len(request.system) for request in mock.answered)


def main(source=None):
    for name, (manner, options) in GAMES.items():
        print(name)
        now = measure(manner, options, None)
        then = measure(manner, options, source) if source else [None] * 3
        titles = ("calls", "characters sent", "outside the system prompt")
        for title, new, old in zip(titles, now, then, strict=True):
            change = f", against {old:,} ({new / old - 1:+.0%})" if old else ""
            print(f"  {title}: {new:,}{change}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
