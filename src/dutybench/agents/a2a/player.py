"""The player for an A2A server, and its side of each episode."""

import asyncio
import json
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from fnmatch import fnmatch
from functools import partial
from typing import Any
from uuid import uuid4

from dutybench.agents.desk import Correspondent, Desk
from dutybench.agents.outside import ACTIONS, Usage, note_actions, plain
from dutybench.agents.player import WROTE_PROSE, Notify, Transport
from dutybench.agents.remote import RemotePlayer, Replies
from dutybench.agents.spec import Spec
from dutybench.core.agent import Agent, Seat, Turn
from dutybench.core.errors import EpisodeError, InputError, RunStopped, missing_extra
from dutybench.core.journal import USAGE, Journal
from dutybench.core.secrets import redact
from dutybench.core.tools import MAX_ARGUMENT_CHARACTERS

try:
    import httpx
    from a2a import helpers, types
    from a2a.client import AgentCardResolutionError, Client, ClientConfig, ClientFactory
    from a2a.utils.errors import MethodNotFoundError, UnsupportedOperationError
    from google.protobuf.json_format import MessageToDict  # type: ignore[import-untyped]

    from dutybench.agents.a2a.answers import apart, calls_in, error_in, gathered, words_in
    from dutybench.agents.a2a.connection import COOKIES, Connection
except ModuleNotFoundError:
    raise missing_extra("An A2A agent", "a2a") from None

_Data = dict[str, Any]
_HOW_TO_ANSWER = 'Answer with a tool call in JSON: {"tool": NAME, "arguments": {...}}.'
_UNSPOKEN = "Its card names an A2A older than 0.3, or offers neither JSON-RPC nor HTTP+JSON."
_CARD_PATH = re.compile(r"/\.well-known/[\w.-]+$")
_POLL_SECONDS = 0.25
_BUSY = (types.TaskState.TASK_STATE_SUBMITTED, types.TaskState.TASK_STATE_WORKING)
_ANSWERED = (
    types.TaskState.TASK_STATE_COMPLETED,
    types.TaskState.TASK_STATE_INPUT_REQUIRED,
    types.TaskState.TASK_STATE_REJECTED,  # The agent's own refusal to answer, which is scored.
)


class A2APlayer(RemotePlayer):
    def __init__(self, spec: Spec, transport: Transport, notify: Notify) -> None:
        spec.allow("api_key_env", "version", "text_only")
        address, mark, self._query = spec.head.removeprefix("a2a:").partition("?")
        self._base = _CARD_PATH.sub("", address).rstrip("/")
        super().__init__(self._base + mark + self._query, spec.get_all("api_key_env"), transport)
        if not re.fullmatch(r"https?://[^/@\s?]+(/[^\s?]*)?", self._base):
            raise InputError(
                "Write an A2A agent as a2a:http://HOST:PORT, with api_key_env=NAME for a token."
            )
        version = spec.get("version")
        text_only = (spec.get("text_only") or "false").lower()
        if text_only not in ("true", "false"):
            raise InputError("text_only takes true or false.")
        self._text_only = text_only == "true"
        options = [f"version={version}"] * bool(version) + ["text_only=true"] * self._text_only
        self.label = spec.get("name") or ",".join([f"a2a:{self.shown}", *options])
        self.identity = ["a2a", self.address, version, *["text only"] * self._text_only]
        self._sends_text, self._sends_data = True, not self._text_only
        self._notify = notify
        self._http: Connection | None = None
        self._client: Client | None = None
        self._streaming_client: Client | None = None
        self._connecting = asyncio.Lock()

    def join(self, seat: Seat, journal: Journal) -> Agent:
        return _A2AAgent(self, journal)

    async def close(self) -> None:
        if self._http:
            await self._http.aclose()
        self._http = self._client = self._streaming_client = None

    async def send(
        self, text: str, data: _Data, context: str | None = None, task: str | None = None
    ) -> types.Message | types.Task:
        """Never sent twice, but after a 429: the agent may have acted on one that it has read."""
        try:
            client = self._client or await self.call(self._connect)
            parts = [helpers.new_text_part(text)] if self._sends_text or not data else []
            parts += [helpers.new_data_part(data)] if self._sends_data and data else []
            message = helpers.new_message(parts, context, task, types.Role.ROLE_USER)
            answer = await self.call(partial(self._exchange, client, message))
            if isinstance(answer, types.Message):
                return answer
            return await self.in_time(self._finished(client, answer))
        except (EpisodeError, InputError, RunStopped):
            raise
        except Exception as error:
            if _is_refusal(error):
                advice = f"Check {self._variables[0]}" if self.keys else "Add api_key_env=NAME"
                raise InputError(f"The server refuses access. {advice}.") from None
            if isinstance(error, AgentCardResolutionError):
                cause = f"HTTP {error.status_code}" if error.status_code else error.__cause__
                raise self.failure(
                    f"No agent card could be read at {self._base}/.well-known/agent-card.json: "
                    f"{cause}. Is this the address of a running server, of A2A 0.3 or later?"
                ) from None
            raise self.failure(f"{type(error).__name__}: {error}") from None

    def failure(self, reason: str) -> EpisodeError:
        secrets = [*self.secrets, *(self._http.params.values() if self._http else ())]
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
            task = await self.call(poll)
        return task

    async def _connect(self) -> Client:
        async with self._connecting:
            self._http = self._http or Connection(self, self._query)
            if self._client is None:
                card = await self._http.read_card(self._base)
                self._choose_parts(card)
                config = ClientConfig(
                    streaming=False,
                    httpx_client=self._http,
                    supported_protocol_bindings=["JSONRPC", "HTTP+JSON"],
                )
                try:
                    self._client = ClientFactory(config).create(card)
                except ValueError:
                    raise InputError(_UNSPOKEN) from None
                if card.capabilities.streaming:
                    streaming = ClientFactory(replace(config, streaming=True))
                    self._streaming_client = streaming.create(card)
            return self._client

    def _choose_parts(self, card: types.AgentCard) -> None:
        text = _takes(card, "text/plain", "text", "text/markdown")
        data = _takes(card, "application/json", "data", "json")
        if text != data and not self._text_only:
            self._sends_text, self._sends_data = text, data
            kind = "text" if text else "data"
            self._notify(f"{self.label} is sent only {kind}, as its card's input modes ask.")


class _A2AAgent(Correspondent):
    """One episode's conversation, which is one context."""

    def __init__(self, player: A2APlayer, journal: Journal) -> None:
        self._player = player
        self._journal = journal
        self._cookies = httpx.Cookies()
        self._replies = Replies(player)
        self._moves: Callable[[Sequence[types.Part]], Iterable[object]] = calls_in
        """Finds what an answer is wanted for."""
        self._context: str | None = None
        self._task: str | None = None
        self._outside: tuple[str, _Data, str] | None = None
        """A first message and its answer, if they are in no context. The next tells them."""
        self._parts_read: dict[str, list[types.Part]] = {}
        self._messages_read: set[str] = set()

    async def take_turn(self, turn: Turn) -> None:
        """Each message says the same twice: as text for a model, and as data for a program."""
        text, data = turn.text, dict[str, Any](news=turn.text, facts=turn.facts)
        if self._context is None:
            tools = [tool.definition() for tool in turn.tools]
            brief = turn.brief.text()
            text = f"{brief}\n\nYour tools:\n{json.dumps(tools)}\n{_HOW_TO_ANSWER}\n\n{text}"
            data |= {"game": turn.game, "seat": turn.seat, "brief": brief, "tools": tools}
        reminded = False
        while not turn.done:
            parts = await self._ask(turn, text, data)
            calls = plain(list(calls_in(parts)), self._player.secrets)
            self._replies.check(str(calls) if calls else words_in(parts))
            if not calls and reminded:
                self.forfeit_cause = WROTE_PROSE
                return
            reminded = reminded or not calls
            results = [turn.call(tool, arguments).text for tool, arguments in calls]
            text = "\n".join(results) or _HOW_TO_ANSWER
            data = {"result": text}

    async def write(self, desk: Desk) -> None:
        """It is sent text alone, as a person would send it."""
        self._moves = words_in
        text = desk.letter if self._context else f"{desk.brief}\n\n{desk.letter}"
        words = plain(words_in(await self._ask(desk.turn, text, {})), self._player.secrets)
        self._replies.check(words, desk)
        desk.say(words)

    async def _ask(self, turn: Turn, text: str, data: _Data) -> Sequence[types.Part]:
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
        said = answer if isinstance(answer, types.Message) else answer.status.message
        reported = MessageToDict(said.metadata)  # A task's own would be read twice.
        note_actions(turn, plain(reported.get(ACTIONS), self._player.secrets))
        if isinstance(spent := reported.get(USAGE), dict) and spent:
            await Usage.sent(spent).report(self._player, self._journal, turn)
        if isinstance(answer, types.Message):
            return apart([part] for part in answer.parts)
        state = answer.status.state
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


def _takes(card: types.AgentCard, media_type: str, *other_names: str) -> bool:
    modes = [*card.default_input_modes, *(m for skill in card.skills for m in skill.input_modes)]
    bare = (mode.partition(";")[0].strip().lower() for mode in modes)
    return any(mode in other_names or fnmatch(media_type, mode) for mode in bare)


def _is_refusal(error: BaseException | None) -> bool:
    while error is not None:
        if isinstance(error, httpx.HTTPStatusError):
            return error.response.status_code in (401, 403)
        error = error.__cause__
    return False
