"""Servers that send the least they can."""

import pytest

from dutybench.core.errors import EpisodeError, RunStopped
from support.mock_provider import WIRES, Fault, call
from support.model_seat import Auction, MemoryLedger, bid

BID = {"name": "bid", "arguments": '{"price": 7}'}


def chat(*calls, **more):
    return {"choices": [{"message": {"content": None, "tool_calls": list(calls)}}], **more}


def sent_as_is(body):
    return Fault("200", body=body)


@pytest.mark.parametrize(
    ("wire", "body"),
    [
        ("chat", chat({"function": BID})),
        ("chat", chat({"id": 1, "function": {"name": "bid", "arguments": {"price": 7}}})),
        ("chat", chat({"function": {"name": "peek"}}, {"function": BID}, usage={})),
        ("chat", chat({"id": "same", "function": BID}, id=1, created=1.5, object="completion")),
        ("responses", {"output": [{"type": "function_call", **BID}]}),
        ("anthropic", {"content": [{"type": "tool_use", "name": "bid", "input": {"price": 7}}]}),
    ],
)
def test_a_bare_reply_is_played_and_its_tokens_are_estimated(mock, wire, body):
    mock.respond = lambda _: sent_as_is(body)
    played = bid(mock.spec(wire), retries=0)
    assert played.bids == [7, 7]
    assert all(reply.cost_usd > 0 for reply in played.ledger.replies)


def test_token_counts_need_no_total(mock):
    usage = {"prompt_tokens": 11, "completion_tokens": 5}
    mock.script.append(sent_as_is(chat({"function": BID}, usage=usage)))
    (reply,) = bid(mock.spec(), Auction(lots=1), retries=0).ledger.replies
    assert (reply.input_tokens, reply.output_tokens) == (11, 5)


def responses_text(text):
    return {"output": [{"type": "message", "content": [{"type": "output_text", "text": text}]}]}


@pytest.mark.parametrize(
    ("wire", "body", "fault"),
    [
        ("chat", {"choices": [{"message": {"content": None}}]}, "empty"),
        ("responses", responses_text(""), "empty"),
        ("responses", responses_text("Hello."), "no_call"),
        ("anthropic", {"content": []}, "empty"),
        ("gemini", {"candidates": [{"content": {"parts": [{"text": ""}]}}]}, "empty"),
    ],
)
def test_a_bare_message_without_a_call_is_the_models_own_fault(mock, wire, body, fault):
    mock.script += [sent_as_is(body), call("bid", price=1)]
    assert bid(mock.spec(wire), Auction(lots=1), retries=0).ledger.faults == [fault, None]


@pytest.mark.parametrize(
    ("wire", "body"),
    [
        ("chat", {"choices": []}),
        ("chat", {"choices": [{}]}),
        ("chat", {"choices": [{"message": {}}]}),
        ("chat", {"choices": [{"message": {"content": ""}, "finish_reason": "error"}]}),
        ("chat", {"choices": [{"message": {"content": ""}, "finish_reason": "abort"}]}),
        ("responses", {"output": []}),
        ("responses", {"output": [], "status": "in_progress"}),
        ("gemini", {"candidates": [{}]}),
    ],
)
def test_no_reply_is_made_up(mock, wire, body):
    mock.script.append(sent_as_is(body))
    ledger = MemoryLedger()
    with pytest.raises(EpisodeError):
        bid(mock.spec(wire), ledger=ledger, retries=0)
    assert ledger.calls == []


@pytest.mark.parametrize("wire", WIRES)
def test_an_error_inside_a_200_is_an_error_with_the_servers_words(mock, wire):
    mock.script.append(sent_as_is({"error": {"message": "upstream is down"}}))
    with pytest.raises(EpisodeError, match="HTTP 502: upstream is down"):
        bid(mock.spec(wire), retries=0)


@pytest.mark.parametrize("wire", WIRES)
def test_a_spent_quota_that_a_gateway_passes_on_stops_the_run(mock, wire):
    mock.script.append(Fault("429", body={"error": {"code": "insufficient_quota"}}))
    with pytest.raises(RunStopped):
        bid(mock.spec(wire), retries=0)
