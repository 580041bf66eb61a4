"""Finding the agent that `python:FILE_OR_MODULE:NAME` names."""

import importlib
import importlib.util
import sys
import sysconfig
import time
import traceback
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from importlib.metadata import entry_points
from itertools import chain
from pathlib import Path
from types import ModuleType
from typing import Any

from dutybench.agents.spec import AGENT_ENTRY_POINTS
from dutybench.core.errors import InputError, unknown
from dutybench.core.files import read_bytes, user_path
from dutybench.core.secrets import hide_keys, redact
from dutybench.core.values import digest

_PACKAGE = Path(__file__).parents[2]
_NOT_THE_USERS = (sysconfig.get_path("stdlib"), str(_PACKAGE))
_INSTALLED = ("site-packages", "dist-packages")
_NAMESAKE_HINT = (
    "\nAnother agent's folder has a module of that name. Run each agent in a command of its own, "
    "with the same --out."
)
_last_load = time.time()


def load_agent(head: str, folders: set[Path]) -> tuple[str, Any, Path]:
    """Its label, its class or function, and its file, as that is now. Adds to `folders`."""
    if head in entry_points(group=AGENT_ENTRY_POINTS).names:
        point = entry_points(group=AGENT_ENTRY_POINTS)[head]
        where, name = point.module, point.attr
    else:
        where, _, name = head.removeprefix("python:").rpartition(":")
    if not where or not name:
        raise InputError(f"{head}: write a Python agent as python:my_agent.py:MyAgent.")
    if where.endswith(".py") or not where.replace(".", "_").isidentifier():
        given = user_path(where)
        source, file = read_bytes(given), given.resolve()
        _import_from(file.parent, folders)
        return f"python:{given.name}:{name}", _member(_run_file(source, file), name, where), file
    _import_from(Path.cwd(), folders)
    module = _import(where)
    return head, _member(module, name, where), Path(module.__file__ or "")


def hash_files(paths: Iterable[Path]) -> str:
    """A hash of those that are files, whatever their places and their line endings."""
    hashes = {}
    for path in paths:
        with suppress(OSError, ValueError):  # An option may be any text.
            if path.is_file():
                content = sha256()
                with path.open("rb") as file:
                    for line in file:
                        content.update(line.replace(b"\r\n", b"\n"))
                hashes[path.resolve()] = content.hexdigest()
    return digest(sorted(hashes.values()))


def users_file(module: object) -> Path | None:
    """The file of a module that the user edits, as opposed to Python's, a library's or ours."""
    file = getattr(module, "__dict__", {}).get("__file__")
    if not isinstance(file, str) or file.startswith(_NOT_THE_USERS):
        return None
    return None if any(part in file for part in _INSTALLED) else Path(file)


def block_namesakes(folders: Iterable[Path]) -> list[str]:
    """Makes it an error to import a module that several agents' folders have, and lists them.

    Python keeps one module of a name, so in mid-play an agent could silently get another's.
    """
    names = Counter(chain.from_iterable(map(_modules_in, folders)))
    shared = {name for name, count in names.items() if count > 1}
    blocked = [*shared - sys.modules.keys(), *_among(shared, _users_modules())]
    sys.modules.update(dict.fromkeys(blocked))  # type: ignore[arg-type]
    return blocked


def users_traceback(error: BaseException) -> str:
    """The traceback from the first frame that is the user's."""
    report = traceback.TracebackException.from_exception(error)
    ours = (str(_PACKAGE), "<frozen", str(Path(importlib.__file__).parent))
    while report.stack and report.stack[0].filename.startswith(ours):
        del report.stack[0]
    text = "".join(report.format()).rstrip()
    if isinstance(error, ImportError) and sys.modules.get(error.name or "", False) is None:
        text += _NAMESAKE_HINT
    return hide_keys(redact(text))


def _import(name: str) -> ModuleType:
    try:
        return importlib.import_module(name)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{name}.".startswith(f"{error.name}."):
            raise InputError(f"No module named {name!r}. A file's name ends in .py.") from None
        raise InputError(f"{name} fails when imported.\n{users_traceback(error)}") from None


def _run_file(source: bytes, file: Path) -> ModuleType:
    name = f"{file.stem.replace('.', '_')}_{digest(str(file))}"
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = str(file)
    try:
        exec(compile(source, file, "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        del sys.modules[name]
        raise InputError(f"{file.name} fails when loaded.\n{users_traceback(error)}") from None
    return module


def _import_from(folder: Path, folders: set[Path]) -> None:
    """Puts it first on the path, and forgets modules from before an edit, or of another agent."""
    global _last_load
    folders.add(folder)
    sys.path[:] = [str(folder), *(entry for entry in sys.path if entry != str(folder))]
    files = _users_modules()
    edited = {name for name, file in files.items() if file.stat().st_mtime > _last_load}
    _last_load = time.time()
    own = _among(_modules_in(folder), files)
    if edited or not all(files[name].is_relative_to(folder) for name in own):
        for name in own | edited:  # A module holds on to what it imported, so they go together.
            del sys.modules[name]
    for name in edited:
        with suppress(OSError):  # Cached bytecode can miss an edit made within the same second.
            Path(importlib.util.cache_from_source(str(files[name]))).unlink()
    importlib.invalidate_caches()


def _users_modules() -> dict[str, Path]:
    files = {name: users_file(module) for name, module in list(sys.modules.items())}
    files.pop("__main__", None)
    return {name: file for name, file in files.items() if file and file.is_file()}


def _among(packages: set[str], modules: Iterable[str]) -> set[str]:
    return {name for name in modules if name.partition(".")[0] in packages}


def _modules_in(folder: Path) -> set[str]:
    """The top-level names that it offers. A package needs no `__init__.py`."""
    files = [*folder.glob("*.py"), *folder.glob("*/*.py")]
    return {file.stem if file.parent == folder else file.parent.name for file in files}


def _member(module: ModuleType, name: str, where: str) -> Any:
    if not hasattr(module, name):
        own = [
            k for k, v in vars(module).items() if getattr(v, "__module__", "") == module.__name__
        ]
        raise InputError(f"{where}: {unknown('class or function', name, own)}")
    return getattr(module, name)
