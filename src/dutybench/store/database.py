"""Opening a run's SQLite file, and saying clearly what is wrong with it."""

import os
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.resources import files
from pathlib import Path

from filelock import FileLock, Timeout

from dutybench.core.errors import InputError
from dutybench.store.migrate import read_as_current

FILE_NAME = "run.sqlite"
FORMAT_VERSION = 2
_APPLICATION_ID = int.from_bytes(b"duty")
_WITHOUT_INDEX = f"?mode=ro&vfs={'win32' if os.name == 'nt' else 'unix'}-none"
_GO_ON = "What was stored is safe: {}, then run the same command to go on."
_FULL = "cannot write, the disk may be full ({}). " + _GO_ON.format("free some space")
_TROUBLES = {
    sqlite3.SQLITE_BUSY: "another program keeps it locked. " + _GO_ON.format("close that program"),
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: _FULL,
}


class StoreError(InputError):
    """The run's file cannot be read or written."""


class EmptyRun(InputError):
    """There is no run in the folder, or one that was stopped before it could store anything."""


def damaged(folder: Path, cause: object) -> StoreError:
    return StoreError(
        f"{folder / FILE_NAME}: not a usable run, as the file is damaged ({cause}). Copy it again "
        "from where it was made, with any -wal file beside it, or use another folder."
    )


@contextmanager
def decoding(folder: Path) -> Iterator[None]:
    """Around reading stored values. SQLite does not notice damage within one."""
    try:
        yield
    except (zlib.error, ValueError, TypeError):
        raise damaged(folder, "a stored value cannot be read") from None


@contextmanager
def explained(folder: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
        raise
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if not code:  # Python's own error, which would quote the bytes.
            raise damaged(folder, "a stored text cannot be read") from None
        if code == sqlite3.SQLITE_CORRUPT:
            raise damaged(folder, error) from None
        if "user-defined function" in str(error):  # Those of `migrate` raise nothing else.
            raise KeyboardInterrupt from None
        trouble = _TROUBLES.get(code, "not a usable run ({}).")
        raise StoreError(f"{folder / FILE_NAME}: {trouble.format(error)}") from None
    except OSError as error:
        raise StoreError(f"{error.filename or folder}: {error.strerror}.") from None


@contextmanager
def locked(path: Path, refusal: str) -> Iterator[None]:
    """Holds a lock file, which the system frees if we are killed. Makes its folder if need be."""
    lock = FileLock(path, blocking=False, thread_local=False)
    with explained(path.parent):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire()
        except Timeout:
            raise StoreError(f"{path.parent}: {refusal}") from None
    try:
        yield
    finally:
        lock.release()


def create(folder: Path) -> None:
    """Makes the run's file and tables, unless it has them."""
    with explained(folder), closing(sqlite3.connect(folder / FILE_NAME, timeout=30)) as db:
        if not db.execute("SELECT 1 FROM sqlite_master").fetchone():
            db.execute("PRAGMA journal_mode = WAL")
            schema = files(__package__).joinpath("schema.sql").read_text(encoding="utf-8")
            db.executescript(
                f"BEGIN; {schema}; PRAGMA application_id = {_APPLICATION_ID};"
                f"PRAGMA user_version = {FORMAT_VERSION}; COMMIT;"
            )


def connect(folder: Path) -> sqlite3.Connection:
    path = folder / FILE_NAME
    with explained(folder):
        if not path.is_file():
            raise EmptyRun(f"{folder}: no run here. `dutybench run --out {folder}` makes one.")
        access = _access(path)
        address = path.resolve().as_uri() + access
        db = sqlite3.connect(
            address, uri=True, timeout=30, isolation_level=None, check_same_thread=False
        )
        try:
            if access == _WITHOUT_INDEX:
                db.execute("PRAGMA locking_mode = EXCLUSIVE")  # Keeps the log's index in memory.
            _prepare(db, folder)
            _check_length(db, path)
        except BaseException:
            db.close()
            raise
    return db


def _access(path: Path) -> str:
    """WAL needs to make files beside the database, which a read-only folder forbids."""
    if os.access(path.parent, os.W_OK):
        return ""
    if not Path(f"{path}-wal").exists():
        return "?immutable=1"
    return "" if Path(f"{path}-shm").exists() else _WITHOUT_INDEX


def _check_length(db: sqlite3.Connection, path: Path) -> None:
    """SQLite reads the missing end of a page as zeros. A log may hold that page whole."""
    log = Path(f"{path}-wal")
    has_log = log.exists() and log.stat().st_size
    if not has_log and path.stat().st_size % db.execute("PRAGMA page_size").fetchone()[0]:
        raise damaged(path.parent, "its end is missing")


def _prepare(db: sqlite3.Connection, folder: Path) -> None:
    if not db.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise EmptyRun(f"{folder}: the run holds nothing yet.")
    if db.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
        raise StoreError(f"{folder / FILE_NAME}: not a dutybench run.")
    version = db.execute("PRAGMA user_version").fetchone()[0]
    if version > FORMAT_VERSION:
        raise StoreError(
            f"{folder}: the run has format version {version}, newer than the {FORMAT_VERSION} "
            "that this dutybench reads. Upgrade dutybench."
        )
    if version < FORMAT_VERSION:
        read_as_current(db)
    # A commit then survives a kill; only a power cut can lose the last few.
    db.execute("PRAGMA synchronous = NORMAL")
