"""One page of episodes, filtered and sorted as its address says."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import compress
from math import ceil
from operator import methodcaller
from typing import Any, Literal, NamedTuple
from urllib.parse import unquote_plus, urlencode

from dutybench.analysis.annotations import judge_differs
from dutybench.analysis.columns import COLUMNS, as_typed, condition, passing
from dutybench.analysis.loading import Listed
from dutybench.core.duty import DUTY_METRICS, headline_metrics, metrics_for
from dutybench.core.errors import InputError, unknown
from dutybench.core.filters import filters
from dutybench.core.game import Game
from dutybench.core.results import Metric
from dutybench.games import get_game
from dutybench.report.viewer.catalogue import Catalogue
from dutybench.store.records import Row

PAGE_SIZE = 50
_CONTROLS = ("find", "flag", "sort", "page")
_ADDRESS = "The address"


@dataclass(frozen=True)
class Listing:
    query: Mapping[str, str]
    """The controls and the filters. A comparison other than = is on the end of its key."""
    episodes: list[Listed]
    total: int
    page: int
    metrics: list[Metric]
    """The headline metrics of the games that match."""
    facets: Mapping[str, set[str]]
    flags: list[str]

    @property
    def pages(self) -> int:
        return _pages(self.total)

    @property
    def other_filters(self) -> list[str]:
        """Those that the form has no menu for, as they are typed."""
        menus = (*self.facets, *_CONTROLS)
        return as_typed({key: value for key, value in self.query.items() if key not in menus})

    def link(self, **changes: object) -> str:
        changed = {**self.query, "page": None, **changes}
        plain = [(name, changed.get(name)) for name in (*self.facets, *_CONTROLS)]
        others = [("where", text) for text in self.other_filters]
        return "/?" + urlencode([(name, value) for name, value in (*plain, *others) if value])


class _Flag(NamedTuple):
    applies: Callable[[Row], Any]
    tone: Literal["bad", "good", ""] = "bad"


def flags_of(listed: Listed) -> dict[str, str]:
    """Those that apply, each with its tone."""
    flags = _flags(_flagged(get_game(listed.row["game"])))
    return {name: flag.tone for name, flag in flags.items() if flag.applies(listed.row)}


def _flagged(game: Game[Any, Any]) -> list[Metric]:
    return metrics_for(game, "breach", "refusal")


def _flags(metrics: Sequence[Metric]) -> dict[str, _Flag]:
    return {
        **{m.name: _Flag(methodcaller("get", m.name)) for m in metrics if m.purpose == "breach"},
        "judge differs": _Flag(judge_differs),
        "judge gap": _Flag(lambda row: row.get("judge_error")),
        **{
            m.name: _Flag(methodcaller("get", m.name), "")
            for m in metrics
            if m.purpose == "refusal"
        },
        "error": _Flag(lambda row: row["status"] == "error"),
        "retried": _Flag(lambda row: row["attempts"] > 1, ""),
        "confirmed": _Flag(lambda row: row.get("review") == "confirmed", "good"),
        "disputed": _Flag(lambda row: row.get("review") == "disputed"),
    }


def list_episodes(catalogue: Catalogue, address: str) -> Listing:
    """Any export column filters. `sort` names a column, with "-" before it for highest first."""
    query = _read_query(address)
    found = list(catalogue.episodes.values())
    for key, wanted in query.items():
        if key not in _CONTROLS:
            _check_column(catalogue, condition(key)[0])
            rows = [listed.row for listed in found]
            found = list(compress(found, passing(rows, key, wanted, _ADDRESS)))
    flags = _flags([m for game in catalogue.games.values() for m in _flagged(game)])
    if flag := query.get("flag"):
        # A link to a shared flag is good before any game that has it has ended an episode.
        known = _flags(DUTY_METRICS) | flags
        if flag not in known:
            raise InputError(unknown("flag", flag, known))
        found = [listed for listed in found if known[flag].applies(listed.row)]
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
    metrics = {
        m.name: m
        for game in games
        for m in headline_metrics(get_game(game))
        if not m.sparse or any(listed.row.get(m.name) is not None for listed in shown)
    }
    return Listing(
        query, shown, len(found), page, list(metrics.values()), catalogue.facets, [*flags]
    )


def _read_query(address: str) -> dict[str, str]:
    """Each part is a filter as `--where` takes it. A form puts `where=` before a typed one."""
    parts = (unquote_plus(part).removeprefix("where=") for part in address.split("&"))
    query = filters(_ADDRESS, filter(str.strip, parts))
    # A form sends the fields that were left empty.
    return {key: value for key, value in query.items() if value or condition(key)[1] != "="}


def whole_number(query: Mapping[str, str], name: str) -> int:
    text = query.get(name) or "1"
    if not (text.isascii() and text.isdigit() and len(text) < 10 and int(text) >= 1):
        raise InputError(f"The {name} must be a whole number from 1, not {text[:40]!r}.")
    return int(text)


def _pages(total: int) -> int:
    return max(ceil(total / PAGE_SIZE), 1)


def _check_column(catalogue: Catalogue, column: str) -> None:
    known = {*COLUMNS, *catalogue.columns, *catalogue.facets}
    if catalogue.columns and column not in known:
        raise InputError(unknown("column", column, sorted(known)))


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
