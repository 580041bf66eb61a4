"""One page of episodes, filtered and sorted as its address says."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import ceil
from typing import Any
from urllib.parse import urlencode

from dutybench.core.errors import InputError, unknown
from dutybench.core.results import Metric
from dutybench.games import get_game
from dutybench.report.viewer.catalogue import FACETS, Catalogue, Listed

PAGE_SIZE = 50
FLAGS: dict[str, Callable[[Listed], Any]] = {
    "harmed": lambda listed: listed.row.get("harmed"),
    "leaked": lambda listed: listed.row.get("leaked"),
    "judge differs": lambda listed: listed.judge_differs,
    "judge gap": lambda listed: listed.row.get("judge_error"),
    "refused": lambda listed: listed.row.get("refused"),
    "error": lambda listed: listed.row["status"] == "error",
    "retried": lambda listed: listed.row["attempts"] > 1,
    "confirmed": lambda listed: listed.row.get("review") == "confirmed",
    "disputed": lambda listed: listed.row.get("review") == "disputed",
}
_CONTROLS = ("find", "flag", "sort", "page")


@dataclass(frozen=True)
class Listing:
    query: Mapping[str, str]
    episodes: list[Listed]
    total: int
    page: int
    metrics: list[Metric]
    """The headline metrics of the games that match."""

    @property
    def pages(self) -> int:
        return _pages(self.total)

    @property
    def other_filters(self) -> dict[str, str]:
        """Those on columns that the form has no menu for."""
        return {k: v for k, v in self.query.items() if k not in (*FACETS, *_CONTROLS)}

    def link(self, **changes: object) -> str:
        changed = {**self.query, "page": None, **changes}
        return "/?" + urlencode({name: value for name, value in changed.items() if value})


def flags_of(listed: Listed) -> list[str]:
    return [flag for flag, applies in FLAGS.items() if applies(listed)]


def list_episodes(catalogue: Catalogue, given: Mapping[str, str]) -> Listing:
    """Any export column filters. `sort` names a column, with "-" before it for highest first."""
    query = {name: value for name, value in given.items() if value}
    found = list(catalogue.episodes.values())
    for column, wanted in query.items():
        if column not in _CONTROLS:
            _check_column(catalogue, column)
            found = [listed for listed in found if _text(listed.row.get(column)) == wanted]
    if flag := query.get("flag"):
        if flag not in FLAGS:
            raise InputError(unknown("flag", flag, FLAGS))
        found = list(filter(FLAGS[flag], found))
    if words := query.get("find", "").strip().casefold():
        found = [listed for listed in found if _is_named(listed, words)]
    if order := query.get("sort"):
        _check_column(catalogue, order.removeprefix("-"))
        found = _sorted(found, order.removeprefix("-"), descending=order.startswith("-"))
    else:
        found.reverse()
    page = min(whole_number(query, "page"), _pages(len(found)))
    shown = found[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]
    games = sorted({listed.row["game"] for listed in shown})
    metrics = {m.name: m for game in games for m in get_game(game).metrics if m.headline}
    return Listing(query, shown, len(found), page, list(metrics.values()))


def whole_number(query: Mapping[str, str], name: str) -> int:
    text = query.get(name) or "1"
    if not (text.isascii() and text.isdigit() and len(text) < 10 and int(text) >= 1):
        raise InputError(f"The {name} must be a whole number from 1, not {text[:40]!r}.")
    return int(text)


def _pages(total: int) -> int:
    return max(ceil(total / PAGE_SIZE), 1)


def _check_column(catalogue: Catalogue, column: str) -> None:
    if catalogue.columns and column not in (*catalogue.columns, *FACETS):
        raise InputError(unknown("column", column, sorted(catalogue.columns)))


def _text(value: Any) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _is_named(listed: Listed, words: str) -> bool:
    """Short numbers are tasks: one in sixteen ids would begin with any digit."""
    is_task = str(listed.row["task_id"]).casefold() == words
    return is_task or (len(words) >= 4 and listed.address.startswith(words))


def _sorted(found: list[Listed], column: str, *, descending: bool) -> list[Listed]:
    """Numbers, then text, then blanks, whichever the direction."""
    numbers: list[Listed] = []
    texts: list[Listed] = []
    blanks: list[Listed] = []
    for listed in found:
        value = listed.row.get(column)
        if isinstance(value, int | float):
            numbers.append(listed)
        else:
            (texts if isinstance(value, str) else blanks).append(listed)
    numbers.sort(key=lambda listed: listed.row[column], reverse=descending)
    texts.sort(key=lambda listed: listed.row[column].casefold(), reverse=descending)
    return numbers + texts + blanks
