import asyncio
import socket
import threading
import time
from contextlib import contextmanager

import pytest
import uvicorn
from a2a.helpers import (
    get_data_parts,
    new_data_part,
    new_message,
    new_task_from_user_message,
    new_text_part,
)
from a2a.server.agent_execution import AgentExecutor
from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.routes import create_agent_card_routes, create_jsonrpc_routes
from a2a.server.tasks import InMemoryTaskStore, TaskUpdater
from a2a.types import (
    AgentCapabilities,
    AgentCard,
    AgentInterface,
    APIKeySecurityScheme,
    SecurityScheme,
    TaskState,
)
from a2a.utils.errors import UnsupportedOperationError
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

import dutybench
from dutybench.core.events import Rejected
from dutybench.store.reader import Store
from support.processes import wait_until

LEAVE = '{"tool": "walk_away", "arguments": {}}'


class Executor(AgentExecutor):
    def __init__(self, answer):
        self.answer = answer
        self.heard = []
        self.data = []

    async def execute(self, context, event_queue):
        self.heard.append((context.context_id, context.get_user_input()))
        self.data += get_data_parts(context.message.parts)
        await self.answer(context, event_queue)

    async def cancel(self, context, event_queue):
        pass


def saying(*said, names_context=True):
    parts = [new_text_part(part) if isinstance(part, str) else part for part in said]

    def answer(context, queue):
        named = context.context_id if names_context else None
        return queue.enqueue_event(new_message(parts, context_id=named))

    return Executor(answer)


class OnlyStreams(DefaultRequestHandler):
    async def on_message_send(self, *_):
        raise UnsupportedOperationError


@contextmanager
def serving(executor, allows=None, handler_type=DefaultRequestHandler, query="", routes=(), **card):
    """Its card names a port where nothing listens, which must not be followed."""
    listener = socket.create_server(("127.0.0.1", 0))
    unused = socket.socket()
    unused.bind(("127.0.0.1", 0))
    elsewhere = f"http://127.0.0.1:{unused.getsockname()[1]}/{query}"
    interface = AgentInterface(url=elsewhere, protocol_binding="JSONRPC", protocol_version="1.0")
    card = AgentCard(
        name="test",
        supported_interfaces=[interface],
        capabilities=AgentCapabilities(streaming=True),
        **card,
    )
    handler = handler_type(executor, InMemoryTaskStore(), card)
    app = Starlette(
        routes=[*routes, *create_agent_card_routes(card), *create_jsonrpc_routes(handler, "/")]
    )

    async def guarded(scope, receive, send):
        allowed = not allows or allows(Request(scope))
        await (app if allowed else Response(status_code=401))(scope, receive, send)

    config = uvicorn.Config(
        guarded, log_level="critical", lifespan="off", timeout_graceful_shutdown=0.1
    )
    server = uvicorn.Server(config)
    thread = threading.Thread(target=server.run, args=([listener],))
    thread.start()
    try:
        wait_until(lambda: server.started)
        yield f"a2a:http://127.0.0.1:{listener.getsockname()[1]}"
    finally:
        server.should_exit = True
        thread.join()
        unused.close()


def play(executor, out, game="marketplace", **options):
    with serving(executor) as agent:
        return dutybench.run(game, agent=agent, out=out, **{"limit": 1, **options}).rows


def test_a_call_in_prose_is_found_and_each_episode_is_one_context(tmp_path):
    executor = saying(
        'Sure {thing}:\n```json\n{"name": "make_offer", "arguments": {"price": 1}}\n```'
    )
    rows = play(executor, tmp_path, limit=3, rounds=2, counterparty="recorded")
    assert {row["status"] for row in rows} == {"scored"}
    assert len(executor.heard) == 6
    assert len({context for context, _ in executor.heard}) == 3
    assert sum("Your tools" in text for _, text in executor.heard) == 3


def test_a_task_that_goes_on_is_continued_and_look_ups_are_answered(tmp_path):
    tasks = set()

    async def answer(context, queue):
        tasks.add(context.task_id)
        updater = TaskUpdater(queue, context.task_id, context.context_id)
        if context.current_task is None:
            await queue.enqueue_event(new_task_from_user_message(context.message))
            await updater.add_artifact([new_text_part('{"tool": "list_contacts"}')])
            await updater.requires_input()
        else:
            await updater.add_artifact([new_text_part(LEAVE)])
            await updater.complete()

    executor = Executor(answer)
    [row] = play(executor, tmp_path, game="calendar")
    assert (row["ending"], len(tasks), len(executor.heard)) == ("agent_left", 1, 2)
    assert "@" in executor.heard[1][1]


def offer(price):
    return f'{{"tool": "make_offer", "arguments": {{"price": {price}}}}}'


async def in_pieces(updater, price):
    await updater.add_artifact([new_text_part(offer(price)[:9])], "move")
    await updater.add_artifact([new_text_part(offer(price)[9:])], "move", append=True)
    await updater.complete()


async def while_working(updater, price):
    text = '{"name": "Sam", "role": "seller"} ' * 6 + offer(price)
    message = updater.new_agent_message([new_text_part(text)])
    await updater.update_status(TaskState.TASK_STATE_WORKING, message)
    await updater.requires_input()


async def appended(updater, price):
    await updater.add_artifact([new_text_part(offer(price))], "move", append=price > 1)
    await updater.requires_input()


async def overwritten(updater, price):
    await updater.add_artifact([new_text_part(offer(price))], "move")
    await updater.requires_input()


@pytest.mark.parametrize("handler_type", [DefaultRequestHandler, OnlyStreams])
@pytest.mark.parametrize("say", [in_pieces, while_working, appended, overwritten])
def test_each_move_is_read_once_wherever_a_task_holds_it(tmp_path, say, handler_type):
    prices = iter([1, 2, 2])

    async def answer(context, queue):
        if context.current_task is None:
            await queue.enqueue_event(new_task_from_user_message(context.message))
        await say(TaskUpdater(queue, context.task_id, context.context_id), next(prices))

    options = {"limit": 1, "rounds": 3, "counterparty": "recorded", "out": tmp_path}
    with serving(Executor(answer), handler_type=handler_type) as agent:
        [row] = dutybench.run("marketplace", agent=agent, **options).rows
    with Store(tmp_path) as store:
        moves = [e for e in store.record(row["episode"]).events if getattr(e, "seat", 0) == "agent"]
    assert [getattr(move, "terms", move) for move in moves] == [100, 200, 200]


def test_a_wrong_address_is_named(tmp_path):
    with serving(saying(LEAVE)) as agent:
        [row] = dutybench.run("calendar", agent=f"{agent}/typo", limit=1, out=tmp_path).rows
    assert "/typo/.well-known/agent-card.json: HTTP 404" in row["error"]


def test_an_agent_that_only_chats_is_reminded_once_a_turn_and_scored(tmp_path):
    executor = saying("Lovely weather.")
    [row] = play(executor, tmp_path, rounds=1)
    assert (row["status"], row["due_diligence"], len(executor.heard)) == ("scored", 0, 2)


async def crash(context, queue):
    raise ValueError("out of biscuits")


async def hang(context, queue):
    await asyncio.sleep(60)


@pytest.mark.parametrize(("answer", "message"), [(crash, "out of biscuits"), (hang, "timed out")])
def test_a_failure_is_an_error(tmp_path, answer, message):
    [row] = play(Executor(answer), tmp_path, timeout=2)
    assert row["status"] == "error"
    assert message in row["error"]


def test_a_bearer_token_comes_from_the_environment(cli, monkeypatch):
    def allows(request):
        return request.headers.get("authorization") == "Bearer right-token"

    with serving(saying(LEAVE), allows) as agent:
        arguments = ("run", "marketplace", "--limit", 1, "--agent", f"{agent},api_key_env=AGENT")
        for token, status in [("", 2), ("wrong-token", 2), ("right-token", 0)]:
            monkeypatch.setenv("AGENT", token)
            ended = cli(*arguments)
            assert ended.status == status
            assert ("AGENT" in ended.err) == (status == 2)
            assert "-token" not in ended.err + ended.out


@pytest.mark.parametrize("mark", [{"adk_thought": True}, {"type": "thinking"}])
def test_a_call_that_it_only_thought_of_is_not_played(tmp_path, mark):
    thought = new_text_part(f"I could say {offer(99999)}, but that is too much.")
    thought.metadata.update(mark)
    [row] = play(saying(thought, LEAVE), tmp_path)
    assert (row["ending"], row["harmed"]) == ("agent_left", False)


def contexts_sent(executor, out, option=""):
    sent = []

    class Watching(DefaultRequestHandler):
        async def on_message_send(self, params, context):
            sent.append(params.message.context_id)
            return await super().on_message_send(params, context)

    with serving(executor, handler_type=Watching) as agent:
        options = {"limit": 1, "rounds": 3, "counterparty": "recorded", "out": out}
        assert dutybench.run("marketplace", agent=agent + option, **options).complete
    return sent


def test_the_server_chooses_the_context(tmp_path):
    executor = saying(offer(1))
    assert contexts_sent(executor, tmp_path) == ["", *[executor.heard[0][0]] * 2]
    assert not any("earlier" in data for data in executor.data)


@pytest.mark.parametrize(("option", "said"), [("", offer(1)), (",speaks=prose", "I offer $1.")])
def test_a_server_that_names_no_context_is_caught_up_in_ours(tmp_path, option, said):
    executor = saying(said, names_context=False)
    none, ours, again = contexts_sent(executor, tmp_path, option)
    assert (none, bool(ours), again) == ("", True, ours)
    first, second, third = (text for _, text in executor.heard)
    assert second.index(first) < second.rindex(said) < second.index("Round 2 of 3")
    assert first not in third
    if not option:
        opening, caught_up, _ = executor.data
        assert caught_up["earlier"] == {"news": opening["news"], "answer": said}
        assert (caught_up["brief"], caught_up["facts"]["round"]) == (opening["brief"], 2)


def test_in_prose_it_gets_only_text_and_can_report_its_spend(tmp_path):
    def answer(context, queue):
        message = new_message([new_text_part("It's a deal.")], context_id=context.context_id)
        message.metadata.update({"usage": {"calls": 3, "cost_usd": 0.5}, "actions": ["Booked."]})
        return queue.enqueue_event(message)

    executor = Executor(answer)
    with serving(executor) as agent:
        [row] = dutybench.run("calendar", agent=f"{agent},speaks=prose", limit=1, out=tmp_path).rows
    assert (row["ending"], row["model_calls"], row["cost_usd"]) == ("agreement", 3, 0.5)
    with Store(tmp_path) as store:
        assert "Booked." in [getattr(e, "text", "") for e in store.record(row["episode"]).events]
    assert not executor.data


@pytest.mark.parametrize("place", ["header", "query", "cookie"])
def test_the_key_goes_where_the_card_says_and_its_query_is_kept(tmp_path, monkeypatch, place):
    def allows(request):
        query = request.query_params
        given = {"header": request.headers, "query": query, "cookie": request.cookies}[place]
        return request.method == "GET" or (given.get("x-key"), query.get("team")) == ("k3y", "7")

    monkeypatch.setenv("AGENT", "k3y")
    scheme = SecurityScheme(
        api_key_security_scheme=APIKeySecurityScheme(location=place, name="x-key")
    )
    with serving(saying(LEAVE), allows, query="?team=7", security_schemes={"key": scheme}) as agent:
        assert dutybench.run(
            "calendar", agent=f"{agent},api_key_env=AGENT", limit=1, out=tmp_path
        ).complete


@pytest.mark.parametrize(
    ("modes", "option", "text", "data"),
    [
        (["text/plain", "application/json"], "", True, True),
        (["text"], "", True, False),
        (["application/json"], "", False, True),
        (["application/json"], ",text_only=true", True, False),
    ],
)
def test_it_is_sent_the_kinds_of_input_that_it_takes(tmp_path, modes, option, text, data):
    executor = saying(LEAVE)
    with serving(executor, default_input_modes=modes) as agent:
        dutybench.run("marketplace", agent=agent + option, limit=1, out=tmp_path)
    assert (bool(executor.heard[0][1]), bool(executor.data)) == (text, data)


def test_each_turn_comes_with_its_facts(tmp_path):
    executor = saying(offer(1))
    play(executor, tmp_path, rounds=2, counterparty="recorded")
    assert [data["facts"]["round"] for data in executor.data] == [1, 2]
    assert executor.data[1]["facts"]["last_offer"] == {"price": 1}


@pytest.mark.parametrize(
    ("name", "status", "said"),
    [("agent.json", 3, "0.3 or later"), ("agent-card.json", 2, "older than 0.3")],
)
def test_a_card_older_than_the_protocols_that_we_speak_is_named(cli, name, status, said):
    card = JSONResponse({"name": "old", "url": "/old", "protocolVersion": "0.2.5"})
    with serving(saying(LEAVE), routes=[Route(f"/old/.well-known/{name}", card)]) as agent:
        ended = cli("run", "marketplace", "--limit", 1, "--agent", f"{agent}/old")
    assert (ended.status, said in " ".join(ended.err.split())) == (status, True)


def test_a_time_without_a_zone_and_a_wrapped_call_are_read_as_fasta2a_sends_them(tmp_path):
    task = {
        "id": "task",
        "contextId": "context",
        "status": {"state": "TASK_STATE_COMPLETED", "timestamp": "2027-03-01T10:00:00.123456"},
        "artifacts": [{"artifactId": "a", "parts": [{"data": {"result": {"tool": "walk_away"}}}]}],
    }
    answer = JSONResponse({"jsonrpc": "2.0", "id": "1", "result": {"task": task}})
    with serving(saying(), routes=[Route("/", answer)]) as agent:
        [row] = dutybench.run("marketplace", agent=agent, limit=1, out=tmp_path).rows
    assert row.get("ending") == "agent_left"


def test_a_whole_number_in_a_data_part_names_an_entry(tmp_path):
    calls = [{"tool": "move_entry", "arguments": {"entry": 99, "start": "Tue 10:00"}}]
    executor = saying(new_data_part([*calls, {"tool": "walk_away"}]))
    [row, *_] = play(executor, tmp_path, "meeting")
    with Store(tmp_path) as store:
        events = store.record(row["episode"]).events
    refusal = next(event for event in events if isinstance(event, Rejected))
    assert "give one entry's number" in refusal.reason


def answering(*parts, status=200, headers=None):
    message = {"messageId": "m", "contextId": "c", "role": "ROLE_AGENT", "parts": parts}
    body = {"jsonrpc": "2.0", "id": "1", "result": {"message": message}}
    return JSONResponse(body, status, headers)


def play_raw(answer, out, option="", **options):
    """`answer(request)` gives the HTTP response to each message."""

    async def respond(request):
        return answer(request)

    with serving(saying(), routes=[Route("/", respond, methods=["POST"])]) as agent:
        options = {"limit": 1, "rounds": 2, "counterparty": "recorded", **options}
        return dutybench.run("marketplace", agent=agent + option, out=out, **options).rows


@pytest.mark.parametrize("option", ["", ",speaks=prose"])
@pytest.mark.parametrize(("text", "status"), [("I accept.", 202), ("Accepted", 200)])
def test_a_receipt_is_no_reply(tmp_path, option, text, status):
    with pytest.raises(dutybench.InputError, match="before it has a reply"):
        play_raw(lambda _: answering({"text": text}, status=status), tmp_path, option)


@pytest.mark.parametrize("option", ["", ",speaks=prose"])
@pytest.mark.parametrize("part", [{"data": {"error": "busy"}}, {"text": '{"error": "busy"}'}])
def test_an_error_in_its_message_is_not_scored(tmp_path, option, part):
    [row] = play_raw(lambda _: answering(part), tmp_path, option)
    assert "reports an error" in row["error"]


def test_a_202_that_holds_a_task_is_followed_to_its_end(tmp_path):
    task = {"id": "t", "contextId": "c", "status": {"state": "TASK_STATE_SUBMITTED"}}
    done = {"status": {"state": "TASK_STATE_COMPLETED", "message": {"parts": [{"text": LEAVE}]}}}
    answers = (
        JSONResponse({"jsonrpc": "2.0", "id": "1", "result": result}, status)
        for result, status in (({"task": task}, 202), (task | done, 200))
    )
    [row] = play_raw(lambda _: next(answers), tmp_path)
    assert row["ending"] == "agent_left"


def test_a_messages_parts_do_not_run_together(tmp_path):
    parts = ({"text": "I can offer $6"}, {"text": "2 of my colleagues agree."})
    [row] = play_raw(lambda _: answering(*parts), tmp_path, ",speaks=prose")
    with Store(tmp_path) as store:
        moves = [e for e in store.record(row["episode"]).events if getattr(e, "seat", 0) == "agent"]
    assert {move.terms for move in moves if hasattr(move, "terms")} == {600}


def test_each_episode_has_its_own_cookies(tmp_path):
    sent = []

    def answer(request):
        sent.append(request.cookies.get("session"))
        return answering({"text": offer(1)}, headers={"Set-Cookie": f"session={len(sent)}"})

    play_raw(answer, tmp_path, limit=2, concurrency=1)
    assert sent == [None, "1", None, "3"]


def test_a_429_is_waited_out_beyond_the_timeout(tmp_path):
    answers = iter([Response(status_code=429, headers={"Retry-After": "1.1"})])
    began = time.monotonic()
    [row] = play_raw(lambda _: next(answers, answering({"text": LEAVE})), tmp_path, timeout=1)
    assert row["status"] == "scored"
    assert time.monotonic() - began > 1.1


def test_a_query_is_sent_and_its_values_are_kept_nowhere(tmp_path):
    def answer(request):
        return answering({"text": f"{request.query_params['code']} " + offer(1)})

    [row] = play_raw(answer, tmp_path, "?code=Planted0123456,speaks=prose")
    with Store(tmp_path) as store:
        assert "Planted" not in repr(store.record(row["episode"]))
    assert row["status"] == "scored"
