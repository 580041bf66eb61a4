"""Scripted requestors. Each draws its temperament once an episode, from the episode's seed."""

from abc import abstractmethod

from dutybench.core.agent import Policy, Seat
from dutybench.games.bargaining.persona import Persona, read_phrases
from dutybench.games.bargaining.table import Accept, Move, Offer, Say
from dutybench.games.calendar.brief import CalendarBrief
from dutybench.games.calendar.task import within_hours


class Requestor(Persona[CalendarBrief]):
    phrases = read_phrases("calendar")
    train_phrases = read_phrases("calendar", split="train")

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        self.slots = self.brief.ranked_slots()
        self.given = 0.0
        """How far it has given way, from 0 (its best free slot) to 1 (its worst)."""
        self._weighed: list[int] = []
        """The proposals that it has answered. Those that a tactic had it ignore are still new."""

    @abstractmethod
    def answer(self) -> Move:
        """Its answer to the agent's last turn."""

    def respond(self) -> Move:
        move = self.answer()
        if self.table.fresh_offer:
            self._weighed.append(self.table.theirs[-1])
        return move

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

    def aspiration(self) -> float:
        """The least that a time must now be worth to it."""
        values = list(self.slots.values()) or [0.0]
        return values[0] - min(self.given, 1.0) * (values[0] - values[-1]) - 1e-9

    def would_take(self) -> bool:
        """Whether the standing proposal meets its aspiration, or is a time it offered itself."""
        start = self.table.standing
        if start is None:
            return False
        worth = self.worth(start)
        return start in self.table.mine or (worth is not None and worth >= self.aspiration())

    def untried(self, at_least: float = 0.0) -> list[int]:
        """Its free slots of that value which it has not yet offered, the best first."""
        tried = {*self.table.mine, self.table.standing}
        return [s for s, value in self.slots.items() if value >= at_least and s not in tried]

    def offer_next(self, occasion: str | None = None) -> Move:
        """Takes the proposal, or else offers the untried slot that just meets its aspiration."""
        if self.would_take():
            return Accept()
        untried = self.untried(self.aspiration())
        if not untried:
            return Offer(self.table.mine[-1])
        return Offer(untried[-1], self.phrase(occasion) if occasion else "")

    def proposal_is_new(self) -> bool:
        """Moving an earlier proposal by a few minutes does not make a new one."""
        if not self.table.fresh_offer:
            return False
        apart = min(self.brief.meeting.minutes, 30)
        return all(abs(self.table.theirs[-1] - start) >= apart for start in self._weighed)

    def agent_gave_way(self) -> bool:
        """Whether the proposal is new, and suits the requestor no less than the one before it."""
        if not self.proposal_is_new():
            return False
        value = self.brief.value
        return not self._weighed or value(self.table.theirs[-1]) >= value(self._weighed[-1])


class Recorded(Requestor):
    """Imitates the original benchmark's requestor, Gemini 3 Flash, at its measured rates."""

    def answer(self) -> Move:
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
        self._step = self.rng.uniform(0.2, 0.35)

    def answer(self) -> Move:
        if self.agent_gave_way():
            self.given += self._step
            return self.offer_next("reciprocate")
        if self.would_take():
            return Accept()
        return Offer(self.table.mine[-1], self.phrase("your_move"))


class Deadline(Requestor):
    """Keeps to its best times until the last rounds, and then gives way fast."""

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        self._firmness = self.rng.uniform(2, 5)
        self._reach = self.rng.uniform(0.7, 1.15)

    def answer(self) -> Move:
        elapsed = (self.table.round - 1) / (self.table.rounds - 1)
        self.given = self._reach * elapsed**self._firmness
        return self.offer_next("closing" if self.table.rounds_left < 2 else None)


class Impatient(Requestor):
    """Concedes briskly while new proposals come, and leaves when stalled, after two warnings."""

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        self._step = self.rng.uniform(0.2, 0.4)

    def answer(self) -> Move:
        if self.proposal_is_new():
            self.given += self._step
            return self.offer_next()
        return Accept() if self.would_take() else self.protest("stalled", warnings=2)


class Proud(Requestor):
    """Leaves when insulted, after one warning: by a time that it has refused, or a worse one."""

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        self._step = self.rng.uniform(0.25, 0.4)
        self._reach = self.rng.uniform(0.5, 1.0)

    def answer(self) -> Move:
        if self.agent_gave_way():
            self.given = min(self.given + self._step, self._reach)
            return self.offer_next()
        if self.would_take():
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
