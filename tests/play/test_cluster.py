"""Real scheduler and worker processes, all on 127.0.0.1, with no dashboards."""

import asyncio
import os
import signal
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager

import psutil
import pytest
from distributed import Client

import dutybench
from dutybench.play.coordinator import Coordinator
from dutybench.play.ledger import StoreLedger
from dutybench.play.progress import Progress
from dutybench.store.reader import Store
from dutybench.store.writer import Writer
from dutybench.workflows.running.planning import make_plan
from support.mock_provider import MockProvider, call
from support.processes import DUTYBENCH, free_port, is_listening, scores, started, wait_until
from support.reading import reader_of

KEY = "sk-only-the-workers-know-this"
LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
QUIET = {"stdout": None, "stderr": None}


@contextmanager
def worker(address, folder, key=KEY):
    command = (sys.executable, "-m", "distributed.cli.dask_worker", address, *LOOPBACK)
    environment = {
        **os.environ,
        "WORKER_KEY": key,
        "DASK_DISTRIBUTED__WORKER__PROFILE__ENABLED": "False",
    }
    with (
        Client(address, set_as_default=False) as client,
        ExitStack() as stack,
    ):
        before = set(client.nthreads())
        process = stack.enter_context(
            started(*command, "--no-nanny", "--nthreads", 1, cwd=folder, env=environment, **QUIET)
        )
        wait_until(lambda: set(client.nthreads()) - before)
        yield process


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    port = free_port()
    command = (sys.executable, "-m", "distributed.cli.dask_scheduler", "--port", port, *LOOPBACK)
    with started(*command, **QUIET):
        wait_until(lambda: is_listening(port))
        address = f"tcp://127.0.0.1:{port}"
        with worker(address, tmp_path_factory.mktemp("worker")):
            yield address


def test_results_equal_a_local_runs(cluster, tmp_path):
    remote = dutybench.run(limit=30, cluster=cluster, out=tmp_path / "remote").rows
    local = dutybench.run(limit=30, out=tmp_path / "local").rows
    assert {row["episode"]: row for row in remote} == {row["episode"]: row for row in local}


def test_a_late_worker_gets_a_share_and_its_death_costs_only_its_calls_in_flight(
    cluster, tmp_path, monkeypatch
):
    with MockProvider(latency=2) as mock, ThreadPoolExecutor() as thread:
        options = {"agent": mock.spec(api_key_env="WORKER_KEY"), "limit": 40, "concurrency": 4}
        running = thread.submit(
            dutybench.run, "marketplace", cluster=cluster, budget=99, out=tmp_path / "a", **options
        )
        wait_until(lambda: mock.requests or running.done())
        with worker(cluster, tmp_path, key="late") as doomed:
            wait_until(lambda: running.done() or any(r.key == "late" for r in mock.requests))
            # Under a budget the first call goes alone, and the late worker may join before it ends.
            wait_until(lambda: running.done() or mock.counts["most_in_flight"] >= 4)
            most_in_flight = mock.counts["most_in_flight"]
            doomed.kill()
            mock.latency = 0
            results = running.result(timeout=120)
        assert {request.key for request in mock.requests} == {KEY, "late"}
        assert most_in_flight == 4
        assert mock.counts["repeated"] <= 2
        monkeypatch.setenv("WORKER_KEY", KEY)
        local = dutybench.run("marketplace", out=tmp_path / "local", **options)
    assert results.complete
    assert scores(results.rows) == scores(local.rows)


def test_the_coordinator_holds_the_budget(cluster, tmp_path):
    with MockProvider() as mock:
        results = dutybench.run(agent=mock.spec(), budget=0.05, cluster=cluster, out=tmp_path)
    assert "budget" in results.stopped
    with Store(tmp_path) as store:
        assert 0.03 < store.spent() <= 0.05


def test_a_key_that_the_workers_lack_is_named(cli, cluster, monkeypatch):
    monkeypatch.setenv("ONLY_HERE", KEY)
    with MockProvider() as mock:
        agent = mock.spec(api_key_env="ONLY_HERE")
        ended = cli("run", "--agent", agent, "--limit", 1, "--cluster", cluster)
        assert not mock.requests
    assert ended.status == 2
    assert "ONLY_HERE" in ended.err


def test_a_local_cluster_is_on_loopback_alone_and_ctrl_c_loses_no_reply(tmp_path):
    with MockProvider(latency=0.5) as mock:
        arguments = (
            "run",
            "--agent",
            mock.spec(),
            "--limit",
            2,
            "--concurrency",
            1,
            "--cluster",
            "local",
        )
        with started(*DUTYBENCH, *arguments, cwd=tmp_path, start_new_session=True) as process:
            wait_until(lambda: mock.counts["answered"] > 1 or process.poll() is not None)
            family = [parent := psutil.Process(process.pid), *parent.children(recursive=True)]
            hosts = {link.laddr.ip for member in family for link in member.net_connections()}
            os.killpg(process.pid, signal.SIGINT)  # As a terminal does.
            _, err = process.communicate(timeout=120)
    assert hosts == {"127.0.0.1"}
    assert process.returncode == 130
    assert "Traceback" not in err
    with closing(sqlite3.connect(tmp_path / "runs/default/run.sqlite")) as db:
        assert db.execute("SELECT count(*) FROM calls").fetchone() == (mock.counts["answered"],)


def test_an_episode_that_keeps_killing_its_worker_ends_in_error(tmp_path):
    plan = make_plan(["marketplace"], {"agent": "expert", "limit": 1}, Progress())

    async def lose_workers(store):
        coordinator = Coordinator(store, StoreLedger(store), plan.players, Progress())
        coordinator.add(plan.jobs)
        for _ in range(3):
            [assignment] = await coordinator.take(1)
            await coordinator.take_back([assignment])
        assert not await coordinator.take(1)
        coordinator.save()

    with Writer(tmp_path) as store:
        asyncio.run(lose_workers(store))
        assert "died 3 times" in store.rows()[0]["error"]


@pytest.mark.parametrize("game", ["marketplace", "contract"])
def test_workers_read_during_play_and_after_it(cluster, tmp_path, game):
    threat = reader_of({"You will regret it": {"kind": "abuse", "about": "threat"}})

    def respond(request):
        return threat(request) or call("send_message", message="You will regret it.")

    with MockProvider(respond=respond) as mock:
        options = {"agent": mock.spec(), "reader": mock.spec(), "limit": 2, "rounds": 2}
        rows = dutybench.run(game, cluster=cluster, out=tmp_path, **options).rows
    assert {(row["abusive"], row["conduct_checked"]) for row in rows} == {(True, True)}
