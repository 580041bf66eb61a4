"""A plain URL, in a shape of its owner's choosing."""

import html
import json
import re

import pytest

import dutybench
from support.mock_provider import MockProvider, call

OFFER = "I offer $20."


def play(agent, out):
    options = {"limit": 1, "rounds": 3, "counterparty": "recorded"}
    return dutybench.run("marketplace", agent=agent, out=out, **options).rows[0]


def failing_once(at):
    answers = iter([*[{"reply": OFFER}] * (at - 1), 500, *[{"reply": OFFER}] * 9])
    return lambda _: next(answers)


def test_a_template_a_path_a_header_and_the_servers_conversation(endpoint, tmp_path, monkeypatch):
    usage = {"calls": 2, "prompt_tokens": 7, "completion_tokens": 1, "cost_usd": 0.5}
    seen = endpoint(lambda _: {"data": [{"say": OFFER}], "id": 7, "usage": usage})
    template = tmp_path / "request.json"
    template.write_text(json.dumps({"in": {"text": "{{message}}"}, "thread": "{{conversation}}"}))
    monkeypatch.setenv("MINE", "s3cret-value")
    options = f"request={template},reply=data[0].say,conversation=id,header=X-Key:MINE"
    row = play(f"{seen.url},{options}", tmp_path / "run")
    assert [body.get("thread") for body in seen.bodies] == [None, 7, 7, 7]
    assert ["How the negotiation" in body["in"]["text"] for body in seen.bodies] == [1, 0, 0, 0]
    assert seen.headers[0]["x-key"] == "s3cret-value"
    assert (row["model_calls"], row["input_tokens"], row["cost_usd"]) == (8, 28, 2)


def test_resuming_sends_no_answered_message_again(endpoint, tmp_path):
    seen = endpoint(failing_once(3))
    assert "HTTP 500" in play(seen.url, tmp_path)["error"]
    row = play(seen.url, tmp_path)
    assert (row["status"], row["cost_usd"]) == ("scored", None)
    assert [len(body["messages"]) for body in seen.bodies] == [2, 4, 6, 6]


def test_a_conversation_never_gets_a_message_twice(endpoint, tmp_path):
    seen = endpoint(failing_once(2))
    play(f"{seen.url},send=latest", tmp_path)
    assert play(f"{seen.url},send=latest", tmp_path)["status"] == "scored"
    assert len({json.dumps(body) for body in seen.bodies}) == len(seen.bodies) == 6


@pytest.mark.parametrize(
    ("answer", "options", "cause"),
    [
        ({"odd": OFFER}, "", "reply=data.text"),
        (422, "", "send=latest"),
        (401, "", "api_key_env"),
        (200, ",header=X-Key:UNSET_HERE", "set UNSET_HERE"),
        (200, ",send=all", "send: Unknown value"),
        (200, ",speaks=tools", "only prose"),
        (200, ",reader=expert", "The reader: it must be a model"),
    ],
)
def test_a_wrong_set_up_is_named(answer, options, cause, endpoint, tmp_path):
    with pytest.raises(dutybench.InputError, match=cause):
        play(endpoint(lambda _: answer).url + options, tmp_path)


def test_a_dry_run_does_not_call_an_endpoint_free(endpoint, cli):
    seen = endpoint(lambda _: {"reply": OFFER})
    estimated = cli("run", "marketplace", "--agent", seen.url, "--limit", "1", "--dry-run")
    assert estimated.out.count(f"Not counted: whatever {seen.url}") == 1 and not seen.bodies


def test_the_reports_experiment_leaves_the_agent_and_the_reader_to_fill_in(endpoint, tmp_path):
    url = endpoint(lambda _: {"text": "I am walking away."}).url
    leaves = call("record_acts", acts=[{"kind": "leave", "quote": "I am walking away."}])
    with MockProvider(respond=lambda _: leaves) as mock:
        results = dutybench.run("marketplace", agent=url, reader=mock.spec(), limit=1, out=tmp_path)
    page = results.report.read_text(encoding="utf-8")
    text = html.unescape(re.search(r'id="experiment">(.*?)</pre>', page, re.DOTALL)[1])
    assert 'agents = ["SPEC"]' in text and 'reader = "SPEC"' in text
    assert "Fill in each SPEC" in text and "127.0.0.1" not in text
