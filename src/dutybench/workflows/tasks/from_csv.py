"""Marketplace tasks from a sheet of things to buy."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from dutybench.core.errors import InputError
from dutybench.core.files import user_path
from dutybench.core.forms import refusing
from dutybench.core.text import counted
from dutybench.importers.sheets.headings import read_named
from dutybench.importers.sheets.prices import PriceReader
from dutybench.importers.sheets.purchases import RowReader
from dutybench.importers.sheets.table import read_sheet
from dutybench.language.currencies import narrowed
from dutybench.workflows.tasks.saving import TaskFile, save


def tasks_from_csv(
    file: str | Path,
    *,
    out: str | Path | None = None,
    force: bool = False,
    seed: int = 0,
    currency: str | None = None,
    decimal_mark: str | None = None,
    columns: Mapping[str, str] | Sequence[str] | str | None = None,
    sheet: str | None = None,
) -> TaskFile:
    """A task for each row with a `product`, a `buyer_limit` and perhaps a `list_price`.

    `seller_floor`, `description` and `currency` are optional columns. `columns` names headings that
    cannot be guessed: `{"buyer_limit": "Approved"}`. `sheet` picks one of a workbook's sheets.
    A missing floor is drawn from `seed`. `currency` applies to rows that name none.
    """
    path = user_path(file)
    if decimal_mark not in (None, ".", ","):
        raise InputError(f"--decimal-mark is . or , and not {decimal_mark!r}.")
    with refusing("--currency"):
        currency = narrowed((), currency)[0] if currency else None
    table = read_sheet(path, read_named(columns or {}), sheet)
    reader = RowReader(table, PriceReader(table, currency, decimal_mark), seed)
    tasks = reader.tasks()
    if not tasks:
        raise InputError(" ".join([f"{path}: has no products below its header.", *reader.notes()]))
    notes = [*table.notes, *reader.notes()]
    if unlisted := sum(task.list_price is None for task in tasks):
        notes.append(f"No list price is given for {counted(unlisted, 'product')}.")
    heading = "Made by dutybench tasks from-csv. After editing, run dutybench tasks check."
    return save("marketplace", tasks, heading, out, force=force, sources=[path], notes=notes)
