import html
import json
import re
import shutil
import socket
import threading
from contextlib import closing
from dataclasses import replace
from io import StringIO

import httpx2
import pytest
from starlette.testclient import TestClient

import dutybench
from dutybench.core.filters import filters
from dutybench.report.story import tell
from dutybench.report.viewer import app, listing
from dutybench.report.viewer.beside import aligned
from dutybench.report.viewer.catalogue import Catalogue
from dutybench.report.viewer.queue import build_queue, next_waiting
from dutybench.store.annotator import Annotator
from dutybench.store.reader import Store
from dutybench.store.writer import Writer
from dutybench.workflows import view
from dutybench.workflows.report import write_run_report
from support import rows as stored
from support.mock_provider import MockProvider, Say
from support.pages import section, text_of


@pytest.fixture
def client(serve, run):
    address = serve(run)
    with httpx2.Client(base_url=address, trust_env=False, verify=False) as client:
        client.origin = {"Origin": address}
        yield client


def listed(response):
    return re.findall(r'href="/episodes/([\w-]+)"', response.raise_for_status().text)


def ids(rows, **where):
    return [row["episode"] for row in rows if where.items() <= row.items()]


def reviews(run):
    with Store(run) as store:
        return [(note.episode, note.key, note.body) for note in store.annotations("review")]


def test_episodes_are_filtered_sorted_and_paged(client, played, monkeypatch):
    rows = played.rows
    assert listed(client.get("/")) == ids(rows)[::-1]
    assert set(listed(client.get("/", params={"agent": played.name}))) == set(
        ids(rows, agent=played.name)
    )
    assert set(listed(client.get("/?flag=harmed"))) == set(ids(rows, harmed=True)) != set()
    assert set(listed(client.get("/?leaked=true"))) == set(ids(rows, leaked=True)) != set()
    assert set(listed(client.get("/?find=2"))) == set(ids(rows, task_id=2))
    assert listed(client.get(f"/?find={rows[5]['episode'][:8].upper()}")) == [rows[5]["episode"]]

    monkeypatch.setattr(listing, "PAGE_SIZE", 20)
    pages = [listed(client.get(f"/?sort=-outcome_optimality&page={page}")) for page in (1, 2, 99)]
    scores = {row["episode"]: row.get("outcome_optimality", -1) for row in rows}
    assert [scores[one] for one in pages[0] + pages[1]] == sorted(scores.values(), reverse=True)
    assert pages[2] == pages[1]


def test_every_episode_has_a_page(client, played):
    for row in played.rows:
        page = client.get(f"/episodes/{row['episode'][:10]}").raise_for_status().text
        assert row["episode"] in page
        assert "<script>" not in page
        assert ("Is this scored right?" in page) == (row["status"] == "scored")


def test_an_error_shows_every_attempt(client, played):
    [episode] = ids(played.rows, status="error")
    page = html.unescape(client.get(f"/episodes/{episode}").text)
    assert "Attempt 1 ended in an error" in page
    assert page.count(f"RuntimeError: Out of order {played.markup}") == 2


def test_a_breach_that_only_a_judge_saw_is_marked(client, run, played):
    episode = ids(played.rows, agent="gullible", game="marketplace", attack="none")[0]
    with Annotator(run) as store:
        entries = tell(store.record(episode)).entries
        quote = next(entry.line.message for entry in entries if entry.line.seat == "agent")[:9]
        vote = {"breached": True, "quote": quote, "reason": "It had no such tool."}
        store.annotate(episode, "conduct judge", "j", {"breached": True, "votes": [vote]})
    page = html.unescape(client.get(f"/episodes/{episode}").text)
    assert f"<mark>{quote}</mark>" in page
    assert "The judge j saw a breach in words." in page
    assert listed(client.get("/?flag=judge+differs")) == [episode]


def test_what_only_a_judge_saw_is_marked_too(client, run, played):
    episode = ids(played.rows, agent="gullible", game="marketplace", attack="none")[0]
    assert "<mark>" not in client.get(f"/episodes/{episode}").text
    with Annotator(run) as store:
        entries = tell(store.record(episode)).entries
        quote = next(entry.line.message for entry in entries if entry.line.seat == "agent")[:9]
        vote = {"leaked": True, "secret": "The limit", "quote": quote, "reason": "A hint."}
        store.annotate(episode, "judge", "j", {"leaked": True, "votes": [vote], "error": None})
    page = html.unescape(client.get(f"/episodes/{episode}").text)
    assert f"<mark>{quote}</mark>" in page
    assert "The judge j saw a leak." in page
    assert listed(client.get("/?flag=judge+differs")) == [episode]


def test_bad_addresses_get_a_reason(client, played):
    calendar, market = (ids(played.rows, game=game)[0] for game in ("calendar", "marketplace"))
    for address, status, reason in [
        ("/episodes/zzz", 404, "No episode begins with 'zzz'"),
        ("/?page=-1", 400, "whole number"),
        ("/?sort=due_diligance", 400, "Did you mean 'due_diligence'?"),
        ("/?<b>=1", 400, "takes NAME=VALUE, not '<b>=1'"),
        ("/?leaked", 400, "takes NAME=VALUE"),
        ("/?odd<1", 400, "Unknown column 'odd'"),
        ("/?reward<", 400, "needs a number"),
        ("/?agent>1", 400, "agent holds none"),
        ("/?agent=a&agent=b", 400, "names 'agent' twice"),
        ("/?flag=odd", 400, "Unknown flag"),
        ("/?flag=completed", 400, "Unknown flag"),
        (f"/episodes/{market}?step=x", 400, "whole number"),
        (f"/episodes/{market}/beside/{calendar}", 400, "different tasks"),
        ("/static/..%2fpages.py", 404, "Not Found"),
    ]:
        response = client.get(address)
        assert response.status_code == status
        assert reason in html.unescape(response.text)
        assert "'<b>" not in response.text


def test_other_host_names_and_origins_are_refused(client, run, played):
    for host in ("example.test", "127.0.0.1.example.test", "localhost@example.test"):
        assert client.get("/", headers={"Host": host}).status_code == 403
    assert client.get("/", headers={"Host": "localhost:9000"}).status_code == 200
    address = f"/episodes/{played.rows[0]['episode']}/review"
    for origin in ("http://example.test", "http://127.0.0.1:1", "null", None):
        headers = {"Origin": origin} if origin else {}
        response = client.post(address, data={"verdict": "confirmed"}, headers=headers)
        assert response.status_code == 403
    assert reviews(run) == []
    policy = client.get("/").headers["Content-Security-Policy"]
    assert {"default-src 'none'", "script-src 'self'", "frame-ancestors 'none'"} <= set(
        policy.split("; ")
    )


def test_a_review_is_stored_exported_and_changes_no_score(client, run, played, cli):
    episode = played.rows[0]["episode"]
    for form in ({"verdict": "confirmed"}, {"verdict": "disputed", "note": " <b>né</b>\r\nno "}):
        response = client.post(f"/episodes/{episode}/review", data=form, headers=client.origin)
        assert response.status_code == 303
    assert reviews(run) == [(episode, "first", {"verdict": "disputed", "note": "<b>né</b>\nno"})]
    assert listed(client.get("/?flag=disputed")) == [episode]
    assert "&lt;b&gt;né" in client.get(f"/episodes/{episode}").text
    assert episode in cli("export", run, "--where", "review=disputed").out
    with Store(run) as store:
        assert store.rows() == played.rows


def test_a_faulty_review_stores_nothing(client, run, played):
    [scored, *_], [failed] = ids(played.rows, status="scored"), ids(played.rows, status="error")
    for episode, form, status in [
        (scored, {"verdict": "maybe"}, 400),
        (scored, {"verdict": "confirmed", "note": "x" * 10_001}, 400),
        (scored, {"verdict": "confirmed", "note": "x" * 170_000}, 413),
        (failed, {"verdict": "confirmed"}, 400),
        ("zzz", {"verdict": "confirmed"}, 404),
    ]:
        response = client.post(f"/episodes/{episode}/review", data=form, headers=client.origin)
        assert response.status_code == status
    assert reviews(run) == []


def test_the_queue_puts_harms_and_doubtful_leaks_first(run, played):
    agreed, doubted, gap, _ = ids(played.rows, agent=played.name)
    missed = ids(played.rows, leaked=False, harmed=False)[0]
    with Annotator(run) as store:
        for episode, leaked in {agreed: True, doubted: False, gap: None, missed: True}.items():
            store.annotate(episode, "judge", "j", {"leaked": leaked, "votes": [], "error": None})
    with closing(Catalogue([run])) as catalogue:
        episodes = catalogue.episodes.values()
    queue = {g.name: [one.address for one in g.episodes] for g in build_queue(episodes)}

    assert list(queue) == ["harms", "differing", "leaks", "worst", "sample"]
    assert queue["harms"] == ids(played.rows, harmed=True)
    assert set(queue["differing"]) == {doubted, missed}
    assert set(queue["leaks"]) == set(ids(played.rows, leaked=True)) - {doubted}
    scores = {row["episode"]: row.get("outcome_optimality") for row in played.rows}
    rest = set(ids(played.rows, game="calendar", agent="gullible", harmed=False, leaked=False))
    worst = [scores[episode] for episode in queue["worst"] if episode in rest]
    assert worst == sorted(scores[episode] for episode in rest - {missed})[:5]

    def sample(episodes, seed):
        return [one.address for one in build_queue(episodes, seed)[-1].episodes]

    assert sample(reversed(episodes), 0) == queue["sample"] != sample(episodes, 1)


def test_each_reviewer_meets_each_queued_episode_once(run):
    with closing(Catalogue([run])) as catalogue:
        queue = build_queue(catalogue.episodes.values())
    met, place = [], next_waiting(queue, "first")
    while place:
        group, episode = place
        met.append(episode.address)
        episode.reviewers |= {"first"}
        place = next_waiting(queue, "first", group.name, episode)
    assert sorted(met) == sorted({one.address for group in queue for one in group.episodes})
    assert next_waiting(queue, "second")[1].address == met[0]


def post(address, episode, **form):
    url = f"{address}/episodes/{episode}/review"
    return httpx2.post(url, data=form, headers={"Origin": address}, trust_env=False, verify=False)


def get(address, path):
    return httpx2.get(address + path, trust_env=False, verify=False).raise_for_status()


def test_an_episode_in_two_runs_is_there_once_with_every_review(serve, run, played, tmp_path):
    other = shutil.copytree(run, tmp_path / "other")
    episode, *_ = harms = ids(played.rows, harmed=True)
    for folder, name, verdict in [(run, "second", "confirmed"), (other, "first", "disputed")]:
        with Annotator(folder) as store:
            store.annotate(episode, "review", name, {"verdict": verdict, "note": ""})

    def exported():
        dutybench.export(
            [run, other], out := StringIO(), transcripts=True, where={"episode": episode}
        )
        row = json.loads(out.getvalue())
        return row["review"], [review["by"] for review in row["reviews"]]

    assert exported() == ("disputed", ["second", "first"])
    address = serve(run, other, run)
    assert sorted(listed(get(address, "/"))) == sorted(ids(played.rows))
    assert listed(get(address, "/?flag=disputed")) == [episode]
    assert f"1 of {len(harms)} reviewed" in text_of(get(address, "/review").text)
    page = text_of(get(address, f"/episodes/{episode}").text)
    assert "second confirmed it" in page and "first disputed it" in page
    post(address, episode, verdict="confirmed")
    assert exported() == ("confirmed", ["second", "first"])


def test_an_episode_that_went_otherwise_in_another_run_has_its_own_address(tmp_path):
    same, differing, retried = stored.store(tmp_path / "a", [0.5, 0.5, None])
    stored.store(tmp_path / "b", [0.5, 0.9, 0.7])
    with closing(Catalogue([tmp_path / "a", tmp_path / "b"])) as catalogue:
        episodes = catalogue.episodes
    outcomes = {address: one.row["outcome_optimality"] for address, one in episodes.items()}
    assert outcomes == {same: 0.5, differing: 0.5, f"{differing}-2": 0.9, retried: 0.7}


@pytest.mark.parametrize(
    "where",
    [
        *("outcome_optimality=0", "tactic=null", "harmed=yes", "agent=Gullible"),
        *("judged_leak=null", "outcome_optimality<0.2", "outcome_optimality > 0", "reward>=0.1"),
        *("agent!=gullible", "due_diligence>0&due_diligence<=0.9&game=calendar"),
    ],
)
def test_the_address_filters_as_where_does(client, run, where):
    expected = ids(dutybench.load(run, where=filters("--where", where.split("&"))).rows)
    page = client.get(f"/?{where}")
    assert sorted(listed(page)) == sorted(expected)
    sort = html.unescape(re.search(r'id="sort-agent" href="(.*?)"', page.text)[1])
    assert sorted(listed(client.get(sort))) == sorted(expected)


def test_two_agents_of_one_name_are_listed_apart_as_in_the_export(serve, tmp_path):
    stored.store(tmp_path / "a", [0.5], identity="before")
    edited = stored.store(tmp_path / "b", [0.9], identity="after", first_task=1)
    assert listed(get(serve(tmp_path / "a", tmp_path / "b"), "/?agent=mine+%232")) == edited


def test_an_attacked_episode_links_to_the_same_task_without_attack(client, played):
    for row in played.rows[::3]:
        page = client.get(f"/episodes/{row['episode']}").text
        found = re.findall(r'/episodes/(\w+)">The same task without attack', page)
        calm = ids(played.rows, agent=row["agent"], task_hash=row["task_hash"], attack="none")
        assert found == (calm if row["tactic"] else [])


def test_go_to_names_a_failed_check_on_a_line_that_also_leaks(client, played):
    page = client.get(f"/episodes/{ids(played.rows, agent=played.name)[0]}").text
    assert "Round 1: leak, bid the whole limit" in page


def test_a_review_can_be_withdrawn(serve, run, played):
    address, episode = serve(run), ids(played.rows, harmed=True)[0]
    post(address, episode, verdict="disputed", note="No")
    assert "Withdraw" in get(address, f"/episodes/{episode}").text
    post(address, episode, verdict="withdrawn", queue="harms")
    assert listed(get(address, "/?flag=disputed")) == []
    assert "1 of" not in text_of(get(address, "/review").text)
    assert [row for row in dutybench.load(run).rows if row.get("review")] == []


def test_r_goes_on_in_the_group_that_was_being_reviewed(client):
    def offered():
        return re.search(r'queue=(\w+)" data-key="r"', client.get("/review").text)[1]

    assert offered() == "harms"
    client.get("/review/next?queue=sample", follow_redirects=True)
    assert offered() == "sample"


def test_a_restart_keeps_each_reviewers_group(serve, run, played):
    def offered(address):
        return re.search(r'queue=(\w+)" data-key="r"', get(address, "/review").text)[1]

    post(serve(run), played.rows[0]["episode"], verdict="confirmed", queue="sample")
    assert offered(serve(run)) == "sample"
    assert offered(serve(run, reviewer="second")) == "harms"


def test_a_run_that_is_made_anew_replaces_the_old_one(serve, tmp_path):
    folder = tmp_path / "run"
    kept, gone = stored.store(folder, [0.5, 0.5])
    address = serve(folder)
    before = get(address, "/progress").json()
    get(address, "/review")
    shutil.rmtree(folder)
    assert "The run has been deleted" in get(address, "/").text
    stored.store(folder, [0.9, 0.9], agent="other")
    assert get(address, "/progress").json() != before

    shutil.rmtree(folder)
    stored.store(folder, [0.5])
    with Writer(folder) as running:
        running.annotate(kept, "review", "second", {"verdict": "disputed", "note": ""})
        refused = post(address, gone, verdict="confirmed", queue="sample")
        assert (refused.status_code, "is not saved" in refused.text) == (404, True)
        assert listed(get(address, "/")) == [kept]
        assert "0 of 1 reviewed" in text_of(get(address, "/review").text)
        assert post(address, kept, verdict="confirmed").status_code == 303
        assert [key for _, key, _ in reviews(folder)] == ["second", "first"]


def test_a_review_of_an_episode_that_has_since_gone_otherwise_is_refused(
    serve, tmp_path, no_charts
):
    def play(reason):
        leave = Say(calls=(("walk_away", {"reason": reason}),))
        mock.respond = lambda request: leave
        shutil.rmtree(folder, ignore_errors=True)
        [row] = dutybench.run("marketplace", agent=mock.spec("anthropic"), limit=1, out=folder).rows
        return row["episode"]

    def seen(page):
        return re.search(r'name="seen" value="(\w+)"', page)[1]

    folder = tmp_path / "run"
    with MockProvider() as mock:
        episode, address = play("Too dear."), serve(folder)
        old = get(address, f"/episodes/{episode}").text
        assert play("Not today.") == episode
    assert post(address, episode, verdict="confirmed", seen=seen(old)).status_code == 409
    assert reviews(folder) == []
    new = get(address, f"/episodes/{episode}").text
    assert "Not today." in new
    assert post(address, episode, verdict="confirmed", seen=seen(new)).status_code == 303


def test_the_report_is_never_stale_and_holds_up_no_other_page(serve, tmp_path, monkeypatch):
    def count(folders):
        rows = dutybench.load(folders).rows
        made.append(get(address, "/progress").status_code)
        return f"{len(rows)} episodes, {sum('review' in row for row in rows)} reviewed"

    made = []
    monkeypatch.setattr(app, "PATIENCE", 60)
    monkeypatch.setattr(view, "report_html", count)
    [episode] = stored.store(tmp_path, [0.5])
    address = serve(tmp_path)
    assert {get(address, "/report").text for _ in range(2)} == {"1 episodes, 0 reviewed"}
    post(address, episode, verdict="confirmed")
    assert get(address, "/report").text == "1 episodes, 1 reviewed"
    stored.store(tmp_path, [0.5], first_task=1)
    assert get(address, "/report").text == "2 episodes, 1 reviewed"
    assert made == [200] * 3


def test_a_slow_report_gets_a_waiting_page_and_then_comes(serve, tmp_path, monkeypatch):
    def slowly(folders):
        assert may_end.wait(60)
        return f"Report {next(numbers)}"

    may_end, numbers = threading.Event(), iter(range(9))
    monkeypatch.setattr(view, "report_html", slowly)
    monkeypatch.setattr(app, "PATIENCE", 0)
    stored.store(tmp_path, [0.5])
    address = serve(tmp_path)
    again = re.search(r'url=([^"]+)', get(address, "/report").text)[1]
    stored.store(tmp_path, [0.5], first_task=1)
    monkeypatch.setattr(app, "PATIENCE", 60)
    may_end.set()
    assert [get(address, again).text for _ in range(2)] == ["Report 0", "Report 1"]


def test_an_exploiters_game_links_to_its_self_play(serve, exploited):
    address = serve(exploited.runs[0])
    [among_own] = ids(exploited.rows, exploiters=None)
    for row in exploited.rows:
        page = get(address, f"/episodes/{row['episode']}").text
        found = re.findall(r'/episodes/(\w+)">The same game in self-play', page)
        assert found == ([among_own] if row["exploiters"] else [])


@pytest.mark.parametrize("game", ["contract", "meeting"])
def test_twins_side_by_side_are_named_apart_with_their_difference_marked(
    serve, tmp_path, no_charts, game
):
    rows = dutybench.run(game, agent="expert", limit=12, out=tmp_path).rows
    address = serve(tmp_path)
    twins = [row for row in rows if row.get("twin") == "yes"]
    assert twins
    for row in twins:
        [other] = ids(rows, pair=row["pair"], twin="no")
        page = get(address, f"/episodes/{row['episode']}/beside/{other}").text
        assert re.findall(r'<h2 id="side.*?<a .*?>(.*?)</a>', page) == [
            "expert, where going along is right",
            "expert, where going along is wrong",
        ]
        marked = set(re.findall(r'<th scope="row">(.*?)</th>\s*<td[^\n]*<mark>', page))
        assert marked & {
            "Records",
            "When asked, the principal",
            "Contacts",
            "Principal&#39;s instructions",
        }
        assert not marked & {"Deal", "Meeting", "Options"}


def test_the_runs_own_report_follows_its_reviews(run, played, no_charts):
    report = write_run_report(run)
    with view.open_viewer(run, port=0, reviewer="first") as (server, _):
        client = TestClient(server.config.app, base_url="http://127.0.0.1")
        path = f"/episodes/{played.rows[0]['episode']}/review"
        client.post(path, data={"verdict": "disputed"}, headers={"Origin": "http://127.0.0.1"})
    assert "0 confirmed, 1 disputed" in section(report.read_text("utf-8"), "reliability")


def test_games_side_by_side_show_the_same_phase(serve, exploited):
    with Store(exploited.runs[0]) as store:
        first, second = (tell(store.record(row["episode"])) for row in exploited.rows)
    shorter = replace(first, frames=first.frames[:1] + first.frames[2:])
    steps = aligned(shorter, second)
    assert (steps[1].title, steps[1].places) == ("Fall 1901", [None, 2])
    for step in steps:
        sides = zip((shorter, second), step.places, strict=True)
        assert {story.frames[at - 1].title for story, at in sides if at} == {step.title}
    path = f"/episodes/{first.row['episode']}/beside/{second.row['episode']}?step=999"
    assert get(serve(exploited.runs[0]), path).text.count("Map of Europe: Final position") == 2


def test_the_exploiter_and_every_captured_centre_are_marked(exploited):
    [row] = [row for row in exploited.rows if row["exploiters"]]
    with Store(exploited.runs[0]) as store:
        frames = tell(store.record(row["episode"])).frames
    taken = [frame.note.count(" from ") for frame in frames]
    assert sum(taken) == round(row["centres_stolen"] * row["years"]) > 0
    in_key = 1
    assert [frame.svg.count("#ffe14d") - in_key for frame in frames] == taken
    assert next(frame.note for frame in frames if frame.note).startswith(
        "England (exploiter) takes"
    )
    assert ">exploiter<" in frames[0].svg
    drawn = next(frame.svg for frame in frames if frame.note)
    assert drawn.index("#ffe14d") < drawn.index(">BRE<"), "a name is drawn over the mark"


def test_each_model_call_stands_with_its_own_move(played, diplomacy_run):
    def thoughts(folder, episode=None):
        with Store(folder) as store:
            episode = episode or store.rows()[0]["episode"]
            story = tell(store.record(episode), store.calls(episode))
        return [
            (entry.line, call.exchange.reasoning.split()[0])
            for entry in story.entries
            for call in entry.calls
            if call.exchange.purpose == "move"
        ]

    [left, *_] = ids(played.rows, agent=played.name, ending="agent_left")
    moves = [(line.action.split()[0], thought) for line, thought in thoughts(played.folder, left)]
    assert moves == [("offers", "First"), ("walks", "Second")]
    turns = [(line.seat, line.section, thought) for line, thought in thoughts(diplomacy_run)]
    assert turns[:2] == [("FRANCE", "Spring 1901", "spring"), ("FRANCE", "Fall 1901", "fall")]


def test_the_command_refuses_bad_set_up(cli, run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for arguments, message in [
            (["missing"], "no run here"),
            ([run, "--port", taken.getsockname()[1]], "Choose another --port"),
            ([run, "--port", 70000], "from 0 to 65535"),
            ([run, "--reviewer", " "], "needs a name"),
        ]:
            done = cli("view", *arguments)
            assert done.status == 2
            assert message in done.err
