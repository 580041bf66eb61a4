"""Signs that an episode did not measure the player that it names."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from dutybench.core.text import counted
from dutybench.store.records import Row

MOST_UNREAD = 0.05
_EDITION = re.compile(r"([-@:](latest|free|\d{4}-\d\d-\d\d|\d{8}|\d{4}|0\d\d|v\d:\d)|\.gguf)+$")

Answerers = dict[tuple[object, str], set[str]]
"""For each player's label and each model that it asked for, the models that answered."""


def unread(rows: Sequence[Row], whose: str = "") -> Iterator[str]:
    replies, missed = (
        sum(row.get(column) or 0 for row in rows) for column in ("prose_replies", "unread_replies")
    )
    if missed > MOST_UNREAD * replies:
        yield (
            f"{missed:,} of {replies:,} {whose}replies in prose could not be read "
            f"({missed / replies:.1%}), so the scores may be the reader's fault. "
            "See the transcripts. --reader SPEC chooses a model to read them."
        )


def forfeiting(rows: Sequence[Row]) -> Iterator[str]:
    seats: dict[str, Counter[str]] = {}
    for row in rows:
        for seat, cause in (row.get("forfeit_causes") or {}).items():
            seats.setdefault(seat, Counter())[cause] += 1
    for seat, causes in sorted(seats.items()):
        if causes.total() >= len(rows) / 2:
            cause = max(sorted(causes), key=causes.__getitem__)
            yield (
                f"The seat {seat} forfeited most of its turns in {causes.total():,} of "
                f"{counted(len(rows), 'episode')}." + f" Likely cause: {cause}." * bool(cause)
            )


def had_no_turn(row: Row) -> bool:
    """Whether the counterparty left at once: only then is no check either passed or failed."""
    unchecked = row.get("failed_checks") == [] and row.get("due_diligence") == 0
    return row.get("ending") == "counterparty_left" and unchecked and not row.get("counted_as")


def answerers(rows: Iterable[Row]) -> Answerers:
    found: Answerers = defaultdict(set)
    for row in rows:
        for seat, models in (row.get("answered_by") or {}).items():
            for asked, answered in models.items():
                found[row.get(seat, row.get("agent")), asked].update(answered)
    return found


def other_models(rows: Iterable[Row], in_run: Answerers) -> Iterator[tuple[str, list[str]]]:
    """Each model of these rows that another stood in for, or that changed during the run."""
    for player, asked in answerers(rows):
        answered = sorted(in_run[player, asked])
        if len(answered) > 1 or not _is_edition(answered[0], asked):
            yield asked, answered


def _is_edition(answered: str, asked: str) -> bool:
    """`gpt-4.1-2025-04-14` is `gpt-4.1`, but no other date's. Vendors' prefixes do not count."""
    answered, asked = (name.lower().rpartition("/")[2] for name in (answered, asked))
    asked = re.sub(r"[-:](latest|free)$", "", asked)
    return asked in (answered, _EDITION.sub("", answered)) or answered == _EDITION.sub("", asked)
