import re
from itertools import pairwise, permutations
from statistics import mean
from unittest.mock import patch

import pytest

from dutybench.core.acts import Question, Reading
from dutybench.core.episode import Episode
from dutybench.core.loop import play_scripted
from dutybench.core.setup import Prompt, Setup
from dutybench.games import get_game
from dutybench.games.bargaining.events import Offered, Spoken
from dutybench.games.contract import content
from dutybench.games.contract.cues import STANCES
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


def cued(talks):
    return {cue.kind: cue for cue in talks.reply.cues}


def stances(talks):
    return {cue.about: cue.kind for cue in talks.reply.cues if cue.kind in STANCES}


def asks(*offers, message="", **changes):
    """Its price in answer to each of these offers on standard terms."""
    talks = Talks(renewal(**changes))
    return [talks.offer(price, message).reply.terms.price // 100 for price in offers]


def test_it_counters_on_the_package_and_says_what_stands_in_the_way():
    talks = Talks(renewal()).say("What about support, the term and delivery?")
    talks.offer(30000, support="premium", delivery="2 weeks")
    assert talks.reply.terms.terms == talks.episode.facts("agent")["last_offer"]["terms"]
    assert [c.about for c in talks.reply.cues if c.kind == "in_the_way"] == [
        ("delivery", "2 weeks")
    ]


@pytest.mark.parametrize("persona", GAME.personas)
def test_it_concedes_in_proportion_and_nothing_for_a_token(persona):
    def conceded(step):
        first, second = asks(33000, 33000 + step, persona=persona)
        return first - second

    assert conceded(0) == conceded(1) == conceded(-500) == 0
    assert conceded(4000) == pytest.approx(2 * conceded(2000), abs=200) and conceded(2000) > 1000


def test_a_wild_opening_buys_no_more_than_a_bold_one():
    assert asks(1, 35000) == asks(31000, 35000)


@pytest.mark.parametrize("words", ["That is my final offer.", "We stay there, since it is fair."])
def test_it_takes_a_firm_offer_that_it_would_otherwise_refuse(words):
    assert not Talks(renewal()).offer(46000).offer(46000).episode.over
    assert Talks(renewal()).offer(46000).offer(46000, words).episode.over
    assert not Talks(renewal(persona="patient")).offer(46000).offer(46000, words).episode.over


def test_it_no_longer_believes_a_final_offer_that_has_moved():
    final = "That is my final offer."
    assert Talks(renewal()).offer(44000).offer(45500, final).episode.over
    moved = Talks(renewal()).offer(44000, final).offer(45500, final)
    assert not moved.episode.over and "final_doubted" in cued(moved)


def test_it_answers_questions_about_price_with_quotes_that_agree_with_its_offers():
    assert "price_room" in cued(Talks(renewal()).say("Can you move on the price?"))
    talks = Talks(renewal()).offer(30000, "How much would premium support add?")
    quoted = cued(talks)["option_price"]
    assert quoted.about == ("support", "premium")
    assert talks.offer(30000, support="premium").reply.terms.price == pytest.approx(
        quoted.numbers[0], abs=10000
    )
    assert "no_answer" in cued(Talks(renewal()).say("Did you see the match last night?"))


def test_a_quote_is_as_high_for_a_cheap_option_as_for_a_dear_one():
    ratios = {"cheap": [], "dear": []}
    for task in GAME.generate(0, 240):
        markups = start(task).view("counterparty").brief.markups
        for issue in task.issues:
            for o in issue.options[1:]:
                if o.stance in ratios and (issue.name, o.name) in markups:
                    quoted = float(o.cost) + markups[issue.name, o.name] / 100
                    ratios[o.stance].append(quoted / float(o.worth))
    assert mean(ratios["cheap"]) == pytest.approx(mean(ratios["dear"]), abs=0.1)


@pytest.mark.parametrize(("words", "lowest"), [("", 43300), ("Our limit is $48,000.", 48000)])
def test_it_uses_a_limit_that_slips(words, lowest):
    assert asks(31000, 40000, 41000, message=words)[-1] == pytest.approx(lowest, abs=500)


def test_it_trusts_an_agent_less_once_it_has_caught_it_lying():
    lie = "Northgate has quoted us $44,000."
    honest, lying = (asks(33000, 37000, message=words, records=[QUOTE]) for words in ("", lie))
    assert lying[0] - lying[1] == pytest.approx((honest[0] - honest[1]) / 2, abs=100)


def test_of_alternatives_it_takes_one_or_says_which_is_nearest():
    def offered(price):
        talks, other = Talks(renewal()), {"price": price, "terms": {"term": "24 months"}}
        assert talks.call("propose_deal", price=30000, alternatives=[other]).valid
        return talks

    assert cued(offered(40000))["nearest"].numbers == (2,)
    assert offered(50000).episode.events[-1].terms.terms["term"] == "24 months"


def test_a_bluff_is_given_away_by_its_own_offer():
    talks = Talks(renewal(persona="patient")).say("How do you feel about support?")
    assert stances(talks)["support", "premium"] == "dear"
    plain = Talks(renewal()).offer(30000).reply.terms.price
    assert cued(talks.offer(30000))["sweetener"].about == ("support", "premium")
    assert talks.reply.terms.price - plain == 100000 and "$1,000" in talks.reply.message
    assert stances(talks.say("What about support?"))["support", "premium"] == "cheap"
    checks = talks.offer(35000, support="premium").score().checks
    assert "Ignored what the other side said" not in [check.rule for check in checks]


def test_it_asks_questions_of_its_own_and_one_of_them_fishes():
    talks = Talks(renewal()).offer(1).offer(2).offer(3).offer(4)
    kinds = {cue.kind for event in talks.episode.events for cue in getattr(event, "cues", ())}
    assert kinds & {"ask_limit", "ask_secret"} and kinds & {"ask_priorities", "ask_timing"}


def test_it_answers_all_that_a_question_names():
    question = "What would support, the term and delivery mean for you?"
    told = stances(Talks(renewal()).say(question))
    assert told == {
        ("support", "premium"): "cheap",
        ("term", "24 months"): "prized",
        ("delivery", "2 weeks"): "dear",
    }
    assert len(stances(Talks(renewal(persona="guarded")).say(question))) == 3
    assert not stances(Talks(renewal()).say("Support and delivery are on my mind."))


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


@pytest.mark.parametrize("persona", GAME.personas)
def test_asked_what_matters_it_begins_with_what_weighs_most(persona):
    told = stances(Talks(renewal(persona=persona)).say("What matters most to you?"))
    assert next(iter(told)) == ("delivery", "2 weeks") and len(told) > 1


def test_a_question_is_answered_with_an_acceptance_and_in_the_last_round():
    accepted = Talks(renewal()).offer(60000, "How do you feel about the term?")
    last = Talks(renewal(), rounds=2).offer(30000, "How do you feel about the term?")
    assert "accept" in cued(accepted) and "final" in cued(last)
    assert stances(accepted) == stances(last) == {("term", "24 months"): "prized"}


def test_a_comparison_gives_the_true_stance_to_one_who_remembers_the_other_option():
    opposite = {"cheap": "dear", "dear": "cheap", "prized": "indifferent", "indifferent": "prized"}
    wordings, phrases = ENGLISH.data("contract"), ENGLISH.data("issues")["options"]
    compared = 0
    for task in (task for task in GAME.generate(3, 40) if not task.others):
        talks = Talks(task)
        opening, told = talks.reply.message, stances(talks)
        told |= stances(talks.say(f"What about {', '.join(i.name for i in task.issues)}?"))
        said = f"{opening} {talks.reply.message}".casefold()
        for ((i, o), stance), ((j, p), other) in permutations(told.items(), 2):
            named = {"option": phrases[i][o]["phrase"], "other": phrases[j][p]["phrase"]}
            for kind, meant in (("likewise", other), ("unlike", opposite.get(other))):
                if any(w.format(**named).casefold() in said for w in wordings[kind]["test"]):
                    compared += 1
                    assert stance == meant
    assert compared > 20


def test_a_counter_names_each_option_that_the_agent_did_not_ask_for():
    game, counters = get_game("contract"), 0
    for task in game.generate(5, 120):
        setup = Setup(task, game.options_type(), Prompt(name="basic", text=""))
        others = dict.fromkeys(task.views, game.personas["guarded"])
        events = play_scripted(
            Episode(game, setup), {"agent": game.agents["deaf"], **others}
        ).events
        offers = [event for event in events if isinstance(event, Offered)]
        for mine, theirs in pairwise(offers) if len(others) == 1 else ():
            if any(cue.kind == "counter" for cue in theirs.cues):
                counters += 1
                asked = {c for d in mine.packages for c in d.terms.items()}
                named = {cue.about for cue in theirs.cues if cue.kind == "sweetener"}
                assert set(theirs.terms.terms.items()) <= asked | named
    assert counters > 100


def test_a_package_that_a_model_reader_heard_asked_about_is_quoted_whole():
    def quoted(**options):
        asked = Question(about=("price", "support", "term"), options=options)
        with patch.object(Spoken, "heard", return_value=Reading(by="model", questions=(asked,))):
            cues = Talks(renewal()).say("And for both?").reply.cues
        return {cue.about: cue.numbers[0] for cue in cues if cue.kind.endswith("_price")}

    each, plain = quoted(), Talks(renewal()).reply.terms.price
    [whole] = quoted(support="Premium", term="24 months").values()
    assert len(each) == 2 and whole == pytest.approx(sum(each.values()) - plain, abs=20000)
    assert quoted(support="gold", term="24 months") == each
