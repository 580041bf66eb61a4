"""The flags that come from `RunOptions`."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any

from dutybench.cli.common import Repeated, filters, option
from dutybench.plan.options import KINDS, OPTIONS, takes_pairs

Command = Callable[..., None]


def with_run_options(*names: str) -> Callable[[Command], Command]:
    """Gives a command these options of a run, which arrive in its `**options` as keywords.

    `--help` lists them after the command's own, but before those that are keyword-only.
    """

    def decorate(command: Command) -> Command:
        @wraps(command)
        def parsed(**given: Any) -> None:
            for name in filter(takes_pairs, names):
                given[name] = filters(_flag(name), given[name])
            command(**given)

        signature = inspect.signature(command)
        own = [p for p in signature.parameters.values() if p.kind is not p.VAR_KEYWORD]
        parameters = sorted([*map(_parameter, names), *own], key=lambda p: p.kind)
        vars(parsed)["__signature__"] = signature.replace(parameters=parameters)
        parsed.__annotations__ = {p.name: p.annotation for p in parameters}
        return parsed

    return decorate


def _flag(name: str) -> str:
    return OPTIONS[name].flag or f"--{name.replace('_', '-')}"


def _parameter(name: str) -> inspect.Parameter:
    """None when it is not given, so that an experiment file's value stands."""
    about, kind = OPTIONS[name], KINDS[name]
    typed = Repeated if kind is list or takes_pairs(name) else kind | None
    default = "" if about.default is None else str(about.default).removesuffix(".0")
    described = option(about.metavar, about.help, about.shown or default or False, [_flag(name)])
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=Annotated[typed, described]
    )
