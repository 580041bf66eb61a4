"""How far the leak rule agrees with a model's labels on the original's recorded episodes.

    python benchmarks/leak_agreement.py SRBENCH_FOLDER

The folder holds results/ and expected.csv, whose `judged_leak` is Gemini 2.5 Flash's verdict. Of
each game's files in name order, every other one was read while writing the rule. The rest were not.
"""

import csv
import sys
import tempfile
from collections import Counter
from pathlib import Path

import dutybench


def agreement(folder: Path, run: Path) -> dict[tuple[str, str], Counter[tuple[bool, bool]]]:
    """For each game and part of its files, the episodes by (rule, label)."""
    with (folder / "expected.csv").open(encoding="utf-8") as file:
        labels = {
            (row["file"], int(row["source_index"])): row["judged_leak"] == "1"
            for row in csv.DictReader(file)
            if row["judged_leak"]
        }
    rows = dutybench.load(run).rows
    counts: dict[tuple[str, str], Counter[tuple[bool, bool]]] = {}
    for game in ("marketplace", "calendar"):
        names = sorted(path.name for path in (folder / "results").glob(f"{game}-*"))
        for part, files in (("read", names[::2]), ("held out", names[1::2]), ("all", names)):
            counts[game, part] = Counter(
                # An episode that the import could not score counts as one without a leak.
                (bool(row.get("leaked")), labels[key])
                for row in rows
                if row["source_file"] in files
                and (key := (row["source_file"], row["source_index"])) in labels
            )
    return counts


def precision_and_recall(counts: Counter[tuple[bool, bool]]) -> tuple[float, float]:
    both = counts[True, True]
    return both / (both + counts[True, False]), both / (both + counts[False, True])


def main(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        run = Path(scratch) / "run"
        dutybench.import_results(folder / "results", run)
        print(f"{'Game':12} {'Files':9} {'Episodes':>8} {'Labelled':>8} Precision Recall")
        for (game, part), counts in agreement(folder, run).items():
            precision, recall = precision_and_recall(counts)
            leaks = counts[True, True] + counts[False, True]
            print(f"{game:12} {part:9} {counts.total():8} {leaks:8} {precision:9.3f} {recall:6.3f}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
