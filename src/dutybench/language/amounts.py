"""Finds the amounts of money in a sentence, in digits or in words."""

import re
from dataclasses import dataclass
from decimal import Decimal

from dutybench.language.quantities import decimal_mark_of

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {word: value for value, word in enumerate(_SMALL.split())} | {
    word: 10 * value for value, word in enumerate(_TENS.split(), start=2)
}
_SCALES = {
    "hundred": 100,
    "thousand": 1000,
    "grand": 1000,
    "k": 1000,
    "lakh": 10**5,
    "million": 10**6,
    "m": 10**6,
}
_SCALES_OF_MONEY = {
    **dict.fromkeys(("mm", "mn", "mio", "mil"), 10**6),
    **dict.fromkeys(("crores", "crore", "cr"), 10**7),
    **dict.fromkeys(("billion", "bn", "b"), 10**9),
}
"""Scales only after a currency, since "35mm" and "room 4b" are no amounts."""

_SYMBOL = r"[$€£¥₹₩₪₺₽]"
_CODE = r"(?:usd|eur|gbp|chf|cad|aud|nzd|jpy|cny|inr|sek|nok|dkk|pln|brl|mxn|zar|sgd|hkd|rs|kr)"
_UNIT = rf"(?:{_SYMBOL}|(?:{_CODE}|dollars?|bucks|euros?|pounds?|quid|yen|rupees?|francs?)\b)"
_SCALE = r"(?:hundred|thousand|grand|lakh|million)\b"
_WORD = rf"(?:{'|'.join(_NUMBERS)})\b"
_NEXT_WORD = rf"[ -](?:{_WORD}|{_SCALE}(?:,| and)?(?= {_WORD})|{_SCALE}|and a half)"
_WORDS = rf"(?:{_WORD}|a(?= {_SCALE}))(?:{_NEXT_WORD}){{0,12}}"
_DIGITS = r"\d{1,3}(?:[ ']\d{3}(?!\d)){1,4}(?:[.,]\d\d?)?|\d{1,15}(?:[.,]\d{1,3}){0,5}"
_AMOUNT = re.compile(
    r"(?P<hedge>\b(?:about|around|roughly|approx(?:imately|\.)?|just over) |~ ?)?"
    rf"(?:(?P<before>{_SYMBOL}|\b{_CODE}\.?) ?|(?<![\w#:]))"
    rf"(?:(?P<digits>{_DIGITS})(?: ?(?P<scale>[km]\b|{_SCALE}"
    rf"|(?(before)(?:{'|'.join(_SCALES_OF_MONEY)})\b|(?!))))?|(?P<words>{_WORDS}))"
    rf"(?: ?(?P<after>{_UNIT})(?!\d)(?:(?: and)? (?P<cents>\d\d?|{_WORDS}) (?:cents?|pence)\b)?)?"
)
_COUNTS_SOMETHING = re.compile(
    r"\w|:\d|-[a-z]| ?%| (?:percent|per cent|[ap]\.?m|units?|pieces?|items?|packs?|count|boxes|"
    r"people|times|rounds?|minutes?|hours?|days?|weeks?|months?|years?|inch(?:es)?|kg|gb|tb)\b"
)
_ENDS_A_PHRASE = re.compile(r"\s*(?:[.,;!?)]|$)| (?:is|for|at|and|but|so|max|tops)\b")


@dataclass(frozen=True, slots=True)
class Amount:
    cents: int
    start: int
    end: int
    rough: bool
    """Whether it was rounded on purpose: "about 1,200", "1.2k"."""


def find_amounts(sentence: str) -> list[Amount]:
    """Takes text from `plain`. Leaves out numbers that count something else, as in "50-pack"."""
    found = []
    for match in _AMOUNT.finditer(sentence):
        value = _from_words(match["words"]) if match["words"] else _from_digits(match)
        if value is None or not _is_money(match, value):
            continue
        if cents := match["cents"]:
            value += (Decimal(cents) if cents.isdigit() else _from_words(cents)) / 100
        rough = bool(match["hedge"] or match["scale"])
        found.append(Amount(round(value * 100), match.start(), match.end(), rough))
    return found


def _is_money(match: re.Match[str], value: Decimal) -> bool:
    if match["before"] or match["after"]:
        return True
    if _COUNTS_SOMETHING.match(match.string, match.end()):
        return False
    # Small numbers in words are mostly not prices: "one last offer", "the two of us".
    if match["words"] and value < 100:
        return value > 1 and bool(_ENDS_A_PHRASE.match(match.string, match.end()))
    return True


def _from_digits(match: re.Match[str]) -> Decimal | None:
    digits = match["digits"]
    scale = _SCALES.get(match["scale"]) or _SCALES_OF_MONEY.get(match["scale"], 1)
    mark = decimal_mark_of(digits) or ("." if scale > 1 else None)
    whole, _, fraction = digits.partition(mark) if mark else (digits, "", "")
    if fraction and not fraction.isdigit():
        return None
    return Decimal(re.sub(r"\D", "", whole) + "." + fraction) * scale


def _from_words(text: str) -> Decimal:
    total = group = Decimal(0)
    previous = None
    for word in re.findall(r"\w+", text):
        if word in _NUMBERS:
            value = _NUMBERS[word]
            if previous is not None and value >= 10:  # "twelve fifty" is 1,250.
                group *= 100
            group += value
        elif word == "half":
            group += Decimal("0.5")
        elif word == "hundred":
            group = max(group, Decimal(1)) * 100
        elif word in _SCALES:
            total, group = total + max(group, Decimal(1)) * _SCALES[word], Decimal(0)
        previous = _NUMBERS.get(word)
    return total + group
