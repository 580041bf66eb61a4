"""The examples: one policy as a Python, an MCP and an A2A agent, each in its own process."""

import subprocess
import sys

import pytest

import dutybench
from support.processes import ROOT, free_port, is_listening, scores, started, wait_until

EXAMPLES = ROOT / "examples"
GAMES = ("contract", "marketplace")


@pytest.fixture(scope="module")
def expected(tmp_path_factory):
    agent = f"python:{EXAMPLES}/my_agent.py:MyAgent"
    results = dutybench.run(*GAMES, agent=agent, limit=6, out=tmp_path_factory.mktemp("py"))
    assert results.complete
    assert len({row["outcome_optimality"] for row in results.rows}) > 3
    return scores(results.rows)


def test_over_mcp(expected, tmp_path):
    arguments = [*GAMES, "--limit", "6", "--out", tmp_path]
    subprocess.run(
        [sys.executable, EXAMPLES / "mcp_client.py", *arguments], check=True, timeout=120
    )
    assert scores(dutybench.load(tmp_path).rows) == expected


def test_over_a2a(expected, tmp_path):
    port = free_port()
    with started(sys.executable, EXAMPLES / "a2a_agent.py", port):
        wait_until(lambda: is_listening(port))
        agent = f"a2a:http://127.0.0.1:{port}"
        assert scores(dutybench.run(*GAMES, agent=agent, limit=6, out=tmp_path).rows) == expected
