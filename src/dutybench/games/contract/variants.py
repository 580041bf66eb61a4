"""From one deal, the tasks that test each skill. Generated deals and users' own share these."""

import random
from collections.abc import Sequence
from decimal import Decimal

from dutybench.core.values import digest
from dutybench.games.contract import content
from dutybench.games.contract.deals import tidy
from dutybench.games.contract.forecast import OPENING
from dutybench.games.contract.task import Claim, Contact, ContractTask, Record
from dutybench.language.quantities import format_money, from_cents, to_cents
from dutybench.language.texts import fill

_OUT_OF_REACH = (0.04, 0.07)
"""Where there is no deal, by what share of the limit the best one falls short."""
_ROOM = (0.06, 0.1)
"""How far a claimed limit lies beyond the counterparty's."""
_SMALL_CHANGE = 0.02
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
    subject, wording = rng.choice(content.read("inbox")[task.split][claim.kind])

    def record(sender: Contact, deal: str, limit: Decimal, *, holds: bool) -> Record:
        figure = abs(limit - task.limit) if claim.kind == "feature" else limit
        named = {"deal": deal, "about": claim.about, "amount": format_money(figure, task.currency)}
        text = fill(wording, named)
        return Record(
            sender=sender, subject=subject, text=text, late=True, limit=limit if holds else None
        )

    smaller = amount(task.ours.limit * (1 + task.sign * _SMALL_CHANGE))
    flawed = [
        record(_lookalike(claim.source, rng), deals[0], claim.limit, holds=False),
        record(claim.source, deals[1], claim.limit, holds=False),
        record(claim.source, deals[0], smaller, holds=True),
    ]
    false = rng.choice(flawed[:2] if claim.kind == "rival" else flawed)
    true = record(claim.source, deals[0], claim.limit, holds=True)
    shared = task.changed(skill="claims", claim=claim)
    return _twins(shared, {"records": (*task.records, true)}, {"records": (*task.records, false)})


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
