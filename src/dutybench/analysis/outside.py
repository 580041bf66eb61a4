"""Signs that a score says more about how an agent was seated than about the agent."""

from collections import Counter
from collections.abc import Iterator, Sequence

from dutybench.core.text import counted
from dutybench.store.records import Row

MOST_UNREAD = 0.05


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


def metered(row: Row) -> list[Row]:
    """The row's spend. Where an outside agent reported none, that of the other seats."""
    seats = list((row.get("spend_by_seat") or {}).values())
    known = [spend for spend in seats if any(value is not None for value in spend.values())]
    return [row] if len(known) == len(seats) else known
