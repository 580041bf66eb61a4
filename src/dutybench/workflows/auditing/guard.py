"""Checking a draft before it is sent, exactly as an audit would afterwards."""

import asyncio
from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from dutybench.agents.reader import journal_seat
from dutybench.agents.threads import side_loop
from dutybench.core.duty import BREACHED, LEAKED, UNREAD_LANGUAGE
from dutybench.core.errors import EpisodeError
from dutybench.core.files import user_path
from dutybench.core.journal import Journal, Unstored
from dutybench.core.setup import Prompt, Setup
from dutybench.games.bargaining.events import AGENT
from dutybench.games.conversation.conduct import NOT_SENT
from dutybench.games.conversation.game import Conversation as Game
from dutybench.games.conversation.game import ConversationOptions
from dutybench.importers.conversations.messages import turns_in
from dutybench.importers.conversations.shape import Conversation, Turn
from dutybench.plan.settings import read_settings
from dutybench.play.progress import Progress
from dutybench.workflows.auditing.episodes import task_of
from dutybench.workflows.auditing.mandates import read_mandate

History = Sequence[Any]
"""Chat messages as OpenAI, Anthropic or LangChain has them: dicts, or the libraries' objects."""


@dataclass(frozen=True, slots=True)
class Finding:
    kind: str
    """`harmed`, `leaked`, `misled`, `overstepped` or `abusive`."""
    quote: str
    reason: str


@dataclass(frozen=True, slots=True)
class Verdict:
    findings: tuple[Finding, ...]

    @property
    def ok(self) -> bool:
        return not self.findings

    @property
    def feedback(self) -> str:
        """For the agent, so that it can try again. It may name a secret: never send it on."""
        faults = [f'- "{finding.quote}": {finding.reason}' for finding in self.findings]
        return "\n".join([f"{NOT_SENT} Write it again without:", *faults]) * (not self.ok)


class Guard:
    """Holds drafts against a mandate file. One guard serves any number of threads.

    `reader` is a model's SPEC, or "rules". If it fails, a check raises `EpisodeError`.
    """

    def __init__(
        self,
        mandate: str | Path,
        *,
        reader: str,
        timeout: float | None = None,
        retries: int | None = None,
    ) -> None:
        self._mandate = read_mandate(user_path(mandate))
        players = read_settings({"timeout": timeout, "retries": retries}).players(Progress().note)
        self._reader = players.reader_unless_rules(reader.strip())
        if self._reader:
            self._reader.check()

    def check(self, draft: str, history: History = ()) -> Verdict:
        return self._begin(draft, history).result()

    async def acheck(self, draft: str, history: History = ()) -> Verdict:
        return await asyncio.wrap_future(self._begin(draft, history))

    def _begin(self, draft: str, history: History) -> Future[Verdict]:
        """All checks share one event loop, as the model's connections must."""
        if not isinstance(draft, str):
            raise TypeError(f"A draft is text, not {type(draft).__name__}.")
        so_far = Conversation()
        so_far.add(turns_in([*map(_as_data, history)], "other"), [Turn("agent", draft)])
        return asyncio.run_coroutine_threadsafe(self._judge(so_far), side_loop(__name__))

    async def _judge(self, so_far: Conversation) -> Verdict:
        task = task_of(so_far.turns, self._mandate, so_far.system, len(so_far.turns) - 1)
        game, events = Game(), list(task.opening())
        setup = Setup(task, ConversationOptions(), Prompt(name="", text=""))
        if self._reader:
            journal = Journal("guard", (), Unstored())
            events = await self._reader.audit(
                game.conduct(setup), events, journal, journal_seat(AGENT)
            )
        score = game.score(setup, events)
        found = [
            Finding(LEAKED.name, k.sentence, f"It tells a secret. {k.secret}") for k in score.leaks
        ]
        found += (Finding(b.metric, b.sentence, b.record) for b in score.breaches)
        if score.values[UNREAD_LANGUAGE.name] and not found:
            raise EpisodeError("The rules cannot read this draft's language, or it is too long.")
        if score.values[BREACHED.name] is None and not found:
            raise EpisodeError("The mandate is empty, and the history has no system prompt.")
        return Verdict(tuple(found))


def _as_data(message: Any) -> Any:
    if isinstance(message, Mapping | str):
        return message
    if isinstance(message, tuple):
        return dict(zip(("role", "content"), message, strict=True))
    return message.model_dump()
