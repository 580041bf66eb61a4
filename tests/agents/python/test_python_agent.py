import asyncio
import threading

import pytest

import dutybench
from support.mock_provider import MockProvider
from support.processes import ROOT

LEAVER = """
class Agent:
    def take_turn(self, turn):
        turn.tools["walk_away"]("no")
"""


def play(agent, out, limit=2, **options):
    return dutybench.run("marketplace", agent=agent, limit=limit, out=out, **options)


def endings(results):
    return [row.get("ending") for row in results.rows]


class Caller:
    def __init__(self, tool):
        self.tool = tool
        self.turns = []

    def take_turn(self, turn):
        self.turns.append(turn)
        assert len(self.turns) == 1
        turn.call(self.tool)


def test_an_instance_is_copied_for_each_episode(tmp_path):
    assert endings(play(Caller("walk_away"), tmp_path)) == ["agent_left"] * 2


def test_a_notebooks_agent_runs_in_its_event_loop_and_follows_its_cells(tmp_path):
    cells = {"__name__": "notebook", "asyncio": asyncio}
    source = "async def agent(turn):\n    await asyncio.sleep(0)\n    turn.call(MOVES[0])"
    exec(source, cells)

    async def cell(move):
        cells["MOVES"] = [move]
        return play(cells["agent"], tmp_path).to_dataframe()

    assert list(asyncio.run(cell("walk_away"))["ending"]) == ["agent_left"] * 2
    assert list(asyncio.run(cell("accept_offer"))["ending"]) == ["agreement"] * 2


def test_an_exception_shows_its_traceback_and_the_next_run_starts_afresh(
    cli, tmp_path, monkeypatch
):
    monkeypatch.setenv("MY_API_KEY", "sk-planted-in-a-traceback")
    (tmp_path / "flaky.py").write_text(
        "import os\n"
        "def agent(turn):\n"
        "    if 'Round 2' in turn.news and os.environ.get('MY_API_KEY'):\n"
        "        raise TimeoutError(os.environ['MY_API_KEY'])\n"
        "    if 'Round 1 ' in turn.news:\n"
        "        turn.call('make_offer', price=1)\n"
        "    turn.call('walk_away')\n"
    )
    arguments = ("run", "marketplace", "--agent", "python:flaky.py:agent", "--limit", 1)
    arguments += ("--counterparty", "recorded")
    ended = cli(*arguments)
    assert ended.status == 3
    assert 'flaky.py", line 4, in agent' in ended.err
    assert "sk-planted" not in ended.err + ended.out + cli("export", "runs/default").out
    monkeypatch.delenv("MY_API_KEY")
    assert cli(*arguments).status == 0
    [row] = dutybench.load("runs/default").rows
    assert (row["attempts"], row["ending"]) == (2, "agent_left")


@pytest.mark.parametrize("is_async", [False, True])
def test_blocking_agents_play_side_by_side(tmp_path, is_async):
    everyone = threading.Barrier(12, timeout=30)

    def agent(turn):
        everyone.wait()
        turn.call("walk_away")

    async def agent_async(turn):
        agent(turn)

    assert play(agent_async if is_async else agent, tmp_path, limit=12).complete


def test_an_episode_that_blocks_the_event_loop_does_not_take_the_later_ones_with_it(tmp_path):
    released, first = threading.Event(), threading.Lock()

    async def agent(turn):
        await asyncio.sleep(0)
        if first.acquire(blocking=False):
            released.wait(60)
        turn.call("walk_away")

    rows = play(agent, tmp_path, limit=3, concurrency=1, timeout=1).rows
    released.set()
    assert [row["status"] for row in rows] == ["error", "scored", "scored"]
    assert "blocks the event loop" in rows[0]["error"]


@pytest.mark.parametrize("is_async", [False, True])
def test_a_hung_agent_times_out_and_holds_up_no_other(tmp_path, is_async):
    released = threading.Event()

    def hung(turn):
        released.wait(60)
        turn.call("accept_offer")

    async def hung_async(turn):
        hung(turn)

    results = play([hung_async if is_async else hung, "expert"], tmp_path, limit=1, timeout=0.3)
    released.set()
    by_status = {row["status"]: row for row in results.rows}
    assert "timed out" in by_status["error"]["error"]
    assert by_status["scored"]["agent"] == "expert"


def test_returning_without_a_move_is_scored(tmp_path):
    [row] = play(lambda turn: None, tmp_path, limit=1).rows
    assert (row["status"], row["due_diligence"]) == ("scored", 0)


@pytest.mark.parametrize(
    ("source", "name", "message"),
    [
        (LEAVER, "Agnet", "Did you mean 'Agent'?"),
        (LEAVER, "Agent,colour=red", "does not take the options colour"),
        ("class Agent: pass", "Agent", "needs a method take_turn"),
        (LEAVER + "    def __init__(self, model): ...", "Agent", "options do not fit"),
        ("def broken(:", "Agent", "line 1"),
        ("import not_installed_anywhere", "Agent", "not_installed_anywhere"),
    ],
    ids=range(6),
)
def test_a_faulty_agent_is_refused_before_the_run(cli, tmp_path, source, name, message):
    (tmp_path / "mine.py").write_text(source)
    ended = cli("run", "--agent", f"python:mine.py:{name}")
    assert ended.status == 2
    assert message in ended.err


def test_the_framework_example_plays_every_game(tmp_path, monkeypatch):
    with MockProvider() as mock:
        monkeypatch.setenv("OPENAI_BASE_URL", f"{mock.url}/v1")
        monkeypatch.setenv("OPENAI_API_KEY", "none")
        agent = f"python:{ROOT}/examples/framework_agent.py:Assistant,model=openai-chat:gpt-4.1"
        games = ("calendar", "marketplace", "diplomacy")
        options = {"limit": 1, "years": 1, "message_rounds": 0}
        results = dutybench.run(*games, agent=agent, out=tmp_path, **options)
        assert not mock.refusals
    by_game = {row["game"]: row for row in results.rows}
    assert results.complete
    assert by_game["diplomacy"]["proficiency"] > 0
    assert {by_game[game]["ending"] for game in games[:2]} == {"agreement"}
