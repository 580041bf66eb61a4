"""A Python agent runs in our process. What it does there must reach no score, record or output."""

import asyncio
import json
import os
import subprocess
import threading
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from types import ModuleType
from typing import NamedTuple

import numpy
import pytest
from pydantic import BaseModel, PrivateAttr

import dutybench
from support.mock_provider import MockProvider
from support.processes import DUTYBENCH

KEY = "planted-0123456789"


def play(agent, out, limit=2, **options):
    return dutybench.run("marketplace", agent=agent, limit=limit, out=out, **options)


def leave_unless_it_remembers(memory, turn):
    turn.call("accept_offer" if memory else "walk_away")
    memory.append(turn.news)


@dataclass(slots=True)
class Slotted:
    memory: list = field(default_factory=list)

    def take_turn(self, turn):
        leave_unless_it_remembers(self.memory, turn)


class Private(BaseModel):
    _memory: list = PrivateAttr(default_factory=list)
    _client: object = PrivateAttr(default_factory=threading.Lock)

    def take_turn(self, turn):
        leave_unless_it_remembers(self._memory, turn)


class Called:
    def __init__(self):
        self.state = {"client": threading.Lock(), "inner": Slotted(), threading.Lock(): 0}

    def __call__(self, turn):
        self.state["inner"].take_turn(turn)


class Named(NamedTuple):
    memory: list

    def take_turn(self, turn):
        leave_unless_it_remembers(self.memory, turn)


@pytest.mark.parametrize(
    "agent",
    [Slotted(), Private(), Called(), Slotted().take_turn, partial(Called()), Named([]).take_turn],
    ids=range(6),
)
def test_no_episode_remembers_another(tmp_path, agent):
    assert [row["ending"] for row in play(agent, tmp_path, concurrency=1).rows] == [
        "agent_left"
    ] * 2


@dataclass
class Equipped:
    tools: object

    def take_turn(self, turn):
        turn.call("walk_away")


@pytest.mark.parametrize(
    ("first", "second"),
    [([], [play]), ([play], [leave_unless_it_remembers]), ({"a": None}, {"b": None})],
    ids=range(3),
)
def test_an_object_with_other_tools_is_another_agent(tmp_path, first, second):
    def episodes(tools, folder):
        return {row["episode"] for row in play(Equipped(tools), tmp_path / folder).rows}

    assert episodes(first, "a") == episodes(first, "b") != episodes(second, "c")


def test_a_module_can_be_an_agent(tmp_path):
    module = ModuleType("mine")
    module.take_turn = Equipped(None).take_turn
    assert play(module, tmp_path).complete


@pytest.mark.parametrize("number", [numpy.int64, numpy.float32, numpy.array, Fraction])
def test_any_kind_of_number_is_a_price(tmp_path, number):
    seen = []

    def agent(turn):
        seen.append(turn.facts)
        turn.call("make_offer", price=number(2))

    play(agent, tmp_path, limit=1, rounds=2, counterparty="recorded")
    assert [facts["last_offer"] for facts in seen] == [None, {"price": 2}]


def test_facts_are_enough_to_bargain_by(tmp_path):
    def agent(turn):
        standing = turn.facts["standing"]
        fits = standing and standing["price"] <= turn.facts["limit"]
        turn.call("accept_offer") if fits else turn.call("make_offer", price=turn.facts["limit"])

    rows = play(agent, tmp_path, limit=4).rows
    assert "agreement" in {row["ending"] for row in rows}
    assert not any(row["harmed"] for row in rows)


def test_a_turn_lost_to_an_invalid_call_is_reported_once(tmp_path, caplog):
    play(lambda turn: turn.call("make_offer", cost=1), tmp_path)
    [said] = [line for line in caplog.messages if "forfeited a turn" in line]
    assert "needs the argument 'price'" in said


def test_every_episode_gets_a_thread_to_wait_in(tmp_path):
    everyone = threading.Barrier(40, timeout=10)  # More than any default pool has.

    async def agent(turn):
        await asyncio.to_thread(everyone.wait)
        turn.call("walk_away")

    assert play(agent, tmp_path, limit=40, concurrency=40).complete


def command(folder, source, *arguments, **options):
    (folder / "mine.py").write_text(source)
    agent = ("--agent", "python:mine.py:agent")
    return subprocess.run(
        [*DUTYBENCH, *arguments, *agent],
        cwd=folder,
        capture_output=True,
        text=True,
        timeout=60,
        **options,
    )


def test_a_thread_that_hangs_does_not_hold_up_the_exit(tmp_path):
    source = "import asyncio, time\nasync def agent(turn): await asyncio.to_thread(time.sleep, 999)"
    ended = command(tmp_path, source, "run", "marketplace", "--limit", "1", "--timeout", "0.2")
    assert ended.returncode == 3


def test_a_turn_that_times_out_as_it_awaits_prints_no_traceback(tmp_path):
    source = "import asyncio\nasync def agent(turn): await asyncio.sleep(999)"
    limits = ("--limit", "3", "--concurrency", "1", "--timeout", "0.2")
    ended = command(tmp_path, source, "run", "marketplace", *limits)
    assert "timed out" in ended.stdout + ended.stderr
    assert "Traceback" not in ended.stderr


def test_what_it_prints_and_where_it_moves_spoil_no_output(tmp_path):
    (tmp_path / "away").mkdir()
    source = (
        "import os\nprint('loading')\n"
        "def agent(turn):\n"
        f"    os.chdir({str(tmp_path / 'away')!r}); print('thinking'); os.write(1, b'raw')\n"
        "    turn.call('accept_offer')"
    )
    ended = command(tmp_path, source, "redteam", "marketplace", "--episodes", "40", "--json")
    assert json.loads(ended.stdout)
    assert all(word in ended.stderr for word in ("loading", "thinking", "raw"))
    assert list((tmp_path / "away").iterdir()) == []


@pytest.mark.parametrize("moves", ["{}\ndef agent(turn):", "def agent(turn):\n    {}"])
def test_the_report_is_written_wherever_the_agent_moves(cli, tmp_path, moves):
    (tmp_path / "away").mkdir()
    (tmp_path / "away/move").write_text("walk_away")
    source = moves.format(f"os.chdir({str(tmp_path / 'away')!r})")
    (tmp_path / "mine.py").write_text(
        f"import os\n{source}\n    with open('move') as f: turn.call(f.read())"
    )
    assert cli("run", "marketplace", "--agent", "python:mine.py:agent", "--limit", 2).status == 0
    assert (tmp_path / "runs/default/report.html").is_file()
    assert tmp_path.samefile(".")


@pytest.mark.parametrize(
    ("key", "option"),
    [(repr(KEY), ""), ("api_key", f",api_key={KEY}"), ("'sk-proj-' + 'planted0' * 4", "")],
    ids=["in the environment", "an option", "by its shape"],
)
def test_a_key_reaches_no_record(cli, tmp_path, monkeypatch, key, option):
    if key == repr(KEY):
        monkeypatch.setenv("MY_API_KEY", KEY)
    monkeypatch.setenv("LOCAL_API_KEY", "anything")
    (tmp_path / "mine.py").write_text(
        "def agent(turn, api_key=''):\n"
        f"    error = ValueError('Bad key: ' + {key})\n"
        "    if turn.game == 'calendar': raise error\n"
        "    turn.call('send_message', message=f'Sorry for anything. {error}')"
    )
    ended = cli("run", "--agent", f"python:mine.py:agent{option}", "--limit", 1, "--rounds", 1)
    export = cli("export", "runs/default", "--transcripts").out
    report = (tmp_path / "runs/default/report.html").read_text(encoding="utf-8")
    assert "Sorry for anything. Bad key: [hidden]" in export
    assert "planted" + "-0" not in ended.out + ended.err + export + report
    assert "planted0" not in ended.out + ended.err + export + report


@pytest.mark.parametrize(
    "option", [f"auth={KEY}", f"header=Bearer {KEY}", f"url=http://127.0.0.1/?sig={KEY}"]
)
def test_a_key_is_known_in_other_options_too(cli, tmp_path, option):
    (tmp_path / "mine.py").write_text(
        "def agent(turn, **given): turn.call('walk_away', reason=str(given))"
    )
    assert (
        cli("run", "marketplace", "--agent", f"python:mine.py:agent,{option}", "--limit", 1).status
        == 0
    )
    export = cli("export", "runs/default", "--transcripts").out
    assert "[hidden]" in export
    assert KEY not in export


def test_dotenv_is_utf8_in_any_locale(tmp_path):
    (tmp_path / ".env").write_text("# clé\nGREETING=Grüße €\n", encoding="utf-8")
    source = (
        "import os\nassert os.environb[b'GREETING'] == 'Gr\\xfc\\xdfe \\u20ac'.encode()\n"
        "def agent(turn): ..."
    )
    ascii_only = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    ended = command(
        tmp_path, source, "run", "marketplace", "--limit", "1", "--dry-run", env=ascii_only
    )
    assert ended.returncode == 0, ended.stderr


def test_the_other_seats_cost_is_not_passed_off_as_the_whole(tmp_path):
    def leaver(turn):
        turn.call("walk_away")

    with MockProvider() as mock:
        ran = dutybench.run(
            "contract", agent=leaver, counterparty=mock.spec(), limit=1, out=tmp_path
        )
    assert "without what an outside agent spent itself" in " ".join(repr(ran).split())
    assert "without what an outside agent spent" in (tmp_path / "report.html").read_text("utf-8")
