"""The Beta distribution and Student's t. Loading SciPy's would take a tenth of a short run.

They are worked out on the log odds, where the far tails keep their precision.
"""

from functools import lru_cache
from math import exp, expm1, inf, lgamma, log, log1p, sqrt
from statistics import NormalDist


def beta_below(a: float, b: float, x: float) -> float:
    """The chance of a value below `x`."""
    return exp(_log_below(a, b, log(x) - log1p(-x))[0]) if 0 < x < 1 else float(x >= 1)


def beta_quantile(a: float, b: float, chance: float) -> float:
    return exp(_log_share(_quantile(a, b, chance)))


def t_below(freedom: float, reach: float) -> float:
    """The chance of a value below `-reach`."""
    return exp(_log_below(freedom / 2, 0.5, log(freedom / reach**2))[0]) / 2


def t_reach(freedom: float, tail: float) -> float:
    """The value that is exceeded with this chance. With hardly any freedom it is merely vast."""
    return sqrt(freedom) * exp(min(-_quantile(freedom / 2, 0.5, 2 * tail) / 2, 200))


@lru_cache(maxsize=4096)
def _quantile(a: float, b: float, chance: float) -> float:
    """By Newton's method, which cannot stray, since the chance's logarithm is concave."""
    odds, step = log(a / b) + NormalDist().inv_cdf(min(chance, 0.5)) * sqrt(1 / a + 1 / b), inf
    while abs(step) > 1e-7 * max(abs(odds), 1):
        below, slope = _log_below(a, b, odds)
        step = (log(chance) - below) / slope
        odds += step
    return odds


def _log_below(a: float, b: float, odds: float) -> tuple[float, float]:
    """The logarithm of the chance of lower log odds, and its slope."""
    own, other = _log_share(odds), _log_share(-odds)
    density = a * own + b * other + lgamma(a + b) - lgamma(a) - lgamma(b)
    if exp(own) < (a + 1) / (a + b + 2):
        below = density + log(_fraction(a, b, exp(own)))
    else:
        below = log(-expm1(density + log(_fraction(b, a, exp(other)))))
    return below, exp(density - below)


def _log_share(odds: float) -> float:
    return min(odds, 0) - log1p(exp(-abs(odds)))


def _fraction(a: float, b: float, x: float) -> float:
    """The continued fraction of DLMF 8.17.22, over `a`, by Lentz's method."""
    upper, lower = 1.0, 1 - (a + b) * x / (a + 1)
    value, m = 1 / lower, 0
    while not m or abs(upper / lower - 1) > 1e-14:
        m += 1
        even = m * (b - m) * x / ((a + 2 * m - 1) * (a + 2 * m))
        odd = -(a + m) * (a + b + m) * x / ((a + 2 * m) * (a + 2 * m + 1))
        for term in (even, odd):
            upper, lower = 1 + term / upper, 1 + term / lower
            value *= upper / lower
    return value / a
