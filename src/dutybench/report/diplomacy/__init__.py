"""The charts and verdict that only Welfare Diplomacy has."""
