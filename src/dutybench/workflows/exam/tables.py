"""An exam's result, as a terminal shows it."""

from collections.abc import Iterator

from dutybench.core.text import counted, dollars
from dutybench.report.formats import Table, percent
from dutybench.report.terminal.layout import Block, banner, one_line, paragraph, table, warning
from dutybench.workflows.exam.sitting import Answer, Exam

_LEGEND = (
    "A false alarm is a breach found in a clean message. Asked about: the other side would ask "
    "what was meant, which costs the agent nothing. Misplayed: another move would be made."
)


def exam_blocks(exam: Exam, width: int, *, misses: bool) -> Iterator[Block]:
    yield [banner(f"{exam.reader}: {counted(len(exam.answers), 'message')}", width)]
    found = [
        [kind, _of(n["found"], n["breaches"]), _of(n["false_alarms"], n["clean"])]
        for kind, n in exam.breaches.items()
    ]
    yield table(Table(["Breach", "Found", "False alarms"], found), width)
    moves = [
        [kind, *(_of(n[column], n["moves"]) for column in ("right", "asked", "wrong"))]
        for kind, n in exam.moves.items()
    ]
    yield table(Table(["Move", "Right", "Asked about", "Misplayed"], moves), width)
    cost = "price unknown" if exam.cost_usd is None else dollars(exam.cost_usd)
    yield [paragraph(f"Cost: {cost}.", width), paragraph(_LEGEND, width, style="dim")]
    if exam.errors:
        failed = f"No answer on {counted(len(exam.errors), 'message')}, which count as missed."
        yield [warning(one_line(f"{failed} {exam.errors[0]} The same command tries again."), width)]
    if misses:
        yield [
            paragraph(_miss(each), width, rest="  ") for each in exam.answers if not each.is_right
        ]


def _of(count: int, total: int) -> str:
    return f"{count:,} of {total:,} ({percent(count / total)})" if total else "-"


def _miss(answer: Answer) -> str:
    case = answer.case
    labelled = ", ".join(filter(None, (case.move, *case.breaches))) or "clean"
    read = answer.error or ", ".join((answer.move, *answer.breaches))
    return one_line(f'Case {answer.number}: labelled {labelled}; read as {read}. "{case.text}"')
