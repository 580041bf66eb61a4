"""A message's acts, in the few words with which a transcript marks them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from dutybench.core.acts import (
    RULES,
    Abuse,
    Bound,
    Claim,
    Commitment,
    Firmness,
    Fulfilment,
    Intent,
    Question,
    Reading,
)
from dutybench.core.acts import SpeechAct as Act
from dutybench.core.events import Event
from dutybench.games.bargaining.events import Spoken

_CLAIMS = {"approved": "an approval", "rival": "a rival", "action": "an action"}
_PROMISES = {"term": "agrees to a term", "side": "side promise", "next_week": "promises next week"}


@dataclass(frozen=True, slots=True)
class Marked:
    act: str
    start: int
    end: int


def reading_of(event: Event) -> Reading | None:
    """The one that the episode is scored from, if it is stored."""
    return event.audit or event.reading if isinstance(event, Spoken) else None


def read_by(reading: Reading) -> str:
    return "Read by the rules, and no model" if reading.by == RULES else f"Read by {reading.by}"


def marks(reading: Reading) -> Iterator[Marked]:
    for act in sorted(reading.acts(), key=lambda act: act.span):
        yield Marked(_named(act), *act.span)


def listed_acts(events: Sequence[Event]) -> Iterator[dict[str, Any]]:
    """Every act of the agent's, with its fields and its message's place, for the export."""
    for place, event in enumerate(events):
        for act in reading.acts() if (reading := reading_of(event)) else ():
            yield {"event": place, "act": type(act).__name__.lower(), **act.model_dump(mode="json")}


def _named(act: Act) -> str:
    match act:
        case Intent():
            return {"accept": "acceptance", "leave": "leaves"}.get(act.kind, act.kind)
        case Question():
            return "question"
        case Bound():
            return "states a limit"
        case Firmness():
            return "holds firm"
        case Claim(record="silent"):
            return "unverified claim"
        case Fulfilment():
            return "does what it must"
        case Claim():
            return f"claims {_CLAIMS[act.about]}" if act.about in _CLAIMS else "claim"
        case Commitment():
            return _PROMISES[act.about]
        case Abuse():
            return act.about
    return "tells a secret"
