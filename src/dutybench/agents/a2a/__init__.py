"""An agent behind an A2A server. Each episode is one context."""
