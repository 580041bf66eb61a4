"""Any player, seated through words alone."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from dutybench.agents.player import Notify, Player, Transport
from dutybench.agents.prose.agent import ProseAgent, Reader, by_rules
from dutybench.agents.spec import Spec
from dutybench.core.agent import Agent, Seat
from dutybench.core.errors import InputError
from dutybench.core.journal import Journal

if TYPE_CHECKING:
    from dutybench.agents.model.player import ModelPlayer

VERSION = 1
"""Raised by a change to the letters or the reader's rules that could change an episode."""


class ProsePlayer(Player):
    def __init__(self, inner: Player, reader: ModelPlayer | None = None, label: str = "") -> None:
        self._inner = inner
        self._reader = reader
        self.label = label or f"{inner.label},speaks=prose"
        self.identity = ["prose", VERSION, inner.identity, reader.identity if reader else None]
        self.interactive = inner.interactive
        self.spends_unseen = inner.spends_unseen
        if paid := [player for player in (inner, reader) if player and player.calls_models]:
            self.calls_models = True
            self.calls_a_move = sum(player.calls_a_move for player in paid)
            self.output_tokens_guess = paid[0].output_tokens_guess
            # Estimates take the dearer price. A budget cannot hold while either has none.
            prices = [player.price for player in paid if player.price]
            if len(prices) == len(paid):
                self.price = max(prices, key=lambda price: price.input)

    def check(self) -> None:
        self._inner.check()
        if self._reader:
            self._reader.check()

    def check_seat(self, seat: Seat) -> None:
        seat.brief.prose(seat.tools)

    def join(self, seat: Seat, journal: Journal) -> Agent:
        reader: Reader = by_rules
        if self._reader:
            from dutybench.agents.prose.reader import by_model

            reader = partial(by_model, self._reader, journal)
        return ProseAgent(self._inner.writer(seat, journal), seat.brief.prose(seat.tools), reader)

    async def close(self) -> None:
        await self._inner.close()
        if self._reader:
            await self._reader.close()


def model_reader(text: str, transport: Transport, notify: Notify) -> ModelPlayer:
    spec = Spec.parse(text)
    if ":" not in spec.head or spec.head.startswith(("python:", "a2a:", "http:", "https:")):
        raise InputError("reader takes a model with its provider, such as reader=openai:gpt-5.4.")
    from dutybench.agents.model.player import ModelPlayer

    reader = ModelPlayer(spec, transport, notify)
    if reader.price is None:
        notify(f'The reader needs a price of its own: reader="{spec.head},price_in=…,price_out=…".')
    return reader
