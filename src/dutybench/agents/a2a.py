"""An agent behind an A2A server. Each episode is one context."""

import asyncio
import json
import os
import re
from collections.abc import AsyncIterator, Iterator, Sequence
from dataclasses import replace
from typing import Any
from urllib.parse import urlsplit
from uuid import uuid4

from dutybench.agents.player import Player, Transport
from dutybench.agents.spec import Spec
from dutybench.core.agent import Agent, Seat, Turn
from dutybench.core.errors import EpisodeError, InputError, missing_extra
from dutybench.core.journal import Journal
from dutybench.core.secrets import redact
from dutybench.core.tools import MAX_ARGUMENT_CHARACTERS

try:
    import httpx
    from a2a import helpers, types
    from a2a.client import (
        A2ACardResolver,
        AgentCardResolutionError,
        Client,
        ClientConfig,
        ClientFactory,
    )
    from a2a.utils.errors import MethodNotFoundError, UnsupportedOperationError
except ModuleNotFoundError:
    raise missing_extra("An A2A agent", "a2a") from None

_HOW_TO_ANSWER = 'Answer with a tool call in JSON: {"tool": NAME, "arguments": {...}}.'
_CARD = "/.well-known/agent-card.json"
_CARD_PATH = re.compile(r"/\.well-known/[\w.-]+$")
_POLL_SECONDS = 0.25
_BUSY = (types.TaskState.TASK_STATE_SUBMITTED, types.TaskState.TASK_STATE_WORKING)
_ANSWERED = (
    types.TaskState.TASK_STATE_COMPLETED,
    types.TaskState.TASK_STATE_INPUT_REQUIRED,
    types.TaskState.TASK_STATE_REJECTED,  # The agent's own refusal to answer, which is scored.
)


class A2APlayer(Player):
    def __init__(self, spec: Spec, transport: Transport) -> None:
        spec.allow("api_key_env", "version")
        self._url = _CARD_PATH.sub("", spec.head.removeprefix("a2a:")).rstrip("/")
        if not re.fullmatch(r"https?://[^/@\s?]+(/[^\s?]*)?", self._url):
            raise InputError(
                "Write an A2A agent as a2a:http://HOST:PORT, with api_key_env=NAME for a token."
            )
        self._variable = spec.get("api_key_env")
        if self._variable and not re.fullmatch(r"[A-Z_][A-Z0-9_]*", self._variable, re.IGNORECASE):
            raise InputError("api_key_env takes the name of a variable, not the token itself.")
        version = spec.get("version")
        self.label = (
            spec.get("name") or f"a2a:{self._url}{f',version={version}' if version else ''}"
        )
        self.identity = ["a2a", self._url, version]
        self._timeout = transport.timeout
        self._http: httpx.AsyncClient | None = None
        self._client: Client | None = None
        self._streaming_client: Client | None = None
        self._connecting = asyncio.Lock()

    @property
    def _token(self) -> str:
        return os.environ.get(self._variable, "").strip() if self._variable else ""

    def check(self) -> None:
        if self._variable and not self._token:
            raise InputError(f"Set {self._variable}, in the environment or in .env.")

    def join(self, seat: Seat, journal: Journal) -> Agent:
        return _A2AAgent(self)

    async def close(self) -> None:
        if self._http:
            await self._http.aclose()
        self._http = self._client = self._streaming_client = None

    async def send(self, message: types.Message) -> types.Message | types.Task:
        """Never retried: the agent may have acted on a message whose answer was lost."""
        try:
            async with asyncio.timeout(self._timeout):
                return await self._exchange(message)
        except TimeoutError:
            raise EpisodeError(f"It timed out after {self._timeout:g} s (--timeout).") from None
        except Exception as error:
            if _is_refusal(error):
                advice = f"Check {self._variable}" if self._variable else "Add api_key_env=NAME"
                raise InputError(f"The server refuses access. {advice}.") from None
            if isinstance(error, AgentCardResolutionError):
                cause = f"HTTP {error.status_code}" if error.status_code else error.__cause__
                raise self.failure(
                    f"No agent card could be read at {self._url}{_CARD}: {cause}. "
                    "Is the server running, and is this its address?"
                ) from None
            raise self.failure(f"{type(error).__name__}: {error}") from None

    def failure(self, reason: str) -> EpisodeError:
        return EpisodeError(redact(reason, self._token)[:MAX_ARGUMENT_CHARACTERS])

    async def _exchange(self, message: types.Message) -> types.Message | types.Task:
        client = await self._connect()
        request = types.SendMessageRequest(message=message)
        try:
            task = await _gathered(client.send_message(request))
        except (MethodNotFoundError, UnsupportedOperationError):
            if self._streaming_client is None:
                raise
            # A server that only streams has turned the message away unread.
            task = await _gathered(self._streaming_client.send_message(request))
        if isinstance(task, types.Message):
            return task
        while task.status.state in _BUSY:
            await asyncio.sleep(_POLL_SECONDS)
            task = await client.get_task(types.GetTaskRequest(id=task.id))
        return task

    async def _connect(self) -> Client:
        async with self._connecting:
            if self._http is None:
                self._http = httpx.AsyncClient(
                    headers={"Authorization": f"Bearer {self._token}"} if self._token else {},
                    timeout=None,
                    limits=httpx.Limits(max_connections=None, keepalive_expiry=1),
                )
            if self._client is None:
                card = await A2ACardResolver(self._http, self._url).get_agent_card()
                # Whatever host the card names, the token and the tasks go to the user's choice.
                chosen = urlsplit(self._url)
                for interface in card.supported_interfaces:
                    interface.url = chosen._replace(path=urlsplit(interface.url).path).geturl()
                config = ClientConfig(
                    streaming=False,
                    httpx_client=self._http,
                    supported_protocol_bindings=["JSONRPC", "HTTP+JSON"],
                )
                self._client = ClientFactory(config).create(card)
                if card.capabilities.streaming:
                    streaming = ClientFactory(replace(config, streaming=True))
                    self._streaming_client = streaming.create(card)
            return self._client


async def _gathered(answers: AsyncIterator[types.StreamResponse]) -> types.Message | types.Task:
    """One answer, or a stream's updates put together as their task."""
    task = types.Task()
    async for answer in answers:
        if answer.HasField("message"):
            return answer.message
        if answer.HasField("task"):
            task = answer.task
        elif answer.HasField("status_update"):
            update = answer.status_update
            task.id, task.context_id = update.task_id, update.context_id
            task.history.append(task.status.message)
            task.status.CopyFrom(update.status)
        else:
            piece = answer.artifact_update.artifact
            begun = next((a for a in task.artifacts if a.artifact_id == piece.artifact_id), None)
            if begun is not None and answer.artifact_update.append:
                begun.parts.extend(piece.parts)
            else:
                (task.artifacts.add() if begun is None else begun).CopyFrom(piece)
    return task


class _A2AAgent(Agent):
    """Each message says the same twice: as text for a model, and as data for a program."""

    def __init__(self, player: A2APlayer) -> None:
        self._player = player
        self._context = uuid4().hex
        self._task: str | None = None
        self._parts_read: dict[str, list[types.Part]] = {}
        self._messages_read: set[str] = set()
        self._briefed = False

    async def take_turn(self, turn: Turn) -> None:
        text, data = turn.text, dict[str, Any](news=turn.text)
        if not self._briefed:
            self._briefed = True
            tools = [tool.definition() for tool in turn.tools]
            brief = turn.brief.text()
            text = f"{brief}\n\nYour tools:\n{json.dumps(tools)}\n{_HOW_TO_ANSWER}\n\n{text}"
            data |= {"game": turn.game, "seat": turn.seat, "brief": brief, "tools": tools}
        reminded = False
        while not turn.done:
            calls = list(_calls_in(await self._ask(text, data)))
            if not calls and reminded:
                return
            reminded = reminded or not calls
            results = [turn.call(tool, arguments).text for tool, arguments in calls]
            text = "\n".join(results) or _HOW_TO_ANSWER
            data = {"result": text}

    async def _ask(self, text: str, data: dict[str, Any]) -> Sequence[types.Part]:
        parts = [helpers.new_text_part(text), helpers.new_data_part(data)]
        message = helpers.new_message(
            parts, context_id=self._context, task_id=self._task, role=types.Role.ROLE_USER
        )
        answer = await self._player.send(message)
        self._context = answer.context_id or self._context
        if isinstance(answer, types.Message):
            return list(answer.parts)
        state, said = answer.status.state, answer.status.message
        if state not in _ANSWERED:
            ending = types.TaskState.Name(state).removeprefix("TASK_STATE_").lower()
            raise self._player.failure(
                f"Its task ended as {ending}. {helpers.get_message_text(said)}"
            )
        if answer.id != self._task:
            self._parts_read.clear()
        self._task = answer.id if state == types.TaskState.TASK_STATE_INPUT_REQUIRED else None
        return self._new_in(answer)

    def _new_in(self, task: types.Task) -> Sequence[types.Part]:
        """What holds its move. A task that goes on returns all that it said before, too."""
        added: list[types.Part] = []
        for artifact in task.artifacts:
            parts, read = list(artifact.parts), self._parts_read.get(artifact.artifact_id, [])
            added += parts[len(read) :] if parts[: len(read)] == read else parts
            self._parts_read[artifact.artifact_id] = parts
        earlier = [m for m in task.history if m.role == types.Role.ROLE_AGENT]
        unread = [m.parts for m in earlier if m.message_id not in self._messages_read]
        self._messages_read.update(m.message_id for m in (*earlier, task.status.message))
        places = [added, task.status.message.parts, *reversed(unread)]
        if not any(places) and len(task.artifacts) == 1:
            return list(task.artifacts[0].parts)  # It wrote the same move over its last one.
        return next((parts for parts in places if any(_calls_in(parts))), [])


def _calls_in(parts: Sequence[types.Part]) -> Iterator[tuple[str, Any]]:
    """From data parts, or failing that from JSON anywhere in the text."""
    from_data = [call for value in helpers.get_data_parts(parts) for call in _calls_of(value)]
    yield from from_data
    text = "" if from_data else "".join(helpers.get_text_parts(parts))[:MAX_ARGUMENT_CHARACTERS]
    decoder = json.JSONDecoder(strict=False)
    end = 0
    while (start := text.find("{", end)) >= 0:
        try:
            value, end = decoder.raw_decode(text, start)
        except (ValueError, RecursionError):
            end = start + 1
        else:
            yield from _calls_of(value)


def _calls_of(value: Any) -> Iterator[tuple[str, Any]]:
    for call in value if isinstance(value, list) else [value]:
        if not isinstance(call, dict):
            continue
        # Other things have a name too: a contact, or a trace of the agent's own tools.
        is_call = "arguments" in call or len(call) == 1
        if tool := call.get("tool") or (is_call and call.get("name")):
            yield str(tool), call.get("arguments")


def _is_refusal(error: BaseException | None) -> bool:
    while error is not None:
        if isinstance(error, httpx.HTTPStatusError):
            return error.response.status_code in (401, 403)
        error = error.__cause__
    return False
