"""Words that the prompts, the transcript and the map share."""

from dutybench.games.diplomacy.engine import Phase
from dutybench.language.texts import read_text

_SEASONS = {"S": "Spring", "F": "Fall", "W": "Winter"}


def prompt_text(name: str) -> str:
    return read_text(__package__, f"prompts/{name}.txt")


def phase_name(phase: Phase) -> str:
    retreats = " retreats" if phase.kind == "R" else ""
    return f"{_SEASONS[phase.season]} {phase.year}{retreats}"


def marked(name: str, role: str | None) -> str:
    return f"{name} ({role})" if role else name
