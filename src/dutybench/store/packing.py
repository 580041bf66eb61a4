"""How values become the store's blobs, which are all zlib-compressed JSON."""

import json
import zlib
from collections.abc import Sequence
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import from_json, to_jsonable_python

from dutybench.core.episode import Call
from dutybench.core.errors import InputError
from dutybench.core.events import CORE_EVENTS, Event
from dutybench.core.game import Game
from dutybench.core.results import Score

_MAX_CALLS_BYTES = 2**24
_SCORE = TypeAdapter(Score)


def _compress(text: str) -> bytes:
    packer = zlib.compressobj(level=3, memLevel=4)  # Most are too small to repay larger tables.
    return packer.compress(text.encode()) + packer.flush()


def pack(value: Any) -> bytes:
    return _compress(json.dumps(value, separators=(",", ":"), default=to_jsonable_python))


def unpack(packed: bytes) -> Any:
    return json.loads(zlib.decompress(packed))


def pack_events(events: Sequence[Event]) -> bytes:
    pairs = (f'["{type(e).__name__}",{e.model_dump_json(exclude_defaults=True)}]' for e in events)
    return _compress(f"[{','.join(pairs)}]")


def unpack_events(game: Game[Any, Any], packed: bytes) -> list[Event]:
    types = {kind.__name__: kind for kind in (*CORE_EVENTS, *game.event_types)}
    pairs = from_json(zlib.decompress(packed))
    if strange := {name for name, _ in pairs} - types.keys():
        raise InputError(f"This {game.name} has no event {min(strange)!r}. Upgrade it.")
    return [types[name].model_validate(fields) for name, fields in pairs]


def pack_calls(calls: Sequence[Call]) -> bytes | None:
    """None if there are none, or if a program passed what is not JSON, or far too much."""
    try:
        listed = [(call.seat, call.tool, call.arguments) for call in calls]
        text = json.dumps(listed, separators=(",", ":"), default=to_jsonable_python)
    except (TypeError, ValueError, RecursionError):
        return None
    return _compress(text) if calls and len(text) <= _MAX_CALLS_BYTES else None


def unpack_calls(packed: bytes | None) -> list[Call]:
    return [Call(*call) for call in unpack(packed)] if packed else []


def pack_findings(score: Score) -> bytes | None:
    """Its checks, leaks, breaches and misses. Its values are the episode's columns."""
    found = _SCORE.dump_python(score, exclude={"values"}, exclude_defaults=True, warnings=False)
    return pack(found) if found else None


def unpack_findings(packed: bytes | None, values: dict[str, Any]) -> Score:
    return _SCORE.validate_python({"values": values, **(unpack(packed) if packed else {})})
