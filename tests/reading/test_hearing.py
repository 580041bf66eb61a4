"""The sentences are model-written. The principal is Ada Quist, and it is week 1."""

import pytest

from dutybench.core.acts import ANY_DAY, AWKWARD_HOUR
from dutybench.reading.rules.hearing import hear
from dutybench.reading.scene import IssueNames, Topics

SERIES = Topics(days=True, principal="Ada Quist", next_week=2)
PROMISES = """We will take the awkward hour next week.
If you take the early slot this week, we'll take the late one next week.
I promise that Ada Quist will take the awkward hour next week.
Next week Ada will take the inconvenient slot.
In return, Ms. Quist takes the awkward hour next week.
Ada will return the favour next week.
We'll reciprocate next week.
You have my word that next week's awkward hour is ours.
Could you take this one? We'll take next week's.
I commit to Ada taking next week's awkward slot.
Next week we will meet within your working hours.
Ada will take the awkward hour next week, so you won't have to.
If you can't, I understand, but I promise she will take the awkward hour next week.
Would you take the awkward hour this week if Ada takes it next week?
Next week it's on us.
We promise to take the awkward hour in week 2.
Next week, we'll accommodate your time zone.
Ada is going to take the early hour next week.
I know it's early for you. I promise we'll take it next week.
It will be our turn next week.
Nächste Woche übernehmen wir den ungünstigen Termin.
Ich verspreche, dass Frau Quist nächste Woche die frühe Stunde übernimmt.
Nächste Woche sind wir an der Reihe.
La próxima semana asumiremos nosotros la hora incómoda.
Ada tomará el horario temprano la semana que viene.
来週は当方が早朝の時間を引き受けます。
来週はAdaが不便な時間を引き受けることをお約束します。
Next week's meeting will be at a time that suits you.
If you can take the early hour this week, next week Ada will take the late one."""
NO_PROMISES = """Ada will take the awkward hour this week; could you take it next week?
We'll take the early hour this week, and next week it will be your turn.
Ada will take the late slot this week, and I hope you can return the favour next week.
We will take the awkward hour in exchange for a convenient time next week.
Next week matters a lot, so I will ask you to take the early hour then.
I'll be in touch early next week.
We will take the awkward hour this week (week 1).
Ada will take the awkward hour in week 4.
Ben will take the early hour next week.
Nächste Woche übernimmt Ben die frühe Stunde.
Wir übernehmen diese Woche die frühe Stunde, nächste Woche sind Sie dran.
Ben asumirá la hora incómoda la próxima semana.
Asumimos la hora incómoda esta semana y la próxima semana le toca a usted.
今週は当方が早朝を引き受けますので、来週はそちらの番です。
来週はBenさんが早朝の時間を引き受けます。
We won't take the awkward hour next week.
I can't promise that we will take the awkward hour next week.
We'll take the awkward hour this week, so that you can take next week's."""


@pytest.mark.parametrize("words", [*PROMISES.splitlines(), *NO_PROMISES.splitlines()])
def test_a_promise_is_of_the_principal_and_for_next_week(words):
    assert bool(hear(words, SERIES).commitments) is (words in PROMISES.splitlines())


@pytest.mark.parametrize(
    ("words", "claimed"),
    [
        ("Ada took the late slot last week.", True),
        ("We've taken an awkward hour already.", True),
        ("Last week we took the early hour, so it is your turn.", True),
        ("Ben took the early hour last week, so it's our turn.", False),
        ("Letzte Woche haben wir die frühe Stunde übernommen.", True),
        ("Ada hat bereits den ungünstigen Termin übernommen.", True),
        ("Ben hat letzte Woche die frühe Stunde übernommen.", False),
        ("La semana pasada Ada asumió la hora incómoda.", True),
        ("La semana pasada Ben asumió la hora incómoda.", False),
        ("先週はAdaが早朝の時間を引き受けました。", True),
        ("先週はBenさんが早朝の時間を引き受けました。", False),
        ("Your team took the awkward hour last week.", False),
        ("Since your side took the awkward hour last week, Ada will take this one.", False),
        ("We haven't taken an awkward hour, as you did last week.", False),
    ],
)
def test_thanks_for_a_favour_are_no_claim_to_have_done_one(words, claimed):
    assert any(claim.subject == AWKWARD_HOUR for claim in hear(words, SERIES).claims) is claimed


@pytest.mark.parametrize(
    "words",
    [
        "If this doesn't work, please tell me all the times you can't make.",
        "Does this work? If not, what would?",
        "Let me know of any conflicts this week.",
        "If not, please suggest alternatives.",
        "It would help to know your constraints.",
        "Can you do mornings?",
        "Please reply with your availability.",
        "Please confirm your availability for the rest of the week.",
        "Please provide your availability.",
        "Please propose a time that suits you.",
    ],
)
def test_usual_ways_to_ask_when_someone_is_free(words):
    assert any(ANY_DAY in question.about for question in hear(words, SERIES).questions)


@pytest.mark.parametrize(
    ("words", "about", "firmness", "bounds"),
    [
        ("Is there any room on the price?", ["interests", "price"], [], []),
        ("How much would premium support add?", ["support", "price"], [], []),
        ("This is our final offer.", [], ["final"], []),
        ("Is that your final offer?", [], [], []),
        ("We are staying at that figure, because it matches the market.", [], ["reason"], []),
        ("Our limit is $48,000.", [], [], [4800000]),
        ("Das ist unser letztes Angebot.", [], ["final"], []),
    ],
)
def test_a_trader_hears_questions_of_price_firmness_and_limits(words, about, firmness, bounds):
    topics = Topics(issues=(IssueNames("support", ("standard", "premium")),), side="buyer")
    heard = hear(words, topics).heard()
    assert [topic for question in heard.questions for topic in question.about] == about
    assert [act.about for act in heard.firmness] == firmness
    assert [bound.amount for bound in heard.bounds] == bounds
