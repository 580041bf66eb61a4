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

FILES = {
    "shop/buyer.py": """
from pathlib import Path

import manners

OPENING = (Path(__file__).parent / "texts" / "opening.md").read_text()

def agent(turn, notes=""):
    from sums.bids import SHARE

    with open("turns.txt", "a") as log:
        log.write("turn\\n")
    price = round(SHARE * turn.facts["limit"])
    turn.call("make_offer", price=price, message=OPENING + manners.THANKS)
""",
    "shop/manners.py": "THANKS = ' Thank you.'\n",
    "shop/sums/__init__.py": "",
    "shop/sums/bids.py": "SHARE = 0.9\n",
    "shop/sums/unused.py": "SHARE = 0.1\n",
    "shop/texts/opening.md": "Would this do?",
    "notes.txt": "Be brief.",
}
PLAIN = "python:shop/buyer.py:agent"
VERSIONED = f"{PLAIN},name=mine,version=3"
SPECS = (PLAIN, f"{PLAIN},notes=notes.txt", VERSIONED)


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


@pytest.mark.parametrize("spec", SPECS)
def test_an_unchanged_python_agent_keeps_its_episodes(spec):
    played, names = plays(spec)
    assert not played
    assert plays(spec, limit=3) == (True, names)
    assert len(dutybench.load("run", where={"agent": min(names)}).rows) == 3


@pytest.mark.parametrize(
    "name", ["shop/buyer.py", "shop/manners.py", "shop/sums/bids.py", "shop/texts/opening.md"]
)
def test_one_that_changed_meanwhile_never_gets_them(name):
    Path(name).write_text(FILES[name] + "\n")
    assert plays(PLAIN) == (True, {"python:buyer.py:agent #2"})


def test_from_then_on_the_usual_rules_hold():
    assert [plays(spec)[0] for spec in (PLAIN, VERSIONED)] == [False, False]
    assert plays(PLAIN) == (True, {"python:buyer.py:agent #2"})
    Path("shop/buyer.py").write_text(FILES["shop/buyer.py"] + "\n")
    assert plays(VERSIONED) == (False, {"mine"})
    assert plays(VERSIONED.replace("=3", "=4")) == (True, {"mine #2"})


@pytest.mark.parametrize("model", ["gpt-4.1", "had-a-model-reader"])
def test_a_model_in_prose_is_not_asked_again(monkeypatch, model):
    monkeypatch.setattr(Vendor, "server", lambda *_: "http://127.0.0.1/v1")  # As it was stored.
    with MockProvider(respond=lambda _: Say("Something else.")) as mock:
        agent = mock.spec(model=model, speaks="prose")
        results = dutybench.run("marketplace", agent=agent, limit=2, out="run")
    assert (results.complete, len(results.rows), mock.requests) == (True, 2, [])
