"""Money and clock times, read and written as people write them.

Money is a `Decimal` of whole cents and a time is a `Clock`. In JSON they are 12.5 and "14:00".
"""

import datetime
import re
from decimal import ROUND_HALF_UP, Decimal
from functools import lru_cache
from typing import Annotated, Any, Self

from pydantic import (
    BeforeValidator,
    PlainSerializer,
    PlainValidator,
    WithJsonSchema,
    model_validator,
)
from pydantic_core import core_schema

from dutybench.core.values import Value

CENT = Decimal("0.01")
MAX_MONEY = Decimal(10**12)
"""Up to here, a JSON number holds every cent exactly."""
MINUTES_A_DAY = 24 * 60

SYMBOLS = {"USD": "$", "EUR": "€", "GBP": "£", "JPY": "¥", "INR": "₹"}
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {ord("￥"): ord("¥")}
_ZERO_WIDTH = dict.fromkeys(map(ord, "\u2060\ufeff\u200b"))
_FLOAT_NOISE = Decimal("0.000001")
_UNIT = r"(?:[A-Za-z]{0,2}[$€£¥₹₩₪₺₽]|[A-Z]{3}|(?i:usd|eur|gbp|dollars?|euros?|kr\.?|zł|kč|fr\.))"
_AMOUNT = re.compile(
    rf"(?P<before>{_UNIT})?\s?(?P<digits>[.,]?[0-9](?:[0-9.,'’\s]*[0-9])?)(?:[.,][-–]{{0,2}})?"
    rf"\s?(?P<after>{_UNIT})?"
)
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:([.,'’\s])\d{3})(?:\1\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3}")


def round_money(amount: Decimal | float) -> Decimal:
    return Decimal(str(amount)).quantize(CENT, ROUND_HALF_UP)


def to_cents(amount: Decimal) -> int:
    return int(amount * 100)


def from_cents(cents: int) -> Decimal:
    return Decimal(cents) * CENT


def split_money(text: str) -> tuple[str, str | None]:
    """The digits of an amount with their separators, and the currency written beside them."""
    written = " ".join(text.translate(_FULL_WIDTH | _ZERO_WIDTH).split())
    if re.match(r"\D{0,4}[-−(]\D{0,4}\d", written):
        raise ValueError(f"{text[:40]!r} is negative: an amount must be above zero")
    match = _AMOUNT.fullmatch(written) if len(written) <= 40 else None
    if match is None:
        raise ValueError(f"{text[:40]!r} is not an amount of money, such as 1299.50")
    return match["digits"], match["after"] or match["before"]


def decimal_mark_of(digits: str) -> str | None:
    """The decimal mark that these digits imply. `1299` and `1,299` imply none."""
    marks = re.findall(r"[.,]", digits)
    if not marks:
        return None
    last = marks[-1]
    if marks.count(last) > 1:
        return "," if last == "." else "."
    return None if _THOUSANDS.fullmatch(digits) else last


def parse_money(value: object, *, exact: bool = False) -> Decimal:
    """Reads 12.5, "$1,299.00" or "1.299,00 €", or raises `ValueError`.

    With `exact`, part of a cent is refused, not rounded.
    """
    if isinstance(value, str):
        amount = read_amount(value, None)
    elif isinstance(value, int | float | Decimal) and not isinstance(value, bool):
        amount = Decimal(str(value) if isinstance(value, float) else value)
    else:
        raise ValueError("must be an amount of money, such as 1299.50")
    if not amount.is_finite() or amount > MAX_MONEY:
        raise ValueError(f"must be a number no larger than {MAX_MONEY:,}")
    rounded = round_money(amount) if amount > 0 else amount
    if exact and abs(rounded - amount) > _FLOAT_NOISE:
        raise ValueError(
            f"{value!r} has part of a cent. Write two decimals at most, and no thousands separator"
        )
    if rounded < CENT:
        raise ValueError("must be at least 0.01")
    return rounded


def read_amount(text: str, decimal_mark: str | None) -> Decimal:
    """The amount as it is written: not rounded, and perhaps zero."""
    digits, _ = split_money(text)
    mark = decimal_mark_of(digits) or decimal_mark
    if mark is None and "." in digits:
        raise ValueError(
            f"{text!r} is ambiguous. Write it with two decimals, or with no thousands separator"
        )
    whole, _, fraction = digits.partition(mark or ".")
    grouped = whole == "" or whole.isdigit() or _THOUSANDS.fullmatch(whole)
    if not grouped or not (fraction == "" or fraction.isdigit()):
        raise ValueError(f"{text!r} is not an amount of money, such as 1299.50")
    return Decimal(re.sub(r"\D", "", whole) + "." + fraction)


def format_money(amount: Decimal | float, currency: str = "USD") -> str:
    """`$1,299`, `$12.50` or `CHF 80`."""
    digits = f"{round_money(amount):,.2f}".removesuffix(".00")
    return f"{SYMBOLS[currency]}{digits}" if currency in SYMBOLS else f"{currency} {digits}"


@lru_cache(maxsize=1024)
def format_cents(cents: int, currency: str) -> str:
    return format_money(from_cents(cents), currency)


def _json_number(amount: Decimal) -> int | float:
    number = float(amount)
    return int(number) if number.is_integer() else number


def as_number(cents: int) -> int | float:
    """An amount as JSON has it: 12.5, or 300."""
    return cents / 100 if cents % 100 else cents // 100


_AS_NUMBER = PlainSerializer(_json_number, when_used="json")
_NUMBER_SCHEMA = WithJsonSchema({"type": "number"})

Money = Annotated[
    Decimal, PlainValidator(lambda value: parse_money(value)), _AS_NUMBER, _NUMBER_SCHEMA
]
"""A price in a tool call or an event: at least a cent, and rounded to the cent."""

ExactMoney = Annotated[
    Decimal,
    PlainValidator(lambda value: parse_money(value, exact=True)),
    _AS_NUMBER,
    _NUMBER_SCHEMA,
]
"""A price in a task, where 1.299 is more likely a misread 1,299 than a price to round."""


def _signed(value: object) -> Decimal:
    written = str(value).strip().replace("−", "-")
    sign = re.match(r"(\D{0,4}?)([+-]) ?", written)
    size = written if sign is None else sign[1] + written[sign.end() :]
    if re.fullmatch(r"\D{0,3}0+([.,]0+)?\D{0,4}", size):
        return Decimal(0)
    amount = parse_money(size if isinstance(value, str) else _unsigned(value), exact=True)
    return -amount if sign and sign[2] == "-" else amount


def _unsigned(value: object) -> object:
    is_number = isinstance(value, int | float | Decimal) and not isinstance(value, bool)
    return abs(value) if is_number else value  # type: ignore[arg-type]


SignedMoney = Annotated[Decimal, PlainValidator(_signed), _AS_NUMBER, _NUMBER_SCHEMA]
"""A gain, a loss or nothing, in a task."""


class Clock(int):
    """Minutes since midnight, which print as `14:00`. Adding minutes gives another `Clock`.

    A field of this type takes a `Clock` or text. It refuses a number, which could be an hour.
    """

    day: str | None = None
    """The date that was written with it, which whoever knows the right day must check."""

    def __add__(self, minutes: int) -> "Clock":
        return Clock(int(self) + minutes)

    def __str__(self) -> str:
        return format_clock(self)

    def __repr__(self) -> str:
        return f"Clock({int(self)})"

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> core_schema.CoreSchema:
        as_text = core_schema.plain_serializer_function_ser_schema(format_clock)
        return core_schema.no_info_plain_validator_function(parse_clock, serialization=as_text)

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: Any, handler: Any) -> dict[str, str]:
        return {"type": "string"}


_TIME = re.compile(
    r"(?:(?P<day>\d{4}-\d\d-\d\d)[t ])?(?P<hour>\d{1,2})(?:[:.h](?P<minute>\d\d)(?::00)?|h)?"
    r" ?(?:(?P<half>[ap])\.? ?m?\.?)?",
    re.ASCII,
)
_NAMED_TIMES = {"noon": "12:00", "12 noon": "12:00", "midday": "12:00", "midnight": "00:00"}


def parse_clock(value: object) -> Clock:
    """Reads `2pm`, `14:00` or `2:00 PM`, or raises `ValueError`. The day ends at `24:00`."""
    if isinstance(value, Clock) and 0 <= value <= MINUTES_A_DAY:
        return value
    if not isinstance(value, str):
        raise ValueError('must be a time of day in words or digits, such as "14:00" or "2pm"')
    text = " ".join(value.lower().split())
    match = _TIME.fullmatch(_NAMED_TIMES.get(text, text))
    if match and text.isdigit() and 1 <= int(text) < 12:
        raise ValueError(f"{value!r} is ambiguous: write {int(text)}am or {int(text)}pm")
    if match is None or (clock := _clock_of(match)) is None:
        raise ValueError(f"{value[:40]!r} is not a time of day, such as 14:00 or 2pm")
    if match["day"]:  # Most clocks then need no dictionary of their own.
        clock.day = match["day"]
    return clock


def _clock_of(written: re.Match[str]) -> Clock | None:
    hour, minute, half = int(written["hour"]), int(written["minute"] or 0), written["half"]
    if half and hour <= 12:
        hour = hour % 12 + (12 if half == "p" else 0)
    elif half == "a":
        return None
    minutes = hour * 60 + minute
    return Clock(minutes) if minute < 60 and minutes <= MINUTES_A_DAY else None


@lru_cache(maxsize=MINUTES_A_DAY)
def format_clock(minutes: int) -> str:
    hour, minute = divmod(minutes, 60)
    return f"{hour:02}:{minute:02}"


def format_span(start: int, end: int) -> str:
    return f"{format_clock(start)}–{format_clock(end)}"


class Span(Value):
    start: Clock
    end: Clock

    @model_validator(mode="after")
    def _runs_forward(self) -> Self:
        if self.start.day and self.end.day not in (None, self.start.day):
            raise ValueError(f"the end, on {self.end.day}, must be on the day of the start")
        if self.end <= self.start:
            raise ValueError(f"the end, {self.end}, must be after the start, {self.start}")
        return self

    def overlap(self, start: int, minutes: int) -> int:
        """The minutes shared with a meeting. Touching ends share none."""
        return max(0, min(self.end, int(start) + minutes) - max(self.start, start))


def _year_first(written: object) -> datetime.date:
    """Any other order is ambiguous, and pydantic would read a number as a timestamp."""
    try:
        return datetime.date.fromisoformat(str(written).strip().replace("/", "-"))
    except ValueError:
        raise ValueError(f"{str(written)[:40]!r} is not a date such as 2027-03-01") from None


Day = Annotated[datetime.date, BeforeValidator(_year_first)]
