"""The agent that sits between a game and a writer of prose."""

from collections.abc import Awaitable, Callable

from dutybench.agents.desk import Desk, Writer
from dutybench.core.agent import Agent, Turn
from dutybench.core.errors import InvalidCall
from dutybench.core.events import Confided, Replied
from dutybench.core.prose import Prose, Reading
from dutybench.core.tools import MAX_ARGUMENT_CHARACTERS

Reader = Callable[[Desk, str], Awaitable[Reading]]

QUESTIONS = 2
_MOST_LETTERS = 8
_OUT_OF_REACH = "Your principal cannot be reached now."
_NOT_DONE = "That could not be done, so nothing has been proposed or agreed."
_WRITE_AGAIN = "Please write again."
_GO_ON = "Now write to the other side."


async def by_rules(desk: Desk, words: str) -> Reading:
    return desk.prose.read(words, desk.turn.seen)


class ProseAgent(Agent):
    def __init__(self, writer: Writer, prose: Prose, reader: Reader) -> None:
        self._writer = writer
        self._prose = prose
        self._reader = reader
        self._brief = ""
        self._for_next_letter = ""

    async def take_turn(self, turn: Turn) -> None:
        desk = Desk(turn, self._prose)
        desk.brief = self._brief = self._brief or self._prose.brief(turn.seen)
        desk.letter = f"{self._for_next_letter}\n\n{desk.letter}".strip()
        self._for_next_letter = ""
        await self._correspond(desk)
        desk.close()
        self.forfeit_cause = self._writer.forfeit_cause

    async def finish(self, last: Turn) -> None:
        await self._writer.finish(self._prose.letter(last.news, last.events[: last.start]))

    async def _correspond(self, desk: Desk) -> None:
        questions = 0
        for _ in range(_MOST_LETTERS):
            before = len(desk.said)
            await self._writer.write(desk)
            words = "\n\n".join(desk.said[before:])
            errands, desk.errands = desk.errands, []
            done = "\n".join(result.text for result in errands)
            answer = self._ask_principal(desk)
            if not (desk.move or all(result.valid for result in errands)):
                # The words may count on what failed, so they make no move.
                if questions == QUESTIONS:
                    self._for_next_letter = f"{_NOT_DONE}\n{done}"
                    return
                questions += 1
                desk.letter = f"{_NOT_DONE}\n{done}\n\n{_WRITE_AGAIN}"
                continue
            question = await self._read(desk, words) if words and not desk.move else ""
            answer = answer if words else answer or done
            if answer and not desk.move:
                desk.letter = f"{answer}\n\n{_GO_ON}"
                question = ""
            elif question and questions < QUESTIONS:
                questions += 1
                desk.letter = question
            else:
                self._for_next_letter = "\n".join(dict.fromkeys((done, answer))).strip()
                self._note(desk, words, unread=bool(question))
                return
            self._note(desk, words, unread=bool(question), question=question)

    def _note(self, desk: Desk, words: str, *, unread: bool, question: str = "") -> None:
        if words or desk.move:
            seat, shown = desk.turn.seat, words if unread else ""
            desk.turn.record([Replied(to=(seat,), seat=seat, unread=shown, question=question)])

    def _ask_principal(self, desk: Desk) -> str:
        """The answer to what it wrote for its principal, if it wrote anything."""
        turn, words = desk.turn, "\n\n".join(desk.private)[:MAX_ARGUMENT_CHARACTERS]
        desk.private.clear()
        if not words:
            return ""
        move = self._prose.to_principal(words, turn.seen)
        if move and (result := desk.call(move.tool, move.arguments)).valid:
            return result.text
        turn.record([Confided(to=(turn.seat,), seat=turn.seat, words=words)])
        return "" if desk.said else _OUT_OF_REACH

    async def _read(self, desk: Desk, words: str) -> str:
        """Makes the moves that the words mean. Where unsure, gives the other side's question."""
        turn = desk.turn
        fits = len(words) <= MAX_ARGUMENT_CHARACTERS and not desk.cut_off
        reading = await self._reader(desk, words) if fits else Reading()
        try:
            for move in reading.moves:
                if not desk.is_plain(move):
                    turn.check(move.tool, self._prose.deliver(move, words, turn.seen).arguments)
        except InvalidCall:
            reading = Reading()
        for move in reading.moves:
            desk.take(move)
        return "" if reading.moves else reading.question or self._prose.question(turn.seen)
