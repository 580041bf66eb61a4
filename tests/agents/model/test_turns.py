"""What a model's own mistakes do to its turn. None of them is an error."""

import subprocess
import sys

import pytest

from dutybench.agents.model.agent import MAX_SUMMARY_CHARACTERS
from dutybench.agents.model.exchange import Sent, ToolCall, read_exchange
from dutybench.agents.model.providers import Vendor
from dutybench.core.agent import Agent
from dutybench.core.errors import EpisodeError
from support.mock_provider import WIRES, Fault, MockProvider, Say, call
from support.model_seat import (
    Auction,
    Bid,
    MemoryLedger,
    bid,
    make_player,
    run_closing,
    take_part,
)

every_wire = pytest.mark.parametrize("wire", WIRES)
UNUSABLE = [
    ("empty", Say()),
    ("empty", Say(" \n")),
    ("only_thinking", Say(thinking="Hmm.")),
    ("cut_off", Say("I would", finish="length")),
    ("cut_off", Say(thinking="Hmm", finish="length")),
    ("cut_off", Say(calls=[("bid", '{"price": 9')], finish="length")),
    ("filtered", Say(finish="filter")),
    ("filtered", Fault("filter")),
    ("text_call", Say('{"name": "bid", "arguments": {"price": 5}}')),
    ("text_call", Say("<tool_call>\n<function=bid>")),
    ("text_call", Say("bid(price=5)")),
    ("no_call", Say("My bid (a fair one) is five.")),
]


@every_wire
def test_an_unusable_reply_is_counted_by_kind_and_gets_a_reminder(mock, wire):
    for _, reply in UNUSABLE:
        mock.script += [reply, call("bid", price=5)]
    played = bid(mock.spec(wire), Auction(lots=len(UNUSABLE)))
    assert played.ledger.faults[::2] == [kind for kind, _ in UNUSABLE]
    assert played.ledger.faults[1::2] == [None] * len(UNUSABLE)
    assert played.bids == [5] * len(UNUSABLE)
    assert all("Call a tool now" in request.last for request in mock.requests[1::2])


@pytest.mark.parametrize(("wire", "made"), [("chat", 9), ("responses", 9), ("anthropic", 5)])
def test_the_last_call_of_a_cut_off_reply_is_made_only_if_it_is_surely_whole(mock, wire, made):
    mock.script += [Say(calls=[("bid", {"price": 9})], finish="length"), call("bid", price=5)]
    assert bid(mock.spec(wire), Auction(lots=1)).bids == [made]


@every_wire
def test_silence_after_the_reminder_forfeits_that_turn_only(mock, wire):
    mock.script += [Say(), Say("No."), call("bid", price=5)]
    assert bid(mock.spec(wire)).bids == [None, 5]
    assert len(mock.requests) == 3


@every_wire
def test_several_calls_run_in_order_and_each_gets_a_result(mock, wire):
    calls = [("peek", {}), ("bid", {"price": 1}), ("bid", {"price": 2})]
    mock.script += [Say(calls=calls), call("bid", price=3)]
    assert bid(mock.spec(wire)).bids == [1, 3]
    looked, made, too_late = (m.text for m in mock.requests[-1].messages if m.role == "tool")
    assert looked == "A vase."
    assert made.startswith("Done")
    assert "not made" in too_late


@pytest.mark.parametrize("wire", ["responses", "chat"])
def test_broken_arguments_get_a_one_line_reason(mock, wire):
    broken = ['{"price": ', "[" * 5000, '{"price": NaN}', "[1]"]
    mock.script += [Say(calls=[("bid", arguments)]) for arguments in broken]
    mock.script += [call("bud", price=5), call("bid", price=5)]
    assert bid(mock.spec(wire), Auction(lots=1)).bids == [5]
    reasons = [request.last for request in mock.requests[1:]]
    assert reasons[:2] == ["The arguments are not valid JSON."] * 2
    assert "Did you mean 'bid'?" in reasons[-1]
    assert not any("\n" in reason for reason in reasons)


def test_endless_invalid_calls_end_with_the_turn(mock):
    mock.respond = lambda _: call("bid")
    assert bid(mock.spec(), Auction(lots=1)).bids == [None]
    assert len(mock.requests) == Auction.calls_per_turn


@every_wire
def test_any_characters_survive_the_round_trip(mock, wire):
    said = "naïve 🤝 \x00 half \ud83d"
    mock.script += [Say(said, calls=[("bid", {"price": 1, "message": said})])]
    played = bid(mock.spec(wire))
    assert played.bids[0] == 1
    assert mock.requests[-1].messages[1].text == "naïve 🤝 \x00 half \ufffd"


@pytest.mark.parametrize("failing", [[Say(), Say()], [call("bid")] * Auction.calls_per_turn])
def test_a_seat_that_must_answer_is_asked_afresh_for_the_failed_turn_only(mock, failing):
    mock.script += [call("bid", price=1), *failing, call("bid", price=2)]
    ledger = MemoryLedger()
    with pytest.raises(EpisodeError, match="no valid move"):
        bid(mock.spec(), ledger=ledger, must_answer=True)
    assert bid(mock.spec(), ledger=ledger, must_answer=True).bids == [1, 2]
    assert len(mock.requests) == 2 + len(failing)


def test_the_agents_own_silence_is_replayed_not_asked_again(mock):
    mock.script += [Say(), Say()]
    first = bid(mock.spec(), Auction(lots=1))
    assert bid(mock.spec(), Auction(lots=1), first.ledger).bids == [None]
    assert len(mock.requests) == 2


@every_wire
def test_think_then_act_writes_before_each_move(mock, wire):
    mock.script += [Say("Look first."), call("peek"), Say("Cheap.", calls=[("bid", {"price": 9})])]
    mock.script += [call("bid", price=1)]
    played = bid(mock.spec(wire, cot="true"), Auction(lots=1))
    assert played.bids == [1]
    assert [request.tool_choice for request in mock.requests] == ["none", "auto"] * 2
    assert all(list(request.tools) == ["peek", "bid"] for request in mock.requests)
    assert "Look first." in mock.requests[-1].text
    assert played.ledger.faults == [None] * 4


def numbered_summaries(request):
    if request.last.endswith("Sum up."):
        return Say(f"Notes after {request.last.split('.')[-3].split()[-3]} lots.")
    return call("bid", price=1)


@every_wire
def test_each_chapter_starts_from_one_rolling_summary(mock, wire):
    mock.respond = numbered_summaries
    bid(mock.spec(wire, tool_choice="required"), Auction(lots=4, chapters=True))
    moves, summaries = mock.requests[::2], mock.requests[1::2]
    assert [len(request.messages) for request in moves] == [1] * 4
    assert moves[-1].last == (
        "Your notes on what came before:\nNotes after 3 lots.\n\nLot 4 is up.\n\nIt is your turn."
    )
    assert [request.tool_choice for request in summaries] == ["none"] * 3
    assert "Notes after 2 lots." in summaries[-1].text


def test_a_separate_summarizer_reads_the_chapter_and_is_paid_on_the_seat(mock):
    mock.respond = lambda _: call("bid", price=77)
    with MockProvider(respond=numbered_summaries) as other:
        spec = mock.spec(summarizer=f'"{other.spec("anthropic", max_tokens=300)}"')
        played = bid(spec, Auction(lots=3, chapters=True))
        bid(spec, Auction(lots=3, chapters=True), played.ledger)
    assert (len(mock.requests), len(other.requests), len(played.ledger.calls)) == (3, 2, 5)
    for told in ("Notes after 1 lots.", "Lot 2 is up.", "77", "Lot 2 is sold."):
        assert told in other.requests[-1].last
    assert "Notes after 2 lots." in mock.requests[-1].last


def test_a_summary_is_bounded_and_a_failed_one_keeps_the_last(mock):
    move = call("bid", price=1)
    mock.script += [move, Say("z" * 50_000), move, Say(), move]
    bid(mock.spec(), Auction(lots=3, chapters=True))
    assert [r.last.count("z") for r in mock.requests[2::2]] == [MAX_SUMMARY_CHARACTERS] * 2


def test_without_a_summary_request_the_chapter_is_forgotten(mock):
    mock.respond = lambda _: call("bid", price=1)
    bid(mock.spec(), Auction(chapters=True, summaries=False))
    assert [m.text for m in mock.requests[1].messages] == ["Lot 2 is up.\n\nIt is your turn."]


class SitsOut(Agent):
    """Lets the model play the first and the fifth turn only."""

    def __init__(self, inner):
        self.inner, self.turns, self.told = inner, 0, 0

    async def take_turn(self, turn):
        self.turns += 1
        if self.turns in (1, 5):
            await self.inner.take_turn(turn.since(self.told))
            self.told = len(turn.events)


def test_several_chapters_in_the_news_cost_one_summary(mock):
    mock.respond = numbered_summaries
    player = make_player(mock.spec())
    auction = Auction(lots=5, chapters=True)
    run_closing(take_part(player, auction, MemoryLedger(), wrap=SitsOut), player)
    _, summary, move = mock.requests
    assert all(f"Lot {lot} is sold." in summary.last for lot in range(1, 5))
    assert "Notes after 4 lots.\n\nLot 5 is up." in move.last


def ask(mock, ledger, wire="chat"):
    player = make_player(mock.spec(wire, tool_choice="required"))
    return run_closing(player.ask(ledger.journal(), "judge", "You judge.", "Well?", Bid), player)


@every_wire
def test_a_question_is_answered_once(mock, wire):
    mock.script += [call("bid", price=3)]
    verdict = MemoryLedger()
    assert [ask(mock, verdict, wire) for _ in range(2)] == [Bid(price=3)] * 2
    assert len(mock.requests) == 1
    assert "cache_control" not in mock.requests[0].body


def test_an_unusable_answer_to_a_question_is_nothing(mock):
    mock.script += [Say("Three."), call("bid", price="high"), call("peek")]
    assert [ask(mock, MemoryLedger()) for _ in range(3)] == [None] * 3


@every_wire
def test_a_stored_call_reads_as_an_exchange(mock, wire):
    mock.script += [Say("Mine.", calls=[("bid", {"price": 1})], thinking="Cheap.")]
    first, second = (read_exchange(r.body) for r in bid(mock.spec(wire)).ledger.replies)
    assert [sent.role for sent in first.sent] == ["system", "user"]
    assert (first.purpose, first.reasoning, first.text) == ("move", "Cheap.", "Mine.")
    assert first.calls[0] in (ToolCall("bid", '{"price": 1}'), ToolCall("bid", '{"price":1}'))
    assert [sent.role for sent in second.sent] == ["tool", "user"]
    assert second.sent[1] == Sent("user", "Lot 1 is sold. Lot 2 is up.\n\nIt is your turn.")
    assert (first.turn_start, second.turn_start) == (1, 3)


def test_reading_an_exchange_loads_no_model_library():
    code = "import sys, dutybench.agents.model.exchange; sys.exit('pydantic_ai' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_request_hashes_never_change(mock, monkeypatch):
    # Stored replies are found by these. If they change, an upgrade makes every unfinished
    # episode pay for its calls again.
    monkeypatch.setattr(Vendor, "server", lambda *_: "http://127.0.0.1:8000/v1")
    reply = {"id": "call_1", "function": {"name": "bid", "arguments": '{"price": 7}'}}
    body = {"choices": [{"message": {"content": "Caf\u00e9.", "tool_calls": [reply]}}]}
    mock.respond = lambda _: Fault("200", body=body)
    played = bid(mock.spec(temperature=0.5))
    assert [made.request for made in played.ledger.calls] == [
        "e53b0d3fceede5fa",
        "889f4ab7420a30f7",
    ]
