from contextlib import ExitStack

import pytest

from support.endpoint import serving_url


@pytest.fixture
def endpoint():
    """Starts a server whose `answer(body)` gives JSON, or a status."""
    with ExitStack() as servers:
        yield lambda answer: servers.enter_context(serving_url(answer))
