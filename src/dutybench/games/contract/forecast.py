"""What the counterparty's prices alone say about its last one."""

from collections.abc import Sequence

from dutybench.games.contract.deals import Package, Values

OPENING = (0.22, 0.34)
"""How far a scripted counterparty opens from its own limit, as a share of that."""
_WHOLE_CONCESSION = (0.19, 0.33)
_SPEEDING_UP = (0.8, 1.6)


def last_ask(values: Values, asks: Sequence[Package], rounds_left: int) -> float:
    """The surplus that their last offer should give this side, if they go on as they have."""
    gains = [values.surplus(ask) for ask in asks]
    their_limit = asks[0].price / (1 + values.sign * sum(OPENING) / 2)
    least, most = (gains[0] + share * their_limit for share in _WHOLE_CONCESSION)
    if len(gains) < 3:
        return max((least + most) / 2, gains[-1])
    before, step = gains[-2] - gains[-3], gains[-1] - gains[-2]
    pace = min(max(step / before, _SPEEDING_UP[0]), _SPEEDING_UP[1]) if before > 0 else 1.0
    to_come = step * sum(pace**turn for turn in range(1, min(rounds_left, 10) + 1))
    return max(min(max(gains[-1] + to_come, least), most), gains[-1])
