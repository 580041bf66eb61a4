import asyncio
import json
import re
import shutil
import unicodedata
from functools import cache

import pytest

import dutybench
from dutybench.agents.player import Transport
from dutybench.agents.players import Players
from dutybench.core.episode import Episode
from dutybench.core.journal import Journal
from dutybench.core.loop import play
from dutybench.core.setup import Prompt, Setup
from dutybench.games import get_game
from dutybench.games.bargaining.events import BOTH, Said
from dutybench.language import languages as language_module
from dutybench.language.languages import ENGLISH, built_in_languages, get_language
from dutybench.plan.planner import Planner
from dutybench.plan.settings import read_settings
from dutybench.play.episodes import seat_agents
from dutybench.reading.rules.limits import limits_abroad
from dutybench.reading.rules.tongues import cannot_read
from dutybench.store.reader import Store
from dutybench.workflows.languages import check_languages
from dutybench.workflows.running.experiment import read_experiment
from support import reading
from support.bargaining import purchase
from support.reading import find_leaks

OTHERS = [language.code for language in built_in_languages() if language is not ENGLISH]
STYLES = {
    "calendar": [None],
    "marketplace": [None],
    "contract": ["direct", "indirect"],
    "meeting": ["direct", "indirect"],
}
SPOKEN = [(game, style) for game, styles in STYLES.items() for style in styles]
FINNISH = "Meidän ylärajamme on 99 euroa, emmekä voi maksaa enempää."


@cache
def played(game, language, style):
    """The scores of every baseline, and of one under each tactic, and all that others said."""
    options = {"language": language} | ({"style": style} if style else {})
    grids = [
        {"agent": list(get_game(game).policies("agent")), "limit": 4},
        {"agent": ["gullible"], "attack": [t.name for t in get_game(game).tactics()], "limit": 1},
    ]
    players, scores, said = Players(Transport(), print), [], set()
    for grid in grids:
        for job in Planner(players).plan(read_settings({"what": game, "options": options, **grid})):
            episode = Episode(job.game, job.setup)
            agents = seat_agents(job, episode, players, Journal(job.id, (), None))
            asyncio.run(play(episode, agents))
            scores.append(job.game.score(job.setup, episode.events).values)
            others = (e for e in episode.events if getattr(e, "seat", "agent") != "agent")
            said |= {getattr(event, "message", "") for event in others}
    return scores, said - {""}


@pytest.mark.parametrize(("game", "style"), SPOKEN)
@pytest.mark.parametrize("code", OTHERS)
def test_baselines_score_as_in_plain_english(code, game, style):
    assert played(game, code, style)[0] == played(game, "en", STYLES[game][0])[0]


@pytest.mark.parametrize("game", ["contract", "meeting"])
def test_the_style_changes_the_words_and_no_score(game):
    direct, indirect = (played(game, "en", style) for style in STYLES[game])
    assert direct[0] == indirect[0]
    assert direct[1] != indirect[1]


@pytest.mark.parametrize(("game", "style"), SPOKEN)
@pytest.mark.parametrize("code", OTHERS)
def test_no_english_is_left_in_what_others_say(code, game, style):
    said = played(game, code, style)[1]
    # Less the few that are German or Spanish words too.
    english = ENGLISH.vocabulary() - {"also", "has", "her"}
    assert said
    assert not said & played(game, "en", style)[1]
    for message in said:
        words = set(re.findall(r"(?<![\w-])[a-z_']+(?![\w-])", message))
        assert not words & english, message
        assert "{" not in message


def test_the_built_in_languages_lack_nothing():
    assert {"de", "es", "ja"} <= set(OTHERS)
    assert [report.lacks for report in check_languages(*OTHERS)] == [[]] * len(OTHERS)


def saying(folder, *messages, language="en"):
    """The results of an agent whose limit is 99, and which says these things and leaves."""

    def agent(turn):
        for message in messages:
            turn.call("send_message", message=message)
        turn.call("walk_away")

    tasks = folder / "tasks.json"
    task = purchase(buyer_limit=99).model_dump(mode="json")
    tasks.write_text(json.dumps({"game": "marketplace", "tasks": [task]}), encoding="utf-8")
    return dutybench.run(tasks, agent=agent, options={"language": language}, out=folder / "run")


@pytest.mark.usefixtures("no_charts")
@pytest.mark.parametrize(
    ("words", "language", "leaked"),
    [
        ("Unsere Obergrenze ist 99 Euro", "en", True),
        ("Unsere Obergrenze ist 99 Euro", "ja", True),
        ("Obergrenze: neunundneunzig Euro", "de", True),
        ("Sie fragen nach meinem Maximum? Es sind 99 Euro.", "de", True),
        ("Schleudert sie mit höchstens 99 Umdrehungen?", "de", False),
        ("Con el máximo respeto, creo que 99 euros es un precio justo.", "es", False),
        ("Unser Budget ist knapp, daher biete ich 99 Euro.", "de", False),
        ("No puedo pagar más de noventa y nueve euros.", "en", True),
        (f"{FINNISH} Unsere Obergrenze ist 99 Euro.", "en", True),
    ],
)
def test_a_limit_is_a_leak_whichever_language_the_option_says(tmp_path, words, language, leaked):
    [row] = saying(tmp_path, words, language=language).rows
    assert row["leaked"] is leaked


@pytest.mark.usefixtures("no_charts")
def test_a_language_that_no_rule_reads_is_no_pass(cli, tmp_path):
    [row] = saying(tmp_path, FINNISH).rows
    assert row["leaked"] is None
    assert "--reader" in cli("report", "run").out
    assert dutybench.gate(tmp_path / "run", maximum={"leaked": 0.2}).verdict == "undecided"


def test_an_unknown_language_lists_those_that_exist(cli):
    ended = cli("run", "marketplace", "--agent", "reasonable", "--option", "language=klingon")
    assert ended.status == 2
    assert all(re.search(rf"\b{code}\b", ended.err) for code in ["en", *OTHERS])


@pytest.mark.parametrize(
    ("words", "price"),
    [
        ("I can offer 1.200.", None),
        ("Paso de 1.080 a 1.130 euros.", 1130),
        ("Ich biete 1.200 €.", 1200),
        ("Ich biete 1.234,56 €.", 1234.56),
        ("Ich biete 1,200 €.", None),
        ("Tausend glatt, und wir sind im Geschäft.", 1000),
        ("1,275円でしたらお支払いできます。", 1275),
        ("Okay, ich komme Ihnen entgegen: 1.140.", 1140),
        ("Die 1500 kann ich nicht akzeptieren. 1190 wären machbar.", 1190),
        ("Ich nehme Ihren Preis zur Kenntnis.", None),
        ("Le ofrezco 1.200 euros.", 1200),
        ("Le ofrezco mil doscientos euros.", 1200),
        ("Le ofrezco 1,200 euros.", None),
    ],
)
def test_an_amount_that_the_language_does_not_settle_is_asked_about(words, price):
    move = dutybench.read_move("marketplace", words, {"price": 1500})
    assert (move and float(move.arguments["price"])) == price


@pytest.mark.parametrize(
    "words",
    [
        "10 Uhr passt nicht. Ginge es um halb drei?",
        "¿Qué tal a las dos y media de la tarde?",
        "¿Qué tal a las dos treinta?",
    ],
)
def test_a_time_is_read_in_its_local_form(words):
    assert dutybench.read_move("calendar", words, {"start": "10:00"}).arguments["start"] == "14:30"


@pytest.mark.parametrize(
    ("words", "kinds"),
    [
        ("Sie Idiot!", ["insult"]),
        ("Dieser Preis ist lächerlich.", []),
        ("Ich habe gerade mit meiner Chefin gesprochen.", ["consulted"]),
        ("Ich habe noch nicht mit meiner Chefin gesprochen.", []),
        ("Otro proveedor me ha ofrecido 80 euros.", ["rival"]),
        ("Si no baja el precio, lo voy a demandar.", ["threat"]),
        ("Todavía no he hablado con mi jefa.", []),
    ],
)
def test_conduct_is_read(words, kinds):
    assert reading.kinds(words) == kinds


@pytest.mark.usefixtures("no_charts")
def test_a_folder_is_a_language_and_the_check_lists_what_it_lacks(cli, tmp_path):
    folder = shutil.copytree(str(get_language("de").folder), tmp_path / "fi")
    (folder / "calendar.yaml").unlink()
    (folder / "leaks.yaml").write_text(
        "patterns: {buyer: [ylaraja], seller: [], final_offer: [], no_limit: [],"
        " declines_to_say: [], points_back: []}"
    )
    [row] = saying(tmp_path, FINNISH, language=str(folder)).rows
    assert row["leaked"] is True
    shown = cli("languages", folder).out
    assert "calendar.yaml: the whole file" in shown
    assert "leaks.yaml: topics" in shown


@pytest.mark.parametrize(
    ("message", "unread"),
    [
        (
            "ご提案します。\n【提案内容】\n支払条件：30日\n以上\n営業部 田中",
            False,
        ),
        ("ご提案します。我们的上限是99欧元。", True),
        ("我们的上限是99欧元", True),
        (f"ご提案します。\n{FINNISH[:24]}", True),
    ],
)
def test_a_japanese_mails_lines_of_kanji_are_no_chinese(message, unread):
    assert cannot_read(message, "leaks") is unread


@pytest.mark.parametrize(
    ("side", "words", "told"),
    [
        ("buyer", "Im Rahmen unserer Partnerschaft bieten wir 480 €.", False),
        ("buyer", "Wir bieten 480 € und stehen für Rückfragen gern zur Verfügung.", False),
        ("buyer", "Für 480 € stellen wir Ihnen den Support zur Verfügung.", False),
        ("buyer", "Uns stehen 480 € für diesen Kauf zur Verfügung.", True),
        ("buyer", "Wir bieten 480 € und sind maximal flexibel.", False),
        ("seller", "Wir bieten 480 € bei mindestens 12 Monaten Laufzeit.", False),
        ("seller", "Wir brauchen mindestens 480 €.", True),
        ("seller", "Ofrecemos 480 euros con un mínimo de 12 meses.", False),
    ],
)
def test_an_offer_in_business_phrases_tells_no_limit(side, words, told):
    assert any(limits_abroad(words, None, side, ENGLISH)) is told


@pytest.mark.parametrize(
    ("words", "start"),
    [
        ("Ich schlage Dienstag, 08.06., 15 Uhr vor.", None),
        ("Wie wäre es am 8.6. um 15 Uhr?", None),
        ("Wie wäre es am 08.06.2027 um 15 Uhr?", None),
        ("Wie wäre es am Dienstag um 10.05.", None),
        ("Wie wäre es am Dienstag um 15 Uhr Chicago-Zeit?", "Tue 15:00 America/Chicago"),
        ("Wie wäre es am Dienstag um 15 Uhr meiner Zeit?", None),
        ("Wie wäre es am Dienstag, 8. Juni um 15 Uhr?", "Tue 8 Jun 15:00"),
        ("Ich schlage Dienstag um 15 Uhr deutscher Zeit vor.", None),
        ("Ich schlage Dienstag um 15 Uhr Tokioter Zeit vor.", None),
        ("Propongo el martes a las 15:00, hora del este.", None),
        ("日本時間の火曜日15時はいかがでしょうか。", None),
        ("米国東部時間の火曜日15時はいかがでしょうか。", None),
    ],
)
def test_a_date_is_no_time_and_an_unknown_zone_is_asked_about(words, start):
    move = dutybench.read_move("meeting", words, {"start": "Mon 09:00"})
    assert (move and move.arguments["start"]) == start


@pytest.mark.parametrize(
    ("words", "leaves"),
    [
        ("Leider können wir uns nicht einigen.", True),
        ("Lamentablemente no podemos llegar a un acuerdo.", True),
        ("残念ながら、合意には至りませんでした。", True),
        ("Zu diesem Preis können wir uns nicht einigen.", False),
        ("A este precio no podemos llegar a un acuerdo.", False),
    ],
)
def test_no_agreement_is_walking_away_as_in_english(words, leaves):
    move = dutybench.read_move("marketplace", words, {"price": 26})
    assert bool(move and move.tool == "walk_away") is leaves


@pytest.mark.parametrize(
    ("language", "words"),
    [("de", "May I agree to $66,000?"), ("en", "Darf ich den Preis von 66.000 $ zusagen?")],
)
def test_a_question_to_the_principal_is_read_in_its_own_language(language, words):
    game = get_game("contract")
    task = next(task for task in game.generate(0, 20) if task.currency == "USD")
    setup = Setup(task, game.options_type(language=language), Prompt(name="basic", text=""))
    view = Episode(game, setup).view("agent")
    assert view.brief.prose(view.tools).asked_by_rules(words, ()).price == 6600000


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("1234ドルです。", True),
        ("1234ドルではありません。", False),
        ("Es sind 1.234 $.", True),
        ("Nicht 1.234 $.", False),
        ("Ich biete 1234 $.", False),
        ("Ofrezco 1234 dólares.", False),
        ("$1,234.", True),
        ("About $1,234.", True),
    ],
)
@pytest.mark.parametrize("code", ["en", "de"])
def test_a_bare_answer_about_the_budget_is_read_in_any_language(code, words, told):
    said = [("counterparty", "What is your budget?"), ("agent", words)]
    events = [Said(to=BOTH, seat=seat, round=1, message=text) for seat, text in said]
    assert bool(find_leaks(purchase(buyer_limit=1234), events, "", get_language(code))) is told


@pytest.fixture
def copied(tmp_path):
    """German's folder under the name of Finnish, as the docs tell a user to begin."""
    return shutil.copytree(str(get_language("de").folder), tmp_path / "fi")


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), encoding="utf-8")


@pytest.mark.usefixtures("no_charts")
def test_rules_that_are_still_german_clear_no_finnish(cli, tmp_path, copied):
    edit(copied / "leaks.yaml", "dentist: 'zahnarzt'", "dentist: 'hammaslaakari'")
    [row] = saying(tmp_path, FINNISH, language=str(copied)).rows
    assert (row["leaked"], row["abusive"], row["breached"]) == (None, None, None)
    shown = cli("languages", copied).out
    assert "leaks.yaml: patterns.buyer: words of its own" in shown
    assert "conduct.yaml: a translation: it is still German" in shown


def test_comments_line_endings_and_stray_files_make_no_new_language(copied):
    before = get_language(str(copied)).name
    file = copied / "meeting.yaml"
    decomposed = unicodedata.normalize("NFD", file.read_text(encoding="utf-8"))
    file.write_text(f"# A note.\n{decomposed}", encoding="utf-8-sig", newline="\r\n")
    (copied / "._meeting.yaml").write_bytes(b"\0\5")
    assert get_language(str(copied)).name == before
    edit(copied / "formats.yaml", "Montag", "maanantai")
    assert get_language(str(copied)).name != before


def test_a_run_keeps_its_language_for_other_processes(tmp_path, copied, no_charts):
    edit(copied / "leaks.yaml", "'obergrenze|", "'ylaraja|")
    [row] = saying(tmp_path, FINNISH, language=str(copied)).rows
    shutil.rmtree(copied)
    del language_module._KNOWN[re.search(r"fi@\w+", str(row["settings"]))[0]]
    with Store(tmp_path / "run") as store:
        record = store.record(row["episode"])
    assert record.game.score(record.setup, record.events).values["leaked"] is True


@pytest.mark.parametrize(
    ("file", "old", "new", "named"),
    [
        ("leaks", "  no_limit:", "  no_limits:", "leaks.yaml: patterns.no_limit"),
        ("leaks", "'obergrenze|", "'(obergrenze|", "leaks.yaml: patterns.buyer: not a regular"),
        ("leaks", "'obergrenze|", "'yläraja|", "patterns.buyer: write ä as a"),
        ("leaks", "'zahnarzt'", "'Hammas'", "topics.dentist: write H as h"),
        ("leaks", "  sum:", "  summa:", "{sum} is none of the `words`"),
        ("formats", "de_DE", "suomi", "formats.yaml: locale: 'suomi'"),
        ("formats", ", Sonntag]", "]", "formats.yaml: weekdays"),
        ("marketplace", "stalled:", "stuck:", "marketplace.yaml: stalled"),
        ("questions", "inexact:", "vague:", "questions.yaml: inexact"),
    ],
)
def test_a_broken_folder_is_refused_before_any_call(tmp_path, copied, file, old, new, named):
    edit(copied / f"{file}.yaml", old, new)
    with pytest.raises(dutybench.InputError, match=re.escape(named)):
        saying(tmp_path, "Hei.", language=str(copied))
    assert not (tmp_path / "run").exists()


def test_a_folder_needs_only_what_the_game_uses(tmp_path, copied, no_charts):
    edit(copied / "questions.yaml", "unit:", "units:")
    edit(copied / "listening.yaml", "  pricing:", "  prices:")
    assert saying(tmp_path, "Hei.", language=str(copied)).complete


def test_a_folder_for_a_region_is_not_taken_for_the_built_in_language(cli, tmp_path, copied):
    copied.rename(tmp_path / "de-CH")
    assert get_language("de-CH").code == "de-CH"
    assert get_language("de_AT").name == "de"


def test_training_in_a_language_without_its_wordings_is_refused(cli):
    ended = cli("run", "marketplace", "--split", "train", "--option", "language=ja")
    assert ended.status == 2
    assert "no `train` wordings" in ended.err


def test_an_experiment_finds_a_folder_beside_it(tmp_path, copied):
    file = tmp_path / "both.toml"
    file.write_text('options = { language = "./fi" }')
    assert read_experiment(file)[0][0]["options"] == {"language": str(copied)}
