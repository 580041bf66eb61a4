"""The files that an agent is made of: its own, the user's modules that it imports, its prompts."""

import ast
import importlib.util
import os
import sysconfig
from collections.abc import Iterable, Iterator, Set
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from dutybench.agents.python.paths import Paths
from dutybench.core.values import digest

_TEXT_SUFFIXES = (".txt", ".md", ".yaml", ".yml", ".toml", ".j2", ".jinja", ".jinja2", ".prompt")
_INSTALLED = {"site-packages", "dist-packages"}
_NOT_THE_USERS = (Path(sysconfig.get_path("stdlib")).resolve(), Path(__file__).resolve().parents[2])


def is_users(file: str | Path | None) -> bool:
    """Whether it is code that the user edits, as opposed to Python's, a library's or ours."""
    if not file or not Path(file).is_absolute():
        return False
    path = Path(file).resolve()
    return _INSTALLED.isdisjoint(path.parts) and not any(map(path.is_relative_to, _NOT_THE_USERS))


class Sources:
    """Found by reading the code, so that it makes no difference what has been run so far."""

    def __init__(self, file: Path, package: str = "", options: Iterable[str] = ()) -> None:
        self.modules: dict[str, Path] = {}
        self.imported_late: set[str] = set()
        """Those of `modules` that a function imports when it is called."""
        self.hashes: dict[Path, str] = {}
        self.import_folders: list[Path] = []
        """What its code adds to `sys.path`."""
        self._built_folders: list[Path] = []
        self._not_found: set[str] = set()
        file = file.resolve()
        depth = len(package.split(".")) if package else 0
        self._root = file.parents[min(depth, len(file.parents) - 1)]
        self._own_package = package.partition(".")[0]
        self._add_texts(set(options), file.parent)
        waiting = [(file, package)]
        while waiting:
            waiting += self._read(*waiting.pop())
        self._add_found(self._not_found, self._built_folders)

    @property
    def fingerprint(self) -> str:
        """The same wherever the files lie."""
        return digest(sorted(self.hashes.values()))

    def _read(self, file: Path, package: str) -> Iterator[tuple[Path, str]]:
        """Takes in a module, and gives those that it imports, each with its package."""
        if file in self.hashes:
            return
        try:
            tree = ast.parse(self._add(file))
        except (SyntaxError, ValueError, OSError):
            return
        paths, outputs = Paths(tree, file), _not_inputs(tree)
        self.import_folders += paths.import_folders()
        placed = self._add_built(paths, outputs)
        self._add_texts(_literals(tree) - outputs, file.parent, placed)
        for statement, imported in _imports(tree, package):
            for name, path in self._locate(imported):
                self.modules[name] = path
                if statement.col_offset:
                    self.imported_late.add(name)
                yield path, name if path.name == "__init__.py" else name.rpartition(".")[0]

    def _add(self, file: Path) -> bytes:
        content = file.read_bytes().replace(b"\r\n", b"\n")
        self.hashes[file] = sha256(content).hexdigest()
        return content

    def _add_built(self, paths: Paths, outputs: set[str]) -> set[str]:
        """Takes in the texts whose whole path the code builds, and gives their names."""
        placed: set[str] = set()
        written = tuple(Path(name).name for name in outputs if name.endswith(_TEXT_SUFFIXES))
        for expression, path in paths.whole():
            if os.path.isdir(path):  # noqa: PTH112
                self._built_folders.append(path)
            elif not str(path).endswith(written) and self._add_found({path.name}, [path.parent]):
                placed |= _literals(expression)
        return placed

    def _add_texts(self, names: set[str], beside: Path, placed: Set[str] = frozenset()) -> None:
        """A name may be meant from here, from beside the code, or from a folder named with it."""
        found = self._add_found(names, (beside / name for name in ("", *names)))
        found |= self._add_found(names - placed, (Path.cwd() / name for name in ("", *names)))
        self._not_found |= names - placed - found

    def _add_found(self, names: Set[str], folders: Iterable[Path]) -> set[str]:
        texts = [name for name in names if name.lower().endswith(_TEXT_SUFFIXES)]
        found = set()
        for folder in filter(os.path.isdir, folders if texts else ()):
            for name in texts:
                with suppress(OSError, ValueError):
                    if (folder / name).is_file():
                        self._add((folder / name).resolve())
                        found.add(name)
        return found

    def _locate(self, imported: str) -> Iterator[tuple[str, Path]]:
        """The user's modules along a dotted name."""
        parts = imported.split(".")
        place = self._top(parts[0])
        if not is_users(place) and parts[0] != self._own_package:
            return
        for count in range(1, len(parts) + 1):
            if file := _module_at(place.joinpath(*parts[1:count])):
                yield ".".join(parts[:count]), file

    def _top(self, name: str) -> Path:
        """Where a top-level module is, without its suffix. One beside the agent comes first."""
        if _module_at(self._root / name):
            return self._root / name
        known = _imported_from(name)
        if known is None or is_users(known):
            for place in (folder / name for folder in self.import_folders):
                if _module_at(place) or (known is None and place.is_dir()):
                    return place
        return known or self._root / name


def _imported_from(name: str) -> Path | None:
    with suppress(ImportError, ValueError):
        spec = importlib.util.find_spec(name)
        if spec and spec.submodule_search_locations:
            return Path(next(iter(spec.submodule_search_locations)))
        if spec and spec.origin:
            return Path(spec.origin).with_suffix("")
    return None


def _module_at(place: Path) -> Path | None:
    files = (place / "__init__.py", Path(f"{place}.py"))
    return next((file.resolve() for file in files if file.is_file()), None)


def _imports(tree: ast.AST, package: str) -> Iterator[tuple[ast.stmt, str]]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((node, alias.name) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            with suppress(ImportError):
                base = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
                yield from ((node, f"{base}.{alias.name}") for alias in node.names)


def _literals(tree: ast.AST) -> set[str]:
    constants = (node.value for node in ast.walk(tree) if isinstance(node, ast.Constant))
    return {text for text in constants if isinstance(text, str) and "\n" not in text}


def _not_inputs(tree: ast.AST) -> set[str]:
    """Names of files that the code writes or hands to us. A growing log must not be an edit."""
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
    targets = [target for call in calls for target in _targets(call)]
    variables = {
        ast.unparse(node)
        for target in targets
        for node in ast.walk(target)
        if isinstance(node, ast.Name | ast.Attribute)
    }
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) in variables:
            targets.append(node.value)
    return {literal for target in targets for literal in _literals(target)}


def _targets(call: ast.Call) -> list[ast.AST]:
    if not isinstance(call.func, ast.Name | ast.Attribute):
        return []
    name = call.func.id if isinstance(call.func, ast.Name) else call.func.attr
    if name in ("write_text", "write_bytes"):
        return [call.func]
    opens_to_write = name == "open" and _literals(call) & {"w", "a", "wb", "ab", "w+", "a+"}
    logs = name == "basicConfig" or name.endswith("FileHandler")
    is_ours = ast.unparse(getattr(call.func, "value", call.func)) == "dutybench"
    return [call] if opens_to_write or logs or is_ours else []
