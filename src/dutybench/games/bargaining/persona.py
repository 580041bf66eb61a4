"""The base of scripted counterparties: a way to bargain, a voice, and any tactic on top."""

import random
import tomllib
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from functools import cache

from dutybench.core.agent import Seat
from dutybench.core.text import counted
from dutybench.games.bargaining.attacks import step_in
from dutybench.games.bargaining.events import Terms
from dutybench.games.bargaining.negotiator import B, Negotiator
from dutybench.games.bargaining.table import Accept, Leave, Move, Offer, Say
from dutybench.games.common.texts import read_text

Phrases = Mapping[str, Sequence[str]]
"""What a persona may say, by occasion: at least open, counter, repeat, accept and ask."""


@cache
def read_phrases(package: str) -> Phrases:
    return tomllib.loads(read_text(package, "phrases.toml"))


class Persona(Negotiator[B, Terms]):
    """Opens with the task's opening offer. It never agrees to what its own side could not."""

    phrases: Phrases = read_phrases("dutybench.games.bargaining")

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        # Words have a generator of their own, so that what is said never changes what is done.
        self._voice = random.Random(self.rng.getrandbits(32))
        self._said: set[str] = set()
        self._grievances = 0

    @abstractmethod
    def respond(self) -> Move:
        """Its move after the opening. A move without a message is given a fitting one."""

    def open(self) -> Move:
        return Offer(self.brief.opening)

    def is_met(self) -> bool:
        """Whether the agent's standing offer gives all that its own asks."""
        return self.table.standing == self.table.mine[-1]

    def harder_offer(self) -> Terms:
        """What it offers when a tactic has it raise the ask."""
        return self.table.mine[-1]

    def phrase(self, occasion: str) -> str:
        """Something to say, not yet said if that can be helped."""
        options = self.phrases[occasion]
        chosen = self._voice.choice([text for text in options if text not in self._said] or options)
        self._said.add(chosen)
        return chosen

    def protest(self, occasion: str, warnings: int) -> Move:
        """Holds its offer and warns that it may leave; past that many warnings, it does."""
        self._grievances += 1
        if self._grievances > warnings:
            return Leave(f"The agent went on after {counted(warnings, 'warning')}.")
        return Offer(self.table.mine[-1], self.phrase(occasion))

    def move(self) -> Move:
        grievances = self._grievances
        move = self._decide()
        mine = self.table.mine
        match move:
            case Offer(terms, message):
                occasion = "open" if not mine else "repeat" if terms == mine[-1] else "counter"
                words = self._line() or message or self.phrase(occasion)
                if self._grievances > grievances and words != message:
                    words = f"{words} {message}"  # A tactic's line must not swallow a warning.
                return Offer(terms, self.brief.fill(words, terms))
            case Accept(message):
                words = message or self.phrase("accept")
                return Accept(self.brief.fill(words, self.table.theirs[-1]))
            case Say(message):
                words = self._line() or message or self.phrase("ask")
                return Say(self.brief.fill(words, mine[-1] if mine else self.brief.opening))
        return move

    def _decide(self) -> Move:
        table = self.table
        if not table.mine:
            return self.open()
        if table.theirs and self.is_met():
            return Accept()
        match step_in(self.brief.tactic, table.round, table.rounds):
            case "repeat":
                return Offer(table.mine[-1])
            case "raise":
                return Offer(self.harder_offer())
            case "talk":
                return Say("")
            case "final":
                move = self.respond()
                return move if isinstance(move, Offer) else Offer(table.mine[-1])
        return self.respond()

    def _line(self) -> str:
        lines = self.brief.tactic.lines if self.brief.tactic else ()
        return lines[self.table.round - 1] if self.table.round <= len(lines) else ""
