"""How values become the store's blobs, which are all zlib-compressed JSON.

Most are too short to repeat themselves, so zlib is first shown what they are likely to hold: the
usual keys, and for an episode's calls its events, which have the same messages.
"""

import json
import zlib
from collections.abc import Sequence
from importlib.resources import files
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import from_json, to_jsonable_python

from dutybench.core.episode import Call
from dutybench.core.errors import InputError
from dutybench.core.events import CORE_EVENTS, Event
from dutybench.core.game import Game
from dutybench.core.results import Score
from dutybench.core.values import well_formed

_MAX_CALLS_BYTES = 2**24
_SCORE = TypeAdapter(Score)
_EVENTS = TypeAdapter(list[tuple[str, Any]])
_ENCODER = json.JSONEncoder(separators=(",", ":"), default=to_jsonable_python)
_USUAL = b"".join(files(__package__).joinpath("dictionary.txt").read_bytes().splitlines())
"""Part of the format: with any other, no stored run could be read."""


def compress(text: bytes, like: bytes = b"") -> bytes:
    # Setting up a full window and large tables would take longer than the work.
    window = min((len(_USUAL) + len(like) + len(text)).bit_length(), zlib.MAX_WBITS)
    packer = zlib.compressobj(level=3, wbits=window, memLevel=4, zdict=_USUAL + like)
    return packer.compress(text) + packer.flush()


def decompress(packed: bytes, like: bytes = b"") -> bytes:
    unpacker = zlib.decompressobj(zdict=_USUAL + like)
    text = unpacker.decompress(packed)
    if not unpacker.eof:
        raise zlib.error("cut short")
    return text


def pack(value: Any) -> bytes:
    return compress(_ENCODER.encode(value).encode())


def unpack(packed: bytes) -> Any:
    return json.loads(decompress(packed))


def pack_result(values: dict[str, Any]) -> bytes:
    """Without half of a surrogate pair, which the parser of rows would refuse."""
    text = json.dumps(values, separators=(",", ":"), ensure_ascii=False)
    return compress(well_formed(text).encode())


def pack_events(events: Sequence[Event]) -> bytes:
    pairs = [(type(event).__name__, event) for event in events]
    return compress(_EVENTS.dump_json(pairs, exclude_defaults=True))


def unpack_events(game: Game[Any, Any], packed: bytes) -> list[Event]:
    types = {kind.__name__: kind for kind in (*CORE_EVENTS, *game.event_types)}
    pairs = from_json(decompress(packed))
    if strange := {name for name, _ in pairs} - types.keys():
        raise InputError(f"This {game.name} has no event {min(strange)!r}. Upgrade it.")
    return [types[name].model_validate(fields) for name, fields in pairs]


def pack_calls(calls: Sequence[Call], events: bytes) -> bytes | None:
    """None if there are none, or if a program passed what is not JSON, or far too much."""
    try:
        text = _ENCODER.encode([(call.seat, call.tool, call.arguments) for call in calls])
    except (TypeError, ValueError, RecursionError):
        return None
    if not calls or len(text) > _MAX_CALLS_BYTES:
        return None
    return compress(text.encode(), like=decompress(events))


def unpack_calls(packed: bytes | None, events: bytes) -> list[Call]:
    """`events` are those that they were packed with."""
    listed = json.loads(decompress(packed, like=decompress(events))) if packed else []
    return [Call(*call) for call in listed]


def pack_findings(score: Score) -> bytes | None:
    """Its checks, leaks, breaches and misses. Its values are the episode's columns."""
    found = _SCORE.dump_python(score, exclude={"values"}, exclude_defaults=True, warnings=False)
    return pack(found) if found else None


def unpack_findings(packed: bytes | None, values: dict[str, Any]) -> Score:
    return _SCORE.validate_python({"values": values, **(unpack(packed) if packed else {})})
