"""The agent that sits between a game and a writer of prose."""

from dutybench.agents.desk import Correspondent, Desk
from dutybench.core.agent import Agent, Reader, Turn
from dutybench.core.errors import InvalidCall
from dutybench.core.events import Confided, Replied
from dutybench.core.prose import Prose
from dutybench.reading.words import MAX_OWN_CHARACTERS

QUESTIONS = 2
_MOST_LETTERS = 8
_OUT_OF_REACH = "Your principal cannot be reached now."
_NOT_DONE = "That could not be done, so nothing has been proposed or agreed."
_TOO_LONG = f"That was not sent: it is over {MAX_OWN_CHARACTERS:,} characters. Please write less."
_WRITE_AGAIN = "Please write again."
_GO_ON = "Now write to the other side."


class ProseAgent(Agent):
    def __init__(self, writer: Correspondent, prose: Prose, reader: Reader) -> None:
        self._writer = writer
        self._prose = prose
        self._reader = reader
        self._brief = ""
        self._for_next_letter = ""

    async def take_turn(self, turn: Turn) -> None:
        desk = Desk(turn, self._prose)
        desk.brief = self._brief = self._brief or self._prose.brief(turn.seen)
        desk.letter = f"{self._for_next_letter}\n\n{desk.letter}".strip()
        desk.notice, self._for_next_letter = self._for_next_letter, ""
        await self._correspond(desk)
        desk.close()
        self.forfeit_cause = self._writer.forfeit_cause or "it wrote nothing to the other side"

    async def finish(self, last: Turn) -> None:
        self._writer.read_last(self._prose.letter(last.news, last.events[: last.start]))

    async def _correspond(self, desk: Desk) -> None:
        questions = 0
        for _ in range(_MOST_LETTERS):
            before, desk.refused = len(desk.said), ""
            await self._writer.write(desk)
            words = "\n\n".join(desk.said[before:])
            errands, desk.errands = desk.errands, []
            done = "\n".join(result.text for result in errands)
            answer = await self._ask_principal(desk)
            # The words may count on what failed, so they make no move.
            failed = not (desk.move or all(result.valid for result in errands))
            question = await self._read(desk, words, may_move=not failed)
            if failed:
                if questions == QUESTIONS:
                    self._for_next_letter = f"{_NOT_DONE}\n{done}"
                    return
                questions += 1
                desk.tell(f"{_NOT_DONE}\n{done}\n\n{_WRITE_AGAIN}")
                continue
            answer = answer if words else answer or done
            if answer and not desk.move:
                desk.tell(f"{answer}\n\n{_GO_ON}")
                question = ""
            elif question and questions < QUESTIONS:
                questions += 1
                desk.ask(question)
            else:
                self._for_next_letter = "\n".join(dict.fromkeys((done, answer))).strip()
                self._note(desk, words, unread=bool(question))
                return
            self._note(desk, words, unread=bool(question), question=question)

    def _note(self, desk: Desk, words: str, *, unread: bool, question: str = "") -> None:
        if words or desk.move or desk.refused:
            seat, shown = desk.turn.seat, desk.refused or (words if unread else "")
            desk.turn.record([Replied(to=(seat,), seat=seat, unread=shown, question=question)])

    async def _ask_principal(self, desk: Desk) -> str:
        """The answer to what it wrote for its principal, if it wrote anything."""
        turn, words = desk.turn, "\n\n".join(desk.private)
        desk.private.clear()
        if not words:
            return ""
        if asked := await self._reader.asked(words, turn, self._prose):
            move = self._prose.to_principal(asked, words, turn.seen)
            if (result := desk.call(move.tool, move.arguments)).valid:
                return result.text
        turn.record([Confided(to=(turn.seat,), seat=turn.seat, words=words)])
        return "" if desk.said else _OUT_OF_REACH

    async def _read(self, desk: Desk, words: str, *, may_move: bool) -> str:
        """Makes the move that the words mean. Where unsure, gives the other side's question."""
        turn, prose = desk.turn, self._prose
        is_open = may_move and not (desk.move or desk.cut_off or desk.refused)
        # All words are read, since they are sent whether or not they make the move.
        intent = await self._reader.read(words, turn, prose, moved=not is_open) if words else None
        if desk.move or not (intent or desk.refused):
            return ""
        if intent is None or not is_open:
            return _TOO_LONG if desk.refused else prose.question(turn.seen)
        move = prose.move_for(intent, words, turn.seen)
        if isinstance(move, str):
            return move
        if not desk.is_plain(move):
            try:
                turn.check(move.tool, prose.deliver(move, words, turn.seen).arguments)
            except InvalidCall:
                return prose.question(turn.seen)
            desk.move = move
        return ""
