"""Reading files as people save them, within limits, and writing them whole."""

import gzip
import json
import os
import re
import zlib
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from contextlib import suppress
from pathlib import Path
from typing import Any

from dutybench.core.errors import InputError

MAX_BYTES = 64 * 2**20
_GARBLED = re.compile(
    r"[À-ÿ]{4}|(?<![^\W\d])[À-ÿ]{3}(?![^\W\d])"  # A word in another alphabet.
    r"|([¡-ÿ])(?!\1)[¡-ÿ]{4}"  # Chinese or Korean.
    r"|[^\W\d][¡¢£¤¥¦§¨¬¯±¶¸¹¼½¾¿ˆ˜³][a-zà-ÿ]"  # A sign where another code page has a letter.
    r"|[a-z][ŠŒŽŸ]|ƒ"  # Mac Roman or Shift JIS.
    r"|Ã[\xa0-¿]|[ÄÅ][^\x00-\x7fÀ-ÿ][a-z]|â€"  # UTF-8 with a stray byte.
)
"""Other encodings, read as Windows-1252. Libraries that guess one garble many a short sheet."""


def user_path(name: str | Path) -> Path:
    """With `~` expanded. `Path.expanduser` would raise for a name such as `~$tasks.csv`."""
    return Path(os.path.expanduser(name))  # noqa: PTH111


def names_a_file(name: str) -> bool:
    """And not something built in. `Path.is_file` would raise for a name that is too long."""
    return bool(Path(name).suffix) or Path(name).name != name or os.path.isfile(name)  # noqa: PTH113


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    """The file's content, unzipped if it is gzipped."""
    data: bytes
    try:
        with path.open("rb") as file:
            zipped = file.peek(2)[:2] == b"\x1f\x8b"
            data = gzip.GzipFile(fileobj=file).read(limit + 1) if zipped else file.read(limit + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise InputError(f"{path}: the gzip data is cut short or damaged.") from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror or error}.") from None
    if len(data) > limit:
        raise InputError(f"{path}: larger than the limit of {limit / 2**20:g} MB.")
    return data


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    """UTF-8, UTF-16 or Windows-1252, with any line endings."""
    return decode(read_bytes(path, limit), path)


def decode(data: bytes, path: Path) -> str:
    """Text with `\\n` for each line ending, and no byte-order mark."""
    try:
        text = data.decode(_encoding_of(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"{path}, line {line}: cut short or damaged, or in an unknown encoding. "
            "Save it as UTF-8."
        ) from None
    if "\0" in text:
        raise InputError(f"{path}: not a text file, or in an unknown encoding. Save it as UTF-8.")
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _encoding_of(data: bytes) -> str:
    """Where none fits, it is UTF-8, whose error says which line is at fault."""
    if data.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        return "utf-16"
    with suppress(UnicodeDecodeError):
        data.decode()
        return "utf-8"
    western = "mac_roman" if b"\r" in data and b"\n" not in data else "cp1252"
    is_garbled = data.startswith(BOM_UTF8) or _GARBLED.search(data.decode(western, "replace"))
    return "utf-8" if is_garbled else western


def write_bytes(path: Path, content: bytes) -> None:
    """Makes the folder if need be. A reader sees the old file or the new, never half of one."""
    try:
        if path.exists() and not path.is_file():  # A pipe or a device cannot be replaced.
            path.write_bytes(content)
            return
        target = path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        partial = target.with_name(f".{target.name}.{os.getpid()}.partial")
        try:
            partial.write_bytes(content)
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror or error}.") from None


def parse_json(text: str, place: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        raise InputError(f"{place}: not valid JSON at {where}: {cause}.") from None
    except (RecursionError, ValueError):
        raise InputError(
            f"{place}: the JSON is nested too deeply, or a number is too long."
        ) from None
