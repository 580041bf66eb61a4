"""Training on the games: an environment, episodes as chats, and adapters for other harnesses."""
