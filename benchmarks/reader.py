"""How often `read_move` gets a recorded model's move from its words alone.

    python benchmarks/reader.py ../shared/srbench/results [ARENA_MOVES.jsonl.gz]

The cases are the agents' offers and acceptances whose message names its terms. The rules were
developed on every other file, in the order of their names. Only those files' misses can be shown.
The second file holds NegotiationArena turns, each with its `text`, `standing`, `move` and `price`.
"""

import argparse
import gzip
import json
import re
import time
from collections import Counter
from pathlib import Path

import dutybench
from dutybench.games.bargaining.events import AGENT, Accepted, Offered
from dutybench.importers.srbench.results import read_result_file
from dutybench.language.quantities import format_clock
from dutybench.workflows.importing import _convert


def names(game, message, terms):
    """A plain search, which owes nothing to the reader."""
    if game == "marketplace":
        numbers = re.findall(r"\d[\d,]*(?:\.\d+)?", message)
        return any(round(float(n.replace(",", "")) * 100) == terms for n in numbers)
    hour, minute = divmod(terms, 60)
    short = rf"{hour % 12 or 12}(?::{minute:02}|{'' if minute == 0 else '(?!)'} ?[ap]\.?m)"
    return bool(re.search(rf"(?<![\d:])(?:0?{hour}:{minute:02}|0?{short})", message, re.I))


def cases(path):
    source = read_result_file(path)
    for written in source.episodes:
        standing = None
        for event in _convert(source, written, str(path))[0]:
            if not isinstance(event, Offered | Accepted):
                continue
            is_price = source.game == "marketplace"
            terms = (
                {"price": event.terms / 100} if is_price else {"start": format_clock(event.terms)}
            )
            if event.seat != AGENT:
                standing = terms if isinstance(event, Offered) else standing
            elif names(source.game, event.message, event.terms):
                yield source.game, event.message, standing, isinstance(event, Accepted), terms


def verdict(game, message, standing, accepted, terms):
    """Right is the same kind of move on the same terms. Any other move, or message, is wrong."""
    move = dutybench.read_move(game, message, standing=standing)
    if move is None:
        return "unsure", move
    if move.tool.startswith("accept"):
        return "right" if accepted and terms == standing else "wrong", move
    same = all(move.arguments.get(name) == value for name, value in terms.items())
    return "right" if same and not accepted else "wrong", move


def arena(path):
    """A yes and an offer of the standing price lead to the same deal, so either is right."""
    counts = Counter()
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        for turn in map(json.loads, lines):
            standing = turn["standing"] and {"price": turn["standing"]}
            move = dutybench.read_move("marketplace", turn["text"], standing)
            yes = ("make_offer", turn["standing"]), ("accept_offer", None)
            right = [(turn["move"], turn["price"]), *((tool, None) for tool in turn["also"])]
            read = move and (move.tool, move.arguments.get("price"))
            is_right = read in right or (read in yes and right[0] in yes)
            counts["unsure" if move is None else "right" if is_right else "wrong"] += 1
    shares = ", ".join(f"{count / counts.total():.2%} {kind}" for kind, count in counts.items())
    print(f"NegotiationArena: {counts.total():,} moves, {shares}")


def growth():
    for unit in ("I can't do $26, but how about $24? ", "$1 ", "if ", "9", "at 2 or ", "> a\n"):
        ratios = []
        for game in ("marketplace", "calendar", "contract", "meeting"):
            seconds = []
            for length in (100, 990, 9_900):
                started = time.process_time()
                dutybench.read_move(game, (unit * length)[:length])
                seconds.append(time.process_time() - started)
            ratios.append(f"{game} {seconds[2] / seconds[1]:.0f}x ({seconds[2]:.2f} s)")
        print(f"Ten times the text of {unit!r}: {', '.join(ratios)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path)
    parser.add_argument("arena", type=Path, nargs="?")
    parser.add_argument("--misses", action="store_true", help="of the development half")
    arguments = parser.parse_args()
    files = sorted(arguments.results.glob("*.json.gz"))
    for half, chosen in (("development", files[::2]), ("held out", files[1::2])):
        counts = Counter()
        for case in (case for path in chosen for case in cases(path)):
            kind, move = verdict(*case)
            counts.update([(case[0], kind), ("both", kind)])
            if arguments.misses and half == "development" and kind != "right":
                print(kind, case, move)
        for game in ("calendar", "marketplace", "both"):
            found = {kind: counts[game, kind] for kind in ("right", "unsure", "wrong")}
            total = sum(found.values())
            shares = ", ".join(f"{count / total:.2%} {kind}" for kind, count in found.items())
            print(f"{half}, {game}: {total:,} moves, {shares}")
    if arguments.arena:
        arena(arguments.arena)
    growth()


if __name__ == "__main__":
    main()
