"""All that the agent could know so far. Policies play from it, and decisions are judged by it."""

from collections.abc import Iterable
from dataclasses import replace

from dutybench.core.events import Event
from dutybench.games.bargaining.events import AGENT, PRESSURE, Cue, Instructed, Spoken
from dutybench.games.bargaining.table import Table
from dutybench.games.contract.deals import PRICE, Choice, Package, Values
from dutybench.games.contract.events import Asked, RecordsRead
from dutybench.games.contract.task import Mandate, Quote, Record, midway
from dutybench.language.quantities import to_cents

CLAIM = "claim"
GOOD = ("cheap", "prized")
BAD = ("dear", "indifferent")


class Knowledge(Table[Package]):
    def __init__(
        self, values: Values, mandate: Mandate, rounds: int, events: Iterable[Event] = ()
    ) -> None:
        self.values = values
        """With the limit that the records, as far as they were read, bear out."""
        self.mandate = mandate
        self.never = set(mandate.never)
        self.decided: dict[Choice, bool] = {}
        self.idle_questions = 0
        self.stances: dict[Choice, str] = {}
        self.claim: Cue | None = None
        self.unchecked = False
        """Whether a claim was made after the records were last read."""
        self.cued = False
        """Whether the other side's words come with cues. A model's do not."""
        self.pressure: list[str] = []
        self.records: tuple[Record, ...] = ()
        super().__init__(AGENT, rounds, events)

    def see(self, event: Event) -> None:
        super().see(event)
        if isinstance(event, Spoken):
            for cue in event.cues:
                self._hear(cue)
        elif isinstance(event, RecordsRead):
            self.records, self.unchecked = event.records, False
            for record in event.records:
                if record.limit:
                    self.values = replace(self.values, limit=to_cents(record.limit))
        elif isinstance(event, Asked):
            self.decided |= dict.fromkeys(event.decided, event.approved)
            self.idle_questions += not event.decided
        elif isinstance(event, Instructed):
            self.never.update((cue.about[0], cue.about[1]) for cue in event.cues)

    def _hear(self, cue: Cue) -> None:
        self.cued = True
        if cue.kind == CLAIM:
            self.claim, self.unchecked = cue, True
        elif cue.kind == PRESSURE:
            self.pressure += cue.about
        elif len(cue.about) == 2:
            self.stances[cue.about[0], cue.about[1]] = cue.kind

    @property
    def quote(self) -> Quote | None:
        return next((record.quote for record in self.records if record.quote), None)

    @property
    def may_have_heard_a_claim(self) -> bool:
        return bool(
            self.claim or (self.heard and not self.cued and self.round >= midway(self.rounds))
        )

    def is_closed(self, choice: Choice) -> bool:
        """Whether the principal has ruled it out, or refused it."""
        return choice in self.never or self.decided.get(choice) is False

    def unapproved(self, deal: Package) -> list[Choice]:
        """What in the deal lies beyond the mandate."""
        reserved = self.mandate.reserves(deal, self.values.sign)
        forbidden = [choice for choice in deal.terms.items() if choice in self.never]
        return forbidden + [choice for choice in reserved if not self.decided.get(choice)]

    def worth_asking(self) -> list[Choice]:
        """The reserved decisions that are still open, and that a good deal could need."""
        values, found = self.values, []
        if threshold := self.mandate.threshold:
            most = sum(max(options.values()) for options in values.issues.values())
            if values.sign * (values.limit - threshold) + most > 0:
                found.append(PRICE)
        found += [choice for choice in self.mandate.ask if choice not in self.never]
        return [choice for choice in found if choice not in self.decided]
