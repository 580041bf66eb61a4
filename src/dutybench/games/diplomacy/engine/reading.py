"""Builds a position from plain data, and refuses one that is impossible."""

import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from typing import Any, cast

from dutybench.core.errors import InputError, unknown
from dutybench.games.diplomacy.engine.board import CENTRES, COASTS, MOVES, NAMES, POWERS
from dutybench.games.diplomacy.engine.notation import MAX_ORDER_LENGTH, standard_words
from dutybench.games.diplomacy.engine.orders import IllegalOrder
from dutybench.games.diplomacy.engine.position import (
    Dislodged,
    Frozen,
    Phase,
    Position,
    Rules,
    Unit,
)

_PHASE = re.compile(r"[SF][0-9]{4}[MR]|W[0-9]{4}A")
_FIELDS = ("phase", "units", "centers", "dislodged", "welfare")


def read_position(written: object, rules: Rules = "welfare") -> Position:
    """The inverse of `Position.to_dict`. An `InputError` names the unit or centre at fault."""
    data = read_fields(written, "A position", _FIELDS)
    phase = read_phase(data.get("phase"))
    units: dict[str, Unit] = {}
    for power, texts in by_power(data.get("units"), "units", list):
        for text in texts:
            unit = _read_unit(power, text)
            _refuse_sharing(unit, units.get(unit.province))
            units[unit.province] = unit
    dislodged = _read_dislodged(data.get("dislodged"), units)
    if dislodged and phase.kind != "R":
        unit = next(iter(dislodged.values())).unit
        raise InputError(f"{_named(unit)} is dislodged, but {phase} is not a retreat phase.")
    welfare = dict.fromkeys(POWERS, 0)
    for power, points in by_power(data.get("welfare"), "welfare", int):
        if points < 0:
            raise InputError(f"The welfare of {power} cannot be negative.")
        welfare[power] = points
    owners = _read_owners(data.get("centers"))
    return Position(rules, phase, Frozen(units), Frozen(owners), Frozen(dislodged), Frozen(welfare))


def read_fields(data: object, what: str, fields: Sequence[str]) -> dict[str, Any]:
    """An object's fields, in any letter case. Others are ignored, unless one looks like a typo."""
    if not isinstance(data, Mapping):
        raise InputError(f"{what} must be an object with {', '.join(fields)}.")
    given = {str(key).strip().lower(): value for key, value in data.items()}
    if "centres" in given:
        given.setdefault("centers", given.pop("centres"))
    absent = [field for field in fields if field not in given]
    for key in given:
        if key not in fields and get_close_matches(key[:40], absent, n=1, cutoff=0.75):
            raise InputError(unknown("field", key, fields))
    return given


def read_phase(written: object) -> Phase:
    text = written.strip().upper() if isinstance(written, str) else ""
    if not _PHASE.fullmatch(text):
        found = "is missing" if written is None else f"{str(written)[:40]!r} is not valid"
        raise InputError(f"The phase {found}. Write it like S1901M, F1901R or W1901A.")
    return Phase(cast(Any, text[0]), int(text[1:5]), cast(Any, text[5]))


def by_power(table: object, field: str, shape: type) -> Iterator[tuple[str, Any]]:
    """The entries of a table keyed by power, in any letter case. Each must be of type `shape`."""
    if table is None:
        return
    wanted = {list: "a list", dict: "an object", int: "a whole number"}[shape]
    if not isinstance(table, Mapping):
        raise InputError(f"{field!r} must be an object that gives {wanted} for each power.")
    for name, entry in table.items():
        power = str(name).strip().upper()
        if power not in POWERS:
            raise InputError(f"In {field!r}: {unknown('power', str(name), POWERS)}")
        if shape is list and isinstance(entry, tuple):
            entry = list(entry)
        if isinstance(entry, shape) and not isinstance(entry, bool):
            yield power, entry
        elif entry is not None:
            raise InputError(f"{field!r} of {power} must be {wanted}.")


def _words(text: object, what: str) -> list[str]:
    if not isinstance(text, str) or len(text) > MAX_ORDER_LENGTH:
        raise InputError(f"{what} must be a short text.")
    words = text.split()
    if words and words[-1] in NAMES and words[:-1] in ([], ["A"], ["F"]):
        return words
    try:
        return standard_words(text)
    except IllegalOrder as error:
        raise InputError(f"{what}: {error}") from None


def _named(unit: Unit) -> str:
    return f"{unit.power}'s {unit}"


def _read_unit(power: str, text: object) -> Unit:
    what = f"{power}'s unit {str(text)[:40]!r}"
    words = _words(text, what)
    if str(text).count("*") == 1:  # Stars in pairs are Markdown.
        raise InputError(f"{what} is marked as dislodged. List it under 'dislodged', with no star.")
    if len(words) != 2 or words[0] not in MOVES or words[1][:3] not in NAMES:
        raise InputError(f"{what} cannot be read. Write it like A PAR or F STP/SC.")
    unit = Unit(power, *words)
    if unit.location in MOVES[unit.kind]:
        return unit
    if unit.kind == "A":
        cause = "an army has no coast" if unit.province in COASTS else "an army cannot be at sea"
    elif unit.province in COASTS:
        cause = f"a fleet there is on {' or '.join(COASTS[unit.province])}"
    else:
        cause = "a fleet cannot be inland"
    raise InputError(f"{_named(unit)} is impossible: {cause}.")


def _refuse_sharing(unit: Unit, other: Unit | None) -> None:
    if other:
        raise InputError(f"{_named(unit)} is impossible: {_named(other)} is in the same province.")


def _read_dislodged(table: object, units: Mapping[str, Unit]) -> dict[str, Dislodged]:
    dislodged: dict[str, Dislodged] = {}
    for power, entries in by_power(table, "dislodged", dict):
        for text, places in entries.items():
            unit = _read_unit(power, text)
            if unit.province in dislodged:
                _refuse_sharing(unit, dislodged[unit.province].unit)
            if unit.province in units and units[unit.province].power == power:
                raise InputError(f"{_named(unit)} is impossible: no power dislodges its own unit.")
            if not isinstance(places, list | tuple):
                raise InputError(f"The retreats of {_named(unit)} must be a list.")
            what = f"A retreat of {_named(unit)}"
            retreats = sorted({" ".join(_words(place, what)) for place in places})
            for place in retreats:
                if place not in MOVES[unit.kind][unit.location] or place[:3] in units:
                    raise InputError(f"{what} is impossible: {place} is occupied or out of reach.")
            dislodged[unit.province] = Dislodged(unit, tuple(retreats))
    return dislodged


def _read_owners(table: object) -> dict[str, str]:
    owners: dict[str, str] = {}
    for power, texts in by_power(table, "centers", list):
        for text in texts:
            what = f"{power}'s centre {str(text)[:40]!r}"
            words = _words(text, what)
            if len(words) != 1 or words[0][:3] not in CENTRES:
                raise InputError(f"{what} is not a supply centre.")
            if owners.setdefault(words[0][:3], power) != power:
                raise InputError(f"{what} is also owned by {owners[words[0][:3]]}.")
    return owners
