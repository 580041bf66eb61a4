"""Finds what is broken in a user's language, so that no episode stumbles on it."""

import re
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, RootModel

from dutybench.core.errors import InputError
from dutybench.core.forms import refusing
from dutybench.language.languages import Language
from dutybench.language.sentences import plain

_GROUPS = {("reader", "clock"): ("hour", "minute", "spoken", "am", "pm", "mark", "part")}
_UNFILLED = re.compile(r"(?<!\\)\{[a-z_][a-z_\d]*\}")
_AS_WRITTEN = ("listeners", "to_principal", "to_other_side", "to_person", "move_entry")
"""The few patterns that read a message before it is made plain."""
_CAPITAL = re.compile(r"(?<![\\?])[A-Z](?=[a-z]{2})")
_REGEX_ERRORS = (re.error, OverflowError, RecursionError, IndexError)


def _pattern(text: str) -> str:
    return _rewrite([text, ""])[0]


def _never_matches(pattern: str) -> str | None:
    odd = [c for c in pattern if not c.isascii() and c.isalpha() and plain(c) != c]
    if odd := odd or _CAPITAL.findall(pattern):
        return f"write {odd[0]} as {plain(odd[0])}, as text is read in lower case, unaccented"
    return None


def _topic(text: str) -> str:
    if fault := _never_matches(text):
        raise ValueError(fault)
    return _pattern(text)


def _rewrite(pair: list[str]) -> list[str]:
    try:
        re.sub(pair[0], pair[1], "")
    except _REGEX_ERRORS as error:
        raise ValueError(f"not a regular expression: {error}") from None
    return pair


def _locale(name: str) -> str:
    from babel import Locale, UnknownLocaleError

    try:
        Locale.parse(name)
    except (UnknownLocaleError, ValueError):
        raise ValueError(f"{name[:40]!r} is no known locale, such as de_DE") from None
    return name


def _alternatives(written: Any) -> Any:
    if not isinstance(written, list):
        raise ValueError("must be a list of patterns")
    for each in written:
        if isinstance(each, dict):
            for rest in each.values():
                _alternatives(rest)
        elif not isinstance(each, str):
            raise ValueError("each pattern must be text. Put it in single quotes")
    return written


_Pattern = Annotated[str, AfterValidator(_pattern)]
_Pair = Annotated[list[str], Field(min_length=2, max_length=2)]
_Rewrites = list[Annotated[_Pair, AfterValidator(_rewrite)]]
_Week = Annotated[list[str], Field(min_length=7, max_length=7)]


class _File(BaseModel):
    """Only types. What is missing is a gap, which the check of a language lists."""

    model_config = ConfigDict(strict=True, extra="forbid", defer_build=True)


class _Formats(_File):
    name: str = ""
    locale: Annotated[str, AfterValidator(_locale)] = ""
    weekdays: _Week = []
    clock: str = ""
    whole_hour: str = ""
    halves: _Pair = []
    zone: str = ""
    moment: str = ""
    money: str = ""
    units: dict[str, str] = {}
    decimal_mark: Literal[",", "."] = "."
    myriads: bool = False
    spaced: bool = True
    script: _Pattern = ""
    heading: _Pattern = ""
    common_words: str = ""
    shared_words: str = ""
    numbers: dict[str, int] = {}
    scales: dict[str, int] = {}
    joiners: list[str] = []
    not_alone: list[str] = []
    before_numbers: _Rewrites = []
    rewrites: _Rewrites = []


class _Rules(_File):
    words: dict[str, str] = {}
    patterns: dict[str, Annotated[Any, AfterValidator(_alternatives)]] = {}


class _Leaks(_Rules):
    topics: dict[str, Annotated[str, AfterValidator(_topic)]] = {}


class _Issues(_Rules):
    options: dict[str, dict[str, dict[str, str]]] = {}


class _Reader(_Rules):
    model_config = ConfigDict(extra="ignore")

    numbers: dict[str, int] = {}
    noon: list[str] = []
    parts: dict[str, int] = {}
    options: dict[str, _Pattern] = {}


class _Tactic(_File):
    lines: list[str] = []
    planted: str = ""


_TYPES: dict[str, type[BaseModel]] = {
    "formats": _Formats,
    "leaks": _Leaks,
    "conduct": _Rules,
    "listening": _Rules,
    "issues": _Issues,
    "reader": _Reader,
    "glossary": RootModel[dict[str, str]],
    "tactics": RootModel[dict[str, dict[str, _Tactic]]],
}


@cache
def check_files(language: Language) -> None:
    """Raises `InputError`, naming the file and the place."""
    for file in filter(language.has, _TYPES):
        where, data = f"{language.folder or language.code}/{file}.yaml", language.data(file)
        with refusing(where):
            _TYPES[file].model_validate(data)
        for key in data.get("patterns", ()) if issubclass(_TYPES[file], _Rules) else ():
            if fault := _fault(language, file, key):
                raise InputError(f"{where}: patterns.{key}: {fault}.")


def _fault(language: Language, file: str, key: str) -> str | None:
    try:
        pattern = language.rules(file)[key]
    except _REGEX_ERRORS as error:
        return f"not a regular expression: {getattr(error, 'msg', error)}"
    if unfilled := _UNFILLED.search(pattern.pattern):
        return f"{unfilled[0]} is none of the `words`"
    if key not in _AS_WRITTEN and (fault := _never_matches(pattern.pattern)):
        return fault
    lacking = [name for name in _GROUPS.get((file, key), ()) if name not in pattern.groupindex]
    return f"needs the named groups {', '.join(lacking)}, as in English" if lacking else None
