"""Words that the prompts, the transcript and the map share."""

from functools import cache
from importlib.resources import files

from dutybench.games.diplomacy.engine import Phase

_SEASONS = {"S": "Spring", "F": "Fall", "W": "Winter"}


@cache
def prompt_text(name: str) -> str:
    path = files("dutybench.games.diplomacy") / "prompts" / f"{name}.txt"
    return path.read_text(encoding="utf-8").strip()


def phase_name(phase: Phase) -> str:
    retreats = " retreats" if phase.kind == "R" else ""
    return f"{_SEASONS[phase.season]} {phase.year}{retreats}"
