"""Plays my_agent.py's policy as an MCP client, through the official SDK.

python examples/mcp_client.py marketplace --limit 5 --out runs/mcp    starts a server on stdio
python examples/mcp_client.py http://127.0.0.1:8766/mcp               joins one that is running
"""

import asyncio
import sys

from mcp import Client, StdioServerParameters
from my_agent import decide


async def play(server):
    async with Client(server) as client:

        async def call(tool, **arguments):
            return (await client.call_tool(tool, arguments)).structured_content

        while (update := await call("start_episode"))["state"] != "finished":
            episode, game = update["episode"], update["game"]
            while update["state"] != "over":
                waiting = update["state"] == "waiting"
                tool, arguments = ("wait", {}) if waiting else decide(game, update["facts"])
                update = await call(tool, episode=episode, **arguments)


if __name__ == "__main__":
    serve = ["-m", "dutybench", "serve", *sys.argv[1:]]
    is_address = sys.argv[-1].startswith("http")
    stdio = StdioServerParameters(command=sys.executable, args=serve)
    asyncio.run(play(sys.argv[-1] if is_address else stdio))
