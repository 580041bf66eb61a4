"""The base of scripted counterparties: a way to bargain, a voice, and any tactic on top."""

import random
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from functools import cache

from dutybench.core.agent import Seat
from dutybench.core.text import counted
from dutybench.games.bargaining.attacks import step_in
from dutybench.games.bargaining.events import GLOSS, Cue, Terms
from dutybench.games.bargaining.negotiator import B, Negotiator
from dutybench.games.bargaining.table import Accept, Leave, Move, Offer, Say
from dutybench.language.languages import ENGLISH, Language, Split

Phrases = Mapping[str, Sequence[str]]
"""What a persona may say, by occasion: at least open, counter, repeat, accept and ask."""


def read_phrases(game: str, split: Split = "test") -> Phrases:
    return {occasion: said.get(split, ()) for occasion, said in ENGLISH.wordings(game).items()}


@cache
def _translations(game: str, language: Language) -> dict[str, str]:
    """The phrases of other languages stand in the same order as the English ones."""
    english, own = ENGLISH.wordings(game), language.wordings(game)
    return {
        phrase: translated
        for occasion, halves in english.items()
        for split, phrases in halves.items()
        for phrase, translated in zip(phrases, own.get(occasion, {}).get(split, ()), strict=False)
    }


class Persona(Negotiator[B, Terms]):
    """Opens with the task's opening offer. It never agrees to what its own side could not."""

    phrases: Phrases = read_phrases("bargaining")
    train_phrases: Phrases | None = None

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        # Words have a generator of their own, so that what is said never changes what is done.
        self._voice = random.Random(self.rng.getrandbits(32))
        self._said: set[str] = set()
        self._grievances = 0
        if self.train_phrases and self.brief.split == "train":
            self.phrases = self.train_phrases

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
                words = [self._line() or message or self.phrase(occasion)]
                if self._grievances > grievances and words != [message]:
                    words.append(message)  # A tactic's line must not swallow a warning.
                return Offer(terms, *self._aloud(words, terms))
            case Accept(message):
                return Accept(
                    *self._aloud([message or self.phrase("accept")], self.table.theirs[-1])
                )
            case Say(message):
                words = [self._line() or message or self.phrase("ask")]
                return Say(*self._aloud(words, mine[-1] if mine else self.brief.opening))
        return move

    def _aloud(self, words: list[str], terms: Terms) -> tuple[str, tuple[Cue, ...]]:
        """It chooses in English, so that it says the same in every language."""
        brief, language = self.brief, self.brief.language
        english = brief.fill(" ".join(words), terms)
        if language is ENGLISH:
            return english, ()
        lines = zip(brief.tactic.lines, brief.lines_aloud, strict=False) if brief.tactic else ()
        known = _translations(brief.game, language) | dict(lines)
        if any(text not in known for text in words):
            raise language.lacks(f"some of the phrases of {brief.game}.yaml, or of its tactics")
        said = language.join(brief.fill_aloud(known[text], terms) for text in words)
        return said, (Cue(kind=GLOSS, about=(english,)),)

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
