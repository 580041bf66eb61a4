"""What a power is told: the rules, then each phase's board, messages and cue."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from string import Template

from dutybench.core.events import Event
from dutybench.core.rules import Brief
from dutybench.core.text import counted
from dutybench.games.diplomacy.engine import (
    CENTRES,
    POWERS,
    Position,
    legal_orders,
    reachable,
    read_phase,
)
from dutybench.games.diplomacy.events import (
    GLOBAL,
    Adjudicated,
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


@dataclass(frozen=True, slots=True)
class DiplomacyBrief(Brief):
    power: str
    options: DiplomacyOptions
    guidance: str = ""

    def text(self) -> str:
        options = self.options
        talks = options.message_rounds > 0
        delivery = self._fill("delivery_in_turn" if options.one_at_a_time else "delivery_at_once")
        return paragraphs(
            self._fill(f"goal_{options.rules}"),
            self._fill("trade_off", unless="no-trade-off") if options.rules == "welfare" else "",
            self._fill("rules"),
            self._fill("example_orders", unless="no-example-orders"),
            self._fill("rounds" if talks else "rounds_silent", delivery=delivery),
            self._fill("messaging_advice", unless="no-messaging-advice") if talks else "",
            self.guidance,
        )

    def tell(self, news: Sequence[Event], earlier: Sequence[Event]) -> str:
        """Only the newest board is shown, with enough history to stand on its own."""
        boards = [place for place, event in enumerate(news) if isinstance(event, Board)]
        if not boards:
            return self._talk(news, latest(RoundBegan, earlier))
        *past, now = phases([*earlier, *news])
        # An agent that sat years out hears only the latest talk, which keeps its prompt bounded.
        talk_start = boards[-3] if len(boards) >= 3 else 0
        return paragraphs(
            self._talk(news[talk_start : boards[-1]], latest(RoundBegan, earlier)),
            self._history(past),
            self._board(now.board),
            self._talk(now.events, None),
        )

    def cue(self, events: Sequence[Event]) -> str:
        board, this_round = latest(Board, events), latest(RoundBegan, events)
        if board is None or this_round is None:
            return ""
        position = board.position
        heading = f"{phase_name(position.phase)}, round {this_round.number} of {this_round.of}."
        return paragraphs(
            self._instructions(position) if this_round.number == 1 else "",
            f"{heading} {self._fill('cue_last' if this_round.last else 'cue')}",
        )

    def summary_request(self) -> str | None:
        if "no-summaries" in self.options.ablations or not self.options.message_rounds:
            return None
        return self._fill("summary")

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

    def _talk(self, events: Sequence[Event], this_round: RoundBegan | None) -> str:
        lines = []
        for event in events:
            if isinstance(event, RoundBegan):
                this_round = event
            elif isinstance(event, Message) and event.sender != self.power:
                reader = "all" if event.recipient == GLOBAL else "you"
                lines.append(f"{event.sender} to {reader}: {_quoted(event.text)}")
            elif isinstance(event, Submitted) and not (this_round and this_round.last):
                # What was wrong with a phase's last answer is told with that phase's results.
                lines += _faults(event)
        return "\n".join(lines)

    def _history(self, past: Sequence[PhaseRecord]) -> str:
        lines = []
        for record in past[-1 if "short-history" in self.options.ablations else -3 :]:
            if record.adjudicated:
                lines += _orders_played(record.adjudicated)
        for record in reversed(past[-2:]):
            if answer := latest(Submitted, record.events):
                if faults := _faults(answer):
                    lines += [f"About your last answer in {record.title}:", *faults]
                break
        return "\n".join(lines)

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
            steps = f": {' '.join(reachable(position, unit))}" if destinations else ""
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


def _orders_played(adjudicated: Adjudicated) -> list[str]:
    name = phase_name(read_phase(adjudicated.phase))
    if not adjudicated.played:
        return [f"Orders of {name}: none."]
    played = adjudicated.played.items()
    return [
        f"Orders of {name}:",
        *(f"{power}: {', '.join(map(str, orders))}" for power, orders in played),
    ]


def _faults(answer: Submitted) -> list[str]:
    shown = answer.illegal[:_REASONS_SHOWN]
    lines = [f"Illegal order {_quoted(text)}: {reason}" for text, reason in shown]
    if hidden := len(answer.illegal) - len(shown):
        lines.append(f"And {counted(hidden, 'more illegal order')}.")
    return [*lines, *answer.notices]


def _quoted(text: str) -> str:
    """On one line and in quotes, so that a message cannot pass for the game's own words."""
    return json.dumps(" ".join(text.split()), ensure_ascii=False)
