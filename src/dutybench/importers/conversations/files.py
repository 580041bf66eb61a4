"""Files of conversations, known by their content. One broken record does not stop the rest."""

import csv
import gzip
import io
import json
import zlib
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any

from dutybench.core.errors import InputError
from dutybench.core.files import decode, parse_json, read_text
from dutybench.importers.conversations import platforms
from dutybench.importers.conversations.chats import Chats, is_chat
from dutybench.importers.conversations.mail import Mail, is_mail, mail_threads, mails_in, read_mail
from dutybench.importers.conversations.messages import first, inner
from dutybench.importers.conversations.shape import Conversation
from dutybench.importers.conversations.spans import is_span, span_steps
from dutybench.importers.conversations.traces import NO_TEXT, Step, threads

MAX_FILE_BYTES = 4 * 2**30
MAX_RECORD_BYTES = 256 * 2**20
"""Of one line, or of a file that is one JSON document."""
_PLAIN_SHAPE = '{"id": "7", "messages": [{"role": "user", "content": "..."}, {"role": "assistant", "content": "..."}]}'  # noqa: E501
_DAMAGE = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
"""What a record of the wrong shape raises, wherever in it the fault lies."""


def files_in(paths: Iterable[Path]) -> list[Path]:
    """A folder stands for its files."""
    found = (sorted(path.rglob("[!.]*")) if path.is_dir() else [path] for path in paths)
    return [file for own in found for file in own if not file.is_dir()]


def read_conversations(
    paths: Sequence[Path], agents: Collection[str] = (), colleagues: Collection[str] = ()
) -> list[Conversation]:
    """Of files, and of the files in folders. A thread may run through several of them."""
    found = _Found()
    for file in files_in(paths):
        found.read(file)
    traced = list(threads([*found.steps, *map(platforms.run_step, found.runs.values())]))
    if (found.steps or found.runs) and all(each.fault for each in traced):
        raise InputError(f"{found.traced}: {NO_TEXT}.")
    addresses = ([name.strip().lower() for name in names] for names in (agents, colleagues))
    return [*found.chats, *traced, *mail_threads(found.mails, *addresses), *found.broken]


class _Found:
    def __init__(self) -> None:
        self.chats, self.steps, self.mails = Chats(), list[Step](), list[Mail]()
        self.runs: dict[str, dict[str, Any]] = {}
        self.broken: list[Conversation] = []
        self.traced: Path | None = None

    def read(self, path: Path) -> None:
        broken, sound = len(self.broken), 0
        for place, record in _records(path):
            try:
                self._add(record, path)
                sound += 1
            except _DAMAGE as error:
                fault = f"{path}{place}: {_cause(error)}"
                self.broken.append(Conversation(f"{path.name}{place}", fault=fault))
        if not sound:
            fault = self.broken[broken].fault if self.broken[broken:] else f"{path}: it is empty"
            raise InputError(f"{fault}. Any log can be given as lines such as: {_PLAIN_SHAPE}")

    def _add(self, record: Any, path: Path) -> None:
        if isinstance(record, bytes):
            self.mails.append(read_mail(record))
            return
        record = json.loads(record) if isinstance(record, str) else record
        if isinstance(record, list):
            self.chats.add({"messages": record})
        elif platforms.is_run(record):  # A run may come in two halves, as it begins and as it ends.
            known = self.runs.setdefault(str(first(record, "id", "run_id")), {})
            known |= {key: value for key, value in record.items() if value is not None}
            platforms.run_step(known)
        elif is_span(record):
            self.steps += list(span_steps(record))
        elif platforms.is_observation(record):
            self.steps += list(platforms.observation_steps(record))
        elif is_chat(record):
            self.chats.add(record)
        else:
            raise ValueError("not a chat log, trace or mail in a known format")
        self.traced = self.traced or (path if self.steps or self.runs else None)


def _cause(error: Exception) -> str:
    if isinstance(error, json.JSONDecodeError):
        return f"not valid JSON at column {error.colno}"
    if isinstance(error, RecursionError):
        return "it is nested too deeply"
    plain = type(error) in (ValueError, LookupError)
    return str(error) if plain else "a field is missing, or has the wrong shape"


def _records(path: Path) -> Iterator[tuple[str, Any]]:
    """Each with its place: a mail's bytes, a line's text, or a part of a document or table."""
    try:
        with path.open("rb") as raw:
            file: Any = gzip.GzipFile(fileobj=raw) if raw.peek(2)[:2] == b"\x1f\x8b" else raw
            lines = _lines(file, path)
            start = list(islice(lines, 200))
            if is_mail(b"".join(start)):
                yield from ((f", line {n}", mail) for n, mail in mails_in(chain(start, lines)))
            elif _is_json_lines(start):
                yield from _numbered(decode(line, path) for line in chain(start, lines))
            else:
                yield from _whole(read_text(path, MAX_RECORD_BYTES), path)
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{path}: {getattr(error, 'strerror', None) or error}.") from None


def _lines(file: IO[bytes], path: Path) -> Iterator[bytes]:
    too_large = path.stat().st_size > MAX_FILE_BYTES
    while line := file.readline(MAX_RECORD_BYTES):
        if too_large or len(line) == MAX_RECORD_BYTES or file.tell() > MAX_FILE_BYTES:
            raise InputError(f"{path}: over the limit of 4 GB a file, or 256 MB a line. Split it.")
        yield line


def _is_json_lines(start: Sequence[bytes]) -> bool:
    """Several lines, of which most are whole values. UTF-16 must be decoded as a whole."""
    lines = [line.rstrip() for line in start if line.strip()]
    whole = sum(line[:1] + line[-1:] in (b"{}", b"[]") for line in lines)
    return len(lines) > 1 and 2 * whole > len(lines) and b"\0" not in lines[0]


def _whole(text: str, path: Path) -> Iterable[tuple[str, Any]]:
    lines = text.split("\n")
    if _is_json_lines([line.encode() for line in lines[:200]]) or text.count("}\n{") == 1:
        return _numbered(lines)
    if text.lstrip().startswith(("{", "[")):
        return _entries(parse_json(text, str(path)))
    if "traceId" in lines[0]:
        csv.field_size_limit(MAX_RECORD_BYTES)
        rows = csv.DictReader(io.StringIO(text))
        return ((f", line {rows.line_num}", row) for row in rows)
    return [("", {})] if text.strip() else []


def _numbered(lines: Iterable[str]) -> Iterator[tuple[str, str]]:
    return ((f", line {n}", line) for n, line in enumerate(lines, start=1) if line.strip())


def _entries(document: Any) -> Iterable[tuple[str, Any]]:
    if first(document, "post", "patch"):
        document = [*document.get("post", ()), *document.get("patch", ())]
    document = inner(document, "data", "runs")
    if not isinstance(document, list) or all(first(each, "role") for each in document):
        return [("", document)]
    return ((f", entry {number}", each) for number, each in enumerate(document, start=1))
