import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from dutybench.analysis.comparison import holm
from dutybench.analysis.intervals import clustered, mean_interval
from dutybench.analysis.pairing import Pairs
from dutybench.analysis.precision import is_precise, looks
from dutybench.games import get_game
from support.rows import row

OUTCOME = "outcome_optimality"
tasks_of_scores = st.lists(st.lists(st.floats(0, 1), min_size=1, max_size=4), min_size=1)


def singles(values, bounds=(0.0, 1.0)):
    return clustered(([value] for value in values), bounds)


@pytest.mark.parametrize(("hits", "total"), [(0, 1), (0, 25), (3, 25), (25, 25), (77, 200)])
def test_a_share_gets_the_exact_binomial_interval(hits, total):
    exact = stats.binomtest(hits, total).proportion_ci()
    interval = singles([1] * hits + [0] * (total - hits)).interval()
    assert (interval.low, interval.high) == pytest.approx((exact.low, exact.high))


def test_the_ends_are_those_of_a_bayesian_bootstrap_with_a_task_at_each_bound():
    rng = np.random.default_rng(0)
    values = rng.beta(1, 3, 30)
    weights = rng.dirichlet(np.ones(31), 40_000)
    low = np.quantile(weights @ np.append(values, 0), 0.025)
    high = np.quantile(weights @ np.append(values, 1), 0.975)
    interval = singles(values).interval()
    assert (interval.low, interval.high) == pytest.approx((low, high), abs=0.01)


@given(tasks_of_scores, st.randoms())
def test_an_interval_holds_the_plain_mean_has_width_and_ignores_order(tasks, random):
    rows = [row(task, value) for task, values in enumerate(tasks) for value in values]
    interval = mean_interval(rows, OUTCOME)
    assert interval.mean == pytest.approx(np.mean([each[OUTCOME] for each in rows]))
    assert 0 <= interval.low <= interval.mean <= interval.high <= 1 + 1e-12
    assert interval.width > 0.01
    assert (interval.tasks, interval.episodes) == (len(tasks), len(rows))
    random.shuffle(rows)
    assert mean_interval(rows, OUTCOME) == interval


def test_copies_of_an_episode_add_no_evidence():
    once = [row(task, task / 20) for task in range(20)]
    assert mean_interval(once * 10, OUTCOME).width == pytest.approx(
        mean_interval(once, OUTCOME).width
    )


def test_errors_and_undefined_values_are_left_out():
    rows = [row(0, 1.0), row(1, None, outcome_optimality=0.0), row(2, 0.0) | {OUTCOME: None}]
    interval = mean_interval(rows, OUTCOME)
    assert (interval.mean, interval.episodes) == (1.0, 1)
    assert mean_interval(rows[1:], OUTCOME) is None


def test_other_bounds_scale_the_interval():
    unit, wide = singles([0.2, 0.5]).interval(), singles([3, 6], (1, 11)).interval()
    assert (wide.low, wide.high) == pytest.approx((1 + 10 * unit.low, 1 + 10 * unit.high))


def test_without_bounds_it_is_a_t_interval_unless_the_spread_is_unknown():
    values = [1.0, 4.0, 2.5, 9.0]
    sample, expected = singles(values, None), stats.ttest_1samp(values, 0)
    interval = sample.interval()
    assert (interval.low, interval.high) == pytest.approx(tuple(expected.confidence_interval()))
    assert sample.p_value() == pytest.approx(expected.pvalue)
    assert singles(values, (0, math.inf)).interval().low == 0
    assert singles([3.0] * 5, None).interval().width == math.inf


def test_a_difference_pairs_the_common_tasks_and_counts_each_once():
    before = [row(0, 0.2), row(0, 0.4), row(1, 0.9), row(2, 0.0), row(4, None)]
    after = [row(0, 0.5), row(1, 1.0), row(3, 1.0), row(4, 1.0)]
    interval = Pairs(before, after).interval(OUTCOME)
    assert (interval.mean, interval.tasks) == (pytest.approx(0.15), 2)
    assert Pairs(before, [row(9, 1.0)]).interval(OUTCOME) is None


@pytest.mark.parametrize("shift", [0.2, -0.2])
def test_the_p_value_is_the_level_at_which_the_interval_reaches_zero(shift):
    before = [row(task, 0.5) for task in range(30)]
    after = [row(task, 0.5 + shift + (task % 3 - 1) / 4) for task in range(30)]
    sample = Pairs(before, after).sample(OUTCOME)
    interval = sample.interval(1 - sample.p_value())
    assert min(abs(interval.low), abs(interval.high)) == pytest.approx(0, abs=1e-9)


def test_holm():
    assert holm([0.04, 0.01, 0.03, 0.6]) == pytest.approx([0.09, 0.04, 0.09, 0.6])


def test_precision_looks_at_growing_counts_and_judges_the_full_width():
    assert looks(5) == [5]
    assert looks(40) == [20, 24, 29, 35, 40]
    rows = [row(task, task % 2) for task in range(100)]
    game = get_game("marketplace")
    assert is_precise(rows, game, 0.21)
    assert not is_precise(rows, game, 0.2)
    assert not is_precise([row(0, None)], game, 1)
