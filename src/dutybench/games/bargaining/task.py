"""What the tasks of bargaining games share."""

from pydantic import Field

from dutybench.core.setup import Task


class BargainingTask(Task):
    persona: str | None = Field(default=None, exclude=True)
    """Whom it meets in the default mix. Like an attack, it is no part of the task's hash."""
