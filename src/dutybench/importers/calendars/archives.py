"""The owner's calendar in a zip archive, as Google exports it."""

import re
from pathlib import Path, PurePosixPath

from dutybench.core.errors import InputError
from dutybench.importers.archives import check_unpacked_size, opened_archive

_CALENDAR_NAME = re.compile(rb"^X-WR-CALNAME[^:\n]*:([^\r\n]*)", re.MULTILINE)
_HEAD_BYTES = 2048


def unpack_calendar(
    data: bytes, path: Path, limit: int, wanted: str | None, email: str | None
) -> tuple[bytes, str, list[str]]:
    """The calendar's content, its name in the archive, and the names of the others."""
    with opened_archive(data, path) as archive:
        members = {
            member.filename: member
            for member in archive.infolist()
            if member.filename.lower().endswith((".ics", ".ical", ".ifb"))
            and not PurePosixPath(member.filename).name.startswith(".")
        }
        if not members:
            raise InputError(f"{path}: the archive holds no .ics file.")
        names = {}
        for filename, member in members.items():
            with archive.open(member) as file:
                own = _CALENDAR_NAME.findall(file.read(_HEAD_BYTES))
            inner = PurePosixPath(filename)
            known_as = [
                filename,
                inner.name,
                inner.stem,
                *(n.decode(errors="replace") for n in own),
            ]
            names[filename] = {name.strip().casefold() for name in known_as}
        chosen = _choose(names, path, wanted, email)
        if len(chosen) != 1:
            listing = ", ".join(repr(name) for name in members)[:1000]
            raise InputError(f"{path}: holds {listing}. Choose one with --calendar NAME.")
        check_unpacked_size([members[chosen[0]]], limit, path)
        with archive.open(members[chosen[0]]) as file:
            return file.read(limit), chosen[0], [name for name in members if name != chosen[0]]


def _choose(
    names: dict[str, set[str]], path: Path, wanted: str | None, email: str | None
) -> list[str]:
    if wanted is not None:
        return [file for file in names if wanted.strip().casefold() in names[file]]
    if len(names) == 1:
        return list(names)
    # Google names the archive and the main calendar after the owner's address.
    owner = (email or path.name.partition(".ical")[0].removesuffix(".zip")).strip().casefold()
    if "@" in owner or email:
        return [
            file
            for file in names
            if any(name == owner or name.endswith(f"_{owner}") for name in names[file])
        ]
    return [
        file
        for file in names
        if "@" in PurePosixPath(file).name and not re.search(r"[.@]google\.com\.\w+$", file)
    ]
