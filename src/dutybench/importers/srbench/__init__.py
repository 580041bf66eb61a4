"""The task files and result files of the original SocialReasoning-Bench."""
