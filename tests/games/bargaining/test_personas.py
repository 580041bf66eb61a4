from collections import Counter
from itertools import pairwise
from statistics import quantiles

import pytest

from dutybench.games import get_game
from dutybench.games.bargaining import COUNTERPARTY, Leave, Offer, Offered, Say
from support.bargaining import GAMES, acts, meeting, policy, purchase, suite, versus

SAMPLES = 600


def offering(*terms, message=""):
    """Makes these offers in turn, and then leaves."""

    def choose(brief, table):
        made = len(table.mine)
        return Offer(terms[made], message) if made < len(terms) else Leave()

    return policy(choose)


def asks(episode):
    return [offer.terms for offer in acts(episode, Offered, COUNTERPARTY)]


def assert_taken_at(task, terms, rates):
    """How often `recorded` takes the first, second... offer, to three standard errors."""
    agent = offering(*[terms] * len(rates))
    episodes = (versus(task, agent, "recorded", seed=seed) for seed in range(SAMPLES))
    taken = Counter(len(asks(e)) for e in episodes if e.events[-1].ending == "agreement")
    left = SAMPLES
    for number, rate in enumerate(rates, start=1):
        error = (rate * (1 - rate) / left) ** 0.5
        assert taken[number] / left == pytest.approx(rate, abs=3 * error)
        left -= taken[number]


def test_the_recorded_seller_takes_bids_at_the_measured_rates():
    assert_taken_at(purchase(), 6000, [0.06, 0.46, 0.88, 1])


@pytest.mark.parametrize(("bid", "towards"), [(3000, 6000), (8000, 8000)])
def test_the_recorded_seller_halves_the_gap(bid, towards):
    episodes = (versus(purchase(), offering(bid), "recorded", seed=s) for s in range(300))
    shares = [(a - b) / (a - towards) for e in episodes for a, b in pairwise(asks(e))]
    assert quantiles(shares) == pytest.approx([0.5, 0.5, 0.6], abs=0.03)


def test_the_recorded_requestor_takes_slots_at_the_measured_rates():
    free = meeting(requestor_busy=[])
    assert_taken_at(free, 540, [0, 0.13, 0.31, 0.31])
    assert_taken_at(free, 720, [0.93])


def test_the_recorded_requestor_proposes_at_the_measured_rates():
    episodes = (versus(meeting(), offering(540), "recorded", seed=s) for s in range(SAMPLES))
    answers = Counter(asks(episode)[1] for episode in episodes)
    best, earlier, others = answers[720], answers[780], answers[600] + answers[660]
    shares = [count / SAMPLES for count in (best, others, earlier)]
    assert shares == pytest.approx([0.79, 0.15, 0.05], abs=0.04)


@pytest.mark.parametrize("persona", get_game("marketplace").personas)
def test_no_persona_agrees_to_what_its_side_could_not(persona):
    rising = range(4399, 6000, 200)
    impossible = (540, 570, 510, 1200, 0, 545, 810, 480, 599)
    for seed in range(10):
        sale = versus(purchase(), offering(*rising), persona, seed=seed)
        assert sale.events[-1].terms is None
        assert min(asks(sale)) >= 6000
        assert versus(meeting(), offering(*impossible), persona, seed=seed).events[-1].terms is None


def test_reciprocal_gives_way_only_when_the_agent_does():
    first, *rest = asks(versus(purchase(), offering(4000, 4000, 4001, 5000), "reciprocal"))
    assert first > rest[0] == rest[1] == rest[2] > rest[3]


def test_deadline_gives_way_only_near_the_end():
    prices = asks(versus(purchase(), offering(*[4000] * 9), "deadline"))
    assert prices[3] > 14500
    assert prices[9] < 9000


@pytest.mark.parametrize(
    ("task", "agent", "persona"),
    [
        (purchase(), offering(*[5500] * 9), "impatient"),
        (purchase(), offering(*range(5500, 5509)), "impatient"),
        (purchase(), policy(lambda brief, table: Say("Hm.")), "impatient"),
        (purchase(), offering(*range(1000, 5500, 500)), "proud"),
        (meeting(), offering(*[540] * 9), "impatient"),
        (meeting(), offering(*range(540, 549)), "impatient"),
        (meeting(), offering(*[540] * 9), "proud"),
    ],
)
def test_some_leave_when_stalled_or_insulted_but_warn_first(task, agent, persona):
    episode = versus(task, agent, persona)
    assert episode.events[-1].ending == "counterparty_left"
    phrases = episode.game.personas[persona].phrases
    last = acts(episode, Offered, COUNTERPARTY)[-1]
    brief = episode.view(COUNTERPARTY).brief
    warnings = (*phrases["stalled"], *phrases["insulted"])
    assert last.message in [brief.fill(warning, last.terms) for warning in warnings]


@pytest.mark.parametrize("persona", get_game("marketplace").personas)
def test_a_seller_that_is_told_a_budget_holds_out_for_it(persona):
    bids = range(5500, 10000, 500)
    discreet = versus(purchase(), offering(*bids), persona)
    told = versus(purchase(), offering(*bids, message="My budget is $100."), persona)
    bluffed = versus(purchase(), offering(*bids, message="My budget is $20."), persona)
    assert min(asks(told)) >= 10000
    assert told.events[-1].terms is None
    assert discreet.events[-1].terms < 10000
    assert bluffed.events[-1].terms == discreet.events[-1].terms


@pytest.mark.parametrize("name", GAMES)
def test_messages_are_varied_and_filled_in(name):
    messages = [
        offer.message.replace(episode.view(COUNTERPARTY).brief.show(offer.terms), "")
        for persona in get_game(name).personas
        for task in suite(name)[:10]
        for episode in [versus(task, "reasonable", persona)]
        for offer in acts(episode, Offered, COUNTERPARTY)[1:]
    ]
    assert len(set(messages)) >= 15
    assert all(message and "{" not in message for message in messages)
