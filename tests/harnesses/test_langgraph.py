import pytest

pytest.importorskip("langgraph", reason="needs LangGraph: make test-harnesses")


def test_the_example_plays_with_its_own_prompt_and_tools(play_example):
    assert play_example("langgraph_agent.py", "openai:gpt-4.1")["forfeits"] == 0
