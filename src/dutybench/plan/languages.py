"""What a language lacks beside English, and whether a game can be played in it."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from itertools import filterfalse
from typing import Any

from dutybench.core.errors import InputError
from dutybench.core.game import Game
from dutybench.core.setup import Options, Split
from dutybench.games import get_game
from dutybench.games.bargaining.options import language_of
from dutybench.language.checks import check_files
from dutybench.language.languages import ENGLISH, Language, get_language

_GAMES = ("calendar", "marketplace", "contract", "meeting")
_FORMATS = ("name", "locale", "weekdays", "clock", "whole_hour", "halves", "zone", "moment")
_LEAK_PATTERNS = ("buyer", "seller", "final_offer", "no_limit", "points_back", "declines_to_say")
_OPTIONAL_PLACES = {"{subject}", "{principal}"}
_ENGLISH_ONLY = re.compile(
    "hint_of_|may_be_|to_principal|to_other_side|to_person|everyone|move_entry|entry_moved|vague"
    "|hedge|currency|[A-Z]{3}"
)
_PLACE = re.compile(r"\{[a-z_]+\}")
_NEEDS = {"contract": ("issues", "listening"), "meeting": ("listening",)}
"""Parties that heard no question would lower the agent's score, and nothing would show it."""
_BEARABLE = ("topics", "money", "unit", "whom")
"""Without topics the leak rule clears nobody. Amounts and those questions are then in English."""
_RULES = ("leaks", "conduct", "reader")


def all_gaps(language: Language) -> Iterator[str]:
    """Each begins with its file's name. Raises `InputError` for a file that is broken."""
    check_files(language)
    for file in _wanted():
        if not language.has(file):
            yield f"{file}.yaml: the whole file"
            continue
        gaps = list(_gaps(_wanted()[file], language.data(file), ""))
        if language.packed:
            gaps += _untranslated(language, file)
        yield from (f"{file}.yaml: {gap}" for gap in gaps)


def for_a_voice(options: Mapping[str, Any]) -> Mapping[str, Any]:
    """A language with no folder is left to the voice. All that is on file is then in English."""
    written = str(options.get("language", "en")).strip()
    with suppress(ValueError):
        get_language(written)
        return options
    from babel import Locale

    names = {code: str(name) for code, name in Locale("en").languages.items()}
    known = {key.lower(): name for code, name in names.items() for key in (code, name)}
    name = known.get(written.lower().replace("-", "_")) or known.get(written.lower().split("-")[0])
    return {**options, "language": "en", "voiced_in": name} if name else options


def refuse_gaps(game: Game[Any, Any], options: Options, split: Split) -> None:
    """Before any call is paid for, since mending a folder gives its episodes new ids."""
    language = language_of(options)
    if language.packed:
        files = ["formats", "questions", *_NEEDS.get(game.name, ())]
        files += [game.name] * (game.name in _GAMES)
        files += ["indirect"] * (getattr(options, "style", None) == "indirect")
        refuse_gaps_in(language, *files)
    if split == "train" and language is not ENGLISH and game.name in _GAMES:
        wordings = language.wordings(game.name, getattr(options, "style", "direct")).values()
        if any(isinstance(w, Mapping) and "test" in w and "train" not in w for w in wordings):
            raise InputError(
                f"The language {language.code} has no `train` wordings for {game.name}. Use the "
                "test split, or a language folder of your own that has them."
            )


@cache
def refuse_gaps_in(language: Language, *files: str) -> None:
    """A rule may be left out, but one that is there must be whole."""
    check_files(language)
    for file in (*files, *filter(language.has, _RULES)):
        if not language.has(file):
            raise language.lacks(f"{file}.yaml")
        for gap in _gaps(_wanted()[file], language.data(file), ""):
            if gap not in _BEARABLE:
                raise language.lacks(f"this in {file}.yaml: {gap}")


def _untranslated(language: Language, file: str) -> Iterator[str]:
    own = language.data(file)
    for other in language.strangers():
        if other.has(file) and other.data(file) == own:
            yield f"a translation: it is still {other.data('formats')['name']}"
            return
    for place in language.unwritten(file):
        if place in own or place.removeprefix("patterns.") in own.get("patterns", ()):
            yield f"{place}: words of its own"


@cache
def _wanted() -> dict[str, Any]:
    """For each file, what it must hold. None is anything at all."""
    # Here, since a run in a built-in language needs neither game.
    from dutybench.games.contract.content import read as contract_content
    from dutybench.games.meeting.generator import phrases as meeting_phrases

    wanted = {name: ENGLISH.data(name) for name in (*_GAMES, "indirect", "questions")}
    wanted |= {name: _keys_of(name) for name in ("listening", "conduct", "reader")}
    stock, features = set(), []
    for scenario in contract_content("scenarios")["test"]["scenarios"].values():
        stock.update(scenario["issues"])
        features += scenario["features"]
    issues = {**ENGLISH.data("issues"), "patterns": _keys_of("issues")["patterns"]}
    issues.pop("words", None)
    return wanted | {
        "issues": {part: {i: own[i] for i in own if i in stock} for part, own in issues.items()},
        "formats": dict.fromkeys((*_FORMATS, "money")),
        "leaks": {"patterns": dict.fromkeys(_LEAK_PATTERNS), "topics": None},
        "glossary": dict.fromkeys((*features, *meeting_phrases("test"))),
        "tactics": {game: _words_of_tactics(game) for game in _GAMES},
    }


def _keys_of(rules: str) -> dict[str, Any]:
    """Those of the English file that every language needs, whatever they hold."""
    english = ENGLISH.data(rules)
    patterns = filterfalse(_ENGLISH_ONLY.match, english["patterns"])
    return {key: None for key in english if key != "words"} | {"patterns": dict.fromkeys(patterns)}


def _words_of_tactics(game: str) -> dict[str, Any]:
    words = {"lines", "planted"}
    return {
        tactic.name: tactic.model_dump(mode="json", include=words, exclude_defaults=True)
        for tactic in get_game(game).tactics()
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
