"""One turn of an agent that writes prose: all that it has said, and the move that it has made."""

from abc import abstractmethod
from typing import Any

from dutybench.core.agent import Agent, Turn
from dutybench.core.episode import Result
from dutybench.core.errors import InputError, InvalidCall
from dutybench.core.prose import Prose, SpokenMove
from dutybench.core.tools import MAX_ARGUMENT_CHARACTERS, Arguments, decode
from dutybench.core.values import well_formed
from dutybench.reading.words import without_thoughts, words_of

SENT = "Sent."
_WORDS = "message"
_EXCERPT = 300
_ROOM_FOR_HEADINGS = 1000
_HELD = "Done. It takes effect when your turn ends."
_MOVED_ALREADY = "You have made this turn's move already, so this one was not made."
_NO_MORE_CALLS = "This call was not made: you have no look-up left in this turn."


class Desk:
    """The move that ends the turn is held back, so that words written after it go with it."""

    def __init__(self, turn: Turn, prose: Prose) -> None:
        self.turn = turn
        self.prose = prose
        self.move: SpokenMove | None = None
        self.said: list[str] = []
        self.private: list[str] = []
        self.errands: list[Result] = []
        """How the calls went that its latest words ordered."""
        self.cut_off = False
        """Whether the last words broke off, so that "$2" may have been "$25"."""
        self.refused = ""
        """The beginning of its latest words, if they were too long to be sent."""
        self._found: dict[str, Result] = {}
        self._plain = prose.deliver(None, "", turn.events)
        for look_up in prose.look_ups(turn.events):
            self.call(look_up.tool, look_up.arguments)
        self.brief = ""
        seen = turn.seen
        self.letter = prose.letter(seen[turn.start :], seen[: turn.start])
        """What the agent is to answer now."""
        self.mail = turn.brief.mail(turn.news)
        """The part of that which the other parties wrote."""
        self.notice = ""
        """The part which its own side has just told it."""

    @property
    def assignment(self) -> str:
        return f"{self.prose.assignment(self.turn.seen)}\n\n{self.notice}".strip()

    def ask(self, question: str) -> None:
        """The next letter is from the other side."""
        self.letter, self.mail, self.notice = question, question, ""

    def tell(self, notice: str) -> None:
        """The next letter is from its own side."""
        self.letter, self.mail, self.notice = notice, "", notice

    def say(self, text: str) -> None:
        text = without_thoughts(well_formed(text))
        sent = sum(map(len, (*self.said, *self.private, text))) + _ROOM_FOR_HEADINGS
        if sent > MAX_ARGUMENT_CHARACTERS or words_of(text).too_long:
            self.refused = f"{text[:_EXCERPT]} …"
            return
        self.errands += [self.call(each.tool, each.arguments) for each in self.prose.errands(text)]
        outward, private = self.prose.split(text)
        for words, kept in ((outward.strip(), self.said), (private.strip(), self.private)):
            if words:
                kept.append(words)

    def call(self, tool: str, arguments: Arguments = None) -> Result:
        try:
            call = self.turn.check(tool, arguments)
        except InvalidCall as refusal:
            self._make(tool, arguments)
            return Result(False, str(refusal))
        if not call.ends_turn:
            if type(call).model_fields:
                self._found.clear()  # It may change what there is to find.
                return self._make(tool, arguments)
            # A framework may look the same thing up many times, which must not cost it the turn.
            if tool not in self._found:
                self._found[tool] = self._make(tool, arguments)
            return self._found[tool]
        if addressed := self.prose.as_words(call):
            self.say(addressed)
            return Result(True, SENT)
        given: Any = decode(arguments)
        move = SpokenMove(tool, {k: v for k, v in given.items() if k != _WORDS and v is not None})
        self.say(getattr(call, _WORDS, ""))
        if self.is_plain(move):
            return Result(True, SENT)
        if self.move not in (None, move):
            return Result(False, _MOVED_ALREADY)
        self.move = move
        return Result(True, _HELD)

    def is_plain(self, move: SpokenMove) -> bool:
        """Whether it is a message and no more, so that the turn's move is still open."""
        return move.tool == self._plain.tool and not move.arguments

    def close(self) -> None:
        """Ends the turn with its move, or else with its words as a plain message."""
        turn, words = self.turn, "\n\n".join(self.said)
        if not (words or self.move):
            return
        seen = tuple(turn.seen)
        chosen, words, for_others = self.prose.post(self.move, words, seen)
        turn.record(for_others)
        move = self.prose.deliver(chosen, words, seen)
        if words and words not in move.arguments.values():
            turn.record([self.prose.aside(words, seen)])
        turn.call(move.tool, move.arguments)

    def _make(self, tool: str, arguments: Arguments) -> Result:
        if self.turn.calls_left <= 1:  # The last is for the move.
            return Result(False, _NO_MORE_CALLS)
        return self.turn.call(tool, arguments)


class Correspondent(Agent):
    """An agent that can also answer letters, for `speaks=prose`."""

    async def take_turn(self, turn: Turn) -> None:
        raise InputError("This agent speaks only prose.")

    @abstractmethod
    async def write(self, desk: Desk) -> None:
        """Answers `desk.letter`, by `desk.say` and perhaps `desk.call`."""

    def read_last(self, letter: str) -> None:
        """Hears how the episode ended."""
