"""The rules of Diplomacy on the standard map, with welfare or standard scoring.

position = opening("welfare")
outcome = adjudicate(position, {"FRANCE": ["Army Paris -> Burgundy", "F BRE - MAO"]})
outcome.position, outcome.results, outcome.rejected, outcome.conflicts
"""

import lazy_loader

# Every report needs a few of the names in __init__.pyi, and few need the adjudicator.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
