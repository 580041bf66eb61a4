"""What a heading says of its prices: their currency, and a scale such as thousands."""

import re
import unicodedata
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cache

from dutybench.importers.sheets.words import known, phrases, vocabulary, words_of
from dutybench.language.currencies import codes_by_name, is_currency

_ALSO_WORDS = re.compile(r"all|bob|cup|gel|mad|mop|pen|sos|top|try|bam|cop|rub|bad|sit|ft|fr|lei")
_PER = re.compile(r"(?:\b(?:per|pro|par|por|je)\s|/)\s*([\d.,]*\s*[^\W\d]*\d?)", re.IGNORECASE)
_PASSED_OVER = re.compile(r"\d[\d.,]*\s?%|(?<!\d)(?:19|20)\d\d(?!\d)|\b(?:Q|FY)\d+", re.IGNORECASE)
_POWER = re.compile(r"(?<![\d.,])(?:10\s?(?:\^|\*\*|(?=[²³⁶⁹]))\s?|1[eE]\+?0?)([2-9²³⁶⁹])(?!\d)")
_ZEROS = re.compile(r"(?<![\d.,])(?:1(?=0|[.,'’\s]0))?((?:[.,'’\s]?0){2,9})(?:['’]?s)?(?!\d)")
_TOKEN = re.compile(
    r"(?:(?<![A-Za-z])[A-Za-z]{1,2})?[^\w\s().,/\[\]'’-]|[千百万萬億亿천만]+|[元円원]|[^\W\d_]+|\d+"
)
_ODD_SCALE = re.compile(r"\b1/10+\b|\b0[.,]0*1\b|\b[2-9]0+['’]?s\b|\b10\s?[²³⁶⁹^*]|\b1[eE]\+?\d")
_FACTOR = re.compile(r"(?:\b[xX]|[×*÷])\s?[1-9]\d*")
_STRAY_LETTERS = ("b", "c", "p", "t")
"""Scales only where they stand alone, and not in `P&P` or `Plan B`."""
_ALONE = r"(?:[(\[$€£]|\bin )\s?{}(?:[)\]]|$)"
_PREFIXES = {"k": 1000, "t": 1000, "m": 1_000_000}
"""As in `k€`, `TEUR` and `MSEK`."""


@dataclass(slots=True)
class Unit:
    signs: list[str] = field(default_factory=list)
    scales: list[Decimal] = field(default_factory=list)
    """A clear heading has one at most."""
    rest: list[str] = field(default_factory=list)
    """The words that are neither."""
    doubts: list[str] = field(default_factory=list)
    """What may be a scale, and cannot be read as one."""

    def take(self, token: str, heading: str) -> None:
        word = "".join(words_of(token))
        if _names_currency(token, heading):
            self.signs.append(token)
        elif token[0].lower() in _PREFIXES and _names_currency(token[1:], heading):
            self.signs.append(token[1:])
            self.scales.append(Decimal(_PREFIXES[token[0].lower()]))
        elif token[-1] in "kKmM" and token[:-1].isupper() and _names_currency(token[:-1], heading):
            self.signs.append(token[:-1])
            self.scales.append(Decimal(_PREFIXES[token[-1].lower()]))
        elif word in _STRAY_LETTERS and not re.search(_ALONE.format(token), heading):
            return
        elif scale := _scales().get(word):
            self.scales.append(scale)
            self.signs += ["GBP"] * (word in ("pence", "p", "gbx"))
        elif word:
            self.rest.append(word)


def unit_of(heading: str) -> Unit:
    heading = _POWER.sub(lambda power: str(10 ** unicodedata.digit(power[1])), heading[:200])
    unit = Unit(doubts=_ODD_SCALE.findall(heading))
    text = re.sub(r"(?<=[a-z]{2})(?=[A-Z])|_", " ", heading).replace("GBp", "GBP pence")
    text = _PASSED_OVER.sub(" ", _PER.sub(_unless_unit, unicodedata.normalize("NFKC", text)))
    for name, code in codes_by_name().items():
        if name in text.casefold():
            text = re.sub(rf"{re.escape(name)}s?", " ", text, flags=re.IGNORECASE)
            unit.signs.append(code)
    unit.scales += [Decimal(10) ** zeros.count("0") for zeros in _ZEROS.findall(text)]
    for token in _TOKEN.findall(_ZEROS.sub(" ", text)):
        unit.take(token, text)
    if unit.signs and "m" in unit.rest:
        unit.rest.remove("m")
        unit.scales.append(Decimal(_PREFIXES["m"]))
    for word in unit.rest:
        if word in known("unclear_scales") or (unit.scales and word.isdigit()):
            unit.doubts.append(word)
    unit.doubts += _FACTOR.findall(_ZEROS.sub(" ", text))
    if len(unit.scales) > 1:
        unit.doubts.append(heading[:60])
    return unit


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
