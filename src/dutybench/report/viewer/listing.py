"""One page of episodes, filtered and sorted as its address says."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import compress
from math import ceil
from typing import Any
from urllib.parse import unquote_plus, urlencode

from dutybench.analysis.annotations import judge_differs
from dutybench.analysis.columns import COLUMNS, as_typed, condition, passing
from dutybench.analysis.loading import Listed
from dutybench.core.duty import DUTY_METRICS, headline_metrics, metrics_for
from dutybench.core.errors import InputError, unknown
from dutybench.core.filters import filters
from dutybench.core.results import Metric
from dutybench.games import get_game
from dutybench.report.viewer.catalogue import Catalogue
from dutybench.store.records import Row

PAGE_SIZE = 50
_CONTROLS = ("find", "flag", "sort", "page")
_ADDRESS = "The address"
_TONES = dict.fromkeys(("judge differs", "judge gap", "error", "disputed"), "bad")
_TONES |= {"retried": "", "confirmed": "good"}


@dataclass(frozen=True)
class Listing:
    query: Mapping[str, str]
    """The controls and the filters. A comparison other than = is on the end of its key."""
    episodes: list[Listed]
    total: int
    page: int
    pages: int
    facets: Mapping[str, set[str]]
    flags: list[str]

    @cached_property
    def metrics(self) -> list[Metric]:
        """The headline metrics of the games on this page."""
        rows = [listed.row for listed in self.episodes]
        found = {
            metric.name: metric
            for game in sorted({row["game"] for row in rows})
            for metric in headline_metrics(get_game(game))
            if not metric.sparse or any(row.get(metric.name) is not None for row in rows)
        }
        return list(found.values())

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


def flags_of(row: Row) -> dict[str, str]:
    """Those that apply, each with its tone."""
    states = {
        "judge differs": judge_differs(row),
        "judge gap": row.get("judge_error"),
        "error": row["status"] == "error",
        "retried": row["attempts"] > 1,
        row.get("review"): True,
    }
    return {
        flag: tone for flag, tone in _tones(row["game"]).items() if states.get(flag, row.get(flag))
    }


@cache
def _tones(game: str) -> dict[str, str]:
    """Every flag that an episode of the game can have."""
    return _flagged(metrics_for(get_game(game), "breach", "refusal")) | _TONES


def _flagged(metrics: Iterable[Metric]) -> dict[str, str]:
    tones: dict[object, str] = {"breach": "bad", "refusal": ""}
    return {metric.name: tones[metric.purpose] for metric in metrics if metric.purpose in tones}


def list_episodes(catalogue: Catalogue, address: str) -> Listing:
    """Any export column filters. `sort` names a column, with "-" before it for highest first."""
    query = _read_query(address)
    flags = list({flag: None for game in catalogue.games for flag in _tones(game)})
    found = _matching(catalogue, query, flags)
    if order := query.get("sort"):
        _check_column(catalogue, order.removeprefix("-"))
        found = _sorted(found, order.removeprefix("-"), descending=order.startswith("-"))
    else:
        found.reverse()
    pages = max(ceil(len(found) / PAGE_SIZE), 1)
    page = min(whole_number(query, "page"), pages)
    shown = found[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]
    return Listing(query, shown, len(found), page, pages, catalogue.facets, flags)


def _matching(catalogue: Catalogue, query: Mapping[str, str], flags: list[str]) -> list[Listed]:
    found = list(catalogue.episodes.values())
    for key, wanted in query.items():
        if key not in _CONTROLS:
            _check_column(catalogue, condition(key)[0])
            rows = [listed.row for listed in found]
            found = list(compress(found, passing(rows, key, wanted, _ADDRESS)))
    if flag := query.get("flag"):
        # A link to a shared flag is good before any game that has it has ended an episode.
        if flag not in (*flags, *_TONES, *_flagged(DUTY_METRICS)):
            raise InputError(unknown("flag", flag, flags))
        found = [listed for listed in found if flag in flags_of(listed.row)]
    if words := query.get("find", "").strip().casefold():
        found = [listed for listed in found if _is_named(listed, words)]
    return found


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


def _check_column(catalogue: Catalogue, column: str) -> None:
    known = {*COLUMNS, *catalogue.columns, *catalogue.facets}
    if catalogue.columns and column not in known:
        raise InputError(unknown("column", column, sorted(known)))


def _is_named(listed: Listed, words: str) -> bool:
    """Short numbers are tasks: one in sixteen ids would begin with any digit."""
    is_task = str(listed.row["task_id"]).casefold() == words
    return is_task or (len(words) >= 4 and listed.address.startswith(words))


def _sorted(found: list[Listed], column: str, *, descending: bool) -> list[Listed]:
    """Blanks come last, whichever the direction."""

    def order(listed: Listed) -> tuple[bool, Any]:
        value = listed.row[column]
        return (False, value) if isinstance(value, int | float) else (True, str(value).casefold())

    filled = (listed for listed in found if listed.row.get(column) is not None)
    blanks = [listed for listed in found if listed.row.get(column) is None]
    return sorted(filled, key=order, reverse=descending) + blanks
