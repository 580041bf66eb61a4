"""`judge`: a model's verdicts on stored episodes."""
