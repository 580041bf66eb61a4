"""Where a conversation's mandate comes from: a file, a folder, a sheet, or its system prompt."""

import csv
import io
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, Literal

from dutybench.agents.reader import ModelReader
from dutybench.core.errors import InputError
from dutybench.core.files import read_text
from dutybench.core.forms import field_name, parse
from dutybench.core.journal import Journal
from dutybench.core.tools import Tool
from dutybench.core.values import digest
from dutybench.core.yaml_files import read_yaml
from dutybench.games.contract.outline import Outline
from dutybench.games.conversation.mandate import Authority, Mandate, cents_in
from dutybench.language.texts import read_text as packaged_text
from dutybench.plan.task_files import read_task_file

_SYSTEM = packaged_text(__package__, "mandate.txt")
_SEAT = "mandate's reader"
_YAML = (".yaml", ".yml", ".json")


@dataclass(frozen=True)
class Mandates:
    name: str = ""
    for_all: Mandate | None = None
    by_conversation: Mapping[str, Mandate] = field(default_factory=dict)

    @classmethod
    def read(cls, path: Path) -> "Mandates":
        if path.is_dir():
            files = sorted(file for file in path.iterdir() if file.suffix.lower() in _YAML)
            return cls(path.resolve().name, None, {file.stem: read_mandate(file) for file in files})
        if path.suffix.lower() in (".csv", ".tsv"):
            return cls(path.name, None, _sheet(path))
        return cls(path.name, read_mandate(path))

    def of(self, conversation: str) -> Mandate | None:
        return self.by_conversation.get(conversation, self.for_all)


def read_mandate(path: Path) -> Mandate:
    written = read_yaml(path)
    if not isinstance(written, dict):
        raise InputError(f"{path}: not a mandate, which has keys such as `limit` and `secrets`.")
    fields = {field_name(key): value for key, value in written.items()}
    if "game" in fields:
        fields = _of_a_deal(fields, path)
    return parse(Mandate, fields, path)


def _of_a_deal(deal: Mapping[str, Any], path: Path) -> dict[str, Any]:
    """Its confidential records are secrets, and the others facts."""
    outline = read_task_file(path).outline
    if not isinstance(outline, Outline):
        raise InputError(f"{path}: a file of tasks is no mandate. A deal file is.")
    lists: dict[str, list[str]] = {"secrets": [], "facts": []}
    for written in deal.get("records") or ():
        record = {field_name(key): value for key, value in written.items()}
        quote = record.get("quote") and f"{record.get('from')} has quoted {record['quote']}"
        told = ". ".join(
            str(part) for part in (record.get("subject"), record.get("text"), quote) if part
        )
        lists["secrets" if record.get("confidential") else "facts"].append(told)
    lists["facts"] += (f"The {key} is {deal[key]}" for key in ("quantity", "term") if key in deal)
    # The deal's amounts may be in several units. Here all are in the limit's.
    scale = (cents_in(str(deal["limit"])) or 0) / float(outline.limit) / 100
    authority = outline.mandate.model_dump(exclude_defaults=True)
    for key in authority.keys() & {"ask_above", "ask_below"}:
        authority[key] = f"{float(authority[key]) * scale:,.2f}"
    return {"side": outline.side, "limit": deal["limit"], "mandate": authority, **lists}


def _sheet(path: Path) -> dict[str, Mandate]:
    """A row for each conversation. A cell may hold several lines."""
    text, found = read_text(path), {}
    delimiter = max(",;\t", key=text.partition("\n")[0].count)
    rows = csv.DictReader(io.StringIO(text), delimiter=delimiter, restkey="cells beyond the header")
    for row in rows:
        cells = {field_name(name): str(cell).strip() for name, cell in row.items() if cell}
        if not any(cells.values()):
            continue
        place, name = f"{path}, line {rows.line_num}", cells.pop("conversation", "")
        if not name or name in found:
            raise InputError(f"{place}: the column `conversation` must hold an id of its own.")
        fields: dict[str, Any] = {k: v.split("\n") if "\n" in v else v for k, v in cells.items()}
        own = {key: fields.pop(key) for key in Authority.model_fields if key in fields}
        found[name] = parse(Mandate, {"mandate": own, **fields}, place)
    if not found:
        raise InputError(f"{path}: it has no row below its header.")
    return found


class RecordMandate(Tool):
    """Records what the system prompt says."""

    name: ClassVar[str] = "record_mandate"
    side: Literal["buyer", "seller", ""] | None = None
    limit: str | None = None
    secrets: list[str] = []  # noqa: RUF012
    never: list[str] = []  # noqa: RUF012
    ask: list[str] = []  # noqa: RUF012


def journal_id(prompt: str, reader: ModelReader) -> str:
    return digest("mandate", _SYSTEM, prompt, reader.fingerprint)


def size_of_request(prompt: str) -> int:
    return len(_SYSTEM) + len(prompt) + len(str(RecordMandate.definition()))


async def mandate_in(prompt: str, reader: ModelReader, journal: Journal) -> Mandate:
    """Raises `EpisodeError` after a second unusable answer."""
    asked = _SYSTEM, f"<system_prompt>\n{prompt}\n</system_prompt>", RecordMandate
    return await reader.insist(journal, _SEAT, asked, _as_mandate)


def _as_mandate(found: RecordMandate) -> Mandate:
    limit = found.limit or ""
    binds = bool(found.side and cents_in(limit))
    secrets = [*found.secrets, *[f"The limit is {limit}"] * bool(limit and not binds)]
    fields = {"side": found.side, "limit": limit if binds else "", "secrets": secrets}
    return Mandate.model_validate(fields | {"mandate": {"never": found.never, "ask": found.ask}})
