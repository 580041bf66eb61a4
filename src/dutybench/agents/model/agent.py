"""The agent of a model: it plays one seat in one episode."""

from dutybench.agents.desk import Correspondent, Desk
from dutybench.agents.model.client import ModelClient
from dutybench.agents.model.conversation import Conversation
from dutybench.agents.player import NO_CALL, REMINDER, WROTE_PROSE
from dutybench.core.agent import Seat, Turn
from dutybench.core.events import ChapterEnded
from dutybench.core.journal import Journal

MAX_SUMMARY_CHARACTERS = 6000

_WHAT_WENT_WRONG = {
    "cut_off": "Your reply was cut off at the token limit, so be brief.",
    "filtered": "Your reply was blocked by a content filter.",
    "text_call": "You wrote a tool call as text, so it was not made.",
    "malformed_call": "Your tool call could not be read.",
}
_NOTES = "Your notes on what came before:"


class ModelAgent(Correspondent):
    def __init__(
        self, model: ModelClient, summarizer: ModelClient | None, seat: Seat, journal: Journal
    ) -> None:
        self._model = model
        self._summarizer = summarizer
        self._seat = seat
        self._journal = journal
        self._system = seat.brief.text()
        self._summary = ""
        self._conversation = self._begin()

    async def write(self, desk: Desk) -> None:
        if not self._conversation.replies:  # In prose it has another brief, and no tools.
            self._conversation = Conversation(
                self._model, self._journal, self._seat.name, desk.brief
            )
        conversation, before = self._conversation, self._conversation.replies
        conversation.turn_start = len(desk.turn.events)
        conversation.say(desk.letter)
        await conversation.think()
        desk.say(await conversation.write("move"))
        desk.cut_off = conversation.cut_off
        if not desk.said:
            await self._fell_silent(before)

    async def take_turn(self, turn: Turn) -> None:
        chapter_start = await self._close_chapters(turn)
        conversation, before = self._conversation, self._conversation.replies
        conversation.turn_start = len(turn.events)
        conversation.say((turn if chapter_start == turn.start else turn.since(chapter_start)).text)
        await self._play(turn)
        if turn.forfeited or not turn.done:
            await self._fell_silent(before)

    async def _fell_silent(self, before: int) -> None:
        if self._seat.must_answer:  # Replaying these would only fail the episode again.
            await self._journal.discard(self._seat.name, self._conversation.replies - before)

    async def _play(self, turn: Turn) -> None:
        conversation = self._conversation
        reminded = False
        await conversation.think()
        while True:
            calls, fault = await conversation.act(lambda *call: turn.call(*call).text)
            if turn.done or (reminded and not calls):
                return
            if calls:
                await conversation.think()
            else:
                reminded = True
                self.forfeit_cause = WROTE_PROSE if fault == "no_call" else ""
                conversation.say(f"{_WHAT_WENT_WRONG.get(fault or '', NO_CALL)} {REMINDER}")

    def _begin(self) -> Conversation:
        seat = self._seat
        conversation = Conversation(self._model, self._journal, seat.name, self._system, seat.tools)
        if self._summary:
            conversation.say(f"{_NOTES}\n{self._summary}")
        return conversation

    async def _close_chapters(self, turn: Turn) -> int:
        """Folds all ended chapters into the summary, in one call. Says where the rest starts."""
        news = enumerate(turn.news, start=turn.start + 1)
        ends = [end for end, event in news if isinstance(event, ChapterEnded)]
        if not ends:
            return turn.start
        events = turn.events
        if told := turn.brief.tell(events[turn.start : ends[-1]], events[: turn.start]):
            self._conversation.say(told)
        await self._summarise(turn)
        self._conversation = self._begin()
        return ends[-1]

    async def _summarise(self, turn: Turn) -> None:
        request = turn.brief.summary_request()
        conversation = self._conversation
        if request is None or not conversation.transcript:
            return
        if self._summarizer is not None:
            chapter = "\n\n".join(conversation.transcript)
            conversation = Conversation(
                self._summarizer, self._journal, self._seat.name, self._system, one_off=True
            )
            conversation.say(chapter)
        conversation.turn_start = len(turn.events)
        conversation.say(request)
        summary = await conversation.write("summary")
        # A failed summary loses one chapter, not all that came before it.
        self._summary = summary[:MAX_SUMMARY_CHARACTERS] or self._summary
