"""Reading files as people save them, within limits, and writing them whole."""

import gzip
import json
import os
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import resources
from importlib.resources.abc import Traversable
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar, get_args

import yaml
from pydantic import BaseModel, ValidationError

from dutybench.core.errors import InputError, unknown

MAX_BYTES = 64 * 2**20
MAX_DEPTH = 50
MAX_YAML_NODES = 5_000_000
MAX_ALIASED_NODES = 1_000_000
"""How many values aliases may add to those that are written out."""
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "cp1251")
_TELLING = re.compile(rb"[\x80-\xff]{2}[\x80-\xffA-Za-z]*")
"""The bytes that tell encodings apart. A lone `à` is also a Russian word, and would mislead."""

Model = TypeVar("Model", bound=BaseModel)


def user_path(name: str | Path) -> Path:
    """With `~` expanded. `Path.expanduser` would raise for a name such as `~$tasks.csv`."""
    return Path(os.path.expanduser(name))  # noqa: PTH111


def names_a_file(name: str) -> bool:
    """And not something built in. `Path.is_file` would raise for a name that is too long."""
    return bool(Path(name).suffix) or Path(name).name != name or os.path.isfile(name)  # noqa: PTH113


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    """The file's content, unzipped if it is gzipped."""
    data: bytes
    try:
        with path.open("rb") as file:
            zipped = file.peek(2)[:2] == b"\x1f\x8b"
            data = gzip.GzipFile(fileobj=file).read(limit + 1) if zipped else file.read(limit + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise InputError(f"{path}: the gzip data is cut short or damaged.") from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror or error}.") from None
    if len(data) > limit:
        raise InputError(f"{path}: larger than the limit of {limit / 2**20:g} MB.")
    return data


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    """UTF-8, UTF-16, Windows-1252 or Windows-1251, with any line endings."""
    return decode(read_bytes(path, limit), path)


def decode(data: bytes, path: Path) -> str:
    """Text with `\\n` for each line ending, and no byte-order mark."""
    import chardet

    western = "mac_roman" if b"\r" in data and b"\n" not in data else "cp1252"
    sample = b" ".join(found[0] for found in islice(_TELLING.finditer(data), 1000))
    guess = chardet.detect(
        sample, include_encodings=(*_ENCODINGS, western), empty_input_encoding=western
    )
    try:
        text = data.decode(guess["encoding"] or western)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"{path}, line {line}: cut short or damaged, or in an unknown encoding. "
            "Save it as UTF-8."
        ) from None
    if "\0" in text:
        raise InputError(f"{path}: not a text file, or in an unknown encoding. Save it as UTF-8.")
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def write_bytes(path: Path, content: bytes) -> None:
    """Makes the folder if need be. A reader sees the old file or the new, never half of one."""
    try:
        if path.exists() and not path.is_file():  # A pipe or a device cannot be replaced.
            path.write_bytes(content)
            return
        target = path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        partial = target.with_name(f".{target.name}.{os.getpid()}.partial")
        try:
            partial.write_bytes(content)
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror or error}.") from None


def parse_json(text: str, place: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        raise InputError(f"{place}: not valid JSON at {where}: {cause}.") from None
    except (RecursionError, ValueError):
        raise InputError(
            f"{place}: the JSON is nested too deeply, or a number is too long."
        ) from None


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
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


_Loader.add_constructor("tag:yaml.org,2002:int", _number)
_Loader.add_constructor("tag:yaml.org,2002:float", _number)
_Loader.add_constructor("tag:yaml.org,2002:bool", _truth)
_Loader.add_constructor("tag:yaml.org,2002:timestamp", _Loader.construct_scalar)
_Loader.add_constructor("tag:yaml.org,2002:value", _Loader.construct_scalar)


def read_yaml(path: Path, limit: int = MAX_BYTES) -> Any:
    """One YAML document, or JSON. Pass its data to `validate`, which knows the types wanted."""
    text = read_text(path, limit)
    try:
        _check_shape(text, path)
        return yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        cause = " ".join(part for part in (error.context, error.problem) if part)
        if pasted := re.search(r"(?m)(?:^ *|:|^ *-)\xa0", text):
            line = f", line {text.count(chr(10), 0, pasted.end()) + 1}"
            cause = "a no-break space, as from a web page, stands where a plain space is needed"
        raise InputError(f"{path}{line}: not valid YAML: {cause}.") from None
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(f"{path}: not valid YAML: {' '.join(str(error).split())}.") from None


def line_of(path: Path, fault: str) -> int | None:
    """In a YAML file, the line of the field with which a fault from `explain` begins."""
    node, rest, line = yaml.compose(read_text(path), _Loader), field_name(fault), None
    while isinstance(node, yaml.CollectionNode):
        children = (
            [(field_name(key.value), key, value) for key, value in node.value]
            if isinstance(node, yaml.MappingNode)
            else [(str(place), item, item) for place, item in enumerate(node.value)]
        )
        named = [child for child in children if rest.startswith((f"{child[0]}.", f"{child[0]}:"))]
        if not named:
            break
        name, start, node = max(named, key=lambda child: len(child[0]))
        rest, line = rest[len(name) + 1 :], start.start_mark.line + 1
    return line


def read_packaged_yaml(package: str, name: str) -> Any:
    """A data file that ships with a package, and so needs no checks."""
    return load_yaml(resources.files(package).joinpath(name))


def load_yaml(file: Traversable) -> Any:
    return yaml.load(file.read_bytes(), _Loader)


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
    for event in yaml.parse(text, _Loader):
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


def validate(model: type[Model], written: Any) -> Model:
    """Reads what a person wrote, or raises `ValidationError`. It may mend `written` in place.

    `1984` is text where text is wanted, a field left blank takes its default, and `Buyer Limit` is
    the field `buyer_limit`.
    """
    while True:
        try:
            return model.model_validate(written)
        except ValidationError as error:
            mended = [_mend(written, fault["loc"], fault["type"]) for fault in error.errors()]
            if not any(mended):
                raise


def parse(kind: type[Model], written: Any, place: str | Path) -> Model:
    """`validate`, with a refusal that names `place`. A path is a YAML file of one `kind`."""
    try:
        return validate(kind, written)
    except ValidationError as error:
        fault = explain(error)
        if isinstance(place, Path) and (line := line_of(place, fault)):
            place = f"{place}, line {line}"
        raise InputError(f"{place}: {fault}.{_hint(kind, error)}") from None


def _hint(kind: type[BaseModel], error: ValidationError) -> str:
    """For a field that is not known, the nearest that is."""
    for fault in error.errors():
        if fault["type"] == "extra_forbidden":
            *parents, misspelt = fault["loc"]
            model: type[BaseModel] | None = kind
            for step in parents:
                if model and step in model.model_fields:
                    model = _model_in(model.model_fields[str(step)].annotation)
            if model:
                return unknown("field", str(misspelt), model.model_fields).partition("'.")[2]
    return ""


def _model_in(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)


def field_name(written: object) -> str:
    """`list_price` for `List Price` or `list-price`."""
    return re.sub(r"[\s_-]+", "_", str(written).strip().lower())


def _mend(written: Any, location: tuple[int | str, ...], fault: str) -> bool:
    with suppress(LookupError, TypeError):
        holder, key = written, location[-1]
        for step in location[:-1]:
            holder = holder[step]
        value = holder[key]
        if fault == "extra_forbidden":
            if field_name(key) in holder:
                return False
            holder[field_name(key)] = holder.pop(key)
        elif value is None and isinstance(holder, dict):
            del holder[key]
        elif fault == "string_type" and isinstance(value, int | float):
            holder[key] = json.dumps(value)
        else:
            return False
        return True
    return False


@contextmanager
def refusing(place: object) -> Iterator[None]:
    """A `ValueError` inside, pydantic's too, is the fault of what the user gave at `place`."""
    try:
        yield
    except ValueError as error:
        cause = explain(error) if isinstance(error, ValidationError) else str(error).rstrip(".")
        raise InputError(f"{place}: {cause}.") from None


def explain(error: ValidationError) -> str:
    """The first fault, as "field: cause". A misspelt field comes before the one found missing."""
    faults = error.errors()
    first = next((fault for fault in faults if fault["type"] == "extra_forbidden"), faults[0])
    field = ".".join(map(str, first["loc"]))[:200]
    cause = _CAUSES.get(first["type"]) or first["msg"].removeprefix("Value error, ").rstrip(".")
    return f"{field}: {cause}" if field else cause


_CAUSES = {
    "missing": "is missing",
    "extra_forbidden": "is not a known field",
    "model_type": "must be a mapping of fields, such as `name: value`",
    "string_type": "must be text",
    "tuple_type": "must be a list",
    "list_type": "must be a list",
}
