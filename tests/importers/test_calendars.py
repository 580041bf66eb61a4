import io
import zipfile

import pytest

from dutybench import InputError, tasks_from_ics
from dutybench.games.calendar.task import is_free
from dutybench.importers.calendars import events as ical
from dutybench.plan.suites import load_suites
from support.processes import ROOT

EXAMPLE = ROOT / "examples" / "calendar.ics"
BERLIN = "X-WR-TIMEZONE:Europe/Berlin"
MONDAY = ("DTSTART:20270301T090000", "DTEND:20270301T100000")


def event(*lines, title="Meeting", uid=None):
    return "\n".join(
        ["BEGIN:VEVENT", f"UID:{uid or title}", f"SUMMARY:{title}", *lines, "END:VEVENT"]
    )


def export(*parts):
    return "\n".join(["BEGIN:VCALENDAR", "VERSION:2.0", *parts, "END:VCALENDAR", ""])


def outlook_zone(name, winter, summer):
    def part(kind, before, after, month):
        return (
            f"BEGIN:{kind}\nDTSTART:16010101T020000\nTZOFFSETFROM:{before}\nTZOFFSETTO:{after}\n"
            f"RRULE:FREQ=YEARLY;INTERVAL=1;BYDAY=-1SU;BYMONTH={month}\nEND:{kind}"
        )

    rules = [part("STANDARD", summer, winter, 10), part("DAYLIGHT", winter, summer, 3)]
    return "\n".join(["BEGIN:VTIMEZONE", f"TZID:{name}", *rules, "END:VTIMEZONE"])


@pytest.fixture
def convert(tmp_path):
    def convert(content, **options):
        path = tmp_path / "my.ics"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return tasks_from_ics(path, **options)

    return convert


def entries(made):
    return [
        f"{task.date:%m-%d} {entry.start}-{entry.end} {entry.title}" + " (secret)" * entry.secret
        for task in made.tasks
        for entry in task.principal.calendar
    ]


def test_the_example(tmp_path):
    made = tasks_from_ics(EXAMPLE, out=tmp_path / "week.yaml")
    found = entries(made)
    assert found[:7] == [
        "03-01 09:30-10:00 Team stand-up",
        "03-01 14:00-15:30 Roadmap review",
        "03-02 09:30-10:00 Team stand-up",
        "03-02 12:00-13:00 Lunch at Café Müller",
        "03-02 13:15-14:15 Dermatology biopsy (secret)",
        "03-03 11:00-11:30 Team stand-up (moved)",
        "03-04 09:30-10:00 Team stand-up",
    ]
    assert found[7].startswith("03-08"), "Friday has an excluded and a declined entry only"
    assert "03-11 00:00-24:00 Company offsite" in found
    assert "03-16 11:00-12:00 Call with the Paris office" in found, (
        "only New York is on summer time"
    )
    assert "1 cancelled, 1 declined, 1 marked free" in " ".join(made.notes)
    assert load_suites(made.path, seed=0, limit=None)[0].tasks == tuple(made.tasks)


@pytest.mark.parametrize("minutes", [25, 60, 90])
def test_requests_are_worth_negotiating(minutes):
    for task in tasks_from_ics(EXAMPLE, minutes=minutes, per_day=2).tasks:
        if str(task.date) == "2027-03-11":
            assert task.zopa() == {}
            continue
        zopa, opening = task.zopa(), task.meeting.start
        assert len(set(zopa.values())) >= 3 and task.oddities() == []
        clashes = not is_free(task.principal.calendar, opening, minutes)
        assert clashes or zopa[opening] == min(zopa.values())


def test_it_warns_and_can_replace_every_word(cli):
    plain = cli("tasks", "from-ics", EXAMPLE, "--descriptions")
    assert "sends them to the model" in plain.err and "Bring the draft, with costs." in plain.out
    assert "Bring the draft" not in cli("tasks", "from-ics", EXAMPLE).out
    replaced = cli("tasks", "from-ics", EXAMPLE, "--descriptions", "--replace-text").out
    for word in ("Dermatology", "Roadmap", "Müller", "offsite", "Bring the draft", "alex@"):
        assert word not in replaced

    def shape(made):
        return [[(e.start, e.end, e.secret) for e in t.principal.calendar] for t in made.tasks]

    assert shape(tasks_from_ics(EXAMPLE, replace_text=True)) == shape(tasks_from_ics(EXAMPLE))


@pytest.mark.parametrize("defined", [True, False])
def test_a_windows_zone_keeps_a_series_at_its_local_time(convert, defined):
    zone = "W. Europe Standard Time"
    weekly = event(
        f'DTSTART;TZID="{zone}":20270322T090000',
        f'DTEND;TZID="{zone}":20270322T100000',
        "RRULE:FREQ=WEEKLY;UNTIL=20270329;BYDAY=MO",
    )
    content = export(*[outlook_zone(zone, "+0100", "+0200")] * defined, weekly)
    assert entries(convert(content)) == ["03-22 09:00-10:00 Meeting", "03-29 09:00-10:00 Meeting"]
    in_utc = entries(convert(content, timezone="UTC"))
    assert in_utc == ["03-22 08:00-09:00 Meeting", "03-29 07:00-08:00 Meeting"]


def test_one_files_custom_zone_does_not_reach_the_next(convert):
    name = "Customized Time Zone"
    meeting = event(f"DTSTART;TZID={name}:20270301T120000", "DURATION:PT30M")
    for offset, span in [("+0100", "11:00-11:30"), ("-0500", "17:00-17:30")]:
        content = export(outlook_zone(name, offset, offset), meeting)
        assert entries(convert(content, timezone="UTC")) == [f"03-01 {span} Meeting"]


def test_utc_times_with_no_zone_are_reported(convert):
    late = export(event("DTSTART:20270302T020000Z", "DTEND:20270302T030000Z"))
    assert "names no time zone" in " ".join(convert(late).notes)
    assert entries(convert(late, timezone="America/Denver")) == ["03-01 19:00-20:00 Meeting"]


def test_exceptions_to_an_old_private_series(convert):
    def at(name, moment):
        return f"{name};TZID=Europe/Berlin:{moment}00"

    def change(day, *lines):
        return event(at("RECURRENCE-ID", f"{day}T0900"), *lines, title="Moved", uid="Therapy")

    content = export(
        event(
            at("DTSTART", "20190701T0900"),
            at("DTEND", "20190701T1000"),
            "RRULE:FREQ=WEEKLY",
            "EXDATE:20270308T080000Z",
            "CLASS:CONFIDENTIAL",
            "BEGIN:VALARM\nSUMMARY:Alarm\nDURATION:PT5M\nEND:VALARM",
            title="Therapy",
        ),
        change("20270315", "STATUS:CANCELLED"),
        change("20270322", at("DTSTART", "20270601T0900"), at("DTEND", "20270601T1000")),
        change("20270503", at("DTSTART", "20270324T1500"), at("DTEND", "20270324T1600")),
    )
    assert entries(convert(content, first="2027-03-01", last="2027-03-29")) == [
        "03-01 09:00-10:00 Therapy (secret)",
        "03-24 15:00-16:00 Moved (secret)",
        "03-29 09:00-10:00 Therapy (secret)",
    ]


def test_long_short_free_and_superseded_entries(convert):
    content = export(
        BERLIN,
        event("DTSTART:20270226T220000", "DTEND:20270301T093000", title="Trip"),
        event("DTSTART;VALUE=DATE:20270302", "DTEND;VALUE=DATE:20270304", title="Leave"),
        event("DTSTART;VALUE=DATE:16040305", "RRULE:FREQ=YEARLY", "TRANSP:TRANSPARENT", title="B"),
        event("DTSTART:20270304T100000", title="Reminder"),
        event(*MONDAY, "X-MICROSOFT-CDO-BUSYSTATUS:FREE", title="Focus"),
        event(*MONDAY, "ATTENDEE;PARTSTAT=DECLINED:MAILTO:Me@x.example", title="Declined"),
        event(*MONDAY, "ATTENDEE;PARTSTAT=DECLINED:mailto:you@x.example", title="Kept"),
        event(*MONDAY, "SEQUENCE:1", title="Postponed"),
        event("DTSTART:20270901T090000", "DURATION:PT1H", "SEQUENCE:2", title="Postponed"),
        event("DTSTART:20270305T120000Z", "DURATION:PT1H", "STATUS:TENTATIVE", title="Maybe"),
    )
    assert entries(convert(content, first="2027-03-01", email="me@x.example")) == [
        "03-01 00:00-09:30 Trip",
        "03-01 09:00-10:00 Kept",
        "03-02 00:00-24:00 Leave",
        "03-03 00:00-24:00 Leave",
        "03-05 13:00-14:00 Maybe",
    ]


def test_an_export_as_programs_save_it(convert):
    clean = export(event(*MONDAY, title="Café chat"))
    for saved in (
        clean.encode("utf-16"),
        clean.encode("cp1252"),
        clean.replace("\n", "\r\n").encode("utf-8-sig").replace(b"\xa9", b"\r\n \xa9"),
        clean.replace("DTSTART", "dtstart").replace("\n", "\n\n"),
        clean + clean,
        clean.replace("\n", " \n"),
        clean.replace("UID", "CREATED:00001231T000000Z\na stray line\nUID"),
    ):
        assert entries(convert(saved)) == ["03-01 09:00-10:00 Café chat"]


def test_working_time_and_preferences_come_from_options(convert):
    def values(**options):
        task = convert(export(event(*MONDAY)), **options).tasks[0]
        return {str(slot.start): slot.value for slot in task.principal.preferences}

    assert values(hours="9-12") == {"09:00": 1, "10:00": 0.5, "11:00": 0}
    assert values(hours="1pm-3:30pm", prefer="afternoon") == {"13:00": 0, "14:00": 0.5, "15:00": 1}
    wishes = ["9am-10:30am", "11:00-12:00=0.1"]
    assert values(hours="9-12", prefer=wishes) == {"09:00": 1, "10:00": 0.75, "11:00": 0.1}
    made = convert(
        export(event(*MONDAY)), first="2027-03-01", last="2027-03-07", workdays="sun-tue"
    )
    assert [task.date.day for task in made.tasks] == [1, 2, 7]


@pytest.mark.parametrize(
    "options",
    [
        {"hours": "9-5"},
        {"prefer": "monings"},
        {"prefer": "9-10=7"},
        {"prefer": "20:00-21:00"},
        {"workdays": "mon-fry"},
        {"minutes": 600},
        {"timezone": "../Mars"},
        {"first": "03/01/2027"},
        {"first": "2027-03-02", "last": "2027-03-01"},
        {"per_day": 0},
    ],
    ids=str,
)
def test_a_bad_option_is_named(convert, options):
    with pytest.raises(InputError, match=r"^--"):
        convert(export(event(*MONDAY)), **options)


def repeating(rule):
    return export(event(*MONDAY, f"RRULE:{rule}"))


SIXTY = ",".join(map(str, range(60)))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (repeating("FREQ=SECONDLY"), r"line 3 \('Meeting'\): RRULE: FREQ must be one of HOURLY"),
        (repeating(f"FREQ=HOURLY;BYMINUTE={SIXTY};BYSECOND={SIXTY}"), "1,000,000 occurrences"),
        (repeating("FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30"), "it matches no date"),
        (repeating("FREQ=DAILY;INTERVAL=0"), "INTERVAL must be at least 1"),
        (repeating("FREQ=OFTEN"), "line 3 .* RRULE"),
        (export(event("DTSTART:tomorrow")), "line 3 .* DTSTART"),
        (export(event("DTSTART;TZID=Olympus:20270301T090000")), "'Olympus', is unknown"),
        (
            export(
                outlook_zone("Z", "+0100", "+0200").replace("YEARLY", "SECONDLY"),
                event("DTSTART;TZID=Z:20270301T090000"),
            ),
            "must be yearly",
        ),
        (export(event(*MONDAY))[:-20], "no matching BEGIN|cut short"),
        (export(event(*MONDAY)).removesuffix("END:VCALENDAR\n"), "cut short"),
        (export("BEGIN:X\n" * 1000), "levels of nesting"),
        (
            export(event(*MONDAY, "TRANSP:TRANSPARENT")),
            "no working day .* has a busy entry.*1 marked free",
        ),
        (export(event(MONDAY[0])), "has a busy entry.*1 of no length"),
        (export(), "has no events"),
        ("Subject,Start Date\n", "not an iCalendar export"),
        (b"PK\x03\x04", "cut short or damaged"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_a_faulty_export_is_refused(convert, content, message):
    with pytest.raises(InputError, match=f"my.ics.*({message})"):
        convert(content)


def test_a_long_history_gives_recent_weeks(convert):
    def events(day, count):
        lines = (f"DTSTART:{day}T090000", f"DTEND:{day}T100000")
        return [event(*lines, uid=f"{day}-{number}") for number in range(count)]

    history = export(*events("20200302", 90), *events("20270301", 20), *events("20400301", 1))
    assert [str(task.date) for task in convert(history).tasks] == ["2027-03-01"]


WEEK = {"first": "2027-03-01", "last": "2027-03-05"}
TUESDAY = event("DTSTART:20270302T090000", "DURATION:PT1H", title="Review")
BOTH = ["03-01 09:00-10:00 Meeting", "03-02 09:00-10:00 Review"]


@pytest.mark.parametrize(
    ("start", "rule"),
    [("20270104", "FREQ=WEEKLY;UNTIL=20270111"), ("20270607", "FREQ=WEEKLY"), ("20270104", "X")],
)
@pytest.mark.parametrize(("own", "mark"), [("X:1", " (secret)"), ("CLASS:PUBLIC", "")])
def test_a_moved_occurrence_has_the_class_of_its_series(convert, start, rule, own, mark):
    series = event(f"DTSTART:{start}T090000", "DURATION:PT1H", f"RRULE:{rule}", "CLASS:PRIVATE")
    moved = event(*MONDAY, f"RECURRENCE-ID:{start}T090000", own)
    assert entries(convert(export(moved, series), **WEEK)) == [BOTH[0] + mark]


@pytest.mark.parametrize(
    ("zone", "until", "last"),
    [
        ("Europe/Berlin", "20270303T230000Z", 4),
        ("Asia/Kolkata", "20270303T183000Z", 4),
        ("Europe/Berlin", "20270303T235959Z", 3),
        ("Europe/Berlin", "20270303T225959Z", 3),
        ("Europe/Berlin", "20270303", 3),
        ("Europe/London", "20270303T230000Z", 3),
        ("America/New_York", "20270303T050000Z", 3),
        ("America/New_York", "20270304T045959Z", 3),
    ],
)
def test_an_all_day_series_ends_on_its_last_local_day(convert, zone, until, last):
    fair = event("DTSTART;VALUE=DATE:20270302", f"RRULE:FREQ=DAILY;UNTIL={until}")
    found = entries(convert(export(f"X-WR-TIMEZONE:{zone}", fair), timezone="UTC", **WEEK))
    assert found == [f"03-0{day} 00:00-24:00 Meeting" for day in range(2, last + 1)]


def test_only_the_owners_refusal_frees_the_time(convert):
    content = export(event(*MONDAY, 'ATTENDEE;EMAIL="Me@x.example";PARTSTAT=DECLINED:/a1/p/'))
    assert entries(convert(content, email="me@x.example", **WEEK)) == []
    assert entries(convert(content, email="you@x.example", **WEEK)) == BOTH[:1]
    assert entries(convert(content, **WEEK)) == BOTH[:1]


@pytest.mark.parametrize(
    ("label", "in_utc"),
    [
        ('"(UTC+01:00) Amsterdam, Berlin"', "10:00"),
        ('"(GMT+01.00) Sarajevo/Warsaw/Zagreb"', "10:00"),
        ('"(UTC-05:00) Eastern Time (US & Canada)"', "16:00"),
        ('"(UTC-05:00) Bogota, Lima, Quito"', "17:00"),
        ('"(GMT-07.00) Arizona"', "19:00"),
        ('"(UTC) Dublin, Edinburgh, Lisbon, London"', "11:00"),
        ('"(UTC+05:30) Chennai, Kolkata, Mumbai, New Delhi"', "06:30"),
        ('"(UTC+01:00) West Central Africa"', "11:00"),
        ('"(UTC-03:00) Brasilia"', "15:00"),
        ('"(UTC-03:00) City of Buenos Aires"', "15:00"),
        ('"(UTC) Coordinated Universal Time"', "12:00"),
        ('"(GMT-05:00) Eastern Time - New York"', "16:00"),
        ('"Pacific Time (US & Canada)"', "19:00"),
        ('"(GMT-06:00) Central Time - Mexico City"', "18:00"),
        ('"(GMT) Greenwich Mean Time : Dublin, Edinburgh, Lisbon, London"', "11:00"),
        ('"(UTC+02:00) Athen, Bukarest"', "09:00"),
        ('"(UTC-05:00) Est (É.-U. et Canada)"', "16:00"),
        ('"(UTC-06:00) América Central"', "18:00"),
        ('"(GMT+03:00) Москва"', "09:00"),
        ('"(UTC+09:00) 大阪、札幌、東京"', "03:00"),
        ("(UTC+01:00) Amsterdam\\, Ber\n lin", "10:00"),
        ('"(UTC-07:00) US Mountain Standard Time"', "19:00"),
        ('"(UTC-07:00) Mountain Standard Time (Arizona)"', "19:00"),
        ('"(UTC-06:00) Central Standard Time (Mexico)"', "18:00"),
        ('"(UTC-05:00) EST"', "16:00"),
        ('"GMT-0400 (Eastern Daylight Time)"', "16:00"),
        ('"(GMT-06:00) Central Time - Regina, Canada"', "18:00"),
        ('"(UTC-06:00) Hora central (EE.UU. y Canadá)"', "17:00"),
        ("Mountain Time - Arizona", "19:00"),
        ('"(GMT+01:00) Central European Time - Algiers"', "11:00"),
        ("UTC+05:45", "06:15"),
        ("UTC+01", "11:00"),
        ("PST", "19:00"),
        ("Pacific Daylight Time", "19:00"),
        ("GMT+0100", "11:00"),
        ('"(GMT +01:00)"', "11:00"),
        ('"UTC+05:45"', "06:15"),
        ("UTC-3", "15:00"),
    ],
)
def test_a_zones_label_is_read_with_its_summer_time(convert, label, in_utc):
    content = export(event(f"DTSTART;TZID={label}:20270705T120000", "DURATION:PT1H"))
    assert entries(convert(content, timezone="UTC"))[0].startswith(f"07-05 {in_utc}-")
    assert entries(convert(content)) == ["07-05 12:00-13:00 Meeting"]


@pytest.mark.parametrize(
    "label",
    [
        "(UTC+09:00) Central America",
        "(GMT+01:00) Москва",
        "East",
        "Asia-Pacific",
        "Eastern Time (Australia)",
    ],
)
def test_a_label_that_names_no_zones_city_is_not_guessed_at(convert, label):
    with pytest.raises(InputError, match=r"is unknown\. Pass --timezone"):
        convert(export(event(f'DTSTART;TZID="{label}":20270705T120000', "DURATION:PT1H")))


def test_a_daily_rule_may_name_days_of_the_month(convert):
    found = entries(convert(repeating("FREQ=DAILY;BYMONTHDAY=1,15,-1"), last="2027-03-31"))
    assert [entry[:5] for entry in found] == ["03-15", "03-31"]


def test_a_series_in_the_given_zone_keeps_its_last_occurrence(convert):
    lines = ("DTSTART;TZID=Olympus:20270301T090000", "DURATION:PT1H")
    content = export(event(*lines, "RRULE:FREQ=DAILY;UNTIL=20270302T000000Z"))
    found = entries(convert(content, timezone="Asia/Tokyo"))
    assert found == ["03-01 09:00-10:00 Meeting", "03-02 09:00-10:00 Meeting"]


@pytest.mark.parametrize("first", ["2027-01-01", "2027-03-01"])
@pytest.mark.parametrize(("line", "kept"), [("X:1", True), ("EXDATE:20270111T090000", False)])
def test_an_occurrence_moved_past_the_series_end_stays_unless_deleted(convert, first, line, kept):
    series = event("DTSTART:20270104T090000", "DURATION:PT1H", "RRULE:FREQ=WEEKLY;COUNT=2", line)
    moved = event(*MONDAY, "RECURRENCE-ID:20270111T090000")
    found = entries(convert(export(series, moved), first=first, last="2027-03-05"))
    assert (BOTH[0] in found) == kept


def test_a_long_occurrence_that_was_moved_away_leaves_its_days_free(convert):
    rota = event("DTSTART:20270222T090000", "DTEND:20270303T090000", "RRULE:FREQ=YEARLY")
    later = ("DTSTART:20270601T090000", "DTEND:20270610T090000")
    moved = event(*later, "RECURRENCE-ID:20270222T090000")
    assert entries(convert(export(rota, moved, TUESDAY), **WEEK)) == BOTH[1:]


@pytest.mark.parametrize("label", ["GMT+0100", "Customized Time Zone"])
def test_a_zone_without_short_names_is_not_the_calendars_own(convert, label):
    period = ("DTSTART:16010101T000000", "TZOFFSETFROM:+0100", "TZOFFSETTO:+0100")
    zone = ("TZID:Customized Time Zone", "BEGIN:STANDARD", *period, "END:STANDARD")
    meeting = event(f"DTSTART;TZID={label}:20270706T140000", "DURATION:PT1H")
    content = export(BERLIN, "\n".join(["BEGIN:VTIMEZONE", *zone, "END:VTIMEZONE"]), meeting)
    assert entries(convert(content)) == ["07-06 15:00-16:00 Meeting"]


@pytest.mark.parametrize("start", [";TZID=Europe/Berlin:20270322T110000", ":20270322T100000Z"])
@pytest.mark.parametrize("kind", [";VALUE=DATE", ";TZID=Europe/Berlin;VALUE=DATE", ";TZID=Iran"])
def test_an_extra_date_takes_the_events_time(convert, start, kind):
    extras = (f"RDATE{kind}:20270324,20270330", "RDATE:20270325T140000Z")
    assert entries(convert(export(BERLIN, event(f"DTSTART{start}", "DURATION:PT1H", *extras)))) == [
        "03-22 11:00-12:00 Meeting",
        "03-24 11:00-12:00 Meeting",
        "03-25 15:00-16:00 Meeting",
        "03-30 11:00-12:00 Meeting",
    ]


@pytest.mark.parametrize("events", [[], [event(*MONDAY)]])
def test_periods_that_are_not_free_are_busy(convert, events):
    periods = [
        "FREEBUSY:20270302T130000Z/20270302T150000Z,20270303T080000Z/PT30M",
        "FREEBUSY;FBTYPE=FREE:20270304T080000Z/PT1H",
        "FREEBUSY;FBTYPE=BUSY-TENTATIVE:20270305T080000Z/PT1H",
    ]
    assert entries(
        convert(export(BERLIN, *events, "BEGIN:VFREEBUSY", *periods, "END:VFREEBUSY"))
    ) == [
        *BOTH[: len(events)],
        "03-02 14:00-16:00 Busy",
        "03-03 09:00-09:30 Busy",
        "03-05 09:00-10:00 Busy",
    ]


@pytest.mark.parametrize(
    "lines",
    [(*MONDAY, "RRULE:FREQ=SECONDLY"), ("DTSTART;TZID=Olympus:20270301T090000",)],
)
def test_a_well_formed_event_that_cannot_be_used_is_left_out_and_named(convert, lines):
    made = convert(export(event(*MONDAY), event(*lines, title="Odd"), TUESDAY), **WEEK)
    assert entries(made) == BOTH
    assert "left out the event at line 9 ('Odd'): " in " ".join(made.notes)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("END:VEVENT\nBEGIN", "BEGIN", "line 8: END:VEVENT is missing"),
        ("END:VEVENT\nEND", "END", "line 14: END:VEVENT is missing"),
        ("END:VEVENT\nBEGIN:VEVENT", "END:VEVENT", "line 13: END:VEVENT has no matching BEGIN"),
        ("DTEND", "BEGIN:VALARM\nDTEND", "line 9: END:VALARM is missing"),
        ("VERSION:2.0", "X-WR-TIMEZONE UTC", "after line 1: .*'X-WR-TIMEZONE UTC'"),
        ("DTSTART:20270302T090000\n", "", "line 9 .*DTSTART is missing"),
        ("20270302T09", "20270302T25", "line 9 .*DTSTART: "),
        ("20270301T090000", "2027-03-01T09:00:00", "line 3 .*DTSTART: "),
        ("DTEND", "EXDATE:never\nDTEND", "line 3 .*EXDATE: "),
        ("DTEND", "RRULE FREQ=DAILY\nDTEND", "line 3 .*'RRULE FREQ=DAILY'"),
        ("DTEND", "CLASS PRIVATE\nDTEND", "line 3 .*'CLASS PRIVATE'"),
        ("DTEND", "Duration: 2 hours\nDTEND", "line 3 .*DURATION: "),
        ("DTEND", f"{MONDAY[0]}\nDTEND", "line 3 .*DTSTART is given twice"),
    ],
)
def test_a_damaged_export_is_refused_by_its_line(convert, old, new, message):
    with pytest.raises(InputError, match=f"my.ics, .*{message}"):
        convert(export(event(*MONDAY), TUESDAY).replace(old, new), **WEEK)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("DTEND", "RRULE:FREQ=WEEKLY;COUNT=1;BYDAY=MO, TU\nDTEND"),
        ("DTEND", "EXDATE;VALUE=DATE:\nDTEND"),
        ("DTEND", "X-APPLE-STRUCTURED-LOCATION;X-TITLE=1 High St\nLondon, UK:geo:1,2\nDTEND"),
        ("SUMMARY:Meeting", "SUMMARY:Meeting\x0b"),
        ("VERSION:2.0", outlook_zone("Europe/Berlin", "+5328", "+0200")),
        ("VERSION:2.0", "BEGIN:VTODO\nDUE:soon\nEND:VTODO"),
        ("VERSION:2.0", event("DTSTART:20150302T090000", "DTEND:20150302T100000", "CLASS X")),
    ],
)
def test_the_quirks_of_calendar_programs_lose_no_event(convert, old, new):
    content = export(event(*MONDAY), TUESDAY).replace(old, new).replace("UID:Meeting", "UID:1", 1)
    assert entries(convert(content, **WEEK)) == BOTH


def test_an_all_day_event_keeps_its_date_whatever_zone_it_names(convert):
    fair = event("DTSTART;TZID=Asia/Tokyo;VALUE=DATE:20270302")
    assert entries(convert(export(fair), timezone="UTC")) == ["03-02 00:00-24:00 Meeting"]


def archive(files):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as zipped:
        for name, content in files.items():
            zipped.writestr(name, content)
    return saved.getvalue()


def test_the_owners_calendar_is_found_in_an_archive(convert, monkeypatch):
    files = {"Calendar/me@x.example.ics": export(event(*MONDAY)), "__MACOSX/._a.ics": "", "a": ""}
    assert entries(convert(archive(files))) == BOTH[:1]
    files["Calendar/Team_1@group.calendar.google.com.ics"] = export("X-WR-CALNAME:Team", TUESDAY)
    assert entries(convert(archive(files))) == BOTH[:1]
    assert entries(convert(archive(files), calendar="team")) == BOTH[1:]
    files["Sam_sam@x.example.ics"] = export(TUESDAY)
    assert entries(convert(archive(files), email="sam@x.example")) == BOTH[1:]
    with pytest.raises(InputError, match=r"me@x.*Team.*sam@x.*--calendar"):
        convert(archive(files))
    monkeypatch.setattr("dutybench.importers.calendars.export.MAX_EXPORT_BYTES", 2**20)
    for content, message in [
        ({"a.txt": ""}, "holds no .ics"),
        ({"a.ics": " " * 2**21}, "unpacks to more than the limit"),
        (dict.fromkeys(map(str, range(2001)), ""), "limit of 2,000 files"),
    ]:
        with pytest.raises(InputError, match=message):
            convert(archive(content))


def test_only_the_events_near_the_days_are_parsed(tmp_path, monkeypatch):
    events = "".join(
        f"BEGIN:VEVENT\nUID:{year}@x\nDTSTART:{year}0301T100000Z\nDTEND:{year}0301T110000Z\n"
        f"SUMMARY:In {year}\nBEGIN:VALARM\nUID:alarm\nEND:VALARM\nEND:VEVENT\n"
        for year in range(2020, 2028)
    )
    path = tmp_path / "years.ics"
    path.write_text(export(events))
    parsed, parse = [], ical.parse
    monkeypatch.setattr(ical, "parse", lambda part: parsed.append(part) or parse(part))
    [task] = tasks_from_ics(path, first="2027-03-01", last="2027-03-01").tasks
    assert [entry.title for entry in task.principal.calendar] == ["In 2027"]
    assert sum("VEVENT" in part for part in parsed) == 1
