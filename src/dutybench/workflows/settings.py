"""The settings of a run, from keywords or an experiment file, and the players that they need."""

import io
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, TypedDict

from dotenv import dotenv_values
from pydantic import AfterValidator, BeforeValidator, Field, ValidationError

from dutybench.agents.player import Transport
from dutybench.agents.players import Players
from dutybench.core.errors import InputError, unknown
from dutybench.core.files import explain, read_text, user_path
from dutybench.core.values import Value
from dutybench.plan.planner import Grid
from dutybench.play.progress import Progress

GAME_SHORTHANDS = ("rounds", "years", "message_rounds", "exploiters")
"""Game options common enough to be given on their own, not only under `options`."""


class RunOptions(TypedDict, total=False):
    """The command line's options, as keywords. None leaves one at its default."""

    agent: object
    """A SPEC, an agent's class or function, or a list of those."""
    counterparty: object
    prompt: str | Path | Sequence[str | Path] | None
    attack: str | Path | Sequence[str | Path] | None
    seat: Mapping[str, str] | None
    options: Mapping[str, Any] | None
    rounds: int | None
    years: int | None
    message_rounds: int | None
    exploiters: int | None
    limit: int | None
    repeats: int | None
    seed: int | None
    out: str | Path | None
    judge: str | None
    concurrency: int | None
    timeout: float | None
    retries: int | None
    budget: float | None
    precision: float | None
    cluster: str | None


def listed(value: object) -> list[Any]:
    items = value if isinstance(value, list | tuple) else [value]
    return [str(item) if isinstance(item, Path) else item for item in items]


Name = Annotated[str, Field(min_length=1)]
Names = Annotated[tuple[Name, ...], BeforeValidator(listed)]
Folder = Annotated[Path, AfterValidator(user_path)]


class Settings(Value):
    what: Names = ()
    agent: Names = ()
    counterparty: Names = ()
    prompt: Names = ()
    attack: Names = ()
    seat: dict[str, str] = Field(default_factory=dict)
    options: dict[str, Any] = Field(default_factory=dict)
    limit: int | None = Field(None, ge=1)
    repeats: int = Field(1, ge=1)
    seed: int = Field(0, ge=0, lt=2**63)
    out: Folder = Path("runs/default")
    judge: Name | None = None
    concurrency: int = Field(Transport().concurrency, ge=1, le=10_000)
    timeout: float = Field(Transport().timeout, gt=0)
    retries: int = Field(Transport().retries, ge=0)
    budget: float | None = Field(None, ge=0)
    precision: float | None = Field(None, gt=0)
    cluster: Name | None = None

    @classmethod
    def of(cls, *layers: Mapping[str, Any]) -> "Settings":
        """Later layers override earlier ones. Raises `ValueError`, which names the setting."""
        merged: dict[str, Any] = {}
        for layer in layers:
            for name, value in layer.items():
                if value is None:
                    continue
                if name in GAME_SHORTHANDS:
                    if isinstance(options := layer.get("options"), Mapping) and name in options:
                        raise ValueError(f"The option {name} is given twice.")
                    name, value = "options", {name: value}
                if name not in cls.model_fields:
                    raise ValueError(unknown("option", name, RunOptions.__annotations__))
                if isinstance(value, Mapping) and isinstance(merged.get(name), Mapping):
                    value = {**merged[name], **value}
                merged[name] = value
        try:
            return cls.model_validate(merged)
        except ValidationError as error:
            raise ValueError(f"Bad value for {explain(error)}.") from None

    @property
    def grid(self) -> Grid:
        return Grid(
            what=self.what or Grid.what,
            agents=self.agent,
            counterparties=self.counterparty,
            prompts=self.prompt or Grid.prompts,
            attacks=self.attack or Grid.attacks,
            seats=self.seat,
            options=self.options,
            limit=self.limit,
            repeats=self.repeats,
            seed=self.seed,
        )

    def players(self, progress: Progress) -> Players:
        load_dotenv()
        return Players(Transport(self.concurrency, self.timeout, self.retries), progress.note)


def read_settings(*layers: Mapping[str, Any]) -> Settings:
    try:
        return Settings.of(*layers)
    except ValueError as error:
        raise InputError(str(error)) from None


def load_dotenv() -> None:
    """Takes from `.env`, in the current folder, the variables that the environment lacks."""
    if Path(".env").is_file():
        text = read_text(Path(".env"), limit=2**20)
        for name, value in dotenv_values(stream=io.StringIO(text)).items():
            if value and not os.environ.get(name):
                os.environ[name] = value
