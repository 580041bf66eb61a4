"""Real conversations: auditing them, replaying the bad ones, and checking a draft."""
