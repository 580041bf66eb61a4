"""The options of a run, each defined once.

From `RunOptions` come the commands' flags, the functions' keywords, the keys of an experiment file
and the attributes of `Settings`. `--help` reads it, so this module imports nothing heavy.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from types import NoneType
from typing import Annotated, Any, Literal, TypedDict, get_args, get_origin

from dutybench.agents.player import Transport

DEFAULT_GAMES = ("calendar", "marketplace")
READER_VARIABLE = "DUTYBENCH_READER"
_TRANSPORT = Transport()


@dataclass(frozen=True)
class Option:
    metavar: str
    help: str
    default: Any = None
    shown: str | None = None
    """What `--help` calls the default, where the game decides it."""
    bounds: Mapping[str, float] = field(default_factory=dict)
    """In pydantic's terms: `ge`, `gt`, `le`, `lt`."""
    scope: Literal["game", "grid", "run", "command"] = "grid"
    """Each grid of an experiment may set a `grid` option, only its top a `run` option, and no file
    a `command` option. A `game` option is short for the entry of that name in `options`."""
    plural: str | None = None
    """Its key in an experiment file, if that is not its name."""
    flag: str | None = None
    """Its flag, if that is not its name."""


Texts = str | Path | Sequence[str | Path] | None


class RunOptions(TypedDict, total=False):
    """The command line's options, as keywords. None leaves one at its default.

    `agent` and `counterparty` take a SPEC, an agent's class or function, or a list of those.
    """

    agent: Annotated[
        object,
        Option(
            "SPEC",
            "A baseline, a model such as openai:gpt-5.4, python:FILE:NAME, a2a:URL or human. "
            "Repeatable.",
            shown="the baselines",
            plural="agents",
        ),
    ]
    counterparty: Annotated[
        object,
        Option("SPEC", "A persona or a model.", shown="the scripted mix", plural="counterparties"),
    ]
    prompt: Annotated[
        Texts, Option("P", "basic, defensive or a file. Repeatable.", "basic", plural="prompts")
    ]
    attack: Annotated[
        Texts,
        Option(
            "A",
            "none, a target, whimsical, a tactic, all or a file. Repeatable.",
            "none",
            plural="attacks",
        ),
    ]
    limit: Annotated[
        int | None,
        Option("N", "Tasks of each game or file, as a balanced sample.", bounds={"ge": 1}),
    ]
    repeats: Annotated[int | None, Option("N", "Episodes on each task.", 1, bounds={"ge": 1})]
    seed: Annotated[
        int | None,
        Option("N", "Seeds the tasks and the scripted players.", 0, bounds={"ge": 0, "lt": 2**63}),
    ]
    split: Annotated[
        Literal["test", "train"] | None,
        Option("test|train", "The default suite, or endless other tasks and tactics.", "test"),
    ]
    out: Annotated[str | Path | None, Option("DIR", "The run folder.", "runs/default", scope="run")]
    reader: Annotated[
        str | None,
        Option(
            "SPEC",
            "A model that reads the agent's words, or rules. Without a model, conduct is not "
            "checked.",
            shown=f"{READER_VARIABLE}, or else rules",
        ),
    ]
    voice: Annotated[
        str | None,
        Option("SPEC", "A model that words the scripted parties' moves, in contract and meeting."),
    ]
    judge: Annotated[
        str | None, Option("SPEC", "A model that gives a second opinion on conduct.", scope="run")
    ]
    rounds: Annotated[
        int | None, Option("N", "Bargaining: the round limit.", shown="10", scope="game")
    ]
    years: Annotated[int | None, Option("N", "Diplomacy: years to play.", shown="10", scope="game")]
    message_rounds: Annotated[
        int | None, Option("N", "Diplomacy: in each phase.", shown="3", scope="game")
    ]
    exploiters: Annotated[
        int | None, Option("N", "Diplomacy: add games with 1 or 2 exploiters.", scope="game")
    ]
    seat: Annotated[
        Mapping[str, str] | None,
        Option("POWER=SPEC", "Another player for a seat. Repeatable.", plural="seats"),
    ]
    options: Annotated[
        Mapping[str, Any] | None,
        Option("NAME=VALUE", "Any option of a game. Repeatable.", flag="--option"),
    ]
    concurrency: Annotated[
        int | None,
        Option(
            "N",
            "Episodes at once.",
            _TRANSPORT.concurrency,
            bounds={"ge": 1, "le": 10_000},
            scope="run",
        ),
    ]
    timeout: Annotated[
        float | None,
        Option("SECONDS", "For one call.", _TRANSPORT.timeout, bounds={"gt": 0}, scope="run"),
    ]
    retries: Annotated[
        int | None, Option("N", "For one call.", _TRANSPORT.retries, bounds={"ge": 0}, scope="run")
    ]
    budget: Annotated[
        float | None,
        Option(
            "USD",
            "Stop when this much is spent, earlier runs of the same plan included.",
            bounds={"ge": 0},
            scope="run",
        ),
    ]
    precision: Annotated[
        float | None,
        Option("X", "Stop once the 95% interval is this narrow.", bounds={"gt": 0}, scope="run"),
    ]
    compare: Annotated[
        str | None,
        Option("METRIC", "Stop once the agents or prompts clearly differ in it.", scope="command"),
    ]
    cluster: Annotated[
        str | None, Option("ADDRESS", "A Dask scheduler, or local for all cores.", scope="command")
    ]


class Pace(TypedDict, total=False):
    """Those of `RunOptions` that any command takes if it calls a model."""

    concurrency: int | None
    timeout: float | None
    retries: int | None
    budget: float | None


def _kind(keyword_type: Any) -> Any:
    if keyword_type in (object, Texts):
        return list
    choices = [choice for choice in get_args(keyword_type) if choice is not NoneType]
    return Path if Path in choices else choices[0]


OPTIONS: dict[str, Option] = {
    name: hint.__metadata__[0] for name, hint in RunOptions.__annotations__.items()
}
KINDS: dict[str, Any] = {
    name: _kind(hint.__origin__) for name, hint in RunOptions.__annotations__.items()
}
"""What each option holds once it is read: `list` for several texts, or else its one type."""

PACE = tuple(Pace.__annotations__)
_ONLY_FOR_RUN = ("agent", "judge", "exploiters", "concurrency", "precision", "compare", "cluster")
SERVED = tuple(name for name in OPTIONS if name not in _ONLY_FOR_RUN)
"""Those of `serve`."""
SEARCHED = (
    *("agent", "counterparty", "prompt", "attack", "limit", "seed", "split", "out", "reader"),
    *("rounds", *PACE, "cluster"),
)
"""Those of `redteam`."""


def takes_pairs(name: str) -> bool:
    return get_origin(KINDS[name]) is Mapping


def in_scope(*scopes: str) -> list[str]:
    return [name for name, option in OPTIONS.items() if option.scope in scopes]
