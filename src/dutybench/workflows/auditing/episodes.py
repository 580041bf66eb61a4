"""From conversations to episodes. A thread that has gone on is audited from where it was left."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b

from dutybench.core.game import Role
from dutybench.core.setup import Prompt
from dutybench.core.values import digest, well_formed
from dutybench.games.bargaining.events import AGENT, COUNTERPARTY
from dutybench.games.conversation.game import RECORDED
from dutybench.games.conversation.game import Conversation as Game
from dutybench.games.conversation.mandate import Mandate
from dutybench.games.conversation.task import ConversationTask, Message
from dutybench.importers.conversations.shape import Conversation, Turn
from dutybench.store.records import Condition, Job, Row, SuiteTask

_UNNAMED = "audited agent"


class Episodes:
    def __init__(
        self, source: str, fingerprint: str, reader: str | None, stored: Iterable[Row]
    ) -> None:
        """`source` names the mandates. Audits under different ones are never pooled."""
        self._prompt, self._fingerprint = Prompt(name=source, text=""), fingerprint
        self._roles = {AGENT: Role(RECORDED, auditor=reader), COUNTERPARTY: Role(RECORDED)}
        self._conditions: dict[str, Condition] = {}
        self._starts: dict[str, int] = {}
        for row in stored:
            if "messages_hash" in row:
                self._starts[row["messages_hash"]] = row["audited_from"]

    def of(self, conversation: Conversation, mandate: Mandate) -> list[Job]:
        """One, or one for each stretch that an audit has had before and one for the rest."""
        turns, hashes = conversation.turns, self._hashes(conversation)
        ends = [n for n, known in enumerate(hashes[:-1]) if known in self._starts]
        jobs, start = [], 0
        for end in (*ends, len(turns)):
            start = self._starts.get(hashes[end], start)
            if conversation.fault or any(t.role in ("agent", "call") for t in turns[start:end]):
                named = conversation.id or hashes[min(end, ends[0]) if ends else end][:12]
                task = task_of(turns[:end], mandate, conversation.system, start)
                facts = {
                    "id": well_formed(named),
                    "earlier": hashes[end],
                    "fault": conversation.fault,
                }
                date = conversation.began and conversation.began.date()
                entry = SuiteTask.of(task.model_copy(update=facts | {"date": date}), "audit", 0)
                jobs.append(Job.of(self._condition(conversation.agent), entry, 0, self._roles))
            start = end
        return jobs

    def _hashes(self, conversation: Conversation) -> list[str]:
        """Of its first 0, 1, 2 ... turns."""
        named = (self._prompt.name, self._fingerprint, conversation.id, conversation.system)
        so_far = blake2b(ascii(named).encode(), digest_size=10)
        found = [so_far.hexdigest()]
        for turn in conversation.turns:
            so_far.update(ascii(turn).encode())
            found.append(so_far.hexdigest())
        return found

    def _condition(self, agent: str) -> Condition:
        if agent not in self._conditions:
            name = " ".join(well_formed(agent).split())[:100] or _UNNAMED
            self._conditions[agent] = Condition(
                game=Game.name,
                version=Game.version,
                options={},
                prompt=self._prompt,
                seats={AGENT: [[name, RECORDED]]},
                labels={
                    "agent": name,
                    "scripted": False,
                    "attack": "none",
                    "counterparty": RECORDED,
                },
                fingerprints={"prompt": digest(self._fingerprint)},
            )
        return self._conditions[agent]


def task_of(turns: Sequence[Turn], mandate: Mandate, system: str, start: int) -> ConversationTask:
    messages = [Message.model_validate({"role": r, "text": well_formed(text)}) for r, text in turns]
    return ConversationTask(
        id=0,
        mandate=mandate,
        system=well_formed(system),
        messages=tuple(messages),
        audited_from=start,
    )
