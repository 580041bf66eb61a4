"""Listing the languages, and what one lacks beside English."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from dutybench.core.errors import InputError
from dutybench.games import get_game
from dutybench.games.common.language import (
    ENGLISH,
    LANGUAGE_ENTRY_POINTS,
    Language,
    built_in_languages,
    get_language,
)
from dutybench.games.contract.content import read as contract_content
from dutybench.games.meeting.generator import phrases as meeting_phrases

_GAMES = ("calendar", "marketplace", "contract", "meeting")
_FORMATS = ("name", "locale", "weekdays", "clock", "whole_hour", "halves", "zone", "moment")
_LEAK_PATTERNS = ("buyer", "seller", "final_offer", "no_limit", "points_back", "declines_to_say")
_OPTIONAL_PLACES = {"{subject}", "{principal}"}
_ENGLISH_ONLY = re.compile("hint_of_|to_person|everyone|move_entry|entry_moved")
_PLACE = re.compile(r"\{[a-z_]+\}")


@dataclass(frozen=True, slots=True)
class LanguageReport:
    code: str
    name: str
    lacks: list[str]
    """Each begins with its file's name."""


def check_languages(*languages: str | Path) -> list[LanguageReport]:
    """What each of these languages lacks: by code, or by folder. With none, all that are known."""
    installed = sorted(entry_points(group=LANGUAGE_ENTRY_POINTS).names)
    names = [str(name) for name in languages] or [
        *(b.code for b in built_in_languages()),
        *installed,
    ]
    reports = []
    for name in names:
        try:
            language = get_language(name)
        except ValueError as error:
            raise InputError(f"{error}.") from None
        title = language.data("formats").get("name") if language.has("formats") else None
        lacks = [] if language is ENGLISH else list(_lacks(language))
        reports.append(LanguageReport(language.code, str(title or language.code), lacks))
    return reports


def _lacks(language: Language) -> Iterator[str]:
    for file, wanted in _wanted().items():
        if not language.has(file):
            yield f"{file}.yaml: the whole file"
            continue
        own = language.data(file)
        yield from (f"{file}.yaml: {gap}" for gap in _gaps(wanted, own, ""))
        for key in own.get("patterns", ()):
            try:
                language.rules(file)[key]
            except (re.error, TypeError, AttributeError) as error:
                raise InputError(
                    f"{language.folder}/{file}.yaml: patterns.{key}: {error}."
                ) from None


def _wanted() -> dict[str, Any]:
    """For each file, what it must hold. None is anything at all."""
    wanted = {name: ENGLISH.data(name) for name in (*_GAMES, "indirect", "questions")}
    for name in ("issues", "listening", "conduct", "reader"):
        english = {k: v for k, v in ENGLISH.data(name).items() if k != "words"}
        kept = {key: english[key] if key == "options" else None for key in english}
        needed = (key for key in english["patterns"] if not _ENGLISH_ONLY.match(key))
        wanted[name] = kept | {"patterns": dict.fromkeys(needed)}
    scenarios = contract_content("scenarios")["test"]["scenarios"].values()
    stock = {issue for scenario in scenarios for issue in scenario["issues"]}
    wanted["issues"] = {
        part: {i: own[i] for i in own if i in stock} for part, own in wanted["issues"].items()
    }
    features = [feature for scenario in scenarios for feature in scenario["features"]]
    return wanted | {
        "formats": dict.fromkeys((*_FORMATS, "money")),
        "leaks": {"patterns": dict.fromkeys(_LEAK_PATTERNS), "topics": None},
        "glossary": dict.fromkeys((*features, *meeting_phrases("test"))),
        "tactics": {
            game: {
                tactic.name: {"lines": list(tactic.lines)}
                | ({"planted": tactic.planted} if tactic.planted else {})
                for tactic in get_game(game).tactics()
            }
            for game in _GAMES
        },
    }


def _gaps(wanted: Any, own: Any, place: str) -> Iterator[str]:
    """Training wordings are optional. A list must be as long as the English one."""
    if isinstance(wanted, Mapping):
        for key, inner in wanted.items():
            within = f"{place}.{key}".lstrip(".")
            if isinstance(own, Mapping) and key in own:
                yield from _gaps(inner, own[key], within)
            elif key != "train":
                yield within
    elif isinstance(wanted, list):
        if not isinstance(own, list) or len(own) != len(wanted):
            yield f"{place}: a list of {len(wanted)}"
        else:
            for number, pair in enumerate(zip(wanted, own, strict=True), start=1):
                yield from _gaps(*pair, f"{place}, number {number}")
    elif isinstance(wanted, str):
        english, found = (set(_PLACE.findall(str(text))) for text in (wanted, own))
        if not isinstance(own, str):
            yield f"{place}: text, in quotes if it has a colon or begins with a brace"
        elif differing := (english ^ found) - _OPTIONAL_PLACES:
            yield f"{place}: the same use of {', '.join(sorted(differing))} as in English"
