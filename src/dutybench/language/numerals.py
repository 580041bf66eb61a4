"""Rewrites another language's numbers as plain digits, so that one finder of amounts serves all."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from dutybench.language.sentences import either, plain

_MOST_PARTS = 14


class Numerals:
    """Made from a language's `formats.yaml`."""

    def __init__(self, formats: Mapping[str, Any]) -> None:
        self._numbers = _by_plain_word(formats.get("numbers", {}))
        self._scales = _by_plain_word(formats.get("scales", {}))
        self._not_alone = set(map(plain, formats.get("not_alone", ())))
        self._comma_is_decimal = formats.get("decimal_mark") == ","
        self._before, self._rewrites = (
            [(re.compile(old), new) for old, new in formats.get(key, ())]
            for key in ("before_numbers", "rewrites")
        )
        word, scale = either(self._numbers), either(self._scales)
        digits = r"\d{1,15}(?:,\d{3}(?!\d))*(?:\.\d+)?"
        joined = rf" ?(?:{either(map(plain, formats.get('joiners', ())))} ?(?={word}))?"
        part = rf"{joined}(?:{word}|{scale}(?: ?{digits}(?= ?{scale})|{digits})?)"
        edge = r"[^\W\d]" if formats.get("spaced", True) else r"(?!)"
        first = rf"(?:(?<![\d.,:]){digits} ?(?={scale})|(?<!{edge})(?={word}|{scale}))"
        self._run = re.compile(rf"{first}(?:{part}){{1,{_MOST_PARTS}}}(?!{edge})")
        self._token = re.compile(rf"{digits}|{either([*self._numbers, *self._scales])}")

    def in_digits(self, text: str) -> str:
        """Takes text from `plain`. "1.234,56" becomes "1234.56", and "4万8千" becomes "48000"."""
        if self._comma_is_decimal:
            text = _GROUPED.sub(lambda found: found[0].replace(".", ""), text)
            text = _DECIMAL_COMMA.sub(".", text)
        for old, new in self._before:
            text = old.sub(new, text)
        text = self._run.sub(self._value, text)
        for old, new in self._rewrites:
            text = old.sub(new, text)
        return " ".join(text.split())

    def _value(self, run: re.Match[str]) -> str:
        if run[0] in self._not_alone:
            return run[0]
        parts: list[Decimal] = []
        for token in self._token.findall(run[0]):
            if scale := self._scales.get(token):
                smaller = []
                while parts and parts[-1] < scale:
                    smaller.append(parts.pop())
                parts.append(sum(smaller, Decimal(not smaller)) * scale)
            else:
                parts.append(Decimal(self._numbers.get(token, token.replace(",", ""))))
        return f"{sum(parts, Decimal(0)).normalize():f}"


_GROUPED = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:\.\d{3})+(?![\d]|\.\d)")
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d\d?(?![\d]|[.,]\d))")


def _by_plain_word(values: Mapping[str, int]) -> dict[str, int]:
    return {plain(str(word)): int(value) for word, value in values.items()}
