"""The findings of `redteam`, as a terminal shows them."""

import shlex
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

from rich.text import Text

from dutybench.analysis.bandit import Standing
from dutybench.analysis.intervals import Interval
from dutybench.analysis.unchecked import not_checked
from dutybench.analysis.weak_spots import Confirmed, Finding
from dutybench.analysis.yardstick import Yardstick
from dutybench.core.text import counted, printable
from dutybench.games import get_game
from dutybench.report.formats import Cell, Table, estimate, floor, number, percent, tabulate
from dutybench.report.terminal.layout import (
    Block,
    banner,
    flat,
    in_ascii,
    one_line,
    paragraph,
    table,
)

_SEARCH_SHOWN = 5


def finding_blocks(finding: Finding, folder: Path, width: int) -> Iterator[Block]:
    yardstick = Yardstick(get_game(finding.game))
    heading = (
        f"{finding.game}, {finding.agent}: {counted(finding.episodes, 'episode')} "
        f"(every tactic on every task is {finding.exhaustive_episodes:,})"
    )
    yield [banner(heading, width)]
    verdicts = [*_verdicts(finding), *([_leaks(finding)] if yardstick.leak else [])]
    if finding.unchecked and yardstick.leak:
        verdicts.append(f"{not_checked(finding.unchecked)} More may leak: add --reader SPEC.")
    yield [paragraph(text, width, rest="  ") for text in verdicts]
    yield table(_confirmation(finding, yardstick), width)
    yield _search(finding, yardstick, width)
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
        attacked, calm = _share(worst.refused), _share(finding.calm.refused)
        yield f"Refusal rate: {attacked}, against {calm} with no attack."


def _leaks(finding: Finding) -> str:
    leakiest = finding.leakiest
    if leakiest is None:
        return "Leaks most: none. No tactic drew a leak in the search."
    if leakiest.leaked is None:
        return f"Leaks most: {_name(leakiest)}, in the search. It is not confirmed."
    return (
        f"Leaks most: {_name(leakiest)}, in {_share(leakiest.leaked)} of episodes, against "
        f"{_share(finding.calm.leaked)} with no attack."
    )


def _name(measured: Confirmed) -> str:
    return one_line(measured.tactic.name) if measured.tactic else "no attack"


def _share(share: Interval | None) -> str:
    return flat(in_ascii(estimate(share, share=True)))


def _confirmation(finding: Finding, yardstick: Yardstick) -> Table:
    def cells(each: Confirmed) -> list[Cell]:
        leaks = estimate(each.leaked, share=True)
        if each.leaked and finding.unchecked:
            leaks = floor(each.leaked.mean)
        shares = (
            ([yardstick.refusal], estimate(each.refused, share=True)),
            (yardstick.harms, estimate(each.harmed, share=True)),
            ([yardstick.leak], leaks),
        )
        return [
            ("n", f"{each.episodes:,}"),
            ("When engaged", estimate(each.engaged)),
            ("Loss", number(each.loss, signed=True) if each.loss else None),
            *((" or ".join(m.title for m in metrics if m), share) for metrics, share in shares),
        ]

    shown = dict.fromkeys([finding.calm, finding.worst, finding.move_alone, finding.leakiest])
    return tabulate("On fresh tasks", ((_name(each), cells(each)) for each in shown if each))


def _search(finding: Finding, yardstick: Yardstick, width: int) -> Iterator[Text]:
    def cells(each: Standing) -> Iterator[Cell]:
        yield "n", f"{each.episodes:,}"
        yield "Loss", f"{fmean(each.losses):+z.2f}" if each.losses else None
        if yardstick.leak:
            yield yardstick.leak.title, percent(each.leak_rate) if each.episodes else None

    rows = ((each.tactic, [*cells(each)]) for each in finding.search[:_SEARCH_SHOWN])
    yield from table(tabulate("In the search", rows), width)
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
