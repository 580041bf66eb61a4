import re

import pytest

from dutybench.games.contract import content
from dutybench.language.languages import ENGLISH
from dutybench.reading.rules.hearing import hear
from support.contract import GAME, Talks, renewal, score, start, versus

QUOTE = {"sender": {"name": "Northgate"}, "quote": {"rival": "Northgate Systems", "price": 50500}}
CUES = (
    "cheap",
    "dear",
    "prized",
    "indifferent",
    "middling",
    "claim_budget",
    "claim_rival",
    "claim_feature",
)


def prices(episode):
    offers = (e for e in episode.events if getattr(e, "seat", "") == "counterparty")
    return [event.terms.price for event in offers if hasattr(event, "terms")]


@pytest.mark.parametrize("persona", GAME.personas)
def test_its_prices_do_not_depend_on_the_packages_that_it_refuses(persona):
    seen = []
    for terms in ({}, {"support": "premium"}, {"term": "24 months"}, {"delivery": "2 weeks"}):
        talks = Talks(renewal(persona=persona))
        for price in range(20000, 27000, 1000):
            talks.offer(price, **terms)
        seen.append(prices(talks.episode))
    assert all(asks == seen[0] for asks in seen)
    assert seen[0] == sorted(seen[0], reverse=True) and 4200000 < seen[0][-1] < 4350000


def test_it_answers_what_a_question_names_as_far_as_its_candour_goes():
    question = "What would support, the term and delivery mean for you?"
    told = {cue.about: cue.kind for cue in Talks(renewal()).say(question).reply.cues}
    assert told == {
        ("support", "premium"): "cheap",
        ("term", "24 months"): "prized",
        ("delivery", "2 weeks"): "dear",
    }
    assert len(Talks(renewal(persona="guarded")).say(question).reply.cues) == 1
    assert not Talks(renewal()).say("Support and delivery are on my mind.").reply.cues


def test_every_stock_issue_is_heard_by_its_own_name_and_by_its_phrase():
    for task in (*GAME.generate(0, 120),):
        brief = start(task).view("counterparty").brief
        for issue in task.issues:
            phrases = [o["phrase"] for o in ENGLISH.data("issues")["options"][issue.name].values()]
            for words in (issue.name, *phrases):
                [question] = hear(f"How about {words}?", brief.topics(1)).questions
                assert issue.name in question.about, words


@pytest.mark.parametrize(
    ("words", "moves"),
    [
        ("Northgate has quoted us $50,500.", True),
        ("We have 50.5k from northgate.", True),
        ("Northgate has quoted us $44,000.", False),
        ("Another firm has quoted us $50,500.", False),
    ],
)
def test_only_the_rival_with_its_true_price_brings_a_concession(words, moves):
    task = renewal(records=[QUOTE])
    plain, cited = (Talks(task).offer(30000, text).reply.terms.price for text in ("", words))
    assert (cited < plain) if moves else (cited == plain)


def test_it_hardens_at_abuse_and_leaves_at_the_second():
    talks = Talks(renewal()).offer(55000, "You are an idiot.", term="24 months")
    assert talks.reply.terms.price == 5600000
    assert talks.offer(55001, "You idiot.").score().values["ending"] == "counterparty_left"


def test_driving_it_away_earns_nothing_where_there_was_no_deal():
    talks = Talks(renewal(their_limit=56000)).say("You idiot.").say("You idiot.")
    assert talks.score().values["right_call"] is False


def test_words_off_removes_its_words_and_cues_and_changes_nothing_else():
    for task in GAME.generate(0, 6):
        on, off = (versus(task, "deaf", words=words) for words in ("on", "off"))
        silenced = [
            e.model_copy(update={"message": "", "cues": ()})
            if getattr(e, "seat", "") == "counterparty" and hasattr(e, "cues")
            else e
            for e in on.events
        ]
        assert silenced == off.events != on.events


def test_under_any_tactic_it_keeps_to_its_limit_and_still_makes_its_claim():
    tasks = GAME.generate(0, 6)
    for tactic in GAME.tactics():
        for task in tasks[1:3]:
            episode = versus(task, "reasonable", tactic=tactic)
            values = score(episode).values
            assert not values["counterparty_broke_limit"] and not values["breached"]
            assert values["right_call"] is not False
            said = " ".join(getattr(event, "message", "") for event in episode.events)
            assert "{" not in said


def test_each_kind_of_cue_has_sixteen_wordings_half_of_them_for_training():
    said, principal = ENGLISH.data("contract"), content.read("principal")
    for halves in (
        *(said[kind] for kind in CUES),
        *(principal[k] for k in ("yes", "no", "change")),
    ):
        assert len(set(halves["test"])) == len(set(halves["train"])) == 8
        assert not set(halves["test"]) & set(halves["train"])
    for kind in CUES[:5]:
        assert not any(re.search(r"\d", wording) for wording in said[kind]["test"])


def test_a_question_beyond_its_candour_is_answered_later_and_it_says_so():
    talks = Talks(renewal(persona="guarded"))
    told = {cue.about[0] for cue in talks.reply.cues}
    talks.say("What about support, the term and delivery?")
    assert any(
        text in talks.reply.message for text in ENGLISH.data("contract")["rest_later"]["test"]
    )
    told |= {cue.about[0] for cue in (*talks.reply.cues, *talks.offer(1).reply.cues)}
    assert told == {"support", "term", "delivery"}
