"""The report: one HTML file that needs no script, no network and no other file."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib.metadata import version

from markupsafe import Markup

from dutybench.report.evidence import Evidence, Field
from dutybench.report.experiment import experiment_text
from dutybench.report.findings import findings
from dutybench.report.html.charts import charts_of, left_out
from dutybench.report.html.pages import render_page, static_text
from dutybench.report.samples import cited, samples
from dutybench.report.style import Chart, render
from dutybench.report.tables import breakdowns
from dutybench.report.view import View


@dataclass(frozen=True, slots=True)
class Panel:
    """One game's chart, drawn."""

    field: Field
    chart: Chart
    files: dict[str, bytes]

    @property
    def stem(self) -> str:
        """A name that is safe for a file and for an id."""
        name = f"{self.field.game.name}-{self.chart.name}".lower()
        return re.sub(r"[^\w-]+", "-", name).strip("-")

    @property
    def svg(self) -> Markup:
        """To be set inside a page, whose other charts use the same ids."""
        text = self.files["svg"].decode()
        text = re.sub(r"<(style|metadata)\b.*?</\1>", "", text[text.index("<svg") :], flags=re.S)
        text = re.sub(r'<g id="[^"]*">', "<g>", text)

        def rename(tag: re.Match[str]) -> str:
            return re.sub(r'(\sid="|href="#|url\(#)', rf"\1{self.stem}-", tag[0])

        text = re.sub(r"<[^>]+>", rename, text).removeprefix("<svg")
        name = f"{self.chart.title}, {self.field.title}"
        return Markup('<svg role="img" aria-label="{}"').format(name) + Markup(text)


def draw_panels(evidence: Evidence, formats: Sequence[str] = ("svg",)) -> list[Panel]:
    return [
        Panel(field, chart, render(chart, formats))
        for field in evidence.fields
        for chart in charts_of(field)
    ]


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
    alike: dict[tuple[str, str], list[Panel]] = {}
    for panel in panels:
        alike.setdefault((panel.chart.name, panel.chart.title), []).append(panel)
    for figure in alike.values():
        yield max((panel.chart.caption for panel in figure), key=len), figure
