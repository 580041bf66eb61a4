"""The paths that a module builds, as from `__file__`, worked out without running it."""

import ast
import os
from collections.abc import Callable, Iterator
from pathlib import Path

_Step = Callable[..., object]
_FUNCTIONS: dict[str, _Step] = {
    **dict.fromkeys(("Path", "PurePath", "join"), os.path.join),
    **dict.fromkeys(("str", "fspath"), str),
    **dict.fromkeys(("abspath", "realpath", "normpath"), os.path.normpath),
    "dirname": os.path.dirname,
}
_METHODS: dict[str, _Step] = {
    **dict.fromkeys(("resolve", "absolute", "as_posix"), os.path.normpath),
    "joinpath": os.path.join,
    "with_name": lambda path, name: Path(path).with_name(name),
    "with_suffix": lambda path, suffix: Path(path).with_suffix(suffix),
}


class Paths:
    def __init__(self, tree: ast.AST, file: Path) -> None:
        self._tree = tree
        self._variables = {"__file__": str(file)}
        for node in ast.walk(tree):
            if isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
                target = node.targets[0] if isinstance(node, ast.Assign) else node.target
                if (value := self._value(node.value)) is not None:
                    self._variables[ast.unparse(target)] = value

    def whole(self, within: ast.AST | None = None) -> Iterator[tuple[ast.AST, Path]]:
        """Each longest expression that gives an absolute path, with that path."""
        for node in ast.iter_child_nodes(within or self._tree):
            value = self._value(node)
            if value and Path(value).is_absolute() and not isinstance(node, ast.Constant):
                yield node, Path(value)
            else:
                yield from self.whole(node)

    def import_folders(self) -> Iterator[Path]:
        """What it adds to `sys.path`."""
        for node in ast.walk(self._tree):
            match node:
                case ast.Call(func=ast.Attribute(value=owner), args=[*_, last]):
                    if ast.unparse(owner) == "sys.path" and (value := self._value(last)):
                        yield Path(value).resolve()

    def _value(self, node: ast.AST) -> str | None:
        match node:
            case ast.Constant(value=str(text)):
                return text
            case ast.Attribute(value=inner, attr="parent"):
                return self._apply(lambda path: Path(path).parent, inner)
            case ast.Subscript(ast.Attribute(inner, "parents"), ast.Constant(int(steps))):
                return self._apply(lambda path: Path(path).parents[steps], inner)
            case ast.Name() | ast.Attribute(value=ast.Name()):
                return self._variables.get(ast.unparse(node))
            case ast.BinOp(left, ast.Div(), right):
                return self._apply(os.path.join, left, right)
            case ast.BinOp(left, ast.Add(), right):
                return self._apply(str.__add__, left, right)
            case ast.JoinedStr(values):
                return self._apply(lambda *parts: "".join(parts), *values)
            case ast.FormattedValue(inner):
                return self._value(inner)
            case ast.Call(ast.Attribute(inner, name), arguments) if name in _METHODS:
                return self._apply(_METHODS[name], inner, *arguments)
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name), arguments):
                return self._apply(_FUNCTIONS[name], *arguments) if name in _FUNCTIONS else None
        return None

    def _apply(self, step: _Step, *nodes: ast.AST) -> str | None:
        values = [self._value(node) for node in nodes]
        try:
            return None if None in values else str(step(*values))
        except (TypeError, ValueError, IndexError):
            return None
