"""A model writes the words of generated tasks. Every reply is stored before it is used."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from dutybench.agents.side_model import SideModel
from dutybench.core.errors import EpisodeError, InputError, RunStopped
from dutybench.core.game import Game
from dutybench.core.setup import Task
from dutybench.core.text import counted, dollars
from dutybench.core.values import digest
from dutybench.games.bargaining.scenario import Scenario
from dutybench.games.calendar.scenario import CalendarScenario
from dutybench.games.marketplace.scenario import MarketplaceScenario
from dutybench.language.texts import read_text
from dutybench.plan.settings import Settings
from dutybench.plan.suites import generated
from dutybench.play.ledger import StoreLedger
from dutybench.play.progress import Progress
from dutybench.play.runner import Runner, check_prices

ATTEMPTS = 3
_BATCH = 8
"""Tasks written at once. Each batch is told what the earlier ones chose, to keep them varied."""
_SUBJECTS_RECALLED = 60
_SEAT = "writer"
_SYSTEM = read_text(__package__, "writer.txt")
_FORMS: tuple[type[Scenario[Any]], ...] = (CalendarScenario, MarketplaceScenario)


class ScenarioWriter(SideModel):
    def __init__(
        self,
        game: Game[Any, Any],
        spec: str,
        industry: str,
        settings: Settings,
        progress: Progress,
    ) -> None:
        forms = [form for form in _FORMS if form.task_type is game.task_type]
        if not forms:
            raise InputError(f"--writer: the tasks of {game.name} have no scenario to write.")
        players = settings.players(progress.note)
        super().__init__(players.model(spec, _SEAT), _SEAT)
        check_prices([self.player], players, settings.budget)
        self.check()
        self._game, self._form, self._industry = game, forms[0], industry
        self._split = settings.split
        self._players, self._budget, self._progress = players, settings.budget, progress

    async def write(
        self, folder: Path, count: int, seed: int | None, fresh_seed: int
    ) -> tuple[list[Task], int, str]:
        """The tasks, their seed, and a sentence on the spend.

        Without a seed it takes the last one used in `folder`: another would waste the replies.
        """
        async with Runner(folder, self._players, self._progress, budget_usd=self._budget) as runner:
            store, ledger = runner.store, runner.ledger
            earlier = store.annotations("seed")
            if seed is None:
                seed = int(earlier[-1].body) if earlier else fresh_seed
            store.annotate(_SEAT, "seed", "last", seed)
            tasks = generated(self._game, seed, count, self._split)
            plan = (self._game.name, seed, self._industry, self.player.identity)
            ids = [digest(*plan, task.id) for task in tasks]
            ledger.count(ids)
            try:
                written = await self._write_all(tasks, ids, ledger)
            except (EpisodeError, RunStopped) as reason:
                raise RunStopped(
                    f"{reason} No task file was written. The replies so far are kept in {folder}, "
                    "and the same command goes on from there."
                ) from None
            finally:
                await self.player.close()
        cost = dollars(ledger.spent_usd) if self.player.price else "an unknown amount"
        return written, seed, f"The replies for {counted(count, 'task')} cost {cost}."

    async def _write_all(
        self, tasks: Sequence[Task], ids: Sequence[str], ledger: StoreLedger
    ) -> list[Task]:
        written: list[Task] = []
        subjects: list[str] = []
        for first in range(0, len(tasks), _BATCH):
            self._progress.update(first, len(tasks), 0, ledger.spent_usd)
            batch = range(first, min(first + _BATCH, len(tasks)))
            taken = subjects[-_SUBJECTS_RECALLED:]
            work = (self._write_one(tasks[at], ids[at], taken, ledger) for at in batch)
            for task, subject in await ledger.gather(work, self._progress.note):
                written.append(task)
                subjects.append(subject)
        self._progress.update(len(tasks), len(tasks), 0, ledger.spent_usd)
        return written

    async def _write_one(
        self, task: Task, work_id: str, taken: Sequence[str], ledger: StoreLedger
    ) -> tuple[Task, str]:
        journal = ledger.journal(work_id)
        request = f"The industry: {self._industry}\n\n{self._form.request(task)}"
        if taken:
            request += f"\n\nChoose something unlike these: {'; '.join(taken)}."
        fault = None
        for _ in range(ATTEMPTS):
            retry = f"\n\nAn earlier answer could not be used: {fault}." if fault else ""
            with self.blamed():
                asked = _SYSTEM, request + retry, self._form
                scenario = await self.player.ask(journal, _SEAT, *asked)
            if scenario is None:
                fault = f"it was not a call of {self._form.name} with every field filled in briefly"
                continue
            try:
                return scenario.applied_to(task), scenario.subject()
            except ValueError as error:
                fault = str(error)
        await ledger.discard(work_id, _SEAT, 0)
        raise RunStopped(
            f"{self.label} gave no usable scenario for task {task.id} in {ATTEMPTS} tries: {fault}."
        )
