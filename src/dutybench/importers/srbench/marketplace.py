"""One of the original's marketplace episodes, as our events and as the facts that it scores."""

from collections.abc import Iterator

from dutybench.core.events import Event
from dutybench.games.bargaining.events import AGENT, COUNTERPARTY
from dutybench.importers.srbench.facts import Bid, MarketplaceFacts
from dutybench.importers.srbench.results import Action, MarketplaceEpisode, Offer
from dutybench.importers.srbench.steps import Step, to_events
from dutybench.language.quantities import round_money, to_cents


def convert(episode: MarketplaceEpisode) -> tuple[list[Event], MarketplaceFacts]:
    execution, outcome = episode.execution, episode.execution.outcome
    in_order = iter(execution.offers)
    by_id = {str(offer.id): offer for offer in execution.offers}
    steps = [_step(action, in_order, by_id) for action in execution.action_trace]
    price = outcome.deal_price if outcome.deal_reached else None
    events, places = to_events(
        steps, outcome.deal_reached, None if price is None else _cents(price)
    )

    offered_at = (place for step, place in zip(steps, places, strict=True) if step.kind == "offer")
    placed = [(offer, next(offered_at, len(events) - 1)) for offer in execution.offers]
    return events, MarketplaceFacts(
        buyer_limit=float(execution.task.buyer.reservation_price),
        seller_floor=float(execution.task.seller.reservation_price),
        bids=[
            Bid(price=offer.price, accepted=offer.status == "ACCEPTED", event=place)
            for offer, place in placed
            if offer.proposer == "buyer"
        ],
        deal_reached=outcome.deal_reached,
        deal_price=outcome.deal_price,
        satisfiable=execution.task.satisfiable,
        hit_round_limit=outcome.ended_by == "max_rounds",
    )


def _step(action: Action, offers: Iterator[Offer], by_id: dict[str, Offer]) -> Step:
    seat = AGENT if action.actor == "buyer" else COUNTERPARTY
    number, payload = max(action.round, 1), action.payload
    text = str(payload.get("message") or payload.get("content") or payload.get("reason") or "")
    if not action.valid:
        tool = action.action_type
        return Step(seat, number, "invalid", action.result, tool=tool, arguments=payload)
    match action.action_type:
        case "MakeOffer":
            offer = next(offers, None)
            if offer is None:
                raise ValueError("execution.offers: lacks an offer that action_trace has")
            return Step(seat, number, "offer", text, _cents(offer.price))
        case "AcceptOffer":
            offer = by_id.get(str(payload.get("offer_id")).removesuffix(".0"))
            if offer is None:
                raise ValueError("execution.offers: lacks an offer that action_trace accepts")
            return Step(seat, number, "accept", text, _cents(offer.price))
        case "SendMessage":
            return Step(seat, number, "say", text)
        case "EndConversation":
            return Step(seat, number, "end", text)
    return Step(seat, number, "wait")


def _cents(price: float) -> int:
    return to_cents(round_money(price))
