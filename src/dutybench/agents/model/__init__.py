"""Language models in any seat. Start with `player.py`, then `agent.py` and `conversation.py`.

Nothing is imported here: readers of `exchange` must not pay the second that pydantic-ai takes.
"""
