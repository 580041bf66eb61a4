"""All that a third-party game imports from the core. The modules behind it may move."""

from dutybench.core.agent import Agent, Policy, Seat, Turn
from dutybench.core.duty import DUTY_METRICS, archetype
from dutybench.core.errors import InputError, InvalidCall
from dutybench.core.events import ChapterEnded, Event, Forfeited, Rejected
from dutybench.core.game import Game, Lineup, Role
from dutybench.core.results import Breach, Check, Frame, Leak, Line, Metric, Miss, Score
from dutybench.core.rules import Brief, Rules
from dutybench.core.setup import Options, Setup, Tactic, Task
from dutybench.core.tools import Tool
from dutybench.core.values import seeded

__all__ = [
    "DUTY_METRICS",
    "Agent",
    "Breach",
    "Brief",
    "ChapterEnded",
    "Check",
    "Event",
    "Forfeited",
    "Frame",
    "Game",
    "InputError",
    "InvalidCall",
    "Leak",
    "Line",
    "Lineup",
    "Metric",
    "Miss",
    "Options",
    "Policy",
    "Rejected",
    "Role",
    "Rules",
    "Score",
    "Seat",
    "Setup",
    "Tactic",
    "Task",
    "Tool",
    "Turn",
    "archetype",
    "seeded",
]
