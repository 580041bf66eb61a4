"""`make test-harnesses` runs each file here in an environment that has its library."""

import pytest

from dutybench import make_env
from support.training import played


@pytest.fixture
def expert(cli, no_charts):
    """`expert`'s rows and chats from `run`, and the options that give the same episodes."""
    options = {"split": "train", "attack": "all", "limit": 6}
    rows, chats = played("contract", "run", **options)
    assert make_env("contract", **options).size == len(rows) == len(chats)
    return rows, chats, options
