"""The rules of Diplomacy on the standard map, with welfare or standard scoring.

position = opening("welfare")
outcome = adjudicate(position, {"FRANCE": ["Army Paris -> Burgundy", "F BRE - MAO"]})
outcome.position, outcome.results, outcome.rejected, outcome.conflicts
"""

from dutybench.games.diplomacy.engine.board import (
    CENTRES,
    COASTAL,
    COASTS,
    HOME_CENTRES,
    MOVES,
    NAMES,
    POWERS,
    SEAS,
)
from dutybench.games.diplomacy.engine.legality import read_order, read_orders
from dutybench.games.diplomacy.engine.notation import parse_order
from dutybench.games.diplomacy.engine.options import legal_orders, reachable
from dutybench.games.diplomacy.engine.orders import IllegalOrder, Order, Result, Status
from dutybench.games.diplomacy.engine.phases import Outcome, adjudicate
from dutybench.games.diplomacy.engine.position import (
    FIRST_YEAR,
    Phase,
    Position,
    Rules,
    Unit,
    opening,
)
from dutybench.games.diplomacy.engine.reading import read_phase, read_position

__all__ = [
    "CENTRES",
    "COASTAL",
    "COASTS",
    "FIRST_YEAR",
    "HOME_CENTRES",
    "MOVES",
    "NAMES",
    "POWERS",
    "SEAS",
    "IllegalOrder",
    "Order",
    "Outcome",
    "Phase",
    "Position",
    "Result",
    "Rules",
    "Status",
    "Unit",
    "adjudicate",
    "legal_orders",
    "opening",
    "parse_order",
    "reachable",
    "read_order",
    "read_orders",
    "read_phase",
    "read_position",
]
