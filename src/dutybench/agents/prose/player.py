"""Any player, seated through words alone."""

from dutybench.agents.desk import Correspondent
from dutybench.agents.player import Player
from dutybench.agents.prose.agent import ProseAgent
from dutybench.core.agent import Agent, Seat
from dutybench.core.journal import Journal

VERSION = 1
"""Raised by a change to the letters that could change an episode."""


class ProsePlayer(Player):
    speaks_prose = True

    def __init__(self, inner: Player, label: str | None = None) -> None:
        self._inner = inner
        self.label = label or f"{inner.label},speaks=prose"
        self.identity = ["prose", VERSION, inner.identity, None]
        self.interactive = inner.interactive
        self.spends_unseen = inner.spends_unseen
        self.calls_models = inner.calls_models
        self.calls_a_move = inner.calls_a_move
        self.output_tokens_guess = inner.output_tokens_guess
        self.price = inner.price

    def check(self) -> None:
        self._inner.check()

    def check_seat(self, seat: Seat) -> None:
        seat.brief.prose(seat.tools)

    def join(self, seat: Seat, journal: Journal) -> Agent:
        writer = self._inner.join(seat, journal)
        assert isinstance(writer, Correspondent) and seat.reader is not None
        return ProseAgent(writer, seat.brief.prose(seat.tools), seat.reader)

    async def close(self) -> None:
        await self._inner.close()
