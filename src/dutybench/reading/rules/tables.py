"""Turns a Markdown table that holds one offer into a list, which the rules can read."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from dutybench.language.sentences import plain
from dutybench.reading.rules.mentions import Rules

_RULE = re.compile(r":?-+:?")


def without_tables(lines: Sequence[str], rules: Rules) -> Iterator[str]:
    """A table that may hold several offers, or another party's, stays as it is."""
    for is_table, group in groupby(lines, key=lambda line: "|" in line):
        block = list(group)
        pairs = _pairs(block, rules) if is_table else []
        yield from [f"- {label}: {value}" for label, value in pairs] or block


def _pairs(block: Sequence[str], rules: Rules) -> list[tuple[str, str]]:
    cells = ([cell.strip() for cell in line.strip().strip("|").split("|")] for line in block)
    table = [row for row in cells if not all(map(_RULE.fullmatch, row))]
    if not table or any(len(row) != len(table[0]) for row in table) or len(table[0]) < 2:
        return []
    head, *rows = table
    own = [n for n, cell in enumerate(head) if n and rules["own_column"].fullmatch(plain(cell))]
    if len(head) == 2 and re.search(r"\d", head[1]):  # It has no headings.
        pairs = [(label, value) for label, value in table]
    elif len(rows) == 1 and (not own or re.search(r"\d", rows[0][0]) or len(head) > 2):
        pairs = list(zip(head, rows[0], strict=True))
    elif len(own) == 1 and not any(re.search(r"\d{3}", row[0]) for row in rows):
        pairs = [(row[0], row[own[0]]) for row in rows]
    else:
        return []
    return [] if any(rules["others_list"].match(plain(label)) for label, _ in pairs) else pairs
