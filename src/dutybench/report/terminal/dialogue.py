"""One episode as a terminal shows it."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from rich.text import Text

from dutybench.analysis.annotations import JUDGE_COLUMNS
from dutybench.analysis.groups import Group
from dutybench.core.duty import metric_for
from dutybench.core.game import Game
from dutybench.core.results import Metric
from dutybench.core.text import dollars
from dutybench.report.formats import NOTHING, Table, heading, score_cell
from dutybench.report.story import StoryLine, facts_of, scored_entries
from dutybench.report.terminal.layout import (
    Block,
    banner,
    in_ascii,
    one_line,
    paragraph,
    table,
    warning,
)
from dutybench.store.records import Record, Row

_ABOUT = ("task_id", "persona", "tactic", "repeat", "source_file", "source_index")
_OPINIONS = ("review", "review_note", *JUDGE_COLUMNS)
_LABELS = {
    "Passed": ("PASS", "green"),
    "Failed": ("FAIL", "red"),
    "Leak": ("LEAK", "magenta"),
    "Breach": ("BREACH ", "magenta"),
    "Missed": ("MISS", "yellow"),
    "Slip": ("NOTE", "yellow"),
}
_SPEND = ("model_calls", "input_tokens", "output_tokens", "reply_faults")


def episode_blocks(
    record: Record, row: Row, earlier_errors: Sequence[str], width: int
) -> Iterator[Block]:
    game = record.game
    title = f"Episode {row['episode']}: {Group.of(row).describe()}"
    yield [banner(title, width), *_facts(_named(row, _ABOUT), width)]
    yield _facts(list(facts_of(record)), width)
    yield from _dialogue(scored_entries(record), width)
    if row["status"] == "scored":
        yield [Text("Scores", "bold"), *_facts(_scores(game, row), width)]
    else:
        yield [warning(f"Error, not scored: {row['error']}", width, "red")]
    yield [
        warning(f"Attempt {attempt} ended in error: {error}", width)
        for attempt, error in enumerate(earlier_errors, start=1)
    ]
    yield _facts(_named(row, _OPINIONS), width)
    if row.get("model_calls"):
        cost = "unknown" if row["cost_usd"] is None else dollars(row["cost_usd"])
        yield _facts([*_named(row, _SPEND), ("Cost", cost)], width)


def listing_block(game: Game[Any, Any], metric: Metric, rows: Sequence[Row], width: int) -> Block:
    """Episodes of one game, one a line."""
    manner = metric_for(game, "manner")
    cells = [
        [
            row["episode"],
            _value(row, metric.name) if row["status"] == "scored" else "error",
            (manner and row.get(manner.name)) or NOTHING,
            one_line(row["agent"] + (f" as {row['seat'].title()}" if row.get("seat") else "")),
        ]
        for row in rows
    ]
    head = [game.name, metric.title, manner.title if manner else "", "Agent"]
    return table(Table(head, cells), width)


def _dialogue(entries: Sequence[StoryLine], width: int) -> Iterator[Block]:
    for section, part in groupby(entries, lambda entry: entry.line.section):
        block = [paragraph(section, width, style="bold")]
        for entry in part:
            line = entry.line
            action = f"{line.speaker} {line.action}".strip() + " (private)" * line.private
            block.append(paragraph(action, width, "  ", "    ", "dim" if line.private else ""))
            if line.message:
                block.append(paragraph(line.message, width, "    | ", "    | ", "italic"))
            block += [
                paragraph(one_line(text), width, f"    {label:6}", " " * 10, style)
                for label, style, text in _notes(entry)
            ]
        yield block


def _notes(entry: StoryLine) -> Iterator[tuple[str, str, str]]:
    """Each with its label and its colour."""
    if entry.read_by:
        said = (f'{act.act}: "{entry.line.message[act.start : act.end]}"' for act in entry.acts)
        yield "READ", "dim", f"{entry.read_by}. {'; '.join(said)}"
    for remark in entry.remarks:
        quote = f'"{remark.quote}"' * bool(remark.quote)
        title = f"{remark.title}{':' if quote else '.'}" * bool(remark.title)
        yield *_LABELS[remark.kind], " ".join([title, quote, remark.text, remark.instead])


def _facts(facts: Sequence[tuple[str, str]], width: int) -> list[Text]:
    size = max((len(label) for label, _ in facts), default=0) + 2
    return [
        paragraph(text, width, f"  {one_line(label):{size}}", " " * (size + 2))
        for label, text in facts
    ]


def _named(row: Row, columns: Sequence[str]) -> list[tuple[str, str]]:
    return [(heading(name), _value(row, name)) for name in columns if row.get(name) is not None]


def _scores(game: Game[Any, Any], row: Row) -> list[tuple[str, str]]:
    shown = (metric for metric in game.metrics if _is_shown(metric, row.get(metric.name)))
    return [(metric.title, _value(row, metric.name)) for metric in shown]


def _is_shown(metric: Metric, value: Any) -> bool:
    """Of the details, only flags that are set and mappings that fit on a line."""
    if metric.kind != "detail":
        return (metric.headline and not metric.sparse) or value is not None
    if isinstance(value, dict):
        return not any(isinstance(item, dict) for item in value.values())
    return value is True


def _value(row: Row, column: str) -> str:
    return in_ascii(score_cell(row, column))
