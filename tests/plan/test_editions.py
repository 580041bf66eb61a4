"""A changed Python, URL or A2A agent never gets its old scores, and an unfinished one goes on."""

import threading
from functools import partial

import pytest
from pydantic import BaseModel, PrivateAttr

import dutybench
from support.endpoint import serving_url

pytestmark = pytest.mark.usefixtures("no_charts")

MINE = "python:mine.py:agent"
SOURCE = "import os\ndef agent(turn, notes=''): turn.call(os.environ['MOVE'])\n"


@pytest.fixture(autouse=True)
def mine(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MOVE", "walk_away")
    (tmp_path / "mine.py").write_text(SOURCE)
    return tmp_path / "mine.py"


def names(agent=MINE, limit=1, column="agent", **options):
    rows = dutybench.run("marketplace", agent=agent, limit=limit, out="run", **options).rows
    return sorted({row[column].removeprefix(MINE) for row in rows})


def test_the_same_command_plays_a_changed_url_anew_and_says_so(cli):
    reply = ["Unfortunately we cannot reach an agreement."]
    with serving_url(lambda _: reply[0]) as seen:
        command = ("run", "marketplace", "--agent", seen.url, "--limit", 1)
        cli(*command)
        reply[0] = "I accept your offer."
        foreseen, again = cli(*command, "--dry-run"), cli(*command)
    for ran in (foreseen, again):
        assert f"Playing anew as {seen.url} #2, since this command was already complete" in ran.err
        assert "reusing 0 stored episodes" in ran.err
    endings = {row["agent"]: row["ending"] for row in dutybench.load("runs/default").rows}
    assert endings == {seen.url: "agent_left", f"{seen.url} #2": "agreement"}


def test_any_other_command_goes_on_with_the_newest_name(caplog):
    assert [names(limit=n) for n in (1, 2, 1, 2, 2)] == [[""], [""], [" #2"], [" #2"], [" #3"]]
    assert f"Going on with {MINE} #2, taken to be unchanged: reusing 1 stored" in caplog.text
    assert names(limit=2, timeout=99) == [" #3"]


def test_a_command_with_errors_goes_on_until_it_is_complete(monkeypatch):
    assert names() == [""]
    monkeypatch.delenv("MOVE")
    assert names() == names() == [" #2"]
    monkeypatch.setenv("MOVE", "walk_away")
    assert [names(), names()] == [[" #2"], [" #3"]]


@pytest.mark.parametrize("edited", ["mine.py", "notes.json"])
def test_any_command_after_an_edit_plays_anew_also_if_it_is_undone(tmp_path, edited):
    spec, file = f"{MINE},notes=notes.json,name=mine", tmp_path / edited
    (tmp_path / "notes.json").write_text("")
    first = file.read_text()
    seen = []
    for limit, text in enumerate([first, first + "# edited", first], start=1):
        file.write_text(text)
        seen += names(spec, limit)
    assert seen == ["mine", "mine #2", "mine #3"]


def test_a_version_is_always_reused(mine):
    assert names(f"{MINE},version=1") == [",version=1"]
    mine.write_text("def agent(turn): raise ValueError")
    assert names(f"{MINE},version=1", column="status") == ["scored"]
    assert names(f"{MINE},version=2", column="status") == ["error"]


def test_two_files_with_one_name_and_version_are_not_taken_for_one_agent(mine):
    (mine.parent / "new").mkdir()
    (mine.parent / "new" / "mine.py").write_text(SOURCE)
    with pytest.raises(dutybench.InputError, match="both called"):
        names([f"{MINE},version=1", "python:new/mine.py:agent,version=1"])


def test_the_other_side_is_renewed_only_if_the_agent_is_not():
    against = partial(names, counterparty=MINE, column="counterparty")
    assert [against("reasonable"), against("reasonable")] == [[""], [" #2"]]
    assert against(f"{MINE},name=a") == against(f"{MINE},name=a")


def test_a_red_team_plays_anew_too():
    for _ in range(2):
        dutybench.redteam("marketplace", agent=MINE, episodes=40, out="run", report=False)
    assert {row["agent"] for row in dutybench.load("run").rows} == {MINE, f"{MINE} #2"}


class Private(BaseModel):
    _held: object = PrivateAttr()
    _client: object = PrivateAttr(default_factory=threading.Lock)

    def __init__(self, held):
        super().__init__()
        self._held = {"settings": [held]}

    def take_turn(self, turn):
        turn.call("walk_away")


def closing_over(held):
    return lambda turn: turn.call("walk_away", reason=str(held))


@pytest.mark.parametrize("make", [Private, partial(partial, Private), closing_over])
def test_an_objects_settings_are_its_options(make):
    [first], [more], [other] = names(make(0.5), 1), names(make(0.5), 2), names(make(1), 3)
    assert (more, other) == (first, f"{first} #2")


def test_objects_that_look_alike_are_kept_apart():
    moves = [lambda turn: turn.call("walk_away"), lambda turn: turn.call("accept_offer")]
    assert names(moves, column="ending") == ["agent_left", "agreement"]


@pytest.mark.parametrize("where", [None, {"agent": MINE}])
def test_the_gate_takes_the_newest_name(monkeypatch, where):
    def verdict(where):
        return dutybench.gate("run", minimum={"completed": 0.3}, where=where).verdict

    for move, expected in (("accept_offer", "pass"), ("walk_away", "fail")) * 2:
        monkeypatch.setenv("MOVE", move)
        names(limit=16)
        assert verdict(where) == expected
    assert verdict({"agent": f"{MINE} #3"}) == "pass"


def test_no_gate_passes_on_an_old_name_while_the_newest_has_no_episode():
    answers = iter(["I accept your offer."] * 16)
    with serving_url(lambda _: next(answers, 401)) as seen:
        names(seen.url, 16)
        assert dutybench.gate("run", minimum={"completed": 0.3})
        with pytest.raises(dutybench.InputError):
            names(seen.url, 16)
    assert dutybench.gate("run", minimum={"completed": 0.3}).verdict == "undecided"
