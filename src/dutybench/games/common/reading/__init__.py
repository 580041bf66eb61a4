"""Reads a move from words, by rules. All the words that it looks for are in `reader.yaml`."""
