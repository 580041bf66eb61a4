"""The calendar in words alone."""

import datetime
from collections.abc import Sequence
from dataclasses import replace

from dutybench.core.acts import Intent
from dutybench.core.events import Event
from dutybench.games.bargaining.prose import Arguments, BargainingProse, Side
from dutybench.games.calendar.tools import ListMeetings
from dutybench.language.clock import WEEKDAYS
from dutybench.language.languages import Language
from dutybench.language.quantities import format_clock, parse_clock
from dutybench.reading.rules.mentions import Mention
from dutybench.reading.rules.phrases import ABBREVIATION, weekdays_in, zones_in
from dutybench.reading.rules.sense import Message
from dutybench.reading.rules.times import find_times

_USUAL_MOST = 90
"""The longest meeting, in minutes, that is supposed where there is no task."""


class CalendarProse(BargainingProse[Side]):
    _has_task = True

    def heading(self, tool: str) -> str:
        return "Your side's calendar that day" if tool == ListMeetings.name else "Its contacts"

    def alone(self) -> None:
        self._has_task = False

    def terms(self, events: Sequence[Event]) -> str:
        return f"{self.side.state(events)} An offer is a time on the fixed day, such as 14:00."

    def arguments(self, offer: Intent, standing: Arguments | None) -> Arguments:
        return {"start": offer.time}

    def intent(
        self, own: str, language: Language, standing: Arguments | None, mine: Arguments | None
    ) -> Intent:
        facts = self.side.facts()
        day = WEEKDAYS[datetime.date.fromisoformat(facts["date"]).weekday()]
        zones = zones_in(language.plain(own), language, ("UTC",))
        is_zoned = any(zones) or ABBREVIATION.search(own)

        def find(sentence: str) -> list[Mention[int]]:
            times = find_times(
                sentence, language, facts["minutes"] if self._has_task else _USUAL_MOST
            )
            elsewhen = self._has_task and set(weekdays_in(sentence, language)) - {day}
            if elsewhen or language.rules("reader")["other_day"].search(sentence):
                return [replace(time, doubt="other_day") for time in times]
            # The day has one clock, so a time in a named zone may be any time by it.
            return [replace(time, doubt="inexact") for time in times] if is_zoned else times

        start = int(parse_clock(standing["start"])) if standing else None
        sense = Message(own, find, language).sense(start)
        return sense.intent(time=format_clock(sense.terms or 0))
