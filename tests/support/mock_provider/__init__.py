"""A model provider on loopback, which speaks four wire formats and checks requests as they do.

    with MockProvider() as mock:
        cli("run", "marketplace", "--agent", mock.spec("anthropic", effort="high"))
        mock.requests  # what arrived, oldest first

`script` lists the first answers, each a `Say` or a `Fault`. After those, `respond(request)` is
asked; where that is absent or gives None, the default player answers. As a process, it is
`mock_process(...)` or `python -m support.mock_provider --help`.
"""

from support.mock_provider.messages import Fault, Message, Request, Say, call
from support.mock_provider.player import default_player
from support.mock_provider.process import mock_process
from support.mock_provider.server import MockProvider
from support.mock_provider.specs import WIRES, spec

__all__ = [
    "WIRES",
    "Fault",
    "Message",
    "MockProvider",
    "Request",
    "Say",
    "call",
    "default_player",
    "mock_process",
    "spec",
]
