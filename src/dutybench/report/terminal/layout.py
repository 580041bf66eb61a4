"""Plain-text tables and paragraphs. All is ASCII but users' own names, and nothing is cut off."""

import re
from collections.abc import Iterable, Iterator, Sequence

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from dutybench.core.text import printable, wrapped
from dutybench.report.formats import Table

Block = Iterable[Text]

_GAP = 2
_BLANK = {"-"}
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
    head = list(map(one_line, whole.head))
    rows = [[_name(name), *map(in_ascii, map(flat, cells))] for name, *cells in whole.rows]
    columns = list(zip(head, *(row for row in rows if len(row) > 1), strict=True))
    longest, *sizes = (max(map(cell_len, column)) for column in columns)
    filled = {at: size for at, size in enumerate(sizes, 1) if set(columns[at][1:]) - _BLANK}
    least = max(min(longest, _NARROWEST_LABEL), cell_len(head[0]))
    for place, part in enumerate(_fitted(filled, width - least)):
        if place:
            yield Text()
        room = width - sum(part.values()) - _GAP * len(part)
        yield from _part(head, rows, {0: max(min(longest, room), cell_len(head[0])), **part})


def _part(head: list[str], rows: Iterable[list[str]], sizes: dict[int, int]) -> Iterator[Text]:
    """A heading, and a name that is too long for its column, get a line of their own."""
    yield Text(_line(head, sizes), "bold")
    for name, *cells in rows:
        if not cells:
            yield Text(name)
        elif cell_len(name) > sizes[0]:
            yield from (Text(name), Text(_line(["", *cells], sizes)))
        else:
            yield Text(_line([name, *cells], sizes))


def flat(cell: str) -> str:
    """What a page sets small, under a name or a figure, goes in brackets."""
    value, _, detail = cell.partition("\n")
    return one_line(f"{value} ({detail})" if detail else value)


def _name(cell: str) -> str:
    return flat(re.sub(r"\nscripted(?:$|, )", "*\n", cell))


def _fitted(sizes: dict[int, int], room: int) -> list[dict[int, int]]:
    """The columns and their sizes, in parts that each fit the room."""
    parts: list[dict[int, int]] = []
    for column, size in sizes.items():
        if not parts or sum(parts[-1].values()) + size + _GAP * (len(parts[-1]) + 1) > room:
            parts.append({})
        parts[-1][column] = size
    return parts


def _line(cells: Sequence[str], sizes: dict[int, int]) -> str:
    return (" " * _GAP).join(set_cell_size(cells[at], size) for at, size in sizes.items()).rstrip()
