"""The kinds of player, and the agents that they make."""
