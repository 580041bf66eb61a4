import pytest

pytest.importorskip("agents.run", reason="needs the OpenAI Agents SDK: make test-harnesses")


def test_the_example_plays_and_reports_its_spend(play_example):
    assert play_example("openai_agent.py", "gpt-4.1")["model_calls"] == 4
