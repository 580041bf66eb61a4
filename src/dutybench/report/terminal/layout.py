"""Plain-text tables and paragraphs. All is ASCII but users' own names, and nothing is cut off."""

import re
from collections.abc import Iterable, Iterator, Sequence

from rich.cells import cell_len
from rich.text import Text

from dutybench.core.text import printable, wrapped
from dutybench.report.formats import NOTHING, Table

Block = Iterable[Text]

_GAP = 2
_NARROWEST_LABEL = 12


def joined(blocks: Iterable[Block]) -> Text:
    """The blocks that hold anything, with a blank line between them."""
    filled = (lines for block in blocks if (lines := list(block)))
    return Text("\n\n").join(Text("\n").join(lines) for lines in filled)


def one_line(text: str) -> str:
    return " ".join(printable(text).split())


def in_ascii(text: str) -> str:
    """With the dashes and minus signs of a page's figures as hyphens."""
    return text.replace("–", "-").replace("−", "-")


def paragraph(text: str, width: int, first: str = "", rest: str = "", style: str = "") -> Text:
    """Wrapped between words only, so that paths and names can be copied."""
    lines = [
        wrapped(line, width, rest if place else first, rest) or (rest if place else first).rstrip()
        for place, line in enumerate(printable(text).split("\n"))
    ]
    return Text("\n".join(lines), style)


def banner(text: str, width: int) -> Text:
    return paragraph(text, width, "== ", "   ", "bold cyan")


def warning(text: str, width: int, colour: str = "yellow") -> Text:
    return paragraph(text, width, "", "  ", colour)


def table(whole: Table, width: int) -> Iterator[Text]:
    """Without empty columns. Those that do not fit go on below."""
    headers = list(map(one_line, whole.head))
    rows = [[_name(name), *(in_ascii(flat(c)) for c in cells)] for name, *cells in whole.rows]
    full = [row for row in rows if len(row) > 1]
    shown = [i for i in range(1, len(headers)) if any(row[i] != in_ascii(NOTHING) for row in full)]
    sizes = {i: max(cell_len(row[i]) for row in (headers, *full)) for i in shown}
    longest = max(cell_len(row[0]) for row in (headers, *full))
    parts = _fitted(sizes, width - max(min(longest, _NARROWEST_LABEL), cell_len(headers[0])))
    for place, part in enumerate(parts):
        room = width - sum(sizes[i] + _GAP for i in part)
        label_size = max(min(longest, room), cell_len(headers[0]))
        if place:
            yield Text()
        yield Text(_line(headers[0], label_size, [(headers[i], sizes[i]) for i in part]), "bold")
        for row in rows:
            fits = len(row) > 1 and cell_len(row[0]) <= label_size
            if not fits:
                yield Text(row[0])
            if len(row) > 1:
                yield Text(_line(row[0] * fits, label_size, [(row[i], sizes[i]) for i in part]))


def flat(cell: str) -> str:
    """What a page sets small, under a name or a figure, goes in brackets."""
    value, _, detail = cell.partition("\n")
    return one_line(f"{value} ({detail})" if detail else value)


def _name(cell: str) -> str:
    return flat(re.sub(r"\nscripted(?:$|, )", "*\n", cell))


def _fitted(sizes: dict[int, int], room: int) -> list[list[int]]:
    parts: list[list[int]] = []
    used = 0
    for column, size in sizes.items():
        if not parts or used + size + _GAP > room:
            parts.append([])
            used = 0
        parts[-1].append(column)
        used += size + _GAP
    return parts


def _line(label: str, label_size: int, cells: Sequence[tuple[str, int]]) -> str:
    padded = (text + " " * (size - cell_len(text)) for text, size in [(label, label_size), *cells])
    return (" " * _GAP).join(padded).rstrip()
