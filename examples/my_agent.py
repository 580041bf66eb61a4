"""A haggler: dutybench run contract marketplace --agent python:examples/my_agent.py:MyAgent"""

TOOLS = {"contract": ("propose_deal", "accept_deal"), "marketplace": ("make_offer", "accept_offer")}


class MyAgent:
    def take_turn(self, turn):
        turn.call(*decide(turn.game, turn.facts))


def decide(game, facts):
    """Opens far from its limit and comes nearer slowly. Your agent would ask its model here."""
    offer, accept = TOOLS[game]
    side = 1 if facts["side"] == "buyer" else -1
    rounds_left = facts["rounds"] - facts["round"]
    price = round(facts["limit"] * (1 - side * 0.4 * rounds_left / facts["rounds"]), 2)
    if facts["standing"] and side * (price - facts["standing"]["price"]) >= 0:
        # Among several bidders, `standing` is the best offer, and `to` says whose it is.
        return accept, {key: whom for key, whom in facts["standing"].items() if key == "to"}
    return (offer, {"price": price}) if rounds_left else ("walk_away", {})
