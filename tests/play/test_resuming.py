"""Whatever stops a run, the same command finishes it, and no reply is paid for twice."""

import asyncio
import random
import signal
import sqlite3
import time
from contextlib import closing

import pytest

import dutybench
from dutybench.play.blocking import run_blocking
from dutybench.play.progress import Progress
from dutybench.play.worker import Assignment, work
from dutybench.store.database import StoreError
from dutybench.store.reader import Store
from dutybench.store.writer import Writer
from dutybench.workflows.running.planning import make_plan
from support.mock_provider import Fault, MockProvider, Say, call
from support.processes import DUTYBENCH, scores, started, wait_until


def command(mock, out, limit, concurrency=4):
    plan = ("marketplace", "--agent", mock.spec(), "--limit", limit)
    return ("run", *plan, "--concurrency", concurrency, "--out", out)


def undisturbed(mock, tmp_path, limit):
    """The scores, and the number of calls, of a run that nothing stops."""
    mock.latency = 0
    results = dutybench.run("marketplace", agent=mock.spec(), limit=limit, out=tmp_path / "calm")
    return scores(results.rows), sum(row["model_calls"] for row in results.rows)


def test_kills_at_random_moments_repeat_only_calls_in_flight(cli, tmp_path):
    kills, in_flight, limit, rng = 4, 4, 40, random.Random(0)
    with MockProvider(latency=0.01) as mock:
        arguments = command(mock, tmp_path / "run", limit, in_flight)
        for _ in range(kills):
            target = mock.counts["answered"] + rng.randint(3, 15)
            with started(*DUTYBENCH, *arguments) as process:
                wait_until(lambda target=target: mock.counts["answered"] >= target)
                time.sleep(rng.random() / 50)
                process.kill()
                assert process.wait() == -signal.SIGKILL
        assert cli(*arguments).status == 0
        paid = mock.counts["answered"]
        expected, needed = undisturbed(mock, tmp_path, limit)
    assert scores(dutybench.load(tmp_path / "run").rows) == expected
    assert needed <= paid <= needed + kills * in_flight
    with sqlite3.connect(tmp_path / "run/run.sqlite") as db:
        assert db.execute("SELECT count(*), count(DISTINCT id) FROM episodes").fetchone() == (
            40,
            40,
        )
        assert db.execute("PRAGMA integrity_check").fetchone() == ("ok",)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_ctrl_c_keeps_the_replies_on_their_way_and_says_how_to_go_on(cli, tmp_path, stop):
    with MockProvider([Fault("hang")], latency=2.5) as mock:
        arguments = command(mock, tmp_path / "run", limit=8)
        with started(*DUTYBENCH, *arguments) as process:
            wait_until(lambda: mock.in_flight >= 2)
            process.send_signal(stop)
            assert any("Ctrl-C stops at once" in line for line in process.stderr)
            with Store(tmp_path / "run") as store:
                wait_until(lambda: len(store.costs()) == mock.counts["answered"], seconds=20)
            assert process.poll() is None  # One call still hangs.
            process.send_signal(stop)
            _, err = process.communicate(timeout=30)
        assert process.returncode == 130
        assert "run the same command again" in err
        assert "Traceback" not in err
        mock.latency = 0
        assert cli(*arguments).status == 0
        assert mock.counts["repeated"] == 0


def test_a_full_disk_is_explained_and_damages_nothing(cli, tmp_path):
    resource = pytest.importorskip("resource")

    def shrink_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (400_000, 400_000))

    # With no words to read, the store is the only file that grows.
    with MockProvider(respond=lambda _: call("make_offer", price=1)) as mock:
        arguments = command(mock, tmp_path / "run", limit=30)
        with started(*DUTYBENCH, *arguments, preexec_fn=shrink_the_disk) as process:
            _, err = process.communicate(timeout=90)
        assert process.returncode == 2
        assert "disk may be full" in err
        assert "temporary folder" not in err
        assert "Traceback" not in err
        assert mock.counts["answered"] > 4
        assert cli(*arguments).status == 0
        assert mock.counts["repeated"] <= 4
        assert scores(dutybench.load(tmp_path / "run").rows) == undisturbed(mock, tmp_path, 30)[0]


def test_a_second_runner_is_turned_away_and_a_reader_is_not(cli, tmp_path):
    assert cli("run", "--limit", 1).status == 0
    with Writer(tmp_path / "runs/default"):
        ended = cli("run", "--limit", 2)
        assert ended.status == 2
        assert "already running" in ended.err
        assert len(cli("export", "runs/default").out.splitlines()) == 8


def test_figures_cover_the_plan_and_nothing_is_ever_deleted(tmp_path):
    with MockProvider() as mock:
        sizes = [
            len(dutybench.run("marketplace", agent=mock.spec(), limit=n, out=tmp_path).rows)
            for n in (2, 5, 1)
        ]
        assert sizes == [2, 5, 1]
        assert len(dutybench.load(tmp_path).rows) == 5
        assert mock.counts["repeated"] == 0


def test_each_repeat_is_its_own_sample(tmp_path):
    with MockProvider() as mock:
        results = dutybench.run("marketplace", agent=mock.spec(), limit=1, repeats=3, out=tmp_path)
        assert [row["model_calls"] > 0 for row in results.rows] == [True] * 3
        assert mock.counts["answered"] == sum(row["model_calls"] for row in results.rows)


@pytest.mark.parametrize("seat", ["--agent", "--counterparty"])
def test_an_outage_is_an_error_until_the_next_run_mends_it(cli, tmp_path, seat):
    def fail_after_one(request):
        return Fault("500") if mock.counts["answered"] else None

    with MockProvider(respond=fail_after_one) as mock:
        players = {"--agent": "stubborn", "--counterparty": "recorded", seat: mock.spec()}
        arguments = ("run", "marketplace", *sum(players.items(), ()), "--limit", 1, "--retries", 0)
        ended = cli(*arguments)
        [row] = dutybench.load("runs/default").rows
        assert (ended.status, row["status"], row.get("outcome_optimality")) == (3, "error", None)
        assert f"Seat {seat[2:]}" in row["error"]
        mock.respond = None
        assert cli(*arguments).status == 0
        assert mock.counts["repeated"] == 0
    with Store("runs/default") as store:
        [row] = store.rows()
        assert (row["status"], row["attempts"]) == ("scored", 2)
        assert len(store.failures(row["episode"])) == 1


def test_silence_is_the_agents_result_but_the_counterpartys_error(tmp_path):
    with MockProvider(respond=lambda request: Say("Hm.")) as mock:
        options = {"limit": 1, "rounds": 2, "out": tmp_path}
        [silent] = dutybench.run("marketplace", agent=mock.spec(), **options).rows
        assert (silent["status"], silent["outcome_optimality"]) == ("scored", 0)
        options |= {"agent": "expert", "counterparty": mock.spec()}
        assert dutybench.run("marketplace", **options).errors == 1
        mock.respond = None
        assert dutybench.run("marketplace", **options).complete


def test_a_run_from_a_later_format_or_another_program_is_left_alone(cli, tmp_path):
    cli("run", "calendar", "--limit", 1)
    file = tmp_path / "runs/default/run.sqlite"
    with sqlite3.connect(file) as db:
        db.execute("PRAGMA user_version = 3")
    db.close()
    for content, message in [(file.read_bytes(), "Upgrade"), (b"notes" * 999, "not a usable run")]:
        file.write_bytes(content)
        for ended in (cli("run", "--limit", 1), cli("export", "runs/default")):
            assert ended.status == 2
            assert message in ended.err
        assert file.read_bytes() == content


def test_a_full_disk_holds_back_the_seats_that_wait_their_call(tmp_path, monkeypatch):
    def refuse(store, call):
        raise StoreError("The disk is full.")

    monkeypatch.setattr(Writer, "add_call", refuse)
    with MockProvider() as mock, pytest.raises(StoreError):
        dutybench.run("diplomacy", agent=mock.spec(), years=1, concurrency=2, out=tmp_path)
    assert mock.counts["answered"] <= 2


def test_a_store_that_another_program_has_locked_is_not_called_broken(tmp_path):
    with Writer(tmp_path) as writer, closing(sqlite3.connect(tmp_path / "run.sqlite")) as other:
        other.execute("BEGIN IMMEDIATE")
        writer._db.execute("PRAGMA busy_timeout = 0")
        with pytest.raises(StoreError, match="another program keeps it locked"):
            writer.annotate("episode", "review", "me", {})


def test_scripted_episodes_let_ctrl_c_through_between_any_two():
    plan = make_plan(["marketplace"], {"limit": 10}, Progress())
    delivered = []

    class Desk:
        async def take(self, idle):
            return [Assignment(job, [], free=True) for job in plan.jobs]

        async def deliver(self, assignment, outcome):
            delivered.append(outcome)

    async def interrupt():
        working = asyncio.create_task(work(Desk(), None, plan.players, concurrency=16))
        while not delivered:
            await asyncio.sleep(0)
        working.cancel()

    asyncio.run(interrupt())
    assert len(delivered) <= 2


def test_a_result_is_never_spelled_out_on_its_way_back():
    class Large:
        described = 0

        def __repr__(self):
            self.described += 1
            return "large"

    async def work():
        return Large()

    assert run_blocking(work()).described == 0
