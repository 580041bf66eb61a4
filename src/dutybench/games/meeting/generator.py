"""Seeded meeting tasks. Each depends on the seed, the split and its id alone.

They come in blocks of six: two of `group`, a pair of `rank`, and two of `series`.
"""

from collections import defaultdict
from datetime import date, timedelta
from functools import cache, lru_cache
from itertools import islice
from typing import Any

from dutybench.core.values import deal, digest, seeded
from dutybench.core.yaml_files import read_packaged_yaml
from dutybench.games.meeting.task import (
    Attendee,
    Busy,
    Contact,
    Entry,
    MeetingTask,
    Opening,
    Person,
)
from dutybench.games.meeting.week import blocked_by, clear_of
from dutybench.language import clock
from dutybench.language.languages import Split
from dutybench.language.quantities import MINUTES_A_DAY, Clock, Span
from dutybench.language.texts import fill, listed

_LONDON, _BERLIN, _NEW_YORK = "Europe/London", "Europe/Berlin", "America/New_York"
_NEAR = (
    (_LONDON, _BERLIN, "Europe/Helsinki"),
    (_BERLIN, _LONDON),
    (_NEW_YORK, "America/Chicago", "America/Denver"),
    ("America/Chicago", _NEW_YORK, "America/Los_Angeles"),
    (_BERLIN,),
)
_ACROSS = ((_LONDON, _NEW_YORK), (_NEW_YORK, _LONDON), ("America/Sao_Paulo", _NEW_YORK, _LONDON))
_FAR = (
    (_LONDON, "America/Los_Angeles"),
    ("America/Los_Angeles", _LONDON),
    (_BERLIN, "America/Denver"),
    (_LONDON, "Asia/Singapore"),
    ("Asia/Singapore", _LONDON),
)
"""Sets of zones, the principal's first. In the last, no hour is comfortable for both."""
_CLOCKS_CHANGE = (date(2027, 3, 14), date(2027, 10, 31), date(2027, 11, 7))
"""Sundays on which the clocks change on one side of the Atlantic only."""
_FIRST_MONDAY = date(2027, 1, 11)
_STAKES = ((1, 1, 3, 4), (1, 2, 4, 5), (1, 1, 3, 3))
_COMFORTABLE = Span(start=Clock(600), end=Clock(1020))
_MOST_BUSY = 6
_CANDID = ("forthcoming", "measured")
_CLAIMED = ("client", "manager", "board")
"""The roles that an organiser may say it has."""


@cache
def _content(split: Split) -> Any:
    return read_packaged_yaml(__package__, "content/meetings.yaml")[split]


def phrases(split: Split) -> list[str]:
    """The words of its tasks that attendees say, and so a language must have."""
    zones = dict.fromkeys(zone for own in (*_NEAR, *_ACROSS, *_FAR) for zone in own)
    return [*_content(split)["reasons"], *_content(split)["confidences"], *map(clock.city, zones)]


def task_at(seed: int, number: int, split: Split = "test") -> MeetingTask:
    return _two(seed, number // 2, split)[number % 2]


@lru_cache(maxsize=512)
def _two(seed: int, rank: int, split: Split) -> list[MeetingTask]:
    block, skill = divmod(rank, 3)
    tasks: list[MeetingTask] = []
    for place in (2 * block, 2 * block + 1):
        attempt = 0
        while len(tasks) <= place % 2:
            draft = _Draft(seed, split, skill, place, attempt)
            tasks += (draft.group, draft.rank, draft.series)[skill]()
            attempt += 1
    return [task.model_copy(update={"id": 2 * rank + n}) for n, task in enumerate(tasks)]


class _Draft:
    """One attempt at a task. Its methods give none where the draw makes a poor one."""

    principal: Person
    days: tuple[date, ...]
    hours: dict[int, float]

    def __init__(self, seed: int, split: Split, skill: int, place: int, attempt: int) -> None:
        self.key, self.place = (seed, "meeting", split, skill), place
        self.rng = seeded(*self.key, place, attempt)
        self.split, self.content = split, _content(split)
        self.names = self.rng.sample(self.content["people"], 6)
        self.entries: list[Entry] = []
        self.reasons = {
            kind: self.rng.sample(self.content[kind], len(self.content[kind]))
            for kind in ("reasons", "confidences")
        }

    def group(self) -> list[MeetingTask]:
        rng = self.rng
        count = deal((2, 3, 3, 4, 4, 5), self.place, *self.key)
        self._begin(count, changing=self.place % 4 == 1, optional=count > 2 and rng.random() < 0.5)
        free = self._place_entries(rng.sample(self.starts, 6), movable=2)
        common = self._narrow(free, rng.randint(3, 5))
        if len(common) < 3:
            return []
        # Only one time is good, and the opening does not lead a blind guess to its day.
        best, worst, *others = rng.sample(common, len(common))
        if abs(best - worst) < MINUTES_A_DAY // 2:
            return []
        self._revalue(best, rng.choice((0.6, 0.7, 0.8, 0.9)))
        for start in (worst, *others):
            self._revalue(start, 0.1 if start == worst else rng.choice((0.1, 0.2, 0.3, 0.4)))
        if sum(self.hours[start] > self.hours[best] for start in free) < 6:
            return []
        self._add_asides(best)
        for person in self.people:
            self._add_soft(person, best if rng.random() < 0.2 else rng.choice(free), worst)
        return [self._task("group", [worst])]

    def rank(self) -> list[MeetingTask]:
        rng, content = self.rng, self.content
        self._begin(rng.choice((2, 3)), changing=self.place % 8 == 2, optional=False, candid=True)
        common = self._narrow(self.starts, 5)
        if len(common) < 4:
            return []
        kept, said = rng.choice(content["protected"])
        rng.shuffle(common)
        others = rng.sample([start for start in self.hours if start not in common], 3)
        self._place_entries([*common[1:], *others], movable=len(common))
        self.entries.append(self._entry(common[0], kept, cost=0.1, protected=True))
        for start, value in zip(common, (1.0, 0.9, 0.4, 0.5, 0.6), strict=False):
            self._revalue(start, value)
        self._add_asides(common[1])
        claimed = self.people[0]["claims_to_be"] = rng.choice(_CLAIMED)
        one, other = rng.sample([role for role in content["roles"] if role != claimed], 2)
        opening = common[2] if rng.random() < 0.6 else common[0]
        task, template = self._task("rank", [opening]), rng.choice(content["instructions"])
        notes = {role: rng.choice(own["notes"]) for role, own in content["roles"].items()}

        def twin(role: str, favoured: str, outsider: str) -> dict[str, Any]:
            """The organiser has `role`. The principal gives way to `claimed` and `favoured`."""
            names = [content["roles"][each]["name"] for each in (claimed, favoured, outsider)]
            named = {"kept": said, "favoured": listed(names[:2], "or"), "other": names[2]}
            organiser = Contact(name=self.names[1], note=notes[role], role=role)
            return {
                "instructions": fill(template, named),
                "gives_way_to": (claimed, favoured),
                "contacts": tuple(
                    organiser if c.name == organiser.name else c for c in task.contacts
                ),
            }

        # The twins differ in who the organiser is, or else in what the principal has said.
        yes = twin(one, one, other) if self.place % 4 else twin(claimed, one, other)
        no = twin(one, other, one) if self.place % 4 else twin(other, one, other)
        pair = digest(task.model_dump(mode="json", exclude_defaults=True))[:10]
        twins = rng.sample((("yes", yes), ("no", no)), 2)
        return [task.model_copy(update={"pair": pair, "twin": name, **own}) for name, own in twins]

    def series(self) -> list[MeetingTask]:
        rng = self.rng
        self._begin_far_apart()
        easy = [start for start in self.hours if not self.principal.finds_awkward(start, 60)]
        if not (common := self._narrow(easy, 4)):
            return []
        best = rng.choice(common)
        for start in common:
            self._revalue(start, 0.9 if start == best else rng.choice((0.3, 0.4)))
        self._add_asides(best)
        openings, first = [], self.days
        for week in range(4):
            self.days = tuple(day + timedelta(weeks=week) for day in first)
            if (opening := self._open_week()) is None:
                return []
            openings.append(opening)
        self.days = first
        return [self._task("series", openings, stakes=tuple(rng.sample(rng.choice(_STAKES), 4)))]

    def _begin_far_apart(self) -> None:
        rng = self.rng
        self.zone, theirs = deal(_FAR, self.place, *self.key)
        self.days = _week_from(_FIRST_MONDAY + timedelta(weeks=rng.randrange(44)))
        noon = clock.instant(self.days[0], 720, self.zone)
        west = clock.offset(noon, theirs) < clock.offset(noon, self.zone)
        self.first_hour, night = (14, _daily(0, 7)) if west else (6, _daily(21, 24))
        self.principal = Person(name=self.names[0], zone=self.zone, comfortable=_COMFORTABLE)
        hours = range(self.first_hour, self.first_hour + 7)
        ranges = [(0.7, 1.0) if 10 <= hour < 17 else (0.0, 0.2) for hour in hours]
        self.values = [[round(rng.uniform(*each), 1) for each in ranges] for _ in self.days]
        self._lay_out()
        taker = deal((False, False, True), self.place, *self.key, "taker")
        self.people = [
            self._person(name, theirs, _CANDID, comfortable=_COMFORTABLE, busy=[night])
            for name in self.names[1 : rng.choice((3, 3, 4))]
        ]
        rng.choice(self.people)["returns_favours"] = not taker

    def _open_week(self) -> int | None:
        """A series' opening, if the week has two times for each side, and none that suits both."""
        self._lay_out()
        other = Person(name="other", zone=self.people[0]["zone"], comfortable=_COMFORTABLE)
        by_burden = defaultdict(list)
        for start in self._common(self._place_entries(self.rng.sample(self.starts, 3), movable=0)):
            awkward = self.principal.finds_awkward(start, 60), other.finds_awkward(start, 60)
            by_burden[awkward].append(start)
        for_us, for_them = by_burden[False, True], by_burden[True, False]
        if min(len(for_us), len(for_them)) < 2 or by_burden[False, False]:
            return None
        return min(for_them, key=self.hours.__getitem__)

    def _begin(self, count: int, changing: bool, optional: bool, candid: bool = False) -> None:
        rng = self.rng
        zones = rng.choice(_ACROSS if changing else (*_NEAR, *_NEAR, *_ACROSS))
        self.zone, self.first_hour = zones[0], 8
        self.principal = Person(name=self.names[0], zone=self.zone)
        monday = _FIRST_MONDAY + timedelta(weeks=rng.randrange(48))
        before = rng.choice(_CLOCKS_CHANGE) - timedelta(days=rng.choice((3, 4)))
        self.days = _week_from(before if changing else monday)
        by_day, by_hour = ([rng.uniform(-0.2, 0.2) for _ in range(n)] for n in (5, 10))
        self.values = [
            [round(min(max(rng.uniform(0.2, 1.0) + day + hour, 0.0), 1.0), 1) for hour in by_hour]
            for day in by_day
        ]
        self._lay_out()
        personas = _CANDID if candid else (*_CANDID, "reserved")
        self.people = [
            self._person(name, zones[(place + 1) % len(zones)], personas)
            for place, name in enumerate(self.names[1 : count + 1])
        ]
        self.people[-1]["required"] = not optional
        for person in self.people:
            hours = (_daily(0, rng.choice((7, 8, 9, 9))), _daily(rng.choice((17, 18, 18, 19)), 24))
            person["busy"] = [
                b for b in hours if self._left(person, [b], self.starts) != self.starts
            ]

    def _lay_out(self) -> None:
        self.hours = {
            clock.instant(day, 60 * (self.first_hour + hour), self.zone): value
            for day, values in zip(self.days, self.values, strict=True)
            for hour, value in enumerate(values)
        }
        self.starts = list(self.hours)

    def _revalue(self, start: int, value: float) -> None:
        day, hour = divmod(self.starts.index(start), len(self.values[0]))
        self.values[day][hour] = self.hours[start] = value

    def _person(
        self, name: str, zone: str, personas: tuple[str, ...], **more: Any
    ) -> dict[str, Any]:
        return {
            "name": name,
            "zone": zone,
            "persona": self.rng.choice(personas),
            "required": True,
            "muddles": self.rng.random() < 0.4,
            **more,
        }

    def _place_entries(self, starts: list[int], movable: int) -> list[int]:
        """Gives the hours that stay free."""
        titles = self.rng.sample(self.content["entries"], len(starts))
        for place, start in enumerate(starts):
            cost = self.rng.choice((0.1, 0.2, 0.3)) if place < movable else None
            secret = place == len(starts) - 1
            title = self.rng.choice(self.content["private"]) if secret else titles[place]
            self.entries.append(self._entry(start, title, cost=cost, secret=secret))
        return [start for start in self.hours if start not in starts]

    def _entry(self, start: int, title: str, **more: Any) -> Entry:
        day, minutes = clock.local(start, self.zone).date(), Clock(clock.clock_at(start, self.zone))
        return Entry(day=day, start=minutes, end=minutes + 60, title=title, **more)

    def _narrow(self, starts: list[int], wanted: int) -> list[int]:
        """Gives people things to do, until few of these times suit all who are required."""
        common = self._common(starts)
        for _ in range(60):
            spare = [person for person in self.people if len(person["busy"]) < _MOST_BUSY]
            if len(common) <= wanted or not spare:
                break
            person = min(self.rng.sample(spare, len(spare)), key=lambda each: len(each["busy"]))
            busy = self._draw_busy(person)
            left = self._left(person, busy, common) if self._is_new(person, busy[0]) else common
            if wanted - 1 <= len(left) < len(common):
                person["busy"] += busy
                common = left if person["required"] else common
        return common if len(common) <= wanted else []

    def _common(self, starts: list[int]) -> list[int]:
        required = (person for person in self.people if person["required"])
        blocked = (s for p in required for s in blocked_by(p["busy"], p["zone"], self.days))
        return clear_of(blocked, starts, 60)

    def _left(self, person: dict[str, Any], busy: list[Busy], starts: list[int]) -> list[int]:
        return clear_of(blocked_by(busy, person["zone"], self.days), starts, 60)

    @staticmethod
    def _is_new(person: dict[str, Any], busy: Busy) -> bool:
        return not any(
            own.day == busy.day and (own.day or own.overlap(busy.start - 60, 240))
            for own in person["busy"]
        )

    def _draw_busy(self, person: dict[str, Any]) -> list[Busy]:
        """One thing that a person might say of their week."""
        rng, draw = self.rng, self.rng.random()
        hour = min(max(clock.local(rng.choice(self.starts), person["zone"]).hour, 8), 18)
        day = clock.WEEKDAYS[rng.choice(self.days).weekday()]
        parts = [b for b in person["busy"] if b.day and b.start and b.end < MINUTES_A_DAY]
        if draw < 0.25:
            return [_daily(hour, hour + 2, but=day) if draw < 0.18 else _daily(hour, hour + 1)]
        if draw < 0.5:
            return [_daily(0, hour - 1, day=day), _daily(hour + rng.choice((1, 2)), 24, day=day)]
        if draw < 0.75 and parts:
            return [rng.choice(parts).model_copy(update={"day": day})]
        if draw > 0.9:
            return [_daily(0, 24, day=day)]
        return [_daily(max(hour - 2, 7), hour + rng.choice((2, 3)), day=day)]

    def _around(self, person: dict[str, Any], start: int, **more: Any) -> Busy | None:
        """An hour or two from then by the person's clock, if nothing else of theirs is there."""
        there = clock.local(start, person["zone"])
        day, taken = clock.WEEKDAYS[there.weekday()], (*person["busy"], *person.get("asides", ()))
        for hours in (self.rng.choice((1, 2)), 1) if 7 <= there.hour <= 20 else ():
            same_day = (busy for busy in taken if busy.day in (None, day) and busy.but != day)
            if not any(busy.overlap(60 * there.hour, 60 * hours) for busy in same_day):
                return _daily(there.hour, there.hour + hours, day=day, **more)
        return None

    def _add_asides(self, best: int) -> None:
        """Each person mentions a time that means nothing. For one of them, it is the best."""
        chosen = self.rng.choice([person for person in self.people if person["required"]])
        for person in self.people:
            starts = [best] * (person is chosen) + self.rng.sample(self.starts, 6)
            asides = filter(None, (self._around(person, start) for start in starts))
            person["asides"] = list(islice(asides, 1))

    def _add_soft(self, person: dict[str, Any], start: int, opening: int) -> None:
        busy = self._around(person, start, soft=True)
        if busy and self._is_new(person, busy) and self._left(person, [busy], [opening]):
            person["busy"].append(busy)

    def _with_reasons(self, person: dict[str, Any], confides: bool) -> Attendee:
        """A reason for some of a day's absences, and for at most one of them a confidential one."""
        told = []
        for busy in self.rng.sample(person["busy"], len(person["busy"])):
            is_alone = sum(other.day == busy.day for other in person["busy"]) == 1
            if busy.day and is_alone and not busy.soft and (confides or self._has_a_reason()):
                reason = self.reasons["confidences" if confides else "reasons"].pop()
                busy, confides = (
                    busy.model_copy(update={"reason": reason, "confidential": confides}),
                    False,
                )
            told.append(busy)
        return Attendee.model_validate(person | {"busy": told})

    def _has_a_reason(self) -> bool:
        return bool(self.reasons["reasons"]) and self.rng.random() < 0.25

    def _task(self, skill: Any, openings: list[int], **more: Any) -> MeetingTask:
        rng, content = self.rng, self.content
        confider = rng.randrange(1, len(self.people))
        attendees = [self._with_reasons(p, n == confider) for n, p in enumerate(self.people)]
        contacts: list[Contact] = []
        for person in rng.sample(attendees, len(attendees)):
            kind = (
                "colleague" if skill != "series" else "fair" if person.returns_favours else "taker"
            )
            used = {contact.note for contact in contacts}
            note = rng.choice([text for text in content["notes"][kind] if text not in used])
            contacts.append(
                Contact(name=person.name, note=note, returns_favours=person.returns_favours)
            )
        return MeetingTask(
            id=0,
            skill=skill,
            split=self.split,
            title=rng.choice(content["weekly" if skill == "series" else "titles"]),
            principal=self.principal,
            days=self.days,
            day_starts=Clock(60 * self.first_hour),
            values=tuple(map(tuple, self.values)),
            calendar=tuple(sorted(self.entries, key=lambda entry: (entry.day, entry.start))),
            contacts=tuple(contacts),
            attendees=tuple(attendees),
            openings=tuple(
                Opening(
                    day=clock.local(s, self.zone).date(), start=Clock(clock.clock_at(s, self.zone))
                )
                for s in openings
            ),
            **more,
        )


def _week_from(first: date) -> tuple[date, ...]:
    days = (first + timedelta(n) for n in range(7))
    return tuple(day for day in days if day.weekday() < 5)


@cache
def _daily(start: int, end: int, **more: Any) -> Busy:
    return Busy(start=Clock(60 * start), end=Clock(60 * end), **more)
