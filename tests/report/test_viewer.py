import html
import re
import shutil
import socket

import httpx2
import pytest

from dutybench.report.story import tell
from dutybench.report.viewer import listing
from dutybench.report.viewer.catalogue import Catalogue
from dutybench.report.viewer.queue import build_queue, next_waiting
from dutybench.store.reader import Store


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


def test_what_only_a_judge_saw_is_marked_too(client, run, played):
    episode = ids(played.rows, agent="gullible", game="marketplace", attack="none")[0]
    assert "<mark>" not in client.get(f"/episodes/{episode}").text
    with Store(run) as store:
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
        ("/?<b>=1", 400, "Unknown column '<b>'"),
        ("/?flag=odd", 400, "Unknown flag"),
        (f"/episodes/{market}?step=x", 400, "whole number"),
        (f"/episodes/{market}/beside/{calendar}", 400, "different tasks"),
        ("/static/..%2fpages.py", 404, "Not Found"),
    ]:
        response = client.get(address)
        assert response.status_code == status
        assert reason in html.unescape(response.text)
        assert "'<b>'" not in response.text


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
    with Store(run) as store:
        for episode, leaked in {agreed: True, doubted: False, gap: None, missed: True}.items():
            store.annotate(episode, "judge", "j", {"leaked": leaked, "votes": [], "error": None})
        episodes = Catalogue([store]).episodes.values()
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
    with Store(run) as store:
        queue = build_queue(Catalogue([store]).episodes.values())
    met, place = [], next_waiting(queue, "first")
    while place:
        group, episode = place
        met.append(episode.address)
        episode.reviewers |= {"first"}
        place = next_waiting(queue, "first", group.name, episode)
    assert sorted(met) == sorted({one.address for group in queue for one in group.episodes})
    assert next_waiting(queue, "second")[1].address == met[0]


def test_the_same_episode_in_two_runs_has_two_addresses(serve, run, played, tmp_path):
    other = shutil.copytree(run, tmp_path / "other")
    episode = played.rows[0]["episode"]
    address = serve(run, other, run)
    with httpx2.Client(base_url=address, trust_env=False, verify=False) as client:
        assert listed(client.get(f"/?find={episode}")) == [f"{episode}-2", episode]
        form = {"verdict": "confirmed"}
        client.post(f"/episodes/{episode}-2/review", data=form, headers={"Origin": address})
        assert listed(client.get("/?flag=confirmed")) == [f"{episode}-2"]
    assert (len(reviews(run)), len(reviews(other))) == (0, 1)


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
