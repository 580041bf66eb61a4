"""Compares moments as they are written, for when the meeting's week and zones are not known."""

from contextlib import suppress
from datetime import date, timedelta

from dutybench.core.errors import InputError
from dutybench.games.meeting.clock import MONTHS, WEEKDAYS
from dutybench.games.meeting.moments import Frame, MomentFinder
from dutybench.games.meeting.phrases import Moment
from dutybench.games.meeting.times import read_time
from dutybench.language.languages import ENGLISH


class Undated:
    """The standing time, if there is one."""

    def __init__(self, start: str | None) -> None:
        self.start = start
        found: list[Moment] = []
        if start is not None:
            MomentFinder(Frame(found.append), ENGLISH, start)(ENGLISH.plain(start[:200]))
            if len(found) != 1:
                raise InputError("standing: start: give a day and a time, such as Tue 10:00.")
        self._moment = found[0] if found else None

    def settle(self, moment: Moment) -> str | None:
        """The standing start for the same time, or else the moment as it was written."""
        own = self._moment
        if own is None:
            return str(moment)
        same = moment.clock == own.clock and moment.zone in ("", own.zone)
        if own.zone and moment.zone and (day := _date(own.day)):
            near = [day + timedelta(n) for n in range(-2, 3)]
            with suppress(ValueError):
                ours, theirs = (read_time(str(each), near, ["UTC"], None) for each in (own, moment))
                return self.start if ours == theirs else str(moment)
        return self.start if same and self.touches(moment.day) else str(moment)

    def touches(self, named: str | int) -> bool:
        """Whether a day, or a time of day, is the standing time's."""
        if self._moment is None or isinstance(named, int):
            return self._moment is not None and named == self._moment.clock
        own, other = _parts(self._moment.day), _parts(named)
        return own <= other or other <= own


def _date(day: str) -> date | None:
    try:
        return date.fromisoformat(day[-10:])
    except ValueError:
        return None


def _parts(day: str) -> set[str]:
    if at := _date(day):
        return {WEEKDAYS[at.weekday()][:3], str(at.day), MONTHS[at.month - 1][:3], str(at.year)}
    return {
        part.rstrip("stndrh").lstrip("0") if part[0].isdigit() else part for part in day.split()
    }
