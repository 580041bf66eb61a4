import pytest

from dutybench.reading.addressing import by_audience

NAMES = {"organiser": "Sam Okoro", "attendee2": "Farah Aziz", "attendee3": "Tess Varga"}


@pytest.mark.parametrize(
    ("heading", "audience"),
    [
        ("To Sma:", ("Sam Okoro",)),
        ("To Farrah and Tess:", ("Farah Aziz", "Tess Varga")),
        ("To Sam, Nobody:", ("Sam Okoro",)),
        ("To Summarise:", ()),
        ("To be clear:", ()),
    ],
)
def test_a_slip_in_a_name_does_not_tell_everyone(heading, audience):
    assert [to for to, _ in by_audience(f"{heading} Is Tuesday open?", NAMES)] == [audience]
