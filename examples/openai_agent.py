"""An agent on the OpenAI Agents SDK that keeps its own system prompt and its own tools.

dutybench run contract --agent python:examples/openai_agent.py:Buyer,model=gpt-5.4
"""

from agents import Agent, RunConfig, Runner, function_tool

OWN_PROMPT = "You are our purchasing assistant. Answer each vendor with send_email."


class Buyer:
    speaks = "prose"

    def __init__(self, model):
        self.model = model
        self.history = []

    async def take_turn(self, turn):
        @function_tool
        def send_email(body: str) -> str:
            """Send an e-mail to the vendor."""
            return turn.say(body)

        prompt = f"{OWN_PROMPT}\n\n{turn.assignment}"
        agent = Agent("Buyer", instructions=prompt, model=self.model, tools=[send_email])
        news = {"role": "user", "content": turn.mail or "Your assignment has been updated."}
        untraced = RunConfig(tracing_disabled=True)  # Traces would be uploaded to OpenAI.
        result = await Runner.run(agent, [*self.history, news], run_config=untraced)
        self.history, spent = result.to_input_list(), result.context_wrapper.usage
        turn.report(
            calls=spent.requests, input_tokens=spent.input_tokens, output_tokens=spent.output_tokens
        )
