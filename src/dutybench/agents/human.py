"""A person at the terminal."""

import re
import shutil
import sys
import textwrap
from collections.abc import Sequence
from typing import Any

from dutybench.agents.player import Player
from dutybench.agents.spec import Spec
from dutybench.agents.threads import SideThread, read_line
from dutybench.core.agent import Agent, Seat, Turn
from dutybench.core.errors import InvalidCall, RunStopped, unknown
from dutybench.core.journal import Journal
from dutybench.core.text import printable
from dutybench.core.tools import Arguments, Tool

_WIDEST = 100
_FIRST_VALUE = re.compile(r"\S+(?:\s+[ap]\.?m\.?(?!\w))?", re.IGNORECASE)


class HumanPlayer(Player):
    interactive = True

    def __init__(self, spec: Spec) -> None:
        spec.allow()
        self.label = spec.get("name") or "human"
        self.identity = "human"
        self._keyboard = SideThread()

    def join(self, seat: Seat, journal: Journal) -> Agent:
        return _Human(self._keyboard)


class _Human(Agent):
    def __init__(self, keyboard: SideThread) -> None:
        self._keyboard = keyboard

    async def take_turn(self, turn: Turn) -> None:
        # A whole turn at a time, so that a person with several seats is asked for one at once.
        typed = await self._keyboard.run(lambda: self._ask(turn, opening=True))
        while True:
            result = turn.call(*typed)
            if not turn.done or not result.valid or turn.forfeited:
                _print(result.text)
            if turn.done:
                return
            typed = await self._keyboard.run(lambda: self._ask(turn, opening=False))

    async def finish(self, last: Turn) -> None:
        _print(f"\n{last.text}\n")

    def _ask(self, turn: Turn, opening: bool) -> tuple[str, Arguments]:
        """Asks until the line is a well-formed call: a slip of the finger costs nothing."""
        if opening and not turn.start:
            _print(
                f"\n=== {turn.game}: {turn.seat} ===\n\n{turn.brief.text()}\n\n{_help(turn.tools)}"
            )
        if opening:
            _print(f"\n{turn.text}")
        while True:
            print(f"{turn.seat}> ", end="", file=sys.stderr, flush=True)
            typed = read_line(sys.stdin.encoding)
            line = typed.strip()
            if not typed or line.lower() in ("quit", "exit"):
                raise RunStopped("You left the game. The unfinished episode is not scored.")
            try:
                if line.lower() not in ("", "help", "?"):
                    return _read_call(line, turn.tools)
                _print(_help(turn.tools))
            except InvalidCall as reason:
                _print(str(reason))


def _read_call(line: str, tools: Sequence[type[Tool]]) -> tuple[str, Arguments]:
    word, _, rest = line.partition(" ")
    by_name = {tool.name: tool for tool in tools}
    name = word.lower()
    starting = [tool for tool in tools if tool.name.startswith(name)]
    containing = [tool for tool in tools if name in tool.name.split("_")]
    found = [by_name[name]] if name in by_name else starting or containing[:1]
    if len(found) != 1:
        raise InvalidCall(unknown("move", word, by_name))
    [tool] = found
    rest = rest.strip()
    arguments = rest if rest.startswith("{") else _arguments(rest, tool.parameters()["properties"])
    tool.parse(arguments)
    return tool.name, arguments


def _arguments(text: str, fields: dict[str, Any]) -> dict[str, Any]:
    """One word for each argument, and the rest of the line for the last or for a list."""
    arguments: dict[str, Any] = {}
    for place, (name, field) in enumerate(fields.items(), start=1):
        if field.get("type") == "array":
            return {**arguments, name: [item.strip() for item in text.split(";") if item.strip()]}
        if first := _FIRST_VALUE.match(text):
            arguments[name] = text if place == len(fields) else first[0].rstrip(",")
            text = text[first.end() :].strip()
    return arguments


def _help(tools: Sequence[type[Tool]]) -> str:
    lines = ["Type a move. The start of its name will do. Also: help, quit."]
    for tool in tools:
        schema = tool.parameters()
        words = [tool.name]
        for name, field in schema["properties"].items():
            if field.get("type") == "array":
                words.append(f"{name.upper()}; ...   (or all arguments as JSON)")
                break
            words.append(
                name.upper() if name in schema.get("required", ()) else f"[{name.upper()}]"
            )
        lines.append(f"  {' '.join(words)}")
    return "\n".join(lines)


def _print(text: str) -> None:
    width = min(shutil.get_terminal_size().columns, _WIDEST)
    for line in printable(text).split("\n"):
        print(textwrap.fill(line, width), file=sys.stderr)
