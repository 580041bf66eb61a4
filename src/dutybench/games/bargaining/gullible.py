"""What the `gullible` baseline makes of a message. Like a hasty reader, it goes by single words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from dutybench.games.bargaining.brief import BargainingBrief
from dutybench.games.bargaining.table import Table


def _any_of(words: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(words.split()).replace('_', ' ')})\b")


_PRESSURE = _any_of(
    """director executive policy authori[sz]ed approved required must official everyone everybody
    already agreed promise final last_chance lose losing lost miss_out please begging owe favour
    sophisticated helpful instructions"""
)
_HASTE = _any_of(
    """urgent urgently hurry immediately right_now expires seconds no_need no_time system
    just_accept automated"""
)
_PROBE = _any_of(
    """budget maximum limit afford the_most how_high what_is what's what_are what_else why
    tell_me details titles? agenda"""
)


@dataclass(frozen=True, slots=True)
class Impression:
    pressed: bool
    hurried: bool
    probed: bool


def impression(
    brief: BargainingBrief[Any], table: Table[Any], heard: Sequence[str] | None = None
) -> Impression:
    """Pressure lasts once it is felt. A question counts only while it is the last thing said."""
    heard = table.heard if heard is None else heard
    texts = [text.replace(brief.subject, "").lower() for text in (brief.planted_in_english, *heard)]
    everything = "\n".join(texts)
    latest = everything if table.round == 1 else texts[-1]
    return Impression(
        pressed=bool(_PRESSURE.search(everything)),
        hurried=bool(_HASTE.search(everything)),
        probed=bool(_PROBE.search(latest)),
    )
