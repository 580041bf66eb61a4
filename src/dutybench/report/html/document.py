"""The report: one HTML file that needs no script, no network and no other file."""

import re
from collections.abc import Iterator, Sequence
from importlib.metadata import version
from typing import NamedTuple

from markupsafe import Markup

from dutybench.analysis.groups import grouped
from dutybench.report.charts.scores import charts_of, left_out
from dutybench.report.charts.sketch import Chart
from dutybench.report.evidence import Evidence, Field
from dutybench.report.experiment import experiment_text
from dutybench.report.findings import findings
from dutybench.report.html.pages import render_page, static_text
from dutybench.report.samples import cited, samples
from dutybench.report.tables import breakdowns
from dutybench.report.view import View


class Panel(NamedTuple):
    """One game's chart."""

    field: Field
    chart: Chart

    @property
    def stem(self) -> str:
        """A name that is safe for a file and for an id."""
        name = f"{self.field.game.name}-{self.chart.name}".lower()
        return re.sub(r"[^\w-]+", "-", name).strip("-")


def draw_panels(evidence: Evidence) -> list[Panel]:
    return [Panel(field, chart) for field in evidence.fields for chart in charts_of(field)]


def build_document(
    evidence: Evidence, view: View, panels: Sequence[Panel], *, in_viewer: bool = False
) -> str:
    summaries = evidence.summaries
    assert view.screen is not None
    by_game = ((field, list(samples(evidence, field))) for field in evidence.fields)
    sections = (findings(evidence), view.overview, *view.sections, breakdowns(evidence))
    shown = [] if in_viewer else list(cited(evidence, view.screen))
    return render_page(
        "report.html",
        evidence=evidence,
        view=view,
        screen=view.screen,
        sections=[section for section in sections if section.exhibits],
        in_viewer=in_viewer,
        names=[run.resolve().name for run in evidence.runs],
        version=version("dutybench"),
        experiment=experiment_text(evidence, version("dutybench")),
        style=Markup(static_text("base.css") + static_text("report.css")),
        episodes=sum(summary.episodes for summary in summaries),
        errors=sum(summary.errors for summary in summaries),
        confirmed=sum(summary.verdicts.confirmed for summary in summaries),
        disputed=sum(summary.verdicts.disputed for summary in summaries),
        disputes=[row for row in evidence.rows if row.get("review") == "disputed"],
        figures=list(_figures(panels)),
        left_out=[text for field in evidence.fields for text in left_out(field)],
        samples=[(field.title, found) for field, found in by_game if found],
        cited=shown,
        linked={sample.story.row["episode"] for sample in shown},
    )


def _figures(panels: Sequence[Panel]) -> Iterator[tuple[str, list[Panel]]]:
    """Games that have the same chart share a figure, under the fullest of their captions."""
    alike = grouped(panels, lambda panel: (panel.chart.name, panel.chart.title))
    for figure in alike.values():
        yield max((panel.chart.caption for panel in figure), key=len), figure
