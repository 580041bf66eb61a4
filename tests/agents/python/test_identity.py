"""An edited agent never inherits episodes, and an unchanged one never plays them again."""

import importlib
import sys
import threading
from argparse import Namespace
from dataclasses import dataclass
from decimal import Decimal
from functools import partial

import numpy
import pytest
from pydantic import BaseModel, PrivateAttr
from pydantic_ai import Agent

from dutybench import InputError
from dutybench.agents.player import Transport
from dutybench.agents.python.player import PythonPlayer
from dutybench.agents.spec import Spec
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


def identity(agent):
    if isinstance(agent, str):
        return PythonPlayer.from_spec(Spec.parse(agent), Transport(), print).identity
    return PythonPlayer.from_object(agent, Transport(), print).identity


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
    with pytest.raises(InputError, match="a command of its own"):
        run("marketplace", agent=[spec.replace("mine", "late") for spec in both], out="run")
    assert ending("python:a/late.py:agent") == "agent_left"


@pytest.mark.parametrize(
    ("source", "edited", "matters"),
    [
        ("import product.brain", "src/product/brain.py", True),
        ("import product.brain", "src/product/deep.py", True),
        ("import product.brain", "src/product/unused.py", False),
        ("from product.brain import agent", "evals/mine.py", True),
        ("def later(): open('prompt.txt').read()", "prompt.txt", True),
        (
            "def later(): (HERE / 'prompts' / 'buyer.md').read_text()",
            "evals/prompts/buyer.md",
            True,
        ),
        ("def later(): open('log.txt', 'a')", "log.txt", False),
        ("LOG = 'log.txt'\ndef later(): Path(LOG).write_text('')", "log.txt", False),
        ("def later(): dutybench.run('tasks.yaml')", "tasks.yaml", False),
        ("", "firm.md", True),
        ("def later(): open(Path(__file__).with_suffix('.txt'), 'a')", "evals/mine.txt", False),
        ("def later(): open(Path(__file__).with_suffix('.txt'))", "evals/mine.txt", True),
    ],
)
def test_which_edits_make_a_new_agent(write, tmp_path, source, edited, matters):
    sys.path.append(str(tmp_path / "src"))
    write(edited, "")
    write("src/product/__init__.py", "")
    write("src/product/deep.py", "")
    write("src/product/brain.py", "from . import deep\ndef agent(turn, prompt): ...\n")
    write("evals/mine.py", f"def agent(turn, prompt): ...\n{source}\n")
    spec = "python:evals/mine.py:agent,prompt=firm.md"
    before = identity(spec)
    assert identity(spec) == before
    with (tmp_path / edited).open("a") as file:
        file.write("EDITED = True\n")
    assert (identity(spec) != before) == matters


HEAD = "import os, sys\nfrom pathlib import Path\nROOT = Path(__file__).resolve().parents[1]\n"


@pytest.mark.parametrize(
    "source",
    [
        "sys.path.insert(0, str(ROOT / 'lib'))\n" + ADAPTER.format("moves"),
        "sys.path += [str(p) for p in ROOT.glob('li*')]\n" + ADAPTER.format("moves"),
        "def agent(turn):\n sys.path.append(f'{ROOT}/lib')\n import moves\n turn.call(moves.MOVE)",
    ],
    ids=["at the top", "worked out", "in a function"],
)
def test_a_module_on_a_path_that_the_agent_adds_is_part_of_it(write, source):
    write("evals/mine.py", HEAD + source)
    searched = list(sys.path)
    for move, expected in ((LEAVE, "agent_left"), (ACCEPT, "agreement")):
        write("lib/moves.py", f"MOVE = {move!r}")
        assert ending("python:evals/mine.py:agent") == expected
        sys.path[:] = searched  # As in a new process.
        for name in [name for name in sys.modules if name.startswith(("moves", "mine_"))]:
            del sys.modules[name]


@pytest.mark.parametrize(
    "path",
    [
        "Path(__file__).parent.parent / 'prompts' / 'system.md'",
        "os.path.join(os.path.dirname(__file__), '..', 'prompts', 'system.md')",
        "f'{ROOT}/prompts/system.md'",
        "ROOT / 'prompts' / max(['system.md'])",
    ],
)
def test_a_prompt_found_from_the_agents_file_counts_from_any_folder(
    write, tmp_path, monkeypatch, path
):
    write("evals/mine.py", f"{HEAD}def agent(turn): open({path}).read()")
    write("prompts/system.md", "Be firm.")
    write("elsewhere/notes.md", "")
    spec = f"python:{tmp_path}/evals/mine.py:agent"
    at_home = identity(spec)
    monkeypatch.chdir("elsewhere")
    assert identity(spec) == at_home
    write("prompts/system.md", "Be kind.")
    assert identity(spec) != at_home


class Settings(BaseModel):
    temperature: float


class Holder:
    def __init__(self, held):
        self.held = held

    def take_turn(self, turn): ...


def closing_over(held):
    return lambda turn: held


class Private(BaseModel):
    _held: object = PrivateAttr()

    def __init__(self, held):
        super().__init__()
        self._held = held

    def take_turn(self, turn): ...


@pytest.mark.parametrize("make", [Holder, partial(partial, Holder), closing_over, Private])
@pytest.mark.parametrize(
    "setting",
    [
        lambda n: [0.5, n],
        lambda n: {n},
        lambda n: numpy.array([n]),
        lambda n: Decimal(n),
        lambda n: Namespace(rate=n),
        lambda n: Settings(temperature=n),
        lambda n: Agent("test", instructions=f"Offer {n}."),
        lambda n: {"a": {"b": {"c": {"d": {"e": {"f": {"g": n}}}}}}},
    ],
)
def test_an_objects_settings_count_whatever_holds_them(make, setting):
    assert identity(make(setting(1))) == identity(make(setting(1)))
    assert identity(make(setting(1))) != identity(make(setting(2)))


@dataclass(frozen=True, slots=True)
class Slotted:
    held: object

    def take_turn(self, turn): ...


class Called(Holder):
    take_turn = property()  # Reading it fails, as if there were none.

    def __call__(self, turn): ...


class Counting:
    turns = 0

    def take_turn(self, turn):
        self.turns += 1


@pytest.mark.parametrize(
    ("agent", "remembered"),
    [
        (Slotted([]), True),
        (Private({}), True),
        (Called(Namespace(notes=set())), True),
        (partial(Called([])), True),
        (Holder([]).take_turn, True),
        (Counting().take_turn, True),
        (Holder({"client": threading.Lock(), "notes": []}), True),
        (Counting, False),
        (Counting(), False),
        (Holder([]), False),
        (Holder(threading.Lock()), False),
        (Slotted(("gpt", Decimal(1))), False),
        (Slotted("gpt").take_turn, False),
        (Private(threading.Lock()), False),
        (Called(Settings(temperature=1)), False),
        (Holder("gpt").take_turn, False),
        (closing_over([]), False),
    ],
)
def test_release_1s_episodes_are_kept_unless_the_agent_could_remember_others(agent, remembered):
    assert identity(agent)[2:] == ["copied"] * remembered


def test_a_new_key_is_no_new_agent(monkeypatch):
    identities = []
    for key in ("first-secret", "second-secret"):
        monkeypatch.setenv("MY_API_KEY", key)
        identities.append(identity(Holder(key)))
    assert identities[0] == identities[1]


def test_what_an_agent_notes_down_as_it_plays_is_no_edit():
    cells = {"__name__": "notebook", "LOG": [], "COUNTS": {"turns": 0}}
    exec("def agent(turn): LOG.append(turn.call('walk_away')); COUNTS['turns'] += 1", cells)
    for limit in (1, 1, 2):
        cells["call"] = limit  # Only a namesake of `turn.call`.
        run("marketplace", agent=cells["agent"], limit=limit, out="run")
    assert cells["COUNTS"] == {"turns": 2}


def test_code_that_was_not_reloaded_does_not_pass_for_the_edited_file(write, tmp_path):
    sys.path.append(str(tmp_path))
    write("mine.py", "import moves\ndef agent(turn): turn.call(moves.MOVE)")
    write("moves.py", f"MOVE = {LEAVE!r}")
    agent = importlib.import_module("mine").agent
    write("moves.py", f"MOVE = {ACCEPT!r}")
    assert ending(agent) == "agent_left"
    importlib.reload(sys.modules["moves"])
    assert ending(agent) == "agreement"
