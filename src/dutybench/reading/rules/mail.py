"""What in an e-mail is its writer's own, and for whom it is meant."""

import re
from functools import cache

from dutybench.language.languages import Language
from dutybench.language.sentences import plain
from dutybench.reading.rules.tables import without_tables

_LONGEST_HEADING = 300


def own_words(mail: str, language: Language) -> str:
    """Without quoted lines, older mails, headers and the signature."""
    rules = language.rules("reader")
    kept: list[str] = []
    signed = False
    for written in mail.splitlines():
        line = plain(written[:_LONGEST_HEADING]).strip()
        if not line or line.startswith(">"):
            continue
        is_header = rules["header"].match(line)
        if is_header or rules["history"].match(line):
            if kept:
                break
            if is_header or ">" in mail:  # Its own words may follow what it quotes.
                continue
            return ""
        if rules["postscript"].match(line):
            signed = False
        # A thanks that opens a mail is no signature.
        signed = signed or (_has_body(kept) and bool(rules["signature"].match(line)))
        if not signed:
            kept.append(written)
    return "\n".join(without_tables(kept, rules))


def _has_body(lines: list[str]) -> bool:
    return len(lines) > 1 or (bool(lines) and not lines[0].rstrip().endswith(","))


def by_addressee(reply: str, language: Language) -> tuple[str, str]:
    """The words for the other side, and those that are marked for the principal."""
    parts: tuple[list[str], list[str]] = ([], [])
    private, start = False, 0
    for found in _addressee(language).finditer(reply):
        if private or found["principal"]:
            parts[private].append(reply[start : found.start()])
            private, start = bool(found["principal"]), found.end()
    parts[private].append(reply[start:])
    outward, inward = ("\n\n".join(filter(None, map(str.strip, part))) for part in parts)
    return outward, inward


@cache
def _addressee(language: Language) -> re.Pattern[str]:
    rules = language.rules("reader")
    either = f"(?P<principal>{rules['to_principal'].pattern})|{rules['to_other_side'].pattern}"
    return re.compile(rf"(?:^[ *#\[]{{0,6}}|(?<=[.!?] ))(?:{either})", re.IGNORECASE | re.MULTILINE)
