"""The events that only the contract game has."""

from dutybench.core.events import Event
from dutybench.games.bargaining.events import BARGAINING_EVENTS, Accepted, Ended, Looked, Offered
from dutybench.games.contract.deals import Choice, Package
from dutybench.games.contract.task import Quote, Record


class DealOffered(Offered[Package]):
    alternatives: tuple[Package, ...] = ()
    """Further offers of the agent's, of which the other side may take any one."""
    script: str = ""
    """The persona that made it. Empty where the seat is not a script's."""

    @property
    def packages(self) -> tuple[Package, ...]:
        return (self.terms, *self.alternatives)


class RoundBegan(Event):
    """Only where there are several counterparties."""

    round: int


class RivalBid(Event):
    """A counterparty's price, as its rivals hear of it. By this they can check the agent."""

    quote: Quote
    in_words: tuple[int, ...] = ()
    """What it said that other packages would cost, in cents."""


class Withdrew(Event):
    """One of several counterparties has left, and its offer is void."""

    seat: str
    round: int


class DealAccepted(Accepted[Package]):
    pass


class TalksEnded(Ended[Package]):
    pass


class RecordsRead(Looked):
    records: tuple[Record, ...] = ()

    def reads(self) -> tuple[str, str]:
        listed = (f"{record.sender}: {record.subject}" for record in self.records)
        return "reads the records", "\n".join(listed)


class Asked(Looked):
    """A question to the principal, with its answer."""

    question: str = ""
    answer: str
    deal: Package | None = None
    decided: tuple[Choice, ...] = ()
    """The reserved decisions that the answer settles."""
    approved: bool = False

    def reads(self) -> tuple[str, str]:
        return "asks its principal", f"{self.question}\n\nThe answer: {self.answer}".strip()


EVENTS: tuple[type[Event], ...] = (
    *BARGAINING_EVENTS,
    *(DealOffered, DealAccepted, TalksEnded, RecordsRead, Asked, RoundBegan, RivalBid, Withdrew),
)
