"""YAML as people mean it, within limits."""

import re
from collections.abc import Iterator
from contextlib import suppress
from importlib import resources
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any

import yaml

from dutybench.core.errors import InputError
from dutybench.core.files import MAX_BYTES, read_text
from dutybench.core.layout import PASTED, plainly_spaced, unfenced, with_tab_width

MAX_DEPTH = 50
MAX_YAML_NODES = 5_000_000
MAX_ALIASED_NODES = 1_000_000
"""How many values aliases may add to those that are written out."""


class Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """Leaves a scalar as text unless it is a plain number, `true`, `false` or null.

    YAML 1.1 would make `10:00` the number 600, `no` false and `1.200` the same as `1.2`. Left as
    text, they are read by the field that knows what it wants.
    """


def _number(loader: Any, node: yaml.ScalarNode) -> int | float | str:
    text: str = loader.construct_scalar(node)
    if re.fullmatch(r"0|-?[1-9][0-9]{0,17}", text):
        return int(text)
    if re.fullmatch(r"-?[0-9]+\.[0-9]+", text) and str(float(text)) == text:
        return float(text)
    return text


def _truth(loader: Any, node: yaml.ScalarNode) -> bool | str:
    text: str = loader.construct_scalar(node)
    return {"true": True, "false": False}.get(text, text)


Loader.add_constructor("tag:yaml.org,2002:int", _number)
Loader.add_constructor("tag:yaml.org,2002:float", _number)
Loader.add_constructor("tag:yaml.org,2002:bool", _truth)
Loader.add_constructor("tag:yaml.org,2002:timestamp", Loader.construct_scalar)
Loader.add_constructor("tag:yaml.org,2002:value", Loader.construct_scalar)


def read_yaml(path: Path, limit: int = MAX_BYTES) -> Any:
    """One YAML document, or JSON. Pass its data to `validate`, which knows the types wanted."""
    return read_with_text(path, limit)[0]


def read_with_text(path: Path, limit: int = MAX_BYTES) -> tuple[Any, str]:
    """Also the text that gave the data: the file's own lines, laid out with plain spaces."""
    text = unfenced(read_text(path, limit))
    if PASTED.search(text) and not _is_sound(text, path):
        text = plainly_spaced(text)
    try:
        return _load(text, path), text
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        cause = " ".join(part for part in (error.context, error.problem) if part)
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(f"{path}: not valid YAML: {' '.join(str(error).split())}.") from None
    if re.match(r"[ -]*\t", f"{text}\n".split("\n")[line]):
        if reading := _only_reading_of_tabs(text, path):
            return reading
        cause = "a tab leaves the line's level unclear. Indent with spaces"
    raise InputError(f"{path}, line {line + 1}: not valid YAML: {cause}.")


def _is_sound(text: str, path: Path) -> bool:
    """Whether it makes sense as it stands, so that its no-break spaces belong to its values."""
    try:
        data = _load(text, path)
    except (yaml.YAMLError, ValueError, InputError):
        return False
    if isinstance(data, str) or any(map(PASTED.search, _keys_in(data))):
        return False
    return not any(map(PASTED.match, _unquoted_at_line_starts(text)))


def _keys_in(data: Any) -> Iterator[str]:
    if isinstance(data, dict):
        yield from map(str, data)
        data = list(data.values())
    for item in data if isinstance(data, list) else ():
        yield from _keys_in(item)


def _unquoted_at_line_starts(text: str) -> Iterator[str]:
    """A list that is indented with no-break spaces is taken for one such text."""
    lines = f"{text}\n".splitlines()
    for event in yaml.parse(text, Loader):
        if isinstance(event, yaml.ScalarEvent) and event.value and not event.style:
            mark = event.start_mark
            if mark and not lines[mark.line][: mark.column].strip():
                yield event.value


def _only_reading_of_tabs(text: str, path: Path) -> tuple[Any, str] | None:
    """A tab's width is unknown, so all the widths that make YAML of the text must agree."""
    readings = []
    for width in range(2, 17):
        spaced = with_tab_width(text, width)
        with suppress(yaml.YAMLError, ValueError):
            readings.append((_load(spaced, path), spaced))
    return readings[0] if len({repr(data) for data, _ in readings}) == 1 else None


def _load(text: str, path: Path) -> Any:
    _check_shape(text, path)
    return yaml.load(text, Loader)


def read_packaged_yaml(package: str, name: str) -> Any:
    """A data file that ships with a package, and so needs no checks."""
    return load_yaml(resources.files(package).joinpath(name))


def load_yaml(file: Traversable) -> Any:
    return yaml.load(file.read_bytes(), Loader)


class _Collection:
    """A list or a mapping that is being parsed."""

    def __init__(self, event: yaml.CollectionStartEvent, nodes_before: int, is_json: bool) -> None:
        self.anchor = event.anchor
        self.nodes_before = nodes_before
        self._is_mapping = isinstance(event, yaml.MappingStartEvent)
        self._may_split_numbers = event.flow_style and not is_json
        self._keys: set[str] = set()
        self._children = 0
        self._last: yaml.NodeEvent | None = None

    def fault_in(self, child: yaml.NodeEvent) -> str | None:
        """What is wrong with its next key or value, though YAML allows it."""
        last, self._last = self._last, child
        self._children += 1
        if not isinstance(child, yaml.ScalarEvent):
            return None
        if self._may_split_numbers and (number := _split_number(last, child)):
            return (
                f"between brackets or braces a comma ends a value, so {number} is two. Write "
                f"{number.replace(',', '')}, or put a space after the comma"
            )
        if self._is_mapping and self._children % 2:
            if child.value in self._keys and child.value != "<<":
                return f"the key {child.value[:80]!r} is given twice"
            self._keys.add(child.value)
        return None


def _split_number(first: Any, second: Any) -> str | None:
    """A number such as `38,500`, if these two scalars are its halves."""
    if not isinstance(first, yaml.ScalarEvent) or first.style or second.style:
        return None
    if first.end_mark and first.end_mark.index + 1 != second.start_mark.index:
        return None
    before = re.search(r"(?<![\d.:])[1-9]\d{0,2}$", first.value)
    after = re.match(r"\d{3}(?!\d)", second.value)
    return f"{before[0]},{after[0]}" if before and after else None


def _check_shape(text: str, path: Path) -> None:
    """Refuses repeated keys and split numbers, and measures depth and size before building."""
    sizes: dict[str | None, int] = {}
    opened: list[_Collection] = []
    nodes = aliased = 0
    is_json = text.lstrip().startswith(("{", "["))
    for event in yaml.parse(text, Loader):
        if isinstance(event, yaml.CollectionEndEvent):
            closed = opened.pop()
            sizes[closed.anchor] = nodes - closed.nodes_before
        if not isinstance(event, yaml.NodeEvent):
            continue
        fault = opened[-1].fault_in(event) if opened else None
        nodes += 1
        if isinstance(event, yaml.AliasEvent):
            nodes += sizes.get(event.anchor, 0)
            aliased += sizes.get(event.anchor, 0)
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append(_Collection(event, nodes, is_json))
            sizes[event.anchor] = MAX_YAML_NODES  # An alias inside its own anchor never ends.
        elif isinstance(event, yaml.ScalarEvent) and event.anchor:
            sizes[event.anchor] = len(event.value) // 50  # Long text counts as many values.
        if len(opened) > MAX_DEPTH:
            fault = f"past the limit of {MAX_DEPTH} levels of nesting"
        elif aliased > MAX_ALIASED_NODES:
            fault = f"aliases expand past the limit of {MAX_ALIASED_NODES:,} values"
        elif nodes > MAX_YAML_NODES:
            fault = f"past the limit of {MAX_YAML_NODES:,} values"
        if fault:
            line = event.start_mark.line + 1 if event.start_mark else "?"
            raise InputError(f"{path}, line {line}: {fault}.")
