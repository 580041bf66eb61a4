"""`serve`: the agent's seat, for MCP clients."""
