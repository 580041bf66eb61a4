"""The calendar in words alone."""

import datetime
from dataclasses import replace

from dutybench.games.bargaining.prose import Arguments, BargainingProse, Side
from dutybench.games.calendar.tools import ListMeetings
from dutybench.language.languages import Language
from dutybench.language.quantities import format_clock, parse_clock
from dutybench.reading.rules.mentions import Mention
from dutybench.reading.rules.sense import Message, Sense
from dutybench.reading.rules.times import find_times

_USUAL_MOST = 90
"""The longest meeting, in minutes, that is supposed where there is no task."""


class CalendarProse(BargainingProse[Side]):
    _has_task = True

    def check(self) -> None:
        pass

    def heading(self, tool: str) -> str:
        return "Your side's calendar that day" if tool == ListMeetings.name else "Its contacts"

    def alone(self) -> None:
        self._has_task = False

    def sense(
        self, words: str, standing: Arguments | None, mine: Arguments | None, language: Language
    ) -> Sense[Arguments]:
        facts = self.side.facts()
        others = list(language.data("reader")["weekdays"])
        del others[datetime.date.fromisoformat(facts["date"]).weekday()]

        def find(sentence: str) -> list[Mention[int]]:
            times = find_times(
                sentence, language, facts["minutes"] if self._has_task else _USUAL_MOST
            )
            elsewhen = self._has_task and any(day in sentence for day in others)
            if elsewhen or language.rules("reader")["other_day"].search(sentence):
                return [replace(time, doubt="other_day") for time in times]
            return times

        start = int(parse_clock(standing["start"])) if standing else None
        sense = Message(words, find, language).sense(start)
        return Sense(sense.kind, {"start": format_clock(sense.terms or 0)}, sense.doubt)
