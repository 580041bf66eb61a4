"""`run`: its settings, its plan, its estimate, and playing it."""
