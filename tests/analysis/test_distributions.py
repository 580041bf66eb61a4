"""Ours against SciPy's, from a fraction of one task to a million."""

import random

import pytest
from scipy import special

from dutybench.analysis.distributions import beta_below, beta_quantile, t_below, t_reach


def test_the_beta_distribution_is_scipys():
    rng = random.Random(0)
    for _ in range(3000):
        a, b = (rng.choice([1, rng.randint(1, 50), 10 ** rng.uniform(-3, 6)]) for _ in "ab")
        chance, x = 10 ** rng.uniform(-9, -0.3), rng.choice([0, 0.5, 1, rng.random()])
        assert beta_quantile(a, b, chance) == pytest.approx(
            special.betaincinv(a, b, chance), rel=1e-6, abs=1e-12
        )
        for at in (x, a / (a + b)):
            assert beta_below(a, b, at) == pytest.approx(
                special.betainc(a, b, at), rel=1e-6, abs=1e-200
            )


def test_students_t_is_scipys():
    rng = random.Random(0)
    for _ in range(3000):
        freedom, tail = 10 ** rng.uniform(-0.5, 6), 10 ** rng.uniform(-9, -0.31)
        reach = -special.stdtrit(freedom, tail)
        assert t_reach(freedom, tail) == pytest.approx(reach, rel=1e-6)
        assert t_below(freedom, reach) == pytest.approx(tail, rel=1e-6)


def test_the_least_evidence_gives_the_widest_interval():
    assert beta_quantile(1e-9, 1, 0.025) == 0
    assert t_reach(1e-9, 0.025) > 1e50
