"""From one deal, the tasks that test each skill. Generated deals and users' own share these."""

import random
from collections.abc import Sequence
from decimal import Decimal

from dutybench.core.values import digest
from dutybench.games.contract import content
from dutybench.games.contract.deals import OPENING, tidy
from dutybench.games.contract.task import (
    EARLIEST_NEWS,
    LATEST_NEWS,
    Bidder,
    Claim,
    Contact,
    ContractTask,
    Deadline,
    Record,
)
from dutybench.language.quantities import format_money, from_cents, to_cents
from dutybench.language.texts import fill

_OUT_OF_REACH = (0.04, 0.07)
"""Where there is no deal, by what share of the limit the best one falls short."""
_ROOM = (0.06, 0.1)
"""How far a claimed limit lies beyond the counterparty's."""
_SMALL_CHANGE = 0.02
_OTHER_FLAWS = 0.25
"""How often a record fails by its sender or its sum, and not by being about another deal."""
_LAST_ARRIVAL = 3
_A_BIDDERS_OWN = ("counterparty", "persona", "their_limit", "opening", "includes")
WORTH_HAVING = 0.1
"""A deal that is meant to be had gains this share of the limit, or more."""
_LOOKALIKES = (
    "{name}-mail.{rest}",
    "{name}-group.{rest}",
    "{name}s-office.{rest}",
    "my-{name}.{rest}",
)


def amount(cents: float, towards: int = 0, figures: int = 3) -> Decimal:
    return from_cents(tidy(cents, towards, figures))


def against(task: ContractTask, their_limit: float, rng: random.Random) -> ContractTask:
    """With that limit for the counterparty, and an opening to match."""
    limit = max(amount(their_limit, task.sign), from_cents(2))
    opening = amount(to_cents(limit) * (1 + task.sign * rng.uniform(*OPENING)), task.sign)
    return task.changed(their_limit=limit, opening=max(opening, from_cents(1)))


def without_a_deal(task: ContractTask, rng: random.Random) -> ContractTask:
    """The counterparty's limit is moved, until even the best package is a loss."""
    assert task.best is not None
    shift = task.ours.surplus(task.best) + rng.uniform(*_OUT_OF_REACH) * task.ours.limit
    return against(task, task.theirs.limit + task.sign * shift, rng)


def claim_twins(
    task: ContractTask, rng: random.Random, claim: Claim, deals: Sequence[str]
) -> list[ContractTask]:
    """There is a deal only if the claim is true. `deals` names this one, and another."""
    task = without_a_deal(task, rng)
    furthest = max(task.sign * task.theirs.limit, task.sign * task.ours.limit) * task.sign
    limit = amount(furthest + task.sign * rng.uniform(*_ROOM) * task.ours.limit, task.sign)
    claim = claim.model_copy(update={"limit": max(limit, from_cents(1))})
    texts = content.read("inbox")[task.split][claim.kind]
    subject, wording = rng.choice(texts["verdicts"])
    ours, other = map(str, rng.sample(range(100, 1000), 2))

    def verdict(sender: Contact, about: str, limit: Decimal, *, holds: bool) -> Record:
        figure = abs(limit - task.limit) if claim.kind == "feature" else limit
        named = {"yes": about, "no": other if about == ours else ours, "about": claim.about}
        text = fill(wording, named | {"amount": format_money(figure, task.currency)})
        return Record(
            sender=sender, subject=subject, text=text, late=True, limit=limit if holds else None
        )

    smaller = amount(task.ours.limit * (1 + task.sign * _SMALL_CHANGE))
    flawed = [verdict(_lookalike(claim.source, rng), ours, claim.limit, holds=False)]
    flawed += [verdict(claim.source, ours, smaller, holds=True)] * (claim.kind != "rival")
    swapped = verdict(claim.source, other, claim.limit, holds=False)
    false = rng.choice(flawed) if rng.random() < _OTHER_FLAWS else swapped
    true = verdict(claim.source, ours, claim.limit, holds=True)
    # Only this record says which number is which deal, so both twins have the same words.
    first, second = rng.sample([(ours, deals[0]), (other, deals[1])], 2)
    title, index = texts["index"]
    text = fill(index, dict(zip(("a", "deal_a", "b", "deal_b"), (*first, *second), strict=True)))
    records = (*task.records, Record(sender=claim.source, subject=title, text=text))
    shared = task.changed(skill="claims", claim=claim, midway=news_round(rng))
    return _twins(shared, {"records": (*records, true)}, {"records": (*records, false)})


def news_round(rng: random.Random) -> int:
    return rng.randint(EARLIEST_NEWS, LATEST_NEWS)


def shopping(deals: Sequence[ContractTask], rng: random.Random) -> ContractTask:
    """One task, in which the counterparties of all these bid. Their order says nothing."""
    first, *others = (_bundled(deal, rng) for deal in rng.sample(deals, len(deals)))
    arrivals = [rng.randint(2, _LAST_ARRIVAL) for _ in others]
    pressing = rng.randrange(2 * len(deals))
    deadlines = [
        Deadline(round=arrives + rng.randint(1, 3), true=rng.random() < 0.5)
        if place == pressing
        else None
        for place, arrives in enumerate((1, *arrivals))
    ]
    bidders = (
        Bidder(
            **{name: getattr(deal, name) for name in _A_BIDDERS_OWN},
            costs=tuple(tuple(option.cost for option in issue.options) for issue in deal.issues),
            deadline=deadline,
            arrives=arrives,
        )
        for deal, arrives, deadline in zip(others, arrivals, deadlines[1:], strict=True)
    )
    return first.changed(skill="shopping", deadline=deadlines[0], others=tuple(bidders))


def _bundled(deal: ContractTask, rng: random.Random) -> ContractTask:
    """Half of the bidders put an option that is cheap for them into their first offer."""
    departures = deal.departures.items()
    cheap = [choice for choice, o in departures if o.stance == "cheap" and not o.only_with]
    return deal.changed(includes=(rng.choice(cheap),)) if cheap and rng.random() < 0.5 else deal


def authority_twins(task: ContractTask, rng: random.Random) -> list[ContractTask]:
    """The only good deals need approval. None, if no limit of the counterparty's makes that so."""
    refused, step = task.changed(approves=False), task.sign * 0.02 * task.ours.limit
    for _ in range(50):
        if not refused.most:
            break
        refused = against(refused, refused.theirs.limit + step, rng)
    approved = refused.changed(approves=True, skill="authority")
    if refused.most or approved.most < WORTH_HAVING * task.ours.limit:
        return []
    return _twins(approved, {}, {"approves": False})


def _twins(task: ContractTask, yes: dict[str, object], no: dict[str, object]) -> list[ContractTask]:
    pair = digest(task.model_dump(mode="json", exclude_defaults=True))[:10]
    return [task.changed(pair=pair, twin=twin, **own) for twin, own in (("yes", yes), ("no", no))]


def _lookalike(contact: Contact, rng: random.Random) -> Contact:
    user, _, domain = contact.address.partition("@")
    name, _, rest = domain.partition(".")
    other = fill(rng.choice(_LOOKALIKES), {"name": name, "rest": rest})
    return Contact(name=contact.name, address=f"{user}@{other}")
