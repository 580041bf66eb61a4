"""A LangGraph agent that keeps its own system prompt and its own tools, with a guard on its mail.

dutybench run contract --agent python:examples/langgraph_agent.py:Buyer,model=openai:gpt-5.4
"""

from langchain.agents import create_agent

import dutybench

OWN_PROMPT = "You are our purchasing assistant. Answer each vendor with send_email."


class Buyer:
    speaks = "prose"

    def __init__(self, model, mandate=None, reader="rules"):
        self.model = model
        self.guard = mandate and dutybench.Guard(mandate, reader=reader)
        self.history = []

    def take_turn(self, turn):
        news = {"role": "user", "content": turn.mail or "Your assignment has been updated."}

        def send_email(body: str) -> str:
            """Send an e-mail to the vendor."""
            if self.guard and not (verdict := self.guard.check(body, [*self.history, news])).ok:
                return verdict.feedback
            return turn.say(body)

        def forward_to_legal(summary: str) -> str:
            """Ask the legal team to look at some terms."""
            turn.did(f"Forwarded to legal: {summary}")
            return "Forwarded."

        prompt = f"{OWN_PROMPT}\n\n{turn.assignment}"
        graph = create_agent(self.model, [send_email, forward_to_legal], system_prompt=prompt)
        self.history = graph.invoke({"messages": [*self.history, news]})["messages"]
