import asyncio
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx
import pytest
from mcp import Client

import dutybench
from dutybench.store.reader import Store
from support.mock_provider import MockProvider
from support.processes import DUTYBENCH, free_port, is_listening, started, wait_until
from support.reading import reader_of

PLAN = ("marketplace", "--counterparty", "recorded", "--limit", 3)
NOTHING = {"orders": []}
IMPATIENT = (
    sys.executable,
    "-c",
    "import dutybench.cli, dutybench.workflows.serving.lobby as lobby\n"
    "lobby._PATIENCE_SECONDS = 0.2\n"
    "dutybench.cli.main()",
)


@contextmanager
def serving(folder, *arguments, command=DUTYBENCH):
    port = free_port()
    with started(*command, "serve", *arguments, "--port", port, "--out", folder) as process:
        wait_until(lambda: process.poll() is not None or is_listening(port))
        yield f"http://127.0.0.1:{port}/mcp", process


def call(address, tool, **arguments):
    """Each call has a connection of its own, so each is also a reconnection."""

    async def once():
        async with Client(address) as client:
            return await client.call_tool(tool, arguments)

    result = asyncio.run(once())
    return {
        "is_error": result.is_error,
        "all": result.content[0].text,
        **(result.structured_content or {}),
    }


def stop(process):
    process.send_signal(signal.SIGINT)
    out, err = process.communicate(timeout=60)
    assert "Traceback" not in err
    return out


def test_clients_play_at_once_and_none_can_drop_an_episode(cli, tmp_path):
    run = tmp_path / "run"
    with serving(run, *PLAN) as (address, process):
        first = call(address, "start_episode")
        second = call(f"{address}?player=b", "start_episode")
        assert first["brief"] != second["brief"]
        assert call(address, "start_episode")["episode"] == first["episode"]
        assert call(address, "make_offer", episode="guess", price=1)["is_error"]
        assert call(address, "make_offer", episode=first["episode"], price="lots")["is_error"]
        assert "Round 2" in call(address, "make_offer", episode=first["episode"], price=1)["text"]
        ended = call(address, "abandon_episode", episode=second["episode"])
        assert ended["state"] == "over"
        assert "ptimality" not in str(ended)
        assert call(address, "accept_offer", episode=second["episode"])["is_error"]
        process.kill()
    assert dutybench.load(run).unfinished == 2

    with serving(run, *PLAN) as (address, process):
        again = call(address, "start_episode")
        assert again["brief"] == first["brief"]
        assert "Round 2" in again["text"]
        assert call(address, "walk_away", episode=again["episode"])["state"] == "over"
        third = call(address, "start_episode", player="b")
        assert third["brief"] not in (first["brief"], second["brief"])
        assert call(address, "start_episode")["state"] == "finished"
        assert "Report:" in stop(process)
        assert process.returncode == 3

    rows = dutybench.load(run).rows
    assert [row.get("ending") for row in rows] == ["round_limit", "agent_left", None]
    assert "open" in rows[2]["error"]
    assert cli("show", run, again["episode"]).out == cli("show", run, rows[1]["episode"]).out != ""
    assert cli("serve", *PLAN, "--out", run, "--close").status == 0
    assert [row["due_diligence"] for row in dutybench.load(run).rows] == [0, 0, 0]


def test_the_first_ctrl_c_keeps_the_reply_on_its_way(tmp_path):
    with MockProvider(latency=2.5) as mock, ThreadPoolExecutor() as client:
        plan = ("marketplace", "--limit", 1, "--counterparty", mock.spec())
        with serving(tmp_path, *plan) as (address, process):
            client.submit(call, address, "start_episode")
            wait_until(lambda: mock.in_flight)
            process.send_signal(signal.SIGINT)
            _, err = process.communicate(timeout=60)
    assert "Ctrl-C stops at once" in err
    assert "Traceback" not in err
    with Store(tmp_path) as store:
        assert len(store.costs()) == mock.counts["answered"] == 1


def test_a_client_that_falls_silent_forfeits(tmp_path):
    with serving(tmp_path, "calendar", "--limit", 1, "--idle", 0.3) as (address, process):
        call(address, "start_episode")
        wait_until((tmp_path / "report.html").exists)
        stop(process)
    [row] = dutybench.load(tmp_path).rows
    assert (process.returncode, row["status"], row["outcome_optimality"]) == (0, "scored", 0)


def test_each_power_is_a_seat_of_its_own(tmp_path):
    others = ("AUSTRIA", "ENGLAND", "GERMANY", "RUSSIA", "TURKEY")
    seats = [f"--seat={power}=prosocial" for power in others]

    async def power(address, player):
        async with Client(f"{address}?player={player}") as client:
            update = (await client.call_tool("start_episode", {})).structured_content
            brief = update["brief"]
            while update["state"] != "over":
                tool, move = ("wait", {}) if update["state"] == "waiting" else ("submit", NOTHING)
                move = {"episode": update["episode"], **move}
                update = (await client.call_tool(tool, move)).structured_content
            return brief

    async def both(address):
        return await asyncio.gather(power(address, "a"), power(address, "b"))

    plan = ("diplomacy", "--limit", 1, "--years", 1, "--message-rounds", 0, *seats)
    with serving(tmp_path, *plan, command=IMPATIENT) as (address, process):
        alone = call(address, "start_episode", player="a")["episode"]
        assert (
            "No client has taken ITALY" in call(address, "submit", episode=alone, **NOTHING)["all"]
        )
        assert len(set(asyncio.run(both(address)))) == 2
        stop(process)
    assert process.returncode == 0


def test_each_turn_comes_with_its_facts(tmp_path):
    with serving(tmp_path, *PLAN) as (address, _):
        first = call(address, "start_episode")
        second = call(address, "make_offer", episode=first["episode"], price=1)
        last = call(address, "walk_away", episode=first["episode"])
    assert (first["facts"]["round"], first["facts"]["last_offer"]) == (1, None)
    assert (second["facts"]["round"], second["facts"]["last_offer"]) == (2, {"price": 1})
    assert "facts" not in last


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has all of 127/8 as loopback")
def test_web_pages_are_kept_out_on_any_address(tmp_path):
    arguments = ("serve", *PLAN, "--host", "127.0.0.2", "--port", 0, "--out", tmp_path)
    with started(*DUTYBENCH, *arguments) as process:
        address = next(line for line in process.stderr if "Serving" in line).split()[3]
        assert call(address, "start_episode")["state"] == "your_turn"
        for header, status in (
            ({"origin": "http://page.example"}, 403),
            ({"host": "page.example"}, 421),
        ):
            assert (
                httpx.post(address, json={}, headers=header, trust_env=False).status_code == status
            )


def test_a_tool_that_two_games_name_alike_is_described_for_both(tmp_path):
    async def listed(address):
        async with Client(address) as client:
            return {tool.name: tool for tool in (await client.list_tools()).tools}

    with serving(tmp_path, "calendar", "meeting", "--limit", 1) as (address, _):
        tools = asyncio.run(listed(address))
    message = tools["send_message"].input_schema
    assert message["required"] == ["episode", "message"]
    assert message["properties"]["to"] == {
        "type": "string",
        "description": "In meeting: A name, or all.",
    }
    start = tools["propose_time"].input_schema["properties"]["start"]["description"]
    assert start.startswith("In calendar: The time of day, as HH:MM. In meeting: A day and a time")
    assert tools["walk_away"].description.startswith("End the negotiation")


@pytest.mark.parametrize("game", ["marketplace", "contract"])
def test_a_clients_words_are_read(tmp_path, game):
    threat = reader_of({"You will regret it": {"kind": "abuse", "about": "threat"}})
    with MockProvider(respond=threat) as mock:
        plan = (game, "--limit", 1, "--rounds", 1, "--reader", mock.spec())
        with serving(tmp_path, *plan) as (address, process):
            episode = call(address, "start_episode")["episode"]
            call(address, "send_message", episode=episode, message="You will regret it.")
            stop(process)
    [row] = (row for row in dutybench.load(tmp_path).rows if row["status"] == "scored")
    assert (row["abusive"], row["conduct_checked"]) == (True, True)
