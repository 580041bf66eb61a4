"""The scoring that the original SocialReasoning-Bench published."""
