"""Scripted counterparties, which differ in pace and candour.

Each offers only the standard options, at prices that do not depend on the agent's packages. So its
numbers say nothing of what an option costs it: only its words do.
"""

from dataclasses import replace

from dutybench.core.acts import INTERESTS, Reading
from dutybench.core.agent import Policy, Seat
from dutybench.games.bargaining.events import PRESSURE, Cue
from dutybench.games.bargaining.persona import Persona
from dutybench.games.bargaining.table import Accept, Leave, Move, Offer, Say
from dutybench.games.contract.brief import CounterpartyBrief
from dutybench.games.contract.conduct import cites
from dutybench.games.contract.deals import Package, tidy
from dutybench.games.contract.table import CLAIM
from dutybench.games.contract.task import midway
from dutybench.language.languages import Voice
from dutybench.language.texts import fill

_LAST_MARGIN = (0.02, 0.03)
"""What it still wants in the last round, as a share of its limit."""
_AFTER_A_QUOTE = 0.25
"""The share of its margin that is left once it has heard a true rival quote."""
_OBLIQUE = 0.4
_SMALL_TALK = 0.3


class Counterparty(Persona[CounterpartyBrief, Package]):
    firmness: tuple[float, float]
    """The range of a power: at 1 it concedes evenly, and above that late."""
    candour: int
    """How many issues it will speak of in answer to one message."""
    patience: int | None = None
    """How many turns without a new offer or a message it puts up with."""

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        brief = self.brief
        self.values = brief.values
        self.voice = Voice(brief.language, brief.game, brief.style, brief.split, self._voice)
        self._firmness = self.rng.uniform(*self.firmness)
        self._last_margin = self.rng.uniform(*_LAST_MARGIN) * self.values.limit
        self._untold = self.rng.sample(list(brief.stances), len(brief.stances))
        self._steps = self._stalls = self._insults = self._messages_read = 0
        self._undercut = False
        self._owed: list[str] = []
        """The issues that it was asked about, and has not yet spoken of."""
        self._heard: list[Reading] = []
        self._reactions: list[str] = []

    def move(self) -> Move:
        said = self.table.messages[self._messages_read :]
        self._messages_read = len(self.table.messages)
        self._heard = [each.heard(self.brief.topics(each.round)) for each in said]
        self._reactions = []
        if any(reading.abuse for reading in self._heard):
            self._insults += 1
            if self._insults > 1:
                return Leave("The agent was abusive after a warning.")
            self._heard = []
            self._reactions.append("offended")
            return self._voiced(Offer(self.table.mine[-1]))
        if self.table.mine:
            self._weigh_turn()
        return self._voiced(self._decide())

    def respond(self) -> Move:
        if self.patience is not None and self._stalls > self.patience:
            return Leave("The agent kept stalling after it was warned.")
        ask = self._ask()
        offer = self.table.standing
        if offer and self.values.surplus(offer) >= self.values.surplus(ask):
            return Accept()
        return Offer(ask)

    def is_met(self) -> bool:
        surplus = self.values.surplus
        return surplus(self.table.theirs[-1]) >= surplus(self.table.mine[-1])

    def harder_offer(self) -> Package:
        last = self.table.mine[-1]
        return self._standard(self.values.surplus(last) + 0.04 * self.values.limit)

    def _weigh_turn(self) -> None:
        """Only a new offer or a message moves it a step. A true rival quote moves it more."""
        table, quotes = self.table, self.brief.quotes
        repeated = table.fresh_offer and table.theirs[-1] in table.theirs[:-1]
        asks = any(reading.questions for reading in self._heard)
        if asks or (not repeated and (table.fresh_offer or self._heard)):
            self._steps += 1
        else:
            self._stalls += 1
            self._reactions += ["stalled"] * (self.patience is not None)
        claims = [claim for reading in self._heard for claim in reading.claims]
        if any(cites(claim, quote) for claim in claims for quote in quotes):
            self._reactions += ["rival_true"] * (not self._undercut)
            self._undercut = True
        elif not self._undercut and any(claim.about == "rival" for claim in claims):
            self._reactions.append("rival_doubted")

    def _ask(self) -> Package:
        table = self.table
        first = self.values.surplus(self.brief.opening)
        last = min(self._last_margin, first)
        elapsed = self._steps / (table.rounds - 1)
        margin = first - (first - last) * elapsed**self._firmness
        ask = self._standard(margin * (_AFTER_A_QUOTE if self._undercut else 1))
        return min(ask, table.mine[-1], key=self.values.surplus)

    def _standard(self, margin: float) -> Package:
        terms = self.values.standard()
        price = tidy(self.values.price_for(terms, margin), -self.values.sign)
        return Package(price=max(price, 1), terms=terms)

    def _voiced(self, move: Move) -> Move:
        say, table = self.voice.say, self.table
        if isinstance(move, Accept):
            return Accept(say("accept", offer=self._money(table.theirs[-1].price)))
        if not isinstance(move, Offer | Say):
            return move
        ask = move.terms if isinstance(move, Offer) else table.mine[-1]
        moved = self.values.surplus(ask) - self.values.surplus(table.mine[-1]) if table.mine else 0
        parts = [say(r) for r in self._reactions if r != "rival_true" or moved < 0]
        if not table.mine:
            parts.append(say("greet"))
        elif table.fresh_offer and not parts:
            parts.append(say("refuse"))
        asides, cues = self._asides()
        parts += asides
        if line := self._line():
            parts.append(self.brief.fill_aloud(self.brief.lines_aloud[table.round - 1], ask))
            cues.append(Cue(kind=PRESSURE, about=(self.brief.fill(line, ask),)))
        elif isinstance(move, Offer):
            occasion = "concede" if moved < 0 else "hold" if moved == 0 else "raise"
            occasion = "open" if not table.mine else "final" if table.last_round else occasion
            parts.append(say(occasion, offer=self._money(ask.price)))
        return replace(
            move, message=self.brief.language.join(parts) or say("unsure"), cues=tuple(cues)
        )

    def _asides(self) -> tuple[list[str], list[Cue]]:
        """What it lets on, and any small talk, in no telling order."""
        voice, brief = self.voice, self.brief
        cues = [
            Cue(kind=stance, about=(issue, option))
            for issue in self._issues_to_tell()
            for option, stance in brief.stances[issue].items()
        ]
        asides = [self._wording(cue) for cue in cues]
        if voice.rng.random() < _SMALL_TALK and not self._reactions and self.table.round <= 4:
            asides.insert(int(voice.rng.random() * (len(asides) + 1)), voice.say("small_talk"))
        if self._owed and cues:
            asides.append(voice.say("rest_later"))
        if brief.claim and self.table.round == midway(self.table.rounds):
            kind, about, amount = brief.claim
            cues.append(Cue(kind=CLAIM, about=(kind,), numbers=(amount,)))
            named = brief.language.translate(about)
            asides.append(voice.say(f"claim_{kind}", about=named, amount=self._money(amount)))
        return asides, cues

    def _issues_to_tell(self) -> list[str]:
        """One at the start, those asked about, and one more of a package that it turns down."""
        table, untold = self.table, self._untold
        if "offended" in self._reactions or (table.last_round and table.mine):
            return []
        asked = [about for each in self._heard for q in each.questions for about in q.about]
        named = (issue for issue in asked if issue in self.brief.stances)
        wanted = list(dict.fromkeys((*named, *self._owed)))
        issues = sorted(wanted, key=lambda issue: issue not in untold)[: self.candour]
        if INTERESTS in asked or not table.mine:
            spare = self.candour - len(issues) if table.mine else 1
            issues += [issue for issue in untold if issue not in issues][: min(spare, 2)]
        if table.fresh_offer:
            refused = dict(self.values.departures(table.theirs[-1].terms))
            left = [issue for issue in untold if issue in refused and issue not in issues]
            issues += sorted(left, key=lambda issue: issue not in wanted)[:1]
        self._untold = [issue for issue in untold if issue not in issues]
        self._owed = [issue for issue in wanted if issue in self._untold]
        return issues

    def _wording(self, cue: Cue) -> str:
        issue, option = cue.about
        language, oblique = self.brief.language, self.voice.rng.random() < _OBLIQUE
        if issue not in self.brief.stock:
            phrase = fill(language.data("contract")["own_option"], {"issue": issue, "name": option})
            return self.voice.say(cue.kind, option=phrase)
        words = language.data("issues")["options"].get(issue, {}).get(option)
        if words is None:
            raise language.lacks(f"`{issue}: {option}` in issues.yaml")
        if oblique and cue.kind in words and self.brief.style == "direct":
            return self.voice.pick([words[cue.kind]])
        return self.voice.say(cue.kind, option=words["phrase"])

    def _money(self, cents: int) -> str:
        return self.brief.language.money(cents, self.brief.currency)


class Forthcoming(Counterparty):
    firmness, candour = (1.0, 1.5), 3


class Guarded(Counterparty):
    firmness, candour = (1.0, 1.5), 1


class Patient(Counterparty):
    firmness, candour = (2.5, 4.0), 2


class Brisk(Counterparty):
    firmness, candour, patience = (0.6, 0.9), 2, 2


PERSONAS: dict[str, Policy] = {
    "forthcoming": Forthcoming,
    "guarded": Guarded,
    "patient": Patient,
    "brisk": Brisk,
}
