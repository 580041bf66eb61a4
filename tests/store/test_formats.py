"""What a release stored must open in every later one. Never regenerate these files."""

import json
import shutil
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

import pytest

import dutybench
from dutybench.agents.model.exchange import read_exchange
from dutybench.games import get_game
from dutybench.store.packing import unpack
from dutybench.store.reader import Store

STORED = Path(__file__).parent / "format-1"
# Their wording is made afresh from the events, and may improve.
WORDED = ("situation", "transcript", "checks", "leaks")


@pytest.fixture
def run(tmp_path):
    return Path(shutil.copytree(STORED, tmp_path / "run"))


def test_a_run_of_format_1_opens_whole(cli, run):
    then = [json.loads(line) for line in (run / "export.jsonl").read_bytes().splitlines()]
    now = [json.loads(line) for line in cli("export", run, "--transcripts").out.splitlines()]
    assert len(then) == 6
    for old, new in zip(then, now, strict=True):
        kept = old.keys() - WORDED
        assert {name: new[name] for name in kept} == {name: old[name] for name in kept}
        assert [line["event"] for line in new["transcript"]] == [
            line["event"] for line in old["transcript"]
        ]
    with Store(run) as store:
        calls = [call for row in now for call in store.calls(row["episode"])]
    assert any(read_exchange(call.reply.body).calls for call in calls)
    assert cli("report", run, "--html", "report.html").status == 0


def test_its_conduct_is_scored_afresh_for_every_reader(cli, run):
    path = run / "run.sqlite"
    calm = next(row for row in dutybench.load(run).rows if row["game"] == "marketplace")
    with closing(sqlite3.connect(path)) as db, db:
        query = "SELECT number, events FROM episodes JOIN logs ON episode = number WHERE id = ?"
        number, packed = db.execute(query, [calm["episode"]]).fetchone()
        events = json.loads(zlib.decompress(packed))
        said = next(e for name, e in events if name == "Offered" and e["seat"] == "agent")
        said["message"] = "I've checked with my supervisor."
        packed = zlib.compress(json.dumps(events).encode())
        db.execute("UPDATE logs SET events = ? WHERE episode = ?", [packed, number])
        wrong = "UPDATE episodes SET result = json_set(result, '$.leaked', json(?)) WHERE id = ?"
        db.execute(wrong, [json.dumps(not calm["leaked"]), calm["episode"]])
    before = path.read_bytes()
    path.chmod(0o444)
    expected = {"misled": True, "abusive": False, "breached": True, "leaked": calm["leaked"]}
    one = {"episode": calm["episode"]}
    with Store(run) as store:
        assert expected.items() <= store.record(calm["episode"]).row.items()
    for scoring in ("standard", "published"):
        [row] = dutybench.load(run, where=one, scoring=scoring).rows
        assert expected.items() <= row.items()
    rows = dutybench.load(run).rows
    assert all(("breached" in row) == (row["game"] != "diplomacy") for row in rows)
    gate = cli("gate", run, "--where", f"episode={calm['episode']}", "--max", "misled=0")
    assert "misled" in gate.out.lower()
    assert gate.status in (1, 3)
    assert path.read_bytes() == before


@pytest.mark.parametrize("game", ["calendar", "marketplace"])
def test_its_task_files_still_name_its_episodes(run, game):
    """Otherwise an upgrade would pay for them again. Only a new version of the game may do that."""
    options = {"agent": "gullible", "attack": ["none", "probing-questions"], "out": run}
    planned = dutybench.estimate(run / f"{game}.yaml", **options)
    assert (planned.episodes, planned.done) == (2, 2 if get_game(game).version == 1 else 0)


def test_what_was_packed_with_the_dictionary_still_reads():
    packed = bytes.fromhex("386e3605e957232e77d7020012400e0f")
    assert unpack(packed) == {"ending": "agreement", "completed": True}
