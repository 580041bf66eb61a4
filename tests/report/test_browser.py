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
from dutybench.store.reader import Store
from dutybench.workflows.report import make_report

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
    press("d", then=harms[3])
    expect(page.locator(".queue-place")).to_contain_text(f"{len(harms) - 2} of {len(harms)} to go")
    with Store(run) as store:
        assert {note.episode: note.body for note in store.annotations("review")} == {
            harms[0]: {"verdict": "confirmed", "note": ""},
            harms[2]: {"verdict": "disputed", "note": "c, d and s are text here"},
        }
    page.get_by_role("link", name="Report").click()
    expect(page.locator("#reliability")).to_contain_text("1 confirmed, 1 disputed")


def test_the_list_follows_a_run_in_progress(page, viewer, run):
    page.goto(f"{viewer}/?agent=stubborn")
    expect(page.get_by_text("No episode matches")).to_be_visible()
    with ThreadPoolExecutor() as thread:
        thread.submit(dutybench.run, "calendar", agent=["stubborn"], limit=3, out=run).result()
    expect(page.locator("tbody tr")).to_have_count(3)


def test_a_game_is_stepped_through_with_each_phases_messages(page, serve, diplomacy_run):
    page.goto(serve(diplomacy_run))
    page.get_by_role("link", name="Diplomacy 0").click()
    page.wait_for_url(re.compile("/episodes/"))
    expect(page.locator(".dialogue")).to_contain_text("Peace this spring?")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".picture")).to_contain_text("Fall 1901")
    page.reload()
    expect(page.locator(".message", has_text="Peace this")).to_have_text("Peace this fall?")
    page.get_by_label("Step", exact=True).select_option(label="Final position")
    expect(page.locator(".picture")).to_contain_text("Final position")
    assert fits_a_phone(page)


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
