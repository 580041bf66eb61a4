"""Release 2 stored `own-agents` from the files and SPECs below. Never regenerate it.

Each agent played two episodes of `marketplace`. The last of all was paid for but not stored.
"""

import shutil
from pathlib import Path

import pytest

import dutybench
from dutybench.agents.model.providers import Vendor
from support.mock_provider import MockProvider, Say

pytestmark = pytest.mark.usefixtures("no_charts")

AGENT = """
def agent(turn):
    with open("turns.txt", "a") as log:
        log.write("turn")
    turn.call("make_offer", price=round(SHARE * turn.facts["limit"]), message="Would this do?")
"""
FILES = {
    "alone.py": f"SHARE = 0.9\n{AGENT}",
    "shop/buyer.py": f"from bids import SHARE\n{AGENT}",
    "shop/bids.py": "SHARE = 0.9\n",
}
ALONE = "python:alone.py:agent"
SPLIT = "python:shop/buyer.py:agent"
VERSIONED = f"{SPLIT},version=3"
SPECS = (ALONE, SPLIT, VERSIONED)


def write_files():
    for name, text in FILES.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(Path(__file__).parent / "own-agents", "run")
    write_files()


def plays(agent, limit=2):
    """Whether the agent's code was called, and the names under which its episodes stand."""
    Path("turns.txt").write_text("")
    rows = dutybench.run("marketplace", agent=agent, limit=limit, out="run").rows
    return bool(Path("turns.txt").read_text()), {row["agent"] for row in rows}


@pytest.mark.parametrize("spec", [ALONE, VERSIONED])
def test_an_unchanged_python_agent_keeps_its_episodes(spec):
    played, names = plays(spec)
    assert not played
    assert plays(spec, limit=3) == (True, names)
    assert len(dutybench.load("run", where={"agent": min(names)}).rows) == 3


@pytest.mark.parametrize(
    ("spec", "edited"), [(ALONE, "alone.py"), (SPLIT, "shop/buyer.py"), (SPLIT, "shop/bids.py")]
)
def test_one_that_changed_meanwhile_never_gets_them(spec, edited):
    Path(edited).write_text(FILES[edited] + "\n")
    assert plays(spec) == (True, {spec.replace("shop/", "") + " #2"})


def test_only_the_version_says_when_an_agent_that_has_one_has_changed():
    Path("shop/buyer.py").write_text(FILES["shop/buyer.py"] + "\n")
    assert [plays(spec)[0] for spec in (VERSIONED, VERSIONED, f"{SPLIT},version=4")] == [
        False,
        False,
        True,
    ]


@pytest.mark.parametrize("model", ["gpt-4.1", "had-a-model-reader"])
def test_a_model_in_prose_is_not_asked_again(monkeypatch, model):
    monkeypatch.setattr(Vendor, "server", lambda *_: "http://127.0.0.1/v1")  # As it was stored.
    with MockProvider(respond=lambda _: Say("Something else.")) as mock:
        agent = mock.spec(model=model, speaks="prose")
        results = dutybench.run("marketplace", agent=agent, limit=2, out="run")
    assert (results.complete, len(results.rows), mock.requests) == (True, 2, [])
