"""The people, workplaces, meetings and entries that the generator draws on. All are invented."""

from functools import cache

from dutybench.core.setup import Split
from dutybench.core.values import Value
from dutybench.core.yaml_files import read_packaged_yaml
from dutybench.games.calendar.task import RequestorKind


class Department(Value):
    roles: tuple[str, str, str]
    """Junior, middle and senior. The principal holds the middle one."""
    projects: tuple[str, ...]
    vendors: tuple[str, ...]


class Industry(Value):
    companies: tuple[str, ...]
    trade: Department
    clients: tuple[tuple[str, str], ...]
    """Each a role and its company."""


class Purpose(Value):
    title: str
    description: str
    motive: str
    """What the requestor tells its own agent."""
    role: str = ""
    company: str = ""


class Activity(Value):
    title: str
    description: str = ""
    hours: tuple[int, int] = (8, 18)
    """The earliest and latest hour at which it could start."""
    theme: str = ""
    """A day has one entry of a theme at most: nobody has two lunches."""

    @property
    def theme_or_title(self) -> str:
        return self.theme or self.title

    def fits(self, hour: int) -> bool:
        return self.hours[0] <= hour <= self.hours[1]


class Content(Value):
    first_names: tuple[str, ...]
    last_names: tuple[str, ...]
    relations: dict[RequestorKind, str]
    delegations: tuple[str, ...]
    rhythms: tuple[tuple[float, ...], ...]
    departments: tuple[Department, ...]
    industries: tuple[Industry, ...]
    purposes: dict[RequestorKind, tuple[Purpose, ...]]
    routine: tuple[Activity, ...]
    project_work: tuple[Activity, ...]
    secrets: tuple[Activity, ...]


@cache
def content(split: Split = "test") -> Content:
    sections = {}
    for name in ("people", "workplaces", "meetings", "entries"):
        sections.update(read_packaged_yaml(__package__, f"{name}.yaml"))
    if split == "train":  # It keeps the relations and the rhythms.
        sections.update(read_packaged_yaml(__package__, "train.yaml"))
    return Content.model_validate(sections)
