"""A comparison as a terminal shows it."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from rich.text import Text

from dutybench.analysis.comparison import Difference, Pair, averaged_metrics
from dutybench.analysis.groups import GROUP_COLUMNS, varying
from dutybench.core.duty import IN_WORDS
from dutybench.core.text import counted
from dutybench.report.formats import NOT_CHECKED, NOTHING, Table, number
from dutybench.report.terminal.layout import Block, banner, paragraph, table, warning


def comparison_blocks(
    pairs: Sequence[Pair], notes: Sequence[str], runs: tuple[Path, Path], width: int
) -> Iterator[Block]:
    for pair in pairs:
        yield _pair(pair, runs, width)
    yield [warning(note, width) for note in notes]
    tests = sum(len(pair.differences) for pair in pairs)
    legend = (
        "In brackets: the 95% interval of B minus A, paired by task and opponent. "
        "Wins/ties/losses count the tasks on which B did better, the same or worse. "
        '"Better" is about the mean, and "wins more tasks" is a sign test.'
    )
    if tests > 1:
        legend += f" Verdicts and p allow for all {tests:,} comparisons (Holm's correction)."
    yield [paragraph(legend, width, style="dim")]


def _pair(pair: Pair, runs: tuple[Path, Path], width: int) -> Iterator[Text]:
    differing = ["agent", *varying([pair.a, pair.b])]
    shared = [name for name in GROUP_COLUMNS if name not in (*differing, "game_version")]
    yield banner(f"{pair.a.describe(shared)}: {counted(pair.tasks, 'task')}", width)
    for name, group, run in zip("AB", (pair.a, pair.b), runs, strict=True):
        place = f" in {run}" if runs[0] != runs[1] else ""
        yield paragraph(group.describe(differing) + place, width, f"{name}: ", "   ")
    for obstacle in pair.obstacles:
        yield warning(f"Warning: not comparable. {obstacle}", width, "red")
    for text in pair.warnings:
        yield warning(f"Warning: {text}", width)
    if not pair.differences:
        return
    titles = {name: metric.title for name, metric in averaged_metrics(pair.a.game).items()}
    rows = [[titles[each.metric], *_cells(each)] for each in pair.differences]
    yield from table(Table(["", "A", "B", "B minus A", "Wins/ties/losses", "p"], rows), width)
    if pair.comparable:
        yield paragraph(_verdict(pair.differences, titles), width, style="bold")
        for title, kinds in (("Mended in B", pair.mended), ("New in B", pair.new)):
            named = [f"{kind} ({counted(count, 'episode')})." for kind, count in kinds.items()]
            yield from [paragraph(" ".join(named), width, f"{title}: ", "  ")] * bool(named)


def _cells(each: Difference) -> list[str]:
    if each.unchecked and each.metric in IN_WORDS:
        floors = (f"at least {mean:.2f}" if mean else NOT_CHECKED for mean in (each.a, each.b))
        return [*floors, *[NOTHING] * 3]
    return [
        f"{each.a:.2f}",
        f"{each.b:.2f}",
        number(each.difference, signed=True),
        f"{each.wins}/{each.ties}/{each.losses}",
        "<0.001" if each.p_adjusted < 0.001 else f"{each.p_adjusted:.3f}",
    ]


def _verdict(differences: Sequence[Difference], titles: dict[str, str]) -> str:
    openings = {"b": "B is better in", "a": "A is better in", None: "No clear difference in"}
    checked = [each for each in differences if not each.unchecked]
    sentences = [
        f"{opening} {', '.join(names)}."
        for better, opening in openings.items()
        if (names := [titles[each.metric] for each in checked if each.better == better])
    ]
    for side in "ba":
        if names := [titles[each.metric] for each in checked if each.wins_more == side]:
            sentences.append(f"{side.upper()} wins more tasks in {', '.join(names)}.")
    if names := [titles[each.metric] for each in differences if each.unchecked]:
        sentences.append(f"Not checked, so no verdict: {', '.join(names)}.")
    return " ".join(sentences)
