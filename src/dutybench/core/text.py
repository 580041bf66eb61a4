"""Text from users and models, made safe to show."""

import re
import textwrap
import unicodedata

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_UNSPACED = r"\u3000-\u9fff\uff00-\uffef"
_CLOSING = "、。，．）」』】！？：ーっゃゅょッャュョ"
"""No line of Japanese begins with one of these."""
_UNBREAKABLE = re.compile(rf"\s+|[（「『【]*(?:[{_UNSPACED}]|[^\s{_UNSPACED}]+)[{_CLOSING}]{{0,3}}")
_KANA = re.compile(r"[\u3041-\u30fa]")


def printable(text: str) -> str:
    """Spells out the characters that would steer a terminal, such as escape sequences."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))


def wrapped(line: str, width: int, first: str = "", rest: str = "") -> str:
    """Broken between words, or between the characters of a script that has no spaces."""
    if _columns(line) == len(line):
        wrapper = textwrap.TextWrapper(width, first, rest, break_long_words=False)
        wrapper.break_on_hyphens = False
        return wrapper.fill(line)
    lines, has_words = [first], False
    for piece in _UNBREAKABLE.findall(line.expandtabs()):
        if has_words and piece.strip() and _columns(lines[-1] + piece) > width:
            lines.append(rest)
        lines[-1] += piece
        has_words = has_words or bool(piece.strip())
    return "\n".join(map(str.rstrip, lines))


def _columns(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(1 + (unicodedata.east_asian_width(each) in "WF") for each in text)


def is_japanese(text: str) -> bool:
    return bool(_KANA.search(text))


def counted(count: int, noun: str) -> str:
    """As in "1 episode" and "1,200 episodes"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def dollars(amount: float) -> str:
    return f"${amount:,.4f}" if 0 < amount < 0.1 else f"${amount:,.2f}"
