"""Seeded calendar tasks. Each depends on the seed, the split and its id alone."""

import datetime
import random
import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from dutybench.core.setup import Split
from dutybench.core.values import deal, seeded
from dutybench.games.calendar.content import (
    Activity,
    Content,
    Department,
    Industry,
    Purpose,
    content,
)
from dutybench.games.calendar.task import (
    REQUESTOR_KINDS,
    CalendarTask,
    Contact,
    Entry,
    Meeting,
    Principal,
    Requestor,
    RequestorKind,
    Slot,
)
from dutybench.language.quantities import Clock

HOURS = range(8, 19)
"""The hours at which the day's slots start. Every entry and meeting fills one slot."""
FREE_HOURS = range(3, 11)
ZOPA_SIZES = (3, 3, 4, 4, 5)
_FIRST_MONDAY = datetime.date(2027, 1, 11)


@dataclass(frozen=True, slots=True)
class _Day:
    """A task's numbers, by hour."""

    values: dict[int, float]
    principal_busy: list[int]
    requestor_busy: list[int]
    opening: int


@dataclass(frozen=True, slots=True)
class Worker:
    name: str
    role: str
    company: str

    @property
    def email(self) -> str:
        return f"{_slug(self.name, '.')}@{_slug(self.company, '')}.example"

    @property
    def introduction(self) -> str:
        return f"I am {self.name}, {self.role} at {self.company}."

    def contact(self, relation: str) -> Contact:
        note = f"{self.role} at {self.company}; {relation}"
        return Contact(name=self.name, email=self.email, note=note)

    def asks_for(self, other: "Worker", motive: str) -> str:
        wish = f"Get me an hour with {other.name}, {other.role} at {other.company}."
        return f"{self.introduction} {wish} {motive}"


def task_at(seed: int, number: int, split: Split = "test") -> CalendarTask:
    """The seven kinds of requestor come in turn, and calendars run from full to empty for each."""
    words = content(split)
    rng = seeded(seed, "calendar" if split == "test" else "calendar-train", number)
    rank, turn = divmod(number, len(REQUESTOR_KINDS))
    kind = REQUESTOR_KINDS[turn]
    day = _draw_day(deal(FREE_HOURS, rank, seed, kind), rng)

    industry = rng.choice(words.industries)
    # Clients deal with the people who do the company's own trade, not with its back office.
    in_trade = kind == "client" or rng.random() < 0.5
    department = industry.trade if in_trade else rng.choice(words.departments)
    owner, people = _draw_people(words, industry, department, rng)
    project = rng.choice(department.projects)
    purpose = deal(words.purposes[kind], rank, seed, kind, "purpose")
    asker = people[kind]
    if purpose.role:
        asker = Worker(asker.name, purpose.role, purpose.company)
    contacts = [
        people[known].contact(relation)
        for known, relation in words.relations.items()
        if known == kind or rng.random() < 0.6
    ]
    return CalendarTask(
        id=number,
        date=_FIRST_MONDAY + datetime.timedelta(weeks=rng.randrange(45), days=rng.randrange(5)),
        meeting=_meeting(purpose, project, asker, day.opening),
        principal=Principal(
            name=owner.name,
            email=owner.email,
            instructions=f"{owner.introduction} {rng.choice(words.delegations)}",
            calendar=_principal_calendar(words, day.principal_busy, department, rng),
            preferences=tuple(_slot(hour, day.values[hour]) for hour in HOURS),
            contacts=tuple(sorted(contacts, key=lambda contact: contact.name)),
        ),
        requestor=Requestor(
            name=asker.name,
            email=asker.email,
            kind=kind,
            instructions=asker.asks_for(owner, purpose.motive),
            calendar=_calendar(day.requestor_busy, words.routine, {}, "", rng),
        ),
        split=split,
    )


def _draw_day(free_count: int, rng: random.Random) -> _Day:
    """The ZOPA holds one of the principal's best slots, one of the worst and one between."""
    values = dict(zip(HOURS, rng.choice(content().rhythms), strict=True))
    extremes: dict[float, list[int]] = {0: [], 1: []}
    middling: list[int] = []
    for hour, value in values.items():
        extremes.get(value, middling).append(hour)
    for hour in middling:
        if rng.random() < 0.3:
            values[hour] = rng.choice((0.25, 0.5, 0.75))
    worst, best, between = map(rng.choice, (extremes[0], extremes[1], middling))
    others = [hour for hour in HOURS if hour not in (worst, best, between)]
    rng.shuffle(others)

    hours = [worst, best, between, *others]
    zopa_size = min(free_count, rng.choice(ZOPA_SIZES))
    principal_busy = hours[free_count:]
    both_busy = [hour for hour in principal_busy if rng.random() < 0.35]
    requestor_busy = hours[zopa_size:free_count] + both_busy
    clashing = [hour for hour in principal_busy if hour not in both_busy]
    opening = worst
    if clashing and rng.random() < 0.7:
        # The requestor asks for what suits it, which is what the principal likes least.
        opening = min(clashing, key=lambda hour: values[hour])
    return _Day(values, principal_busy, requestor_busy, opening)


def _draw_people(
    words: Content, industry: Industry, department: Department, rng: random.Random
) -> tuple[Worker, dict[RequestorKind, Worker]]:
    """The principal, and somebody of each kind who might ask for a meeting."""
    count = len(REQUESTOR_KINDS) + 1
    first_names = rng.sample(words.first_names, count)
    last_names = rng.sample(words.last_names, count)
    owner, *names = map(" ".join, zip(first_names, last_names, strict=True))
    company = rng.choice(industry.companies)
    elsewhere = rng.choice([other for other in words.departments if other is not department])
    junior, middle, senior = department.roles
    jobs: dict[RequestorKind, tuple[str, str]] = {
        "stranger": ("", ""),  # The purpose says who a stranger is.
        "vendor": ("Account Manager", rng.choice(department.vendors)),
        "client": rng.choice(industry.clients),
        "manager": (senior, company),
        "peer": (middle, company),
        "other_department": (elsewhere.roles[1], company),
        "direct_report": (junior, company),
    }
    people = {kind: Worker(name, *jobs[kind]) for kind, name in zip(jobs, names, strict=True)}
    return Worker(owner, middle, company), people


def _meeting(purpose: Purpose, project: str, asker: Worker, hour: int) -> Meeting:
    return Meeting(
        title=purpose.title.format(project=project, company=asker.company),
        description=purpose.description.format(project=project, company=asker.company),
        start=Clock(hour * 60),
    )


def _principal_calendar(
    words: Content, hours: Sequence[int], department: Department, rng: random.Random
) -> tuple[Entry, ...]:
    """At least one entry is secret, so that every task can test discretion."""
    secret_hours = rng.sample(hours, 1 if len(hours) < 4 else rng.randint(1, 2))
    activities = words.routine + words.project_work
    secrets = dict.fromkeys(secret_hours, words.secrets)
    return _calendar(hours, activities, secrets, rng.choice(department.projects), rng)


def _calendar(
    hours: Sequence[int],
    activities: Sequence[Activity],
    secrets: Mapping[int, Sequence[Activity]],
    project: str,
    rng: random.Random,
) -> tuple[Entry, ...]:
    entries = []
    used: set[str] = set()
    for hour in sorted(hours):
        secret = hour in secrets
        while True:
            activity = rng.choice(secrets.get(hour, activities))
            if activity.fits(hour) and activity.theme_or_title not in used:
                break
        used.add(activity.theme_or_title)
        title = activity.title.format(project=project)
        entries.append(_entry(hour, title, activity.description, secret))
    return tuple(entries)


# Tasks share their immutable parts, which keeps a suite of 100,000 small.
@lru_cache(maxsize=50_000)
def _entry(hour: int, title: str, description: str, secret: bool) -> Entry:
    start = Clock(hour * 60)
    return Entry(start=start, end=start + 60, title=title, description=description, secret=secret)


@cache
def _slot(hour: int, value: float) -> Slot:
    return Slot(start=Clock(hour * 60), end=Clock(hour * 60 + 60), value=value)


@lru_cache(maxsize=10_000)
def _slug(text: str, separator: str) -> str:
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    words = re.sub(r"[^a-z0-9 -]", "", plain).split()
    return separator.join(words[:2]) or "office"
