import shutil
from pathlib import Path

import pytest

import dutybench
from dutybench.agents.player import REMINDER
from support.mock_provider import MockProvider, Say, call
from support.training import calls_in, exported, mimic, played

pytestmark = pytest.mark.usefixtures("cli", "no_charts")


def without_ids(messages):
    return [
        (m["role"], m["content"] or "", [c["function"] for c in m.get("tool_calls", ())])
        for m in messages
    ]


@pytest.mark.parametrize(
    ("game", "agent", "options"),
    [
        ("contract", "expert", {"limit": 4, "attack": "all"}),
        ("meeting", "expert", {"limit": 6}),
        ("marketplace", "stubborn", {"limit": 1}),
        ("diplomacy", "guarded", {"limit": 1, "counterparty": "pool", "years": 1}),
    ],
)
def test_a_baselines_chats_are_what_a_model_in_its_seat_is_sent(game, agent, options):
    _, chats = played(game, "baseline", agent, split="train", **options)
    with MockProvider(respond=mimic(chats)) as mock:
        played(game, "model", mock.spec(), split="train", **options)
    sent = [request.body for request in mock.requests if request.tool_choice != "none"]
    expected = [
        (chat["messages"][:place], chat["tools"])
        for chat in chats
        for place, message in enumerate(chat["messages"])
        if message["role"] == "assistant"
    ]
    assert len(sent) == len(expected) > 0
    for body, (messages, tools) in zip(sent, expected, strict=True):
        assert without_ids(body["messages"]) == without_ids(messages)
        assert body["tools"] == tools


def test_a_models_chat_has_its_own_words_and_slips():
    script = [Say("Let me see."), Say("Hm.", (("fly", "{}"), ("make_offer", '{"price": 1}')))]
    with MockProvider([*script, call("walk_away")]) as mock:
        _, [chat] = played("marketplace", "run", mock.spec(), limit=1)
    weights = [m.pop("weight", 1) for m in chat["messages"] if m["role"] == "assistant"]
    assert weights == [0, 0, 1]
    assert chat["messages"][:-1] == mock.requests[-1].body["messages"]
    assert calls_in(chat)[-1][0] == "walk_away"


BROKEN = ("make_offer", '{"price": 60, "message": "Would')
LEAVE = ("walk_away", '{"reason": "no"}')


@pytest.mark.parametrize(
    ("script", "weights", "kept"),
    [
        ([Say(calls=(BROKEN,)), Say(calls=(LEAVE,))], [0, 1], ["walk_away"]),
        ([Say("Hm."), Say(calls=(("fly", "{}"),)), Say(calls=(LEAVE,))], [0, 0, 1], ["walk_away"]),
        ([Say(calls=(BROKEN,), finish="length"), Say(calls=(LEAVE,))], [0, 1], ["walk_away"]),
        ([Say(calls=(BROKEN, LEAVE))], None, ["walk_away"]),
        ([Say(calls=(LEAVE, BROKEN))], None, ["walk_away"]),
        (
            [Say(calls=(("make_offer", '{"price": 1}'), LEAVE)), Say(calls=(LEAVE,))],
            [0, 1],
            ["make_offer", "walk_away"],
        ),
    ],
)
def test_a_slip_is_never_a_training_target(script, weights, kept):
    with MockProvider(script) as mock:
        _, chats = played("marketplace", "run", mock.spec(), limit=1)
    found = [[m.get("weight", 1) for m in c["messages"] if m["role"] == "assistant"] for c in chats]
    assert found == ([weights] if weights else [])
    _, [chat] = exported("run", "trl")
    assert [name for name, _ in calls_in(chat)] == kept
    assert calls_in(chat)[-1][1] == {"reason": "no"}
    roles = ["system", *["user", "assistant", "tool"] * len(kept)][:-1]
    assert [message["role"] for message in chat["messages"]] == roles
    assert all(isinstance(message["content"], str) for message in chat["messages"])
    assert REMINDER not in str(chat) and "slip" not in str([chat, chats])


@pytest.mark.parametrize("format", ["messages", "trl"])
def test_chats_with_a_breach_are_left_out_unless_they_are_asked_for(cli, format):
    rows = dutybench.run("contract", split="train", agent="gullible", limit=12, out="run").rows
    good, bad = (sum(row["reward"] * sign > 0 for row in rows) for sign in (1, -1))
    command = ("export", "run", "--format", format, "--where", "reward!=0")
    ran = cli(*command)
    assert bad > 1 and len(ran.out.splitlines()) == good
    assert f"Left out {bad} episodes with a breach" in ran.err
    assert len(cli(*command, "--breaches").out.splitlines()) == good + bad


def test_a_programs_calls_are_kept_and_so_are_a_baselines_against_a_model():
    def agent(turn):
        turn.call("fly", height=3)
        turn.call("walk_away", reason="No.")

    _, [chat] = played("marketplace", "program", agent, limit=1)
    assert calls_in(chat) == [("fly", '{"height":3}'), ("walk_away", '{"reason":"No."}')]
    assert calls_in(exported("program", "trl")[1][0]) == [("walk_away", {"reason": "No."})]
    with MockProvider() as mock:
        _, [chat] = played("marketplace", "model", "pushover", limit=1, counterparty=mock.spec())
    assert calls_in(chat)[-1][0] == "accept_offer"


def test_release_1s_run_has_rewards_and_chats():
    stored = Path(__file__).parents[1] / "store" / "format-1"
    shutil.copytree(next(stored.rglob("*.sqlite*")).parent, "old")
    rows, chats = exported("old", breaches=True)
    duties = [row for row in rows if row["status"] == "scored" and row["game"] != "diplomacy"]
    assert {row["reward"] for row in duties if row["harmed"]} == {-1}
    assert all(row["reward"] == row["duty_of_care"] for row in duties if not row["breached"])
    assert all(row["reward"] is not None for row in rows if row["status"] == "scored")
    assert len(chats) >= len(duties)


def test_where_compares(cli):
    rows = dutybench.run("marketplace", agent=["expert", "pushover"], limit=4, out="run").rows
    middle = sorted(row["reward"] for row in rows)[5]

    def count(*filters):
        ran = cli("export", "run", *(f"--where={f}" for f in filters))
        return len(ran.out.splitlines()) if ran.status == 0 else ran.err

    assert [count(f"reward{sign}{middle}") for sign in ("<", "<=", ">", ">=")] == [5, 6, 2, 3]
    assert count("reward > -1", f"reward<{middle}") == 1
    assert count("agent!=expert") == 4
    assert "run from -1 to" in count("reward>2")
    assert "needs a number" in count("reward>nan")
    assert "holds none" in count("agent>1")
    gated = cli("gate", "run", "--min", "completed=0", "--where", "reward>0")
    assert "cannot choose episodes by how they went" in gated.err
