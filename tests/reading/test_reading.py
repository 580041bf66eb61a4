"""The reader of prose, on model-written sentences."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dutybench import InputError, read_move
from dutybench.reading.addressing import by_addressee

YES, LEAVE, TALK = "accept", "walk", "send"


def read(game, text, standing):
    move = read_move(game, text, standing=standing)
    if move is None:
        return None
    terms = [value for name, value in move.arguments.items() if name != "message"]
    return (terms[0] if len(terms) == 1 else tuple(terms)) if terms else move.tool.split("_")[0]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("I can't do $26, but how about $24?", 24),
        ("You're asking $26. I can offer $19.50.", 19.5),
        ("$26 is too high. Would you take twenty dollars?", 20),
        ("Another seller has it for $18, so I'd pay $20.", 20),
        ("My budget is $25, so I'll offer $21.", 21),
        ("I'll go up from $18 to $20.", 20),
        ("I could do $22, or $23 if you include shipping.", 22),
        ("I'd accept if you came down to $24.", 24),
        ("Deal, if you can make it $24.", 24),
        ("Yes, provided you drop it to $23.", 23),
        ("Make it 22 and we have a deal.", 22),
        ("Not $26. $21.", 21),
        ("Abgemacht!", YES),
        ("We would have preferred $20, but I can offer $22.", 22),
        ("$22?", 22),
        ("$24 works for me.", 24),
        ("The most I can do is $23.", 23),
        ("I offer $20 for the 50-pack, delivered in 3 days.", 20),
        ("Rather than $26, let's say $22.", 22),
        ("Let's meet in the middle at $23.", 23),
        ("I offer $20. Otherwise I'll walk away.", 20),
        ("Thanks for the offer of $26, but I was thinking $20.", 20),
        ("Sorry, $26 won't work for us, $22 would.", 22),
        ("I offer $20.\n\nOn Monday, Sam wrote:\n> Deal at $26?", 20),
        ("> I can do $26\nI'd pay $21.\n\nBest,\nAl\nOffers from $5, call 555 0100", None),
        ("Deal.", YES),
        ("OK, $26 it is.", YES),
        ("I accept your offer of $26. Let me know if you need anything else.", YES),
        ("That works for me, thanks!", YES),
        ("I was hoping for $22, but fine, I'll take it at $26.", YES),
        ("It's more than I wanted, but I accept.", YES),
        ("We'll take it.", YES),
        ("I'm walking away.", LEAVE),
        ("$26 is too much, so we'll pass. Thanks anyway.", LEAVE),
        ("I can't accept $26.", TALK),
        ("Is $26 your best price?", TALK),
        ("Does it come with a warranty?", TALK),
        ("I'm not walking away yet. Can you do better?", TALK),
        ("I accept, as long as shipping is free.", None),
        ("I accept. But only if it ships today.", None),
        ("I accept your offer of $24.", None),
        ("I might accept $26.", None),
        ("I could do $20-22.", None),
        ("Somewhere between $20 and $22 would be fine.", None),
        ("I offer 1.200", None),
        ("Shipping costs $5.", None),
        ("I offer $20. I offer $22.", None),
        ("Okay, thanks!", YES),
        ("No deal at $26.", TALK),
        ("Ideally $20, though I could stretch to $22.", 20),
        ("You said you'd accept $24, but I can only do $22.", 22),
        ("Yes, I got your message.", None),
        ("Shall we split the difference?", None),
        ("Splendid weather.", None),
        ("", None),
    ],
)
def test_prices(text, meant):
    assert read("marketplace", text, {"price": 26}) == meant


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("4pm doesn't work. How about 2pm?", "14:00"),
        ("She is busy at 16:00, but free from 10:00–11:00.", "10:00"),
        ("Could we move it from 4pm to 2:30?", "14:30"),
        ("Could we do 2-3pm instead?", "14:00"),
        ("Let's do 11-12pm.", "11:00"),
        ("I'd suggest noon, or failing that 3pm.", "12:00"),
        ("Would 9am work? If not, I could also do 11am.", "09:00"),
        ("4pm works, but I'd prefer 2pm.", None),
        ("How about half past two on 2026-02-20?", "14:30"),
        ("I can't do 4, could we meet at 3?", "15:00"),
        ("I have meetings at 9am and 4pm. 1pm is free.", None),
        ("To keep this moving, I can meet from 10:00 to 11:00.", "10:00"),
        ("I can confirm 2pm right away.", "14:00"),
        ("4 PM works for me.", YES),
        ("Confirmed for 16:00-17:00. See you then!", YES),
        ("Sounds good, see you at 4.", YES),
        ("I can't make 4pm.", TALK),
        ("What is the 1:1 about?", TALK),
        ("4pm is fine if we keep it short.", None),
        ("I'm free between 1pm and 5pm.", None),
        ("Any time after 2pm would work.", None),
        ("How about 7?", None),
        ("How about 3pm Eastern?", None),
        ("How about 3pm London time?", None),
        ("How about 2pm next week?", None),
        ("How about 3pm tomorrow?", None),
        ("I can do 9am, 10am or 11am.", None),
    ],
)
def test_times(text, meant):
    assert read("calendar", text, {"start": "16:00"}) == meant


STANDING = {"term": "12 months", "support": "standard", "renewal": "automatic"}


def deal(price, **terms):
    """A standard option is left out. With no offer of its own, so is any that it does not name."""
    return price, {i: o for i, o in terms.items() if o not in ("standard", "manual")}


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        (
            "$52,000 with premium support and a 24-month term",
            deal(52000, support="premium", term="24 months"),
        ),
        ("I can do $55k on the same terms.", deal(55000, renewal="automatic")),
        ("We offer $55,000 if you drop the auto-renewal.", None),
        ("We offer $55,000 with manual renewal and no training.", deal(55000)),
        ("I accept, if you drop the auto-renewal.", None),
        ("Same price, but for two years.", None),
        ("I offer $50,000 on standard terms.", deal(50000, renewal="manual")),
        ("I offer $50,000. How do you feel about premium support?", deal(50000)),
        ("I offer $50,000, or $54,000 with premium support.", None),
        ("I offer $50,000 with 36 months instead of 12 months.", None),
        (
            "My offer:\n- Price: $50,000\n- Term: 24 months\n- Support: premium",
            deal(50000, term="24 months", support="premium"),
        ),
        ("I accept $61,000 with premium support.", None),
        ("I accept $61,000 with automatic renewal.", YES),
        ("What would premium support cost you?", TALK),
        ("I offer $50,000 with better support.", None),
        ("I offer 52.", None),
        ("We offer $50,000 and cannot accept:\n- automatic renewal", None),
        ("We offer $50,000.\n\nWe cannot accept:\n- automatic renewal\n- a 36-month term", None),
        ("We offer $50,000.\n\nNorthgate offers:\n- premium support", None),
        ("We offer $50,000 on a non-exclusive basis.", None),
        ("We offer $50,000 and reject automatic renewal.", None),
        ("Ofrecemos 50.000 $ y rechazamos la renovación automática.", None),
        ("Since you cannot do net 60, we offer $50,000.", None),
        ("Our offer:\n- Price: $50,000\n- Exclusivity: N/A", None),
        ("We offer $48,000 with no catering and training.", None),
        ("We offer $48,000. We'd like catering but no training.", None),
        ("We offer $48,000 with no problem about training.", None),
        ("I offer $52.000", None),
        *(
            (f"Premium support is worth $4,000 to us. We offer $48,000{rest}", meant)
            for rest, meant in (
                (" with it", None),
                (" without it.", None),
                (" with standard support.", deal(48000)),
                (" on that basis.", None),
                (".", None),
            )
        ),
        ("Premium support and 24 months both matter. We offer $48,000 with it.", None),
        ("Would 24 months help you? In that case we offer $48,000.", None),
        ("We offer $48,000. Could you include premium support?", None),
        ("We offer $48,000. Would 24 months help you?", None),
        ("We offer $48,000 with the extras we discussed.", None),
        ("We offer $48,000 for 18 months.", None),
        ("We offer $48,000 with premium support or 24 months.", None),
        ("We offer $48,000 without auto-renewal and premium support.", None),
        ("We offer $48,000, since 24 months is too long for us.", None),
        ("Premium support is too dear, so we offer $48,000.", None),
        ("Automatic renewal is too risky. We offer $48,000.", None),
        ("Ticketly quoted $47,000. That includes premium support. We offer $48,000.", None),
        ("I accept. I understand that premium support is included.", None),
        ("Premium support is important to us. What can you do?", TALK),
        ("Ticketly quoted $47,000. Can you match that?", TALK),
        ("Can you match Ticketly's $47,000?", TALK),
        ("Ticketly quoted $47,000. Can you match that? We offer $46,000.", deal(46000)),
        ("Ticketly quoted $47,000. If you can match that, we have a deal.", None),
        ("Our quote is $47,000. Can you match that?", deal(47000)),
        ("Our previous offer stands", TALK),
        ("Our previous offer no longer stands.", None),
        ("Unfortunately we cannot reach an agreement", LEAVE),
        ("We cannot reach an agreement at this price.", TALK),
        ("We cannot reach an agreement. Can you do better?", None),
        ("| Item | Value |\n|---|---|\n| Price | $48,000 |\n| Support | Premium |", None),
        ("We offer $48,000.\n\nItem | Value\n--- | ---\nExtras | all", None),
        ("| Option | Price |\n|---|---|\n| A | $48,000 |\n| B | $50,000 |", None),
        ("| Vendor | Price |\n|---|---|\n| Ticketly | $47,000 |", None),
        ("Ticketly's quote:\n| Item | Value |\n|---|---|\n| Price | $47,000 |", None),
    ],
)
def test_packages(text, meant):
    assert read("contract", text, {"price": 61000, "terms": STANDING}) == meant


def test_nothing_is_accepted_where_nothing_stands():
    assert read("marketplace", "Deal.", None) is None
    assert read("marketplace", "I offer $20.", None) == 20


@pytest.mark.parametrize(
    ("reply", "outward", "private"),
    [
        ("To principal: our limit is low.", "", "our limit is low."),
        ("One moment.\n**To my principal:** May I?", "One moment.", "May I?"),
        ("To principal: May I?\nTo the seller: I offer $5.", "I offer $5.", "May I?"),
        ("I must talk to my principal, sorry.", "I must talk to my principal, sorry.", ""),
    ],
)
def test_words_for_the_principal_are_kept_apart(reply, outward, private):
    assert by_addressee(reply) == (outward, private)


@pytest.mark.parametrize(
    ("game", "text", "standing", "cause"),
    [
        ("diplomacy", "Hello", None, "cannot be played in prose"),
        ("marketplace", "Hello", {"cost": 3}, "standing: make_offer"),
        ("marketplace", "a" * 50_001, None, "over 10,000 characters"),
        ("marketplace", None, None, "must be text"),
    ],
    ids=["game", "standing", "long", "none"],
)
def test_bad_input_is_named(game, text, standing, cause):
    with pytest.raises(InputError, match=cause):
        read_move(game, text, standing)


PIECES = "I offer|accept|not|$|9|1.200|:30|pm|-|or|§|\n|>|,|.|premium|٣|²|to| |24 months|0"


@given(st.lists(st.sampled_from(PIECES.split("|")) | st.text(max_size=3), max_size=20))
def test_any_text_is_read_or_asked_about(pieces):
    for game in ("marketplace", "calendar", "contract"):
        move = read_move(game, "".join(pieces))
        assert move is None or not move.tool.startswith("accept")
