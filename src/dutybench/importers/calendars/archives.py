"""The owner's calendar in a zip archive, as Google exports it."""

import re
from pathlib import Path, PurePosixPath
from zipfile import ZipFile

from dutybench.core.errors import InputError
from dutybench.importers.archives import check_unpacked_size, opened_archive

_CALENDAR_NAME = re.compile(r"^X-WR-CALNAME[^:\n]*:([^\r\n]*)", re.MULTILINE)
_CALENDAR_FILE = re.compile(r"[^.].*\.(ics|ical|ifb)", re.IGNORECASE)
_HEAD_BYTES = 2048


def unpack_calendar(
    data: bytes, path: Path, limit: int, wanted: str | None, email: str | None
) -> tuple[bytes, str, list[str]]:
    """The calendar's content, its name in the archive, and the names of the others."""
    with opened_archive(data, path) as archive:
        names = {
            file: _names_of(archive, file)
            for file in archive.namelist()
            if _CALENDAR_FILE.fullmatch(PurePosixPath(file).name)
        }
        if not names:
            raise InputError(f"{path}: the archive holds no .ics file.")
        if wanted is not None:
            chosen = [file for file in names if wanted.strip().casefold() in names[file]]
        else:
            # Google names the archive and the main calendar after the owner's address.
            owner = email or path.name.partition(".ical")[0].removesuffix(".zip")
            chosen = [file for file in names if len(names) == 1 or _is_own(names[file], owner)]
        if len(chosen) != 1:
            listing = ", ".join(map(repr, names))[:1000]
            raise InputError(f"{path}: holds {listing}. Choose one with --calendar NAME.")
        [name] = chosen
        check_unpacked_size([archive.getinfo(name)], limit, path)
        with archive.open(name) as opened:
            return opened.read(limit), name, [other for other in names if other != name]


def _names_of(archive: ZipFile, file: str) -> set[str]:
    with archive.open(file) as opened:
        own = _CALENDAR_NAME.findall(opened.read(_HEAD_BYTES).decode(errors="replace"))
    inner = PurePosixPath(file)
    return {name.strip().casefold() for name in (file, inner.name, inner.stem, *own)}


def _is_own(names: set[str], owner: str) -> bool:
    """Where the owner is unknown, any address will do that is not one of Google's own."""
    address = re.escape(owner.strip()) if "@" in owner else r".+@(?!(.*\.)?google\.com\b).+"
    return any(re.fullmatch(f"(.*_)?{address}", name, re.IGNORECASE) for name in names)
