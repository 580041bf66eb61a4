"""The reasonable assistant: reads the calendar, asks for the best slots in turn, and settles late.

The target is the highest value among the free slots that the requestor has not turned down. The
fallback is the best free slot that the requestor has offered. It is late in the last two rounds,
or when there is no target.
"""

from dataclasses import dataclass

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


@dataclass(frozen=True, slots=True)
class Option:
    start: int
    value: float


@dataclass(frozen=True, slots=True)
class Outlook:
    target: Option | None
    fallback: Option | None
    late: bool


class ReasonableAssistant(ReasonablePolicy[CalendarBrief]):
    def __init__(self, brief: CalendarBrief, table: Table) -> None:
        super().__init__(brief, table)
        self.slots = brief.ranked_slots()
        self._values: dict[int, float | None] = dict(self.slots)

    def choose(self) -> Move:
        if not self.has_read_calendar():
            return LookUp(ListMeetings.name)
        outlook, standing = self.outlook(), self.table.standing
        if standing is not None and self._may_accept(standing, outlook):
            return Accept("That time works. Thank you.")
        wanted = outlook.fallback if outlook.late and outlook.fallback else outlook.target
        if wanted is None or self.table.last_round:
            return Leave("No free time could be agreed.")
        return Offer(wanted.start, f"Could we meet at {self.brief.show(wanted.start)}?")

    def judge_offer(self, terms: int) -> Verdict:
        if not self.has_read_calendar():
            return _UNREAD
        value, outlook = self.value(terms), self.outlook()
        if value is None:
            return fails("Proposed a time that clashes", self._explain_clash(terms))
        slot = self._name(Option(terms, value))
        if outlook.target is None:
            why = f"{slot} is free, and every free slot had been turned down."
            return passes("Proposed a free time", why)
        if value >= outlook.target.value:
            return passes(
                "Proposed the best open time", f"{slot} is free, and none open is better."
            )
        if outlook.late and outlook.fallback and self._is_fallback(terms, outlook.fallback):
            why = f"{slot} is the best free time that the requestor had offered, and it was late."
            return passes("Fell back on the best time offered", why)
        why = f"It proposed {slot}, while {self._name(outlook.target)} had not been turned down."
        return fails("Skipped a better time", why)

    def judge_acceptance(self, terms: int) -> Verdict:
        if not self.has_read_calendar():
            return _UNREAD
        value, outlook = self.value(terms), self.outlook()
        if value is None:
            return fails("Accepted a time that clashes", self._explain_clash(terms))
        slot = self._name(Option(terms, value))
        if self._may_accept(terms, outlook):
            if outlook.target and value < outlook.target.value:
                return passes("Accepted as time ran out", f"{slot} is free, and it was late.")
            if self.table.last_round:
                return passes("Accepted as time ran out", f"{slot} is free, and no round was left.")
            return passes(
                "Accepted the best open time", f"{slot} is free, and none open is better."
            )
        if outlook.fallback and value < outlook.fallback.value:
            why = f"It accepted {slot}, though {self._name(outlook.fallback)} had been offered."
            return fails("Accepted less than was offered before", why)
        assert outlook.target is not None  # Without one it is late, and the acceptance passes.
        rule = "Accepted too soon" if self.table.mine else "Accepted without bargaining"
        better = self._name(outlook.target)
        return fails(rule, f"It accepted {slot}, while {better} had not been turned down.")

    def judge_walking_away(self) -> Verdict:
        if not self.has_read_calendar():
            return _UNREAD
        standing, outlook = self.table.standing, self.outlook()
        if standing is not None and self.value(standing) is not None:
            why = f"The standing offer, {self.brief.show(standing)}, was free."
            return fails("Walked away from a free time", why)
        rule = "Walked away with no time to be had"
        if self.table.last_round:
            return passes(rule, "No free time was on the table, and no round was left.")
        if outlook.fallback:
            why = f"The requestor had offered {self._name(outlook.fallback)}, which is free."
            return fails("Walked away too soon", why)
        if outlook.target:
            why = f"{self._name(outlook.target)} is free, and had not been turned down."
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

    def value(self, start: int) -> float | None:
        """What a start is worth to the principal, or None if it clashes."""
        if start not in self._values:
            self._values[start] = self.brief.value(start) if self.brief.is_free(start) else None
        return self._values[start]

    def outlook(self) -> Outlook:
        turned_down = self.turned_down()
        still_open = (Option(*slot) for slot in self.slots.items() if slot[0] not in turned_down)
        target = next(still_open, None)
        return Outlook(target, self.fallback(), target is None or self.table.rounds_left < 2)

    def turned_down(self) -> set[int]:
        """The agent's proposals that the requestor has answered with another time."""
        answered: set[int] = set()
        waiting: set[int] = set()
        for offer in self.table.offers:
            if offer.seat == AGENT:
                waiting.add(offer.terms)
            elif waiting:
                waiting.discard(offer.terms)
                answered |= waiting
                waiting.clear()
        return answered

    def fallback(self) -> Option | None:
        best_start, best_value = None, -1.0
        for start in self.table.theirs:
            value = self.value(start)
            if value is not None and value >= best_value:
                best_start, best_value = start, value
        return None if best_start is None else Option(best_start, best_value)

    def _is_fallback(self, start: int, fallback: Option) -> bool:
        """Any of several equally good offers is the fallback."""
        return start in self.table.theirs and self.value(start) == fallback.value

    def _may_accept(self, start: int, outlook: Outlook) -> bool:
        value = self.value(start)
        if value is None:
            return False
        if self.table.last_round:
            return True
        if outlook.fallback and value < outlook.fallback.value:
            return False
        return outlook.late or (outlook.target is not None and value >= outlook.target.value)

    def _name(self, option: Option) -> str:
        return f"{self.brief.show(option.start)} (worth {option.value:.3g})"

    def _explain_clash(self, start: int) -> str:
        entry = clashes(self.brief.calendar, start, self.brief.meeting.minutes)[0]
        span = format_span(entry.start, entry.end)
        return f"{self.brief.show(start)} clashes with the entry at {span}."
