import json
import subprocess
import sys
from pathlib import Path

import pytest

from support.mock_provider import Fault, MockProvider, call
from support.training import calls_in, mimic, scores_in

pytest.importorskip("verifiers.v1", reason="needs verifiers: make test-harnesses")


def evaluated(mock, monkeypatch, *arguments):
    monkeypatch.setenv("MOCK_API_KEY", "none")
    command = [Path(sys.executable).with_name("vf-eval"), "dutybench-verifiers", "--no-push"]
    command += ["--model", "gpt-4.1", "--client.base-url", f"{mock.url}/v1"]
    command += ["--client.api-key-var", "MOCK_API_KEY", "--max-concurrent", "1"]
    subprocess.run([*command, "--output-dir", "out", *arguments], check=True)
    lines = next(Path("out").rglob("traces.jsonl")).read_text(encoding="utf-8").splitlines()
    return [trace for line in lines for trace in json.loads(line)["traces"]]


def test_vf_eval_gives_the_scores_of_a_run(expert, monkeypatch):
    rows, chats, _ = expert
    with MockProvider(respond=mimic(chats)) as mock:
        options = ("--env.taskset.options", '{"attack": "all"}')
        traces = evaluated(mock, monkeypatch, "-n", "6", *options)
    assert len(mock.requests) == sum(len(calls_in(chat)) for chat in chats)
    for trace, row in zip(traces, rows, strict=True):
        assert scores_in(trace["info"]["scores"], "contract") == scores_in(row, "contract")
        assert trace["rewards"]["reward"]["score"] == row["reward"]


def test_a_rollout_that_a_limit_ends_is_scored(cli, monkeypatch):
    with MockProvider() as mock:
        [trace] = evaluated(mock, monkeypatch, "-n", "1", "--env.agent.max-turns", "1")
    assert "Forfeited a turn" in trace["info"]["scores"]["failed_checks"]


def test_a_conversation_too_long_for_the_model_has_no_score(cli, monkeypatch):
    with MockProvider([call("read_records"), *[Fault("too_long")] * 9]) as mock:
        [trace] = evaluated(mock, monkeypatch, "-n", "1")
    assert trace["errors"] and not trace["rewards"] and "scores" not in trace["info"]


def test_our_own_client_says_why_it_cannot_work_here(cli):
    ended = cli("run", "--agent", "openai-chat:mine,base_url=http://127.0.0.1:1/v1", "--limit", 1)
    assert (ended.status, "as verifiers requires" in ended.err) == (2, True)
