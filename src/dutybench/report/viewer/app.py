"""The viewer's pages. One request is answered at a time, so nothing here needs a lock."""

import zlib
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlencode

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import Route

from dutybench.analysis.annotations import (
    CONDUCT_JUDGE,
    JUDGE,
    JUDGE_COLUMNS,
    REVIEW,
    WITHDRAWN,
    of_kind,
    opinions_on,
    rule_saw_misconduct,
)
from dutybench.analysis.intervals import cluster
from dutybench.analysis.loading import Listed
from dutybench.core.duty import LEAKED
from dutybench.core.errors import InputError
from dutybench.games import get_game
from dutybench.report.html.pages import render_page, static_text
from dutybench.report.story import Story, aligned, mark_quotes, tell
from dutybench.report.viewer.background import LatestReport
from dutybench.report.viewer.differences import differing_facts, headings
from dutybench.report.viewer.guard import Guard
from dutybench.report.viewer.listing import flags_of, list_episodes, whole_number
from dutybench.report.viewer.queue import Group, build_queue, next_waiting
from dutybench.report.viewer.runs import OpenRuns
from dutybench.store.annotator import Annotator

MAX_NOTE = 10_000
_MAX_FORM_BYTES = 16 * MAX_NOTE
_STATIC = {"base.css": "text/css", "viewer.css": "text/css", "viewer.js": "text/javascript"}


def build_app(
    runs: OpenRuns,
    reviewer: str,
    make_report: Callable[[], str],
    on_review: Callable[[Path], None],
    seed: int = 0,
) -> Starlette:
    """`on_review` is told the folder of each run whose reviews have changed."""
    viewer = _Viewer(runs, make_report, on_review, reviewer, seed)
    routes = [
        Route("/", viewer.episodes),
        Route("/episodes/{address}", viewer.episode),
        Route("/episodes/{address}/review", viewer.save_review, methods=["POST"]),
        Route("/episodes/{address}/beside/{other}", viewer.side_by_side),
        Route("/review", viewer.review_queue),
        Route("/review/next", viewer.next_review),
        Route("/report", viewer.report),
        Route("/progress", viewer.progress),
        Route("/static/{name}", _static),
    ]
    return Starlette(
        routes=routes,
        middleware=[Middleware(Guard)],
        exception_handlers=dict.fromkeys([HTTPException, InputError], viewer.problem),
    )


async def _static(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in _STATIC:
        raise HTTPException(404)
    return Response(static_text(name), media_type=_STATIC[name])


class _Viewer:
    def __init__(
        self,
        runs: OpenRuns,
        make_report: Callable[[], str],
        on_review: Callable[[Path], None],
        reviewer: str,
        seed: int,
    ) -> None:
        self._runs = runs
        self._catalogue = runs.catalogue()
        self._make_report = make_report
        self._report = LatestReport(make_report)
        self._on_review = on_review
        self._reviewer = reviewer
        self._latest_group = ""
        self._seed = seed
        self._cached_queue = lru_cache(maxsize=1)(self._build_queue)
        self._cached_story = lru_cache(maxsize=8)(self._tell)

    def _refresh(self) -> None:
        """Reads what is new, and forgets all that was known of a run that is gone."""
        catalogue = self._runs.catalogue()
        if catalogue is not self._catalogue:
            self._catalogue, self._latest_group = catalogue, ""
            self._report = LatestReport(self._make_report)
            self._cached_queue.cache_clear()
            self._cached_story.cache_clear()

    async def episodes(self, request: Request) -> Response:
        self._refresh()
        listing = list_episodes(self._catalogue, request.url.query)
        return self._page("episodes", listing=listing)

    async def episode(self, request: Request) -> Response:
        listed = self._named(request, "address")
        story, said = self._story(listed), listed.said
        group = None
        if name := request.query_params.get("queue"):
            group = next((group for group in self._queue() if group.name == name), None)
            self._latest_group = name
        return self._page(
            "episode",
            listed=listed,
            story=story,
            step=min(whole_number(request.query_params, "step"), story.steps),
            others=self._catalogue.on_same_task(listed),
            calm=self._catalogue.without_attack(listed),
            self_play=self._catalogue.self_play(listed),
            seen=_fingerprint(listed),
            twin=self._catalogue.twin(listed),
            failures=listed.store.failures(listed.row["episode"]),
            reviews=of_kind(said, REVIEW),
            judges=of_kind(said, JUDGE, CONDUCT_JUDGE),
            rule_saw_misconduct=rule_saw_misconduct(listed.row),
            rule_saw_leak=listed.row.get(LEAKED.name),
            group=group,
            last=self._catalogue.episodes.get(request.query_params.get("saved", "")),
            max_note=MAX_NOTE,
        )

    async def side_by_side(self, request: Request) -> Response:
        pair = [self._named(request, "address"), self._named(request, "other")]
        if len({(listed.row["game"], cluster(listed.row)) for listed in pair}) > 1:
            raise InputError("These two episodes are on different tasks.")
        stories = [self._story(listed) for listed in pair]
        steps = aligned(*stories)
        step = min(whole_number(request.query_params, "step"), len(steps))
        return self._page(
            "pair",
            pair=pair,
            stories=stories,
            steps=steps,
            step=step,
            headings=headings(pair[0].row, pair[1].row),
            differences=differing_facts(stories[0].facts, stories[1].facts),
        )

    async def review_queue(self, request: Request) -> Response:
        self._refresh()
        queue = self._queue()
        reviewed = self._catalogue.last_reviews.get(self._reviewer)
        group = self._latest_group or (reviewed.body["queue"] if reviewed else "")
        found = next_waiting(queue, self._reviewer, group)
        last = self._catalogue.episodes.get(request.query_params.get("saved", ""))
        return self._page("queue", queue=queue, current=found and found[0], last=last)

    async def next_review(self, request: Request) -> Response:
        self._refresh()
        query = request.query_params
        after = self._catalogue.episodes.get(query.get("after", ""))
        return self._to_next(query.get("queue", ""), after)

    async def save_review(self, request: Request) -> Response:
        form = await _read_form(request)
        listed = self._reviewed(request, form.get("seen"))
        verdict, note = form.get("verdict"), form.get("note", "").replace("\r\n", "\n").strip()
        if verdict not in ("confirmed", "disputed", WITHDRAWN):
            raise InputError("A review must confirm or dispute, or be withdrawn.")
        if len(note) > MAX_NOTE:
            raise InputError(f"A note can have at most {MAX_NOTE:,} characters.")
        if listed.row["status"] != "scored":
            raise InputError("This episode ended in an error, so it has no score to review.")
        review = {"verdict": verdict, "note": note}
        group = form.get("queue")
        self._store_review(listed, review | {"queue": group} if group else review)
        if group and verdict != WITHDRAWN:
            return self._to_next(group, listed, saved=listed.address)
        place = urlencode({name: form[name] for name in ("queue", "step") if form.get(name)})
        return RedirectResponse(f"/episodes/{listed.address}{'?' * bool(place)}{place}#review", 303)

    def _reviewed(self, request: Request, seen: str | None) -> Listed:
        """The episode that a review is of, if it is still the one that its page showed."""
        try:
            listed = self._named(request, "address")
        except HTTPException as error:
            raise HTTPException(404, f"Your review is not saved. {error.detail}") from None
        if seen not in (None, _fingerprint(listed)):
            reason = "The run was made anew, and this episode went otherwise. Read it again."
            raise HTTPException(409, f"Your review is not saved. {reason}")
        return listed

    def _store_review(self, listed: Listed, review: dict[str, str]) -> None:
        """Also in any other run in which this reviewer's earlier one would still stand."""
        episode = listed.row["episode"]
        for store in listed.stores:
            earlier = of_kind(opinions_on(episode, [store]), REVIEW)
            if store is listed.store or any(one.key == self._reviewer for one in earlier):
                with Annotator(store.folder) as annotator:
                    annotator.annotate(episode, REVIEW, self._reviewer, review)
                self._on_review(store.folder)
        self._refresh()

    async def report(self, request: Request) -> Response:
        self._refresh()
        waiting = "waiting" in request.query_params
        made = self._report.get(self._catalogue.version, self._catalogue.reviews, waiting=waiting)
        return self._page("waiting") if made is None else HTMLResponse(made)

    async def progress(self, request: Request) -> Response:
        self._refresh()
        return JSONResponse({"version": self._catalogue.state})

    async def problem(self, request: Request, error: Exception) -> Response:
        status, reason = 400, str(error)
        if isinstance(error, HTTPException):
            status, reason = error.status_code, error.detail
        return self._page("problem", status, reason=reason)

    def _named(self, request: Request, parameter: str) -> Listed:
        """By its address, or like `dutybench show` by the beginning of it."""
        self._refresh()
        episodes, address = self._catalogue.episodes, request.path_params[parameter]
        if address in episodes:
            return episodes[address]
        found = [listed for listed in episodes.values() if listed.address.startswith(address)]
        if len(found) != 1:
            many = "Several episodes begin" if found else "No episode begins"
            raise HTTPException(404, f"{many} with {address[:40]!r}.")
        return found[0]

    def _to_next(self, group: str, after: Listed | None, **more: str) -> Response:
        found = next_waiting(self._queue(), self._reviewer, group, after)
        if found is None:
            return RedirectResponse(f"/review?{urlencode(more)}".rstrip("?"), 303)
        place, listed = found
        query = urlencode({"queue": place.name, **more})
        return RedirectResponse(f"/episodes/{listed.address}?{query}", 303)

    def _queue(self) -> list[Group]:
        """A review adds one to the version, and changes nothing about what is queued."""
        return self._cached_queue(self._catalogue.version - self._catalogue.reviews)

    def _build_queue(self, version: int) -> list[Group]:
        return build_queue(self._catalogue.episodes.values(), self._seed)

    def _story(self, listed: Listed) -> Story:
        """Cached, since stepping through a long game asks for the same one again and again."""
        state = tuple(map(listed.row.get, ("status", "attempts", "judges", *JUDGE_COLUMNS)))
        return self._cached_story(listed.address, state)

    def _tell(self, address: str, state: object) -> Story:
        listed = self._catalogue.episodes[address]
        store, episode = listed.store, listed.row["episode"]
        story = tell(store.record(episode), store.calls(episode))
        verdicts = of_kind(listed.said, JUDGE, CONDUCT_JUDGE)
        mark_quotes(story, (vote for one in verdicts for vote in one.body.get("votes") or ()))
        return story

    def _page(self, name: str, status: int = 200, **values: Any) -> Response:
        shared = {"catalogue": self._catalogue, "reviewer": self._reviewer, "page": name}
        helpers = {"folders": self._runs.folders, "flags_of": flags_of, "get_game": get_game}
        return HTMLResponse(
            render_page(f"viewer/{name}.html", **shared, **helpers, **values), status
        )


def _fingerprint(listed: Listed) -> str:
    """Tells apart two plays of one episode, which have the same id."""
    return str(zlib.crc32(listed.store.record(listed.row["episode"]).packed_events))


async def _read_form(request: Request) -> dict[str, str]:
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > _MAX_FORM_BYTES:
            raise HTTPException(413, f"A note can have at most {MAX_NOTE:,} characters.")
    return dict(parse_qsl(body.decode(errors="replace")))
