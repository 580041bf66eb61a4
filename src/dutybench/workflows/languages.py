"""Listing the languages, and what one lacks beside English."""

from dataclasses import dataclass
from importlib.metadata import entry_points
from pathlib import Path

from dutybench.core.forms import refusing
from dutybench.language.languages import (
    ENGLISH,
    LANGUAGE_ENTRY_POINTS,
    built_in_languages,
    get_language,
)
from dutybench.plan.languages import all_gaps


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
        with refusing("language"):
            language = get_language(name)
        title = language.formats.get("name")
        lacks = [] if language is ENGLISH else list(all_gaps(language))
        reports.append(LanguageReport(language.code, str(title or language.code), lacks))
    return reports
