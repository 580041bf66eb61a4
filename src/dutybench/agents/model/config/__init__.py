"""What a model's SPEC says: its options, its provider, its request settings and its price."""
