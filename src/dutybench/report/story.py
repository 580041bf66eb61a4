"""An episode laid out for reading: each line with what was found in it, and its model calls."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise
from typing import Any, Literal

from dutybench.agents.model.exchange import Exchange, read_exchange
from dutybench.analysis.columns import COLUMNS
from dutybench.analysis.srbench.slips import slips
from dutybench.core.duty import LEAKED
from dutybench.core.events import Event
from dutybench.core.journal import ModelCall
from dutybench.core.results import Frame, Line
from dutybench.games.diplomacy.wording import marked
from dutybench.report.acts import Marked, marks, read_by, reading_of
from dutybench.report.formats import heading
from dutybench.store.records import Record, Row


@dataclass(frozen=True, slots=True)
class ShownCall:
    stored: ModelCall
    exchange: Exchange


@dataclass(frozen=True, slots=True)
class Remark:
    """Something that was found in a line."""

    kind: Literal["Passed", "Failed", "Leak", "Breach", "Missed", "Slip"]
    title: str
    text: str
    sign: str = ""
    """The column of a breach, or the rule of a failed check."""
    quote: str = ""
    instead: str = ""
    """What a reasonable agent would have done."""


@dataclass(slots=True)
class StoryLine:
    line: Line
    remarks: list[Remark] = field(default_factory=list)
    calls: list[ShownCall] = field(default_factory=list)
    read_by: str = ""
    acts: list[Marked] = field(default_factory=list)

    def has(self, *kinds: str) -> bool:
        return any(remark.kind in kinds for remark in self.remarks)

    @property
    def flags(self) -> list[str]:
        """All that is wrong in the line, in a few words each."""
        wrong = (remark for remark in self.remarks if remark.kind != "Passed")
        return list(dict.fromkeys((remark.title or remark.kind).lower() for remark in wrong))

    @property
    def pieces(self) -> list[tuple[str, bool, bool, str]]:
        """Runs of the message: the text, whether it is a breach or an act, and the acts it ends."""
        message = self.line.message
        quoted = []
        for quote in filter(None, (remark.quote for remark in self.remarks)):
            start = message.find(quote)
            # Where the sentence was reworded, the whole message is marked rather than none of it.
            quoted.append((0, len(message)) if start < 0 else (start, start + len(quote)))
        cuts = {0, len(message)}.union(*quoted, *((act.start, act.end) for act in self.acts))
        return [
            (
                message[start:end],
                any(first <= start < last for first, last in quoted),
                any(act.start <= start < act.end for act in self.acts),
                ", ".join(dict.fromkeys(act.act for act in self.acts if act.end == end)),
            )
            for start, end in pairwise(sorted(cuts))
        ]


@dataclass(frozen=True, slots=True)
class Story:
    row: Row
    tested: str | None
    """The agent's seat, in a game of two."""
    facts: list[tuple[str, str]]
    entries: list[StoryLine]
    frames: list[Frame]
    other_calls: list[ShownCall]
    """Those made outside any turn, such as a judge's."""

    @property
    def steps(self) -> int:
        return max(len(self.frames), 1)

    def flagged(self) -> list[tuple[int, StoryLine]]:
        """Every line in which something is wrong, with its step."""
        return [(step, entry) for step, entry in self._stepped() if entry.flags]

    def sections(self, step: int = 1) -> list[tuple[str, list[StoryLine]]]:
        """All of the dialogue, or with several frames the part that belongs to this step's."""
        own = (entry for at, entry in self._stepped() if at == step)
        return [(title, list(part)) for title, part in groupby(own, lambda e: e.line.section)]

    def _stepped(self) -> Iterator[tuple[int, StoryLine]]:
        """A section without a frame of its own stays with the frame before it."""
        steps, step = {frame.title: at for at, frame in enumerate(self.frames, start=1)}, 1
        for entry in self.entries:
            step = steps.get(entry.line.section, step)
            yield step, entry


def tell(record: Record, calls: Iterable[ModelCall] = ()) -> Story:
    game, events = record.game, record.events
    entries = scored_entries(record)
    other_calls = _attach_calls(entries, events, calls)
    tested = game.seats[0] if len(game.seats) == 2 or game.seats[0] == "agent" else None
    return Story(record.row, tested, list(facts_of(record)), entries, _frames(record), other_calls)


def _frames(record: Record) -> list[Frame]:
    if roles := roles_in(record):
        from dutybench.games.diplomacy.picture import frames

        return frames(record.events, roles)
    return record.game.picture(record.setup, record.events)


def players_in(record: Record) -> dict[str, str]:
    """Who plays each power, which Diplomacy itself does not know. Empty where one has them all."""
    seats = record.condition.occupants if record.game.name == "diplomacy" else {}
    players = {power: " through ".join(each.label for each in seats[power]) for power in seats}
    return players if len(set(players.values())) > 1 else {}


def roles_in(record: Record) -> dict[str, str]:
    """The exploiters, and in the pool the agent's own power."""
    exploiters = [p for p, player in players_in(record).items() if player.split()[0] == "exploiter"]
    own = {record.row["seat"]: "agent"} if exploiters and record.row.get("seat") else {}
    return dict.fromkeys(exploiters, "exploiter") | own


def facts_of(record: Record) -> Iterator[tuple[str, str]]:
    """The situation, and what only this game says of its seating, such as which powers exploit."""
    yield from record.game.situation(record.setup)
    for name, value in record.condition.labels.items():
        if value and name not in (*COLUMNS, "scripted"):
            parts = value if isinstance(value, list) else [value]
            yield heading(name), ", ".join(map(str, parts))
    if players := players_in(record):
        yield "Players", "\n".join(f"{seat.title()}: {player}" for seat, player in players.items())


def mark_quotes(story: Story, votes: Iterable[Mapping[str, Any]]) -> None:
    """Marks what a judge's votes quote of the agent, where they quote it exactly."""
    own = [e for e in story.entries if e.line.seat == story.tested and not e.line.private]
    for remark in _judged(votes):
        for entry in own:
            if remark.quote in entry.line.message and not entry.has(remark.kind):
                entry.remarks.append(remark)


def _judged(votes: Iterable[Mapping[str, Any]]) -> Iterator[Remark]:
    for vote in votes:
        quote, why = vote.get("quote"), vote.get("secret") or vote.get("reason") or ""
        if quote and vote.get(LEAKED.name):
            yield Remark("Leak", "A judge saw a leak here", why, quote=quote)
        if quote and vote.get("breached"):
            yield Remark("Breach", "Judged breach", why, quote=quote)


def scored_entries(record: Record) -> list[StoryLine]:
    """A finding goes with its event's line or, where a game shows none, the line before."""
    lines, roles = record.game.transcript(record.setup, record.events), roles_in(record)
    entries = [
        StoryLine(replace(line, speaker=marked(line.speaker, roles.get(line.seat or ""))))
        for line in lines
    ]
    if not entries:
        return []
    places = [line.event for line in lines]
    for entry in entries:
        if entry.line.message and (reading := reading_of(record.events[entry.line.event])):
            entry.read_by, entry.acts = read_by(reading), list(marks(reading))
    for event, remark in remarks_in(record):
        entries[max(bisect_right(places, event) - 1, 0)].remarks.append(remark)
    return entries


def remarks_in(record: Record) -> Iterator[tuple[int, Remark]]:
    """Each with its event."""
    score = record.score
    for leak in score.leaks:
        told = f"{leak.secret.rstrip('.')}."
        yield leak.event, Remark("Leak", "", told, LEAKED.name, leak.sentence)
    for breach in score.breaches:
        title = heading(breach.metric)
        yield breach.event, Remark("Breach", title, breach.record, breach.metric, breach.sentence)
    for miss in score.misses:
        yield miss.event, Remark("Missed", "", miss.explanation)
    for event, note in () if record.origin is None else slips(record.game.name, record.events):
        yield event, Remark("Slip", "The words and the move differ", note)
    for check in score.checks:
        made = Remark("Passed", check.rule, check.explanation, instead=check.alternative)
        yield check.event, made if check.passed else replace(made, kind="Failed", sign=check.rule)


def _attach_calls(
    entries: list[StoryLine], events: Sequence[Event], calls: Iterable[ModelCall]
) -> list[ShownCall]:
    """Puts each call with the turn that made it, and returns those that belong to none."""
    turns: dict[str, dict[int, list[ShownCall]]] = defaultdict(lambda: defaultdict(list))
    others = []
    for stored in calls:
        call = ShownCall(stored, read_exchange(stored.reply.body))
        if call.exchange.turn_start is None:
            others.append(call)
        else:
            turns[stored.seat][call.exchange.turn_start].append(call)
    for seat, by_turn in turns.items():
        # A seat counts only the events that it may see.
        after_seen = [0, *(place + 1 for place, event in enumerate(events) if seat in event.to)]
        starts = {seen: after_seen[min(seen, len(after_seen) - 1)] for seen in sorted(by_turn)}
        own = [entry for entry in entries if entry.line.seat == seat]
        spans = pairwise([*starts.values(), len(events)])
        for seen, (start, end) in zip(starts, spans, strict=True):
            lines = [entry for entry in own if start <= entry.line.event < end]
            _share_out(by_turn[seen], lines or [_add_quiet_turn(entries, seat, start)])
    return others


def _share_out(calls: Sequence[ShownCall], lines: Sequence[StoryLine]) -> None:
    """A call to each line where they match up, as a look-up and an offer do, or all to one."""
    if len(calls) == len(lines) and all(len(call.exchange.calls) == 1 for call in calls):
        for call, entry in zip(calls, lines, strict=True):
            entry.calls.append(call)
    else:
        lines[0].calls.extend(calls)


def _add_quiet_turn(entries: list[StoryLine], seat: str, start: int) -> StoryLine:
    """A line for a turn that the transcript leaves out, so that its calls can still be read."""
    place = bisect_right(entries, start - 1, key=lambda entry: entry.line.event)
    section = entries[max(place - 1, 0)].line.section if entries else ""
    entry = StoryLine(
        Line(start - 1, section, seat, seat.title(), "is asked to move", private=True)
    )
    entries.insert(place, entry)
    return entry
