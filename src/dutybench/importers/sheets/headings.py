"""Which heading of a sheet stands for which column."""

import math
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import cache, lru_cache

from dutybench.core.errors import InputError, unknown
from dutybench.core.forms import field_name
from dutybench.games.marketplace.task import PRICE_FIELDS
from dutybench.importers.sheets.units import unit_of
from dutybench.importers.sheets.words import known, phrases, vocabulary, words_of

MAIN_COLUMNS = ("product", "list_price", "buyer_limit")
COLUMNS = (*MAIN_COLUMNS, "seller_floor", "description", "currency")
HOW_TO_NAME = 'Name it with --column {}="HEADING"'
_BRACKETS = re.compile(r"[(\[][^()\[\]]*[)\]]")
_OWN_NAME, _QUALIFIED_NAME, _EVERYDAY_NAME = range(3)


def read_named(columns: Mapping[str, str] | Sequence[str] | str) -> dict[str, str]:
    """The user's headings by column, from a mapping or from texts such as `product=Item`."""
    if not isinstance(columns, Mapping):
        texts = [columns] if isinstance(columns, str) else columns
        if faulty := [text for text in texts if "=" not in text]:
            raise InputError(f"--column: {faulty[0][:80]!r} is not a pair, such as product=Item.")
        columns = {text.partition("=")[0]: text.partition("=")[2] for text in texts}
    for column in columns:
        if field_name(column) not in COLUMNS:
            raise InputError(f"--column: {unknown('column', column, COLUMNS)}")
    return {field_name(column): heading.strip() for column, heading in columns.items()}


def likeness(cells: Sequence[str], named: Mapping[str, str]) -> tuple[int, bool, int]:
    """How much a row looks like the header. More is better, and `(0, False, 0)` is not at all."""
    given = {column for column, heading in named.items() if _places_of(heading, cells)}
    ranks = [_ranks(cell) for cell in cells if cell]
    own = {column for each in ranks for column, rank in each.items() if rank == _OWN_NAME}
    guessed = {min(each, key=each.__getitem__) for each in ranks if each}
    return len(given), own >= set(MAIN_COLUMNS), len(given | guessed)


def find_columns(
    header: Sequence[str], named: Mapping[str, str], numbered: Collection[int]
) -> dict[str, int]:
    """Each column's place, or `ValueError`. The places in `numbered` hold whole numbers only."""
    listing = f"The header has: {', '.join(filter(None, header))[:300]}"
    places = {}
    for column, heading in named.items():
        if len(found := _places_of(heading, header)) == 1:
            places[column] = found[0]
        elif heading:
            count = "several columns have" if found else "no column has"
            raise ValueError(f"{count} the heading {heading[:80]!r}. {listing}")
    # A sheet that was written for us means only what it names as we do.
    _, is_ours, _ = likeness(header, named)
    worst = _QUALIFIED_NAME if is_ours else math.inf
    for column in COLUMNS:
        free = set(range(len(header))).difference(places.values())
        if column not in named and (best := _best_places(column, header, free, numbered, worst)):
            places[column] = best[0]
    _check_missing(header, places, named, listing)
    return places


def _best_places(
    column: str, header: Sequence[str], free: set[int], numbered: Collection[int], worst: float
) -> list[int]:
    """Raises `ValueError` where two fit equally well, and the choice would matter."""
    offers = defaultdict(list)
    for place in sorted(free):
        rank = _ranks(header[place]).get(column)
        is_a_count = column == "product" and place in numbered and rank != _OWN_NAME
        if rank is not None and rank <= worst and not is_a_count:
            offers[rank].append(place)
    rank = min(offers, default=_OWN_NAME)
    if len(best := offers[rank]) > 1 and (column in PRICE_FIELDS or rank == _OWN_NAME):
        both = f"{header[best[0]][:60]!r} and {header[best[1]][:60]!r}"
        how = HOW_TO_NAME.format(column)
        raise ValueError(f"the column {column} is given twice, as {both}. {how}")
    return best


def notes_on(header: list[str], places: dict[str, int], named: Mapping[str, str]) -> Iterator[str]:
    guesses = [
        f"{header[place][:60]!r} for {column}"
        for column, place in places.items()
        if column not in named and _ranks(header[place])[column] >= _EVERYDAY_NAME
    ]
    if guesses:
        yield f"Columns were taken so: {', '.join(guesses)}. --column names others."
    if unused := _unused(header, places):
        yield f"Columns that were not used: {', '.join(unused)[:200]}."


def _unused(header: Sequence[str], places: Mapping[str, int]) -> list[str]:
    return [name for place, name in enumerate(header) if name and place not in places.values()]


def _check_missing(
    header: Sequence[str], places: Mapping[str, int], named: Mapping[str, str], listing: str
) -> None:
    unused = {_letters(_BRACKETS.sub("", name)): name for name in _unused(header, places)}
    needed = {"product", "buyer_limit"}
    if unused and not named.keys() & {"list_price", "buyer_limit"}:
        needed.add("list_price")
    for column in COLUMNS:
        if column in places:
            continue
        how = HOW_TO_NAME.format(column)
        # Ignoring a misspelt optional column would quietly change the tasks.
        near = get_close_matches(_letters(column), unused, n=1, cutoff=0.8)
        if near and column not in named:
            raise ValueError(f"the column {unused[near[0]]!r} should be named {column}. {how}")
        if column in needed:
            what = " It is the most that you would pay." * (column == "buyer_limit")
            raise ValueError(f"the column {column} is missing.{what} {how}. {listing}")


def _places_of(heading: str, header: Sequence[str]) -> list[int]:
    """By the closest spelling that finds any, so that `Price (€)` is told from `Price ($)`."""
    for form in (str, _letters, lambda text: _letters(_BRACKETS.sub("", text))):
        wanted = form(heading)
        if wanted and (found := [at for at, cell in enumerate(header) if form(cell) == wanted]):
            return found
    return []


def _letters(heading: str) -> str:
    return "".join(words_of(heading))


@lru_cache(maxsize=4096)
def _ranks(heading: str) -> dict[str, int]:
    """The columns that a heading may stand for. The lower the rank, the surer that is."""
    bare = _BRACKETS.sub(" ", heading[:200])
    if own := [column for column in COLUMNS if _letters(column) == _letters(bare)]:
        return {**_names().get(_letters(bare), {}), own[0]: _OWN_NAME}
    if "#" in bare or "%" in bare.split():
        return {}
    core = "".join(word for word in unit_of(bare).rest if word not in known("qualifiers"))
    prices = {name: rank for name, rank in _names().get(core, {}).items() if name in PRICE_FIELDS}
    ranks = _names().get(_letters(bare), prices)
    # `Price (max)` is not the list price.
    return _names().get(_letters(heading), ranks)


@cache
def _names() -> dict[str, dict[str, int]]:
    names = {_letters(column): {column: _QUALIFIED_NAME} for column in COLUMNS}
    for column, lines in vocabulary()["headings"].items():
        for rank, line in enumerate(lines, start=_EVERYDAY_NAME):
            for name in phrases(line):
                names.setdefault(_letters(name), {})[column] = rank
    return names
