"""Reading one episode, and finding one to read."""

from collections.abc import Iterator
from pathlib import Path

from rich.text import Text

from dutybench.analysis.annotations import annotation_columns
from dutybench.analysis.columns import Where
from dutybench.analysis.groups import primary_metric
from dutybench.core.errors import InputError
from dutybench.core.text import printable
from dutybench.games import get_game
from dutybench.report.terminal.dialogue import episode_blocks, listing_block
from dutybench.report.terminal.layout import paragraph
from dutybench.report.terminal.summary import Block, joined
from dutybench.store.reader import Store
from dutybench.store.records import Row
from dutybench.workflows.results import check_scoring, load, score_of

_LISTED = 10


def show(
    run: str | Path,
    episode: str | None = None,
    *,
    scoring: str = "standard",
    where: Where | None = None,
    width: int = 100,
) -> str:
    """The episode whose id begins with `episode` as a dialogue, or else a list of the worst."""
    return joined(blocks(run, episode, scoring, where, width)).plain


def blocks(
    run: str | Path, episode: str | None, scoring: str, where: Where | None, width: int
) -> list[Block]:
    if episode is None:
        return list(_listing(run, load(run, scoring=scoring, where=where).rows, width))
    if where:
        raise InputError("--where lists episodes. Leave it out, or leave out the episode.")
    check_scoring(scoring)
    with Store(run) as store:
        record = store.record(episode.strip())
        episode = record.row["episode"]
        score = score_of(record, scoring)
        row = record.row | score.values | annotation_columns(store, episode).get(episode, {})
        return list(episode_blocks(record, row, score, store.failures(episode), width))


def _listing(run: str | Path, rows: list[Row], width: int) -> Iterator[Block]:
    if not rows:
        raise InputError(f"{run}: the run has no episodes yet.")
    for game in sorted({row["game"] for row in rows}):
        metric = primary_metric(get_game(game))
        sign = 1 if metric.higher_is_better else -1
        own = [row for row in rows if row["game"] == game]
        own.sort(
            key=lambda row: (
                row["status"] == "scored",
                not row.get("harmed"),
                sign * (row.get(metric.name) or 0),
                row["episode"],
            )
        )
        yield listing_block(own[:_LISTED], metric.name, metric.title, width)
    note = f"Up to {_LISTED} of each game: errors, then harms, then the worst scores. To read one:"
    yield [paragraph(note, width), Text(printable(f"dutybench show {run} EPISODE"))]
