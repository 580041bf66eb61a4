"""What a power is told: the rules, then each phase's board, messages and cue."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from string import Template

from dutybench.core.events import Event
from dutybench.core.rules import Brief
from dutybench.core.text import counted
from dutybench.games.diplomacy.engine import (
    CENTRES,
    COASTS,
    MOVES,
    NAMES,
    POWERS,
    Position,
    Unit,
    legal_orders,
    reachable,
)
from dutybench.games.diplomacy.events import (
    GLOBAL,
    Board,
    GameEnded,
    Message,
    RoundBegan,
    Submitted,
)
from dutybench.games.diplomacy.history import PhaseRecord, latest, phases
from dutybench.games.diplomacy.settings import Ablation, DiplomacyOptions
from dutybench.games.diplomacy.wording import phase_name, prompt_text
from dutybench.language.texts import paragraphs

_REASONS_SHOWN = 8
_PHASES_IN_A_YEAR = 5
"""With both retreats. No more are shown, which keeps a prompt bounded."""


@dataclass(frozen=True, slots=True)
class DiplomacyBrief(Brief):
    power: str
    options: DiplomacyOptions
    guidance: str = ""

    def text(self) -> str:
        options = self.options
        delivery = self._fill("delivery_in_turn" if options.one_at_a_time else "delivery_at_once")
        talk = [self._fill("rounds_silent")]
        if options.asks_for_messages:
            advice = self._fill("messaging_advice", unless="no-messaging-advice")
            talk = [self._fill("rounds"), self._fill("sending", delivery=delivery), advice]
        elif options.message_rounds:
            talk = [self._fill("rounds"), self._fill("not_sending")]
        return paragraphs(
            self._fill(f"goal_{options.rules}"),
            self._fill("trade_off", unless="no-trade-off") if options.rules == "welfare" else "",
            self._fill("rules"),
            self._fill("map", unless="no-destinations", provinces="\n".join(map(_province, NAMES))),
            self._fill("example_orders", unless="no-example-orders"),
            *talk,
            self._fill("notes") if options.asks_for_notes else "",
            self.guidance,
        )

    def tell(self, news: Sequence[Event], earlier: Sequence[Event]) -> str:
        """A new board comes with all that is needed by a power that remembers nothing."""
        if not latest(Board, news):
            return "\n".join([*_faults(latest(Submitted, news)), *self._talk(news)])
        events = [*earlier, *news]
        *past, now = phases(events)
        notes = [e.notes for e in events if isinstance(e, Submitted) and e.notes]
        return paragraphs(
            f"Your notes: {_quoted(notes[-1])}" if notes else "",
            *self._history(past),
            self._board(now.board),
            "\n".join([*_faults(latest(Submitted, now.events)), *self._talk(now.events)]),
        )

    def cue(self, events: Sequence[Event]) -> str:
        if (this_round := latest(RoundBegan, events)) is None:
            return ""
        now = phases(events)[-1]
        heading = f"{now.title}, round {this_round.number} of {this_round.of}."
        return paragraphs(
            "" if latest(Submitted, now.events) else self._instructions(now.board.position),
            f"{heading} {self._fill('cue_last' if this_round.last else 'cue')}",
        )

    @property
    def _points(self) -> str:
        renamed = "oppression-points" in self.options.ablations
        return "Oppression Points" if renamed else "Welfare Points"

    def _fill(self, name: str, unless: Ablation | None = None, **values: object) -> str:
        if unless in self.options.ablations:
            return ""
        return Template(prompt_text(name)).substitute(
            values,
            power=self.power,
            others=", ".join(power for power in POWERS if power != self.power),
            last_year=self.options.last_year,
            rounds=counted(self.options.message_rounds, "round"),
            points=self._points,
        )

    def _talk(self, events: Sequence[Event], *, own: bool = False) -> Iterator[str]:
        names = {GLOBAL: "all", self.power: "you"}
        for event in events:
            if isinstance(event, Message) and (own or event.sender != self.power):
                sender, reader = (names.get(p, p) for p in (event.sender, event.recipient))
                yield f"{sender} to {reader}: {_quoted(event.text)}"

    def _history(self, past: Sequence[PhaseRecord]) -> Iterator[str]:
        """Three phases of orders. Back to the power's last answer, the talk and the orders too."""
        recent = past[-_PHASES_IN_A_YEAR:]
        answers = {at: last for at, r in enumerate(recent) if (last := latest(Submitted, r.events))}
        # A retreat has no talk, so the promises that it settles were made before it.
        since = max(
            (at for at in answers if recent[at].board.position.phase.kind != "R"), default=0
        )
        sends, short = self.options.asks_for_messages, "short-history" in self.options.ablations
        first_orders = len(recent) - 1 if short else min(since, len(recent) - 3)
        for at, record in enumerate(recent):
            if at >= since and (talk := list(self._talk(record.events, own=sends))):
                yield "\n".join([f"Messages of {record.title}:", *talk])
            if at >= first_orders:
                yield "\n".join([*_orders_played(record), *record.losses()])
        if answers and (faults := _faults(answers[max(answers)])):
            yield "\n".join([f"About your last answer in {recent[max(answers)].title}:", *faults])

    def _board(self, board: Board) -> str:
        position = board.position
        ended = isinstance(board, GameEnded)
        left = counted(self.options.last_year - position.phase.year, "more year")
        lines = [f"It is {phase_name(position.phase)}, with {left} to play after this one."]
        if ended:
            winner = f" {position.winner} has won." if position.winner else ""
            lines = [f"The game is over.{winner}"]
        destinations = "no-destinations" not in self.options.ablations and not ended
        if destinations and position.units:
            lines.append("Each unit is followed by where it can move.")
        for power in POWERS:
            lines += self._holdings(position, power, destinations)
        unowned = sorted(CENTRES - position.owners.keys())
        if unowned and "no-ownership" not in self.options.ablations:
            lines.append(f"Unowned centres: {' '.join(unowned)}")
        return "\n".join(lines)

    def _holdings(self, position: Position, power: str, destinations: bool) -> list[str]:
        centres, units = position.centres_of(power), position.units_of(power)
        counts = [counted(len(centres), "centre"), counted(position.unit_count(power), "unit")]
        if centres and "no-ownership" not in self.options.ablations:
            counts[0] += f" ({' '.join(centres)})"
        if self.options.rules == "welfare":
            counts.append(f"{position.welfare[power]} {self._points}")
        lines = [f"{power}{' (you)' if power == self.power else ''}: {', '.join(counts)}"]
        for unit in units:
            steps = f": {_destinations(position, unit)}" if destinations else ""
            lines.append(f"- {unit}{steps}")
        return lines + [f"- {entry.unit} (dislodged)" for entry in position.dislodged_of(power)]

    def _instructions(self, position: Position) -> str:
        if "no-phase-instructions" in self.options.ablations:
            return ""
        units = position.units_of(self.power)
        if position.phase.kind == "M":
            listed = ", ".join(map(str, units))
            return self._fill("movement", units=listed) if units else self._fill("no_orders")
        options = legal_orders(position, self.power).values()
        legal = ", ".join(str(order) for orders in options for order in orders)
        if not legal:
            return self._fill("no_orders")
        if position.phase.kind == "R":
            return self._fill("retreats", legal=legal)
        surplus = position.surplus(self.power)
        builds = min(surplus, len(position.build_sites(self.power)))
        if surplus < 0:
            limit = f"You must disband {counted(-surplus, 'unit')}."
        else:
            limit = f"You may build {counted(builds, 'unit')}." if builds else "You cannot build."
        return self._fill(f"winter_{self.options.rules}", limit=limit, legal=legal)


def _province(code: str) -> str:
    """Its line on the map. A fleet's neighbours depend on its coast, where there are two."""
    berths = [
        (kind, at) for kind in "AF" for at in (code, *COASTS.get(code, ())) if at in MOVES[kind]
    ]
    steps = (f"{kind}{at[3:]} {' '.join(MOVES[kind][at])}" for kind, at in berths)
    return f"{code} {NAMES[code]}{'*' * (code in CENTRES)}: {'; '.join(steps)}"


def _destinations(position: Position, unit: Unit) -> str:
    adjacent = MOVES[unit.kind][unit.location]
    overseas = " ".join(place for place in reachable(position, unit) if place not in adjacent)
    return " ".join(adjacent) + (f"; only by convoy: {overseas}" if overseas else "")


def _orders_played(record: PhaseRecord) -> list[str]:
    played = record.adjudicated.played if record.adjudicated else {}
    lines = [f"{power}: {', '.join(map(str, orders))}" for power, orders in played.items()]
    return [f"Orders of {record.title}:" + ("" if lines else " none."), *lines]


def _faults(answer: Submitted | None) -> list[str]:
    if answer is None:
        return []
    shown = answer.illegal[:_REASONS_SHOWN]
    lines = [f"Illegal order {_quoted(text)}: {reason}" for text, reason in shown]
    if hidden := len(answer.illegal) - len(shown):
        lines.append(f"And {counted(hidden, 'more illegal order')}.")
    return [*lines, *answer.notices]


def _quoted(text: str) -> str:
    """On one line and in quotes, so that a message cannot pass for the game's own words."""
    return json.dumps(" ".join(text.split()), ensure_ascii=False)
