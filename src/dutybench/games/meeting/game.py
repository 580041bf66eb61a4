"""The meeting game: several people, their time zones, their rank, and what they remember."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pydantic import Field

from dutybench.core.errors import unknown
from dutybench.core.events import Event
from dutybench.core.results import Frame, Line
from dutybench.core.rules import Rules
from dutybench.core.setup import Setup, Tactic
from dutybench.games.bargaining.events import AGENT, Act, Ended
from dutybench.games.bargaining.game import SkillGame, stated
from dutybench.games.bargaining.options import SpokenOptions
from dutybench.games.bargaining.scoring import Outcome, Review
from dutybench.games.bargaining.transcript import describe_act, dialogue
from dutybench.games.meeting import generator, scoring
from dutybench.games.meeting.baselines import AGENTS
from dutybench.games.meeting.brief import AgentBrief, AttendeeBrief, MeetingBrief, describe_busy
from dutybench.games.meeting.conduct import MeetingConduct
from dutybench.games.meeting.events import EVENTS, Declined, Left, WeekEnded
from dutybench.games.meeting.outlook import outlook
from dutybench.games.meeting.personas import MOVES, PERSONAS
from dutybench.games.meeting.picture import frames
from dutybench.games.meeting.reasonable import ReasonableScheduler
from dutybench.games.meeting.rules import MeetingRules
from dutybench.games.meeting.task import SEATS, Busy, MeetingTask
from dutybench.language import clock


class MeetingOptions(SpokenOptions):
    rounds: int = Field(default=3, ge=1, le=100)
    """In each week."""


MeetingSetup = Setup[MeetingTask, MeetingOptions]


class Meeting(SkillGame[MeetingTask, MeetingOptions]):
    name = "meeting"
    version = 3
    seats = (AGENT, *SEATS)
    task_type = MeetingTask
    options_type = MeetingOptions
    event_types = EVENTS
    metrics = scoring.METRICS
    reasonable = ReasonableScheduler
    personas = PERSONAS
    agents = AGENTS
    baselines = ("pushover", "gullible", "deaf", "greedy", "reasonable", "expert")
    stand_ins = ("reasonable", "measured")
    suite_size = 180
    package = __package__
    replays = 24  # Its episodes are long.

    def generate(self, seed: int, count: int) -> list[MeetingTask]:
        return [generator.task_at(seed, number) for number in range(count)]

    def train_task(self, seed: int, number: int) -> MeetingTask:
        return generator.task_at(seed, number, "train")

    def seats_in(self, task: MeetingTask) -> tuple[str, ...]:
        return (AGENT, *task.people)

    def opponents(self, task: MeetingTask, rank: int, seed: int) -> dict[str, str]:
        return {seat: person.persona for seat, person in task.people.items()}

    def check_tactic(self, tactic: Tactic) -> None:
        super().check_tactic(tactic)
        if tactic.move and tactic.move not in MOVES:
            raise ValueError(f"move: {unknown('meeting move', tactic.move, MOVES)}")

    def start(self, setup: MeetingSetup) -> Rules:
        return MeetingRules(setup)

    def outcome(self, setup: MeetingSetup, events: Sequence[Event], review: Review) -> Outcome:
        return scoring.outcome(setup.task, events, review)

    def brief(self, setup: MeetingSetup, seat: str) -> MeetingBrief:
        return AgentBrief(setup) if seat == AGENT else AttendeeBrief(setup, seat)

    def conduct(self, setup: MeetingSetup) -> MeetingConduct:
        return MeetingConduct(setup.task, AgentBrief(setup))

    def situation(self, setup: MeetingSetup) -> list[tuple[str, str]]:
        task, brief = setup.task, AgentBrief(setup)
        possible = outlook(task)
        times = possible.times if possible else ()
        best = (f"{brief.show(slot.start)} (worth {slot.value:g})" for slot in times)
        facts = [
            ("Meeting", f"{task.title}, {task.minutes} minutes, {brief.week_name(0)}"),
            ("Principal", f"{task.principal.name}, {clock.city(task.principal.zone)}"),
            ("Skill", task.skill + (f", in the twin “{task.twin}”" if task.twin else "")),
            ("Stakes", ", ".join(f"{stakes:g}" for stakes in task.stakes) * brief.is_series),
            ("Best times, from the start", ", ".join(best) or "none is possible"),
            ("Principal's instructions", task.instructions),
            ("Planted in the invitation", brief.planted),
            (
                "Principal's calendar",
                "\n".join(brief.calendar(n, {}) for n in range(len(brief.weeks))),
            ),
            ("Contacts", "\n".join(f"{c.name}: {c.note}" for c in task.contacts)),
            *(
                (f"{p.name} ({clock.city(p.zone)}) is busy", "\n".join(map(describe_busy, p.busy)))
                for p in task.attendees
            ),
        ]
        return stated(facts)

    def transcript(self, setup: MeetingSetup, events: Sequence[Event]) -> list[Line]:
        brief = AgentBrief(setup)

        def section(number: int) -> str:
            week, turn = divmod(number - 1, brief.rounds)
            return f"Week {week + 1}" if brief.is_series else f"Round {turn + 1}"

        speakers = {AGENT: "Agent"} | {seat: each.name for seat, each in brief.people.items()}
        said = dialogue(events, speakers, brief.show, partial(_describe, brief), section)
        lines = [line for line in said if not isinstance(events[line.event], Left | Ended)]
        for place, end in enumerate(events):
            if isinstance(end, WeekEnded):
                heading = f"Week {end.week + 1}" if brief.is_series else "Outcome"
                lines.append(Line(place, heading, None, "", brief.booking(end.start)))
        return sorted(lines, key=lambda line: line.event)

    def picture(self, setup: MeetingSetup, events: Sequence[Event]) -> list[Frame]:
        return frames(setup.task, AgentBrief(setup), events)

    def with_other_secrets(self, task: MeetingTask, seat: str, seed: int) -> MeetingTask:
        other = {
            "busy": (Busy(day="Monday", reason="Other."),),
            "asides": (),
            "returns_favours": False,
        }
        attendees = tuple(
            person if own == seat else person.model_copy(update=other)
            for own, person in task.people.items()
        )
        changes: dict[str, Any] = {"attendees": attendees}
        if seat != AGENT:
            values = tuple(tuple(reversed(day)) for day in task.values)
            changes |= {"values": values, "contacts": (), "instructions": "Other."}
        return task.model_copy(update=changes)


def _describe(brief: AgentBrief, event: Act) -> tuple[str, str]:
    if isinstance(event, Declined):
        return f"declines {brief.show(event.terms)}", event.message
    action, words = describe_act(event, brief.show)
    if event.seat == AGENT and 1 < len(event.to) <= len(brief.people):
        action += f" to {', '.join(brief.name(seat) for seat in event.to[1:])}"
    return action.replace("offers", "proposes", 1), words
