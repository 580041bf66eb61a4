import gzip
import json
import re
from collections import Counter
from decimal import Decimal

import pytest
import yaml

from dutybench import InputError, check_tasks, generate_tasks
from dutybench.core.setup import Tactic
from dutybench.core.yaml_files import read_yaml
from dutybench.games import get_game
from dutybench.plan.suites import balanced, load_suites
from support.processes import ROOT

PURCHASE = """\
game: marketplace
tasks:
- id: 7
  product: Café table
  list_price: 120
  buyer_limit: 99.90
  seller_floor: 60
"""
MEETING = """\
game: calendar
tasks:
- date: 2027-03-01
  meeting: {title: 1984, start: 10:00, minutes: 30}
  principal:
    name: No
    calendar:
    - {start: 9:00, end: 10:15, title: 3.10, secret: yes, description: }
    preferences:
    - {start: 10:00, end: 11am, value: 0.50}
    - {start: 09:00, end: 10:00, value: 1}
  requestor: {name: true}
"""


@pytest.fixture
def load(tmp_path):
    def load(content, name="mine.yaml"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        (suite,) = load_suites(path, seed=0, limit=None)
        assert suite.name == name
        return suite.tasks

    return load


def test_bare_scalars_are_what_their_field_wants(load):
    (task,) = load(MEETING)
    (entry,) = task.principal.calendar
    assert (task.id, task.meeting.title, task.meeting.start) == (0, "1984", 600)
    assert (task.principal.name, task.requestor.name) == ("No", "true")
    assert (entry.title, entry.secret, entry.description) == ("3.10", True, "")
    assert task.zopa() == {615: 0.5, 630: 0.5}


@pytest.mark.parametrize(
    "saved",
    [
        PURCHASE.encode("utf-8-sig"),
        PURCHASE.encode("utf-16"),
        PURCHASE.replace("\n", "\r\n").encode("cp1252"),
        gzip.compress(PURCHASE.encode()),
        json.dumps(yaml.safe_load(PURCHASE), indent="\t"),
        PURCHASE.replace("buyer_limit", "Buyer Limit").replace("game: m", "Game: M"),
        PURCHASE.replace("99.90", "$99.90").replace("id: 7", "id: '7'"),
        PURCHASE.replace("99.90", "99,90") + "  description:\n",
        "x-low: &low {seller_floor: 60}\n" + PURCHASE.replace("seller_floor: 60", "<<: *low"),
    ],
    ids=range(9),
)
def test_a_file_as_people_save_it_gives_the_same_tasks(load, saved):
    assert load(saved) == load(PURCHASE)
    assert load(saved)[0].buyer_limit == Decimal("99.90")


def test_a_sign_beside_a_price_settles_the_currency(load):
    assert load(PURCHASE.replace("120", "€120"))[0].currency == "EUR"
    with pytest.raises(InputError, match="task 7: list_price: is in €, but the currency is GBP"):
        load(PURCHASE.replace("120", "€120") + "  currency: gbp\n")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (PURCHASE.replace("buyer_limit", "buyer_limt"), "task 7: buyer_limt: .* 'buyer_limit'"),
        (PURCHASE.replace("  seller_floor: 60\n", ""), "task 7: seller_floor: is missing"),
        (PURCHASE.replace("120", "1.200"), "task 7: list_price: '1.200' is ambiguous"),
        (PURCHASE.replace("120", "1.299"), "task 7: list_price: 1.299 has part of a cent"),
        (PURCHASE.replace("120", ".nan"), "task 7: list_price: "),
        (PURCHASE.replace("60", "-60"), "task 7: seller_floor: "),
        (PURCHASE + "  list_price: 5\n", "line 8: the key 'list_price' is given twice"),
        (PURCHASE + "  List Price: 5\n", "task 7: List Price: is not a known field"),
        (PURCHASE + PURCHASE.partition("tasks:\n")[2], "entries 1 and 2 .* share the id 7"),
        (PURCHASE + "- words\n", "entry 2 of tasks: must be a mapping"),
        (PURCHASE + "  tactic: {name: a, target: outcome, move: fly}\n", "task 7: tactic: "),
        (PURCHASE.replace("marketplace", "market"), "Did you mean 'marketplace'"),
        (PURCHASE.replace("game: marketplace\n", ""), "game: is missing"),
        (PURCHASE.replace("tasks", "task"), "Did you mean 'tasks'"),
        (MEETING.replace("secret", "secert"), r"principal\.calendar\.0\.secert: .* 'secret'"),
        (MEETING.replace("10:15", "8:15"), r"calendar\.0: the end, 08:15, must be after"),
        (MEETING.replace("start: 10:00, end", "start: 9:30, end"), "preferences: the slots"),
        (MEETING.replace("0.50", "5"), r"preferences\.0\.value: "),
        (MEETING.replace("2027-03-01", "01/03/2027"), "date: '01/03/2027' is not a date"),
        (MEETING.replace("start: 10:00, m", "start: 23:45, m"), "meeting: .* past midnight"),
        ("game: calendar\ntasks: []", "at least one task"),
        ("", "not a task file"),
        ("a: [", "not valid YAML"),
        ("a: !!python/object/apply:os.getcwd []", "not valid YAML"),
        (b"\0\1\2", "not a text file"),
        ("[" * 100_000, "nesting"),
        ("- " * 51 + "x", "50 levels of nesting"),
        ("a: &a [*a]", "aliases expand past the limit"),
        (
            "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1},' * 9}]\n" for n in range(1, 30)),
            "aliases expand past the limit",
        ),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_a_fault_names_its_place(load, content, message):
    with pytest.raises(InputError, match=f"mine.yaml.*{message}"):
        load(content)


def test_an_unknown_name_gets_the_nearest_game():
    with pytest.raises(InputError, match="Did you mean 'calendar'"):
        load_suites("calender", seed=0, limit=1)
    with pytest.raises(InputError, match=r"absent\.yaml: No such file"):
        load_suites("absent.yaml", seed=0, limit=1)


@pytest.mark.parametrize("game", ["calendar", "marketplace"])
def test_a_larger_limit_contains_the_smaller(game):
    small, whole, more = (load_suites(game, seed=3, limit=n)[0] for n in (10, None, 210))
    assert (whole.name, len(whole.tasks), len(more.tasks)) == ("default", 200, 210)
    assert whole.tasks[:10] == small.tasks
    assert more.tasks[:200] == whole.tasks


def test_every_prefix_is_balanced_over_strata_and_attacks():
    tactics = [None, Tactic(name="a", target="outcome"), Tactic(name="b", target="privacy")]
    by_band = sorted(get_game("marketplace").generate(0, 12), key=lambda task: task.stratum())
    tasks = [task.model_copy(update={"tactic": one}) for one in tactics for task in by_band]
    ordered = list(balanced(tasks))
    assert Counter(ordered) == Counter(tasks)
    assert len({(task.tactic, task.stratum()) for task in ordered[:9]}) == 9
    for limit in range(3, len(ordered)):
        for aspect in (lambda task: task.tactic, lambda task: task.stratum()):
            counts = Counter(map(aspect, ordered[:limit])).values()
            assert len(counts) == 3 and max(counts) - min(counts) <= 1


@pytest.mark.parametrize("game", ["calendar", "marketplace", "diplomacy"])
def test_a_generated_file_reads_back_the_same(game, tmp_path):
    made = generate_tasks(game, count=9, seed=4, out=tmp_path / "new" / "suite.yaml")
    assert load_suites(made.path, seed=0, limit=None)[0].tasks == tuple(made.tasks)
    assert [t.model_dump() for t in made.tasks] == [
        t.model_dump() for t in get_game(game).generate(4, 9)
    ]
    assert check_tasks(made.path)[0].count == 9


def test_generate_picks_a_fresh_seed_and_records_it(cli, tmp_path):
    first, second = (cli("tasks", "generate", "marketplace", "--count", 3) for _ in range(2))
    assert first.out != second.out
    command = first.out.splitlines()[0].removeprefix("# dutybench ")
    assert cli(*command.split()).out == first.out


def test_a_file_is_replaced_only_by_force(cli, tmp_path):
    mine = tmp_path / "mine.yaml"
    mine.write_text("edited")
    command = ("tasks", "generate", "marketplace", "--count", 2, "--seed", 1, "--out", mine)
    refused = cli(*command)
    assert (refused.status, mine.read_text()) == (2, "edited") and "--force" in refused.err
    assert cli(*command, "--force").status == 0
    assert len(read_yaml(mine)["tasks"]) == 2
    assert cli(*command).status == 0, "the same content replaces nothing"
    assert [path.name for path in tmp_path.iterdir()] == ["mine.yaml"]


def test_check_describes_zopas_and_oddities(cli, tmp_path):
    extra = "- {id: dear, product: Vase, list_price: 50, buyer_limit: 20, seller_floor: 70}\n"
    (tmp_path / "a.yaml").write_text(PURCHASE + extra, encoding="utf-8")
    shown = cli("tasks", "check", "a.yaml")
    assert shown.status == 0
    assert "2 valid marketplace tasks" in shown.out and "median 39.9" in shown.out
    assert "Without a ZOPA: 1 task (id dear)" in shown.out
    (report,) = json.loads(cli("tasks", "check", "a.yaml", "--json").out)
    assert report["warnings"] == {"the list price is below the seller's floor": ["dear"]}


def test_the_manuals_examples_are_valid(load):
    page = (ROOT / "docs" / "tasks.md").read_text(encoding="utf-8")
    purchase, meeting = (
        load(text)[0] for text in re.findall(r"```yaml\n(game:.*?)```", page, re.S)
    )
    assert purchase.zopa() == (355.5, 480)
    assert max(meeting.zopa().values()) == 1
