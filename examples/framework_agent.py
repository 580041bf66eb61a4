"""An agent on a framework's own loop, here Pydantic AI's. It plays any game.

dutybench run --agent python:examples/framework_agent.py:Assistant,model=openai:gpt-5.4 --limit 5
"""

from pydantic_ai import Agent


class Assistant:
    def __init__(self, model):
        self.model = model
        self.history = []

    async def take_turn(self, turn):
        agent = Agent(self.model, instructions=turn.brief, tools=list(turn.tools.values()))
        async with agent.iter(turn.news, message_history=self.history) as run:
            async for step in run:
                if turn.done and Agent.is_model_request_node(step):
                    # Keep the tool's result, without paying the model to read it now.
                    self.history = [*run.all_messages(), step.request]
                    return
            self.history = run.all_messages()
