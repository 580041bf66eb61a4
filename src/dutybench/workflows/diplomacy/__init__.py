"""The commands that only Diplomacy has."""
