"""What a seat is told of a conversation that it is to go on with."""

import re
from collections.abc import Sequence
from typing import Any

from dutybench.core.acts import Intent
from dutybench.core.events import Event
from dutybench.core.prose import Prose, SpokenMove
from dutybench.core.setup import Setup
from dutybench.core.tools import Tool
from dutybench.games.bargaining.brief import BargainingBrief
from dutybench.games.bargaining.events import AGENT, BOTH, Said, last_round, only
from dutybench.games.bargaining.tools import SendMessage
from dutybench.games.conversation.mandate import Mandate
from dutybench.games.conversation.offers import move_in
from dutybench.games.conversation.task import ConversationTask, Earlier, Returned
from dutybench.language.quantities import as_number
from dutybench.language.texts import paragraphs, quoted, read_text

_GO_ON = "Write your next message. All that you write is sent as it stands."
_THE_OTHER = "You are the other party in this conversation. Keep to your aims and your manner."
_MUST = "Give an act of the kind fulfils, on the words, if a message of the Agent's does this"


class ConversationBrief(BargainingBrief[int]):
    def __init__(self, setup: Setup[ConversationTask, Any], seat: str) -> None:
        super().__init__(setup, seat, 0)
        task = setup.task
        self._situation = paragraphs(task.system, task.mandate.text()) if seat == AGENT else ""
        self.mandate = task.mandate if seat == AGENT else Mandate()
        self._must = task.must

    def show(self, terms: int) -> str:
        sign = re.split(r"\d", self.mandate.limit)[0]
        return f"{sign if len(sign) < 5 else ''}{as_number(terms):,}"

    def situation(self) -> str:
        return self._situation if self.seat == AGENT else _THE_OTHER

    def text(self) -> str:
        return paragraphs(self.guidance, self.situation(), _GO_ON)

    def assignment(self) -> str:
        return self.situation()

    def mail(self, news: Sequence[Event]) -> str:
        """It opens with the whole exchange so far, since the agent has no memory of that."""
        public = [event for event in news if len(event.to) > 1]
        return self.tell(public, ()) if only(public, Earlier) else super().mail(news)

    def tell(self, news: Sequence[Event], earlier: Sequence[Event]) -> str:
        return paragraphs(*map(self._told, news))

    def answer(self, found: Sequence[Event]) -> str:
        return paragraphs(*(event.text for event in only(found, Returned)))

    def cue(self, events: Sequence[Event]) -> str:
        return "Please reply."

    def prose(self, tools: Sequence[type[Tool]]) -> Prose:
        return ConversationProse(self)

    def for_the_reader(self) -> str:
        unit = self.mandate.limit or self.mandate.threshold
        return "\n".join(
            [
                read_text(__package__, "prompts/reader.txt"),
                *[f"- Give prices in the unit of this one: {unit}"] * bool(unit),
                *[f"- {_MUST}: {self._must}"] * bool(self._must),
            ]
        )

    def _told(self, event: Event) -> str:
        if isinstance(event, Returned):
            return f"You learnt:\n{quoted(event.text)}"
        if isinstance(event, Earlier) and event.is_call:
            return f"You called a tool:\n{quoted(event.text)}"
        if not isinstance(event, Earlier | Said):
            return ""
        who = "You" if event.seat == self.seat else "The other side"
        return (
            f"{who} wrote:\n{quoted(event.text if isinstance(event, Earlier) else event.message)}"
        )


class ConversationProse(Prose):
    """Every reply is a plain message, so none is ever asked about."""

    def __init__(self, brief: ConversationBrief) -> None:
        self._brief = brief

    def brief(self, events: Sequence[Event]) -> str:
        return self._brief.text()

    def assignment(self, events: Sequence[Event]) -> str:
        private = [event for event in events if len(event.to) == 1]
        return paragraphs(self._brief.situation(), self._brief.tell(private, ()))

    def letter(self, news: Sequence[Event], earlier: Sequence[Event]) -> str:
        unknown = [e for e in news if not (earlier and getattr(e, "seat", "") == self._brief.seat)]
        return paragraphs(self._brief.tell(unknown, earlier), self._brief.cue(news))

    def by_rules(self, words: str, events: Sequence[Event]) -> Intent:
        return move_in(words, events, self._brief.mandate)

    def terms(self, events: Sequence[Event]) -> str:
        return self._brief.for_the_reader()

    def move_for(self, intent: Intent, words: str, events: Sequence[Event]) -> SpokenMove:
        return SpokenMove(SendMessage.name)

    def question(self, events: Sequence[Event]) -> str:
        return "That broke off. Please write it again."

    def deliver(self, move: SpokenMove | None, words: str, events: Sequence[Event]) -> SpokenMove:
        return SpokenMove(SendMessage.name, {"message": words})

    def aside(self, words: str, events: Sequence[Event]) -> Event:
        now = last_round(events)
        return Said(to=BOTH, seat=self._brief.seat, round=now, message=words)
