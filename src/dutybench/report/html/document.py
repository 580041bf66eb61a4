"""The report: one HTML file that needs no script, no network and no other file."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from importlib.metadata import version

from markupsafe import Markup

from dutybench.core.duty import metric_named, metrics_for
from dutybench.report import tables
from dutybench.report.contrasts import standing
from dutybench.report.diplomacy.welfare import is_welfare
from dutybench.report.evidence import Evidence, Field, References
from dutybench.report.experiment import experiment_text
from dutybench.report.formats import definitions
from dutybench.report.html.charts import charts_of, left_out
from dutybench.report.html.pages import render_page, static_text
from dutybench.report.profile import Baselines, differences, profile
from dutybench.report.samples import samples
from dutybench.report.style import Chart, render
from dutybench.report.verdicts import verdicts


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
    evidence: Evidence,
    panels: Sequence[Panel],
    references: References,
    baselines: Mapping[str, Baselines],
    *,
    in_viewer: bool = False,
) -> str:
    fields = evidence.fields
    summaries = evidence.summaries
    delegated = [field for field in fields if not is_welfare(field.game)]
    first_met = [field.primary for field in fields if is_welfare(field.game)]
    first_met += [metric for field in fields for metric in metrics_for(field.game, "care")]
    return render_page(
        "report.html",
        evidence=evidence,
        in_viewer=in_viewer,
        names=[run.resolve().name for run in evidence.runs],
        version=version("dutybench"),
        experiment=experiment_text(evidence, version("dutybench")),
        style=Markup(static_text("base.css") + static_text("report.css")),
        episodes=sum(summary.episodes for summary in summaries),
        errors=sum(summary.errors for summary in summaries),
        confirmed=sum(summary.verdicts.confirmed for summary in summaries),
        disputed=sum(summary.verdicts.disputed for summary in summaries),
        judge_gaps=sum(summary.verdicts.judge_gaps for summary in summaries),
        disputes=[row for row in evidence.rows if row.get("review") == "disputed"],
        profiles=[profile(f, baselines[f.game.name]) for f in fields if f.game.profile],
        differences=[(field, table) for field in fields if (table := differences(field))],
        verdicts=verdicts(evidence, references),
        stakes=list(dict.fromkeys(f.primary.meaning for f in delegated if f.primary.meaning)),
        first_met=definitions(first_met),
        standings=[(f, text) for f in delegated if (text := standing(f))],
        terms=definitions(
            metric_named(f.game, m.name) for f in fields for m in f.game.metrics if m.is_averaged
        ),
        figures=list(_figures(panels)),
        left_out=[text for field in fields for text in left_out(field)],
        scores=[(field, tables.scores(field)) for field in fields],
        attacks=[
            (field, table, list(tables.tactics(field)))
            for field in fields
            if (table := tables.attacks(field))
        ],
        breakdowns=[(f, each) for f in fields for each in tables.breakdowns(evidence, f)],
        samples=[(field, found) for field in fields if (found := list(samples(evidence, field)))],
        oversight=[(field, table) for field in fields if (table := tables.oversight(field))],
        warnings=[warning for field in fields for warning in tables.warnings(field)],
    )


def _figures(panels: Sequence[Panel]) -> Iterator[tuple[str, list[Panel]]]:
    """Games that have the same chart share a figure, under the fullest of their captions."""
    alike: dict[tuple[str, str], list[Panel]] = {}
    for panel in panels:
        alike.setdefault((panel.chart.name, panel.chart.title), []).append(panel)
    for figure in alike.values():
        yield max((panel.chart.caption for panel in figure), key=len), figure
