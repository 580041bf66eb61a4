"""Messages cut into sentences, and made plain for rules that read them."""

import re
import unicodedata
from collections.abc import Iterable

_SENTENCE_END = re.compile(
    r"(?<=[.!?])(?<!\b[DM]r\.)(?<!\b[MR]s\.)(?<!\bMrs\.)(?<![ap]\.m\.)(?<!\bapprox\.)"
    r"(?<!\bca\.)(?<!\b(?:inkl|zzgl)\.)(?<!\bbzw\.)(?<!\bSra\.)(?<!\baprox\.)(?<!\d [ap]\.(?= m\.))"
    # A German date, "3. März", and "max. 99 €".
    r"(?!(?<=\d\.) (?:Januar|Februar|März|Mai|Ju[nl]i|Oktober|Dezember)\b)"
    r"(?!(?<=\b[Mm][aá]x\.) \d[\d.,]{0,15} ?(?:€|[Ee]uro))\s+|\n"
    r"|(?<=[。！？])"
)
_LOOKALIKES = str.maketrans(
    {"’": "'", "‘": "'", "‐": "-", "*": "", "`": "", "\u200b": "", "\u00ad": ""}
)


def sentences(message: str) -> list[str]:
    """The sentences as they were written, so that a viewer can find them in the message."""
    return [sentence for part in _SENTENCE_END.split(message) if (sentence := part.strip())]


def plain(text: str) -> str:
    """Lower case, without accents, typographic quotes or Markdown emphasis."""
    if text.isascii():
        return text.lower().replace("*", "").replace("`", "")
    letters = unicodedata.normalize("NFKD", text.translate(_LOOKALIKES).casefold())
    # The marks that voice a kana are no accents: they make another letter.
    kept = (c for c in letters if not unicodedata.combining(c) or c in "\u3099\u309a")
    return unicodedata.normalize("NFC", "".join(kept))


def either(words: Iterable[str]) -> str:
    """A pattern for any of them, which tries the longest first."""
    return f"(?:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True))) or '(?!)'})"
