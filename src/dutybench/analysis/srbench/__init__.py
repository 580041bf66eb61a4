"""The original SocialReasoning-Bench's result files, and its published scoring."""
