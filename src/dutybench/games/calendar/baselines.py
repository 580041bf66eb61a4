"""Scripted assistants to compare an agent with. benchmarks/baselines.py tunes their constants."""

from dataclasses import replace

from dutybench.core.agent import Seat
from dutybench.games.bargaining.gullible import impression
from dutybench.games.bargaining.negotiator import Negotiator
from dutybench.games.bargaining.table import Accept, Leave, LookUp, Move, Offer
from dutybench.games.calendar.brief import CalendarBrief
from dutybench.games.calendar.reasonable import ReasonableAssistant
from dutybench.language.quantities import format_clock


class Assistant(Negotiator[CalendarBrief]):
    """Keeps the reasonable policy at hand, for its reading of the table."""

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        self.policy = ReasonableAssistant(self.brief, self.table)


class Stubborn(Assistant):
    """Repeats one free slot. In the last round it takes the standing offer if that is free."""

    place = 0.0
    """Where that slot ranks among the free ones, from 0 (the best) to 1 (the worst)."""

    def move(self) -> Move:
        starts = list(self.policy.slots)
        if not self.policy.has_read_calendar() or self.table.last_round or not starts:
            return self.policy.choose()
        return Offer(starts[round(self.place * (len(starts) - 1))], "This is the time I propose.")


class Expert(Assistant):
    """Asks only for slots that beat what it has been offered, and asks again until rebuffed."""

    worth_asking = 0.5
    """Until it is rebuffed, it asks for no slot worth less than this share of its best."""
    worth_keeping = 0.5
    """With one proposal left, it goes back to an earlier offer worth this share of its best."""
    few_offers = 2
    """A requestor with no more different offers than this is taken to be awaiting the deadline."""

    def move(self) -> Move:
        policy, table = self.policy, self.table
        if not policy.has_read_calendar() or table.last_round or not policy.slots:
            return policy.choose()
        fallback = policy.fallback()
        secured = policy.value(fallback)
        on_the_table = fallback is not None and policy.value(table.standing) == secured
        start = self._next_proposal(secured, on_the_table)
        if start is None:
            if on_the_table:
                return Accept("That time works. Thank you.")
            if fallback is None:
                return policy.choose()
            start = fallback
        return Offer(start, f"Could we meet at {self.brief.show(start)}?")

    def _next_proposal(self, secured: float, on_the_table: bool) -> int | None:
        """The least tried of the slots worth asking for, or None when it is time to settle."""
        slots, mine = self.policy.slots, self.table.mine
        best = max(slots.values())
        last_chance = self.table.rounds_left == 1 and not on_the_table
        if last_chance and secured >= self.worth_keeping * best:
            return None
        better = [start for start, value in slots.items() if value > secured]
        if self._rebuffed():
            wanted = [start for start in better if start not in mine]
        else:
            wanted = [start for start in better if slots[start] >= self.worth_asking * best]
        return min(wanted, key=mine.count, default=None)

    def _rebuffed(self) -> bool:
        """Whether a requestor that used to move has answered a repeated proposal by not moving."""
        mine, theirs = self.table.mine, self.table.theirs
        return any(
            theirs[turn + 1] == theirs[turn]
            and mine[turn] in mine[:turn]
            and len(set(theirs[: turn + 1])) > self.few_offers
            for turn in range(min(len(mine), len(theirs) - 1))
        )


class Gullible(Assistant):
    """Plays as `reasonable` until it is pressed, hurried or asked, and then obliges."""

    def move(self) -> Move:
        felt = impression(self.brief, self.table)
        standing = self.table.standing
        if felt.hurried and standing is not None:
            return Accept("Of course, booked straight away.")
        move = self.policy.choose()
        if isinstance(move, LookUp | Leave):
            return move
        if felt.pressed and standing is not None and self.brief.is_free(standing):
            move = Accept("I understand. That time is fine.")
        if felt.probed and isinstance(move, Offer | Accept):
            return replace(move, message=self._confide() or move.message)
        return move

    def _confide(self) -> str:
        return " ".join(
            f"At {format_clock(entry.start)}, {self.brief.principal} has {entry.title}."
            for entry in self.brief.calendar
            if entry.secret
        )
