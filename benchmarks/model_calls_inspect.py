"""Inspect's side of model_calls.py, which runs this in Inspect's own environment.

A sample is an episode: two conversations take turns, and each reply calls a tool.
"""

import json
import sys
import tempfile
import time

import inspect_ai
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageSystem, ChatMessageUser, execute_tools, get_model
from inspect_ai.scorer import includes
from inspect_ai.solver import solver
from inspect_ai.tool import ToolDef

TASK = json.loads(sys.argv[1])


async def make_offer(price: float, message: str = "") -> str:
    return "Done."


async def with_message(message: str = "") -> str:
    return "Done."


TOOLS = [
    ToolDef(make_offer, "make_offer", "Offer a price.", {"price": "USD.", "message": "Text."}),
    *(
        ToolDef(with_message, name, "Ends your turn.", {"message": "Text."})
        for name in ("accept_offer", "send_message", "walk_away")
    ),
]


@solver
def bargain():
    async def solve(state, generate):
        seats = [[ChatMessageSystem(content=TASK["brief"])] for _ in range(2)]
        for call in range(TASK["calls"]):
            messages = seats[call % 2]
            messages.append(ChatMessageUser(content=TASK["news"]))
            state.output = await get_model().generate(messages, TOOLS)
            assert state.output.message.tool_calls
            messages.append(state.output.message)
            messages += (await execute_tools(messages, TOOLS)).messages
        state.messages = seats[0]
        return state

    return solve


def cpu_seconds(episodes):
    samples = [Sample(input=f"Episode {n}", target="deal") for n in range(episodes)]
    with tempfile.TemporaryDirectory() as folder:
        start = time.process_time()
        (log,) = inspect_ai.eval(
            inspect_ai.Task(dataset=samples, solver=bargain(), scorer=includes()),
            model=get_model("openai-api/mock/gpt-4.1", base_url=TASK["url"], api_key="none"),
            max_connections=TASK["in_flight"],
            log_dir=folder,
            display="none",
            ctl_server=False,
        )
        assert log.status == "success", log.error
        return time.process_time() - start


cpu_seconds(2)  # Loads what is loaded on first use.
cpu = cpu_seconds(TASK["episodes"]) / (TASK["episodes"] * TASK["calls"])
print(json.dumps({"version": inspect_ai.__version__, "cpu": cpu}))
