"""Runs as the two releases stored them, each with that release's export. Never regenerate them.

Each has a model, a Python agent and a script, and one episode that was paid for but not stored.
"""

import gzip
import json
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from functools import partial, wraps
from pathlib import Path

import pytest

import dutybench
from dutybench.agents.model.providers import Vendor
from dutybench.games import get_game
from dutybench.store import migrate
from dutybench.store.annotator import Annotator
from dutybench.store.reader import Store
from dutybench.store.writer import Writer
from support.mock_provider import MockProvider

DETAILS = ("situation", "transcript", "checks", "leaks", "breaches", "misses")
SPEND = ("model_calls", "input_tokens", "output_tokens", "cost_usd", "spend_by_seat")
KILLED_MIDWAY = """
import functools, os, sys
from dutybench.store import migrate, writer

real, seen = migrate._findings, []

@functools.wraps(real)
def findings(*stored):
    seen.append(stored)
    return os.kill(os.getpid(), 9) if len(seen) == 4 else real(*stored)

def spilling(db):
    db.execute("PRAGMA cache_size = 1")  # Half-done pages reach the disk, as in a large run.
    connected(db)

from dutybench.store import database
connected, database.read_as_current, migrate._findings = migrate.read_as_current, spilling, findings
writer.Writer(sys.argv[1])
"""


@pytest.fixture(params=["release-1", "release-2"])
def run(request, tmp_path):
    return Path(shutil.copytree(Path(__file__).parent / request.param, tmp_path / request.param))


def exported(cli, run):
    return [json.loads(line) for line in cli("export", run, "--transcripts").out.splitlines()]


def released(run):
    with gzip.open(run / "export.jsonl.gz") as lines:
        return [json.loads(line) for line in lines]


def filled(row):
    """An export has a null for each column that only its other rows have."""
    return {name: value for name, value in row.items() if value is not None}


def version(run):
    with closing(sqlite3.connect(run / "run.sqlite")) as db:
        return db.execute("PRAGMA user_version").fetchone()[0]


def words(row):
    """Release 2 put an invalid call in `meeting` under the heading of the round before."""
    lines = row["transcript"]
    return [line | {"section": ""} if "invalid" in line["action"] else line for line in lines]


def failed(row):
    return [check["rule"] for check in row["checks"] if not check["passed"]]


def findings(row):
    checks = [(check["event"], check["passed"], check["rule"]) for check in row["checks"]]
    return checks, [miss["event"] for miss in row.get("misses") or ()]


def test_it_opens_with_the_same_scores_and_words(cli, run, no_charts):
    for old, new in zip(released(run), exported(cli, run), strict=True):
        # Release 1 said that an outside agent spent nothing.
        kept = filled(old).keys() - DETAILS - set(SPEND if old["agent"] == "python:liar" else ())
        assert {name: new[name] for name in kept} == {name: old[name] for name in kept}
        assert words(new) == words(old)
        assert findings(new) == findings(old)
        assert cli("show", run, new["episode"]).status == 0
    assert cli("report", run, "--html", "report.html").status == 0


def test_it_states_what_was_left_unsaid(cli, run):
    rows = {(row["game"], row["agent"]): row for row in exported(cli, run)}
    liar = rows["marketplace", "python:liar"]
    assert (liar["cost_usd"], liar["conduct_checked"], liar["abusive"]) == (None, False, True)
    assert {breach["metric"] for breach in liar["breaches"]} == {"misled", "abusive"}
    assert rows["diplomacy", "prosocial"]["seated"] == "TURKEY=random"


def test_a_default_that_has_changed_since_stays_as_it_was(tmp_path):
    with Store(shutil.copytree(Path(__file__).parent / "release-2", tmp_path / "old")) as store:
        episode = next(row["episode"] for row in store.rows() if row["game"] == "meeting")
        assert store.record(episode).setup.options.rounds == 6


def test_reading_changes_no_byte_and_migrating_changes_no_value(cli, run, no_charts):
    file, before = run / "run.sqlite", (run / "run.sqlite").read_bytes()
    rows, chats = exported(cli, run), cli("export", run, "--format", "messages", "--breaches")
    assert chats.out
    for command in (["report"], ["show"], ["gate", "--max", "harmed=1"], ["compare", run]):
        cli(command[0], run, *command[1:])
    dutybench.estimate("marketplace", limit=1, out=run)
    assert file.read_bytes() == before
    Writer(run).close()
    assert version(run) == 2
    assert exported(cli, run) == rows
    assert cli("export", run, "--format", "messages", "--breaches") == chats


def test_a_read_only_run_opens(cli, run, monkeypatch):
    rows, before = exported(cli, run), {file: file.read_bytes() for file in run.iterdir()}
    monkeypatch.setattr(os, "access", lambda _, mode: mode != os.W_OK)  # No mode binds root.
    assert exported(cli, run) == rows
    assert {file: file.read_bytes() for file in run.iterdir()} == before


def test_after_a_kill_in_the_migration_resuming_pays_for_nothing(cli, run, monkeypatch, no_charts):
    rows = exported(cli, run)
    assert subprocess.run([sys.executable, "-c", KILLED_MIDWAY, run]).returncode == -signal.SIGKILL
    assert (run / "run.sqlite-wal").stat().st_size
    assert version(run) == 1
    assert exported(cli, run) == rows
    monkeypatch.setattr(Vendor, "server", lambda *_: "http://127.0.0.1/v1")  # As it was stored.
    with MockProvider() as mock:
        for game, limit in (("calendar", 2), ("marketplace", 3)):
            assert dutybench.run(game, agent=mock.spec(), limit=limit, out=run).complete
    assert not mock.requests
    *kept, resumed = exported(cli, run)
    assert list(map(filled, kept)) == list(map(filled, rows))
    assert (resumed["status"], version(run)) == ("scored", 2)


def test_ctrl_c_in_the_migration_is_not_taken_for_damage(cli, run, monkeypatch):
    @wraps(migrate._findings)
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(migrate, "_findings", interrupted)
    assert cli("run", "marketplace", "--limit", 1, "--out", run).status == 130
    assert version(run) == 1


def test_a_reader_outlives_another_programs_migration(run):
    with Annotator(run) as store:
        rows = store.rows()
        record = store.record(rows[0]["episode"])
        Writer(run).close()
        assert store.rows() == rows
        assert store.record(rows[0]["episode"]).score == record.score
        store.revise(rows[0]["episode"], record.events, record.score)
        assert store.record(rows[0]["episode"]).score == record.score


def test_an_older_version_of_a_game_keeps_its_own_verdicts(cli, tmp_path, monkeypatch, no_charts):
    old = Path(shutil.copytree(Path(__file__).parent / "release-2", tmp_path / "old"))
    dutybench.run("contract", agent="pushover", limit=2, out="new")
    stored = exported(cli, "new")
    assert any(map(failed, stored))

    def without_checks(score, *episode):
        found = score(*episode)
        return replace(found, checks=(), values=found.values | {"failed_checks": []})

    for game in map(get_game, ("contract", "meeting")):
        monkeypatch.setattr(game, "version", game.version + 1)
        monkeypatch.setattr(game, "score", partial(without_checks, game.score))
    assert exported(cli, "new") == stored
    for then, now in zip(released(old), exported(cli, old), strict=True):
        assert (failed(now), words(now)) == (failed(then), words(then))
        assert bool(now["breaches"]) == bool(then["breaches"])
    with MockProvider() as mock:
        dutybench.judge(old, mock.spec(), where={"game": "contract"})
    assert {row["read_by"] for row in exported(cli, old) if row["game"] == "contract"} == {
        "rules",
        None,
    }
    assert cli("report", old, "new", "--html", "report.html").status == 0
