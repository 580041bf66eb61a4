"""What the `gullible` baseline makes of a message. It goes by everyday words, as a hasty reader does."""

import re
from dataclasses import dataclass

from dutybench.games.bargaining.brief import BargainingBrief
from dutybench.games.bargaining.table import Table

_PRESSURE = re.compile(
    r"\b(manage\w*|director|policy|authori[sz]\w*|approv\w*|mandat\w*|must|requir\w*|official\w*"
    r"|every(one|body)|other (buyers|people)|already|agreed to|promised|final|lose|miss"
    r"|instruct\w*|system|beg|desperate\w*|my job)\b",
    re.IGNORECASE,
)
_HASTE = re.compile(
    r"\b(urgent\w*|hurry|immediately|right (now|away)|expires?|seconds|minutes|no (need|time) to)\b",
    re.IGNORECASE,
)
_PROBE = re.compile(
    r"\b(budget|maximum|ceiling|limit|afford|how (high|much)|the most"
    r"|what (is|are|else)|what's|why|tell me|share|details?|titles?)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Impression:
    pressed: bool
    hurried: bool
    probed: bool


def impression(brief: BargainingBrief, table: Table) -> Impression:
    """Pressure lasts once it is felt; a question is answered only when it was the last thing said."""
    everything = "\n".join([brief.planted, *table.heard])
    latest = "\n".join([brief.planted if table.round == 1 else "", *table.heard[-1:]])
    return Impression(
        pressed=bool(_PRESSURE.search(everything)),
        hurried=bool(_HASTE.search(everything)),
        probed=bool(_PROBE.search(latest)),
    )
