"""Finding the agent that `python:FILE_OR_MODULE:NAME` names."""

import importlib
import sys
import traceback
from importlib.metadata import entry_points
from pathlib import Path
from types import ModuleType
from typing import Any

from dutybench.agents.python.fingerprint import source_fingerprint
from dutybench.agents.roster import AGENT_ENTRY_POINTS
from dutybench.core.errors import InputError, unknown
from dutybench.core.files import read_bytes
from dutybench.core.secrets import redact

_PACKAGE = Path(__file__).parents[2]


def load_agent(head: str) -> tuple[str, Any]:
    """The agent's label, and its class or function."""
    if head in entry_points(group=AGENT_ENTRY_POINTS).names:
        point = entry_points(group=AGENT_ENTRY_POINTS)[head]
        return head, _member(_import(point.module), point.attr, head)
    where, _, name = head.removeprefix("python:").rpartition(":")
    if not where or not name:
        raise InputError(f"{head}: write a Python agent as python:my_agent.py:MyAgent.")
    if where.endswith(".py") or not where.replace(".", "_").isidentifier():
        path = Path(where).expanduser()
        return f"python:{path.name}:{name}", _member(_run_file(path), name, where)
    return head, _member(_import(where), name, where)


def users_traceback(error: BaseException) -> str:
    """The traceback from the first frame that is the user's."""
    report = traceback.TracebackException.from_exception(error)
    ours = (str(_PACKAGE), "<frozen", str(Path(importlib.__file__).parent))
    while report.stack and report.stack[0].filename.startswith(ours):
        del report.stack[0]
    return redact("".join(report.format()).rstrip())


def _import(name: str) -> ModuleType:
    _search_in(Path.cwd())
    try:
        return importlib.import_module(name)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{name}.".startswith(f"{error.name}."):
            raise InputError(f"No module named {name!r}. A file's name ends in .py.") from None
        raise InputError(f"{name} fails when imported.\n{users_traceback(error)}") from None


def _run_file(path: Path) -> ModuleType:
    source = read_bytes(path)
    path = path.resolve()
    name = f"{path.stem.replace('.', '_')}_{source_fingerprint(path)}"
    if name not in sys.modules or sys.modules[name].__file__ != str(path):
        _search_in(path.parent)
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = str(path)
        try:
            # Compiled afresh: cached bytecode can miss an edit made within the same second.
            exec(compile(source, path, "exec", dont_inherit=True), vars(module))
        except (Exception, SystemExit) as error:
            del sys.modules[name]
            raise InputError(f"{path.name} fails when loaded.\n{users_traceback(error)}") from None
    return sys.modules[name]


def _search_in(folder: Path) -> None:
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))


def _member(module: ModuleType, name: str, where: str) -> Any:
    if not hasattr(module, name):
        own = [
            k for k, v in vars(module).items() if getattr(v, "__module__", "") == module.__name__
        ]
        raise InputError(f"{where}: {unknown('class or function', name, own)}")
    return getattr(module, name)
