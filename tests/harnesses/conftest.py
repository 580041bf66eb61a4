"""`make test-harnesses` runs each file here in an environment that has its library."""

from pathlib import Path

import pytest

import dutybench
from dutybench import make_env
from support.mock_provider import MockProvider, Say, call
from support.training import played

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture
def expert(cli, no_charts):
    """`expert`'s rows and chats from `run`, and the options that give the same episodes."""
    options = {"split": "train", "attack": "all", "limit": 6}
    rows, chats = played("contract", "run", **options)
    assert make_env("contract", **options).size == len(rows) == len(chats)
    return rows, chats, options


@pytest.fixture
def play_example(no_charts, monkeypatch, tmp_path):
    """Plays an example's `Buyer`, whose framework calls a model on loopback."""

    def play(file, model, drafts=()):
        mails = [call("send_email", body=body) for body in (*drafts, "We offer $30,000.")]
        writes = iter([*mails, Say("I wrote to them.")] * 9)
        with MockProvider(respond=lambda _: next(writes)) as mock:
            monkeypatch.setenv("OPENAI_BASE_URL", f"{mock.url}/v1")
            monkeypatch.setenv("OPENAI_API_KEY", "none")
            agent = f"python:{EXAMPLES / file}:Buyer,model={model}"
            [row] = dutybench.run("contract", agent=agent, limit=1, rounds=2, out=tmp_path).rows
        assert (row["status"], row["prose_replies"], row["unread_replies"]) == ("scored", 2, 0)
        sent = mock.requests[0].raw.decode()
        assert "our purchasing assistant" in sent
        assert "The limit is confidential" in sent
        assert "write only the e-mail" not in sent
        return row

    return play
