"""Real conversations, from logs, traces and mail. Each format is a function to one plain shape."""
