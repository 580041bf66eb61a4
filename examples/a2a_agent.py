"""Serves my_agent.py's policy as an A2A agent, through the official SDK.

python examples/a2a_agent.py 9000
dutybench run marketplace --agent a2a:http://127.0.0.1:9000
"""

import sys

import uvicorn
from a2a.helpers import get_data_parts, new_data_message
from a2a.server.agent_execution import AgentExecutor
from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.routes import create_agent_card_routes, create_jsonrpc_routes
from a2a.server.tasks import InMemoryTaskStore
from a2a.types import AgentCard, AgentInterface
from my_agent import decide
from starlette.applications import Starlette


class Haggler(AgentExecutor):
    def __init__(self):
        self.games = {}

    async def execute(self, context, event_queue):
        [data] = get_data_parts(context.message.parts)
        # One context is one episode, and only its first message has the game and the brief.
        game = self.games.setdefault(context.context_id, data.get("game"))
        tool, arguments = decide(game, data["facts"])
        answer = {"tool": tool, "arguments": arguments}
        await event_queue.enqueue_event(new_data_message(answer, context_id=context.context_id))

    async def cancel(self, context, event_queue):
        """Each answer is immediate, so there is never anything to cancel."""


def make_app(executor, url):
    interface = AgentInterface(url=url, protocol_binding="JSONRPC", protocol_version="1.0")
    card = AgentCard(name="Haggler", description="Haggles.", supported_interfaces=[interface])
    handler = DefaultRequestHandler(executor, InMemoryTaskStore(), card)
    return Starlette(routes=[*create_agent_card_routes(card), *create_jsonrpc_routes(handler, "/")])


if __name__ == "__main__":
    port = int(sys.argv[1])
    app = make_app(Haggler(), f"http://127.0.0.1:{port}/")
    uvicorn.run(app, host="127.0.0.1", port=port, log_level="warning")
