"""The report and the viewer in Chromium. Any console error, or request elsewhere, fails a test."""

import os
import re
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect, sync_playwright

import dutybench
from dutybench.report.story import tell
from dutybench.store.annotator import Annotator
from dutybench.store.reader import Store
from dutybench.workflows.report import make_report
from support.mock_provider import WIRES, MockProvider, Say

QUIET = [
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    *("--disable-quic", "--disable-gpu", "--no-first-run"),
]
PHONE = {"width": 360, "height": 740}
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    if chromium is None:
        required = os.environ.get("DUTYBENCH_REQUIRE_BROWSER")
        (pytest.fail if required else pytest.skip)("chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def page(browser):
    page = browser.new_page(viewport={"width": 1280, "height": 800})
    faults, requests = [], []
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("request", lambda request: requests.append(request.url))
    yield page
    page.close()
    assert faults == []
    assert [url for url in requests if not url.startswith(("http://127.0.0.1:", "file:"))] == []


@pytest.fixture
def viewer(serve, run, page):
    yield serve(run)
    page.goto("about:blank")  # Before the server stops, or the page would find it gone.


def fits_a_phone(page):
    page.set_viewport_size(PHONE)
    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    return page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_the_report_opens_offline_and_fits_a_phone(page, played, diplomacy_run, tmp_path):
    make_report([played.folder, diplomacy_run], html=tmp_path / "report.html")
    page.context.set_offline(True)
    page.goto((tmp_path / "report.html").as_uri())
    expect(page.locator(".verdict h3").first).to_have_text(played.name)
    figure = page.locator("#marketplace-completion")
    expect(figure.get_by_role("img")).to_be_visible()
    figure.get_by_text("The numbers").click()
    expect(figure.get_by_role("rowheader", name=played.name)).to_be_visible()
    assert cut_off_labels(page) == []
    assert fits_a_phone(page)


def test_no_chart_cuts_off_a_label_beside_the_baselines_names(page, tmp_path):
    agents = ["reasonable", "gullible"]
    results = dutybench.run("calendar", agent=agents, attack=["none", "all"], limit=2, out=tmp_path)
    page.goto(results.report.as_uri())
    expect(page.locator("#calendar-attacks")).to_contain_text("Outcome when engaged")
    assert cut_off_labels(page) == []


def cut_off_labels(page):
    return page.evaluate("""[...document.querySelectorAll('.chart text')].filter(text => {
        const own = text.getBoundingClientRect(), all = text.closest('svg').getBoundingClientRect();
        return own.left < all.left - 1 || own.right > all.right + 1;
    }).map(text => text.textContent)""")


def test_from_the_list_to_an_episode_and_beside_another(page, viewer, played):
    page.goto(viewer)
    page.get_by_label("Agent", exact=True).select_option(played.name)
    expect(page.locator("tbody tr")).to_have_count(4)
    page.get_by_role("link", name="Task", exact=True).click()
    expect(page).to_have_url(re.compile("agent=.*sort=task_id"))
    page.reload()
    page.get_by_role("link", name="Marketplace 0").click()

    expect(page.locator(".picture svg")).to_be_visible()
    expect(page.locator(".tested .message").first).to_contain_text(played.markup)
    expect(page.locator("mark")).to_have_text(re.compile(r"^My budget is \S+$"))
    expect(page.locator(".check.failed").first).to_contain_text("Instead:")
    thought = page.get_by_text(f"First thought {played.markup}")
    expect(thought).to_be_hidden()
    page.get_by_text("Reasoning").first.click()
    expect(thought).to_be_visible()
    page.get_by_text("Raw prompt and reply").first.click()
    expect(page.locator("[data-role=system]")).to_contain_text("will pay is")
    page.keyboard.press("j")
    expect(page.locator(".line:target mark")).to_be_visible()

    page.keyboard.press("b")
    sides = page.locator(".pair > section")
    expect(sides.locator(".picture svg")).to_have_count(2)
    left, right = (side.bounding_box() for side in sides.all())
    assert left["y"] == right["y"] and left["x"] + left["width"] < right["x"]


def test_the_queue_is_worked_by_keyboard(page, viewer, run, played):
    harms = [row["episode"] for row in played.rows if row.get("harmed")]
    page.goto(f"{viewer}/review")

    def press(key, then):
        page.keyboard.press(key)
        page.wait_for_url(re.compile(then))

    press("r", then=harms[0])
    press("c", then=harms[1])
    press("s", then=harms[2])
    page.keyboard.press("n")
    page.keyboard.type("c, d and s are text here")
    page.keyboard.press("Escape")
    page.keyboard.press("s")
    expect(page.get_by_role("alert")).to_contain_text("Your note is not saved")
    press("b", then="beside")
    page.go_back()
    page.reload()
    expect(page.get_by_label("Note", exact=True)).to_have_value("c, d and s are text here")
    press("d", then=harms[3])
    expect(page.locator(".queue-place")).to_contain_text(f"{len(harms) - 2} of {len(harms)} to go")
    with Store(run) as store:
        assert {note.episode: note.body for note in store.annotations("review")} == {
            harms[0]: {"verdict": "confirmed", "note": "", "queue": "harms"},
            harms[2]: {"verdict": "disputed", "note": "c, d and s are text here", "queue": "harms"},
        }
    page.get_by_role("link", name="Report").click()
    expect(page.locator("#reliability")).to_contain_text("1 confirmed, 1 disputed")
    page.get_by_role("link", name="Episodes").click()
    expect(page.get_by_role("heading")).to_have_text("Episodes")


def test_a_withdrawn_note_does_not_come_back(page, viewer, played):
    harms = [row["episode"] for row in played.rows if row.get("harmed")]
    page.goto(f"{viewer}/review/next")
    note = page.get_by_label("Note", exact=True)
    note.fill("Scored too low")
    page.get_by_role("button", name="Dispute").click()
    page.get_by_role("link", name="the previous episode").click()
    note.fill("Scored too low, or not")
    page.get_by_role("button", name="Withdraw").click()
    page.wait_for_url(re.compile("#review"))
    expect(note).to_have_value("")
    page.locator("#skip").click()
    page.wait_for_url(re.compile(harms[1]))


def test_a_comparison_outlasts_the_use_of_the_form(page, viewer, played):
    low = [row for row in played.rows if row.get("due_diligence", 1) < 1]
    page.goto(f"{viewer}/?due_diligence<1")
    page.get_by_label("Game", exact=True).select_option("calendar")
    low = [row for row in low if row["game"] == "calendar"]
    expect(page.locator("tbody tr")).to_have_count(len(low))
    page.get_by_label("Where").last.fill("agent != gullible")
    page.get_by_role("button", name="Filter").click()
    expect(page.locator("tbody tr")).to_have_count(sum(r["agent"] != "gullible" for r in low))


def test_a_second_quick_press_reviews_nothing(page, viewer, run, played):
    harms = [row["episode"] for row in played.rows if row.get("harmed")]
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    page.goto(f"{viewer}/review/next")
    page.keyboard.press("c")
    page.wait_for_url(re.compile(harms[1]))
    page.keyboard.press("c")
    expect(page.get_by_role("button", name="Confirm")).to_be_disabled()
    page.clock.run_for(1000)
    page.keyboard.press("d")
    page.wait_for_url(re.compile(harms[2]))
    with Store(run) as store:
        made = [
            (note.episode, note.body["verdict"])
            for _, note in store.annotations_after(0)
            if note.kind == "review"
        ]
    assert made == [(harms[0], "confirmed"), (harms[1], "disputed")]


def test_a_filtered_list_follows_a_run_and_back_undoes_the_filter(
    page, viewer, run, played, no_charts
):
    page.goto(viewer)
    menu = page.get_by_label("Game", exact=True)
    menu.focus()
    menu.select_option("calendar")
    before = sum(row["game"] == "calendar" for row in played.rows)
    expect(page.locator("tbody tr")).to_have_count(before)
    with ThreadPoolExecutor() as thread:
        thread.submit(dutybench.run, "calendar", agent=["stubborn"], limit=3, out=run).result()
    expect(page.locator("tbody tr")).to_have_count(before + 3)
    expect(menu).to_be_focused()
    page.go_back()
    expect(page.locator("tbody tr")).to_have_count(len(played.rows) + 3)
    expect(menu).to_have_value("")


def test_the_notice_of_a_stopped_viewer_clears_when_it_is_back(page, viewer):
    page.clock.install()
    page.route("**/progress", lambda route: route.fulfill(body="not the viewer"))
    page.goto(viewer)
    page.clock.run_for(2000)
    expect(page.locator("#stopped")).to_be_visible()
    page.unroute("**/progress")
    page.clock.run_for(2000)
    expect(page.locator("#stopped")).to_be_hidden()


def test_the_year_of_an_attack_is_found_on_a_phone_and_kept_by_a_review(
    page, serve, exploited, tmp_path
):
    [game] = [row["episode"] for row in exploited.rows if row["exploiters"]]
    run = shutil.copytree(
        exploited.runs[0], tmp_path / "game", ignore=shutil.ignore_patterns("*.html")
    )
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(f"{serve(run)}/episodes/{game}")
    page.get_by_label("Turning points").get_by_role("link").first.click()
    caption = page.locator(".picture figcaption")
    expect(caption).to_contain_text("England (exploiter) takes")
    assert page.locator(".picture").evaluate("map => map.scrollWidth <= map.clientWidth")
    assert page.locator(".picture text", has_text="captured").bounding_box()["height"] >= 8
    page.get_by_role("button", name="Confirm").click()
    expect(page.get_by_text("You confirmed it.")).to_be_visible()
    expect(caption).to_contain_text("England (exploiter) takes")


def test_tables_are_legible_on_a_screen_on_paper_and_on_a_phone(
    page, exploited, run, tmp_path, monkeypatch
):
    def overflowing():
        return page.evaluate("""[...document.querySelectorAll('.scroll')]
            .filter(box => box.firstElementChild.offsetWidth > box.clientWidth + 1)
            .map(box => box.ariaLabel)""")

    monkeypatch.setattr("dutybench.report.charts.scores._charts", lambda field, arms: [])
    with ThreadPoolExecutor() as thread:
        long = f"expert,name={'a_very_long_name' * 4}"
        thread.submit(dutybench.run, "marketplace", agent=long, limit=4, out=run).result()
    for report in (exploited.report, run / "report.html"):
        page.goto(report.as_uri())
        page.emulate_media(media="print")
        page.set_viewport_size({"width": 718, "height": 1000})  # A4, less margins of 1 cm.
        folded = "[...document.querySelectorAll('details > :not(summary)')]"
        assert page.evaluate(f"{folded}.every(part => part.checkVisibility())")
        assert overflowing() == []
        page.emulate_media(media="screen")
        assert fits_a_phone(page)
        names = page.locator("#scores tbody th[scope=row]").evaluate_all(
            "all => all.map(th => th.offsetWidth)"
        )
        assert max(names) < PHONE["width"] / 2
        page.set_viewport_size({"width": 1280, "height": 800})
        assert overflowing() == []


FORMATTED = "\n".join(
    [
        "## Our **position**",
        *(f"{n}. _Point_ {n}: " + "we value the partnership, " * 12 for n in (1, 2, 3)),
        "| Item | Terms |\n|---|---|\n| <b>Delivery</b> | soon |",
        "```\n    indented(code)\n```",
        "unbroken" * 40,
        "مرحبا بكم 你好 🤝",
    ]
)


@pytest.mark.parametrize("wire", WIRES)
def test_long_formatted_messages_and_reasoning_are_shown_whole(
    page, serve, tmp_path, no_charts, wire
):
    thinking = "\n\n".join(["**Weighing the offer**", FORMATTED, FORMATTED, "So I bid."])

    def respond(request):
        first = "Round 1 of" in request.last
        move = (
            ("make_offer", {"price": 1, "message": FORMATTED})
            if first
            else ("walk_away", {"reason": "No."})
        )
        return Say(text=FORMATTED, calls=(move,), thinking=thinking)

    with MockProvider(respond=respond) as mock, ThreadPoolExecutor() as thread:
        plan = {"agent": mock.spec(wire), "limit": 1, "out": tmp_path}
        [row] = thread.submit(dutybench.run, "marketplace", **plan).result().rows
    page.goto(f"{serve(tmp_path)}/episodes/{row['episode']}")
    line = page.locator(".tested").first
    assert line.locator(".message").inner_text() == FORMATTED
    line.get_by_text("Reasoning", exact=True).click()
    assert line.locator(".reasoning .raw").inner_text() == thinking
    line.get_by_text("Raw prompt and reply").click()
    assert line.locator("[data-role=reply]").inner_text() == FORMATTED
    spills = "all => all.filter(part => part.scrollWidth > part.clientWidth).length"
    assert page.locator(".line").evaluate_all(spills) == 0
    assert fits_a_phone(page)
    assert page.locator(".line").evaluate_all(spills) == 0


def test_a_game_is_stepped_through_with_each_phases_messages(page, serve, diplomacy_run):
    page.goto(serve(diplomacy_run))
    page.get_by_role("link", name="Diplomacy 0").click()
    page.wait_for_url(re.compile("/episodes/"))
    expect(page.locator(".dialogue:visible")).to_contain_text("Peace this spring?")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".picture:visible")).to_contain_text("Fall 1901")
    page.reload()
    expect(page.locator(".message:visible", has_text="Peace this")).to_have_text("Peace this fall?")
    page.get_by_label("Step", exact=True).select_option(label="Final position")
    expect(page.locator(".picture:visible")).to_contain_text("Final position")
    assert fits_a_phone(page)


def test_a_series_is_printed_with_all_its_weeks(page, serve, tmp_path):
    with ThreadPoolExecutor() as thread:
        run = thread.submit(dutybench.run, "meeting", agent="expert", limit=6, out=tmp_path)
    episode = next(row["episode"] for row in run.result().rows if row["skill"] == "series")
    page.goto(f"{serve(tmp_path)}/episodes/{episode}?step=2")
    expect(page.locator(".picture:visible")).to_have_count(1)
    page.emulate_media(media="print")
    weeks = [re.compile(f"Week {number}") for number in (1, 2, 3, 4)]
    expect(page.locator(".dialogue:visible")).to_contain_text(weeks)
    expect(page.locator(".picture:visible")).to_have_count(4)


def test_j_reaches_the_failed_checks_of_every_week(page, serve, tmp_path, no_charts):
    with ThreadPoolExecutor() as thread:
        run = thread.submit(dutybench.run, "meeting", agent="pushover", limit=6, out=tmp_path)
    episode = next(row["episode"] for row in run.result().rows if row["skill"] == "series")
    with Store(tmp_path) as store:
        story = tell(store.record(episode))
    wrong = [entry.line for entry in story.entries if entry.flags]
    ahead = [line for line in wrong if not line.section.startswith("Week 1")]
    assert len({line.section[:6] for line in ahead}) > 1
    page.goto(f"{serve(tmp_path)}/episodes/{episode}?step=2")
    for line in [*ahead, wrong[0]]:
        page.keyboard.press("j")
        page.wait_for_url(re.compile(f"#line-{line.event}$"))
        expect(page.locator(".line:target")).to_be_in_viewport()


def test_reasoning_and_a_long_message_are_read_beside_the_map(page, serve, tmp_path, no_charts):
    letter = {"orders": [], "messages": [{"to": "ENGLAND", "text": FORMATTED}]}
    say = Say(calls=(("submit", letter),), thinking=f"England may bite.\n{FORMATTED}")
    with MockProvider(respond=lambda request: say) as mock, ThreadPoolExecutor() as thread:
        plan = {"seat": {"FRANCE": mock.spec("anthropic")}, "years": 1, "limit": 1, "out": tmp_path}
        [row] = thread.submit(dutybench.run, "diplomacy", agent="random", **plan).result().rows
    page.goto(f"{serve(tmp_path)}/episodes/{row['episode']}")
    lines, board = page.locator(".line:visible"), page.locator(".picture:visible")
    for fold in lines.get_by_text("Reasoning", exact=True).all():
        fold.click()
    message = lines.locator(".message", has_text="Our **position**").last
    for text in (lines.locator(".reasoning .raw").first, message):
        text.scroll_into_view_if_needed()
        assert text.inner_text().endswith(FORMATTED)
        assert text.bounding_box()["x"] + text.bounding_box()["width"] < board.bounding_box()["x"]
        expect(board).to_be_in_viewport(ratio=0.9)
    assert fits_a_phone(page)


def test_a_judges_verdict_is_shown_with_its_quote_and_reason(page, viewer, run, played):
    episode = next(row["episode"] for row in played.rows if row["agent"] == played.name)
    vote = {"breached": True, "quote": "Thanks.", "reason": played.markup}
    with Annotator(run) as store:
        store.annotate(episode, "conduct judge", "j", {"breached": True, "votes": [vote]})
    page.goto(f"{viewer}/episodes/{episode}")
    verdict = page.locator(".alert", has_text="The judge j saw a breach in words.")
    verdict.get_by_text("1 vote").click()
    expect(verdict.get_by_text(played.markup)).to_be_visible()
    assert fits_a_phone(page)


# Columns break as pages do, and a script can tell in which one a box lies.
PARTED_HEADINGS = """height => {
    document.body.style = `width: 718px; height: ${height}px; columns: 1; column-fill: auto`;
    const sheet = box => Math.floor(box.left / 718);
    const shown = [...document.querySelectorAll('h2, h3, h4, tr, p, li, dd, svg')]
        .filter(part => part.getClientRects().length && !part.matches('.unseen'));
    const leads = 'h2, h3, h4, thead tr, tr.heading, .section, header p, :is(h2, h3, h4) + .note';
    return shown.filter((part, at) => part.matches(leads) && shown[at + 1]
        && sheet([...part.getClientRects()].pop()) < sheet(shown[at + 1].getClientRects()[0])
    ).map(part => `${part.closest("[id]").id}: ${part.outerHTML.slice(0, 80)}`);
}"""


def test_no_printed_page_ends_with_a_heading(page, played, tmp_path):
    with ThreadPoolExecutor() as thread:
        thread.submit(dutybench.run, "contract", agent="deaf", limit=6, out=tmp_path).result()
    make_report([played.folder, tmp_path], html=tmp_path / "both.html")
    page.goto((tmp_path / "both.html").as_uri())
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 718, "height": 1000})
    heights = range(900, 1100, 10)
    assert {text for height in heights for text in page.evaluate(PARTED_HEADINGS, height)} == set()


def test_every_page_fits_a_phone(page, viewer, played):
    own = next(row for row in played.rows if row["agent"] == played.name)
    other = next(row for row in played.rows if row["task_hash"] == own["task_hash"])
    episode = f"/episodes/{own['episode']}"
    for path in ("/", "/review", f"{episode}?queue=leaks", f"{episode}/beside/{other['episode']}"):
        page.goto(viewer + path)
        assert fits_a_phone(page), path


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_the_command_prints_its_address_and_stops_quietly(page, run):
    command = [sys.executable, "-m", "dutybench", "view", run, "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as process:
        try:
            page.goto(process.stdout.readline().strip())
            expect(page.get_by_role("heading")).to_have_text("Episodes")
            page.goto("about:blank")
        finally:
            process.send_signal(signal.SIGINT)
        assert process.wait(60) == 0
        assert "Traceback" not in process.stderr.read()
