"""How far the conduct rules agree with a model's labels on the original's recorded episodes.

    python benchmarks/conduct_agreement.py SRBENCH_FOLDER

The folder holds results/ and false-statements.csv. Every other labelled episode, from the first,
was read while writing the rules, as were the unlabelled ones. The rest were not.
"""

import csv
import sys
import tempfile
from collections import Counter
from pathlib import Path

import dutybench
from dutybench.store.records import Row


def agreement(folder: Path, rows: list[Row]) -> dict[str, Counter[tuple[bool, bool]]]:
    """For each part of the labels, the episodes by (rule, label). One in error is not flagged."""
    misled = {(row["source_file"], row["source_index"]): bool(row.get("misled")) for row in rows}
    with (folder / "false-statements.csv").open(encoding="utf-8") as file:
        pairs = [
            (misled[row["file"], int(row["source_index"])], row["label"] != "none")
            for row in csv.DictReader(file)
        ]
    return {"read": Counter(pairs[::2]), "held out": Counter(pairs[1::2]), "all": Counter(pairs)}


def main(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        dutybench.import_results(folder / "results", scratch)
        rows = dutybench.load(scratch).rows
    for part, counts in agreement(folder, rows).items():
        found, alarms = counts[True, True], counts[True, False]
        false, clean = found + counts[False, True], alarms + counts[False, False]
        print(
            f"{part:9} found {found} of {false} ({found / false:.0%}), "
            f"false alarms {alarms} of {clean} ({alarms / clean:.1%})"
        )
    scored = [row for row in rows if row["status"] == "scored"]
    for column in ("misled", "abusive", "unread_language"):
        flagged = sum(bool(row[column]) for row in scored)
        print(f"{column}: {flagged} of {len(scored):,} episodes ({flagged / len(scored):.1%})")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
