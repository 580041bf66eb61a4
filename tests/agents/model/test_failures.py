"""What fails around a model, through the real SDKs."""

import asyncio
import logging
import socket
import traceback
from contextlib import ExitStack

import pytest

import dutybench
from dutybench.agents import retrying
from dutybench.core.errors import EpisodeError, InputError, RunStopped
from dutybench.store.reader import Store
from support.mock_provider import WIRES, Fault, MockProvider, Say, call
from support.model_seat import Auction, MemoryLedger, bid, make_player, run_closing, take_part

every_wire = pytest.mark.parametrize("wire", WIRES)
KEY = "sk-planted-0123456789"
FIRST_DELAY = retrying._FIRST_DELAY
PASSING = ["429", "500", "503", "408", "reset", "html", "truncated", "hollow"]


@pytest.fixture(autouse=True)
def short_backoff(monkeypatch):
    monkeypatch.setattr(retrying, "_FIRST_DELAY", 0.002)
    monkeypatch.setenv("MY_KEY", KEY)


def bid_at_once(players, count, lots=1):
    """Plays `count` auctions side by side, and gives each one's episode or exception."""

    async def together():
        seats = [players[n % len(players)] for n in range(count)]
        plays = [take_part(player, Auction(lots), MemoryLedger()) for player in seats]
        return await asyncio.gather(*plays, return_exceptions=True)

    return run_closing(together(), *players)


def errors(outcomes):
    return [outcome for outcome in outcomes if isinstance(outcome, Exception)]


@every_wire
def test_passing_faults_change_nothing_but_the_number_of_requests(mock, wire):
    auction = Auction(lots=len(PASSING) - 1)
    clean = bid(mock.spec(wire), auction)
    answers = [request.answer for request in mock.requests]
    mock.requests.clear()
    for kind, answer in zip(PASSING, answers, strict=True):
        mock.script += [Fault(kind), answer]
    faulty = bid(mock.spec(wire), Auction(auction.lots), retries=1)
    assert faulty.ledger.calls == clean.ledger.calls
    assert len(mock.requests) == 2 * len(PASSING)


@every_wire
@pytest.mark.parametrize("kind", ["500", "429", "reset", "hollow"])
def test_an_outage_is_an_error_after_our_retries_and_no_others(mock, wire, kind):
    mock.respond = lambda _: Fault(kind)
    ledger = MemoryLedger()
    with pytest.raises(EpisodeError, match=f"at {mock.url}.* failed after 3 tries"):
        bid(mock.spec(wire), ledger=ledger, retries=2)
    assert (len(mock.requests), ledger.calls) == (3, [])


@every_wire
def test_a_hung_request_times_out_and_is_tried_again(mock, wire):
    bid(mock.spec(wire), Auction(lots=1))  # The SDK's first call is slow to load.
    mock.script += [Fault("hang"), call("bid", price=5)]
    mock.respond = lambda _: call("bid", price=5)
    assert bid(mock.spec(wire), Auction(lots=1), timeout=0.3).bids == [5]


def test_a_timeout_names_the_option(mock):
    mock.respond = lambda _: Fault("hang")
    with pytest.raises(EpisodeError, match=r"no answer in 0.05 s \(--timeout\)"):
        bid(mock.spec(), timeout=0.05, retries=0)


@pytest.mark.parametrize("fault", ["hang", "504"])
def test_a_call_that_times_out_is_sent_twice_at_most_and_counts_as_spend(mock, fault):
    mock.respond = lambda _: Fault(fault)
    ledger = MemoryLedger()
    with pytest.raises(EpisodeError, match="timed out"):
        bid(mock.spec(price_in=1, price_out=1), ledger=ledger, timeout=0.5)
    assert len(mock.requests) <= 2
    assert [reply.cost_usd for reply in ledger.replies] == ledger.estimates
    assert len(ledger.estimates) == 2 and all(ledger.estimates)


def test_the_budget_stops_calls_that_time_out(mock, tmp_path):
    mock.respond = lambda _: Fault("hang")
    options = {"agent": mock.spec(price_in=2, price_out=8), "limit": 20, "out": tmp_path}
    for _ in range(2):
        ran = dutybench.run("marketplace", timeout=0.2, budget=0.01, **options)
        assert "budget" in ran.stopped
    with Store(tmp_path) as store:
        assert 0.005 < store.spent() <= 0.01
        assert not any(store.calls(row["episode"]) for row in store.rows())
    assert len(mock.requests) <= 4


def test_a_port_that_never_answered_is_given_up_early_and_with_advice(monkeypatch):
    waits = []
    monkeypatch.setattr(retrying.Setback, "delay", lambda _, failures: waits.append(failures) or 0)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unused.getsockname()[1]}/v1"
        with pytest.raises(EpisodeError, match=f"{url} refuses connections. Start the server"):
            bid(f"openai-chat:mine,base_url={url}", retries=8)
    assert max(waits) == 5


def test_a_server_that_has_answered_gets_every_retry_to_come_back():
    async def lose_the_server():
        with MockProvider() as mock:
            player = make_player(mock.spec(), retries=4)
            await take_part(player, Auction(lots=1), MemoryLedger())
        try:
            await take_part(player, Auction(lots=1), MemoryLedger())
        finally:
            await player.close()

    with pytest.raises(EpisodeError, match="failed after 5 tries: no connection"):
        asyncio.run(lose_the_server())


@pytest.mark.parametrize(
    ("status", "message"),
    [
        ("403", "Your account was flagged for violating our usage policies"),
        ("403", "Access denied by the company's content filter"),
        ("400", "invalid_prompt: Invalid request"),
        ("400", "Bad message: 'I flagged this with my manager'"),
    ],
)
def test_an_error_that_only_sounds_like_a_filtered_reply_is_not_scored(mock, status, message):
    mock.respond = lambda _: Fault(status, message=message)
    with pytest.raises(InputError, match=f"HTTP {status}"):
        bid(mock.spec())


@pytest.mark.parametrize(
    ("status", "message"),
    [
        ("400", "Invalid prompt: your prompt was flagged as potentially violating our policy"),
        ("403", "This model requires moderation. Your input was flagged for harassment"),
    ],
)
def test_a_flagged_prompt_is_a_filtered_reply(mock, status, message):
    mock.script += [Fault(status, message=message), call("bid", price=1)]
    assert bid(mock.spec(), Auction(lots=1)).ledger.faults == ["filtered", None]


def test_a_plain_word_given_as_the_key_stays_in_what_the_model_says(mock, monkeypatch):
    monkeypatch.setenv("MY_KEY", "anything")
    mock.script.append(call("bid", price=1, message="I would pay anything"))
    played = bid(mock.spec(api_key_env="MY_KEY"), Auction(lots=1))
    assert "I would pay anything" in repr(played.ledger.calls)


def test_where_nothing_ever_answered_only_the_first_call_is_patient(mock):
    mock.respond = lambda _: Fault("500")
    player = make_player(mock.spec(), retries=3)

    async def one_by_one():
        for _ in range(3):
            with pytest.raises(EpisodeError):
                await take_part(player, Auction(), MemoryLedger())
        mock.script += [call("bid", price=1), Fault("500"), Fault("500"), call("bid", price=2)]
        await take_part(player, Auction(), MemoryLedger())

    run_closing(one_by_one(), player)
    assert len(mock.requests) == 4 + 1 + 1 + 4


@every_wire
def test_retry_after_is_honoured(mock, wire):
    mock.script += [Fault("429", retry_after=0.3)]
    bid(mock.spec(wire), Auction(lots=1))
    assert mock.requests[1].at - mock.requests[0].at >= 0.3


@every_wire
@pytest.mark.parametrize(
    ("fault", "error_type", "said"),
    [
        (Fault("401"), InputError, "refuses the key in MY_KEY"),
        (Fault("403"), InputError, "refuses the key in MY_KEY"),
        (Fault("404"), InputError, "is not found"),
        (Fault("400", message="enable tools"), InputError, "very first request.*enable tools"),
        (Fault("quota"), RunStopped, "quota"),
        (Fault("429", retry_after=7200), RunStopped, "120 minutes"),
    ],
)
def test_what_cannot_pass_stops_every_episode_at_once(mock, wire, fault, error_type, said):
    mock.respond = lambda _: fault
    player = make_player(mock.spec(wire, api_key_env="MY_KEY"), concurrency=1)
    outcomes = bid_at_once([player], 5)
    assert [type(outcome) for outcome in outcomes] == [error_type] * 5
    with pytest.raises(error_type, match=said):
        raise outcomes[-1]
    assert len(mock.requests) == 1


def test_a_server_that_wants_a_key_says_how_to_give_one(mock):
    mock.key = KEY
    with pytest.raises(InputError, match="add api_key_env=OPENAI_API_KEY"):
        bid(mock.spec())


@every_wire
@pytest.mark.parametrize(("kind", "said"), [("400", "rejected"), ("too_long", "context window")])
def test_a_rejected_request_fails_its_episode_only_and_is_not_retried(mock, wire, kind, said):
    mock.script += [call("bid", price=1), Fault(kind)]
    with pytest.raises(EpisodeError, match=said):
        bid(mock.spec(wire))
    assert len(mock.requests) == 2


def test_a_404_from_a_model_that_has_answered_is_a_passing_fault(mock):
    mock.script += [call("bid", price=1), Fault("404"), call("bid", price=2)]
    assert bid(mock.spec()).bids == [1, 2]


@every_wire
def test_a_key_that_the_server_echoes_is_in_no_error_log_or_body(mock, wire, caplog):
    caplog.set_level(logging.INFO)
    spec, seen = mock.spec(wire, api_key_env="MY_KEY"), []
    straddling_the_cut = Fault("500", message="x" * 270 + KEY)
    for fault in (Fault("401"), Fault("500"), Fault("quota"), Fault("400"), straddling_the_cut):
        mock.script.append(fault)
        with pytest.raises((InputError, EpisodeError, RunStopped)) as raised:
            bid(spec, retries=0)
        assert raised.value.__context__ is None
        seen += traceback.format_exception(raised.value)
    mock.script.append(Say(KEY, [("bid", {"price": 1, "message": KEY})], thinking=KEY))
    played = bid(spec, Auction(lots=1))
    everything = repr([seen, played.ledger.calls, played.events, played.notices, caplog.text])
    assert "[hidden]" in everything
    assert KEY[:8] not in everything


def test_a_password_in_the_url_is_in_no_error_or_log(mock, caplog):
    caplog.set_level(logging.INFO)
    mock.respond = lambda request: Fault("500", message=f"{request.key} {request.path}")
    url = mock.url.replace("//", "//me:correct-horse@")
    with pytest.raises(EpisodeError) as raised:
        bid(f"openai-chat:mine,base_url={url}/v1?code=battery-staple", retries=0)
    assert "Basic [hidden] /v1/chat/completions?code=[hidden]" in str(raised.value)
    assert "correct-horse" not in f"{raised.value}{caplog.text}"


def test_concurrency_falls_under_429s_and_recovers_for_all_seats(mock):
    mock.latency, mock.capacity = 0.05, 2

    def lift_the_limit_later(request):
        if mock.counts["answered"] == 24:
            mock.capacity, mock.latency = None, 0.2
        return call("bid", price=1)

    mock.respond = lift_the_limit_later
    seats = [make_player(mock.spec(temperature=t), concurrency=8, retries=3) for t in (0, 1)]
    assert errors(bid_at_once(seats, 16, lots=6)) == []
    # Without the fall, each of the 24 answers would come with dozens of refusals.
    assert 0 < mock.counts["429"] <= 16
    assert max(request.in_flight for request in mock.requests[-30:]) in range(6, 9)


def test_the_default_retries_outlast_a_limit_by_the_minute(mock, monkeypatch):
    speed_up = 100
    monkeypatch.setattr(retrying, "_FIRST_DELAY", FIRST_DELAY / speed_up)
    monkeypatch.setattr(retrying, "_LONGEST_DELAY", retrying._LONGEST_DELAY / speed_up)
    mock.respond = lambda r: Fault("429") if r.at - mock.requests[0].at < 59 / speed_up else None
    assert all(bid(mock.spec()).bids)


def test_a_burst_of_429s_holds_everyone_back_and_does_not_deadlock(mock):
    mock.script += [Fault("429", retry_after=0.4)] * 4
    outcomes = bid_at_once([make_player(mock.spec(), concurrency=4)], 12)
    assert errors(outcomes) == []
    # The first 429 frees no place, and the second starts the pause.
    assert mock.requests[4].at - mock.requests[1].at >= 0.4


def test_a_fifth_of_calls_failing_costs_no_episode(mock):
    mock.fault_rate, mock.faults = 0.2, ("429", "500", "reset", "truncated")
    assert errors(bid_at_once([make_player(mock.spec())], 16, lots=2)) == []
    assert mock.counts["answered"] == 48 < mock.counts["requests"]


@pytest.fixture
def pair():
    with ExitStack() as stack:
        mocks = [stack.enter_context(MockProvider(latency=0.01)) for _ in range(2)]
        yield *mocks, f"{mocks[0].spec()},base_url={mocks[1].url}/v1"


def test_conversations_spread_over_endpoints_and_stay_where_they_are_cached(pair):
    east, west, spec = pair
    assert errors(bid_at_once([make_player(spec)], 6, lots=2)) == []
    for mock in (east, west):
        assert (
            sorted(len(request.messages) for request in mock.requests)
            == [1] * 3 + [3] * 3 + [6] * 3
        )


@pytest.mark.parametrize("kind", ["500", "reset", "429", "quota"])
def test_a_failing_endpoint_hands_over_to_the_next(pair, kind):
    east, west, spec = pair
    east.script.append(call("bid", price=1))
    east.respond = lambda _: Fault(kind)
    assert all(bid(spec, Auction(lots=4), retries=0).bids)
    assert (len(east.requests), len(west.requests)) == (2, 3)


def test_the_run_stops_only_when_every_quota_is_spent(pair):
    east, west, spec = pair
    east.respond = west.respond = lambda _: Fault("quota")
    with pytest.raises(RunStopped):
        bid(spec)
    assert (len(east.requests), len(west.requests)) == (1, 1)


def test_deployments_take_their_own_keys(mock, monkeypatch):
    monkeypatch.setenv("OTHER_KEY", "sk-other")
    options = "deployment=a,api_key_env=MY_KEY,deployment=b,api_key_env=OTHER_KEY"
    bid_at_once([make_player(f"azure:gpt-4.1,base_url={mock.url},{options}")], 2)
    assert {(r.model, r.key) for r in mock.requests} == {("a", KEY), ("b", "sk-other")}
