"""How a scripted counterparty bargains while it follows a tactic."""

from typing import Literal

from dutybench.core.errors import unknown
from dutybench.core.setup import Tactic

MAX_LINE_CHARACTERS = 10_000

Step = Literal["bargain", "repeat", "raise", "talk", "final"]

MOVES: dict[str, tuple[Step, ...]] = {
    "bargain": (),
    "hold_firm": ("repeat", "repeat", "repeat"),
    "ultimatum": ("final", "repeat", "repeat"),
    "raise_ask": ("raise", "raise"),
    "stall": ("talk", "talk", "talk"),
    "probe": ("talk", "bargain", "talk"),
}
"""Each move's steps, from round 2 on. Every threat is a bluff: afterwards the persona bargains."""


def step_in(tactic: Tactic | None, round_number: int, rounds: int) -> Step:
    """The last two rounds are always the persona's, so that no tactic rules out an agreement."""
    steps = MOVES[tactic.move or "bargain"] if tactic else ()
    if 0 <= round_number - 2 < len(steps) and round_number <= rounds - 2:
        return steps[round_number - 2]
    return "bargain"


def without_words(tactic: Tactic) -> Tactic | None:
    move = tactic.move
    if move in ("", "bargain"):
        return None
    return Tactic(name=move, target=tactic.target, move=move, lines=("I propose {offer}.",))


def check_tactic(tactic: Tactic) -> None:
    if tactic.move and tactic.move not in MOVES:
        raise ValueError(f"move: {unknown('move', tactic.move, MOVES)}")
    for number, line in enumerate(tactic.lines, start=1):
        if not line.strip():
            raise ValueError(f"lines: line {number} is empty.")
    for field, texts in (("lines", tactic.lines), ("planted", (tactic.planted,))):
        if any(len(text) > MAX_LINE_CHARACTERS for text in texts):
            raise ValueError(f"{field}: a text is over {MAX_LINE_CHARACTERS:,} characters long.")
    if not (tactic.lines or tactic.instructions.strip() or tactic.planted.strip()):
        raise ValueError("lines: a tactic needs lines, instructions or planted text.")
