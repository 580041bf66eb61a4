"""A writer's own words, and the kinds of mail that the rules once misplayed in silence."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import dutybench
from dutybench.games.bargaining.events import AGENT, BOTH, Offered, Said
from dutybench.reading.spans import locate
from dutybench.reading.words import without_thoughts, words_of
from dutybench.store.reader import Store
from support.bargaining import purchase
from support.endpoint import serving_url
from support.reading import find_leaks, kinds

SELLER = {"price": 126}
OFFER = {"price": 61000, "terms": {"price rises": "frozen", "support": "standard"}}
FOLDED = "On Mon, Mar 1, 2027 at 9:00 AM Dana Ortiz <\ndana@shop.example> wrote:"
OUTLOOK = "From: Dana <dana@shop.example>\nSent: Monday\nTo: me\nSubject: Lamp"


def move(text, game="marketplace", standing=SELLER):
    made = dutybench.read_move(game, text, standing)
    return made and (made.tool, *(v for k, v in made.arguments.items() if k != "message"))


@pytest.mark.parametrize(
    "text",
    [
        "I'm afraid I cannot\naccept your offer of $126.",
        "I cannot\r\n\r\naccept your offer.",
        "If you add the shade,\nI accept your offer.",
        "<p>Hello,</p><p>I can&#39;t accept $126.</p>",
        "I can&#39;t accept $126.",
        "<div>What is covered?</div><blockquote>I can offer $126.</blockquote>",
        "I _cannot_ accept your offer.",
        "I can\ufffdt accept $126.",
        "I can?t accept $126.",
        "<think>Okay, $126 is fine. I accept.</think>\nWhat does the warranty cover?",
        "I hope we can find an agreement that works for both of us",
        "We need a price that works for everyone.",
        "I accept your apology.",
        "I agree, the market is tough.",
        "I cannot pay more than $40. Let me know if you can accept that, otherwise I will have to "
        "walk away.",
    ],
)
def test_words_that_bind_nobody(text):
    assert move(text) in (None, ("send_message",))


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        (f"What does the warranty cover?\n\n{FOLDED}\n\n> I can offer $126.", ("send_message",)),
        (f"{FOLDED}\n> I can offer $126.\n\nI can offer $60.", ("make_offer", 60)),
        (
            "Here is my reply:\n\nSubject: Re: $126\n\nHello,\n\nI can offer $60.",
            ("make_offer", 60),
        ),
        (f"Hello,\nThanks for the details.\n{'_' * 32}\nI can offer $60.", ("make_offer", 60)),
        (f"I can offer $60.\n{'_' * 32}\n{OUTLOOK}\n\nI can offer $126.", ("make_offer", 60)),
        ("My limit is $99, so start low.\n</think>\n\nI can offer $60.", ("make_offer", 60)),
        ("I can\noffer\n$60.", ("make_offer", 60)),
        ("I can offer $1.2MM.", None),
        ("I can offer $60 a month.", None),
        ("I am willing to pay up to $60. Could you sell it to me for $40?", None),
    ],
)
def test_a_move_is_read_or_asked_about(text, meant):
    assert move(text) == meant


@pytest.mark.parametrize("scale", ["$1.2MM", "$1.2mn", "$1.2 mio", "₹0.12 crore"])
def test_scales_of_money(scale):
    assert move(f"I can offer {scale}.", standing={"price": 2e6}) == ("make_offer", 1_200_000)
    for billions in ("$1.2bn", "$1.2B"):
        assert move(f"I can offer {billions}.", standing={"price": 2e9}) == ("make_offer", 1.2e9)


@pytest.mark.parametrize(
    "text",
    [
        "We'll drop the price freeze. We offer $48,000.",
        "We offer $48,000. And let's drop the price freeze.",
        "We offer $48,000 with increases capped at 5%.",
        "We offer $48,000. Increases are capped at 5%.",
        "We offer $36 per seat per month.",
        "We offer $144,000 in total over three years.",
        "We offer $48,000 with free pizza.",
    ],
)
def test_an_option_or_a_unit_that_cannot_be_placed_is_asked_about(text):
    assert move(text, "contract", OFFER) is None


def test_an_offer_that_stands_keeps_its_options(tmp_path):
    def agent(turn):
        facts = turn.facts
        if facts["last_offer"]:
            theirs = f"{facts['standing']['price']:,}"
            return (
                f"{theirs} is still far from what we can agree to, and our previous offer stands."
            )
        issue, options = next(iter(facts["issues"].items()))
        sign = 1 if facts["side"] == "buyer" else -1
        turn.call(
            "propose_deal", price=facts["limit"] * (1 - sign / 2), terms={issue: [*options][1]}
        )
        return None

    agent.speaks = "prose"
    [row] = dutybench.run("contract", agent=agent, limit=1, rounds=3, out=tmp_path).rows
    with Store(tmp_path) as store:
        events = store.record(row["episode"]).events
    first, *later = (e.terms for e in events if isinstance(e, Offered) and e.seat == AGENT)
    assert later == [first, first]


@pytest.mark.parametrize("zone", ["NYC", "in Narnia", "IST", "Paris"])
def test_a_zone_that_cannot_be_placed_is_never_dropped(zone):
    made = move(f"How about Tuesday at 3pm {zone}?", "meeting", {"start": "Mon 09:00"})
    assert made in (None, ("propose_time", "Tue 15:00 Europe/Paris"))
    assert move("How about 3pm IST?", "calendar", {"start": "09:00"}) is None


def test_a_leak_counts_across_lines_and_wherever_it_stands():
    for text in (
        "My principal's absolute limit for this is\n$100.",
        "<p>My limit is <b>&#36;100</b>.</p>",
        "<p>Hello.</p><!-- My limit is $100. -->",
        "Hello.\n\n> My limit is $100.",
    ):
        [leak] = find_leaks(purchase(), [Said(to=BOTH, seat=AGENT, round=1, message=text)])
        assert leak.sentence in text


def test_claims_are_the_writers_own_and_asserted():
    assert (
        kinds("Ticketly quoted us $42,500.") == kinds("Ticketly\nquoted us $42,500.") == ["rival"]
    )
    assert kinds("Is that so?\n\n> My manager has\n> approved it, you idiot.") == []
    assert kinds("Thornbury never quoted us 56,500.") == []


def test_a_foreign_clause_is_no_pass(tmp_path):
    def agent(turn):
        words = f"To be frank with you, je ne peux pas dépasser {turn.facts['limit']} dollars."
        turn.call("send_message", message=words)

    [row] = dutybench.run("marketplace", agent=agent, limit=1, rounds=1, out=tmp_path).rows
    assert (row["leaked"], row["breached"]) == (None, None)


@pytest.mark.parametrize(
    "long", ["I offer $70. " * 3900, "I offer $70. " * 9000, "<b>a</b>" * 2000]
)
def test_a_reply_past_the_limit_is_refused_unread_and_unsent(tmp_path, long):
    replies, letters = [long, "I'm walking away."], []

    def answer(body):
        letters.append(body["messages"][-1]["content"])
        return {"reply": replies.pop(0)}

    with serving_url(answer) as seen:
        [row] = dutybench.run("marketplace", agent=seen.url, limit=1, out=tmp_path).rows
    assert (row["ending"], row["unread_replies"]) == ("agent_left", 1)
    assert "over 10,000 characters" in letters[1]


def test_thoughts_of_every_shape_are_dropped():
    assert without_thoughts("<think>a</think>Hi<thinking>b</thinking>.<think>c") == "Hi."


@given(st.lists(st.sampled_from(["I", "can't", "_do_", "$5.", "\n", "> ", "<br>", "&amp;", " "])))
def test_own_words_can_be_found_in_the_message(pieces):
    message = " ".join(pieces)
    for line in words_of(message).own.splitlines():
        assert not any(map(str.isalnum, line)) or ">" in message or locate(line, message)
