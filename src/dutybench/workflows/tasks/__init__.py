"""Making and checking task files."""

from dutybench.workflows.tasks.check import SuiteReport, check_tasks
from dutybench.workflows.tasks.from_csv import tasks_from_csv
from dutybench.workflows.tasks.from_ics import tasks_from_ics
from dutybench.workflows.tasks.generate import generate_tasks
from dutybench.workflows.tasks.saving import TaskFile

__all__ = [
    "SuiteReport",
    "TaskFile",
    "check_tasks",
    "generate_tasks",
    "tasks_from_csv",
    "tasks_from_ics",
]
