"""Whose fault a reply is, and that no reply or server's rule blocks an episode for ever."""

from itertools import pairwise

import pytest

from dutybench.agents import retrying
from dutybench.core.errors import EpisodeError, InputError, RunStopped
from support.mock_provider import Fault, Say, call
from support.model_seat import Auction, MemoryLedger, bid

BID = {"id": "call00001", "function": {"name": "bid", "arguments": '{"price": 7}'}}
COUNTED = {"usageMetadata": {"promptTokenCount": 9}}


@pytest.fixture(autouse=True)
def short_backoff(monkeypatch):
    monkeypatch.setattr(retrying, "_FIRST_DELAY", 0.002)


def chat(finish="stop", choice=None, usage=None, **message):
    choices = [{"message": {"content": "", **message}, "finish_reason": finish, **(choice or {})}]
    return {"choices": choices, "usage": usage}


def gemini(finish, *parts):
    content = {"content": {"role": "model", "parts": list(parts)}} if parts else {}
    return {"candidates": [{"finishReason": finish, **content}], **COUNTED}


def incomplete(reason, *output):
    details = reason and {"reason": reason}
    return {"output": list(output), "status": "incomplete", "incomplete_details": details}


@pytest.mark.parametrize(
    ("wire", "body", "said"),
    [
        ("chat", chat("network_error"), "network_error"),
        ("chat", chat("network_error", tool_calls=[BID]), "network_error"),
        ("chat", chat(choice={"native_finish_reason": "network_error"}), "network_error"),
        ("chat", chat("never_heard_of", content="I was about"), "never_heard_of"),
        ("chat", chat(choice={"error": {"message": "lost it"}}, content="I was"), "lost it"),
        ("chat", {**chat(content="I was"), "error": {"message": "lost it"}}, "lost it"),
        ("gemini", gemini("OTHER"), "OTHER"),
        ("gemini", gemini("FINISH_REASON_UNSPECIFIED"), "UNSPECIFIED"),
        ("gemini", {"candidates": [], **COUNTED}, "no reply"),
        ("gemini", COUNTED, "no reply"),
        ("anthropic", {"content": [], "stop_reason": "model_context_window_exceeded"}, "window"),
        ("responses", incomplete(None), "incomplete"),
        ("responses", incomplete("odd", {"type": "function_call", **BID["function"]}), "odd"),
    ],
)
def test_an_ending_that_is_not_known_to_be_the_models_is_not_scored(mock, wire, body, said):
    mock.script.append(Fault("200", body=body))
    ledger = MemoryLedger()
    with pytest.raises(EpisodeError, match=said):
        bid(mock.spec(wire), ledger=ledger, retries=0)
    assert ledger.calls == []


OLLAMA = {"error": {"message": "error parsing tool call: raw='{', err=unexpected end of JSON"}}
GROQ = {"error": {"message": "Failed to call a function.", "code": "tool_use_failed"}}


@pytest.mark.parametrize(
    ("wire", "status", "body", "fault"),
    [
        ("chat", "500", OLLAMA, "malformed_call"),
        ("chat", "400", GROQ, "malformed_call"),
        ("chat", "200", chat("function_call_filter: MALFORMED_FUNCTION_CALL"), "malformed_call"),
        ("chat", "200", chat("eos_token", content="Hello."), "no_call"),
        ("chat", "200", chat("max_tokens", content="Hel"), "cut_off"),
        ("chat", "200", chat("never_heard_of", tool_calls=[BID]), None),
        (
            "gemini",
            "200",
            gemini("OTHER", {"functionCall": {"name": "bid", "args": {"price": 7}}}),
            None,
        ),
    ],
)
def test_the_models_own_endings_are_scored_in_any_servers_words(mock, wire, status, body, fault):
    mock.script += [Fault(status, body=body), call("bid", price=7)]
    played = bid(mock.spec(wire), Auction(lots=1), retries=0)
    assert (played.bids, played.ledger.faults[0]) == ([7], fault)


def test_a_barred_account_stops_the_run(mock):
    mock.script.append(Fault("200", body=gemini("PUP_LIMITED_DISABLED")))
    with pytest.raises(RunStopped, match="disabled the account"):
        bid(mock.spec("gemini"))


def limit(message, quota=""):
    return {"error": {"message": message, "details": [{"violations": [{"quotaId": quota}]}]}}


@pytest.mark.parametrize(
    "body",
    [
        limit("Rate limit exceeded: free-models-per-day."),
        limit("Rate limit reached on tokens per day (TPD)"),
        [limit("You exceeded your quota", "GenerateRequestsPerDayPerProjectPerModel")],
    ],
)
def test_a_daily_limit_stops_the_run_with_no_retry(mock, body):
    mock.script.append(Fault("429", body=body))
    with pytest.raises(RunStopped, match=r"used up \(HTTP 429: [RY]"):
        bid(mock.spec())
    assert len(mock.requests) == 1


@pytest.mark.parametrize(
    "body",
    [
        limit("Rate limit exceeded: free-models-per-min. Pay to get 1,000 requests per day."),
        [limit("You exceeded your quota", "GenerateRequestsPerMinutePerProjectPerModel")],
    ],
)
def test_a_limit_by_the_minute_is_retried(mock, body):
    mock.script.append(Fault("429", body=body))
    assert all(bid(mock.spec()).bids)


def test_a_strict_order_of_roles_is_learnt_once_and_changes_no_stored_call(mock):
    def strict(request):
        if ("tool", "user") in pairwise(message.role for message in request.messages):
            return Fault("400", message="Unexpected role 'user' after role 'tool'")
        return call("bid", price=1)

    mock.respond = lambda _: call("bid", price=1)
    lenient = bid(mock.spec(), Auction(lots=3))
    mock.respond = strict
    played = bid(mock.spec(), Auction(lots=3), retries=0)
    assert (played.bids, mock.counts["400"]) == ([1, 1, 1], 1)
    assert all(f"Lot {lot} is up." in mock.requests[-1].text for lot in (1, 2, 3))
    assert [c.request for c in played.ledger.calls[:2]] == [
        c.request for c in lenient.ledger.calls[:2]
    ]


@pytest.mark.parametrize("wire", ["chat", "responses", "anthropic"])
@pytest.mark.parametrize(
    "reply",
    [call("multi_tool_use.parallel"), call("é" * 99), call(""), Say("\n\n", [("peek", {})])],
)
def test_a_reply_that_its_provider_would_refuse_goes_back_mended(mock, wire, reply):
    mock.script += [reply, call("bid", price=7)]
    played = bid(mock.spec(wire), Auction(lots=1))
    assert played.bids == [7]
    assert played.ledger.replies[0].body["reply"][-1]["tool"] == reply.calls[0][0]


@pytest.mark.parametrize("details", [None, {"reasoning_tokens": 900}])
def test_reasoning_that_only_the_total_counts_is_charged(mock, details):
    usage = {"prompt_tokens": 90, "completion_tokens": 10, "total_tokens": 1000}
    usage["completion_tokens_details"] = details
    mock.script.append(Fault("200", body=chat(tool_calls=[BID], usage=usage)))
    [reply] = bid(mock.spec(price_in=0, price_out=1000), Auction(lots=1)).ledger.replies
    assert (reply.output_tokens, reply.cost_usd) == (910, pytest.approx(0.91))


def test_reasoning_details_go_back_as_they_came_after_a_resume_too(mock):
    details = [{"type": "reasoning.encrypted", "data": "c2VhbGVk", "format": "x", "index": 0}]
    mock.script.append(Fault("200", body=chat(tool_calls=[BID], reasoning_details=details)))
    ledger = bid(mock.spec(), Auction(lots=1)).ledger
    bid(mock.spec(), Auction(lots=2), ledger)
    [sent] = [m for m in mock.requests[1].body["messages"] if m["role"] == "assistant"]
    assert (sent["reasoning_details"], sent["content"]) == (details, None)


def test_an_address_without_its_version_gets_a_hint(mock):
    mock.script.append(Fault("404"))
    with pytest.raises(InputError, match=f"at {mock.url} is not found .* ends in /v1"):
        bid(f"openai-chat:mine,base_url={mock.url}")
