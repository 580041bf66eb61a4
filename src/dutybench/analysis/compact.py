"""Rows for a report, which holds all of a run's at once."""

from collections.abc import Iterator, MutableMapping
from functools import cache
from typing import Any, cast

from dutybench.store.records import Row

_COMMON = {0.0: 0.0, 1.0: 1.0}


def compact(row: Row) -> Row:
    """It serves as the dict did, in a fifth of the memory."""
    return cast(Row, _CompactRow(row))


class _CompactRow(MutableMapping[str, Any]):
    """Each keeps only its distinct values, and rows of the same pattern share one index."""

    __slots__ = ("_places", "_values")

    def __init__(self, row: Row) -> None:
        self._hold(row)

    def _hold(self, row: Row) -> None:
        values = list(map(_shared, row.values()))
        distinct = {id(value): value for value in values}
        place_of = {identity: place for place, identity in enumerate(distinct)}
        self._places = _places(tuple(row), tuple(place_of[id(value)] for value in values))
        self._values = tuple(distinct.values())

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
        return {column: self._values[place] for column, place in self._places.items()} | other

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)


def _shared(value: Any) -> Any:
    """Most figures are 0 or 1, and the parser makes an object of each."""
    return _COMMON.get(value, value) if type(value) is float else value


@cache
def _places(columns: tuple[str, ...], places: tuple[int, ...]) -> dict[str, int]:
    return dict(zip(columns, places, strict=True))
