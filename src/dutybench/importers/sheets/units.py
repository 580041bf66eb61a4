"""What a heading says of its prices: their currency, and a scale such as thousands."""

import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, lru_cache

from dutybench.importers.sheets.words import known, phrases, vocabulary, words_of
from dutybench.language.currencies import codes_by_name, is_currency

_LANGUAGES = "cs da de el es fi fr hu id it nb nl pl pt ro ru sv tr uk vi"
_ALSO_WORDS = re.compile(r"all|bob|cup|gel|mad|mop|pen|sos|top|try|bam|cop|rub|bad|sit|ft|fr|lei")
_PER = re.compile(r"(?:\b(?:per|pro|par|por|je)\s|/)\s*([\d.,]*\s*[^\W\d]*\d?)", re.IGNORECASE)
_PASSED_OVER = re.compile(r"\d[\d.,]*\s?%|(?<!\d)(?:19|20)\d\d(?!\d)|\b(?:Q|FY)\d+", re.IGNORECASE)
_POWER = re.compile(r"(?<![\d.,])(?:10\s?(?:\^|\*\*)\s?|1[eE]\+?)(\d)\b")
_ZEROS = re.compile(r"(?<![\d.,])(?:1(?=0|[.,'’\s]0))?((?:[.,'’\s]?0){2,9})(?:['’]?s)?(?!\d)")
_TOKEN = re.compile(
    r"(?:(?<![A-Za-z])[A-Za-z]{1,2})?[^\w\s().,/\[\]'’-]|[千百万萬億亿천만]+|[元円원]|[^\W\d_]+|\d+"
)
_ODD_SCALE = re.compile(r"\b1/10+\b|\b0[.,]0*1\b|\b[2-9]0+['’]?s\b")
_STRAY_LETTERS = ("b", "c", "p", "t")
"""Scales only where they stand alone, and not in `P&P` or `Plan B`."""
_PREFIXES = {"k": 1000, "t": 1000, "m": 1_000_000}
"""As in `k€`, `TEUR` and `MSEK`."""


@dataclass(frozen=True, slots=True)
class Unit:
    signs: tuple[str, ...] = ()
    scale: Decimal | None = None
    rest: tuple[str, ...] = ()
    """The words that are neither."""
    doubt: str = ""
    """What may be a scale, and cannot be read as one."""


@lru_cache(maxsize=4096)
def unit_of(heading: str, *, foreign: bool = False) -> Unit:
    """With `foreign`, unknown words are looked up in other languages, which takes a moment."""
    text = re.sub(r"(?<=[a-z]{2})(?=[A-Z])|_", " ", heading[:200]).replace("GBp", "GBP pence")
    text = unicodedata.normalize("NFKC", re.sub(r"(?<=10)([²³⁶⁹])", r"^\1", text))
    doubts = _ODD_SCALE.findall(text)
    text = _PASSED_OVER.sub(" ", _PER.sub(_unless_unit, text))
    signs = []
    for name, code in codes_by_name().items():
        if name in text.casefold():
            text = re.sub(rf"{re.escape(name)}s?", " ", text, flags=re.IGNORECASE)
            signs.append(code)
    scales = [Decimal(10) ** int(power) for power in _POWER.findall(text)]
    text = _POWER.sub(" ", text)
    scales += [Decimal(10) ** zeros.count("0") for zeros in _ZEROS.findall(text)]
    own_signs, own_scales, rest = _sort_words(text, heading)
    signs, scales = signs + own_signs, scales + own_scales
    if signs and "m" in rest:
        rest.remove("m")
        scales.append(Decimal(_PREFIXES["m"]))
    doubts += [
        word for word in rest if word in known("unclear_scales") or (scales and word.isdigit())
    ]
    doubts += re.findall(r"(?:\b[xX]|[×*÷])\s?[1-9]\d*", _ZEROS.sub(" ", text))
    if foreign and (unread := set(rest) - known("qualifiers") - heading_words()):
        for word in sorted(unread & _foreign_scales().keys() - set(doubts)):
            scales += _foreign_scales()[word]
    if len(scales) > 1:
        doubts.append(heading[:60])
    return Unit(tuple(signs), next(iter(scales), None), tuple(rest), next(iter(doubts), ""))


def _sort_words(text: str, heading: str) -> tuple[list[str], list[Decimal], list[str]]:
    """The currency signs, the scales and the other words in what is left of a heading."""
    signs: list[str] = []
    scales: list[Decimal] = []
    rest = []
    for token in _TOKEN.findall(_ZEROS.sub(" ", text)):
        word = "".join(words_of(token))
        if _names_currency(token, text):
            signs.append(token)
        elif token[0].lower() in _PREFIXES and _names_currency(token[1:], text):
            signs.append(token[1:])
            scales.append(Decimal(_PREFIXES[token[0].lower()]))
        elif token[-1] in "kKmM" and token[:-1].isupper() and _names_currency(token[:-1], text):
            signs.append(token[:-1])
            scales.append(Decimal(_PREFIXES[token[-1].lower()]))
        elif word in _STRAY_LETTERS and not re.search(
            rf"(?:[(\[$€£]|\bin )\s?{token}(?:[)\]]|$)", heading
        ):
            continue
        elif scale := _scales().get(word):
            scales.append(scale)
            signs += ["GBP"] * (word in ("pence", "p", "gbx"))
        elif word:
            rest.append(word)
    return signs, scales, rest


@cache
def heading_words() -> frozenset[str]:
    lines = [line for lines in vocabulary()["headings"].values() for line in lines]
    return frozenset(word for line in lines for name in phrases(line) for word in name.split())


def _unless_unit(found: re.Match[str]) -> str:
    """`Price/EUR` names a currency. In `Price/m` or `per 100`, no scale is meant."""
    after = found[1].strip()
    is_unit = found[0].startswith("/") and (after == "000" or _names_currency(after, found.string))
    return f" {after} " if is_unit else " "


def _names_currency(token: str, heading: str) -> bool:
    """Some codes are everyday words too, as in `Top price` and `ALL IN`."""
    if not _ALSO_WORDS.fullmatch(token.lower()):
        return is_currency(token)
    if re.search(rf"[(\[]{token}\.?[)\]]", heading) and token.lower() not in ("all", "top"):
        return is_currency(token)
    leads = re.search(rf"\b(?:ALL|TOP)\b(?<={token})[\s-]+\w", heading)
    shouted = heading.isupper() and not heading.rstrip(")] ").endswith(token)
    return token.isupper() and not leads and not shouted and is_currency(token)


@cache
def _scales() -> dict[str, Decimal]:
    listed = vocabulary()["scales"].items()
    return {word: Decimal(scale) for scale, words in listed for word in phrases(words)}


@cache
def _foreign_scales() -> dict[str, set[Decimal]]:
    from babel import Locale

    scales = defaultdict(set)
    for language in _LANGUAGES.split():
        for patterns in Locale(language).compact_decimal_formats["long"].values():
            for size in ("1000", "1000000", "1000000000"):
                if size in patterns and (words := words_of(patterns[size].suffix[0])):
                    scales[words[-1]].add(Decimal(size))
    return dict(scales)
