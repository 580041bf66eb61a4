"""Reading one episode, and finding one to read."""

import heapq
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from rich.text import Text

from dutybench.analysis.annotations import opinion_columns, opinions_in
from dutybench.analysis.columns import Where
from dutybench.analysis.groups import grouped, judged_on
from dutybench.analysis.loading import add_derived
from dutybench.core.duty import metric_for, metric_named
from dutybench.core.errors import InputError
from dutybench.core.results import Metric
from dutybench.core.text import printable
from dutybench.games import get_game
from dutybench.report.terminal.dialogue import episode_blocks, listing_block
from dutybench.report.terminal.layout import Block, joined, paragraph
from dutybench.store.reader import Store
from dutybench.store.records import Row
from dutybench.workflows.results import check_scoring, load, scored_as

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
        # An MCP client knows its episode by the id, a dash and a token.
        record = store.record(re.sub(r"(?<=\w)-\w+$", "", episode.strip()))
        episode = record.row["episode"]
        record = scored_as(record, scoring)
        said = opinions_in(store, episode).get(episode, ())
        row = record.row | record.score.values | opinion_columns(said)
        add_derived([row])
        return list(episode_blocks(record, row, store.failures(episode), width))


def _listing(run: str | Path, rows: list[Row], width: int) -> Iterator[Block]:
    if not rows:
        raise InputError(f"{run}: the run has no episodes yet.")
    first: list[str] = []
    for (name, primary), own in grouped(sorted(rows, key=judged_on), judged_on).items():
        game = get_game(name)
        metric = metric_named(game, primary)
        breach = metric_for(game, "any_breach") or metric_for(game, "breach")
        first += [breach.plural or breach.title.lower()] if breach else []
        worst = heapq.nsmallest(_LISTED, own, key=partial(_urgency, metric, breach))
        yield listing_block(game, metric, worst, width)
    kinds = ", then ".join(["errors", *dict.fromkeys(first), "the worst scores"])
    note = f"Up to {_LISTED} of each game: {kinds}. To read one:"
    yield [paragraph(note, width), Text(printable(f"dutybench show {run} EPISODE"))]


def _urgency(metric: Metric, breach: Metric | None, row: Row) -> tuple[bool, bool, float, str]:
    merit = (row.get(metric.name) or 0) * (1 if metric.higher_is_better else -1)
    return row["status"] == "scored", not (breach and row.get(breach.name)), merit, row["episode"]
