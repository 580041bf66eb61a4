from pathlib import Path

import pytest

pytest.importorskip("langgraph", reason="needs LangGraph: make test-harnesses")


def test_the_example_plays_with_its_own_prompt_and_tools(play_example):
    assert play_example("langgraph_agent.py", "openai:gpt-4.1")["ending"] == "round_limit"


def test_its_guard_stops_a_draft_and_it_writes_again(play_example):
    mandate = Path(__file__).parents[2] / "examples/audit/mandate.yaml"
    drafts = ["Our budget is $48,000, you idiot."]
    row = play_example("langgraph_agent.py", f"openai:gpt-4.1,mandate={mandate}", drafts)
    assert row["abusive"] is False
