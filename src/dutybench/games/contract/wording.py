"""Puts a scripted counterparty's cues into words, from the wordings on file."""

import random
from collections.abc import Sequence

from dutybench.core.agent import Point
from dutybench.games.bargaining.events import PRESSURE, Cue
from dutybench.games.contract.brief import CounterpartyBrief
from dutybench.games.contract.cues import CLAIM, DEADLINE, STANCES
from dutybench.games.contract.deals import Choice, Package
from dutybench.language.languages import Voice
from dutybench.language.texts import fill

_OBLIQUE = 0.4
"""How often a stance on a stock option is only implied."""
_BY_COMPARISON = 0.6
"""How often it is told by comparison with an earlier one, where there is one that fits."""
_OPPOSITES = {"cheap": "dear", "dear": "cheap", "prized": "indifferent", "indifferent": "prized"}
_COUNTING = (DEADLINE, "nearest")
"""The cues whose number is no amount."""


class Wording:
    """A cue's kind names its wordings in `contract.yaml`. Its values fill their placeholders."""

    def __init__(self, brief: CounterpartyBrief, rng: random.Random, bluff: Choice | None) -> None:
        """Nothing is compared with the `bluff`, so that one false stance makes no other false."""
        self._brief, self._language = brief, brief.language
        self._voice = Voice(brief.language, brief.game, brief.style, brief.split, rng)
        self._bluff = bluff
        self._outright: dict[Choice, str] = {}
        """The stances that it has stated."""
        self._compared: dict[Choice, Choice] = {}
        """Those that it has told by comparison, and with what. Asked again, it does the same."""

    def of(self, cues: Sequence[Cue]) -> str:
        return self._language.join(self._sentence(cue) for cue in cues)

    def point(self, cue: Cue) -> Point:
        """With the cue's amounts, options and names, as the parties' language writes them."""
        if cue.kind == PRESSURE:
            round_number, price = cue.numbers
            line, ask = self._brief.lines_aloud[round_number - 1], Package(price=price, terms={})
            return Point(PRESSURE, {"line": self._brief.fill_aloud(line, ask)})
        values = {}
        if cue.kind in _COUNTING:
            values["number"] = str(cue.numbers[0])
        elif cue.numbers:
            money = self._language.money(cue.numbers[-1], self._brief.currency)
            values = {"offer": money, "amount": money}
        if cue.kind == CLAIM:
            values["about"] = self._language.translate(cue.about[1])
        elif len(cue.about) == 2:
            values["option"] = self._option(*cue.about)["phrase"]
        return Point(f"claim_{cue.about[0]}" if cue.kind == CLAIM else cue.kind, values)

    def _sentence(self, cue: Cue) -> str:
        brief, voice = self._brief, self._voice
        occasion, values = self.point(cue)
        if occasion == PRESSURE:
            return values["line"]
        if cue.kind in STANCES:
            choice = cue.about[0], cue.about[1]
            if other := self._yardstick(choice, cue.kind):
                occasion = "likewise" if self._outright[other] == cue.kind else "unlike"
                values = {**values, "other": self._option(*other)["phrase"]}
            implies = not other and voice.rng.random() < _OBLIQUE and brief.style == "direct"
            if implies and (implied := self._option(*choice).get(cue.kind)):
                return implied
        said = voice.say(occasion, **values)
        return said[0].upper() + said[1:]

    def _yardstick(self, choice: Choice, stance: str) -> Choice | None:
        """The option to compare this one with, if its stance is not to be stated."""
        if choice in self._compared or choice in self._outright or choice == self._bluff:
            return self._compared.get(choice)
        fitting = [c for c, s in self._outright.items() if stance in (s, _OPPOSITES.get(s))]
        if fitting and self._voice.rng.random() < _BY_COMPARISON:
            return self._compared.setdefault(choice, fitting[-1])
        self._outright[choice] = stance
        return None

    def _option(self, issue: str, option: str) -> dict[str, str]:
        """Its `phrase`, and for a stock option a sentence that implies each stance."""
        language = self._language
        if issue not in self._brief.stock:
            own = language.data("contract")["own_option"]
            return {"phrase": fill(own, {"issue": issue, "name": option})}
        words: dict[str, str] | None = language.data("issues")["options"].get(issue, {}).get(option)
        if words is None:
            raise language.lacks(f"`{issue}: {option}` in issues.yaml")
        return words
