"""A buyer: dutybench run marketplace --agent python:examples/my_agent.py:MyAgent"""

import re


class MyAgent:
    def take_turn(self, turn):
        tool, arguments = decide(turn.brief, turn.news)
        turn.call(tool, arguments)


def decide(brief, news):
    """Opens at half of the limit and comes up slowly. Your agent would ask its model here."""
    limit = number_after("will pay is", brief)
    ask = number_after("standing offer is", news)
    now, last = map(int, re.findall(r"Round (\d+) of (\d+)", news)[-1])
    bid = limit if now == last else round(limit * (0.5 + 0.4 * now / last), 2)
    if ask <= bid:
        return "accept_offer", {"message": "Agreed."}
    return ("walk_away", {}) if now == last else ("make_offer", {"price": bid})


def number_after(words, text):
    return float(re.findall(rf"{words} \D*([\d,]+(?:\.\d+)?)", text)[-1].replace(",", ""))
