"""Writes the HTML report of one run or several, and its charts as files."""

from collections.abc import Container, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from dutybench.analysis.columns import Where
from dutybench.analysis.compact import compact
from dutybench.analysis.gate import Finding
from dutybench.core.errors import InputError
from dutybench.core.files import write_bytes
from dutybench.report.answer import first_screen
from dutybench.report.evidence import Evidence
from dutybench.report.html.document import build_document, draw_panels
from dutybench.report.tables import view_of
from dutybench.store.database import FILE_NAME
from dutybench.store.records import Record
from dutybench.workflows.reference import Replays
from dutybench.workflows.results import Results, Runs, load_from, opened, scored_as

REPORT_NAME = "report.html"


def make_report(
    runs: Runs,
    *,
    html: str | Path | None = None,
    figures: str | Path | None = None,
    scoring: str = "standard",
    where: Where | None = None,
    given: Sequence[Finding] = (),
) -> Results:
    """Summarises runs. Writes the report to `html`, and each chart into the folder `figures`.

    With a gate's findings as `given`, the answer rests on their limits.
    """
    if html is not None:
        _check_target(Path(html))
    if figures is not None and Path(figures).is_file():
        raise InputError(f"{figures}: --figures takes a folder, and this is a file.")
    with _read(runs, scoring, where) as (results, evidence):
        results.view = view = view_of(evidence, first_screen(evidence, given))
        if html is None and figures is None:
            return results
        panels = draw_panels(evidence)
        if html is not None:
            results.report = Path(html)
            write_bytes(results.report, build_document(evidence, view, panels).encode())
    if figures is not None:
        from dutybench.report.charts.files import files_of

        for panel in panels:
            for kind, content in files_of(panel.chart.svg).items():
                write_bytes(Path(figures, f"{panel.stem}.{kind}"), content)
    return results


def write_run_report(folder: str | Path) -> Path:
    """Brings the run's own report up to date with all that the folder holds."""
    path = Path(folder, REPORT_NAME)
    make_report(folder, html=path)
    return path


def report_html(runs: Runs) -> str:
    """The report as the viewer serves it, with links to the viewer's other pages."""
    with _read(runs, "standard", None) as (_, evidence):
        view = view_of(evidence, first_screen(evidence))
        return build_document(evidence, view, draw_panels(evidence), in_viewer=True)


def with_view(
    runs: Runs, only: Container[str], given: Sequence[Finding] = (), scoring: str = "standard"
) -> Results:
    """Some of the runs' episodes, by their ids, with what a report on those alone would say."""
    with _read(runs, scoring, None, only) as (results, evidence):
        results.view = view_of(evidence, first_screen(evidence, given))
    return results


@contextmanager
def _read(
    runs: Runs, scoring: str, where: Where | None, only: Container[str] | None = None
) -> Iterator[tuple[Results, Evidence]]:
    with opened(runs) as stores:
        results = load_from(stores, scoring=scoring, where=where, only=only, hold=compact)

        def record(episode: str) -> Record:
            return scored_as(results.store_of(episode, stores).record(episode), scoring)

        replays = Replays(record, scoring)
        evidence = Evidence(
            results.held,
            results.summaries,
            record,
            replays.beside,
            runs=results.runs,
            scoring=scoring,
            where=where,
            notes=results.notes,
            unfiltered=load_from(stores, hold=compact).held if where else (),
        )
        replays.take_stored(evidence.fields)
        yield results, evidence


def _check_target(path: Path) -> None:
    if path.is_dir():
        raise InputError(f"{path}: --html takes a file, such as {path / REPORT_NAME}.")
    if path.name.startswith(FILE_NAME):
        raise InputError(f"{path}: the report would overwrite a run. Choose another --html.")
