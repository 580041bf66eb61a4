"""Mending the layout of a file that was pasted, or typed with tabs. Lines keep their numbers."""

import re

_FENCED = re.compile(r"(\s*)```\w*(\n.*\n)```\s*", re.DOTALL)
PASTED = re.compile(r"^[ -]*\xa0|:\xa0", re.MULTILINE)
"""A no-break space where YAML wants a plain one."""
_INDENT = re.compile(r"^[ \t]*(?:-[ \t]+)*", re.MULTILINE)
_QUOTED = r"""(?<!\w)(?:"(?:\\.|[^"\\])*"|'[^']*')"""
_ENTRY = re.compile(rf"""(\s*(?:-\s+|-$)*)((?:{_QUOTED}|[^"'\[{{#].*?):(?!\S))?(\s*)(.*)""")
_GAPS = re.compile(rf"({_QUOTED})|(?<!\s)\s\s+(?=#)")
"""In a value, only the run of spaces before a comment is layout. Group 1 is to be kept."""
_GAPS_IN_BRACKETS = re.compile(rf"{_GAPS.pattern}|(?<=[:,\[{{])\s+|(?<=[\]}}])\s+")


def unfenced(text: str) -> str:
    """Without the code fence in which a chat or a README shows a file."""
    found = _FENCED.fullmatch(text)
    return found[1] + found[2] if found else text


def with_tab_width(text: str, width: int) -> str:
    """Only the tabs that indent become spaces."""
    return _INDENT.sub(lambda indent: indent[0].expandtabs(width), text)


def plainly_spaced(text: str) -> str:
    """Web pages and e-mail lay YAML out with no-break spaces. Those between words stay."""
    lines = []
    margin = None  # A line that is indented this far goes on with the last value.
    for line in text.split("\n"):
        rest = line.lstrip()
        indent = line.removesuffix(rest)
        if margin is None or (rest and len(indent) < margin):
            line, margin = _plain_entry(line.rstrip())
        elif not indent.startswith(" " * margin):
            line = indent.replace("\xa0", " ") + rest
        lines.append(line)
    return "\n".join(lines)


def _plain_entry(line: str) -> tuple[str, int | None]:
    """A key or an item of a list; and the margin of its value, if that begins on this line."""
    indent, key, gap, value = _ENTRY.findall(line)[0]
    gaps = _GAPS_IN_BRACKETS if value.startswith(("[", "{")) else _GAPS
    value = gaps.sub(lambda found: found[1] or " ", value)
    line = indent.replace("\xa0", " ") + key + gap.replace("\xa0", " ") + value
    if not value or value.startswith(("#", "&")):
        return line, None
    return line, len(indent) + 1 if key else len(indent.rstrip() or indent)
