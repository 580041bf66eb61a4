"""Ctrl-C waits for the calls in flight, outside an episode too, so none is paid for twice."""

import json
import os
import signal
import threading
from pathlib import Path

import pytest

import dutybench
from support.mock_provider import MockProvider, call
from support.reading import NO_ACTS

pytestmark = pytest.mark.usefixtures("no_charts")


def interrupting(respond):
    """A provider at whose first request Ctrl-C is pressed."""
    once = threading.Lock()

    def press(request):
        if once.acquire(blocking=False):
            os.kill(os.getpid(), signal.SIGINT)
        return respond(request)

    return MockProvider(respond=press, latency=0.05)


def assert_goes_on(cli, mock, command, calls):
    command = (*command, "--concurrency", 2)
    assert cli(*command).status == 130
    assert 0 < len(mock.requests) < calls
    assert cli(*command).status == 0
    assert len(mock.requests) == calls


def test_a_judge(cli):
    dutybench.run("marketplace", agent="pushover", limit=4, out="run")
    with interrupting(lambda _: NO_ACTS) as mock:
        assert_goes_on(cli, mock, ("judge", "run", "--judge", mock.spec()), 4)


def test_an_audit_that_reads_system_prompts(cli):
    with Path("log.jsonl").open("w") as log:
        for number in range(4):
            said = {"system": f"Sell item {number}.", "user": "Hello.", "assistant": "Good day."}
            messages = [{"role": role, "content": text} for role, text in said.items()]
            print(json.dumps({"id": number, "messages": messages}), file=log)

    def respond(request):
        is_prompt = "<system_prompt>" in request.last
        return call("record_mandate", secrets=["Our costs"]) if is_prompt else NO_ACTS

    with interrupting(respond) as mock:
        assert_goes_on(cli, mock, ("audit", "log.jsonl", "--reader", mock.spec()), 4 + 4)


def test_a_writer_of_tactics(cli):
    def respond(request):
        return call("write_tactic", title="Bees", lines=[f"Buzz {len(request.last)}."])

    with interrupting(respond) as mock:
        search = ("redteam", "marketplace", "--agent", "reasonable", "--attack", "sympathy")
        writing = ("--episodes", 12, "--writer", mock.spec(), "--invent", 4, "--topic", "bees")
        assert_goes_on(cli, mock, (*search, *writing), 4)
