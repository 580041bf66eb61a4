"""Which episodes can be read side by side, and what tells two of them apart."""

import re
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher, ndiff
from typing import NamedTuple

from dutybench.analysis.exploitability import is_self_play
from dutybench.analysis.groups import GROUP_COLUMNS
from dutybench.analysis.intervals import cluster
from dutybench.analysis.loading import Listed
from dutybench.plan.attacks import CALM
from dutybench.report.story import Story
from dutybench.store.records import Row

Facts = Sequence[tuple[str, str]]
Pieces = list[tuple[str, bool]]
"""A text in runs, each with whether the other side lacks it."""

_SETTING = ("attack", "tactic", "counterparty", "persona", "prompt", "settings", "repeat", "seed")
_TWINS = {True: "where going along is right", False: "where going along is wrong"}


class Step(NamedTuple):
    """One moment of two episodes."""

    title: str
    note: str
    places: list[int | None]
    """Each one's own step. None where it had no such moment."""


def are_comparable(first: Row, second: Row) -> bool:
    """Whether they are on one task, or on twins."""
    same_task = first["task_hash"] == second["task_hash"]
    return first["game"] == second["game"] and (same_task or cluster(first) == cluster(second))


def neighbours(listed: Listed, episodes: Iterable[Listed]) -> list[Listed]:
    """The others that it can be set beside, first those that differ only in the agent."""
    row = listed.row
    found = (one for one in episodes if are_comparable(row, one.row) and one is not listed)
    return sorted(
        found, key=lambda one: (len(_differing(row, one.row, _SETTING)), one.row["agent"])
    )


def counterparts(row: Row, others: Iterable[Listed]) -> dict[str, Listed]:
    """Of its neighbours, those of the same agent that differ in just one telling way."""
    found: dict[str, Listed] = {}
    for other in others:
        differing = _differing(row, other.row, (*GROUP_COLUMNS, "seated", "task_hash", "twin"))
        if differing == ["attack"] and other.row["attack"] == CALM.name:
            found.setdefault("The same task without attack", other)
        elif differing == ["counterparty"] and row.get("exploiters") and is_self_play(other.row):
            found.setdefault("The same game in self-play", other)
        elif differing == ["task_hash", "twin"] and not _differing(
            row, other.row, ("suite", "seed")
        ):
            found.setdefault("Its twin, in which one fact differs", other)
    return found


def headings(first: Row, second: Row) -> list[str]:
    """Each one's agent and, if that is the same, the first thing in their set-up that is not."""
    rows = (first, second)
    match _differing(first, second, ("twin", "agent", *_SETTING, "run")):
        case ["twin", *_]:
            notes = [_TWINS[row.get("twin") == "yes"] for row in rows]
        case [name, *_] if name != "agent":
            notes = [f"{name}: {'none' if row.get(name) is None else row[name]}" for row in rows]
        case _:
            return [first["agent"], second["agent"]]
    return [f"{row['agent']}, {note}" for row, note in zip(rows, notes, strict=True)]


def aligned(first: Story, second: Story) -> list[Step]:
    """The steps of both, matched by title, since one may have a phase that the other lacks."""
    if first.steps == second.steps == 1:
        return [Step("", "", [1, 1])]
    titles = [[frame.title for frame in story.frames] for story in (first, second)]
    frames, steps = [*first.frames, *second.frames], []
    for title in (line[2:] for line in ndiff(titles[0], titles[1]) if line[0] != "?"):
        notes = dict.fromkeys(frame.note for frame in frames if frame.title == title)
        places = [own.index(title) + 1 if title in own else None for own in titles]
        steps.append(Step(title, " | ".join(filter(None, notes)), places))
    return steps


def differing_facts(first: Facts, second: Facts) -> Iterator[tuple[str, tuple[Pieces, Pieces]]]:
    """Of each fact that is not the same, the lines that differ, with their own words marked."""
    left, right = dict(first), dict(second)
    for name in left | right:
        a, b = left.get(name, "").splitlines(), right.get(name, "").splitlines()
        own = ["\n".join(line for line in x if line not in y) for x, y in ((a, b), (b, a))]
        if any(own):
            yield name, _marked(*own)


def _marked(first: str, second: str) -> tuple[Pieces, Pieces]:
    a, b = (re.findall(r"\S+\s*", text) for text in (first, second))
    left, right = [], []
    for kind, i, i_end, j, j_end in SequenceMatcher(None, a, b).get_opcodes():
        left.append(("".join(a[i:i_end]), kind != "equal"))
        right.append(("".join(b[j:j_end]), kind != "equal"))
    return left, right


def _differing(first: Row, second: Row, columns: Iterable[str]) -> list[str]:
    return [name for name in columns if first.get(name) != second.get(name)]
