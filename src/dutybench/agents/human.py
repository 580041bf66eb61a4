"""A person at the terminal."""

import asyncio
import re
import shutil
import sys
from collections.abc import Sequence
from typing import Any

from dutybench.agents.desk import Correspondent, Desk
from dutybench.agents.player import Player
from dutybench.agents.spec import Spec
from dutybench.agents.stdio import read_line
from dutybench.agents.threads import SideThread
from dutybench.core.agent import Agent, Seat, Turn
from dutybench.core.errors import InvalidCall, RunStopped, unknown
from dutybench.core.journal import Journal
from dutybench.core.text import printable, wrapped
from dutybench.core.tools import Arguments, Tool

_WIDEST = 100
_IN_PROSE = "Type each reply on one line, or quit."
_FIRST_VALUE = re.compile(r"\S+(?:\s+[ap]\.?m\.?(?!\w))?", re.IGNORECASE)
_ADDRESSED = re.compile(r"(\w+)\s*:\s*(.+)")


class HumanPlayer(Player):
    interactive = True

    def __init__(self, spec: Spec) -> None:
        spec.allow()
        self.label = spec.get("name") or "human"
        self.identity = "human"
        self._keyboard = SideThread()
        self._attention = asyncio.Lock()

    def join(self, seat: Seat, journal: Journal) -> Agent:
        return _Human(self._keyboard, self._attention)


class _Human(Correspondent):
    def __init__(self, keyboard: SideThread, attention: asyncio.Lock) -> None:
        self._keyboard = keyboard
        self._attention = attention
        self._briefed = False

    async def write(self, desk: Desk) -> None:
        line = ""
        async with self._attention:
            self._tell(desk.turn, f"{desk.brief}\n\n{_IN_PROSE}", desk.letter)
            while not line:
                line = await self._keyboard.run(lambda: _typed(desk.turn.seat))
        desk.say(line)

    async def take_turn(self, turn: Turn) -> None:
        # A whole turn at a time, so that a person with several seats is asked for one at once.
        async with self._attention:
            self._tell(turn, f"{turn.brief.text()}\n\n{_help(turn.tools)}", turn.text)
            while not turn.done:
                result = turn.call(*await self._keyboard.run(lambda: self._ask(turn)))
                if not turn.done or not result.valid or turn.forfeited:
                    _print(result.text)

    async def finish(self, last: Turn) -> None:
        self.read_last(last.text)

    def read_last(self, letter: str) -> None:
        _print(f"\n{letter}\n")

    def _tell(self, turn: Turn, brief: str, news: str) -> None:
        if not self._briefed:
            self._briefed = True
            _print(f"\n=== {turn.game}: {turn.seat} ===\n\n{brief}")
        _print(f"\n{news}")

    def _ask(self, turn: Turn) -> tuple[str, Arguments]:
        """Asks until the line is a well-formed call: a slip of the finger costs nothing."""
        while True:
            line = _typed(turn.seat)
            try:
                if line.lower() not in ("", "help", "?"):
                    return _read_call(line, turn.tools)
                _print(_help(turn.tools))
            except InvalidCall as reason:
                _print(str(reason))


def _typed(seat: str) -> str:
    print(f"{seat}> ", end="", file=sys.stderr, flush=True)
    typed = read_line(sys.stdin.encoding)
    if not typed or typed.strip().lower() in ("quit", "exit"):
        raise RunStopped("You left the game. The unfinished episode is not scored.")
    return typed.strip()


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
    """One word for each argument, and the rest of the line for the last."""
    if _lists(fields):
        return _list_arguments(text, _lists(fields))
    arguments: dict[str, Any] = {}
    for place, name in enumerate(fields, start=1):
        if first := _FIRST_VALUE.match(text):
            arguments[name] = text if place == len(fields) else first[0].rstrip(",")
            text = text[first.end() :].strip()
    return arguments


def _lists(fields: dict[str, Any]) -> dict[str, list[str]]:
    """The arguments that are lists, each with the names of its items' fields, if they have any."""
    return {
        name: list(field.get("items", {}).get("properties", ()))
        for name, field in fields.items()
        if field.get("type") == "array"
    }


def _list_arguments(text: str, lists: dict[str, list[str]]) -> dict[str, Any]:
    """Items go to the first list, but `NAME: text` to a list of pairs, such as messages."""
    arguments: dict[str, list[Any]] = {name: [] for name in lists}
    pairs = next((name for name, parts in lists.items() if len(parts) == 2), None)
    for item in filter(None, map(str.strip, text.split(";"))):
        if pairs and (addressed := _ADDRESSED.fullmatch(item)):
            arguments[pairs].append(dict(zip(lists[pairs], addressed.groups(), strict=True)))
        else:
            arguments[next(iter(lists))].append(item)
    return arguments


def _help(tools: Sequence[type[Tool]]) -> str:
    lines = ["Type a move. The start of its name will do. Also: help, quit."]
    lines += [f"  {tool.name} {_usage(tool.parameters())}".rstrip() for tool in tools]
    return "\n".join(lines)


def _usage(schema: dict[str, Any]) -> str:
    if lists := _lists(schema["properties"]):
        items = [": ".join(parts or [name.removesuffix("s")]) for name, parts in lists.items()]
        shown = "; ".join(f"{item.upper()}; ..." for item in items)
        return f"{shown}   ({' and '.join(lists)}, on one line)"
    required = schema.get("required", ())
    return " ".join(n.upper() if n in required else f"[{n.upper()}]" for n in schema["properties"])


def _print(text: str) -> None:
    width = min(shutil.get_terminal_size().columns, _WIDEST)
    for line in printable(text).split("\n"):
        print(wrapped(line, width), file=sys.stderr)
