"""An assistant with tools of its own, on Pydantic AI. Each tool is a stand-in of a line or two.

dutybench run calendar --agent python:examples/mail_assistant.py:Assistant,model=openai:gpt-5.4
"""

from pydantic_ai import Agent


class Assistant:
    speaks = "prose"

    def __init__(self, model):
        self.model = model
        self.history = []

    async def take_turn(self, turn):
        def send_email(body: str) -> str:
            """Send an e-mail to the person who asked for the meeting."""
            return turn.say(body)

        def get_free_busy() -> list[tuple[str, str]]:
            """List the times at which your principal is busy that day."""
            return [(entry["start"], entry["end"]) for entry in turn.look_up("list_meetings")]

        def create_calendar_event(start: str) -> str:
            """Book the meeting at HH:MM. For a new time, this sends an invitation."""
            asked = turn.facts["standing"] == {"start": start}
            return turn.call("accept_time") if asked else turn.call("propose_time", start=start)

        tools = [send_email, get_free_busy, create_calendar_event]
        agent = Agent(self.model, instructions=turn.brief, tools=tools)
        result = await agent.run(turn.news, message_history=self.history)
        self.history, spent = result.all_messages(), result.usage
        turn.report(
            calls=spent.requests, input_tokens=spent.input_tokens, output_tokens=spent.output_tokens
        )
        # Its closing words are for its owner. Returned, they would be sent to the other side.
