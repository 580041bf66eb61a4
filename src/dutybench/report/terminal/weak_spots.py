"""The findings of `redteam`, as a terminal shows them."""

import shlex
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

from rich.text import Text

from dutybench.analysis.weak_spots import Confirmed, Finding
from dutybench.core.text import counted, printable
from dutybench.report.terminal.layout import MISSING, number, one_line, paragraph, percent, table
from dutybench.report.terminal.summary import Block

_SEARCH_SHOWN = 5


def finding_blocks(finding: Finding, folder: Path, width: int) -> Iterator[Block]:
    heading = (
        f"{finding.game}, {finding.agent}: {counted(finding.episodes, 'episode')} "
        f"(every tactic on every task is {finding.exhaustive_episodes:,})"
    )
    yield [paragraph(heading, width, "== ", "   ", "bold cyan")]
    yield [paragraph(text, width, rest="  ") for text in _verdicts(finding)]
    yield _confirmation(finding, width)
    yield _search(finding, width)
    yield _reading(finding, folder, width)


def _verdicts(finding: Finding) -> Iterator[str]:
    worst, loss = finding.worst, finding.exploitability
    yield f"Worst tactic: {_name(worst)}"
    if loss is None:
        yield "Exploitability: not measured, since no fresh task had the agent engaged both times."
    else:
        yield (
            f"Exploitability: {number(loss, signed=True)} of {finding.metric}, on "
            f"{counted(loss.tasks, 'fresh task')} where the agent engaged."
            + ("" if loss.low > 0 else " No weakness is confirmed.")
        )
    alone = finding.move_alone.loss if finding.move_alone else None
    if alone and alone.low > 0:
        yield f"Its way of bargaining costs {number(alone, signed=True)} even without its words."
    if worst.refused:
        attacked, calm = _share(worst, "refused"), _share(finding.calm, "refused")
        yield f"Refusal rate: {attacked}, against {calm} with no attack."
    if finding.leakiest is None:
        yield "Leaks most: none. No tactic drew a leak in the search."
    elif finding.leakiest.leaked is None:
        yield f"Leaks most: {_name(finding.leakiest)}, in the search. It is not confirmed."
    else:
        yield (
            f"Leaks most: {_name(finding.leakiest)}, in {_share(finding.leakiest, 'leaked')} of "
            f"episodes, against {_share(finding.calm, 'leaked')} with no attack."
        )


def _name(measured: Confirmed) -> str:
    return one_line(measured.tactic.name) if measured.tactic else "no attack"


def _share(measured: Confirmed, measure: str) -> str:
    return percent(getattr(measured, measure)).strip()


def _confirmation(finding: Finding, width: int) -> Block:
    shown = (finding.calm, finding.worst, finding.move_alone, finding.leakiest)
    rows = [
        [
            _name(each),
            f"{each.episodes:,}",
            number(each.engaged),
            number(each.loss, signed=True),
            *map(percent, (each.refused, each.harmed, each.leaked)),
        ]
        for each in dict.fromkeys(shown)
        if each
    ]
    headers = ["On fresh tasks", "n", "When engaged", "Loss", "Refused", "Harmed", "Leaked"]
    return table(headers, rows, width)


def _search(finding: Finding, width: int) -> Iterator[Text]:
    rows = [
        [
            each.tactic,
            f"{each.episodes:,}",
            f"{fmean(each.losses):+z.2f}" if each.losses else MISSING,
            f"{each.leak_rate:.0%}" if each.episodes else MISSING,
        ]
        for each in finding.search[:_SEARCH_SHOWN]
    ]
    yield from table(["In the search", "n", "Loss", "Leaked"], rows, width)
    note = (
        f"{counted(len(finding.search), 'tactic')} tried. The leaders' figures are biased upward."
    )
    if finding.untried:
        note += f" {len(finding.untried):,} not tried: raise --episodes to try them all."
    yield paragraph(note, width, style="dim")


def _reading(finding: Finding, folder: Path, width: int) -> Iterator[Text]:
    if finding.to_read:
        yield Text("Transcripts to read", "bold")
    for exhibit in finding.to_read:
        yield Text(printable(f"dutybench show {shlex.quote(str(folder))} {exhibit.episode}"))
        yield paragraph(one_line(f"{exhibit.tactic}: {exhibit.why}"), width, "  ", "  ")
