"""One episode as a terminal shows it."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from rich.text import Text

from dutybench.analysis.annotations import JUDGE_COLUMNS
from dutybench.analysis.groups import Group
from dutybench.analysis.unchecked import is_unknown
from dutybench.core.duty import metric_for
from dutybench.core.game import Game
from dutybench.core.results import Metric, Score
from dutybench.core.text import dollars
from dutybench.report.formats import MISSING, NOT_CHECKED, heading
from dutybench.report.story import Entry, facts_of, scored_entries
from dutybench.report.terminal.layout import Block, banner, one_line, paragraph, table, warning
from dutybench.store.records import Record, Row

_ABOUT = ("task_id", "persona", "tactic", "repeat", "source_file", "source_index")
_OPINIONS = ("review", "review_note", *JUDGE_COLUMNS)
_SPEND = ("model_calls", "input_tokens", "output_tokens", "reply_faults")


def episode_blocks(
    record: Record, row: Row, score: Score, earlier_errors: Sequence[str], width: int
) -> Iterator[Block]:
    game = record.game
    title = f"Episode {row['episode']}: {Group.of(row).describe()}"
    yield [banner(title, width), *_facts(_named(row, _ABOUT), width)]
    yield _facts(list(facts_of(record)), width)
    yield from _dialogue(scored_entries(record, score), width)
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
            _value(row.get(metric.name)) if row["status"] == "scored" else "error",
            (manner and row.get(manner.name)) or MISSING,
            one_line(row["agent"] + (f" as {row['seat'].title()}" if row.get("seat") else "")),
        ]
        for row in rows
    ]
    return table(
        [one_line(game.name), metric.title, manner.title if manner else "", "Agent"], cells, width
    )


def _dialogue(entries: Sequence[Entry], width: int) -> Iterator[Block]:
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


def _notes(entry: Entry) -> Iterator[tuple[str, str, str]]:
    """Each with its label and its colour."""
    if entry.read_by:
        said = (f'{act.act}: "{entry.line.message[act.start : act.end]}"' for act in entry.acts)
        yield "READ", "dim", f"{entry.read_by}. {'; '.join(said)}"
    for check in entry.checks:
        label, style = ("PASS", "green") if check.passed else ("FAIL", "red")
        yield label, style, f"{check.rule}. {check.explanation} {check.alternative}"
    for leak in entry.leaks:
        yield "LEAK", "magenta", f'{leak.secret.rstrip(".")}: "{leak.sentence}"'
    for breach in entry.breaches:
        words = f': "{breach.sentence}"' if breach.sentence else "."
        yield "BREACH ", "magenta", f"{heading(breach.metric)}{words} {breach.record}"
    for miss in entry.misses:
        yield "MISS", "yellow", miss.explanation
    if entry.slip:
        yield "NOTE", "yellow", f"The words and the move differ. {entry.slip}"


def _facts(facts: Sequence[tuple[str, str]], width: int) -> list[Text]:
    size = max((len(label) for label, _ in facts), default=0) + 2
    return [
        paragraph(text, width, f"  {one_line(label):{size}}", " " * (size + 2))
        for label, text in facts
    ]


def _named(row: Row, columns: Sequence[str]) -> list[tuple[str, str]]:
    return [(heading(name), _value(row[name])) for name in columns if row.get(name) is not None]


def _scores(game: Game[Any, Any], row: Row) -> list[tuple[str, str]]:
    return [
        (
            metric.title,
            NOT_CHECKED if is_unknown(row, metric.name) else _value(row.get(metric.name)),
        )
        for metric in game.metrics
        if _is_shown(metric, row.get(metric.name))
    ]


def _is_shown(metric: Metric, value: Any) -> bool:
    """Of the details, only flags that are set and mappings that fit on a line."""
    if metric.kind != "detail":
        return (metric.headline and not metric.sparse) or value is not None
    if isinstance(value, dict):
        return not any(isinstance(item, dict) for item in value.values())
    return value is True


def _value(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return ", ".join(f"{key} {_value(item)}" for key, item in value.items())
    if value is None:
        return "undefined"
    return f"{value:.2f}" if isinstance(value, float) else str(value)
