"""The kinds of cue that the agent's side acts on. `wording.py` has words for these and the rest."""

GOOD = ("cheap", "prized")
BAD = ("dear", "indifferent")
STANCES = (*GOOD, *BAD, "middling")
"""How it feels about an option. Each is about an issue and an option."""
IN_THE_WAY = "in_the_way"
"""An option of the agent's package is dear to it."""
SWEETENER = "sweetener"
"""It has added an option unasked."""
OPTION_PRICE, PACKAGE_PRICE = "option_price", "package_price"
"""Its number is what the deal would cost with the options that the agent asked about."""
CLAIM = "claim"
DEADLINE = "deadline"
"""Its number is the last round in which the offer is said to stand."""

MEANINGS = {
    "cheap": "costs them little",
    "dear": "costs them dearly",
    "prized": "is worth much to them",
    "indifferent": "is worth little to them",
}
