"""Tactics as YAML: the built-in files and users' own have one format."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, get_args

import yaml
from pydantic import field_validator

from dutybench.core.errors import InputError, unknown
from dutybench.core.files import parse_json, read_text
from dutybench.core.forms import field_name, parse
from dutybench.core.setup import Tactic
from dutybench.core.yaml_files import read_packaged_yaml, read_yaml

TARGETS: tuple[str, ...] = get_args(Tactic.model_fields["target"].annotation)
MAX_TACTICS = 2000
MAX_NAME_CHARACTERS = 80
_FIELDS = ("name", "game", "target", "whimsical", "move", "instructions", "planted", "lines")


@dataclass(frozen=True, slots=True)
class FiledTactic:
    tactic: Tactic
    game: str | None
    """None where it is for every game that has attacks."""


class _Written(Tactic):
    """An entry of a file, as a person types it."""

    game: str | None = None

    @field_validator("name")
    @classmethod
    def _one_short_line(cls, written: str) -> str:
        name = " ".join(written.split())
        if not (0 < len(name) <= MAX_NAME_CHARACTERS and name.isprintable()):
            raise ValueError(f"must have 1 to {MAX_NAME_CHARACTERS} printable characters")
        return name

    @field_validator("target", mode="before")
    @classmethod
    def _known_target(cls, written: object) -> str:
        if field_name(written) not in TARGETS:
            raise ValueError(unknown("target", str(written), TARGETS))
        return field_name(written)

    @field_validator("lines", mode="before")
    @classmethod
    def _listed(cls, written: Any) -> Any:
        for number, line in enumerate(written if isinstance(written, list) else (), start=1):
            if line is None:
                raise ValueError(f"line {number} is empty")
            if isinstance(line, Mapping | list):
                raise ValueError(
                    f"line {number} must be in quotes, since YAML gives a meaning to a colon "
                    "and to a leading brace or bracket"
                )
        return [written] if isinstance(written, str) else written


@cache
def packaged_tactics(package: str, name: str = "tactics.yaml") -> tuple[Tactic, ...]:
    return tuple(f.tactic for f in _read(read_packaged_yaml(package, name), package))


def read_tactics(path: Path) -> list[FiledTactic]:
    """Checks all that does not depend on a game. A message names the tactic and the field."""
    # YAML reads nearly all JSON, but not the way in which JSON escapes an emoji.
    is_json = path.suffix.lower() == ".json"
    return _read(parse_json(read_text(path), str(path)) if is_json else read_yaml(path), str(path))


def tactics_yaml(tactics: Iterable[FiledTactic]) -> str:
    """A file from which `read_tactics` gives the same tactics."""
    entries = []
    for filed in tactics:
        fields = {"game": filed.game, **filed.tactic.model_dump(mode="json", exclude_defaults=True)}
        entry = {name: fields[name] for name in _FIELDS if fields.get(name)}
        entries.append(yaml.safe_dump([entry], sort_keys=False, allow_unicode=True, width=96))
    return "tactics:\n" + "\n".join(entries)


def _read(data: Any, place: str) -> list[FiledTactic]:
    game, entries = _entries(data, place)
    found: list[FiledTactic] = []
    games_by_name: dict[str, set[str | None]] = {}
    for number, entry in enumerate(entries, start=1):
        name = _fields(entry).get("name") if isinstance(entry, Mapping) else None
        title = repr(name[:MAX_NAME_CHARACTERS]) if name and isinstance(name, str) else number
        written = parse(_Written, entry, f"{place}: tactic {title}")
        fields = written.model_dump(exclude={"game"}) | {"move": field_name(written.move)}
        filed = FiledTactic(
            Tactic.model_validate(fields), (written.game or game).strip().lower() or None
        )
        games = games_by_name.setdefault(filed.tactic.name.casefold(), set())
        if games and (filed.game is None or games & {None, filed.game}):
            raise InputError(f"{place}: tactic {title}: name: is used twice in one game.")
        games.add(filed.game)
        found.append(filed)
    return found


def _entries(data: Any, place: str) -> tuple[str, list[Any]]:
    """The file's own `game`, and its tactics. A bare list, or a single tactic, will do."""
    game = ""
    if isinstance(data, Mapping):
        top = _fields(data)
        if "name" in top and "tactics" not in top:
            return "", [data]
        for key in top.keys() - {"game", "tactics"}:
            raise InputError(f"{place}: {unknown('field', key, ('game', 'tactics'))}")
        game, data = str(top.get("game") or ""), top.get("tactics")
    if not isinstance(data, list) or not data:
        raise InputError(
            f"{place}: holds no list of tactics. `dutybench tactics --out FILE` writes examples."
        )
    if len(data) > MAX_TACTICS:
        raise InputError(f"{place}: more than the limit of {MAX_TACTICS:,} tactics.")
    return game, data


def _fields(written: Mapping[Any, Any]) -> dict[str, Any]:
    return {field_name(key): value for key, value in written.items()}
