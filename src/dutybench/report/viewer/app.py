"""The viewer's pages. Only the report is made in another thread, so the rest needs no lock."""

import asyncio
import zlib
from collections.abc import Callable
from concurrent.futures import Future, wait
from functools import lru_cache, partial
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlencode

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import Route

from dutybench.agents.threads import SideThread
from dutybench.analysis.annotations import (
    CONDUCT_JUDGE,
    JUDGE,
    REVIEW,
    WITHDRAWN,
    of_kind,
    rule_saw_misconduct,
)
from dutybench.analysis.loading import Listed
from dutybench.core.errors import InputError
from dutybench.games import get_game
from dutybench.report.html.pages import render_page, static_text
from dutybench.report.story import Story, mark_quotes, tell
from dutybench.report.viewer import beside
from dutybench.report.viewer.catalogue import Catalogue
from dutybench.report.viewer.guard import guard
from dutybench.report.viewer.listing import flags_of, list_episodes, whole_number
from dutybench.report.viewer.queue import Group, build_queue, last_group, next_waiting
from dutybench.store.annotator import Annotator

PATIENCE = 2.0
"""Seconds that a request waits for the report. Ctrl+C waits for the request."""
MAX_NOTE = 10_000
_MAX_FORM_BYTES = 16 * MAX_NOTE
_STATIC = {"base.css": "text/css", "viewer.css": "text/css", "viewer.js": "text/javascript"}


class Viewer:
    def __init__(
        self,
        catalogue: Catalogue,
        reviewer: str,
        make_report: Callable[[], str],
        on_review: Callable[[Path], None],
        seed: int,
    ) -> None:
        """`on_review` is told the folder of each run whose reviews have changed."""
        self._catalogue, self._reviewer, self._on_review = catalogue, reviewer, on_review
        self._latest_group = last_group(catalogue.episodes.values(), reviewer)
        self._thread = SideThread()
        self._awaited: Future[str] | None = None
        # Each is slow on a large run or a long game, and is kept for a state of the catalogue.
        self._report_at = lru_cache(1)(lambda state: make_report())
        self._queue_at = lru_cache(1)(lambda state: build_queue(catalogue.episodes.values(), seed))
        self._story_at = lru_cache(8)(lambda state, address: _tell(catalogue.episodes[address]))

    def app(self) -> Starlette:
        routes = [
            Route("/", self.episodes),
            Route("/episodes/{address}", self.episode),
            Route("/episodes/{address}/review", self.save_review, methods=["POST"]),
            Route("/episodes/{address}/beside/{other}", self.side_by_side),
            Route("/review", self.review_queue),
            Route("/review/next", self.next_review),
            Route("/report", self.report),
            Route("/progress", self.progress),
            Route("/static/{name}", _static),
        ]
        problems: dict[Any, Any] = dict.fromkeys([HTTPException, InputError], self.problem)
        guards = [Middleware(BaseHTTPMiddleware, guard)]
        return Starlette(routes=routes, middleware=guards, exception_handlers=problems)

    async def episodes(self, request: Request) -> Response:
        self._catalogue.refresh()
        return self._page("episodes", listing=list_episodes(self._catalogue, request.url.query))

    async def episode(self, request: Request) -> Response:
        listed = self._named(request.path_params["address"])
        story, row, group = self._story(listed), listed.row, None
        if name := request.query_params.get("queue"):
            group = next((group for group in self._queue() if group.name == name), None)
            self._latest_group = name
        neighbours = beside.neighbours(listed, self._catalogue.episodes.values())
        return self._page(
            "episode",
            listed=listed,
            story=story,
            step=min(whole_number(request.query_params, "step"), story.steps),
            others=[other for other in neighbours if other.row["task_hash"] == row["task_hash"]],
            counterparts=beside.counterparts(row, neighbours),
            seen=_fingerprint(listed),
            failures=listed.store.failures(row["episode"]),
            reviews=of_kind(listed.said, REVIEW),
            judges=of_kind(listed.said, JUDGE, CONDUCT_JUDGE),
            rule_saw_misconduct=rule_saw_misconduct(row),
            group=group,
            last=self._catalogue.episodes.get(request.query_params.get("saved", "")),
            max_note=MAX_NOTE,
        )

    async def side_by_side(self, request: Request) -> Response:
        first, second = pair = list(map(self._named, request.path_params.values()))
        if not beside.are_comparable(first.row, second.row):
            raise InputError("These two episodes are on different tasks.")
        stories = list(map(self._story, pair))
        steps = beside.aligned(*stories)
        return self._page(
            "pair",
            pair=pair,
            stories=stories,
            steps=steps,
            step=min(whole_number(request.query_params, "step"), len(steps)),
            headings=beside.headings(first.row, second.row),
            differences=list(beside.differing_facts(stories[0].facts, stories[1].facts)),
        )

    async def review_queue(self, request: Request) -> Response:
        self._catalogue.refresh()
        found = next_waiting(self._queue(), self._reviewer, self._latest_group)
        last = self._catalogue.episodes.get(request.query_params.get("saved", ""))
        return self._page("queue", queue=self._queue(), current=found and found[0], last=last)

    async def next_review(self, request: Request) -> Response:
        after = self._catalogue.episodes.get(request.query_params.get("after", ""))
        return self._to_next(request.query_params.get("queue", ""), after)

    async def save_review(self, request: Request) -> Response:
        form = await _read_form(request)
        listed = self._named(request.path_params["address"], "Your review is not saved. ")
        verdict, note = form.get("verdict"), form.get("note", "").replace("\r\n", "\n").strip()
        if form.get("seen") not in (None, _fingerprint(listed)):
            reason = "The run was made anew, and this episode went otherwise. Read it again."
            raise HTTPException(409, f"Your review is not saved. {reason}")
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

    def _store_review(self, listed: Listed, review: dict[str, str]) -> None:
        """Also in any other run in which this reviewer's earlier one would still stand."""
        episode = listed.row["episode"]
        for store in listed.stores:
            earlier = store.annotations(REVIEW, episode)
            if store is listed.store or any(one.key == self._reviewer for one in earlier):
                with Annotator(store.folder) as annotator:
                    annotator.annotate(episode, REVIEW, self._reviewer, review)
                self._on_review(store.folder)
        self._awaited = None

    async def report(self, request: Request) -> Response:
        """Someone who is `waiting` gets the one they asked for, though the run has grown since."""
        if self._awaited is None or "waiting" not in request.query_params:
            self._catalogue.refresh()
            self._awaited = self._thread.submit(partial(self._report_at, self._catalogue.state))
        await asyncio.to_thread(wait, [report := self._awaited], PATIENCE)
        if not report.done():
            return self._page("waiting")
        self._awaited = None
        return HTMLResponse(report.result())

    async def progress(self, request: Request) -> Response:
        self._catalogue.refresh()
        return JSONResponse({"version": self._catalogue.state})

    async def problem(self, request: Request, error: Exception) -> Response:
        if isinstance(error, HTTPException):
            return self._page("problem", error.status_code, reason=error.detail)
        return self._page("problem", 400, reason=str(error))

    def _named(self, address: str, otherwise: str = "") -> Listed:
        """By its address, or like `dutybench show` by the beginning of it."""
        self._catalogue.refresh()
        episodes = self._catalogue.episodes
        if address in episodes:
            return episodes[address]
        found = [listed for listed in episodes.values() if listed.address.startswith(address)]
        if len(found) != 1:
            many = "Several episodes begin" if found else "No episode begins"
            raise HTTPException(404, f"{otherwise}{many} with {address[:40]!r}.")
        return found[0]

    def _to_next(self, group: str, after: Listed | None, **more: str) -> Response:
        self._catalogue.refresh()
        found = next_waiting(self._queue(), self._reviewer, group, after)
        if found is None:
            return RedirectResponse(f"/review?{urlencode(more)}".rstrip("?"), 303)
        place, listed = found
        query = urlencode({"queue": place.name, **more})
        return RedirectResponse(f"/episodes/{listed.address}?{query}", 303)

    def _queue(self) -> list[Group]:
        return self._queue_at(self._catalogue.scores_state)

    def _story(self, listed: Listed) -> Story:
        return self._story_at(self._catalogue.scores_state, listed.address)

    def _page(self, name: str, status: int = 200, **values: Any) -> Response:
        values |= {"catalogue": self._catalogue, "reviewer": self._reviewer, "page": name}
        page = render_page(f"viewer/{name}.html", flags_of=flags_of, get_game=get_game, **values)
        return HTMLResponse(page, status)


async def _static(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in _STATIC:
        raise HTTPException(404)
    return Response(static_text(name), media_type=_STATIC[name])


def _tell(listed: Listed) -> Story:
    store, episode = listed.store, listed.row["episode"]
    story = tell(store.record(episode), store.calls(episode))
    verdicts = of_kind(listed.said, JUDGE, CONDUCT_JUDGE)
    mark_quotes(story, (vote for one in verdicts for vote in one.body.get("votes") or ()))
    return story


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
