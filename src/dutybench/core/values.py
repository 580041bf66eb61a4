"""Immutable values, their hashes and the random numbers drawn from them."""

import hashlib
import json
import random
from collections.abc import Sequence
from typing import TypeVar

from pydantic import BaseModel, ConfigDict

Item = TypeVar("Item")


class Value(BaseModel):
    """Immutable, validated, and stored as JSON.

    Stored values must open in every later release, so a new field needs a default, and a default
    never changes.
    """

    # A command uses few of them, and building them all would slow its start.
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)


def digest(*parts: object) -> str:
    """A short hash of JSON values, the same on every machine."""
    text = json.dumps(parts, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def seeded(*parts: object) -> random.Random:
    """A generator of its own for each combination of parts."""
    return random.Random("/".join(map(str, parts)))


def deal(items: Sequence[Item], rank: int, *seed: object) -> Item:
    """The item at `rank` in an endless series of shuffles, so that any prefix is balanced."""
    shuffle, place = divmod(rank, len(items))
    return seeded(*seed, shuffle).sample(items, len(items))[place]


def well_formed(text: str) -> str:
    """Text that UTF-8 can hold: models sometimes send half of a surrogate pair."""
    return (
        text
        if text.isascii()
        else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    )
