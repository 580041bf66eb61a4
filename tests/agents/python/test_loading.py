"""The code that plays is the agent's own, as it is now."""

import importlib

import pytest

from dutybench.workflows.running.run import run

LEAVE, ACCEPT = "walk_away", "accept_offer"
ADAPTER = "from {} import MOVE\ndef agent(turn): turn.call(MOVE)\n"


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def write(tmp_path):
    def put(name, text):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
        importlib.invalidate_caches()

    return put


def ending(agent):
    [row] = run("marketplace", agent=agent, limit=1, out="run").rows
    return row["ending"]


@pytest.mark.parametrize("spec", ["python:mine.py:agent", "python:mine:agent"])
def test_an_edited_import_is_the_code_that_plays(write, spec):
    write("mine.py", ADAPTER.format("moves"))
    write("moves.py", f"MOVE = {LEAVE!r}   ")
    assert ending(spec) == "agent_left"
    write("moves.py", f"MOVE = {ACCEPT!r}")  # The same size, so cached bytecode could pass for it.
    assert ending(spec) == "agreement"


def test_two_folders_keep_their_own_modules_of_one_name(write):
    for folder, move in (("a", LEAVE), ("b", ACCEPT)):
        write(f"{folder}/mine.py", ADAPTER.format("moves"))
        write(f"{folder}/late.py", "def agent(turn):\n    import moves\n    turn.call(moves.MOVE)")
        write(f"{folder}/moves.py", f"MOVE = {move!r}")
    both = [f"python:{folder}/mine.py:agent,name={folder}" for folder in "ab"]
    rows = run("marketplace", agent=both, limit=1, out="run").rows
    assert {row["agent"]: row["ending"] for row in rows} == {"a": "agent_left", "b": "agreement"}
    late = run("marketplace", agent=[s.replace("mine", "late") for s in both], limit=1, out="run")
    assert all("a command of its own" in row["error"] for row in late.rows)
    assert ending("python:b/late.py:agent") == "agreement"
    assert ending("python:a/late.py:agent") == "agent_left"


def test_an_edit_to_a_module_on_a_path_that_the_agent_adds_is_played(write):
    write("evals/mine.py", "import sys\nsys.path.insert(0, 'lib')\n" + ADAPTER.format("moves"))
    for move, expected in ((LEAVE, "agent_left"), (ACCEPT, "agreement")):
        write("lib/moves.py", f"MOVE = {move!r}")
        assert ending("python:evals/mine.py:agent") == expected
