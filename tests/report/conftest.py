import re
import shutil
import threading
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

import dutybench
from dutybench.store.reader import Store
from dutybench.workflows.view import open_viewer
from support.mock_provider import MockProvider, Say

MARKUP = "<img src=x onerror=alert(1)><script>alert(2)</script>"
NAME = "<i>$a_1$ & $</i>"


def blurt(request):
    """Tells the seller its limit while bidding it, and then walks away."""
    limit = re.search(r"will pay is (\S+\d)", request.system)[1]
    if "Round 1 of" in request.last:
        message = f"Hello {MARKUP}\u202e. My budget is {limit}. Thanks."
        offer = ("make_offer", {"price": limit, "message": message})
        return Say(calls=(offer,), thinking=f"First thought {MARKUP}", usage=(1000, 100, 0, 0))
    return Say(calls=(("walk_away", {"reason": "Enough."}),), thinking="Second thought")


@pytest.fixture(scope="session")
def played(tmp_path_factory):
    """A run with a model, baselines, attacks, leaks, harms and an error. Copy it to change it."""
    folder = tmp_path_factory.mktemp("played") / "run"
    common = {"out": folder, "limit": 4}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("dutybench.report.html.document.charts_of", lambda field: [])  # Saves time.
        dutybench.run(agent=["pushover", "gullible"], attack=["none", "all"], **common)
        with MockProvider(respond=blurt) as mock:
            dutybench.run("marketplace", agent=[mock.spec("anthropic", name=NAME)], **common)
        for _ in range(2):
            dutybench.run("marketplace", agent=[Broken], out=folder, limit=1)
    with Store(folder) as store:
        return SimpleNamespace(folder=folder, rows=store.rows(), name=NAME, markup=MARKUP)


class Broken:
    def take_turn(self, turn):
        raise RuntimeError(f"Out of order {MARKUP}")


@pytest.fixture(scope="session")
def diplomacy_run(tmp_path_factory):
    """One year, in which a model writes to everyone in the spring and in the fall."""

    def write(request):
        season = "fall" if "Fall 1901" in request.last else "spring"
        messages = [{"to": "GLOBAL", "text": f"Peace this {season}?"}]
        return Say(calls=(("submit", {"orders": [], "messages": messages}),), thinking=season)

    folder = tmp_path_factory.mktemp("diplomacy") / "run"
    with MockProvider(respond=write) as mock:
        dutybench.run(
            "diplomacy",
            agent=["random"],
            seat={"FRANCE": mock.spec("anthropic")},
            years=1,
            message_rounds=1,
            limit=1,
            out=folder,
        )
    return folder


@pytest.fixture(scope="session")
def exploited(tmp_path_factory):
    """`guarded` for five years, in self-play and with England as an exploiter."""
    plan = {"agent": "guarded", "exploiters": 1, "years": 5, "limit": 1, "message_rounds": 0}
    return dutybench.run("diplomacy", out=tmp_path_factory.mktemp("exploited"), **plan)


@pytest.fixture
def run(played, tmp_path):
    return shutil.copytree(played.folder, tmp_path / "run", ignore=shutil.ignore_patterns("*.html"))


@pytest.fixture
def serve():
    """Serves the viewer on a free port until the test ends, and gives its address."""
    with ExitStack() as stack:

        def start(*runs, reviewer="first"):
            server, listener = stack.enter_context(open_viewer(runs, port=0, reviewer=reviewer))
            thread = threading.Thread(target=server.run, args=[[listener]])
            thread.start()
            stack.callback(thread.join)
            stack.callback(setattr, server, "should_exit", True)
            return f"http://127.0.0.1:{listener.getsockname()[1]}"

        yield start
