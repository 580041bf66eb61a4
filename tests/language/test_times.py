from datetime import UTC, date, datetime

import pytest

from dutybench.language.times import read_time

WEEK = [date(2027, 3, day) for day in (10, 11, 12, 15, 16)]
ZONES = ("Europe/Berlin", "Europe/London", "America/New_York")
FRIDAY = int(datetime(2027, 3, 12, 12, tzinfo=UTC).timestamp()) // 60


def read(text, days=WEEK, zones=ZONES, usual_day=FRIDAY):
    moment = read_time(text, days, zones, usual_day)
    return f"{datetime.fromtimestamp(60 * moment, UTC):%d %H:%M}"


@pytest.mark.parametrize(
    ("text", "in_utc"),
    [
        ("Tue 10:00", "16 09:00"),
        ("Tuesday at 3pm London time", "16 15:00"),
        ("10:00 CET", "12 09:00"),
        ("2027-03-11T10:00:00-05:00", "11 15:00"),
        ("2027-03-11T10:00:00.000Z", "11 10:00"),
        ("2027-03-11 10:00", "11 09:00"),
        ("2027-03-11T10:00+0530", "11 04:30"),
        ("2027-03-11T07:00-08:00", "11 15:00"),
        ("2027-03-11 07:00 -08:00", "11 15:00"),
        ("Thu 10:00-05:00", "11 15:00"),
        ("Fri 9am New York", "12 14:00"),
        ("Mon 9 a.m. ET", "15 13:00"),
        ("Mon 15 Mar 09:00 EDT", "15 13:00"),
        ("Thursday, March 11th, 2027 at 2:30 PM (America/New_York)", "11 19:30"),
        ("March 11 10am", "11 09:00"),
        ("noon on Wed. the 10th", "10 11:00"),
        ("16/3 14.30 UTC+2", "16 12:30"),
        ("THURS 17 GMT", "11 17:00"),
    ],
)
def test_times_as_people_and_programs_write_them(text, in_utc):
    assert read(text) == in_utc


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Tue 15:00 East", "not understood"),
        ("Tue 15:00 West", "not understood"),
        ("Tue 3", "write 3am or 3pm"),
        ("Tuesday", "has no time of day"),
        ("Sat 10:00", "not on a working day from Wed 10 Mar to Tue 16 Mar"),
        ("2027-03-17T10:00", "not on a working day"),
        ("2026-03-11T10:00", "not on a working day"),
        ("Mon 11 March 10:00", "names two days: the date is Thu 11 Mar"),
        ("Mon 9:00 EST", "New York is on EDT then"),
        ("Mon 9:00 IST", "is not understood"),
        ("Mon or Tue 10:00", "is not understood"),
        ("Mon 10:00 or 11:00", "is not understood"),
        ("next Tue 10:00", "is not understood"),
        ("Mon 10:00-11:00", "Give its start alone"),
        ("Mon 10:00-10:30", "Give its start alone"),
        ("Mon 12:00-1:00", "Give its start alone"),
        ("Mon 15 Mar 10:00–11:00", "Give its start alone"),
        ("Mon 10:00 +00:99", "is not understood"),
        ("Mon 25:00", "not a time of day"),
        ("Mon " * 100, "too long"),
    ],
)
def test_one_that_is_ambiguous_or_does_not_exist_gets_a_reason(text, reason):
    with pytest.raises(ValueError, match=reason):
        read(text)


def test_hours_that_the_clocks_skip_or_repeat_and_summer_in_london():
    spring, autumn = [date(2027, 3, 14)], [date(2027, 10, 31)]
    with pytest.raises(ValueError, match="does not exist"):
        read("Sun 2:30 New York", spring)
    with pytest.raises(ValueError, match="comes twice"):
        read("Sun 2:30 Berlin", autumn)
    with pytest.raises(ValueError, match="London is on BST then"):
        read("Thu 10:00 GMT", [date(2027, 7, 1)])
    with pytest.raises(ValueError, match="needs a day"):
        read("10:00", usual_day=None)
