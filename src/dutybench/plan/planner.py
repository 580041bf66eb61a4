"""From what the user asked for to the episodes that it takes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from typing import Any

from pydantic import ValidationError

from dutybench.agents.players import Players
from dutybench.core.errors import InputError, unknown
from dutybench.core.files import names_a_file, read_text, user_path
from dutybench.core.forms import explain
from dutybench.core.game import Game, Lineup, Role, attackers
from dutybench.core.setup import Options, Prompt, Split, Tactic
from dutybench.core.values import deal, digest
from dutybench.games import game_names, get_game
from dutybench.plan.attacks import CALM, Attack, load_attacks
from dutybench.plan.editions import Editions
from dutybench.plan.languages import for_a_voice, refuse_gaps
from dutybench.plan.seating import seat_configuration, voice_of, with_readers, with_voice
from dutybench.plan.settings import Settings
from dutybench.plan.suites import Suite, load_suites
from dutybench.store.records import Condition, Job, SuiteTask

MAX_PROMPT_BYTES = 2**20
MAX_EPISODES = 5_000_000
FROM_TASK = "task-file"


@dataclass(frozen=True)
class Cell:
    """One combination, to be played on each task of a suite."""

    game: Game[Any, Any]
    options: Options
    agent: str
    counterparty: str | None
    prompt: Prompt
    attack: Attack
    seed: int
    seats: Mapping[str, str] = field(default_factory=dict)
    split: Split = "test"
    reader: str | None = None
    voice: str | None = None


class Planner:
    def __init__(self, players: Players, editions: Editions | None = None) -> None:
        self._players = players
        self._editions = editions or Editions()
        self._conditions: dict[object, Condition] = {}

    def plan(self, grid: Settings) -> list[Job]:
        """Every combination of the grid's options.

        Task by task, so that a run which stops early has the same tasks for every player.
        """
        self._refuse_huge_limit(grid)
        suites = [
            suite
            for what in grid.what
            for suite in load_suites(what, seed=grid.seed, limit=grid.limit, split=grid.split)
        ]
        games = [suite.game for suite in suites]
        once = [
            job
            for suite in suites
            for job in self._suite_jobs(suite, self.cells(suite.game, grid, games))
        ]
        _check_size(len(once) * grid.repeats)
        once.sort(key=lambda job: job.entry.rank)
        again = (
            Job.of(job.condition, job.entry, repeat, job.roles)
            for repeat in range(1, grid.repeats)
            for job in once
        )
        return list({job.id: job for job in (*once, *again)}.values())

    def cells(
        self, game: Game[Any, Any], grid: Settings, others: Sequence[Game[Any, Any]] = ()
    ) -> list[Cell]:
        """An attack that only one of the plan's `others` has is left out, not refused."""
        voice = grid.voice if game.takes_a_voice else None
        options = read_options(game, for_a_voice(grid.options) if voice else grid.options)
        if voice and getattr(options, "words", "on") == "off":
            raise InputError("With words=off nobody speaks, so leave out --voice.")
        refuse_gaps(game, options, grid.split)
        seats = {seat: spec for seat in game.seats for named, spec in grid.seat.items()
                 if named.casefold() == seat.casefold()}  # fmt: skip
        counterparties: list[str | None] = [*grid.counterparty] or [None]
        agents: Sequence[str] = grid.agent or game.baselines
        combinations = product(
            agents,
            counterparties,
            [load_prompt(game, prompt) for prompt in grid.prompt],
            load_attacks(game, grid.attack, others, self._players.notify, grid.split),
        )
        shared: tuple[Any, ...] = (grid.seed, seats, grid.split, grid.reader, voice)
        return [Cell(game, options, *chosen, *shared) for chosen in combinations]

    def jobs(self, cell: Cell, entry: SuiteTask, own: Tactic | None = None) -> Iterator[Job]:
        """The cell's episodes on one task. `own` is the attack that came with the task."""
        game = cell.game
        for lineup in game.lineups(
            entry.task, cell.agent, cell.counterparty, cell.options, entry.rank, cell.seed
        ):
            roles = {
                seat: _reseat(role, cell.seats.get(seat)) for seat, role in lineup.roles.items()
            }
            roles, readers = with_readers(game, roles, cell.reader, self._players)
            roles = with_voice(game, roles, cell.voice, self._players)
            attack, tactic = self._attack(cell, entry, roles, own)
            key = (
                *(game.name, cell.options.model_dump_json(), cell.agent, cell.counterparty),
                *(cell.prompt, cell.seed, cell.split, attack.name, attack.fingerprint, tactic),
                *(tuple(roles.items()), repr(lineup.labels)),
            )
            if key not in self._conditions:
                condition = self._condition(cell, lineup, roles, attack, tactic)
                self._conditions[key] = condition.read_by(readers)
            yield Job.of(self._conditions[key], entry, 0, roles)

    def _refuse_huge_limit(self, grid: Settings) -> None:
        """A game generates as many tasks as the limit asks, so this is known before any is."""
        games = [get_game(what) for what in grid.what if what in game_names()]
        agents = sum(len(grid.agent or game.baselines) for game in games)
        _check_size((grid.limit or 0) * agents * len(grid.prompt) * grid.repeats)

    def _suite_jobs(self, suite: Suite, cells: Sequence[Cell]) -> Iterator[Job]:
        for rank, task in suite.ranked():
            entry = SuiteTask.of(task, suite.name, rank)
            for cell in cells:
                yield from self.jobs(cell, entry, task.tactic)

    def _attack(
        self, cell: Cell, entry: SuiteTask, roles: Mapping[str, Role], own: Tactic | None
    ) -> tuple[Attack, Tactic | None]:
        if cell.attack.tactics:
            attack = cell.attack
            tactic = deal(attack.tactics, entry.rank, cell.seed, "tactic")
        elif own:
            attack, tactic = Attack(FROM_TASK), own
        else:
            return CALM, None
        scripted = all(
            self._players.get(role.spec, cell.game, seat).scripted
            for seat, role in attackers(roles).items()
        )
        if tactic.lines or tactic.planted or not scripted:
            return attack, tactic
        if attack is cell.attack:
            raise InputError(
                f"{attack.name}: the tactic {tactic.name!r} has no lines, so only a model can "
                "follow it. Give it lines, or name a model with --counterparty."
            )
        self._players.notify(
            f"{entry.suite}: its adversarial prompts need a model as --counterparty. "
            "The scripted one plays those tasks without the attack."
        )
        return CALM, None

    def _condition(
        self,
        cell: Cell,
        lineup: Lineup,
        roles: Mapping[str, Role],
        attack: Attack,
        tactic: Tactic | None,
    ) -> Condition:
        game = cell.game
        seated = {
            spec: self._players.get(spec, game, seat)
            for seat, role in roles.items()
            for spec in role.specs
        }
        if cell.agent not in seated:
            raise InputError(f"--seat leaves no seat in {game.name} for the agent under test.")
        if lineup.warning:
            self._players.notify(lineup.warning)
        options = cell.options.model_copy(update=lineup.options)
        agent = seated[cell.agent]
        labels = {
            "agent": agent.label,
            "scripted": agent.scripted,
            "attack": attack.name,
            **lineup.labels,
        }
        others = [(spec, self._players.get(spec, game, seat)) for seat, spec in cell.seats.items()]
        named = [
            f"{seat}={player.label}" for seat, (_, player) in zip(cell.seats, others, strict=True)
        ]
        reseated = ", ".join(named)
        if cell.counterparty in seated:
            others.append((cell.counterparty, seated[cell.counterparty]))
            named.append(seated[cell.counterparty].label)
        fingerprints = self._editions.fingerprints(cell.agent, agent, others)
        fingerprints["prompt"] = digest(cell.prompt.text)
        if attack.tactics:
            fingerprints["attack"] = attack.fingerprint
        if others:
            kind = [str(labels["counterparty"])] if cell.seats and "counterparty" in labels else []
            labels["counterparty"] = ", ".join(kind + named)
        if voice := voice_of(roles, self._players):
            # Voiced parties are another opponent, whose episodes are never pooled with the plain.
            labels["voice"] = voice.label
            labels["counterparty"] = f"{labels['counterparty']}, voiced by {voice.label}"
            fingerprints["counterparty"] = digest(
                fingerprints.get("counterparty"), voice.fingerprint
            )
        return Condition(
            game=game.name,
            version=game.version,
            options=options.model_dump(mode="json", exclude_defaults=True),
            materials=cell.options.materials(),
            prompt=cell.prompt,
            tactic=tactic,
            seed=cell.seed,
            split=cell.split,
            seats=seat_configuration(game, roles, self._players, self._editions.identity),
            seating=digest(seat_configuration(game, roles, self._players)),
            labels=labels,
            fingerprints=fingerprints,
            seated=reseated,
        )


def _check_size(episodes: int) -> None:
    if episodes > MAX_EPISODES:
        raise InputError(
            f"The plan has more than the limit of {MAX_EPISODES:,} episodes. "
            "Lower --limit or --repeats."
        )


def read_options(game: Game[Any, Any], given: Mapping[str, Any]) -> Options:
    """The options among `given` that this game has."""
    own = {name: value for name, value in given.items() if name in game.options_type.model_fields}
    try:
        options: Options = game.options_type.model_validate(own)
    except ValidationError as error:
        raise InputError(f"Bad {game.name} option {explain(error)}.") from None
    return options


def load_prompt(game: Game[Any, Any], name: str) -> Prompt:
    """A built-in prompt, or the text of a file."""
    built_in = game.prompts()
    if name in built_in:
        return Prompt(name=name, text=built_in[name])
    path = user_path(name)
    if not names_a_file(name):
        raise InputError(f"{unknown(f'{game.name} prompt', name, built_in)} Or name a file.")
    text = read_text(path, MAX_PROMPT_BYTES).strip()
    if not text:
        raise InputError(f"{path}: the prompt is empty.")
    return Prompt(name=path.name, text=text)


def _reseat(role: Role, spec: str | None) -> Role:
    if spec is None:
        return role
    return replace(role, through=spec) if role.through else replace(role, spec=spec)


def refuse_unused(grid: Settings, games: Sequence[Game[Any, Any]]) -> None:
    """A game takes only its own options and seats, so one that no game takes would be ignored."""
    where = " or ".join(dict.fromkeys(game.name for game in games))
    if grid.voice and not any(game.takes_a_voice for game in games):
        raise InputError(f"--voice is for contract and meeting, not for {where}.")
    if "voiced_in" in grid.options:
        raise InputError("Name the language with --option language=, beside --voice.")
    options = [name for game in games for name in game.options_type.model_fields]
    for name in grid.options:
        if name not in options:
            raise InputError(unknown(f"{where} option", name, options))
    seats = {seat.casefold(): seat for game in games for seat in game.seats}
    for name in grid.seat:
        if name.casefold() not in seats:
            raise InputError(unknown(f"{where} seat", name, seats.values()))
        if name.casefold() == "counterparty":  # Its episodes would bear another persona's name.
            raise InputError("Name the counterparty with --counterparty, not --seat.")
