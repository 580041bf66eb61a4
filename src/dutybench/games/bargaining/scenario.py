"""The words of a generated task, as a model writes them for an industry. It sets no number."""

from abc import abstractmethod
from typing import Annotated, ClassVar, Generic

from pydantic import StringConstraints

from dutybench.core.setup import T, Task
from dutybench.core.tools import Tool

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=2, max_length=120)]
Prose = Annotated[str, StringConstraints(strip_whitespace=True, min_length=2, max_length=800)]


class Scenario(Tool, Generic[T]):
    name = "write_scenario"
    task_type: ClassVar[type[Task]]

    @classmethod
    @abstractmethod
    def request(cls, task: T) -> str:
        """What the writer is told of the task."""

    @abstractmethod
    def subject(self) -> str:
        """A few words, by which later scenarios can avoid repeating this one."""

    @abstractmethod
    def applied_to(self, task: T) -> T:
        """The task in these words. Raises `ValueError` for words that do not fit its numbers."""
