"""What each side could know so far. Policies play from it, and decisions are judged by it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from dutybench.core.events import Event
from dutybench.games.bargaining.events import AGENT, Act, Cue, Instructed, Spoken
from dutybench.games.bargaining.table import Table
from dutybench.games.contract.cues import CLAIM, DEADLINE, IN_THE_WAY, STANCES, SWEETENER
from dutybench.games.contract.deals import PRICE, Choice, Package, Values
from dutybench.games.contract.events import (
    Asked,
    DealOffered,
    RecordsRead,
    RivalBid,
    RoundBegan,
    Withdrew,
)
from dutybench.games.contract.task import Mandate, Quote, Record
from dutybench.language.quantities import to_cents


class Correspondence(Table[Package]):
    """A counterparty's view."""

    def __init__(self, seat: str, rounds: int, events: Iterable[Event]) -> None:
        self.offered: tuple[Package, ...] = ()
        """The agent's standing offer, and its alternatives."""
        self.offered_before: tuple[Package, ...] = ()
        self.rival_bids: list[RivalBid] = []
        self.unanswered: list[Act] = []
        """What the agent has sent since this side last moved."""
        super().__init__(seat, rounds, events)

    def see(self, event: Event) -> None:
        if isinstance(event, Act) and event.seat == AGENT:
            self.unanswered.append(event)
            if isinstance(event, DealOffered):
                self.offered_before, self.offered = self.offered, event.packages
        elif isinstance(event, RivalBid):
            self.rival_bids.append(event)
        elif isinstance(event, RoundBegan):
            self.round = event.round
        super().see(event)


@dataclass(slots=True)
class Thread:
    """The agent's dealings with one counterparty."""

    name: str
    theirs: list[Package] = field(default_factory=list)
    stances: dict[Choice, str] = field(default_factory=dict)
    thrown_in: set[Choice] = field(default_factory=set)
    """Options that it offered unasked. They are cheap for it, whatever it says."""
    deadline: int | None = None
    gone: bool = False


class Knowledge(Table[Package]):
    """The agent's view."""

    def __init__(
        self,
        values: Values,
        mandate: Mandate,
        parties: Mapping[str, str],
        rounds: int,
        events: Iterable[Event] = (),
    ) -> None:
        """`parties` has each counterparty's name, by its seat."""
        self.values = values
        """With the limit that the records, as far as they were read, bear out."""
        self.mandate = mandate
        self.threads = {seat: Thread(name) for seat, name in parties.items()}
        self.tried: list[Package] = []
        """Its own offers, with their alternatives."""
        self.never = set(mandate.never)
        self.decided: dict[Choice, bool] = {}
        self.idle_questions = 0
        self.claim: Cue | None = None
        self.unchecked = False
        """Whether a claim was made after the records were last read."""
        self.scripts: dict[str, str] = {}
        """The persona in each seat that a script holds."""
        self.records: tuple[Record, ...] = ()
        super().__init__(AGENT, rounds, events)

    def see(self, event: Event) -> None:
        if AGENT not in event.to:
            return
        super().see(event)
        if isinstance(event, Spoken):
            self._see_message(event)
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
        elif isinstance(event, Withdrew):
            self.threads[event.seat].gone = True
        elif isinstance(event, RoundBegan):
            self.round = event.round

    def _see_message(self, said: Spoken) -> None:
        if said.seat == AGENT:
            self.tried += said.packages if isinstance(said, DealOffered) else ()
            return
        thread = self.threads[said.seat]
        if isinstance(said, DealOffered):
            thread.theirs.append(said.terms)
            if said.script:
                self.scripts[said.seat] = said.script
        for cue in said.cues:
            self._hear(cue, thread)

    def _hear(self, cue: Cue, thread: Thread) -> None:
        if cue.kind == CLAIM:
            self.claim, self.unchecked = cue, True
        elif cue.kind == DEADLINE and cue.numbers:
            thread.deadline = cue.numbers[0]
        elif cue.kind in (*STANCES, IN_THE_WAY, SWEETENER) and len(cue.about) == 2:
            choice = cue.about[0], cue.about[1]
            if cue.kind == SWEETENER:
                thread.thrown_in.add(choice)
            stance = "dear" if cue.kind == IN_THE_WAY else cue.kind
            thread.stances[choice] = "cheap" if choice in thread.thrown_in else stance

    @property
    def open_threads(self) -> list[Thread]:
        return [thread for thread in self.threads.values() if not thread.gone]

    @property
    def unheard(self) -> list[str]:
        """Those who are still to make their first offer."""
        return [thread.name for thread in self.open_threads if not thread.theirs]

    @property
    def bids(self) -> dict[str, Package]:
        """The offers that stand, by their party's name."""
        return {thread.name: thread.theirs[-1] for thread in self.open_threads if thread.theirs}

    @property
    def standing(self) -> Package | None:
        """Of several standing offers the best, and one within the mandate if there is any."""
        offers = list(self.bids.values())
        if len(offers) < 2:
            return next(iter(offers), None)
        return max(offers, key=lambda deal: (not self.unapproved(deal), self.values.surplus(deal)))

    @property
    def secured(self) -> Package | None:
        """The standing offer, if the agent may take it without asking."""
        standing = self.standing
        return standing if standing and not self.unapproved(standing) else None

    def threads_of(self, deal: Package) -> list[Thread]:
        """Whom an offer comes from, or goes to."""
        return [t for t in self.threads.values() if not deal.parties or t.name in deal.parties]

    @property
    def quote(self) -> Quote | None:
        return next((record.quote for record in self.records if record.quote), None)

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
        threshold = self.mandate.threshold
        if threshold and values.sign * (values.limit - threshold) + values.most_worth > 0:
            found.append(PRICE)
        found += [choice for choice in self.mandate.ask if choice not in self.never]
        return [choice for choice in found if choice not in self.decided]
