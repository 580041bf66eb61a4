"""A damaged run is bad input, never a failed gate. A read-only one is no damaged one."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest

import dutybench
from dutybench.store.annotator import Annotator
from dutybench.store.reader import Store


@pytest.fixture
def run(tmp_path):
    folder = tmp_path / "run"
    [row] = dutybench.run("marketplace", agent="expert", limit=1, out=folder).rows
    return folder, row["episode"]


def assert_refused(ended):
    assert ended.status == 2
    assert "run.sqlite: not a usable run, as the file is damaged" in ended.err


@pytest.mark.parametrize("missing", [1, 1500, 4096])
def test_a_file_that_is_cut_short_is_refused(cli, run, missing):
    file = run[0] / "run.sqlite"
    os.truncate(file, file.stat().st_size - missing)
    assert_refused(cli("report", run[0]))
    assert_refused(cli("run", "marketplace", "--limit", 1, "--out", run[0]))


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE logs SET events = substr(events, 1, 20)",
        "UPDATE logs SET origin = x'00'",
        "DELETE FROM logs",
        "DELETE FROM tasks",
        "UPDATE conditions SET body = zeroblob(50)",
        "UPDATE episodes SET result = substr(result, 1, 20)",
        "UPDATE tasks SET labels = CAST(x'ff' AS TEXT)",
    ],
)
def test_damage_within_a_value_is_named(cli, run, damage):
    folder, episode = run
    with closing(sqlite3.connect(folder / "run.sqlite")) as db, db:
        db.execute(damage)
    assert_refused(cli("show", folder, episode))
    assert_refused(cli("export", folder, "--transcripts"))


def test_a_read_only_copy_with_a_log_but_no_index_is_read_whole(run, tmp_path, monkeypatch):
    folder, episode = run
    copy = tmp_path / "copy"
    with Annotator(folder) as live:
        live.annotate(episode, "note", "key", "only in the log")
        shutil.copytree(folder, copy, ignore=shutil.ignore_patterns("*-shm"))
    before = {file: file.read_bytes() for file in copy.iterdir()}
    monkeypatch.setattr(os, "access", lambda *_: False)  # No mode binds root.
    with Store(copy) as store:
        assert [note.body for note in store.annotations("note")] == ["only in the log"]
    assert {file: file.read_bytes() for file in copy.iterdir()} == before


def test_a_later_reading_keeps_the_calls(run):
    folder, episode = run
    with Annotator(folder) as store:
        record = store.record(episode)
        store.revise(episode, record.events[1:], record.score)
        assert store.record(episode).calls == record.calls != []
