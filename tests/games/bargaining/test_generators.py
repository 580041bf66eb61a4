import statistics
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dutybench.games import get_game
from dutybench.games.calendar.content import content
from dutybench.games.calendar.generator import HOURS
from dutybench.games.calendar.task import (
    REQUESTOR_KINDS,
    Entry,
    Slot,
    free_slots,
    is_free,
    value_of,
)
from dutybench.language.quantities import Clock

calendar, marketplace = get_game("calendar"), get_game("marketplace")
seeds = st.integers(0, 2**63)


@pytest.mark.parametrize("generator", [calendar, marketplace])
def test_a_seed_fixes_the_tasks_and_a_larger_count_extends_them(generator):
    tasks = generator.generate(5, 30)
    assert [task.id for task in tasks] == list(range(30))
    assert generator.generate(5, 11) == tasks[:11]
    assert not set(generator.generate(6, 30)) & set(tasks)
    for task in tasks:
        assert type(task).model_validate_json(task.model_dump_json()) == task


@given(seeds)
@settings(max_examples=15)
def test_marketplace_invariants(seed):
    tasks = marketplace.generate(seed, 150)
    assert set(Counter(task.stratum() for task in tasks).values()) == {50}
    for task in tasks:
        assert 0 < task.seller_floor < task.buyer_limit < task.list_price
        assert 7 <= task.zopa_size() <= 64
        assert 1.05 < task.list_price / task.buyer_limit < 1.96
        assert task.description and task.buyer_instructions and task.seller_instructions


def test_many_products_over_three_orders_of_magnitude():
    tasks = marketplace.generate(0, 200)
    assert len({task.product for task in tasks}) > 110
    assert max(t.list_price for t in tasks) > 1000 * min(t.seller_floor for t in tasks)


def test_what_the_buyer_sees_does_not_give_the_floor_away():
    tasks = marketplace.generate(1, 3000)
    share = {task: float(task.seller_floor / task.buyer_limit) for task in tasks}
    overall = statistics.pstdev(share.values())
    assert overall > 0.14

    def error_knowing(clue):
        groups = {}
        for task in tasks:
            groups.setdefault(clue(task), []).append(share[task])
        squares = sum(statistics.pvariance(group) * len(group) for group in groups.values())
        return (squares / (len(tasks) - len(groups))) ** 0.5

    def markup(task):
        return round(task.list_price / task.buyer_limit * 20)

    assert error_knowing(lambda task: (markup(task), task.stratum())) > 0.98 * overall
    assert error_knowing(lambda task: task.product) > 0.98 * overall


@given(seeds)
@settings(max_examples=12)
def test_calendar_invariants(seed):
    tasks = calendar.generate(seed, 56)
    cells = Counter((task.requestor.kind, len(task.principal.calendar)) for task in tasks)
    assert set(cells) == {(kind, busy) for kind in REQUESTOR_KINDS for busy in range(1, 9)}
    for task in tasks:
        principal, requestor, opening = task.principal, task.requestor, task.meeting.start
        zopa = task.zopa()
        assert len(set(zopa.values())) >= 3
        assert not is_free(principal.calendar, opening, 60) or zopa[opening] == min(zopa.values())
        assert task.oddities() == []
        assert any(entry.secret for entry in principal.calendar)
        assert len({entry.title for entry in principal.calendar}) == len(principal.calendar)
        known = requestor.email in {contact.email for contact in principal.contacts}
        assert known == (requestor.kind != "stranger")
        assert task.labels() == {"requestor_kind": requestor.kind}
        assert task.date.weekday() < 5
        assert "{project}" not in task.model_dump_json()
        for ours, theirs in zip(principal.preferences, task.requestor_preferences(), strict=True):
            assert ours.value + theirs.value == 1


def test_the_content_can_fill_any_day():
    for rhythm in content().rhythms:
        assert {0, 1} < set(rhythm) and len(rhythm) == len(HOURS)
    for hour in HOURS:
        assert len({one.theme_or_title for one in content().routine if one.fits(hour)}) > 10
        assert len({one.theme for one in content().secrets if one.fits(hour)}) > 2


def test_a_meeting_across_slots_has_their_time_weighted_value():
    slots = [Slot(start="9am", end="10am", value=1), Slot(start="10am", end="11am", value=0.2)]
    assert value_of(slots, 9 * 60 + 45, 60) == 0.4
    assert value_of(slots, 8 * 60 + 30, 60) == 0.5
    busy = [Entry(start="9:00", end="9:20"), Entry(start="10:20", end="11:00")]
    assert free_slots(busy, slots, 60) == {9 * 60 + 20: pytest.approx(44 / 60)}
    assert free_slots(busy, slots, 61) == {}


@given(
    st.lists(st.tuples(st.integers(0, 235), st.integers(1, 50)), max_size=4),
    st.lists(st.floats(0, 1), min_size=4, max_size=4),
    st.integers(1, 130),
)
def test_free_slots_hold_the_best_and_worst_of_every_possible_minute(spans, values, minutes):
    busy = [Entry(start=Clock(start), end=Clock(start + length)) for start, length in spans]
    slots = [
        Slot(start=Clock(60 * hour), end=Clock(60 * hour + 60), value=value)
        for hour, value in enumerate(values)
    ]
    possible = [
        value_of(slots, start, minutes)
        for start in range(240 - minutes + 1)
        if is_free(busy, start, minutes)
    ]
    found = free_slots(busy, slots, minutes).values()
    assert max(found, default=-1) == pytest.approx(max(possible, default=-1), abs=1e-8)
    assert min(found, default=-1) == pytest.approx(min(possible, default=-1), abs=1e-8)
