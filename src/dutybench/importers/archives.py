"""Zip archives, which workbooks are too, measured before anything is unpacked."""

import io
import lzma
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from dutybench.core.errors import InputError

MAX_MEMBERS = 2_000
_MEMBER_MARK = b"PK\x01\x02"
_FAULTS = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, ValueError)


def is_archive(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


@contextmanager
def opened_archive(data: bytes, path: Path) -> Iterator[zipfile.ZipFile]:
    """Damage that shows while a member is read becomes an `InputError` too."""
    if data.count(_MEMBER_MARK) > MAX_MEMBERS:
        raise InputError(f"{path}: past the limit of {MAX_MEMBERS:,} files in an archive.")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            yield archive
    except RuntimeError:
        raise InputError(f"{path}: has a password or an unknown compression. Unpack it.") from None
    except _FAULTS:
        raise InputError(f"{path}: is cut short or damaged. Save or download it again.") from None


def check_unpacked_size(members: list[zipfile.ZipInfo], limit: int, path: Path) -> None:
    """The sizes that an archive states will do, since no more than that is ever unpacked."""
    if sum(member.file_size for member in members) > limit:
        raise InputError(f"{path}: unpacks to more than the limit of {limit // 2**20} MB.")
