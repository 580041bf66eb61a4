"""Reading files as people save them, within limits."""

import codecs
import gzip
import json
import re
import zlib
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from dutybench.core.errors import InputError

MAX_BYTES = 64 * 2**20
MAX_DEPTH = 50
MAX_YAML_NODES = 5_000_000


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    """The file's content, unzipped if it is gzipped."""
    try:
        with path.open("rb") as file:
            zipped = file.peek(2)[:2] == b"\x1f\x8b"
            data = (gzip.GzipFile(fileobj=file) if zipped else file).read(limit + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise InputError(f"{path}: the gzip data is cut short or damaged.") from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror or error}.") from None
    if len(data) > limit:
        raise InputError(f"{path}: larger than the limit of {limit / 2**20:g} MB.")
    return data


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    """UTF-8, UTF-16 or Windows-1252, with any line endings."""
    data = read_bytes(path, limit)
    utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if utf16 else ("utf-8-sig", "cp1252"):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise InputError(f"{path}: not a text file. Save it as UTF-8.")


def parse_json(text: str, place: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise InputError(f"{place}: not valid JSON at {where}: {error.msg}.") from None
    except (RecursionError, ValueError):
        raise InputError(
            f"{place}: the JSON is nested too deeply, or a number is too long."
        ) from None


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """Reads a bare `10:00` as text, where YAML 1.1 makes it the number 600."""


def _number(loader: Any, node: yaml.ScalarNode) -> Any:
    if ":" in node.value or re.fullmatch(r"0\d+", node.value):
        return node.value
    return yaml.SafeLoader.yaml_constructors[node.tag](loader, node)


_Loader.add_constructor("tag:yaml.org,2002:int", _number)
_Loader.add_constructor("tag:yaml.org,2002:float", _number)


def read_yaml(path: Path) -> Any:
    text = read_text(path)
    try:
        _check_shape(text, path)
        return yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(f"{path}{line}: not valid YAML: {error.problem}.") from None
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(f"{path}: not valid YAML: {' '.join(str(error).split())}.") from None


def _check_shape(text: str, path: Path) -> None:
    """Measures depth and size with aliases expanded, before anything is built."""
    sizes: dict[str | None, int] = {}
    opened: list[tuple[str | None, int]] = []
    nodes = 0
    for event in yaml.parse(text, _Loader):
        nodes += sizes.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, nodes))
            sizes[event.anchor] = MAX_YAML_NODES  # An alias inside its own anchor never ends.
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[anchor] = nodes - before
        if len(opened) > MAX_DEPTH or nodes > MAX_YAML_NODES:
            raise InputError(
                f"{path}, line {event.start_mark.line + 1}: past the limit of {MAX_DEPTH} levels "
                f"of nesting or {MAX_YAML_NODES:,} values, aliases expanded."
            )


def explain(error: ValidationError) -> str:
    """The first fault, as "field: cause"."""
    first = error.errors()[0]
    field = ".".join(map(str, first["loc"]))
    causes = {"missing": "is missing", "extra_forbidden": "is not a known field"}
    cause = causes.get(first["type"]) or first["msg"].removeprefix("Value error, ").rstrip(".")
    return f"{field}: {cause}" if field else cause
