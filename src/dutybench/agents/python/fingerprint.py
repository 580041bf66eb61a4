"""A hash of an agent's code, so that an edited agent never inherits the old one's episodes."""

import ast
import inspect
import sys
from collections.abc import Iterator, Mapping
from enum import Enum
from functools import partial
from pathlib import Path, PurePath
from types import CodeType, FunctionType, MethodType
from typing import Any

from dutybench.core.values import digest

_MAX_DEPTH = 12


def source_fingerprint(path: Path) -> str:
    """Covers the file, and the files beside it that it imports."""
    sources: dict[Path, bytes] = {}
    waiting = [path]
    while waiting:
        file = waiting.pop()
        if file not in sources:
            sources[file] = file.read_bytes().replace(b"\r\n", b"\n")
            waiting.extend(_local_imports(sources[file], file, path.parent))
    return digest(sorted(source.decode("latin-1") for source in sources.values()))


def home_of(agent: Any) -> str:
    """The name of the module that defines the agent."""
    return str(getattr(unwrapped(agent), "__module__", ""))


def unwrapped(agent: Any) -> Any:
    return unwrapped(agent.func) if isinstance(agent, partial) else agent


def file_fingerprint(agent: Any) -> str | None:
    """None for an agent that has no file, as in a notebook."""
    file = getattr(sys.modules.get(home_of(agent)), "__file__", None)
    return source_fingerprint(Path(file)) if file and Path(file).is_file() else None


def object_fingerprint(agent: Any) -> str:
    """Also covers the values that the code closes over, which a script may vary between runs."""
    file = file_fingerprint(agent)
    return digest(file, _Reader(home_of(agent), has_file=file is not None).read(agent))


def _local_imports(source: bytes, file: Path, root: Path) -> Iterator[Path]:
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):
        return
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            base, names = root, [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            base = file.parents[min(node.level, len(file.parents)) - 1] if node.level else root
            names = [f"{node.module or ''}.{alias.name}" for alias in node.names]
        else:
            continue
        for name in names:
            place = base
            for part in filter(None, name.split(".")):
                # An agent inside a package imports its neighbours by the package's name.
                place = place if place == root and part == root.name else place / part
                yield from filter(Path.is_file, (Path(f"{place}.py"), place / "__init__.py"))


class _Reader:
    """Describes an object as JSON, going only into code from the agent's own module."""

    def __init__(self, module: str, has_file: bool) -> None:
        self._module = module
        self._has_file = has_file
        self._seen: set[int] = set()

    def read(self, value: Any, depth: int = 0) -> Any:
        if value is None or isinstance(value, str | bytes | int | float | Enum | PurePath):
            return repr(value)
        if depth > _MAX_DEPTH:
            return None
        parts = [self.read(part, depth + 1) for part in self._parts(value)]
        return sorted(parts, key=repr) if isinstance(value, set | frozenset) else parts

    def _parts(self, value: Any) -> list[Any]:
        if isinstance(value, Mapping):
            return list(value.items())
        if isinstance(value, list | tuple | set | frozenset):
            return list(value)
        if isinstance(value, partial):
            return [value.func, value.args, value.keywords]
        if isinstance(value, MethodType):
            return [value.__func__, value.__self__]
        if isinstance(value, staticmethod | classmethod):
            return [value.__func__]
        if isinstance(value, CodeType):
            return [value.co_code, value.co_consts, value.co_names]
        if getattr(value, "__module__", None) != self._module or id(value) in self._seen:
            return [getattr(value, "__qualname__", type(value).__qualname__)]
        self._seen.add(id(value))
        if isinstance(value, FunctionType):
            return [value.__code__, value.__defaults__, value.__kwdefaults__, self._used(value)]
        if inspect.isclass(value):
            members = {
                k: v for k, v in vars(value).items() if not k.startswith("__") or callable(v)
            }
            return [value.__bases__, self._settled(members)]
        return [type(value), getattr(value, "__dict__", None)]

    def _used(self, function: FunctionType) -> dict[str, Any]:
        names = _names_in(function.__code__)
        used = {name: function.__globals__[name] for name in names if name in function.__globals__}
        return self._settled({**used, **inspect.getclosurevars(function).nonlocals})

    def _settled(self, values: Mapping[str, Any]) -> dict[str, Any]:
        """Lists and sets are logs and caches more often than settings; a file shows their start."""
        changing = (list, set) if self._has_file else ()
        return {name: value for name, value in values.items() if not isinstance(value, changing)}


def _names_in(code: CodeType) -> list[str]:
    inner = (const for const in code.co_consts if isinstance(const, CodeType))
    return [*code.co_names, *(name for const in inner for name in _names_in(const))]
