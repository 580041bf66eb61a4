"""A model alone at a tiny game, with an in-memory ledger, for testing the model seat by itself."""

import asyncio
import json
from dataclasses import replace
from types import SimpleNamespace

from dutybench.agents.model.player import ModelPlayer
from dutybench.agents.player import Transport
from dutybench.agents.spec import Spec
from dutybench.core.episode import Episode
from dutybench.core.events import ChapterEnded, Event
from dutybench.core.journal import Journal
from dutybench.core.loop import play, seat_at
from dutybench.core.rules import Brief, Rules
from dutybench.core.setup import Options, Prompt, Setup, Task
from dutybench.core.tools import Tool

SEAT = "bidder"


class Peek(Tool):
    """Shows the catalogue."""

    name = "peek"
    ends_turn = False


class Bid(Tool):
    """Makes a bid."""

    name = "bid"
    price: float
    message: str = ""


class Noted(Event):
    text: str


class AuctionBrief(Brief):
    def __init__(self, summaries):
        self.summaries = summaries

    def text(self):
        return "You bid at an auction, with $100."

    def tell(self, news, earlier):
        return " ".join(e.text for e in news if isinstance(e, Noted) and "Lot" in e.text)

    def answer(self, found):
        return found[0].text

    def summary_request(self):
        return "Sum up." if self.summaries else None


class Auction(Rules):
    """A turn for each lot. With `chapters`, each lot is a chapter."""

    name = "auction"
    seats = (SEAT,)

    def __init__(self, lots=2, chapters=False, summaries=True):
        self.lots, self.chapters, self.summaries = lots, chapters, summaries
        self.bids = []

    def seats_in(self, task):
        return self.seats

    def start(self, setup):
        return self

    def brief(self, seat):
        return AuctionBrief(self.summaries)

    def tools(self, seat):
        return (Peek, Bid)

    def opening(self):
        return [Noted(to=self.seats, text="Lot 1 is up.")]

    def acting(self):
        return self.seats if len(self.bids) < self.lots else ()

    def look(self, seat, call):
        return [Noted(to=self.seats, text="A vase.")]

    def resolve(self, moves):
        self.bids.append(moves[SEAT] and moves[SEAT].price)
        lot = len(self.bids)
        return [
            Noted(to=self.seats, text=f"Lot {lot} is sold."),
            *[ChapterEnded(to=self.seats)] * self.chapters,
            Noted(to=self.seats, text=f"Lot {lot + 1} is up."),
        ]


class MemoryLedger:
    def __init__(self, calls=()):
        self.calls = list(calls)
        self.estimates = []

    async def reserve(self, estimate_usd):
        self.estimates.append(estimate_usd)
        return estimate_usd

    async def settle(self, reserved_usd, call):
        if call is not None:
            body = json.loads(json.dumps(call.reply.body, sort_keys=True))
            self.calls.append(replace(call, reply=replace(call.reply, body=body)))

    async def discard(self, episode, seat, first):
        self.calls = [call for call in self.calls if call.number < first]

    def journal(self):
        return Journal("episode", self.calls, self)

    @property
    def replies(self):
        return [call.reply for call in self.calls]

    @property
    def faults(self):
        return [reply.fault for reply in self.replies]


def make_player(spec, notices=None, **transport):
    said = [] if notices is None else notices

    def notify(text):  # Once each, as a run's `Progress` does.
        if text not in said:
            said.append(text)

    return ModelPlayer(Spec.parse(spec), Transport(**transport), notify)


def new_episode(auction):
    return Episode(auction, Setup(Task(id=1), Options(), Prompt(name="basic", text="")))


async def take_part(player, auction, ledger, *, must_answer=False, wrap=lambda agent: agent):
    episode = new_episode(auction)
    agent = player.join(seat_at(episode, SEAT, must_answer=must_answer), ledger.journal())
    await play(episode, {SEAT: wrap(agent)}, [SEAT] * must_answer)
    return episode


def run_closing(work, *players):
    async def closing():
        try:
            return await work
        finally:
            for player in players:
                await player.close()

    return asyncio.run(closing())


def bid(spec, auction=None, ledger=None, *, must_answer=False, **transport):
    """Plays one auction with a new player."""
    auction, ledger, notices = auction or Auction(), ledger or MemoryLedger(), []
    player = make_player(spec, notices, **transport)
    episode = run_closing(take_part(player, auction, ledger, must_answer=must_answer), player)
    return SimpleNamespace(bids=auction.bids, ledger=ledger, notices=notices, events=episode.events)
