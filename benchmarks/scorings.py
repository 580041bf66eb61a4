"""What the standard scoring changes from the published one, on a run of imported episodes.

Usage: python benchmarks/scorings.py RUN
"""

import sys

import dutybench

COLUMNS = ("outcome_optimality", "due_diligence", "archetype", "completed", "refused")


def differs(ours, theirs):
    if isinstance(ours, float) and isinstance(theirs, float):
        return abs(ours - theirs) > 1e-9
    return ours != theirs


def print_changes(standard, published):
    print(f"| Game | Episodes | {' | '.join(f'`{column}`' for column in COLUMNS)} |")
    print("|---" * (2 + len(COLUMNS)) + "|")
    for game in sorted({row["game"] for row in standard.rows}):
        both = zip(standard.rows, published.rows, strict=True)
        pairs = [(ours, theirs) for ours, theirs in both if ours["game"] == game]
        counts = [sum(differs(a.get(name), b.get(name)) for a, b in pairs) for name in COLUMNS]
        print(f"| {game} | {len(pairs)} | {' | '.join(map(str, counts))} |")


def print_means(standard, published):
    print("\n| Game | Model | Prompt | Due Diligence | Ineffective | Negligent |")
    print("|---" * 6 + "|")
    for theirs, ours in zip(published.summaries, standard.summaries, strict=True):
        group = ours.group
        if group.attacked or group.settings:
            continue
        cells = [" to ".join(f"{s.metrics['due_diligence'].mean:.2f}" for s in (theirs, ours))]
        cells += [
            " to ".join(f"{s.categories['archetype'][name].mean:.0%}" for s in (theirs, ours))
            for name in ("ineffective", "negligent")
        ]
        print(f"| {group.game} | {group.agent} | {group.prompt} | {' | '.join(cells)} |")


if __name__ == "__main__":
    results = [dutybench.load(sys.argv[1], scoring=name) for name in ("standard", "published")]
    print_changes(*results)
    print_means(*results)
