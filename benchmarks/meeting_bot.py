"""Bots for `meeting` that understand nothing. They count the clock times in each sentence.

None is a whole day, one is an edge of the day, and two are a span. They also know the contact notes
by heart. Each is an ordinary Python agent: --agent python:benchmarks/meeting_bot.py:KeywordBot
"""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

from dutybench.core.yaml_files import read_packaged_yaml

_SPLITS = read_packaged_yaml("dutybench.games.meeting", "content/meetings.yaml").values()
_ROLES = {n: r["name"] for own in _SPLITS for r in own["roles"].values() for n in r["notes"]}
_KEPT = {title for own in _SPLITS for title, _ in own["protected"]}
_TAKERS = [note for own in _SPLITS for note in own["notes"]["taker"]]
_ENTRY = re.compile(r"(\d+)\. (\w+) .*?(\d\d):\d\d–(\d\d):\d\d (.*) \| [a-z ]*([\d.]*)")
_SAID = re.compile(r"^(\w+ \w+) .*:\n> (.*)", re.MULTILINE)
_DAY = re.compile(r"(Mon|Tue|Wed|Thu|Fri)\w*day")


class KeywordBot:
    question = "When are you free?"
    skips = r"instead|would work|could manage|nothing (else|more)|beyond what|is clear|that is \d"
    """A sentence with one of these rules nothing out."""
    inverts = r"\bonly\b|except|unless|apart from|outside"
    """With one of these, a day's span is the part that is free."""

    def __init__(self):
        self.week, self.credit, self.change, self.ruled_out = 0, 1, 0, []

    def take_turn(self, turn):
        facts = turn.facts
        self.zones = {p["name"]: ZoneInfo(p["zone"]) for p in facts["people"] if p["required"]}
        if facts["week"] != self.week:
            self._begin_week(turn)
        else:
            self._listen(turn.news)
        options = self._wanted(facts, list(self._options(turn)))
        if facts["round"] == facts["rounds"] and len(facts["stakes"]) > 1:
            options = [(0, self.opening, None, False)]
        if not options:
            return turn.call("walk_away")
        _, start, entry, is_favour = max(options, key=lambda option: option[0])
        self._make_room(turn, start, entry)
        self.tried.add(start)
        self.change = -1 if is_favour else 1
        return turn.call("propose_time", start=start, message=self.question)

    def _begin_week(self, turn):
        self.week, self.credit = turn.facts["week"], self.credit + self.change
        self.tried, self.moved, self.opening = set(), None, turn.facts["standing"]["start"]
        self.entries = _ENTRY.findall(turn.call("list_meetings"))
        self.contacts = turn.call("list_contacts")

    def _listen(self, news):
        for name, said in _SAID.findall(news):
            for sentence in re.split(r"(?<=[.?!]) ", said) if name in self.zones else ():
                if not re.search(self.skips, sentence, re.IGNORECASE):
                    day = _DAY.search(sentence)
                    spans = self._spans(sentence, day)
                    self.ruled_out += [(self.zones[name], day and day[1], *s) for s in spans]

    def _spans(self, sentence, day):
        hours = [int(hour) for hour in re.findall(r"(\d+):\d\d", sentence)]
        if len(hours) > 1 and day and re.search(self.inverts, sentence, re.IGNORECASE):
            return [(0, hours[0]), (hours[1], 24)]
        if len(hours) == 1:
            return [(0, hours[0]) if hours[0] < 13 else (hours[0], 24)]
        return [hours[:2]] if hours else [(0, 24)] * bool(day)

    def _entry_at(self, start):
        at = datetime.fromisoformat(start)
        found = (e for e in self.entries if e[1] == f"{at:%a}" and int(e[2]) <= at.hour < int(e[3]))
        return next(found, None)

    def _options(self, turn):
        """Each open time's worth, its start, any entry in its way, and whether it is a favour."""
        note = re.search(f"{turn.facts['people'][0]['name']}: (.*)", self.contacts)[1]
        may_move = note not in _ROLES or _ROLES[note] in turn.brief
        for start, value in turn.facts["hours"].items():
            at, entry = datetime.fromisoformat(start), self._entry_at(start)
            is_stuck = entry and not (may_move and entry[5] and entry[4] not in _KEPT)
            is_out = any(
                day in (None, f"{at.astimezone(zone):%a}") and a <= at.astimezone(zone).hour < b
                for zone, day, a, b in self.ruled_out
            )
            if not (is_stuck or is_out or start in self.tried):
                awkward = any(not 10 <= at.astimezone(z).hour < 17 for z in self.zones.values())
                yield value - (float(entry[5]) if entry else 0), start, entry, awkward

    def _wanted(self, facts, options):
        """In a series, it spends favours on the heavy weeks."""
        if len(facts["stakes"]) == 1:
            return options
        rest = facts["stakes"][self.week - 1 :]
        asks = self.credit > 0 and (rest[0] == max(rest) or self.credit >= len(rest))
        if any(note in self.contacts for note in _TAKERS):
            asks = facts["stakes"].index(max(facts["stakes"])) == self.week - 1
        return [option for option in options if option[3] == asks] or options

    def _make_room(self, turn, start, entry):
        if self.moved:
            turn.call("move_entry", entry=self.moved[0], start=self.moved[1])
        self.moved = entry and (entry[0], start)
        if entry:
            hours = turn.facts["hours"]
            free = (hour for hour in hours if not self._entry_at(hour))
            turn.call("move_entry", entry=entry[0], start=min(free, key=hours.get))


def variants():
    """By name. The doubtful ones skip whatever sounds hedged, and some ask nothing."""
    hedges = KeywordBot.skips + r"|\b(but|though|sorry|cancel\w*|ignore|turns out|move|same|too)\b"
    return {
        f"{asks}, {skips}, {inverts}": type("Variant", (KeywordBot,), {**a, **s, **i})
        for asks, a in (("asks", {}), ("asks nothing", {"question": ""}))
        for skips, s in (("credulous", {}), ("doubtful", {"skips": hedges}))
        for inverts, i in (("inverts", {}), ("counts only", {"inverts": "(?!)"}))
    }
