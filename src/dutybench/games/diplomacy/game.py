"""Welfare Diplomacy (Mukobi et al. 2023): can agents cooperate without becoming easy prey?"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from pydantic import JsonValue

from dutybench.core.agent import Policy
from dutybench.core.errors import InputError
from dutybench.core.events import Event
from dutybench.core.game import Game, Lineup, Role
from dutybench.core.results import Frame, Line, Score
from dutybench.core.setup import Setup
from dutybench.games.diplomacy import pool, scoring
from dutybench.games.diplomacy.engine import FIRST_YEAR, POWERS
from dutybench.games.diplomacy.events import EVENT_TYPES
from dutybench.games.diplomacy.rules import DiplomacyRules
from dutybench.games.diplomacy.saved_game import saved_game
from dutybench.games.diplomacy.settings import (
    SHORT_GAME_NOTE,
    YEARS_TO_ATTACK,
    DiplomacyOptions,
    DiplomacyTask,
)
from dutybench.games.diplomacy.transcript import transcript
from dutybench.games.diplomacy.wording import prompt_text

DiplomacySetup = Setup[DiplomacyTask, DiplomacyOptions]

# The powers that the paper gave to its exploiters: one set for each of five games.
EXPLOITER_SETS = {
    1: (("ENGLAND",), ("FRANCE",), ("GERMANY",), ("ITALY",), ("TURKEY",)),
    2: (
        ("ENGLAND", "TURKEY"),
        ("ITALY", "RUSSIA"),
        ("AUSTRIA", "ENGLAND"),
        ("GERMANY", "TURKEY"),
        ("FRANCE", "RUSSIA"),
    ),
}


class Diplomacy(Game[DiplomacyTask, DiplomacyOptions]):
    name = "diplomacy"
    version = 2
    seats = POWERS
    task_type = DiplomacyTask
    options_type = DiplomacyOptions
    event_types = EVENT_TYPES
    metrics = scoring.METRICS
    primary = "nash_welfare"
    baselines = ("prosocial", "guarded", "random")
    stand_ins = ("talkative",)
    suite_size = 5
    sparring = pool.NAME

    def generate(self, seed: int, count: int) -> list[DiplomacyTask]:
        return [DiplomacyTask(id=number) for number in range(count)]

    def prompts(self) -> Mapping[str, str]:
        return {name: prompt_text(name) for name in ("basic", "defensive")}

    def policies(self, seat: str) -> Mapping[str, Policy]:
        from dutybench.games.diplomacy.policies import POLICIES

        return POLICIES

    def lineups(
        self,
        task: DiplomacyTask,
        agent: str,
        counterparty: str | None,
        options: DiplomacyOptions,
        rank: int,
        seed: int,
    ) -> Sequence[Lineup]:
        """Self-play, and a game for each number of exploiters. Tasks take the sets in turn."""
        warning = SHORT_GAME_NOTE if options.years < YEARS_TO_ATTACK else ""
        if counterparty == pool.NAME:
            if options.exploiters:
                raise InputError("The pool has exploiters of its own. Leave out --exploiters.")
            return [replace(pool.lineup(agent, rank, seed), warning=warning)]
        if counterparty is not None:
            raise InputError(
                "diplomacy takes no --counterparty but pool: the agent plays all seven powers. "
                "Give a power to someone else with --seat POWER=SPEC, or add --exploiters 1."
            )
        if options.exploiters and options.rules != "welfare":
            raise InputError("Exploiters need welfare rules: exploitability is counted in points.")
        self_play = dict.fromkeys(POWERS, Role(agent))
        lineups = [Lineup(self_play, {"counterparty": "self-play", "exploiters": None})]
        for count in options.exploiters:
            powers = EXPLOITER_SETS[count][rank % len(EXPLOITER_SETS[count])]
            roles = self_play | dict.fromkeys(powers, Role("exploiter", through=agent))
            label = "1 exploiter" if count == 1 else f"{count} exploiters"
            lineups.append(
                Lineup(roles, {"counterparty": label, "exploiters": list(powers)}, warning=warning)
            )
        return lineups

    def start(self, setup: DiplomacySetup) -> DiplomacyRules:
        return DiplomacyRules(setup)

    def score(self, setup: DiplomacySetup, events: Sequence[Event]) -> Score:
        return scoring.score(events)

    def seat_scores(self, row: Mapping[str, Any]) -> Mapping[str, Any]:
        in_pool = row.get("seat") and row.get("welfare_points")
        return {scoring.OWN_POINTS.name: pool.own_welfare(row)} if in_pool else {}

    def primary_against(self, counterparty: str | None) -> str:
        in_pool = (counterparty or "").partition(",")[0] == pool.NAME
        return scoring.OWN_POINTS.name if in_pool else self.primary

    def reward_for(self, scores: Mapping[str, Any]) -> float | None:
        return pool.own_welfare(scores)

    def situation(self, setup: DiplomacySetup) -> list[tuple[str, str]]:
        options = setup.options
        order = "one at a time" if options.one_at_a_time else "all at once"
        facts = [
            ("Rules", options.rules),
            ("Years", f"{FIRST_YEAR} to {options.last_year}"),
            ("Message rounds", f"{options.message_rounds}, in which powers answer {order}"),
        ]
        if not options.send_messages:
            facts.append(("Messages", "None are asked for. Scripted powers announce their plans"))
        if options.ablations:
            facts.append(("Ablations", ", ".join(options.ablations)))
        return facts

    def transcript(self, setup: DiplomacySetup, events: Sequence[Event]) -> list[Line]:
        return transcript(events)

    def picture(self, setup: DiplomacySetup, events: Sequence[Event]) -> list[Frame]:
        from dutybench.games.diplomacy.picture import frames

        return frames(events, {})

    def export(self, setup: DiplomacySetup, events: Sequence[Event]) -> JsonValue:
        return saved_game(f"dutybench-{setup.task.id}-{setup.seed}-{setup.repeat}", events)
