"""The view of a run, as a terminal shows it."""

import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path

from rich.text import Text

from dutybench.analysis.unchecked import HOW_TO_CHECK
from dutybench.report.terminal.layout import (
    Block,
    banner,
    in_ascii,
    one_line,
    paragraph,
    table,
    warning,
)
from dutybench.report.view import Card, Passage, Screen, Section, View

_COLOURS = {"no": "red", "not yet known": "yellow", "nothing found": "green"}


def view_blocks(
    view: View, runs: Sequence[Path], width: int, *, whole: bool = False
) -> Iterator[Block]:
    """The first screen, the main figures and the warnings. `whole` adds the other tables."""
    if not view.overview.exhibits:
        yield [Text("No episodes.")]
        return
    run = shlex.quote(str(runs[0])) if len(runs) == 1 else "RUN"
    if screen := view.screen:
        yield from _screen(screen, run, width)
    yield from _section(view.overview, width)
    if any("\nscripted" in row[0] for each in view.overview.exhibits for row in each.table.rows):
        yield [paragraph("* A scripted baseline, not a model.", width, style="dim")]
    for section in view.sections if whole else ():
        yield from _section(section, width)
    yield [
        warning(one_line(f"Warning, {where}: {text}"), width)
        for where, texts in view.warnings
        for text in texts
        if not (screen and HOW_TO_CHECK in text)  # The first screen has said that.
    ]


def _screen(screen: Screen, run: str, width: int) -> Iterator[Block]:
    yield [banner(screen.question, width)]
    yield _passages(screen.comparisons, run, width)
    for card in screen.cards:
        yield from _card(card, run, width)
    if screen.legend:
        yield [paragraph(screen.legend, width, style="dim")]


def _card(card: Card, run: str, width: int) -> Iterator[Block]:
    name = one_line(card.name) + " (scripted)" * card.scripted
    yield [
        paragraph(f"{name}: {card.verdict.lead}", width, style=f"bold {_COLOURS[card.answer]}"),
        paragraph(in_ascii(card.verdict.text), width, "  ", "  "),
        *[paragraph(card.spend, width, "  ", "  ", "dim")] * bool(card.spend),
    ]
    for title, passages in () if card.is_brief else card.parts:
        yield [Text(title, "bold"), *_passages(passages, run, width)]


def _passages(passages: Sequence[Passage], run: str, width: int) -> Iterator[Text]:
    for passage in passages:
        yield paragraph(in_ascii(one_line(f"{passage.lead} {passage.text}")), width, "- ", "  ")
        if passage.quote:
            yield paragraph(f'"{one_line(passage.quote)}"', width, "  > ", "  > ")
        if passage.advice:
            yield paragraph(f'For its prompt: "{passage.advice}"', width, "  ", "  ")
        if passage.episode:
            yield Text("  " + one_line(f"dutybench show {run} {passage.episode}"), "dim")


def _section(section: Section, width: int) -> Iterator[Block]:
    for exhibit in section.exhibits:
        heading = banner(in_ascii(one_line(f"{exhibit.title}: {exhibit.scope}")), width)
        figures = () if exhibit.is_folded else table(exhibit.table, width)
        note = [paragraph(exhibit.note, width, style="dim")] * bool(exhibit.note)
        yield [heading, *figures, *note]
    notes = [section.note, *(f"{term}: {meaning}" for term, meaning in section.terms)]
    yield [paragraph(note, width, style="dim") for note in notes if note]
