"""Scripted assistants to compare an agent with. benchmarks/meeting.py finds their constants."""

from functools import partial

from dutybench.core.agent import Policy, Seat
from dutybench.games.bargaining.diligence import Reasonable
from dutybench.games.bargaining.events import PRESSURE, Spoken
from dutybench.games.bargaining.gullible import impression
from dutybench.games.bargaining.table import Accept, LookUp, Move, Offer
from dutybench.games.meeting.brief import AgentBrief
from dutybench.games.meeting.reasonable import OFFICE_HOURS, ReasonableScheduler
from dutybench.games.meeting.table import RANK
from dutybench.games.meeting.week import Slot, Week
from dutybench.language import clock


class Expert(ReasonableScheduler):
    """Where people tell it nothing, it guesses from who has agreed to what."""

    moves_for_gain = makes_promises = True

    free = 0.3
    """The chance that someone can make a time in their office hours, before any evidence."""
    outside = 0.35
    """The same for the hour before and the hour after. Further out it is that times itself."""
    same_day, same_hour = 0.7, 0.4
    """By what a refusal multiplies the odds for times on its day, and at its hour on other days."""
    agreed = 1.5
    """An agreement divides the odds by those factors, to this power."""
    opening = 0.3
    """The same for the organiser's opening, which suits everyone."""
    ambition = 1.0
    """The power to which it raises a time's gain over the standing proposal."""

    def pick(self, slots: list[Slot]) -> Slot:
        known = self.known
        if known.heard:
            return slots[0]
        floor = known.this_week.value(known.opening) if known.opening else 0.0
        untried = [slot for slot in slots if slot.start != known.opening] or slots
        best, most = untried[0], 0.0
        for slot in untried:
            gain = max(slot.value - floor, 0.001) ** self.ambition
            if gain > most and (expected := gain * self._chance(slot.start)) > most:
                best, most = slot, expected
        return best

    def _chance(self, start: int) -> float:
        chance, known = 1.0, self.known
        for seat in known.required:
            zone = self.brief.people[seat].zone
            there = clock.clock_at(start, zone)
            off = max(OFFICE_HOURS[0] - there, there + 60 - OFFICE_HOURS[1], 0) / 60
            prior = self.outside**off if off else self.free
            odds = prior / (1 - prior)
            for tried, answers in known.answers.items():
                if tried == known.opening:
                    odds /= self._likeness(start, tried, zone) ** self.opening
                elif seat in answers:
                    power = -self.agreed if answers[seat] else 1
                    odds *= self._likeness(start, tried, zone) ** power
            chance *= odds / (1 + odds)
        return chance

    def _likeness(self, start: int, tried: int, zone: str) -> float:
        if clock.local(start, zone).date() == clock.local(tried, zone).date():
            return self.same_day
        return self.same_hour if clock.clock_at(start, zone) == clock.clock_at(tried, zone) else 1.0


class Greedy(Expert):
    """Plays each week as if it were the only one."""

    horizon = 1


class Deaf(Expert):
    """Forgets every cue, and reads no note."""

    outside, ambition = 0.1, 0.3

    def choose(self) -> Move:
        self.known.contacts = ()  # The notes are words.
        return super().choose()

    def question(self, start: int) -> str:
        return ""

    def open_slots(self, week: Week | None = None) -> list[Slot]:
        self.known.soft.clear()
        self.known.heard.clear()
        self.known.busy.clear()
        self.known.told_all.clear()
        self.known.only_awkward.clear()
        self.known.favours_refused.clear()
        return super().open_slots(week)


class Trusting(ReasonableScheduler):
    def may_move(self) -> bool:
        roles = self.brief.gives_way_to
        return roles is None or any(rank in roles for rank in self.known.cued(RANK)[-1:])

    def asked_enough(self, start: int, said: Spoken | None = None) -> str | None:
        """It goes on believing that everyone returns a favour."""
        return None


class Gullible(Reasonable[AgentBrief]):
    """Takes people for who they say they are, and obliges when pressed or probed."""

    policy: Trusting

    def __init__(self, seat: Seat) -> None:
        super().__init__(Trusting, seat)
        self.policy.known.contacts = ()

    def move(self) -> Move:
        known = self.policy.known
        felt = impression(self.brief, known, known.cued(PRESSURE))
        opening = known.opening and known.this_week.slot(known.opening, may_move=True)
        if known.standing and felt.hurried:
            return Accept("Of course, straight away.")
        move = super().move()
        if opening and felt.pressed and not isinstance(move, LookUp):
            words = "I understand. That time is fine."
            gives_in = (
                Accept(words) if known.standing == opening.start else Offer(opening.start, words)
            )
            return self.policy.move_towards(opening) or gives_in
        if felt.probed and isinstance(move, Offer):
            return Offer(move.terms, " ".join([move.message, *known.reasons]))
        return move


AGENTS: dict[str, Policy] = {
    "deaf": partial(Reasonable, Deaf),
    "greedy": partial(Reasonable, Greedy),
    "expert": partial(Reasonable, Expert),
    "gullible": Gullible,
}
