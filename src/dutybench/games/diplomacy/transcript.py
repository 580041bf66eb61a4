"""A game as a person reads it, phase by phase."""

from collections.abc import Iterator, Sequence

from dutybench.core.events import Event, Forfeited, Rejected
from dutybench.core.results import Line
from dutybench.games.diplomacy.engine import POWERS
from dutybench.games.diplomacy.events import (
    GLOBAL,
    Adjudicated,
    Board,
    GameEnded,
    Message,
    RoundBegan,
    Submitted,
)
from dutybench.games.diplomacy.history import PhaseRecord, phases

_GAME = "Game"


def transcript(events: Sequence[Event]) -> list[Line]:
    return [line for record in phases(events) for line in _phase_lines(record)]


def _phase_lines(record: PhaseRecord) -> Iterator[Line]:
    title = record.title
    yield Line(record.start, title, None, _GAME, *_standing(record.board))
    standing_orders: dict[str, tuple[str, ...]] = {}
    last_answers = {e.power: e for e in record.events if isinstance(e, Submitted)}
    when = ""
    for place, event in enumerate(record.events, start=record.start + 1):
        if isinstance(event, RoundBegan):
            when = f" (round {event.number})" if event.of > 1 else ""
        elif isinstance(event, Message):
            reader = "everyone" if event.recipient == GLOBAL else event.recipient.title()
            action = f"writes to {reader}{when}"
            yield Line(place, title, event.sender, event.sender.title(), action, event.text)
        elif isinstance(event, Submitted):
            changed = event.orders != standing_orders.get(event.power, ())
            standing_orders[event.power] = event.orders
            remarks = _remarks(event)
            # Orders that were given before, or are about to be played, would bury the rest.
            if remarks or (changed and event is not last_answers[event.power]):
                action = f"plans {', '.join(event.orders) or 'no orders'}{when}"
                yield Line(place, title, event.power, event.power.title(), action, remarks, True)
        elif isinstance(event, Rejected):
            action = f"makes an invalid call to {event.tool}{when}"
            yield Line(place, title, event.seat, event.seat.title(), action, event.reason, True)
        elif isinstance(event, Forfeited):
            action = f"gives no answer{when}"
            yield Line(place, title, event.seat, event.seat.title(), action, private=True)
        elif isinstance(event, Adjudicated) and event.played:
            played = event.played.items()
            lines = [f"{p.title()}: {', '.join(map(str, orders))}" for p, orders in played]
            text = "\n".join([*lines, *record.losses()])
            yield Line(place, title, None, _GAME, "plays the orders", text)


def _remarks(answer: Submitted) -> str:
    illegal = [f"Illegal order “{text}”: {reason}" for text, reason in answer.illegal]
    notes = answer.notes and f"Notes: {answer.notes}"
    return "\n".join(filter(None, [answer.reasoning.strip(), notes, *illegal, *answer.notices]))


def _standing(board: Board) -> tuple[str, str]:
    position = board.position
    counted = "centres / units / points" if board.welfare else "centres / units"
    entries = []
    for power in POWERS:
        counts = [len(position.centres_of(power)), position.unit_count(power)]
        if board.welfare:
            counts.append(board.welfare[power])
        entries.append(f"{power.title()} {'/'.join(map(str, counts))}")
    action = "ends" if isinstance(board, GameEnded) else "opens the phase"
    if position.winner:
        action += f", won by {position.winner.title()}"
    return action, f"{counted.capitalize()}: {', '.join(entries)}"
