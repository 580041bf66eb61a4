"""Finding the agent that `python:FILE_OR_MODULE:NAME` names."""

import importlib
import importlib.util
import os
import sys
import traceback
from collections.abc import Collection
from contextlib import chdir, suppress
from importlib.metadata import entry_points
from pathlib import Path
from types import ModuleType
from typing import Any

from dutybench.agents.python.sources import Sources, is_users
from dutybench.agents.spec import AGENT_ENTRY_POINTS
from dutybench.core.errors import InputError, unknown
from dutybench.core.files import read_bytes, user_path
from dutybench.core.secrets import hide_keys, redact

_PACKAGE = Path(__file__).parents[2]
_LOADED: dict[Path, str] = {}
"""The hash of each file, as it was when an agent was last loaded from it."""


def load_agent(head: str, options: Collection[str]) -> tuple[str, Any, Sources | None]:
    """The agent's label, its class or function, and its files, which `options` may add to."""
    label = head
    if head in entry_points(group=AGENT_ENTRY_POINTS).names:
        point = entry_points(group=AGENT_ENTRY_POINTS)[head]
        where, name = point.module, point.attr
    else:
        where, _, name = head.removeprefix("python:").rpartition(":")
    if not where or not name:
        raise InputError(f"{head}: write a Python agent as python:my_agent.py:MyAgent.")
    sources: Sources | None
    here = Path.cwd()
    if where.endswith(".py") or not where.replace(".", "_").isidentifier():
        path = user_path(where)
        label = f"python:{path.name}:{name}"
        module, sources = _run_file(path, options)
    else:
        module = _import(where)
        with chdir(here):
            sources = sources_of(module, options)
        if sources and _forget_if_outdated(sources):
            sys.modules.pop(where, None)
            module = _import(where)
    return label, _member(module, name, where), sources


def sources_of(module: ModuleType | None, options: Collection[str] = ()) -> Sources | None:
    """None for a module that has no file, as in a notebook."""
    file = getattr(module, "__file__", None)
    if module is None or not file or not Path(file).is_file():
        return None
    sources = Sources(Path(file), module.__package__ or "", options)
    sources.modules[module.__name__] = Path(file).resolve()
    return sources


def check_imports(sources: Sources) -> None:
    """Python keeps one module of a name, so a late import could get another agent's."""
    _refuse_namesakes(sources, sources.imported_late)


def _refuse_namesakes(sources: Sources, names: Collection[str]) -> None:
    for name in sorted(name for name in names if "." not in name):
        found = importlib.util.find_spec(name)
        other = Path(found.origin).resolve() if found and found.origin else None
        if is_users(other) and other != sources.modules[name]:
            raise InputError(
                f"`import {name}` would give it {other}, not {sources.modules[name]}. "
                "Run each agent in a command of its own, with the same --out."
            )


def users_traceback(error: BaseException) -> str:
    """The traceback from the first frame that is the user's."""
    report = traceback.TracebackException.from_exception(error)
    ours = (str(_PACKAGE), "<frozen", str(Path(importlib.__file__).parent))
    while report.stack and report.stack[0].filename.startswith(ours):
        del report.stack[0]
    return hide_keys(redact("".join(report.format()).rstrip()))


def _import(name: str) -> ModuleType:
    _search_in(Path.cwd())
    try:
        return importlib.import_module(name)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{name}.".startswith(f"{error.name}."):
            raise InputError(f"No module named {name!r}. A file's name ends in .py.") from None
        raise InputError(f"{name} fails when imported.\n{users_traceback(error)}") from None


def _run_file(path: Path, options: Collection[str]) -> tuple[ModuleType, Sources]:
    source = read_bytes(path)
    path, here = path.resolve(), Path.cwd()
    _search_in(path.parent)
    searched = list(sys.path)
    sources = Sources(path, options=options)
    _forget_if_outdated(sources)
    module = _module(source, path, sources)
    if sys.path != searched:  # Its code may have worked out a folder that reading cannot.
        with chdir(here):
            sources = Sources(path, options=options)
        _refuse_namesakes(sources, sources.modules.keys() - sources.imported_late)
        if _forget_if_outdated(sources):
            del sys.modules[module.__name__]
            os.chdir(here)
            module = _module(source, path, sources)
    return module, sources


def _module(source: bytes, path: Path, sources: Sources) -> ModuleType:
    name = f"{path.stem.replace('.', '_')}_{sources.fingerprint}"
    if name not in sys.modules or sys.modules[name].__file__ != str(path):
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = str(path)
        try:
            # Compiled afresh: cached bytecode can miss an edit made within the same second.
            exec(compile(source, path, "exec", dont_inherit=True), vars(module))
        except (Exception, SystemExit) as error:
            del sys.modules[name]
            raise InputError(f"{path.name} fails when loaded.\n{users_traceback(error)}") from None
    return sys.modules[name]


def _forget_if_outdated(sources: Sources) -> bool:
    """Python would go on with a module from before an edit, or with another folder's namesake."""
    edited = any(_LOADED.get(file, now) != now for file, now in sources.hashes.items())
    loaded = {
        name: Path(file).resolve()
        for name in sources.modules
        if name != "__main__" and is_users(file := getattr(sys.modules.get(name), "__file__", ""))
    }
    outdated = edited or any(
        file != sources.modules[name] or (file not in _LOADED and _newer_than_its_bytecode(file))
        for name, file in loaded.items()
    )
    _LOADED.update(sources.hashes)
    if outdated:
        for name in list(sys.modules):
            if name in loaded or name.partition(".")[0] in loaded:
                del sys.modules[name]
        for file in loaded.values():
            with suppress(OSError):  # Bytecode can miss an edit made within the same second.
                _bytecode(file).unlink()
        importlib.invalidate_caches()
    return outdated


def _bytecode(file: Path) -> Path:
    return Path(importlib.util.cache_from_source(str(file)))


def _newer_than_its_bytecode(file: Path) -> bool:
    return _bytecode(file).exists() and file.stat().st_mtime > _bytecode(file).stat().st_mtime


def _search_in(folder: Path) -> None:
    sys.path[:] = [str(folder), *(entry for entry in sys.path if entry != str(folder))]


def _member(module: ModuleType, name: str, where: str) -> Any:
    if not hasattr(module, name):
        own = [
            k for k, v in vars(module).items() if getattr(v, "__module__", "") == module.__name__
        ]
        raise InputError(f"{where}: {unknown('class or function', name, own)}")
    return getattr(module, name)
