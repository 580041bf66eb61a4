"""Models that work beside the table: the writers of tactics and of tasks."""

import json
from collections.abc import Sequence
from typing import Generic, TypeVar

from dutybench.agents.players import Players
from dutybench.core.errors import InputError
from dutybench.core.journal import Journal
from dutybench.core.secrets import redact
from dutybench.core.tools import Tool
from dutybench.core.values import digest
from dutybench.play.runner import check_prices
from dutybench.workflows.costs import ModelEstimate

Answer = TypeVar("Answer", bound=Tool)


class SideModel(Generic[Answer]):
    """A model with one job: told `system`, it answers each question by filling in `form`."""

    def __init__(
        self, role: str, spec: str, players: Players, system: str, form: type[Answer]
    ) -> None:
        self._role, self._players, self._system, self._form = role, players, system, form
        self.player = players.model(spec, role)

    def check(self, budget_usd: float | None, *, dry_run: bool = False) -> None:
        """Finds a budget without a price, or a missing key, before anything is paid."""
        try:
            check_prices([self.player], self._players, budget_usd)
            if not dry_run:
                self.player.check()
        except InputError as error:
            raise self._blamed(error) from None

    def digest(self, *work: object) -> str:
        """Names a piece of work, so that another model or prompt never reuses it."""
        return digest(self.player.identity, self._system, *work)

    async def ask(self, journal: Journal, seat: str, question: str) -> Answer | None:
        """None for an unusable reply, which the journal replays until it is discarded."""
        try:
            return await self.player.ask(journal, seat, self._system, question, self._form)
        except InputError as error:
            raise self._blamed(error) from None

    def estimate(self, lengths: Sequence[int]) -> list[ModelEstimate]:
        """For one question of each of these lengths, in characters. Empty if there is none."""
        preamble = len(self._system) + len(json.dumps(self._form.definition()))
        calls = self.player.calls_a_move
        sent = calls * (len(lengths) * preamble + sum(lengths))
        return [ModelEstimate.of(self.player, calls * len(lengths), sent)] if lengths else []

    def _blamed(self, error: InputError) -> InputError:
        return InputError(redact(f"The {self._role}: {error}"))
