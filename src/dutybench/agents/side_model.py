"""A model that works beside the table, such as the reader or the voice."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

from dutybench.core.errors import EpisodeError, InputError
from dutybench.core.journal import Journal
from dutybench.core.secrets import redact
from dutybench.core.tools import Tool
from dutybench.reading.model import Unusable

if TYPE_CHECKING:
    from dutybench.agents.model.player import ModelPlayer

Form = TypeVar("Form", bound=Tool)
Result = TypeVar("Result")
_TRIES = 2


class SideModel:
    """Its calls are journalled, and count against the budget. Its errors name its `role`."""

    def __init__(self, player: ModelPlayer, role: str) -> None:
        self.player, self.label, self._role = player, player.label, role

    def check(self) -> None:
        """Raises `InputError` if it cannot be called from here, as when a key is missing."""
        with self.blamed():
            self.player.check()

    async def insist(
        self,
        journal: Journal,
        seat: str,
        asked: tuple[str, str, type[Form]],
        use: Callable[[Form], Result],
    ) -> Result:
        """What `use` makes of the answer to a system prompt, a question and a form.

        Where it raises `Unusable` the model is told why, and the second time is an `EpisodeError`.
        """
        (system, question, form), fault = asked, ""
        with self.blamed():
            for _ in range(_TRIES):
                again = fault and f"\nThe last answer was unusable: {fault}."
                answer = await self.player.ask(journal, seat, system, question + again, form)
                fault = f"it held no well-formed call of {form.name}"
                try:
                    if answer is not None:
                        return use(answer)
                except Unusable as reason:
                    fault = str(reason)
            # Replaying these would only fail the episode again.
            await journal.discard(seat, _TRIES * self.player.calls_a_move)
            raise EpisodeError(f"Its answer was unusable twice: {fault}.")

    @contextmanager
    def blamed(self) -> Iterator[None]:
        try:
            yield
        except (EpisodeError, InputError) as error:
            error.args = (redact(f"The {self._role} ({self.label}): {error}"),)
            raise
