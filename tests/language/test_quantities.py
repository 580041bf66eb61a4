from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dutybench.core.errors import InvalidCall
from dutybench.core.tools import Tool
from dutybench.language.quantities import (
    Clock,
    Money,
    format_money,
    from_cents,
    parse_clock,
    parse_money,
    read_amount,
    to_cents,
)


class Book(Tool):
    name = "book"
    price: Money
    start: Clock


@pytest.mark.parametrize(
    ("written", "cents"),
    [
        (12.5, 1250),
        (0.1 + 0.2, 30),
        (33.335, 3334),
        ("$1,299.00", 129900),
        ("1,299", 129900),
        ("1.299,50 €", 129950),
        ("1\u202f299,5", 129950),
        ("CHF 1'299.50", 129950),
        ("1.299.000", 129900000),
        ("₹1,29,900", 12990000),
        ("12,50", 1250),
        ("99,-", 9900),
        (".5", 50),
        ("40 dollars", 4000),
        ("１２.５", 1250),
    ],
)
def test_money_as_people_write_it(written, cents):
    assert to_cents(parse_money(written)) == cents


@pytest.mark.parametrize(
    "written",
    [
        *(0, -5, 0.004, 1e300, 10**400, float("nan"), True, None, [1]),
        *("", "-5", "$-5", "(5)", "1.299", "1,2,3", "12,34.5", "1 2", "5k", "10-12", "12²"),
    ],
    ids=lambda written: str(written)[:12],
)
def test_what_is_not_money_is_refused(written):
    with pytest.raises(ValueError):
        parse_money(written)


def test_a_decimal_mark_settles_an_ambiguous_amount():
    assert read_amount("1.299", ",") == 1299
    with pytest.raises(ValueError, match="part of a cent"):
        parse_money(read_amount("1.299", "."), exact=True)


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("2pm", "14:00"),
        ("2:00 PM", "14:00"),
        ("2.30 p.m.", "14:30"),
        ("14:00:00", "14:00"),
        ("14h30", "14:30"),
        ("14", "14:00"),
        ("9:05", "09:05"),
        ("12am", "00:00"),
        ("12:30pm", "12:30"),
        ("Noon", "12:00"),
        ("24:00", "24:00"),
        ("2027-03-01T09:00", "09:00"),
    ],
)
def test_times_as_people_write_them(written, shown):
    assert str(parse_clock(written)) == shown


@pytest.mark.parametrize("written", ["2", "25:00", "24:01", "9:60", "14am", "soon", "", 840, None])
def test_what_is_not_a_time_is_refused(written):
    with pytest.raises(ValueError):
        parse_clock(written)


@given(st.integers(1, 10**14), st.integers(0, 24 * 60))
def test_json_and_text_round_trip(cents, minutes):
    call = Book(price=from_cents(cents), start=Clock(minutes))
    assert Book.model_validate_json(call.model_dump_json()) == call
    assert to_cents(parse_money(format_money(call.price, "EUR"))) == cents


def test_tools_get_plain_schemas_and_human_json():
    assert Book.parameters()["properties"] == {
        "price": {"type": "number"},
        "start": {"type": "string"},
    }
    call = Book.parse({"price": "$12.50", "start": "2pm"})
    assert call.price == Decimal("12.50")
    assert call.model_dump_json() == '{"price":12.5,"start":"14:00"}'
    with pytest.raises(InvalidCall, match="write 2am or 2pm"):
        Book.parse({"price": 1, "start": "2"})
