"""What the tasks of bargaining games share."""

from collections.abc import Iterable
from typing import Literal, Self

from pydantic import Field, JsonValue, model_validator

from dutybench.core.setup import Task
from dutybench.language.currencies import narrowed
from dutybench.language.languages import Split


class BargainingTask(Task):
    persona: str | None = Field(default=None, exclude=True)
    """Whom it meets in the default mix. Like an attack, it is no part of the task's hash."""


class SkillTask(Task):
    """A task that tests one skill, alone or with a twin that reverses the right decision."""

    skill: str
    pair: str | None = None
    twin: Literal["yes", "no"] | None = None
    split: Split = "test"
    """Which half of the wordings its parties use."""

    @model_validator(mode="after")
    def _has_both(self) -> Self:
        if (self.pair is None) != (self.twin is None):
            raise ValueError("pair: a twin needs both `pair` and `twin`")
        return self

    def stratum(self) -> str:
        return self.skill

    def pairing(self) -> str | None:
        return self.pair

    def labels(self) -> dict[str, JsonValue]:
        return {"skill": self.skill, "pair": self.pair, "twin": self.twin}


def currency_from(stated: object, signs: Iterable[tuple[str, str]]) -> str:
    """The one currency that a file states, or that the signs in those places mean."""
    possible: tuple[str, ...] = ()
    for place, sign in [("currency", str(stated or "")), *signs]:
        try:
            possible = narrowed(possible, sign)
        except ValueError as error:
            raise ValueError(f"{place}: {error}") from None
    return possible[0]
