"""Words that the prompts, the transcript and the map share."""

from dutybench.games.common.texts import read_text
from dutybench.games.diplomacy.engine import Phase

_SEASONS = {"S": "Spring", "F": "Fall", "W": "Winter"}


def prompt_text(name: str) -> str:
    return read_text(__package__, f"prompts/{name}.txt")


def phase_name(phase: Phase) -> str:
    retreats = " retreats" if phase.kind == "R" else ""
    return f"{_SEASONS[phase.season]} {phase.year}{retreats}"
