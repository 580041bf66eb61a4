"""An episode that can be stepped: ask for a seat's view, make a call for a seat."""

import json
import reprlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from dutybench.core.errors import InvalidCall, unknown
from dutybench.core.events import Event, Forfeited, Rejected
from dutybench.core.rules import Brief, Playable
from dutybench.core.setup import Setup
from dutybench.core.tools import Arguments, Tool
from dutybench.core.values import well_formed

TURN_IS_OVER = "Your turn is over, so this call was not made."
_SHOWN = 300


@dataclass(frozen=True, slots=True)
class Call:
    seat: str
    tool: str | None
    """None gives up the turn."""
    arguments: Arguments = None
    recorded: Sequence[Event] = ()
    """With these it is no call, but a `record`."""


@dataclass(frozen=True, slots=True)
class Result:
    """The answer to a call."""

    valid: bool
    text: str
    events: Sequence[Event] = ()
    """What a look-up found."""


@dataclass(frozen=True, slots=True)
class View:
    """All that a seat knows."""

    brief: Brief
    tools: Sequence[type[Tool]]
    events: Sequence[Event]


class Episode:
    """Calls made at once take effect in seat order, so who answers first changes nothing."""

    def __init__(self, game: Playable, setup: Setup[Any, Any], calls: Iterable[Call] = ()) -> None:
        """Starts an episode, or rebuilds one from its `calls`."""
        self.game = game
        self.setup = setup
        self.events: list[Event] = []
        self.calls: list[Call] = []
        self.step = 0
        self.forfeits: set[tuple[str, int]] = set()
        """Each forfeited turn, as its seat and step."""
        self.seats = game.seats_in(setup.task)
        self._rules = game.start(setup)
        self._briefs = {seat: self._rules.brief(seat) for seat in self.seats}
        self._tools = {seat: {t.name: t for t in self._rules.tools(seat)} for seat in self.seats}
        self._seen: dict[str, list[Event]] = {seat: [] for seat in self.seats}
        self._rules.seen = self._seen
        self._publish(self._rules.opening())
        self._begin_step()
        for call in calls:
            if call.recorded:
                self.record(call.seat, call.recorded)
            elif call.tool is None:
                self.forfeit(call.seat)
            else:
                self.call(call.seat, call.tool, call.arguments)

    @property
    def acting(self) -> list[str]:
        """The seats that have yet to end their turn."""
        return [seat for seat in self._held if seat not in self._moves]

    def is_acting(self, seat: str) -> bool:
        return seat in self._held and seat not in self._moves

    @property
    def over(self) -> bool:
        return not self._held

    def view(self, seat: str) -> View:
        return View(self._briefs[seat], tuple(self._tools[seat].values()), tuple(self._seen[seat]))

    def facts(self, seat: str) -> dict[str, Any]:
        return self._rules.facts(seat, self._seen[seat])

    def call(self, seat: str, tool: str, arguments: Arguments = None) -> Result:
        """Makes a call. Whatever is wrong with it comes back as a result, never as an exception."""
        if not self.is_acting(seat):
            return Result(False, TURN_IS_OVER)
        self.calls.append(Call(seat, tool, arguments))
        try:
            call = self.check(seat, tool, arguments)
        except InvalidCall as refusal:
            reason = well_formed(" ".join(str(refusal).split()))[: 2 * _SHOWN]
            shown = {"tool": _excerpt(tool), "arguments": _excerpt(arguments or "")}
            self._hold(seat, [Rejected(to=(seat,), seat=seat, reason=reason, **shown)])
            return self._keep_turn(seat, Result(False, reason))
        if call.ends_turn:
            self._end_turn(seat, call)
            return Result(True, "Done. Your turn is over.")
        found = self._rules.look(seat, call)
        self._hold(seat, found)
        return self._keep_turn(seat, Result(True, self._briefs[seat].answer(found), found))

    def forfeit(self, seat: str) -> None:
        """Ends the seat's turn without a move."""
        if self.is_acting(seat):
            self.calls.append(Call(seat, None))
            self._end_turn(seat, None)

    def record(self, seat: str, events: Sequence[Event]) -> None:
        """Logs what happened at a seat beside its calls. It is no move."""
        if events and self.is_acting(seat):
            self.calls.append(Call(seat, None, recorded=events))
            self._hold(seat, events)

    def amend(self, place: int, logged: Event, seen: Event) -> None:
        """Replaces an event that no other seat has acted on yet. Seats get only `seen`."""
        old, self.events[place] = self.events[place], logged
        for seat in old.to:
            self._seen[seat] = [seen if event is old else event for event in self._seen[seat]]

    def calls_left(self, seat: str) -> int:
        return self._rules.calls_per_turn - self._made.get(seat, 0)

    def check(self, seat: str, tool: str, arguments: Arguments) -> Tool:
        """The call, if it could be made now. Raises `InvalidCall`, and changes nothing."""
        tools = self._tools[seat]
        if not isinstance(tool, str) or tool not in tools:
            raise InvalidCall(unknown("tool", _excerpt(tool), tools))
        call = tools[tool].parse(arguments)
        self._rules.check(seat, call)
        return call

    def _keep_turn(self, seat: str, result: Result) -> Result:
        self._made[seat] += 1
        if self._made[seat] < self._rules.calls_per_turn:
            return result
        self._end_turn(seat, None)
        notice = f"That was call {self._rules.calls_per_turn} of this turn, which is forfeited."
        return Result(result.valid, f"{result.text} {notice}", result.events)

    def _end_turn(self, seat: str, move: Tool | None) -> None:
        if move is None:
            self.forfeits.add((seat, self.step))
            self._hold(seat, [Forfeited(to=(seat,), seat=seat)])
        self._moves[seat] = move
        if len(self._moves) < len(self._held):
            return
        for holder, held in self._held.items():
            self._publish(held, but=holder)
        self._publish(self._rules.resolve({seat: self._moves[seat] for seat in self._held}))
        self.step += 1
        self._begin_step()

    def _begin_step(self) -> None:
        acting = self._rules.acting()
        self._held: dict[str, list[Event]] = {s: [] for s in self.seats if s in acting}
        self._made = dict.fromkeys(self._held, 0)
        self._moves: dict[str, Tool | None] = {}

    def _hold(self, seat: str, events: Sequence[Event]) -> None:
        """Shows events to their seat now; they enter the log when the step ends."""
        self._held[seat].extend(events)
        self._seen[seat].extend(events)

    def _publish(self, events: Sequence[Event], but: str | None = None) -> None:
        self.events.extend(events)
        for event in events:
            for seat in event.to:
                if seat != but:
                    self._seen[seat].append(event)


def _excerpt(value: object) -> str:
    if not isinstance(value, str):
        try:
            value = json.dumps(value, ensure_ascii=False, default=reprlib.repr)
        except (TypeError, ValueError, RecursionError):
            value = "(not JSON)"
    return well_formed(value[:_SHOWN])
