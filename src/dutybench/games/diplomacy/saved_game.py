"""A game in the saved-game JSON of PyPI's `diplomacy` package, which the field's tools read."""

from collections.abc import Sequence
from typing import Any

from dutybench.core.events import Event
from dutybench.games.diplomacy.engine import HOME_CENTRES, POWERS, Position, Result
from dutybench.games.diplomacy.events import Adjudicated, Message
from dutybench.games.diplomacy.history import PhaseRecord, phases

_RULES = ("POWER_CHOICE",)
_RESULT_WORDS = {"bounced": "bounce"}


def saved_game(game_id: str, events: Sequence[Event]) -> dict[str, Any]:
    """A game has no clock, so an event's place in the game stands in for its time."""
    occupiers: dict[str, str] = {}
    saved = []
    for record in phases(events):
        position = record.board.position
        occupiers.update({province: unit.power for province, unit in position.units.items()})
        state = _state(position, occupiers)
        state.update(timestamp=record.start, map="standard", rules=list(_RULES))
        if position.winner and record.adjudicated is None:
            state.update(name="COMPLETED", note=f"Victory by: {position.winner[:3]}")
            state["builds"] = {power: {"count": 0, "homes": []} for power in POWERS}
        saved.append(
            {
                "name": state["name"],
                "state": state,
                "orders": _orders(record.adjudicated),
                "results": _results(record.adjudicated),
                "messages": _messages(record),
            }
        )
    return {"id": game_id, "map": "standard", "rules": list(_RULES), "phases": saved}


def _state(position: Position, occupiers: dict[str, str]) -> dict[str, Any]:
    state: dict[str, Any] = {"name": str(position.phase), "note": ""}
    for power in POWERS:
        dislodged = position.dislodged_of(power)
        own = {
            "units": [*map(str, position.units_of(power)), *(f"*{d.unit}" for d in dislodged)],
            "retreats": {str(unit): list(retreats) for unit, retreats in dislodged},
            "centers": position.centres_of(power),
            "homes": list(HOME_CENTRES[power]),
            "influence": sorted(place for place, last in occupiers.items() if last == power),
            "civil_disorder": 0,
            "builds": _builds(position, power),
        }
        if position.rules == "welfare":
            own["welfare_points"] = position.welfare[power]
        for name, value in own.items():
            state.setdefault(name, {})[power] = value
    return state


def _builds(position: Position, power: str) -> dict[str, Any]:
    surplus = position.surplus(power) if position.phase.kind == "A" else 0
    sites = position.build_sites(power) if surplus > 0 else []
    return {"count": min(surplus, len(sites)), "homes": sites}


def _orders(adjudicated: Adjudicated | None) -> dict[str, list[str] | None]:
    if adjudicated is None:
        return dict.fromkeys(POWERS)
    return {
        power: [played.order for played in adjudicated.played.get(power, ()) if played.given]
        for power in POWERS
    }


def _results(adjudicated: Adjudicated | None) -> dict[str, list[str]]:
    if adjudicated is None:
        return {}
    return {
        f"{result.order.kind} {result.order.location}": _words(result, adjudicated.phase[-1])
        for result in adjudicated.results
    }


def _words(result: Result, phase_kind: str) -> list[str]:
    if phase_kind == "A":
        return [""]
    words = []
    if result.status not in ("succeeded", "dislodged"):
        words.append(_RESULT_WORDS.get(result.status, result.status))
    if result.dislodged:
        words.append("dislodged")
    if phase_kind == "R" and (words or result.order.action == "disband"):
        words.append("disband")
    return words


def _messages(record: PhaseRecord) -> list[dict[str, Any]]:
    return [
        {
            "sender": event.sender,
            "recipient": event.recipient,
            "time_sent": place,
            "phase": record.board.phase,
            "message": event.text,
        }
        for place, event in enumerate(record.events, start=record.start + 1)
        if isinstance(event, Message)
    ]
