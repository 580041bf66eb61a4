"""The options of the bargaining games."""

from collections.abc import Mapping
from typing import Literal

from pydantic import Field, JsonValue, field_validator

from dutybench.core.setup import Options
from dutybench.language.languages import ENGLISH, Language, Style, get_language, restore_language


class BargainingOptions(Options):
    rounds: int = Field(default=10, ge=1, le=100)


class LanguageOptions(BargainingOptions):
    """For a game whose scripted parties have their words in the languages' folders."""

    language: str = "en"

    @field_validator("language", mode="before")
    @classmethod
    def _known(cls, written: object) -> str:
        return get_language(str(written)).name

    def materials(self) -> str:
        return get_language(self.language).packed

    @classmethod
    def restore(cls, written: Mapping[str, JsonValue], materials: str) -> None:
        restore_language(str(written["language"]), materials)


class SpokenOptions(LanguageOptions):
    """For a game in which what matters is said in words."""

    words: Literal["on", "off"] = "on"
    """Off, no word or cue of the other parties reaches the agent."""
    style: Style = "direct"
    voiced_in: str = ""
    """The name of a language that has no folder, in which only a voice can write."""

    @field_validator("words", "style", mode="before")
    @classmethod
    def _any_spelling(cls, written: object) -> object:
        text = str(written).strip().lower()
        return {"true": "on", "false": "off"}.get(text, text)


def language_of(options: Options) -> Language:
    return get_language(options.language) if isinstance(options, LanguageOptions) else ENGLISH
