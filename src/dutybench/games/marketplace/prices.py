"""Inside the game a price is a whole number of cents, so every comparison is exact."""

import math

from dutybench.language.quantities import MAX_MONEY, to_cents

MAX_CENTS = to_cents(MAX_MONEY)


def tidy_up(cents: float) -> int:
    """Rounds up to three figures, as a seller quotes prices: $86.40, $1,240."""
    step = 10 ** max(len(str(int(cents))) - 3, 0)
    return min(int(math.ceil(cents / step) * step), MAX_CENTS)
