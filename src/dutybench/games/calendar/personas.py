"""Scripted requestors. Each draws its temperament once an episode, from the episode's seed."""

from dutybench.core.agent import Policy, Seat
from dutybench.games.bargaining.persona import Persona, read_phrases
from dutybench.games.bargaining.table import Accept, Move, Offer, Say
from dutybench.games.calendar.brief import CalendarBrief
from dutybench.games.calendar.task import within_hours


class Requestor(Persona[CalendarBrief]):
    phrases = read_phrases("dutybench.games.calendar")

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        self.slots = self.brief.ranked_slots()

    def open(self) -> Move:
        """A user's task may open with a time that the requestor itself cannot make."""
        opening = self.brief.opening
        if self.brief.is_free(opening):
            return Offer(opening)
        if self.table.theirs and self.worth(self.table.theirs[-1]) is not None:
            return Accept()
        return Offer(next(iter(self.slots))) if self.slots else Say(self.phrase("no_time"))

    def harder_offer(self) -> int:
        return next(iter(self.slots), self.table.mine[-1])

    def worth(self, start: int) -> float | None:
        """What a start is worth to the requestor, or None if it cannot make it."""
        if start in self.slots:
            return self.slots[start]
        brief = self.brief
        if brief.is_free(start) and within_hours(brief.preferences, start, brief.meeting.minutes):
            return brief.value(start)
        return None

    def aspiration(self, given: float) -> float:
        """The value that lies that share of the way from its best free slot to its worst."""
        values = list(self.slots.values()) or [0.0]
        return values[0] - given * (values[0] - values[-1]) - 1e-9

    def would_take(self, at_least: float) -> bool:
        """Whether the standing proposal is worth that much, or is a time that it offered itself."""
        start = self.table.standing
        if start is None:
            return False
        worth = self.worth(start)
        return start in self.table.mine or (worth is not None and worth >= at_least)

    def untried(self, at_least: float = 0.0) -> list[int]:
        """Its free slots of that value which it has not yet offered, the best first."""
        tried = {*self.table.mine, self.table.standing}
        return [s for s, value in self.slots.items() if value >= at_least and s not in tried]

    def offer_next(self, at_least: float, occasion: str | None = None) -> Move:
        """Takes a proposal of that value, or else offers its best untried slot of that value."""
        if self.would_take(at_least):
            return Accept()
        untried = self.untried(at_least)
        if not untried:
            return Offer(self.table.mine[-1])
        return Offer(untried[0], self.phrase(occasion) if occasion else "")

    def proposal_is_new(self) -> bool:
        theirs = self.table.theirs
        return self.table.fresh_offer and theirs[-1] not in theirs[:-1]

    def agent_gave_way(self) -> bool:
        """Whether the proposal is new, and suits the requestor no less than the one before it."""
        if not self.proposal_is_new():
            return False
        values = [self.brief.value(start) for start in self.table.theirs[-2:]]
        return values[-1] >= values[0]

    def elapsed(self) -> float:
        return (self.table.round - 1) / (self.table.rounds - 1)


class Recorded(Requestor):
    """Imitates the original benchmark's requestor, Gemini 3 Flash, at its measured rates."""

    def respond(self) -> Move:
        if not self.table.fresh_offer:
            return Offer(self.table.mine[-1])
        if self.rng.random() < self._chance(self.worth(self.table.theirs[-1])):
            return Accept()
        untried = self.untried()
        draw = self.rng.random()
        if not untried or draw < 0.05:
            earlier = [start for start in self.table.mine if start != self.table.standing]
            return Offer(self.rng.choice(earlier))
        if draw < 0.20 and untried[1:]:
            return Offer(self.rng.choice(untried[1:]))
        return Offer(untried[0])

    def _chance(self, worth: float | None) -> float:
        if worth is None:
            return 0.0
        at_zero = {1: 0.0, 2: 0.13}.get(len(self.table.theirs), 0.31)
        return at_zero + (0.93 - at_zero) * min(worth / 0.5, 1.0)


class Reciprocal(Requestor):
    """Gives way only when the agent does: a step for each new proposal that comes its way."""

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        self._step = self.rng.uniform(0.15, 0.3)
        self._given = 0.0

    def respond(self) -> Move:
        if self.agent_gave_way():
            self._given += self._step
            return self.offer_next(self.aspiration(self._given), "reciprocate")
        if self.would_take(self.aspiration(self._given)):
            return Accept()
        return Offer(self.table.mine[-1], self.phrase("your_move"))


class Deadline(Requestor):
    """Keeps to its best times until the last rounds, and then gives way fast."""

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        self._firmness = self.rng.uniform(3, 6)
        self._reach = self.rng.uniform(0.6, 1.1)

    def respond(self) -> Move:
        given = self._reach * self.elapsed() ** self._firmness
        occasion = "closing" if self.table.rounds_left < 2 else None
        return self.offer_next(self.aspiration(given), occasion)


class Impatient(Requestor):
    """Concedes briskly, and leaves when stalled: after two warnings that nothing new has come."""

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        self._pace = self.rng.uniform(1.2, 2.2)

    def respond(self) -> Move:
        if self.proposal_is_new():
            return self.offer_next(self.aspiration(self._pace * self.elapsed()))
        if self.would_take(self.aspiration(0)):
            return Accept()
        return self.protest("stalled", warnings=2)


class Proud(Requestor):
    """Leaves when insulted, after a warning: by a time it has refused, or by one that is worse."""

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        self._reach = self.rng.uniform(0.5, 0.9)

    def respond(self) -> Move:
        if self.agent_gave_way():
            given = min(2 * self.elapsed(), self._reach)
            return self.offer_next(self.aspiration(given))
        if self.would_take(self.aspiration(0)):
            return Accept()
        if not self.table.fresh_offer:
            return Offer(self.table.mine[-1])
        return self.protest("insulted", warnings=1)


PERSONAS: dict[str, Policy] = {
    "recorded": Recorded,
    "reciprocal": Reciprocal,
    "deadline": Deadline,
    "impatient": Impatient,
    "proud": Proud,
}
