"""A run's SQLite file: its schema, writing, reading and names."""
