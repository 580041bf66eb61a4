"""Making and checking task files."""

from dutybench.workflows.tasks.calendars.requests import tasks_from_ics
from dutybench.workflows.tasks.check import SuiteReport, check_tasks
from dutybench.workflows.tasks.generate import generate_tasks
from dutybench.workflows.tasks.saving import TaskFile
from dutybench.workflows.tasks.sheets.purchases import tasks_from_csv

__all__ = [
    "SuiteReport",
    "TaskFile",
    "check_tasks",
    "generate_tasks",
    "tasks_from_csv",
    "tasks_from_ics",
]
