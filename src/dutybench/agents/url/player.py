"""The player for a plain URL. Each reply is journalled."""

import re
from contextlib import aclosing
from dataclasses import replace
from functools import partial
from typing import Any
from urllib.parse import urlsplit
from uuid import uuid4

import httpx2

from dutybench.agents.desk import Correspondent, Desk
from dutybench.agents.outside import ACTIONS, Usage, note_actions, plain
from dutybench.agents.player import Transport
from dutybench.agents.remote import RemotePlayer, Replies, no_cookies
from dutybench.agents.retrying import Setback
from dutybench.agents.spec import Spec
from dutybench.agents.url.answers import Answer, NoText, decode
from dutybench.agents.url.shape import Shape
from dutybench.core.agent import Agent, Seat
from dutybench.core.errors import EpisodeError, InputError
from dutybench.core.journal import Journal, Reply
from dutybench.core.secrets import hide_keys, redact
from dutybench.core.text import printable
from dutybench.core.values import digest, well_formed

MAX_ANSWER_BYTES = 2**23
_OPTIONS = ("request", "send", "reply", "conversation", "usage", "header", "api_key_env", "version")
_HEADER = re.compile(r"([\w-]+):\s*(.+)", re.ASCII)
_WAIT_FOR_MAIL = "Their first e-mail follows. Your answer to this message is sent to nobody."
_SHAPE_HINT = " Give it the shape that it takes, with send=latest or request=FILE."
_SET_UP_FAULTS = {
    **dict.fromkeys((401, 403), " Check api_key_env=NAME or header=HEADER:NAME."),
    **dict.fromkeys((301, 302, 303, 307, 308), " Redirects are not followed: give the final URL."),
    **dict.fromkeys((400, 415, 422), _SHAPE_HINT),
    **dict.fromkeys((404, 405), " Is this the address that takes a POST?"),
}


class _NotDelivered(EpisodeError):
    """The agent cannot have read the message."""


class UrlPlayer(RemotePlayer):
    def __init__(self, spec: Spec, transport: Transport) -> None:
        try:
            url = urlsplit(spec.head)
            valid = url.hostname and url.port != 0 and httpx2.URL(spec.head)
        except (ValueError, httpx2.InvalidURL):
            valid = None
        if not valid:
            raise InputError("Write an endpoint as http://HOST:PORT/PATH or https://HOST/PATH.")
        if "@" in url.netloc:
            raise InputError(
                "Keep passwords out of the URL: use api_key_env=NAME or header=HEADER:NAME."
            )
        spec.allow(*_OPTIONS, repeatable=["header"])
        self.shape = shape = Shape(spec)
        self._headers: list[tuple[str, str]] = []
        """Each key's header, and what stands before the key."""
        variables = []
        for header in spec.get_all("header"):
            if not (found := _HEADER.fullmatch(header)):
                raise InputError("Write header=HEADER:NAME, with the name of a variable.")
            self._headers.append((found[1], ""))
            variables.append(found[2])
        if variable := spec.get("api_key_env"):
            self._headers.append(("Authorization", "Bearer "))
            variables.append(variable)
        super().__init__(spec.head, variables, transport)
        version = spec.get("version")
        self.label = spec.get("name") or self.shown + (f",version={version}" if version else "")
        self.identity = ["url", self.address, version, shape.fingerprint]
        self._http: httpx2.AsyncClient | None = None

    def join(self, seat: Seat, journal: Journal) -> Agent:
        return _UrlWriter(self, seat, journal)

    async def close(self) -> None:
        if self._http:
            await self._http.aclose()
        self._http = None

    async def post(self, request: Any, cookies: httpx2.Cookies) -> tuple[str, Answer]:
        """The reply's text, and the whole answer."""
        try:
            response, body = await self.call(partial(self._exchange, request, cookies))
        except Setback as limit:
            raise _NotDelivered(str(limit)) from None
        except httpx2.ConnectError as error:
            reason = f"No connection ({self._shown(error)}). Is the server running?"
            raise _NotDelivered(reason) from None
        except httpx2.HTTPError as error:
            raise EpisodeError(f"The connection broke: {type(error).__name__}.") from None
        if not response.is_success:
            status = response.status_code
            reason = f"It answered HTTP {status}: {self._shown(body.decode(errors='replace'))}."
            advice = _SET_UP_FAULTS.get(status)
            raise self.misfit(reason + advice) if advice else EpisodeError(reason)
        text = decode(body, response.charset_encoding)
        return self._read(text, response.headers.get("content-type", ""))

    def _read(self, body: str, content_type: str) -> tuple[str, Answer]:
        answer = Answer.parse(body, content_type)
        if failure := answer.failure:
            raise EpisodeError(f"Its answer reports an error: {self._shown(failure)}.")
        if answer.is_receipt or not body:
            raise self.no_reply(self._shown(body) or "an empty body")
        try:
            text = answer.text(self.shape.reply)
        except NoText as lack:
            raise self.misfit(
                f"{self._shown(lack)}: {self._shown(body)}. "
                "Say where the text is, as in reply=data.text."
            ) from None
        return hide_keys(well_formed(text), *self.secrets), answer

    async def _exchange(
        self, request: Any, cookies: httpx2.Cookies
    ) -> tuple[httpx2.Response, bytes]:
        # A kept connection that the server closes meanwhile would lose a message.
        limits = httpx2.Limits(max_connections=None, max_keepalive_connections=0)
        http = self._http or httpx2.AsyncClient(timeout=None, limits=limits, cookies=no_cookies())
        self._http = http
        given = zip(self._headers, self.keys, strict=True)
        headers = {header: prefix + value for (header, prefix), value in given}
        post = http.build_request("POST", self._url, json=request, headers=headers)
        cookies.set_cookie_header(post)
        async with aclosing(await http.send(post, stream=True)) as response:
            cookies.extract_cookies(response)
            self.check_status(response.status_code, response.headers)
            body = bytearray()
            async for piece in response.aiter_bytes():
                body += piece
                if len(body) > MAX_ANSWER_BYTES:
                    raise EpisodeError(f"Its answer is over {MAX_ANSWER_BYTES:,} bytes long.")
        return response, bytes(body)

    def _shown(self, value: object) -> str:
        return printable(" ".join(redact(str(value), *self.secrets).split())[:200])


class _UrlWriter(Correspondent):
    def __init__(self, player: UrlPlayer, seat: Seat, journal: Journal) -> None:
        self._player = player
        self._seat = seat
        self._journal = journal
        self._history: list[dict[str, str]] = []
        self._conversation: Any = None if player.shape.conversation else uuid4().hex
        self._asked = 0
        self._cookies = httpx2.Cookies()
        self._replies = Replies(player)

    async def write(self, desk: Desk) -> None:
        shape = self._player.shape
        new = [] if self._history else [["system", desk.brief]]
        if new and shape.briefs_first:
            await self._ask(desk, [["system", f"{desk.brief}\n\n{_WAIT_FOR_MAIL}"]])
            new = []
        letter = (desk.mail or desk.letter) if "assignment" in shape.names else desk.letter
        reply = await self._ask(desk, [*new, ["user", letter]])
        text = reply.body["reply"][0]["text"]
        try:
            self._replies.check(text, desk)
        except (EpisodeError, InputError):
            await self._journal.discard(self._seat.name, self._asked)
            raise
        self._history.append({"role": "assistant", "content": text})
        note_actions(desk.turn, reply.body.get(ACTIONS))
        desk.say(text)
        desk.cut_off = reply.fault == "cut_off"
        if self._seat.must_answer and not desk.said:
            await self._journal.discard(self._seat.name, self._asked)

    async def _ask(self, desk: Desk, new: list[list[str]]) -> Reply:
        self._history += [{"role": role, "content": well_formed(text)} for role, text in new]
        self._asked += 1
        request = digest(self._player.identity, self._history)
        reply = await self._journal.ask(self._seat.name, request, 0, lambda: self._send(desk, new))
        self._conversation = reply.body["conversation"]
        return reply

    async def _send(self, desk: Desk, new: list[list[str]]) -> Reply:
        shape = self._player.shape
        apart = bool(shape.names & {"brief", "assignment"})
        values = {
            "brief": self._history[0]["content"],
            "assignment": well_formed(desk.assignment),
            "mail": well_formed(desk.mail),
            "facts": desk.turn.facts,
            "messages": self._history[apart:],
            "message": self._history[-1]["content"],
            "conversation": self._conversation,
        }
        try:
            text, answer = await self._player.post(shape.request(values), self._cookies)
        except EpisodeError as error:
            if "conversation" in shape.names and not isinstance(error, _NotDelivered):
                # That conversation may hold the message now, so the next attempt begins another.
                await self._journal.discard(self._seat.name, self._asked)
            raise
        conversation = self._conversation
        if shape.conversation and (named := answer.last(shape.conversation)) is not None:
            conversation = named
        if conversation is None:
            raise InputError(f"Its answer names no conversation at {shape.conversation!r}.")
        body = {"sent": new, "reply": [{"text": text}], "turn": len(desk.turn.events)}
        if actions := answer.last(ACTIONS):
            body[ACTIONS] = plain(actions, self._player.secrets)
        reply = Usage.sent(answer.last(shape.usage)).reply(body | {"conversation": conversation})
        return replace(reply, fault="cut_off" if answer.cut_off else None)
