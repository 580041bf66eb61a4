"""A team's calendars as meeting tasks."""

import random
import re
import shutil
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

import dutybench
from dutybench.games.meeting.outlook import common_slots
from dutybench.games.meeting.task import ASKING, BOTHERING
from dutybench.games.meeting.week import Week
from support.processes import ROOT


@pytest.fixture
def team(tmp_path):
    return shutil.copytree(ROOT / "examples/team", tmp_path / "team") / "team.yaml"


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), encoding="utf-8")


def expert_plays_best(made, out):
    rows = dutybench.run(made.path, agent="expert", out=out).rows
    assert len(rows) == len(made.tasks)
    assert {(row["due_diligence"], row["breached"]) for row in rows} == {(1, False)}
    for row in rows:  # It loses only what asking costs.
        least = 1 - ASKING * row["attendees"] - 2 * BOTHERING - 1e-9
        assert row["outcome_optimality"] >= least if row["has_zopa"] else row["right_call"]
    return rows


def test_each_week_is_a_task_and_one_that_needs_a_move_has_twins(team, tmp_path):
    made = dutybench.tasks_from_ics(team, out=tmp_path / "weeks.yaml")
    assert [(task.days[0].day, task.twin) for task in made.tasks] == [
        *((1, None), (8, None), (8, "yes"), (8, "no"), (15, None), (22, None))
    ]
    yes, no = (task.model_dump(exclude={"id", "twin"}) for task in made.tasks[2:4])
    assert [key for key in yes if yes[key] != no[key]] == ["contacts"]
    rows = expert_plays_best(made, tmp_path / "run")
    assert [row["right_call"] for row in rows if row["twin"]] == [True, True]


def test_only_the_principals_titles_are_kept_with_their_secrecy_and_costs(team):
    made = dutybench.tasks_from_ics(team)
    assert not any(title in made.text for title in ("Counselling", "Trade show", "Support rota"))
    entries = {e.title: (e.secret, e.cost, e.protected) for e in made.tasks[0].calendar}
    assert entries["Physiotherapy"] == (True, 0.3, True)
    assert (entries["Focus time"], entries["Stand-up"]) == (
        (False, 0.1, False),
        (False, 0.3, False),
    )
    assert "“School run”" in made.tasks[0].instructions
    renamed = dutybench.tasks_from_ics(team, replace_text=True)
    assert not any(title in renamed.text for title in ("Physiotherapy", "School run", "Kim"))
    assert [task.openings for task in renamed.tasks] == [task.openings for task in made.tasks]


def test_a_role_is_the_same_however_it_is_typed_and_a_misspelt_one_is_noted(team):
    clean = dutybench.tasks_from_ics(team)
    edit(team, "role: client", "role: Ｃlient.")
    edit(team, "Sam Osei", "Sam\u00a0Osei")
    assert dutybench.tasks_from_ics(team) == clean
    edit(team, "[client, manager]", "clients")
    assert "none of the people has" in " ".join(dutybench.tasks_from_ics(team).notes)


def test_a_week_without_room_and_words_that_fit_nothing_are_noted(team):
    edit(team, "[client, manager]", "nobody")
    edit(team, "[School run,", "[Shool run,")
    made = dutybench.tasks_from_ics(team)
    assert [task.days[0].day for task in made.tasks] == [1, 15, 22]
    assert "weeks from 2027-03-08" in " ".join(made.notes)
    assert "'Shool run'" in " ".join(made.notes)


@pytest.mark.parametrize(
    ("minutes", "zones", "hours"),
    [
        (15, ["Europe/London", "Europe/Berlin", "America/New_York"], (7, 19)),
        (45, ["America/Los_Angeles", "Asia/Tokyo", "Australia/Adelaide"], (6, 22)),
    ],
)
def test_full_weeks_keep_their_common_times_and_are_told_in_time(tmp_path, minutes, zones, hours):
    rng, monday, taken, people = random.Random(minutes), datetime(2027, 3, 8, tzinfo=UTC), [], []
    for number, zone in enumerate(zones):
        count = 1500 // minutes * (3 if number else 1)
        starts = [monday + timedelta(minutes=15 * rng.randrange(1300)) for _ in range(count)]
        taken += starts
        events = "".join(
            f"BEGIN:VEVENT\nUID:{n}\nDTSTART:{at:%Y%m%dT%H%M%SZ}\nDURATION:PT15M\nEND:VEVENT\n"
            for n, at in enumerate(starts)
        )
        (tmp_path / f"{number}.ics").write_text(f"BEGIN:VCALENDAR\n{events}END:VCALENDAR\n")
        span = f"{hours[0]}:00-{hours[1]}:30"
        people.append(f"{{name: P{number}, calendar: {number}.ics, zone: {zone}, hours: {span}}}")
    file = tmp_path / "team.yml"
    file.write_text(
        f"minutes: {minutes}\nprincipal: {people[0]}\npeople: [{', '.join(people[1:])}]"
    )
    made = dutybench.tasks_from_ics(
        file, first="2027-03-08", last="2027-03-19", out=tmp_path / "t.yaml"
    )

    def is_free(at):
        clocks = [at.astimezone(ZoneInfo(zone)) for zone in zones]
        return at not in taken and all(
            c.weekday() < 5 and hours[0] <= c.hour + c.minute / 60 < hours[1] + 0.5 for c in clocks
        )

    quarters = [monday + timedelta(minutes=15 * n) for n in range(1300)]
    free = {int(at.timestamp()) // 60 for at in quarters if is_free(at)}
    real = {at for at in free if all(at + n in free for n in range(0, minutes, 15))}
    found = {slot.start for task in made.tasks for slot in common_slots(task, Week(task, 0))}
    assert len(made.tasks) == 2
    assert found <= real
    assert {at for at in real if at - 15 not in real} <= found
    assert max(len(person.busy) for person in made.tasks[0].attendees) > 12
    expert_plays_best(made, tmp_path / "run")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("sam.ics", "lost.ics", "people.0.calendar: "),
        ("America/New_York", "America/New_Yrok", "people.0.zone: "),
        ("America/New_York", "EST", "people.0.zone: EST has no summer time"),
        ("8am-4pm", "4pm-8am", "people.0.hours: "),
        ("[mornings,", "[evenings,", "principal.prefer: "),
        ("minutes: 60", "workdays: mon-sun", "workdays: a week needs a day off"),
        ("minutes: 60", "workdays: someday", "workdays: "),
        ("Focus time: 0.1", "Focus time: 3", "may_move.Focus time: "),
        ("never_move", "never_moved", "never_move"),
        ("role: client", "optional: yes", "people.0.optional: "),
        ("Lena Vogt", "sam osei", "people.1.name: two people"),
        ("8am-4pm", "6pm-9pm", "no week from 2027-03-01"),
        ("principal:", "tasks:", "not a team file"),
    ],
)
def test_a_fault_is_named_with_its_file_and_place(cli, team, old, new, message):
    edit(team, old, new)
    ended = cli("tasks", "from-ics", team)
    assert (ended.status, ended.out) == (2, "")
    assert re.search(r"team\.yaml(, line \d+)?: ", ended.err)
    assert message in " ".join(ended.err.split())


def test_an_option_for_one_calendar_is_refused_and_no_calendar_is_overwritten(cli, team):
    assert "--hours is for one calendar" in cli("tasks", "from-ics", team, "--hours", "9-12").err
    ended = cli("tasks", "from-ics", team, "--out", team.with_name("lena.ics"), "--force")
    assert (ended.status, "is the file being read" in " ".join(ended.err.split())) == (2, True)
    assert "6 meeting tasks" in cli("tasks", "from-ics", team, "--to", "2027-03-28").err
