import os

import pytest

from support.mock_provider import MockProvider


@pytest.fixture(autouse=True)
def no_real_provider(monkeypatch):
    """A developer's own keys and endpoints must never be used."""
    for name in list(os.environ):
        if name.startswith(("OPENAI_", "ANTHROPIC_", "GOOGLE_", "GEMINI_", "AZURE_", "OLLAMA_")):
            monkeypatch.delenv(name)


@pytest.fixture
def mock():
    with MockProvider() as provider:
        yield provider
    assert provider.refusals == []
