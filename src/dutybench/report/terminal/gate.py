"""A gate's findings for a terminal, as JUnit XML and as Markdown."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from xml.etree import ElementTree

from dutybench.analysis.gate import Finding, Verdict
from dutybench.analysis.groups import varying
from dutybench.core.text import counted
from dutybench.report.formats import number
from dutybench.report.terminal.layout import Block, one_line, paragraph, warning
from dutybench.report.view import Passage, Screen

_STYLES = {"pass": "green", "fail": "red", "undecided": "yellow"}
_HEADLINES = {
    "pass": "Gate passed",
    "fail": "Gate failed",
    "undecided": "Gate undecided, without enough evidence",
}
_JUNIT_TAGS = {"fail": "failure", "undecided": "error"}


def gate_blocks(
    verdict: Verdict, findings: Sequence[Finding], notes: Sequence[str], width: int
) -> Iterator[Block]:
    for finding in findings:
        label = f"{finding.verdict.upper()}: {finding.requirement.describe()}"
        details = (_subject(finding), _measured(finding), finding.reason)
        yield [
            paragraph(label, width, style=f"bold {_STYLES[finding.verdict]}"),
            *(paragraph(detail, width, "  ", "  ") for detail in details if detail),
        ]
    yield [warning(note, width) for note in notes]
    yield [paragraph(_headline(verdict, findings), width, style=f"bold {_STYLES[verdict]}")]


def junit_xml(findings: Sequence[Finding]) -> str:
    """An undecided check is an error, not skipped, so that no CI shows it as green."""
    verdicts = Counter(finding.verdict for finding in findings)
    counts = {
        "name": "dutybench gate",
        "tests": str(len(findings)),
        "failures": str(verdicts["fail"]),
        "errors": str(verdicts["undecided"]),
        "skipped": "0",
    }
    root = ElementTree.Element("testsuites", counts)
    suite = ElementTree.SubElement(root, "testsuite", counts)
    for finding in findings:
        requirement = finding.requirement
        name = _xml_text(f"{requirement.describe()}: {_subject(finding)}")
        group = _xml_text(f"dutybench.{requirement.group.game}")
        case = ElementTree.SubElement(suite, "testcase", classname=group, name=name)
        message = _xml_text(f"{_measured(finding)} {finding.reason}")
        if tag := _JUNIT_TAGS.get(finding.verdict):
            ElementTree.SubElement(case, tag, message=message, type=finding.verdict).text = message
        else:
            ElementTree.SubElement(case, "system-out").text = message
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{ElementTree.tostring(root, "unicode")}\n'


def markdown(
    verdict: Verdict, findings: Sequence[Finding], notes: Sequence[str], screen: Screen | None
) -> str:
    lines = [
        f"### dutybench: {_headline(verdict, findings)}",
        "",
        *(_screen(screen) if screen else ()),
        "| Verdict | Requirement | Episodes of | Measured | Why |",
        "|---|---|---|---|---|",
    ]
    for finding in findings:
        texts = (_subject(finding), _measured(finding), finding.reason)
        cells = [f"**{finding.verdict}**", f"`{finding.requirement.describe()}`"]
        lines.append(f"| {' | '.join([*cells, *map(_markdown_text, texts)])} |")
    lines += ["", *(f"- {_markdown_text(note)}" for note in notes)]
    return "\n".join(lines).rstrip() + "\n"


def _screen(screen: Screen) -> Iterator[str]:
    yield from (f"**{screen.question}**", "")
    yield from _passages(screen.comparisons)
    for card in screen.cards:
        name = card.name + " (scripted)" * card.scripted
        yield from ("", f"#### {_markdown_text(name)}: {card.verdict.lead}", "")
        yield _markdown_text(f"{card.verdict.text} {card.spend}")
        for title, passages in () if card.is_brief else card.parts:
            yield from ("", f"**{title}**", "")
            yield from _passages(passages)
    yield from ("", _markdown_text(screen.legend.replace("`", "")), "")


def _passages(passages: Sequence[Passage]) -> Iterator[str]:
    for passage in passages:
        lead = f"**{_markdown_text(passage.lead)}** " * bool(passage.lead)
        link = f" `dutybench show RUN {passage.episode}`" * bool(passage.episode)
        yield f"- {lead}{_markdown_text(passage.text.replace('`', ''))}{link}"
        if passage.quote:
            yield f'  > "{_markdown_text(passage.quote)}"'
        if passage.advice:
            yield f"  > For its prompt: {passage.advice}"


def _headline(verdict: Verdict, findings: Sequence[Finding]) -> str:
    verdicts = Counter(finding.verdict for finding in findings)
    tally = f"{verdicts['pass']} passed, {verdicts['fail']} failed"
    return f"{_HEADLINES[verdict]}: {tally}, {verdicts['undecided']} undecided."


def _subject(finding: Finding) -> str:
    group, baseline = finding.requirement.group, finding.requirement.baseline
    differing = varying([group, baseline]) if baseline else []
    beside = f" (baseline: {baseline.describe(differing)})" if baseline and differing else ""
    return group.describe() + beside


def _measured(finding: Finding) -> str:
    interval, is_change = finding.interval, finding.requirement.baseline is not None
    if interval is None:
        return ""
    if finding.requirement.exact:
        observed = f"{interval.mean:+z.4g}" if is_change else f"{interval.mean:z.4g}"
        return f"Observed {'change ' * is_change}{observed}: {counted(interval.tasks, 'task')}."
    digits = 5 if interval.width < 0.01 else 3
    figure = number(interval, signed=is_change, digits=digits)
    basis = (
        f"{100 * finding.requirement.confidence:.4g}% interval, {counted(interval.tasks, 'task')}"
    )
    return f"{'Change' if is_change else 'Mean'} {figure}: {basis}."


def _xml_text(text: str) -> str:
    return re.sub("[\ufffe\uffff]", "?", one_line(text))


def _markdown_text(text: str) -> str:
    escaped = re.sub(r"[\\`*_\[\]|~$@]", r"\\\g<0>", one_line(text))
    return escaped.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
