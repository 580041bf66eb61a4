"""Making and checking task files."""
