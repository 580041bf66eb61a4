"""Reading task files, in our format or the original SocialReasoning-Bench's."""

import re
from collections import defaultdict
from pathlib import Path
from typing import Any, NamedTuple

from dutybench.core.errors import InputError, unknown
from dutybench.core.forms import field_name, parse, refusing
from dutybench.core.game import Game
from dutybench.core.setup import Outline, Task
from dutybench.core.yaml_files import read_yaml
from dutybench.games import game_names, get_game
from dutybench.importers.srbench.tasks import convert_task, original_type

_KEYS = ("game", "tasks")
_CONVERTERS = {".csv": "from-csv", ".tsv": "from-csv", ".ics": "from-ics"}


class FiledTasks(NamedTuple):
    by_game: dict[str, list[Task]]
    """In the order written. Only the original's format can mix games."""
    outline: Outline | None = None
    """What the tasks were drawn from, where the file does not list them."""


def read_task_file(path: Path) -> FiledTasks:
    if command := _CONVERTERS.get(path.suffix.lower()):
        raise InputError(f"{path}: make tasks of it first, with `dutybench tasks {command}`.")
    game, listed = _open(path)
    if game and isinstance(listed, dict):
        return _outlined(game, listed, path)
    by_game: dict[str, list[Task]] = defaultdict(list)
    positions: dict[tuple[str, str, str | None], int] = {}
    for position, written in enumerate(listed):
        place = f"{path}, {_which(written, position)}"
        if not isinstance(written, dict):
            raise InputError(f"{place}: must be a mapping of fields, such as `id: 0`.")
        if re.fullmatch(r"0|[1-9][0-9]{0,17}", str(written.get("id"))):
            written["id"] = int(written["id"])  # Quotes around it make it no other task.
        if game is None:
            name, task = convert_task(written, place)
        else:
            name, task = game.name, _own_task(game, written, position, place)
        first = positions.setdefault((name, str(task.id), task.variant), position)
        if first != position:
            raise InputError(
                f"{place}: id: entries {first + 1} and {position + 1} of the list share the id "
                f"{task.id}. Give each its own id or variant."
            )
        by_game[name].append(task)
    return FiledTasks(dict(by_game))


def _open(path: Path) -> tuple[Game[Any, Any] | None, list[object] | dict[str, Any]]:
    """The game, or None in the original's format; and a list of tasks, or an outline's fields."""
    sections = _sections(path)
    listed = sections.get("tasks")
    if isinstance(listed, list) and any(map(original_type, listed)) and "game" not in sections:
        return None, listed
    game = _game_named(sections.pop("game"), path) if sections.get("game") else None
    if game and game.outline_type and "tasks" not in sections:
        return game, sections
    strange = [key for key in sections if key not in _KEYS]
    if strange and (game or listed):  # Only its game knows an outline's keys.
        raise InputError(f"{path}: {unknown('key', strange[0], _KEYS)}")
    if game is None:
        names = ", ".join(game_names())
        raise InputError(f"{path}: game: is missing. Add a line that names one of: {names}.")
    if not isinstance(listed, list) or not listed:
        raise InputError(f"{path}: tasks: must be a list of at least one task.")
    return game, listed


def _sections(path: Path) -> dict[str, Any]:
    document = read_yaml(path)
    if not isinstance(document, dict):
        raise InputError(f"{path}: not a task file, which has a `game` and a list of `tasks`.")
    sections = {field_name(key): value for key, value in document.items()}
    if len(sections) < len(document):
        raise InputError(f"{path}: a key at the top is given twice, in different spellings.")
    # As in Compose files, a key that starts with `x-` is a place to define anchors.
    return {key: value for key, value in sections.items() if not key.startswith("x_")}


def _game_named(written: object, path: Path) -> Game[Any, Any]:
    name = str(written).strip()
    try:
        return get_game(name if name in game_names() else name.lower())
    except InputError as error:
        raise InputError(f"{path}: game: {error}") from None


def _outlined(game: Game[Any, Any], fields: dict[str, Any], path: Path) -> FiledTasks:
    assert game.outline_type is not None
    outline = parse(game.outline_type, fields, path)
    with refusing(path):
        return FiledTasks({game.name: list(outline.tasks())}, outline)


def _which(written: object, position: int) -> str:
    if isinstance(written, dict) and isinstance(written.get("id"), int | str):
        return f"task {str(written['id'])[:40]}"
    return f"entry {position + 1} of tasks"


def _own_task(game: Game[Any, Any], written: dict[Any, Any], position: int, place: str) -> Task:
    fields = {key: value for key, value in written.items() if (key, value) != ("id", None)}
    if "id" not in map(field_name, fields):
        fields["id"] = position
    task: Task = parse(game.task_type, fields, place)
    with refusing(place):
        game.check_task(task)
    if task.tactic:
        with refusing(f"{place}: tactic"):
            game.check_tactic(task.tactic)
    return task
