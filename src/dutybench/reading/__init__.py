"""The one reader of words: a message's own words, then its acts, by a model or by rules."""
