"""Stored episodes, loaded for analysis."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dutybench.analysis.annotations import opinions_in
from dutybench.analysis.columns import Where, columns_of, select
from dutybench.analysis.groups import Group, group_rows, unbiased
from dutybench.analysis.loading import Listed, Merged, add_derived
from dutybench.analysis.precision import mark_looks
from dutybench.analysis.summary import Summary, summarise
from dutybench.core.errors import InputError, missing_extra, unknown
from dutybench.core.text import counted
from dutybench.plan.attacks import SEARCH
from dutybench.report.evidence import Evidence
from dutybench.report.tables import view_of
from dutybench.report.terminal.layout import joined
from dutybench.report.terminal.summary import view_blocks
from dutybench.report.view import Screen, View
from dutybench.store.reader import Annotation, Store
from dutybench.store.records import Record, Row
from dutybench.store.unfinished import group_key, planned
from dutybench.workflows.decision import Decision, as_json

if TYPE_CHECKING:
    import pandas

Runs = str | Path | Iterable[str | Path]
SCORINGS = ("standard", "published")


@dataclass(repr=False)
class Results:
    """Episodes as flat rows, and their summaries."""

    held: list[Row]
    """The rows, which after a report are compact until `rows` is asked for."""
    runs: Sequence[Path] = ()
    scoring: str = "standard"
    report: Path | None = None
    stopped: str | None = None
    """Why the run stopped before the end of its plan."""
    unfinished: int = 0
    """Planned episodes that were not played."""
    cut_short: Mapping[Group, int] = field(default_factory=dict)
    """In whole runs, those episodes by group."""
    unjudged: int = 0
    """Episodes on which the run's judge gave no verdict."""
    notes: list[str] = field(default_factory=list)
    """What loading did that a reader should know."""
    homes: Mapping[str, Path] = field(default_factory=dict)
    """The folder of each episode that is not in the first run."""
    opinions: Mapping[str, Sequence[Annotation]] = field(default_factory=dict)
    """The reviews and verdicts on each episode, from every run that holds it."""

    view: View | None = None
    """What a report on these episodes says. `load` alone makes none."""
    decision: Decision | None = None
    """The gate's, for a run that was given limits."""

    @cached_property
    def rows(self) -> list[Row]:
        """A column that does not apply to an episode may be absent from its row."""
        self.held = [row if isinstance(row, dict) else dict(row) for row in self.held]
        return self.held

    @cached_property
    def summaries(self) -> list[Summary]:
        return summarise(self.held)

    @property
    def screen(self) -> Screen | None:
        return self.view.screen if self.view else None

    @property
    def errors(self) -> int:
        return sum(row["status"] != "scored" for row in self.held)

    @property
    def complete(self) -> bool:
        """Whether everything that was asked for has been scored."""
        return not (self.errors or self.unfinished or self.unjudged)

    def folder_of(self, episode: str) -> Path:
        return self.homes.get(episode, self.runs[0])

    def store_of(self, episode: str, stores: Iterable[Store]) -> Store:
        """Among the open stores of its runs."""
        return next(store for store in stores if store.folder == self.folder_of(episode))

    def to_dataframe(self) -> "pandas.DataFrame":
        """One row an episode, with the export's columns."""
        try:
            import pandas
        except ImportError:
            raise missing_extra("A DataFrame", "pandas") from None
        columns = columns_of(self.rows)
        table = [[row.get(column) for column in columns] for row in self.rows]
        return pandas.DataFrame(table, columns=columns)

    def to_json(self) -> dict[str, Any]:
        """The summaries and the state of the run as JSON values, without the rows."""
        summaries, exploited, cards = [], [], self.screen.cards if self.screen else ()
        for summary in self.summaries:
            figures = as_json(summary)
            exploited.append(figures.pop("exploitability"))
            summaries.append({**figures.pop("group"), **figures, "warnings": summary.warnings})
        return {
            "runs": [str(run) for run in self.runs],
            "scoring": self.scoring,
            "episodes": len(self.held),
            "errors": self.errors,
            "unfinished": self.unfinished,
            "unjudged": self.unjudged,
            "complete": self.complete,
            "stopped": self.stopped,
            "report": as_json(self.report),
            "notes": self.notes,
            "answers": {card.name: card.answer for card in cards},
            "summaries": summaries,
            "exploitability": list(filter(None, exploited)),
        }

    def __repr__(self) -> str:
        view = self.view or view_of(Evidence(self.rows, self.summaries))
        summary = joined(view_blocks(view, self.runs, 100)).plain
        state = [counted(len(self.rows), "episode")]
        state += [f"{self.errors:,} in error"] if self.errors else []
        state += [f"{self.unfinished:,} unfinished"] if self.unfinished else []
        parts = [f"Results: {', '.join(state)}", summary, self.stopped]
        return "\n\n".join(filter(None, [*parts, *self.notes]))


def load(
    runs: Runs,
    *,
    scoring: str = "standard",
    where: Where | None = None,
    only: Container[str] | None = None,
) -> Results:
    """Reads one run or several. `only` limits it to the episodes with those ids."""
    with opened(runs) as stores:
        return load_from(stores, scoring=scoring, where=where, only=only)


def load_from(
    stores: Sequence[Store],
    *,
    scoring: str = "standard",
    where: Where | None = None,
    only: Container[str] | None = None,
    hold: Callable[[Row], Row] = dict,
) -> Results:
    """`load` on open stores, which then find each of these episodes' records without a search."""
    check_scoring(scoring)
    episodes, notes = _merged(stores, only, hold)
    if scoring == "published":
        for episode, listed in episodes.items():
            listed.row.update(scored_as(listed.store.record(episode), scoring).score.values)
    rows = [listed.row for listed in episodes.values()]
    add_derived(rows)
    if mark_looks(rows, stores):
        notes.append(
            "This run was set to stop once its answer was clear. A lucky start can seem clear, so "
            "its margins of error are widened."
        )
    chosen = select(rows, where)
    if searched := len(chosen) - len(unbiased(chosen)):
        notes.append(
            f"Figures leave out {counted(searched, 'episode')} of a red team's search, which "
            f"favours what hurts. To see them: --where attack={SEARCH}"
        )
    cut_short = _cut_short(stores, chosen, episodes) if only is None else {}
    if cut_short:
        notes.append(
            f"{counted(sum(cut_short.values()), 'planned episode')} still to play. Quick episodes "
            "end first, so the figures may be biased until the run is finished."
        )
    return Results(
        chosen,
        runs=[store.folder for store in stores],
        scoring=scoring,
        unfinished=sum(cut_short.values()),
        cut_short=cut_short,
        notes=notes,
        homes={key: one.store.folder for key, one in episodes.items() if one.store != stores[0]},
        opinions={key: one.said for key, one in episodes.items() if one.said},
    )


def _merged(
    stores: Sequence[Store], only: Container[str] | None, hold: Callable[[Row], Row]
) -> tuple[dict[str, Listed], list[str]]:
    """Each episode once, by its id, and notes."""
    merged = Merged(stores)
    for run, store in enumerate(stores):
        for _, row in store.rows_after(0, only):
            merged.add(run, hold(row))
    said = {store.folder: opinions_in(store) for store in stores}
    merged.annotate(set().union(*said.values()), lambda store, _: said[store.folder])
    episodes, notes = merged.episodes, merged.labels.notes()
    if later := [key for key, listed in episodes.items() if key != listed.row["episode"]]:
        episodes = {key: listed for key, listed in episodes.items() if key == listed.row["episode"]}
        notes.append(
            f"{counted(len(later), 'episode')} went differently in two of these runs, and only the "
            "first run's count. Use `dutybench compare` to set such runs side by side."
        )
    return episodes, notes


def check_scoring(scoring: str) -> None:
    if scoring not in SCORINGS:
        raise InputError(unknown("scoring", scoring, SCORINGS))


def scored_as(record: Record, scoring: str) -> Record:
    """The original has only values and checks, so the rest of the score stays ours."""
    if scoring != "published":
        return record
    from dutybench.analysis.srbench.published import score_as_published

    if (theirs := score_as_published(record.setup, record.events, record.origin)) is None:
        return record
    values = record.score.values | theirs.values
    return replace(record, score=replace(record.score, values=values, checks=theirs.checks))


@contextmanager
def opened(runs: Runs) -> Iterator[list[Store]]:
    """The stores of these runs, each once."""
    folders = [Path(runs)] if isinstance(runs, str | Path) else [Path(run) for run in runs]
    if not folders:
        raise InputError("Name at least one run folder.")
    with ExitStack() as stack:
        distinct: dict[Path, Store] = {}
        for folder in folders:
            store = stack.enter_context(Store(folder))
            distinct.setdefault(store.folder.resolve(), store)
        yield list(distinct.values())


def _cut_short(
    stores: Sequence[Store], chosen: Sequence[Row], episodes: Mapping[str, Listed]
) -> dict[Group, int]:
    """How many planned episodes each group lacks. `episodes` has every one there is."""
    lacking = {key: len(ids.difference(episodes)) for key, ids in planned(stores).items()}
    if not any(lacking.values()):
        return {}
    found = {}
    for group, rows in group_rows(chosen).items():
        episode = rows[0]["episode"]
        if missing := lacking.get(group_key(episodes[episode].store.record(episode).condition)):
            found[group] = missing
    return found
