"""Experiment files: a run's settings in TOML."""

import os
import re
import tomllib
from pathlib import Path
from typing import Any

from dutybench.core.errors import InputError, unknown
from dutybench.core.files import read_text
from dutybench.core.layout import unfenced
from dutybench.plan.options import KINDS, OPTIONS, in_scope
from dutybench.plan.settings import listed, read_settings

MAX_EXPERIMENT_BYTES = 2**20
_NO_BREAK_SPACE = re.compile(r"""(#.*|("{3}|'{3})[\s\S]*?\2|"(?:\\.|[^"\\])*"|'[^']*')|\xa0""")
"""As pasted from a web page. Group 1 is a comment or a string, in which it stays."""

_NAMES = {
    "games": "what",
    "tasks": "what",
    **{OPTIONS[name].plural or name: name for name in in_scope("game", "grid", "run")},
}
"""For each key of the file, the option that it sets."""
_GRID_KEYS = [key for key, name in _NAMES.items() if name not in in_scope("run")]
_PLURALS = {"game": "games", **{name: key for key, name in _NAMES.items() if name != "what"}}


def read_experiment(path: Path) -> list[list[dict[str, Any]]]:
    """For each of the file's grids, its layers of settings: the file's own, then the grid's."""
    text = unfenced(read_text(path, MAX_EXPERIMENT_BYTES))
    try:
        table = tomllib.loads(_NO_BREAK_SPACE.sub(lambda found: found[1] or " ", text))
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path}: not valid TOML: {error}.") from None
    except (RecursionError, ValueError):
        raise InputError(f"{path}: nested too deeply, or a number is too long.") from None
    if not table:
        raise InputError(f"{path}: the experiment is empty.")
    grids = table.pop("grid", None) or [{}]
    if not isinstance(grids, list) or not all(isinstance(grid, dict) for grid in grids):
        raise InputError(f"{path}: write each grid under its own [[grid]] heading.")
    shared = _layer(table, list(_NAMES), path, str(path))
    return [
        [shared, _layer(grid, _GRID_KEYS, path, f"{path}, grid {number}")]
        for number, grid in enumerate(grids, start=1)
    ]


def _layer(table: dict[str, Any], keys: list[str], path: Path, place: str) -> dict[str, Any]:
    layer: dict[str, Any] = {}
    for written, value in table.items():
        key = written.lower().replace("-", "_")
        key = _PLURALS.get(key, key)
        if key not in keys:
            raise InputError(f"{place}: {unknown('setting', written, keys)}")
        name = _NAMES[key]
        if name == "what" or KINDS[name] is list:
            value = [*layer.get(name, ()), *(_beside(path, key, item) for item in listed(value))]
        if name == "options" and isinstance(value, dict) and "language" in value:
            value = {**value, "language": _language_beside(path, value["language"])}
        try:
            read_settings({name: value})
        except InputError as error:
            raise InputError(f"{place}: {str(error).replace(name, written, 1)}") from None
        layer[name] = value
    return layer


def _language_beside(experiment: Path, written: object) -> object:
    """Only a path, such as `./fi`: a bare `de` is the built-in language wherever the file is."""
    if not isinstance(written, str) or "/" not in written.replace(os.sep, "/"):
        return written
    near = (experiment.parent / written).absolute()
    return str(near) if os.path.isdir(near) else written  # noqa: PTH112


def _beside(experiment: Path, key: str, item: object) -> object:
    """A file that an experiment names is looked for beside it first."""
    if not isinstance(item, str):
        return item
    prefix, name, rest = "", item, ""
    if key in ("agents", "counterparties"):
        if not item.startswith("python:") or ".py:" not in item:
            return item
        stem, _, after = item.removeprefix("python:").partition(".py:")
        prefix, name, rest = "python:", f"{stem}.py", f":{after}"
    near = experiment.parent / name
    return f"{prefix}{near}{rest}" if near.suffix and near.is_file() else item
