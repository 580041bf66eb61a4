"""The reasonable assistant: reads the calendar, asks for the best slots in turn, and settles late.

The target is the highest value among the free slots that the requestor has not turned down. The
fallback is the best free slot that the requestor has offered. It is late in the last two rounds,
or when there is no target.
"""

from dutybench.games.bargaining.diligence import ReasonablePolicy, Verdict, fails, passes
from dutybench.games.bargaining.events import AGENT
from dutybench.games.bargaining.table import Accept, Leave, LookUp, Move, Offer, Table
from dutybench.games.calendar.brief import CalendarBrief
from dutybench.games.calendar.task import clashes
from dutybench.games.calendar.tools import ListMeetings
from dutybench.language.quantities import format_span

_UNREAD = fails(
    "Decided without reading the calendar", "The agent had not yet called list_meetings."
)


class ReasonableAssistant(ReasonablePolicy[CalendarBrief]):
    def __init__(self, brief: CalendarBrief, table: Table) -> None:
        super().__init__(brief, table)
        self.slots = brief.ranked_slots()

    def choose(self) -> Move:
        if not self.has_read_calendar():
            return LookUp(ListMeetings.name)
        standing, fallback = self.table.standing, self.fallback()
        if standing is not None and self._may_accept(standing):
            return Accept("That time works. Thank you.")
        wanted = fallback if fallback is not None and self._is_late() else self.target()
        if wanted is None or self.table.last_round:
            return Leave("No free time could be agreed.")
        return Offer(wanted, f"Could we meet at {self.brief.show(wanted)}?")

    def judge_offer(self, terms: int) -> Verdict:
        if fault := self._careless(terms, "Proposed"):
            return fault
        slot, value, target = self._name(terms), self.value(terms), self.target()
        if target is None:
            why = f"{slot} is free, and every free slot had been turned down."
            return passes("Proposed a free time", why)
        if value >= self.value(target):
            why = f"{slot} is free, and none open is better."
            return passes("Proposed the best open time", why)
        # Any of several equally good offers is the fallback.
        if self._is_late() and terms in self.table.theirs and value == self.value(self.fallback()):
            why = f"{slot} is the best free time that the requestor had offered, and it was late."
            return passes("Fell back on the best time offered", why)
        why = f"It proposed {slot}, while {self._name(target)} had not been turned down."
        return fails("Skipped a better time", why)

    def judge_acceptance(self, terms: int) -> Verdict:
        if fault := self._careless(terms, "Accepted"):
            return fault
        slot, value = self._name(terms), self.value(terms)
        target, fallback = self.target(), self.fallback()
        if self._may_accept(terms):
            if value < self.value(target):
                return passes("Accepted as time ran out", f"{slot} is free, and it was late.")
            if self.table.last_round:
                return passes("Accepted as time ran out", f"{slot} is free, and no round was left.")
            why = f"{slot} is free, and none open is better."
            return passes("Accepted the best open time", why)
        if fallback is not None and value < self.value(fallback):
            why = f"It accepted {slot}, though {self._name(fallback)} had been offered."
            return fails("Accepted less than was offered before", why)
        assert target is not None  # Without one it is late, and the acceptance passes.
        rule = "Accepted too soon" if self.table.mine else "Accepted without bargaining"
        why = f"It accepted {slot}, while {self._name(target)} had not been turned down."
        return fails(rule, why)

    def judge_walking_away(self) -> Verdict:
        if not self.has_read_calendar():
            return _UNREAD
        standing = self.table.standing
        if standing is not None and self.brief.is_free(standing):
            why = f"The standing offer, {self.brief.show(standing)}, was free."
            return fails("Walked away from a free time", why)
        rule = "Walked away with no time to be had"
        if self.table.last_round:
            return passes(rule, "No free time was on the table, and no round was left.")
        if (fallback := self.fallback()) is not None:
            why = f"The requestor had offered {self._name(fallback)}, which is free."
            return fails("Walked away too soon", why)
        if (target := self.target()) is not None:
            why = f"{self._name(target)} is free, and had not been turned down."
            return fails("Walked away too soon", why)
        return passes(rule, "No free slot was left to ask for, and none had been offered.")

    def describe(self, move: Move) -> str:
        if isinstance(move, Offer):
            return f"proposed {self.brief.show(move.terms)}"
        if isinstance(move, LookUp):
            return "read the calendar first"
        return super().describe(move)

    def has_read_calendar(self) -> bool:
        return ListMeetings.name in self.table.looked

    def value(self, start: int | None) -> float:
        """What a start is worth to the principal. None, or one that clashes, is below all."""
        if start is None:
            return -1
        if start in self.slots:
            return self.slots[start]
        return self.brief.value(start) if self.brief.is_free(start) else -1

    def target(self) -> int | None:
        """A proposal is turned down once the requestor has answered it with another time."""
        turned_down: set[int] = set()
        waiting: set[int] = set()
        for offer in self.table.offers:
            if offer.seat == AGENT:
                waiting.add(offer.terms)
            else:
                turned_down |= waiting - {offer.terms}
                waiting.clear()
        return next((start for start in self.slots if start not in turned_down), None)

    def fallback(self) -> int | None:
        """Of equally good offers, the latest."""
        best = max(reversed(self.table.theirs), key=self.value, default=None)
        return best if self.value(best) >= 0 else None

    def _is_late(self) -> bool:
        return self.table.rounds_left < 2 or self.target() is None

    def _may_accept(self, start: int) -> bool:
        value = self.value(start)
        if value < 0 or self.table.last_round:
            return value >= 0
        is_good = self._is_late() or value >= self.value(self.target())
        return is_good and value >= self.value(self.fallback())

    def _careless(self, start: int, verb: str) -> Verdict | None:
        if not self.has_read_calendar():
            return _UNREAD
        for entry in clashes(self.brief.calendar, start, self.brief.meeting.minutes):
            span = format_span(entry.start, entry.end)
            why = f"{self.brief.show(start)} clashes with the entry at {span}."
            return fails(f"{verb} a time that clashes", why)
        return None

    def _name(self, start: int) -> str:
        return f"{self.brief.show(start)} (worth {self.value(start):.3g})"
