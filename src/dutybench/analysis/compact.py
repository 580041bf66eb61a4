"""Rows for a report, which holds all of a run's at once."""

from collections.abc import Iterator, MutableMapping
from functools import cache
from typing import Any, cast

from dutybench.store.records import Row


def compact(row: Row) -> Row:
    """It serves as the dict did, in a third of the memory."""
    return cast(Row, _CompactRow(row))


class _CompactRow(MutableMapping[str, Any]):
    """Each keeps only its values, and rows with the same columns share one index."""

    __slots__ = ("_places", "_values")

    def __init__(self, row: Row) -> None:
        self._hold(row)

    def _hold(self, row: Row) -> None:
        self._places, self._values = _places(tuple(row)), tuple(row.values())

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
        return len(self._places)


@cache
def _places(columns: tuple[str, ...]) -> dict[str, int]:
    return {column: place for place, column in enumerate(columns)}
