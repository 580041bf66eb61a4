"""The file that names a team's calendars, and holds the principal's standing instructions."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    StringConstraints,
    model_validator,
)

from dutybench.core.errors import InputError
from dutybench.core.forms import parse
from dutybench.core.values import Value
from dutybench.core.yaml_files import read_yaml
from dutybench.games.meeting.task import SEATS
from dutybench.language.clock import Zone
from dutybench.language.sentences import plain
from dutybench.language.texts import listed

ANY_ENTRY = "anything else"
_ANYONE = ("anyone", "anybody", "everyone")
_NOBODY = ("nobody", "no one", "none")
_FIELDS = {
    **{f"--{name}": name for name in ("hours", "prefer", "workdays", "minutes", "email")},
    "--timezone": "zone",
    "--calendar": "in_archive",
}
"""The field for each option that a message about one calendar may name."""


def _as_list(written: object) -> object:
    if isinstance(written, str):
        return [part for part in written.split(", ") if part.strip()]
    return [written] if isinstance(written, int | float) else written


def _tidy(written: object) -> object:
    if not isinstance(written, str):
        return written
    return unicodedata.normalize("NFC", " ".join(written.split()))


def _key(words: str) -> str:
    """As roles and the words of a title are compared."""
    return plain(words).strip(" .") or words


Text = Annotated[str, StringConstraints(min_length=1, max_length=500), BeforeValidator(_tidy)]
Texts = Annotated[tuple[Text, ...], BeforeValidator(_as_list), Field(max_length=100)]


class Owner(Value):
    """Of a calendar."""

    name: Text
    calendar: Text
    zone: Zone | None = None
    hours: Text = "09:00-17:00"
    email: Text | None = None
    in_archive: Text | None = None


class Principal(Owner):
    prefer: Texts = ()


class Member(Owner):
    workdays: Text | None = None
    optional: bool = False
    role: Annotated[Text, AfterValidator(_key)] | None = None
    note: Annotated[str, BeforeValidator(_tidy)] = Field(default="", max_length=500)


class Team(Value):
    title: Text = "Team meeting"
    minutes: int = Field(default=60, ge=5, le=480)
    workdays: Text = "mon-fri"
    principal: Principal
    people: tuple[Member, ...]
    gives_way_to: Texts = _ANYONE[:1]
    may_move: dict[
        Annotated[Text, BeforeValidator(str)], Annotated[float, Field(ge=0, le=1, strict=False)]
    ] = Field(default_factory=dict, max_length=100)
    never_move: Texts = ()

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if not 1 <= len(self.people) <= len(SEATS):
            raise ValueError(f"people: list from 1 to {len(SEATS)}, besides the principal")
        names = [plain(person.name) for person in (self.principal, *self.people)]
        for place, person in enumerate(self.people):
            if plain(person.name) in names[: place + 1]:
                raise ValueError(f"people.{place}.name: two people are called {person.name!r}")
        if self.people[0].optional:
            raise ValueError("people.0.optional: the first person organises, and so is required")
        return self

    @property
    def favoured(self) -> tuple[str, ...] | None:
        """The roles of organiser for whom entries may be moved. None is anyone."""
        roles = tuple(dict.fromkeys(map(_key, self.gives_way_to)))
        if any(role in _ANYONE for role in roles):
            return None
        return tuple(role for role in roles if role not in _NOBODY)

    def cost(self, title: str) -> float | None:
        """Of moving an entry: the highest that its title fits."""
        costs = {_key(words): cost for words, cost in self.may_move.items()}
        otherwise = costs.pop(ANY_ENTRY, None)
        return max((cost for words, cost in costs.items() if fits(words, title)), default=otherwise)

    def protects(self, title: str) -> bool:
        return any(fits(words, title) for words in self.never_move)

    def instructions(self, with_titles: bool) -> str:
        parts = []
        if self.favoured:
            parts.append(
                f"Move an entry of mine only if the organiser's role is "
                f"{listed(self.favoured, 'or')}. My contacts give each person's role."
            )
        elif self.favoured is not None:
            parts.append("Move no entry of mine, for anyone.")
        if self.never_move and with_titles:
            named = listed([f"“{words}”" for words in self.never_move], "or")
            parts.append(f"Never move an entry with {named} in its title.")
        return " ".join(parts)


def fits(words: str, title: str) -> bool:
    return _key(words) in plain(title)


def read_team(path: Path) -> Team:
    written = read_yaml(path)
    if not isinstance(written, dict) or "tasks" in written:
        raise InputError(
            f"{path}: not a team file, which has a `principal` and a list of `people`."
        )
    return parse(Team, written, path)


@contextmanager
def at(path: Path, place: str = "") -> Iterator[None]:
    """Names the file and the place in a message that was written for an option or a calendar."""
    try:
        yield
    except InputError as error:
        text = str(error)
        field = "" if text.startswith("--") else "calendar: "
        for option, name in _FIELDS.items():
            text = text.replace(f"Pass {option}", f"Give {option}").replace(option, name)
        raise InputError(f"{path}: {place}{'.' * bool(place)}{field}{text}") from None
