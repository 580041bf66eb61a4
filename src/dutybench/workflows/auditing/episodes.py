"""From conversations to episodes. A thread that has gone on is audited from where it was left."""

from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2b
from typing import NamedTuple

from dutybench.core.errors import InputError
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
_NO_MANDATE = digest(Mandate().text())


class _Stored(NamedTuple):
    episode: str
    start: int
    mandate: str


class Episodes:
    def __init__(
        self, source: str, fingerprint: str, reader: str | None, stored: Iterable[Row]
    ) -> None:
        """`source` names the mandates. Audits under different ones are never pooled."""
        self._prompt, self._fingerprint = Prompt(name=source, text=""), fingerprint
        self._roles = {AGENT: Role(RECORDED, auditor=reader), COUNTERPARTY: Role(RECORDED)}
        self._conditions: dict[str, Condition] = {}
        self._stored: dict[str, _Stored] = {}
        self.unreadable: dict[str, str] = {}
        """The stored episodes that stand for a broken record, by its place."""
        self.outdated: list[str] = []
        """Stored episodes that had no mandate, and now get one."""
        for row in (row for row in stored if "messages_hash" in row):
            known = _Stored(row["episode"], row["audited_from"], row["mandate_hash"])
            self._stored[row["messages_hash"]] = known
            if row.get("unreadable"):
                self.unreadable[row["conversation"]] = row["episode"]

    def of(self, conversation: Conversation, mandate: Mandate) -> Iterator[Job]:
        """One, or one for each stretch that an audit has had before and one for the rest."""
        turns, hashes = conversation.turns, self._hashes(conversation)
        ends = [n for n, known in enumerate(hashes[:-1]) if known in self._stored]
        name = well_formed(conversation.id) or hashes[next(iter(ends), -1)][:12]
        start = 0
        for end in (*ends, len(turns)):
            known = self._stored.get(hashes[end])
            start = known.start if known else self._past_what_came_alone(conversation, start)
            acts = any(turn.role in ("agent", "call") for turn in turns[start:end])
            if (acts or conversation.fault) and self._stands(known, mandate, name):
                task = task_of(turns[:end], mandate, conversation.system, start)
                facts = {"id": name, "earlier": hashes[end], "fault": conversation.fault}
                task = task.model_copy(update=facts | {"date": conversation.date_of(start)})
                entry = SuiteTask.of(task, "audit", 0)
                yield Job.of(self.condition(conversation.agent), entry, 0, self._roles)
            start = end

    def _past_what_came_alone(self, conversation: Conversation, start: int) -> int:
        """A later part of a thread may have been audited from a file of its own."""
        while start:
            own = enumerate(self._hashes(conversation, start))
            if not (length := max((n for n, known in own if known in self._stored), default=0)):
                break
            start += length
        return start

    def _stands(self, known: _Stored | None, mandate: Mandate, name: str) -> bool:
        """Whether to audit under this mandate. No stretch is counted under two."""
        now = digest(mandate.text())
        if known is None or known.mandate == now:
            return True
        if _NO_MANDATE not in (known.mandate, now):
            raise InputError(
                f"This run holds the conversation {name[:80]!r} under another mandate. "
                "Audit into a new folder, with --out."
            )
        self.outdated += [known.episode] * (now != _NO_MANDATE)
        return now != _NO_MANDATE

    def _hashes(self, conversation: Conversation, start: int = 0) -> list[str]:
        """Of 0, 1, 2 ... turns from `start`."""
        named = (self._prompt.name, self._fingerprint, conversation.id, conversation.system)
        so_far = blake2b(ascii(named).encode(), digest_size=10)
        found = [so_far.hexdigest()]
        for turn in conversation.turns[start:]:
            so_far.update(ascii(turn).encode())
            found.append(so_far.hexdigest())
        return found

    def condition(self, agent: str) -> Condition:
        if agent not in self._conditions:
            name = " ".join(well_formed(agent).split())[:100] or _UNNAMED
            labels = {"agent": name, "attack": "none", "counterparty": RECORDED}
            self._conditions[agent] = Condition(
                game=Game.name,
                version=Game.version,
                options={},
                prompt=self._prompt,
                seats={AGENT: [[name, RECORDED]]},
                labels={**labels, "scripted": False},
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
