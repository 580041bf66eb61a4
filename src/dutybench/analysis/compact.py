"""Rows for a report, which holds all of a run's at once."""

from collections.abc import Iterator, MutableMapping
from functools import cache
from typing import Any, cast

from dutybench.store.records import Row

_COMMON = {0.0: 0.0, 1.0: 1.0}


def compact(row: Row) -> Row:
    """It serves as the dict did, in under a third of the memory."""
    return cast(Row, _CompactRow(row))


class _CompactRow(MutableMapping[str, Any]):
    """Rows with the same columns share one index, and each keeps only its values."""

    __slots__ = ("_places", "_values")

    def __init__(self, row: Row) -> None:
        self._hold(row)

    def _hold(self, row: Row) -> None:
        self._places, self._values = _places(tuple(row)), tuple(map(_shared, row.values()))

    def get(self, column: str, default: Any = None) -> Any:
        place = self._places.get(column)
        return default if place is None else self._values[place]

    def __getitem__(self, column: str) -> Any:
        return self._values[self._places[column]]

    def __setitem__(self, column: str, value: Any) -> None:
        self._hold(self | {column: value})

    def __delitem__(self, column: str) -> None:
        self._hold({name: value for name, value in self.items() if name != column})

    def __or__(self, other: Row) -> Row:
        return dict(zip(self._places, self._values, strict=True)) | other

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._values)


def _shared(value: Any) -> Any:
    """Most figures are 0 or 1, and the parser makes an object of each."""
    return _COMMON.get(value, value) if type(value) is float else value


@cache
def _places(columns: tuple[str, ...]) -> dict[str, int]:
    return {column: place for place, column in enumerate(columns)}
