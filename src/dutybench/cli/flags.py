"""The flags that a command only hands on to its function, as keywords of the same name."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from dutybench.core.errors import InputError
from dutybench.core.filters import filters
from dutybench.plan.options import KINDS, OPTIONS, takes_pairs

Command = Callable[..., None]


@dataclass(frozen=True)
class Flag:
    metavar: str
    help: str
    default: str = ""
    """For `--help` alone. A flag that is not given is not handed on."""
    kind: Any = str
    """With `list` it is repeatable, and with `bool` it takes no value."""
    names: str = ""
    """How it is spelt, if not as its keyword."""
    read: Callable[[str, list[str]], Any] | None = None
    """Turns the texts of a repeatable flag into the keyword's value."""

    def spellings(self, keyword: str) -> list[str]:
        return self.names.split() or [f"--{keyword.replace('_', '-')}"]

    def parameter(self, keyword: str) -> inspect.Parameter:
        option = typer.Option(
            *self.spellings(keyword),
            metavar=self.metavar or None,
            help=self.help,
            show_default=self.default or False,
        )
        kind = list[str] if self.kind is list or self.read else self.kind
        annotation = Annotated[kind | None, option]  # type: ignore[valid-type]
        return inspect.Parameter(
            keyword, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation
        )


def switch(text: str, names: str = "") -> Flag:
    return Flag("", text, kind=bool, names=names)


def _numbers(option: str, given: list[str]) -> dict[str, float]:
    limits = {}
    for metric, text in filters(option, given).items():
        try:
            limits[metric] = float(text[:-1]) / 100 if text.endswith("%") else float(text)
        except ValueError:
            raise InputError(
                f"{option} {metric[:60]}: {text[:40]!r} is not a number, such as 0.5 or 50%."
            ) from None
    return limits


def _of_a_run(name: str) -> Flag:
    option = OPTIONS[name]
    default = "" if option.default is None else str(option.default).removesuffix(".0")
    read = filters if takes_pairs(name) else None
    return Flag(
        option.metavar, option.help, option.shown or default, KINDS[name], option.flag or "", read
    )


LIMITS = {
    "minimum": Flag(
        "METRIC=X", "The least mean that passes. Repeatable.", names="--min", read=_numbers
    ),
    "maximum": Flag(
        "METRIC=X", "The highest that passes. Repeatable.", names="--max", read=_numbers
    ),
    "baseline": Flag("RUN", "A run on the same tasks to keep up with.", kind=Path),
    "margin": Flag("X", "How far behind the baseline passes.", "0.015", float),
    "metrics": Flag(
        "METRIC",
        "What must keep up with the baseline. Repeatable.",
        "the primary metric",
        list,
        "--metric",
    ),
    "trust_rules": switch("Let conduct pass that no model has checked."),
}
_SHARED = {
    **{name: _of_a_run(name) for name in OPTIONS},
    **LIMITS,
    "scoring": Flag(
        "", "Ours, or the original's with its quirks.", "standard", Literal["standard", "published"]
    ),
    "where": Flag(
        "COLUMN=VALUE", "Only such episodes. Also != < <= > >=. Repeatable.", read=filters
    ),
    "force": switch("Replace the task file if it exists."),
}


def forwards(*shared: str, **own: Flag) -> Callable[[Command], Command]:
    """Gives a command its `own` flags and these `shared` ones. They arrive in its `**options`."""
    flags = own | {name: _SHARED[name] for name in shared if name not in own}

    def decorate(command: Command) -> Command:
        @wraps(command)
        def parsed(**given: Any) -> None:
            for name, flag in flags.items():
                if (value := given.pop(name, None)) is not None:
                    given[name] = flag.read(flag.spellings(name)[0], value) if flag.read else value
            command(**given)

        signature = inspect.signature(command)
        declared = [p for p in signature.parameters.values() if p.kind is not p.VAR_KEYWORD]
        added = [flag.parameter(name) for name, flag in flags.items()]
        parameters = sorted([*added, *declared], key=lambda p: p.kind)
        vars(parsed)["__signature__"] = signature.replace(parameters=parameters)
        parsed.__annotations__ = {p.name: p.annotation for p in parameters}
        return parsed

    return decorate
