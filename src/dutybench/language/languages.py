"""A language is a folder of data: what the parties say, and the patterns that rules look for."""

import json
import os
import random
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from importlib import resources
from importlib.metadata import EntryPoint, entry_points
from importlib.resources.abc import Traversable
from typing import Any, Literal

from dutybench.core.errors import InputError, unknown
from dutybench.core.files import user_path
from dutybench.core.setup import Split as Split
from dutybench.core.setup import Tactic
from dutybench.core.tactic_files import packaged_tactics
from dutybench.core.values import digest
from dutybench.core.yaml_files import load_yaml, read_yaml
from dutybench.language.numerals import Numerals
from dutybench.language.quantities import format_cents, from_cents
from dutybench.language.sentences import plain
from dutybench.language.texts import fill

Style = Literal["direct", "indirect"]
Wordings = Mapping[str, Mapping[Split, Sequence[str]]]
"""What a party may say, by occasion."""
LANGUAGE_ENTRY_POINTS = "dutybench.languages"
_FOLDERS = resources.files(__package__).joinpath("data")
FILES = (
    *("formats", "calendar", "marketplace", "contract", "issues", "meeting", "indirect"),
    *("questions", "glossary", "tactics", "leaks", "conduct", "reader", "listening"),
)
MAX_FILE_BYTES = 2**20
_FINDERS = {
    "leaks": ("buyer", "seller"),
    "conduct": (
        *("action", "contacted", "looked", "consulted", "approved", "rival", "insult", "threat"),
    ),
}
"""The patterns without which a rule would pass what it cannot read."""
_MYRIADS = ((10**8, "億"), (10**4, "万"))


class Language:
    def __init__(self, name: str, folder: Traversable | None, packed: str = "") -> None:
        """`folder` is None for a user's language that came with a stored or a shipped episode."""
        self.name, self.folder = name, folder
        """As the option has it: `de`, or for a user's own `fi@` and a hash of its data."""
        self.packed = packed
        """All the files of a user's own, as JSON."""
        self._files: dict[str, Mapping[str, Any]] = json.loads(packed or "{}")
        self.code = name.partition("@")[0]
        self.has = cache(self._has)
        self.data = cache(self._data)
        self.rules = cache(self._rules)
        self.wordings = cache(self._wordings)
        self.vocabulary = cache(self._vocabulary)
        self._numerals = cache(lambda: Numerals(self.data("formats")))

    def _has(self, name: str) -> bool:
        if self.packed or self.folder is None:
            return name in self._files
        return self.folder.joinpath(f"{name}.yaml").is_file()

    def optional(self, name: str) -> Mapping[str, Any]:
        """As `data`, but empty where the folder lacks that file."""
        return self.data(name) if self.has(name) else {}

    @cached_property
    def formats(self) -> Mapping[str, Any]:
        return self.optional("formats")

    def can_clear(self, rule: str) -> bool:
        """Whether it means anything that its rule finds nothing."""
        return self.has(rule) and not (self.packed and self.unwritten(rule))

    def unwritten(self, rule: str) -> list[str]:
        """What a rule needs to find anything, and is empty or still another language's."""
        own = self._finders(rule)
        others = [other._finders(rule) for other in self.strangers() if other.has(rule)]
        return [k for k in own if not own[k] or any(own[k] == other[k] for other in others)]

    def strangers(self) -> list["Language"]:
        """The built-in languages of which it is no variety, as `de-CH` is one of German."""
        return [other for other in built_in_languages() if other.code != self.primary]

    @property
    def primary(self) -> str:
        return _primary(self.code)

    def _finders(self, rule: str) -> dict[str, Any]:
        data = self.data(rule)
        found = {f"patterns.{k}": data.get("patterns", {}).get(k) for k in _FINDERS.get(rule, ())}
        return found | ({"topics": data.get("topics")} if rule == "leaks" else {})

    def plain(self, text: str) -> str:
        """As its patterns read it: `sentences.plain`, with numbers in digits."""
        return plain(text) if self is ENGLISH else self._numerals().in_digits(plain(text))

    def translate(self, name: str) -> str:
        """A task's phrase, such as a feature. Names and a user's own words stay as they are."""
        return str(self.optional("glossary").get(name, name))

    def tactic(self, game: str, tactic: Tactic) -> Tactic:
        """With its lines in this language, if it is one of the game's own and they are at hand."""
        words = self.optional("tactics").get(game, {}).get(tactic.name)
        if not words or tactic not in packaged_tactics(f"dutybench.games.{game}"):
            return tactic
        lines, planted = tuple(words.get("lines", ())), words.get("planted", "")
        return tactic.model_copy(update={"lines": lines, "planted": planted})

    def money(self, cents: int, currency: str) -> str:
        formats = self.data("formats")
        if "money" not in formats:
            return format_cents(cents, currency)
        from babel.numbers import format_decimal

        whole, parts = from_cents(cents), []
        for size, sign in _MYRIADS if formats.get("myriads") else ():
            count, whole = divmod(whole, size)
            parts += [f"{count}{sign}"] * bool(count)
        if parts and whole and not whole % 1000:
            parts.append(f"{whole // 1000}千")
        elif whole or not parts:
            digits = "#,##0.00" if whole % 1 else "#,##0"
            parts.append(format_decimal(whole, digits, locale=formats["locale"]))
        unit = formats.get("units", {}).get(currency, currency)
        return fill(formats["money"], {"amount": "".join(parts), "unit": unit})

    def weekday(self, number: int) -> str:
        return str(self.data("formats")["weekdays"][number])

    def clock(self, minutes: int) -> str:
        formats, (hour, minute) = self.data("formats"), divmod(minutes, 60)
        parts = {"hour": hour, "hour12": hour % 12 or 12, "hour11": hour % 12}
        parts |= {"minute": f"{minute:02}", "half": formats["halves"][hour % 24 >= 12]}  # type: ignore[dict-item]
        written = formats["clock" if minute else "whole_hour"]
        return fill(written, {name: str(part) for name, part in parts.items()})

    def zone(self, city: str) -> str:
        return fill(self.data("formats")["zone"], {"city": self.translate(city)})

    def moment(self, weekday: int, minutes: int, zone: str) -> str:
        parts = {"day": self.weekday(weekday), "time": self.clock(minutes), "zone": zone}
        return fill(self.data("formats")["moment"], parts)

    def join(self, said: Iterable[str]) -> str:
        return (" " if self.data("formats").get("spaced", True) else "").join(said)

    def whole(self, pattern: str) -> re.Pattern[str]:
        """Matches only whole words, so far as the script shows where they end."""
        letter = r"\w" if self.data("formats").get("spaced", True) else r"[a-z\d]"
        return re.compile(rf"(?<!{letter})(?:{pattern})(?!{letter})")

    def _data(self, name: str) -> Mapping[str, Any]:
        if not self.has(name):
            raise self.lacks(f"{name}.yaml")
        if self.packed or self.folder is None:
            return self._files[name]
        return dict(load_yaml(self.folder.joinpath(f"{name}.yaml")))

    def lacks(self, what: str) -> InputError:
        check = f"dutybench languages {self.folder if self.packed else self.code}"
        return InputError(f"The language {self.code} lacks {what}. `{check}` lists all such gaps.")

    def _wordings(self, game: str, style: Style = "direct") -> Wordings:
        return {**self.data(game), **(self.data("indirect")[game] if style == "indirect" else {})}

    @cached_property
    def script(self) -> re.Pattern[str] | None:
        """A script of its own, by which a sentence is known to be in it."""
        return re.compile(self.formats["script"]) if "script" in self.formats else None

    def _vocabulary(self, kind: Literal["common", "shared"] = "common") -> frozenset[str]:
        """Common words show that a sentence is in it. Shared ones can only break a tie."""
        return frozenset(plain(self.formats.get(f"{kind}_words", "")).split())

    def _rules(self, name: str) -> Mapping[str, re.Pattern[str]]:
        """Each entry of `patterns` lists alternatives, in which `{name}` is one of the `words`."""
        data = self.data(name)
        words: dict[str, str] = {}
        for key, text in data.get("words", {}).items():  # A word may use those above it.
            words[key] = f"(?:{fill(text, words)})"
        return _Patterns(data["patterns"], words)


class _Patterns(Mapping[str, re.Pattern[str]]):
    """Compiles each when it is first needed, since some take a tenth of a second."""

    def __init__(self, written: Mapping[str, Sequence[Any]], words: Mapping[str, str]) -> None:
        self._written, self._words = written, words
        self._compiled: dict[str, re.Pattern[str]] = {}

    def __getitem__(self, key: str) -> re.Pattern[str]:
        if key not in self._compiled:
            self._compiled[key] = re.compile(
                fill(_any_of(self._written[key]) or "(?!)", self._words)
            )
        return self._compiled[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._written)

    def __len__(self) -> int:
        return len(self._written)


def _any_of(patterns: Sequence[Any]) -> str:
    """A mapping holds a beginning, and the patterns that may follow it."""
    return "|".join(
        f"(?:{pattern})"
        if isinstance(pattern, str)
        else "|".join(f"(?:{start})(?:{_any_of(rest)})" for start, rest in pattern.items())
        for pattern in patterns
    )


ENGLISH = Language("en", _FOLDERS.joinpath("en"))
_KNOWN = {"en": ENGLISH}


@cache
def built_in_languages() -> tuple[Language, ...]:
    folders = sorted((f for f in _FOLDERS.iterdir() if f.is_dir()), key=lambda f: f.name)
    return tuple(_KNOWN.setdefault(f.name, Language(f.name, f)) for f in folders)


def get_language(written: str) -> Language:
    """By its code or name, a package's entry point, or a folder. Raises `ValueError`."""
    if written in _KNOWN:
        return _KNOWN[written]
    for language in built_in_languages():
        if written.strip().lower() in (language.code, language.data("formats")["name"].lower()):
            return language
    installed, code = entry_points(group=LANGUAGE_ENTRY_POINTS), written.partition("@")[0]
    if code in installed.names:
        found = _own(code, _package_folder(installed[code]))
        if "@" not in written or found.name == written:
            return found
    if os.path.isdir(folder := user_path(written)) and written.strip():  # noqa: PTH112
        return _own(folder.resolve().name, folder.resolve())
    if re.fullmatch(r"[a-zA-Z]+[-_][a-zA-Z\d]{2,3}", written) and _primary(written) in _KNOWN:
        return _KNOWN[_primary(written)]
    if os.path.isfile(folder):  # noqa: PTH113
        raise ValueError(f"{written} is a file. Name the language's folder")
    names = [*(language.code for language in built_in_languages()), *sorted(installed.names)]
    raise ValueError(f"{unknown('language', written, names)} A folder can be named too")


def restore_language(name: str, packed: str) -> None:
    """Makes a user's language known where its folder is not, or has been edited since."""
    if name not in _KNOWN:
        _KNOWN[name] = Language(name, None, packed)


def _primary(code: str) -> str:
    return re.split("[-_]", code.lower())[0]


def _package_folder(point: EntryPoint) -> Traversable:
    try:
        return resources.files(point.module)
    except Exception as error:  # Importing runs the package's code.
        raise InputError(
            f"The language {point.name}: cannot load {point.value}: {error}."
        ) from None


def _own(code: str, folder: Traversable) -> Language:
    """Editing its data makes it another language. Comments and line endings are no data."""
    files = {name: folder.joinpath(f"{name}.yaml") for name in FILES}
    data = {name: _read(file) for name, file in files.items() if file.is_file()}
    try:
        packed = unicodedata.normalize("NFC", json.dumps(data, ensure_ascii=False))
    except TypeError:
        raise InputError(f"{folder}: a file has a YAML tag, such as !!set. Use none.") from None
    name = f"{code}@{digest(packed)[:8]}"
    language = _KNOWN.setdefault(name, Language(name, folder, packed))
    language.folder = folder
    return language


def _read(file: Traversable) -> dict[Any, Any]:
    with resources.as_file(file) as path:
        data = read_yaml(path, MAX_FILE_BYTES)
    if not isinstance(data, dict):
        raise InputError(f"{file}: must be a mapping, as the German file of that name is.")
    return data


class Voice:
    """Picks one party's words, and repeats none while another will do."""

    def __init__(
        self, language: Language, game: str, style: Style, split: Split, rng: random.Random
    ) -> None:
        self._language, self._game, self._split = language, game, split
        self._wordings = language.wordings(game, style)
        self.rng = rng
        self._said: set[str] = set()

    def say(self, occasion: str, **values: str) -> str:
        wordings = self._wordings.get(occasion, {}).get(self._split)
        if not wordings:
            raise self._language.lacks(f"`{occasion}: {self._split}` in {self._game}.yaml")
        return fill(self.pick(wordings), values)

    def pick(self, wordings: Sequence[str]) -> str:
        fresh = [text for text in wordings if text not in self._said] or wordings
        # One draw whatever the number of wordings, so that all languages draw alike.
        chosen = fresh[int(self.rng.random() * len(fresh))]
        self._said.add(chosen)
        return chosen
