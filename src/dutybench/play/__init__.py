"""Playing a plan: the runner, its coordinator and workers, and the budget."""
