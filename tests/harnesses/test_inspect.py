import json
import subprocess
import sys
from pathlib import Path

import pytest

from support.mock_provider import Fault, MockProvider
from support.training import mimic, scores_in

logs = pytest.importorskip("inspect_ai.log", reason="needs Inspect: make test-harnesses")


def evaluated(mock, monkeypatch, *arguments, status="success"):
    monkeypatch.setenv("MOCK_API_KEY", "none")
    command = [Path(sys.executable).with_name("inspect"), "eval", "dutybench/contract"]
    command += ["--model", "openai-api/mock/gpt-4.1", "--model-base-url", f"{mock.url}/v1"]
    command += ["--max-samples", "1", "--log-dir", "logs", "--display", "none", *arguments]
    subprocess.run(command, check=True)
    log = logs.read_eval_log(next(Path("logs").glob("*.eval")))
    assert log.status == status, log.error
    return log


def test_inspect_eval_gives_the_scores_of_a_run(expert, monkeypatch):
    rows, chats, options = expert
    with MockProvider(respond=mimic(chats)) as mock:
        log = evaluated(mock, monkeypatch, *(f"-T{k}={v}" for k, v in options.items()))
    for sample, row, chat in zip(log.samples, rows, chats, strict=True):
        [score] = sample.scores.values()
        assert scores_in(score.metadata, "contract") == json.loads(
            json.dumps(scores_in(row, "contract"))
        )
        said = [message["content"] or "" for message in chat["messages"]]
        assert [message.text for message in sample.messages][: len(said)] == said
    [reward] = (score for score in log.results.scores if score.name == "reward")
    assert reward.metrics["mean"].value == pytest.approx(sum(r["reward"] for r in rows) / len(rows))


def test_a_sample_that_a_limit_ends_is_scored(cli, monkeypatch):
    with MockProvider() as mock:
        [sample] = evaluated(mock, monkeypatch, "-Tlimit=1", "--message-limit", "4").samples
    assert sample.limit
    assert "Forfeited a turn" in sample.scores["scores"].metadata["failed_checks"]


def test_a_conversation_too_long_for_the_model_is_an_error_and_stops_no_other(cli, monkeypatch):
    with MockProvider([Fault("too_long")]) as mock:
        failed, scored = evaluated(mock, monkeypatch, "-Tlimit=2", status="error").samples
    assert "context window" in failed.error.message and not failed.scores
    assert scored.scores and not scored.error
