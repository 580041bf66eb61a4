"""One flat row an episode, as JSON Lines or CSV, or each episode as a chat."""

import csv
import json
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, TextIO

from dutybench.analysis.annotations import CONDUCT_JUDGE, JUDGE, REVIEW, of_kind
from dutybench.analysis.columns import Where, columns_of
from dutybench.core.errors import InputError, unknown
from dutybench.core.text import counted, printable
from dutybench.games import get_game
from dutybench.report.acts import listed_acts
from dutybench.store.reader import Store
from dutybench.store.records import Row
from dutybench.training.chats import chats_of
from dutybench.training.formats import for_openai, for_trl, has_slip
from dutybench.workflows.decision import as_json
from dutybench.workflows.results import Results, Runs, load_from, opened, scored_as

_CHAT_FORMATS = {"messages": for_openai, "trl": for_trl}
FORMATS = ("jsonl", "csv", *_CHAT_FORMATS)
_DETAILS = (
    *("situation", "transcript", "checks", "leaks", "earlier_errors", "reviews", "verdicts"),
    *("conduct_verdicts", "breaches", "misses", "acts"),
)
_LEFT_OUT = {
    "error": "in error.",
    "breach": "with a breach, which a model should not learn. To keep them, add --breaches.",
    "lost": "whose tool calls cannot be rebuilt: written in prose, imported, stored without "
    "them, or of another version of the game.",
}
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|\t")


def export(
    runs: Runs,
    out: str | Path | TextIO | None = None,
    *,
    format: str = "jsonl",
    transcripts: bool = False,
    breaches: bool = False,
    scoring: str = "standard",
    where: Where | None = None,
) -> Results:
    """Writes to a file, an open stream or standard output, one episode at a time.

    Chats are for fine-tuning, so they leave out episodes with a breach unless `breaches` is set.
    """
    if format not in FORMATS:
        raise InputError(unknown("format", format, FORMATS))
    if transcripts and format in _CHAT_FORMATS:
        raise InputError(f"--format {format} holds whole chats already. Leave out --transcripts.")
    if breaches and format not in _CHAT_FORMATS:
        raise InputError(f"--format {format} holds every episode already. Leave out --breaches.")
    with opened(runs) as stores:
        results = load_from(stores, scoring=scoring, where=where)
        columns = [*columns_of(results.rows), *(_DETAILS if transcripts else ())]
        rows: Iterable[Row] = results.rows
        if transcripts:
            rows = (row | _details(results, stores, row["episode"]) for row in results.rows)
        if format in _CHAT_FORMATS:
            columns, rows = ["messages", "tools"], _chats(results, stores, format, breaches)
        if isinstance(out, str | Path):
            with Path(out).open("w", encoding="utf-8", newline="") as file:
                _write(file, format, columns, rows)
        else:
            _write(out or sys.stdout, format, columns, rows)
    return results


def _write(stream: TextIO, format: str, columns: Sequence[str], rows: Iterable[Row]) -> None:
    if format == "csv":
        writer = csv.writer(stream, lineterminator="\n")
        writer.writerow(map(_cell, columns))
        writer.writerows([_cell(row.get(column)) for column in columns] for row in rows)
    else:
        for row in rows:
            stream.write(json.dumps({column: row.get(column) for column in columns}) + "\n")
    stream.flush()


def _chats(results: Results, stores: Sequence[Store], format: str, breaches: bool) -> Iterator[Row]:
    counts = Counter(error=results.errors)
    for row in results.rows:
        if row["status"] != "scored":
            continue
        if not breaches and get_game(row["game"]).has_breach(row):
            counts["breach"] += 1
            continue
        chats = chats_of(results.store_of(row["episode"], stores), row["episode"])
        counts["lost"] += chats is None
        for chat in chats or ():
            counts["slip"] += sum(map(has_slip, chat["messages"]))
            if messages := _CHAT_FORMATS[format](chat["messages"]):
                yield chat | {"messages": messages}
    for kind, why in _LEFT_OUT.items():
        if counts[kind]:
            results.notes.append(f"Left out {counted(counts[kind], 'episode')} {why}")
    if counts["slip"]:
        fate = "has a weight of 0" if format == "messages" else "is left out"
        results.notes.append(
            f"{counted(counts['slip'], 'message')} had a refused call, or no call. Each {fate}."
        )


def _details(results: Results, stores: Sequence[Store], episode: str) -> Row:
    store = results.store_of(episode, stores)
    record = store.record(episode)
    score = scored_as(record, results.scoring).score
    said = results.opinions.get(episode, ())
    opinions = (
        [{"by": note.key, "created": note.created, **note.body} for note in notes]
        for notes in (of_kind(said, REVIEW), of_kind(said, JUDGE), of_kind(said, CONDUCT_JUDGE))
    )
    details = (
        dict(record.game.situation(record.setup)),
        record.game.transcript(record.setup, record.events),
        score.checks,
        score.leaks,
        store.failures(episode),
        *opinions,
        score.breaches,
        score.misses,
        list(listed_acts(record.events)),
    )
    return dict(zip(_DETAILS, as_json(details), strict=True))


def _cell(value: Any) -> str:
    """A spreadsheet shows text that begins with an apostrophe, and never runs it."""
    if value is None:
        return ""
    if not isinstance(value, str):
        return json.dumps(value)
    return "'" * bool(_FORMULA.match(value)) + printable(value)
