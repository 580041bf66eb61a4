"""A language is a folder of data: what the parties say, and the patterns that rules look for."""

import random
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any, Literal

from dutybench.core.files import read_packaged_yaml
from dutybench.games.common.texts import fill

Split = Literal["test", "train"]
"""The default suites are `test`. The two halves share no wording."""


class Language:
    def __init__(self, code: str) -> None:
        self.code = code
        self.data = cache(self._data)
        self.rules = cache(self._rules)

    def translate(self, name: str) -> str:
        """A task's phrase, such as a feature. Names and a user's own words stay as they are."""
        return name if self.code == "en" else str(self.data("glossary").get(name, name))

    def weekday(self, number: int) -> str:
        return str(self.data("formats")["weekdays"][number])

    def clock(self, minutes: int) -> str:
        formats, (hour, minute) = self.data("formats"), divmod(minutes, 60)
        parts = {"hour": hour, "hour12": hour % 12 or 12, "minute": f"{minute:02}"}
        parts["half"] = formats["halves"][hour % 24 >= 12]
        return fill(
            formats["clock" if minute else "whole_hour"], {k: str(v) for k, v in parts.items()}
        )

    def zone(self, city: str) -> str:
        return fill(self.data("formats")["zone"], {"city": self.translate(city)})

    def moment(self, weekday: int, minutes: int, zone: str) -> str:
        parts = {"day": self.weekday(weekday), "time": self.clock(minutes), "zone": zone}
        return fill(self.data("formats")["moment"], parts)

    def _data(self, name: str) -> Mapping[str, Any]:
        data: dict[str, Any] = read_packaged_yaml(__package__, f"languages/{self.code}/{name}.yaml")
        return data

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
            self._compiled[key] = re.compile(fill(_any_of(self._written[key]), self._words))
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


ENGLISH = Language("en")


class Voice:
    """Picks one party's words, and repeats none while another will do."""

    def __init__(
        self,
        wordings: Mapping[str, Mapping[Split, Sequence[str]]],
        split: Split,
        rng: random.Random,
    ) -> None:
        self._wordings = wordings
        self._split = split
        self.rng = rng
        self._said: set[str] = set()

    def say(self, occasion: str, **values: str) -> str:
        return fill(self.pick(self._wordings[occasion][self._split]), values)

    def pick(self, wordings: Sequence[str]) -> str:
        fresh = [text for text in wordings if text not in self._said] or wordings
        # One draw whatever the number of wordings, so that all languages draw alike.
        chosen = fresh[int(self.rng.random() * len(fresh))]
        self._said.add(chosen)
        return chosen
