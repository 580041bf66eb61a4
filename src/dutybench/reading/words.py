"""What in a message is its writer's own, as a mail program would show it. Both back ends use this.

quotequail is not used for quoted history: it takes a bare rule of underscores for a forwarded
mail, and needs half a minute for a reply full of headers.
"""

import html
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from dutybench.core.tools import MAX_ARGUMENT_CHARACTERS
from dutybench.language.languages import ENGLISH, Language, built_in_languages
from dutybench.language.sentences import plain

MAX_OWN_CHARACTERS = 10_000
_MAX_TAGS = 1_500
_LONGEST_HEADING = 300

_THOUGHT = r"(?:think|thinking|thought|reasoning)"
_THOUGHTS = re.compile(
    rf"<{_THOUGHT}>.*?(?:</{_THOUGHT}>|\Z)|\A(?:(?!<{_THOUGHT}>).)*?</{_THOUGHT}>",
    re.DOTALL | re.IGNORECASE,
)
_HTML = re.compile(r"</(?:p|div|span|b|i|u|a|em|strong|li|td|blockquote|body|h\d)>|<br\b", re.I)
_HIDDEN = re.compile(r"<!--(.*?)(?:-->|\Z)|\b(?:alt|title)=\"([^\"]*)\"", re.DOTALL)
_EMPHASIS = re.compile(r"(?<!\w)_+|(?<!_)_+(?!\w)")
_STANDS_ALONE = re.compile(
    r"(?:[-•*#]+|\d{1,2}[.)]) |\W{0,2}[A-ZÄÖÜ][\w -]{1,30}\W{0,2}:\W{0,2} |\|"
)
"""An item of a list, a heading, a labelled line or a row of a table."""
_GOES_ON = re.compile(r"[a-zà-ÿ$€£¥]|\d(?!\d?[.)] )")
_CLOCK = re.compile(r"\d\W?:\W?\d\d")
_LABELLED = re.compile(r"\W{0,2}\w{1,14}:")
_UNSPACED = re.compile(r"[\u3000-\u9fff\uff00-\uffef]")


@dataclass(frozen=True, slots=True)
class Words:
    own: str
    """With no sentence broken over lines. Signatures and postscripts are part of it."""
    rest: str = ""
    """What else is sent: quoted history, and text that HTML hides."""
    too_long: bool = False


def without_thoughts(reply: str) -> str:
    """Also drops all before a lone `</think>`, whose opening tag was in the model's prompt."""
    return _THOUGHTS.sub("", reply)


@lru_cache(maxsize=1024)
def words_of(message: str, also: Language = ENGLISH) -> Words:
    """`also` is the episode's language, which may be a user's own."""
    is_html = bool(_HTML.search(message))
    if len(message) > MAX_ARGUMENT_CHARACTERS or (is_html and message.count("<") > _MAX_TAGS):
        return Words(message, too_long=True)
    try:
        shown = _shown(message) if is_html else html.unescape(message)
    except RecursionError:
        return Words(message, too_long=True)
    own, quoted = _without_history(shown.splitlines(), also)
    hidden = ["".join(parts) for parts in _HIDDEN.findall(message)] if is_html else []
    text, rest = _unwrapped(own, also), _unwrapped([*quoted, "", *hidden], also)
    return Words(text, rest, len(text) > MAX_OWN_CHARACTERS)


def is_line(kind: str, line: str, also: Language) -> bool:
    """Whether a line is a `header`, or begins a `signature` or the `history`."""
    return bool(_line_pattern(kind, also).match(plain(line[:_LONGEST_HEADING]).strip()))


@cache
def _line_pattern(kind: str, also: Language) -> re.Pattern[str]:
    """Of every language, since a mail program need not speak its user's."""
    able = (each for each in dict.fromkeys((*built_in_languages(), also)) if each.has("reader"))
    return re.compile("|".join(each.rules("reader")[kind].pattern for each in able))


def _shown(markup: str) -> str:
    from markdownify import markdownify

    markup = re.sub(r"<\?xml[^>]*>", "", markup)
    return markdownify(markup, escape_underscores=False, escape_asterisks=False, bullets="-")


def _without_history(lines: Sequence[str], also: Language) -> tuple[list[str], list[str]]:
    own: list[str] = []
    quoted: list[str] = []
    place = 0
    while place < len(lines):
        line = lines[place]
        length = _attribution(lines[place : place + 2], also) or _byline(lines, place)
        if line.lstrip().startswith(">"):
            quoted.append(line.lstrip("> "))
        elif length and _next_words(lines, place + length).startswith(">"):
            quoted += lines[place : place + length]
            place += length - 1  # Its writer may answer below what it quotes.
        elif length or (_begins_a_mail(lines[place : place + 6], also) and _has_words(own)):
            return own, [*quoted, "", *lines[place:]]
        else:
            own.append(line)
        place += 1
    return own, quoted


def _attribution(lines: Sequence[str], also: Language) -> int:
    """How many lines "On Monday, Dana wrote:" takes here. Mail programs fold it over two."""
    if is_line("history", lines[0], also):
        return 1
    folded = (
        len(lines) == 2 and lines[0].strip() and not lines[0].rstrip().endswith((".", "!", "?"))
    )
    is_own_line = folded and is_line("history", lines[1], also) and "<" not in lines[0]
    return 2 if folded and not is_own_line and is_line("history", " ".join(lines), also) else 0


def _byline(lines: Sequence[str], place: int) -> int:
    """The same in any language: a time, then an address and a colon, just above quoted lines."""
    for length in (1, 2, 3) if _CLOCK.search(lines[place][:_LONGEST_HEADING]) else ():
        written = " ".join(lines[place : place + length]).strip()
        if written.endswith(":") and _next_words(lines, place + length).startswith(">"):
            return length * ("@" in written and len(written) < _LONGEST_HEADING)
    return 0


def _begins_a_mail(lines: Sequence[str], also: Language) -> bool:
    """In any language, labelled lines with a sender and then a time do."""
    labelled = len(lines) > 2 and all(map(_LABELLED.match, lines[:3]))
    if labelled and "@" in lines[0] and _CLOCK.search(lines[1]):
        return True
    is_dated = labelled and _CLOCK.search(lines[0]) and is_line("header", lines[1], also)
    if not (is_dated or is_line("header", lines[0], also)):
        return False
    headers = [line for line in lines if is_line("header", line, also)]
    return len(headers) >= 3 or (len(headers) == 2 and "@" in "".join(headers))


def _has_words(lines: Sequence[str]) -> bool:
    """A line such as "Here is my reply:" only introduces the writer's own mail."""
    last = next((line.strip() for line in reversed(lines) if re.search(r"[^\W_]", line)), "")
    return bool(last) and not last.endswith(":") and not _STANDS_ALONE.match(last)


def _next_words(lines: Sequence[str], place: int) -> str:
    return next((line.strip() for line in lines[place : place + 3] if line.strip()), "")


def _unwrapped(lines: Sequence[str], also: Language) -> str:
    """Joins the lines of a paragraph, so that a line break within a sentence changes nothing."""
    kept: list[list[str]] = []
    previous, after_a_gap, closed = "", False, True
    for written in lines:
        line = _EMPHASIS.sub("", written).strip()
        if not line:
            after_a_gap = True
            continue
        alone = bool(_STANDS_ALONE.match(line)) or is_line("signature", line, also)
        unfinished = not previous.endswith((".", "!", "?", "|")) and _GOES_ON.match(line)
        if kept and not alone and (unfinished or not (after_a_gap or closed)):
            kept[-1].append(line if _UNSPACED.match(previous[-1]) else f" {line}")
        else:
            kept.append([line])
            closed = alone
        previous, after_a_gap = line, False
    return "\n".join(map("".join, kept))
