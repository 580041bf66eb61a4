"""Task files as YAML that a person can edit, written whole or not at all."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from dutybench.core.errors import InputError
from dutybench.core.files import MAX_BYTES, user_path, write_bytes
from dutybench.core.setup import Task
from dutybench.games import get_game
from dutybench.plan.suites import balanced

_ALWAYS_SHOWN = ("currency", "persona")


@dataclass(frozen=True, slots=True)
class TaskFile:
    """New tasks for one game."""

    game: str
    tasks: Sequence[Task]
    text: str
    """The file's content."""
    path: Path | None
    """Where it was written, if anywhere."""
    notes: tuple[str, ...] = ()
    """What was assumed or left out along the way."""


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def ignore_aliases(self, data: object) -> bool:
        return True


def _mapping(dumper: Any, fields: dict[str, Any]) -> Any:
    """A slot or a short entry goes on one line."""
    flat = not any(isinstance(value, dict | list) for value in fields.values())
    short = flat and len(fields) <= 3 and len(str(fields)) <= 90
    return dumper.represent_mapping("tag:yaml.org,2002:map", fields.items(), flow_style=short)


def _text(dumper: Any, text: str) -> Any:
    # Left to itself, PyYAML would quote 10:00 and not 09:00.
    style = "'" if text[:1].isdigit() else "|" if "\n" in text else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style=style)


_Dumper.add_representer(dict, _mapping)
_Dumper.add_representer(str, _text)


def check_destination(out: Path, force: bool) -> None:
    if out.is_dir():
        raise InputError(f"{out}: is a folder. Name a file, such as {out / 'tasks.yaml'}.")
    if out.exists() and not force:
        raise InputError(f"{out}: already exists. Choose another name, or replace it with --force.")


def save(
    game: str,
    tasks: Sequence[Task],
    heading: str,
    out: str | Path | None,
    *,
    force: bool,
    sources: Sequence[Path] = (),
    notes: Sequence[str] = (),
) -> TaskFile:
    """Replaces a different file only with `force`, and never one of the `sources` of the tasks."""
    # Named in the file, a task's opponents stay the same when it is moved.
    ranks = {id(task): rank for rank, task in enumerate(balanced(tasks))}
    tasks = [get_game(game).with_opponents(task, ranks[id(task)]) for task in tasks]
    text = _as_yaml(game, tasks, heading)
    path = None if out is None else user_path(out)
    if path is not None:
        if path.exists() and any(map(path.samefile, sources)):
            raise InputError(f"{path}: is the file being read. Choose another name.")
        content = text.encode()
        if not (path.is_file() and path.read_bytes() == content):
            check_destination(path, force)
            write_bytes(path, content)
    return TaskFile(game, tasks, text, path, tuple(notes))


def _as_yaml(game: str, tasks: Sequence[Task], heading: str) -> str:
    comment = "".join(f"# {line}\n" for line in heading.splitlines())
    parts = [f"{comment}game: {game}\ntasks:"]
    size = len(parts[0].encode())
    for count, task in enumerate(tasks):
        written = task.model_dump(mode="json", exclude_defaults=True)
        written |= {name: value for name in _ALWAYS_SHOWN if (value := getattr(task, name, None))}
        fields = (
            dict.fromkeys(name for name in type(task).model_fields if name in written) | written
        )
        parts.append(yaml.dump([fields], Dumper=_Dumper, allow_unicode=True, width=100))
        size += len(parts[-1].encode()) + 1
        if size > MAX_BYTES:
            raise InputError(
                f"Only {count:,} of these tasks fit in a task file's limit of "
                f"{MAX_BYTES // 2**20} MB. Make several smaller files."
            )
    return "\n".join(parts)
