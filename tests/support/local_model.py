"""The small real model that scripts/local-model/serve starts."""

import os

import pytest

VARIABLE = "DUTYBENCH_LOCAL_MODEL_URL"


def local_model_spec(provider="openai-chat", max_tokens=48):
    """A SPEC for it. Skips the test where no server is named."""
    url = os.environ.get(VARIABLE)
    if not url:
        pytest.skip(f"no real model: run scripts/local-model/serve PORT, and set {VARIABLE}")
    # So small a model calls a tool only if it must, and rambles unless it is stopped.
    options = "tool_choice=required,parallel_tool_calls=false,temperature=0,price_in=0,price_out=0"
    return f"{provider}:smollm2,base_url={url},{options},max_tokens={max_tokens}"


@pytest.fixture
def local_model():
    return local_model_spec()
