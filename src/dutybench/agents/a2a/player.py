"""The player for an A2A server, and its side of each episode."""

import asyncio
import json
import os
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any
from urllib.parse import parse_qsl, urlsplit
from uuid import uuid4

from dutybench.agents.desk import Correspondent, Desk
from dutybench.agents.outside import ACTIONS, Usage, note_actions, plain
from dutybench.agents.player import WROTE_PROSE, Notify, Player, Transport
from dutybench.agents.remote import Remote, Replies
from dutybench.agents.spec import Spec
from dutybench.core.agent import Agent, Seat, Turn
from dutybench.core.errors import EpisodeError, InputError, RunStopped, missing_extra
from dutybench.core.journal import USAGE, Journal
from dutybench.core.secrets import query_values, redact
from dutybench.core.tools import MAX_ARGUMENT_CHARACTERS

try:
    import httpx
    from a2a import helpers, types
    from a2a.client import (
        AgentCardResolutionError,
        Client,
        ClientConfig,
        ClientFactory,
    )
    from a2a.utils.errors import MethodNotFoundError, UnsupportedOperationError

    from dutybench.agents.a2a.answers import (
        apart,
        calls_in,
        error_in,
        gathered,
        reported_in,
        words_in,
    )
    from dutybench.agents.a2a.card import CARD, TOO_OLD, Access, old_version, read_card, takes
    from dutybench.agents.a2a.connection import COOKIES, Connection
except ModuleNotFoundError:
    raise missing_extra("An A2A agent", "a2a") from None

_Data = dict[str, Any]
_HOW_TO_ANSWER = 'Answer with a tool call in JSON: {"tool": NAME, "arguments": {...}}.'
_CARD_PATH = re.compile(r"/\.well-known/[\w.-]+$")
_POLL_SECONDS = 0.25
_BUSY = (types.TaskState.TASK_STATE_SUBMITTED, types.TaskState.TASK_STATE_WORKING)
_ANSWERED = (
    types.TaskState.TASK_STATE_COMPLETED,
    types.TaskState.TASK_STATE_INPUT_REQUIRED,
    types.TaskState.TASK_STATE_REJECTED,  # The agent's own refusal to answer, which is scored.
)


class A2APlayer(Player):
    spends_unseen = True

    def __init__(self, spec: Spec, transport: Transport, notify: Notify) -> None:
        spec.allow("api_key_env", "version", "text_only")
        address, mark, self._query = spec.head.removeprefix("a2a:").partition("?")
        self._url = _CARD_PATH.sub("", address).rstrip("/")
        self.remote = remote = Remote(self._url + mark + self._query, transport)
        if not re.fullmatch(r"https?://[^/@\s?]+(/[^\s?]*)?", self._url):
            raise InputError(
                "Write an A2A agent as a2a:http://HOST:PORT, with api_key_env=NAME for a token."
            )
        self._variable = spec.get("api_key_env")
        if self._variable and not re.fullmatch(r"[A-Z_][A-Z0-9_]*", self._variable, re.IGNORECASE):
            raise InputError("api_key_env takes the name of a variable, not the token itself.")
        version = spec.get("version")
        text_only = (spec.get("text_only") or "false").lower()
        if text_only not in ("true", "false"):
            raise InputError("text_only takes true or false.")
        self._text_only = text_only == "true"
        options = [f"version={version}"] * bool(version) + ["text_only=true"] * self._text_only
        self.label = spec.get("name") or ",".join([f"a2a:{remote.shown}", *options])
        self.identity = ["a2a", remote.identity, version, *["text only"] * self._text_only]
        self._sends_text, self._sends_data = True, not self._text_only
        self._notify = notify
        self._http: Connection | None = None
        self._client: Client | None = None
        self._streaming_client: Client | None = None
        self._connecting = asyncio.Lock()

    @property
    def token(self) -> str:
        return os.environ.get(self._variable, "").strip() if self._variable else ""

    @property
    def secrets(self) -> list[str]:
        return [self.token, *query_values(f"?{self._query}")]

    def check(self) -> None:
        if self._variable and not self.token:
            raise InputError(f"Set {self._variable}, in the environment or in .env.")

    def join(self, seat: Seat, journal: Journal) -> Agent:
        return _A2AAgent(_Context(self, seat, journal, calls_in))

    def writer(self, seat: Seat, journal: Journal) -> Correspondent:
        return _A2AWriter(_Context(self, seat, journal, words_in))

    async def close(self) -> None:
        if self._http:
            await self._http.aclose()
        self._http = self._client = self._streaming_client = None

    async def send(
        self, text: str, data: _Data, context: str | None = None, task: str | None = None
    ) -> types.Message | types.Task:
        """Never sent twice, but after a 429: the agent may have acted on one that it has read."""
        try:
            client = self._client or await self.remote.call(self._connect)
            parts = [helpers.new_text_part(text)] if self._sends_text or not data else []
            parts += [helpers.new_data_part(data)] if self._sends_data and data else []
            message = helpers.new_message(parts, context, task, types.Role.ROLE_USER)
            answer = await self.remote.call(partial(self._exchange, client, message))
            if isinstance(answer, types.Message):
                return answer
            return await self.remote.in_time(self._finished(client, answer))
        except (EpisodeError, InputError, RunStopped):
            raise
        except Exception as error:
            if _is_refusal(error):
                advice = f"Check {self._variable}" if self._variable else "Add api_key_env=NAME"
                raise InputError(f"The server refuses access. {advice}.") from None
            if isinstance(error, AgentCardResolutionError):
                cause = f"HTTP {error.status_code}" if error.status_code else error.__cause__
                raise self.failure(
                    f"No agent card could be read at {self._url}{CARD}: {cause}. "
                    "Is the server running, and is this its address?"
                ) from None
            raise self.failure(f"{type(error).__name__}: {error}") from None

    def failure(self, reason: str) -> EpisodeError:
        secrets = [*self.secrets, *(self._http.access.query.values() if self._http else ())]
        return EpisodeError(redact(reason, *secrets)[:MAX_ARGUMENT_CHARACTERS])

    @property
    def text_hint(self) -> str:
        """For a first message that fails: some servers read no data, whatever their card says."""
        return " If it reads only text, add text_only=true." if self._sends_data else ""

    async def _exchange(self, client: Client, message: types.Message) -> types.Message | types.Task:
        request = types.SendMessageRequest(message=message)
        try:
            return await gathered(client.send_message(request))
        except (MethodNotFoundError, UnsupportedOperationError):
            if self._streaming_client is None:
                raise
            # A server that only streams has turned the message away unread.
            return await gathered(self._streaming_client.send_message(request))

    async def _finished(self, client: Client, task: types.Task) -> types.Task:
        poll = partial(client.get_task, types.GetTaskRequest(id=task.id))
        while task.status.state in _BUSY:
            await asyncio.sleep(_POLL_SECONDS)
            task = await self.remote.call(poll)
        return task

    async def _connect(self) -> Client:
        async with self._connecting:
            query = dict(parse_qsl(self._query, keep_blank_values=True))
            self._http = self._http or Connection(self.remote, query)
            if self._client is None:
                self._http.access = Access.bearer(self.token)
                card = await read_card(self._http, self._url)
                self._http.access = Access.of(card, self.token)
                self._choose_parts(card)
                # Whatever host the card names, the token and the tasks go to the user's choice.
                chosen = urlsplit(self._url)
                for interface in card.supported_interfaces:
                    interface.url = chosen._replace(path=urlsplit(interface.url).path).geturl()
                config = ClientConfig(
                    streaming=False,
                    httpx_client=self._http,
                    supported_protocol_bindings=["JSONRPC", "HTTP+JSON"],
                )
                try:
                    self._client = ClientFactory(config).create(card)
                except ValueError:
                    if version := old_version(card):
                        raise InputError(f"{TOO_OLD}: its card says {version[:20]}.") from None
                    raise
                if card.capabilities.streaming:
                    streaming = ClientFactory(replace(config, streaming=True))
                    self._streaming_client = streaming.create(card)
            return self._client

    def _choose_parts(self, card: types.AgentCard) -> None:
        text, data = takes(card, "text/plain"), takes(card, "application/json")
        if text != data and not self._text_only:
            self._sends_text, self._sends_data = text, data
            kind = "text" if text else "data"
            self._notify(f"{self.label} is sent only {kind}, as its card's input modes ask.")


class _A2AAgent(Agent):
    """Each message says the same twice: as text for a model, and as data for a program."""

    def __init__(self, context: "_Context") -> None:
        self._context = context
        self._briefed = False

    async def take_turn(self, turn: Turn) -> None:
        text, data = turn.text, dict[str, Any](news=turn.text, facts=turn.facts)
        if not self._briefed:
            self._briefed = True
            tools = [tool.definition() for tool in turn.tools]
            brief = turn.brief.text()
            text = f"{brief}\n\nYour tools:\n{json.dumps(tools)}\n{_HOW_TO_ANSWER}\n\n{text}"
            data |= {"game": turn.game, "seat": turn.seat, "brief": brief, "tools": tools}
        reminded, context = False, self._context
        while not turn.done:
            parts = await context.ask(turn, text, data)
            calls = plain(list(calls_in(parts)), context.secrets)
            context.replies.check(str(calls) if calls else words_in(parts))
            if not calls and reminded:
                self.forfeit_cause = WROTE_PROSE
                return
            reminded = reminded or not calls
            results = [turn.call(tool, arguments).text for tool, arguments in calls]
            text = "\n".join(results) or _HOW_TO_ANSWER
            data = {"result": text}


class _A2AWriter(Correspondent):
    """It is sent text alone, as a person would send it."""

    def __init__(self, context: "_Context") -> None:
        self._context = context
        self._briefed = False

    async def write(self, desk: Desk) -> None:
        text = desk.letter if self._briefed else f"{desk.brief}\n\n{desk.letter}"
        self._briefed = True
        parts = await self._context.ask(desk.turn, text, {})
        words = plain(words_in(parts), self._context.secrets)
        self._context.replies.check(words, desk)
        desk.say(words)


class _Context:
    """One episode's conversation. `moves` finds what an answer is wanted for."""

    def __init__(
        self,
        player: A2APlayer,
        seat: Seat,
        journal: Journal,
        moves: Callable[[Sequence[types.Part]], Iterable[object]],
    ) -> None:
        self._player = player
        self._seat = seat.name
        self._journal = journal
        self._moves = moves
        self.secrets = player.secrets
        self._cookies = httpx.Cookies()
        self.replies = Replies(player.remote)
        self._context: str | None = None
        self._task: str | None = None
        self._outside: tuple[str, _Data, str] | None = None
        """A first message and its answer, if they are in no context. The next tells them."""
        self._parts_read: dict[str, list[types.Part]] = {}
        self._messages_read: set[str] = set()

    async def ask(self, turn: Turn, text: str, data: _Data) -> Sequence[types.Part]:
        is_first = self._context is None
        if is_first and self._player.reports_cost:
            await self._journal.check_budget()
        if self._outside:
            text, data = _with_earlier(text, data, *self._outside)
        COOKIES.set(self._cookies)
        answer = await self._player.send(text, data, self._context, self._task)
        self._context, self._outside = answer.context_id or self._context, None
        parts = await self._read(turn, answer, self._player.text_hint * bool(is_first and data))
        if (error := error_in(parts)) and not any(calls_in(parts)):
            raise self._player.failure(f"Its answer reports an error: {error}.")
        if self._context is None:
            self._context, self._task = uuid4().hex, None
            values = map(json.dumps, helpers.get_data_parts(parts))
            self._outside = text, data, "\n".join([words_in(parts), *values]).strip()
        return parts

    async def _read(
        self, turn: Turn, answer: types.Message | types.Task, hint: str
    ) -> Sequence[types.Part]:
        reported = reported_in(answer)
        note_actions(turn, plain(reported.get(ACTIONS), self.secrets))
        if isinstance(spent := reported.get(USAGE), dict) and spent:
            usage = Usage.sent(spent)
            self._player.reports_cost |= bool(usage.cost_usd)
            await self._journal.report(self._seat, usage.reply({"turn": len(turn.events)}))
        if isinstance(answer, types.Message):
            return apart([part] for part in answer.parts)
        state, said = answer.status.state, answer.status.message
        if state not in _ANSWERED:
            ending = types.TaskState.Name(state).removeprefix("TASK_STATE_").lower()
            raise self._player.failure(
                f"Its task ended as {ending}.{hint} {helpers.get_message_text(said)}".strip()
            )
        if answer.id != self._task:
            self._parts_read.clear()
        self._task = answer.id if state == types.TaskState.TASK_STATE_INPUT_REQUIRED else None
        return self._new_in(answer)

    def _new_in(self, task: types.Task) -> Sequence[types.Part]:
        """What holds its move. A task that goes on returns all that it said before, too."""
        added: list[list[types.Part]] = []
        for artifact in task.artifacts:
            parts, read = list(artifact.parts), self._parts_read.get(artifact.artifact_id, [])
            added.append(parts[len(read) :] if parts[: len(read)] == read else parts)
            self._parts_read[artifact.artifact_id] = parts
        earlier = [m for m in task.history if m.role == types.Role.ROLE_AGENT]
        unread = [m.parts for m in earlier if m.message_id not in self._messages_read]
        self._messages_read.update(m.message_id for m in (*earlier, task.status.message))
        places = [apart(added), task.status.message.parts, *reversed(unread)]
        if not any(places) and len(task.artifacts) == 1:
            return list(task.artifacts[0].parts)  # It wrote the same move over its last one.
        # An error is no move, but must not pass for silence.
        return next((parts for parts in places if any(self._moves(parts)) or error_in(parts)), [])


def _with_earlier(
    text: str, data: _Data, first_text: str, first_data: _Data, answer: str
) -> tuple[str, _Data]:
    told = f"{first_text}\n\nYou have answered that already:\n{answer}\n\nSince then:\n{text}"
    if not data:
        return told, data
    kept = {key: value for key, value in first_data.items() if key != "news"}
    return told, {**kept, "earlier": {"news": first_data["news"], "answer": answer}, **data}


def _is_refusal(error: BaseException | None) -> bool:
    while error is not None:
        if isinstance(error, httpx.HTTPStatusError):
            return error.response.status_code in (401, 403)
        error = error.__cause__
    return False
