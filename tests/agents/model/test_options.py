import json
import sys

import pytest

from dutybench.agents.player import Price
from dutybench.core.errors import InputError
from support.model_seat import make_player

URL = "base_url=http://127.0.0.1:9/v1"


@pytest.mark.parametrize(
    ("spec", "said"),
    [
        ("opnai:gpt-5.4", "Did you mean 'openai'?"),
        ("gemini:gemini-3-flash-preview", "Gemini is google:"),
        ("gateway/nobody:model", "Unknown provider"),
        ("openai:", "PROVIDER:MODEL"),
        ("openai:gpt-5.4,efort=high", "Did you mean 'effort'?"),
        ("openai:gpt-5.4,effort=huge", "effort: Input should be"),
        ("openai:gpt-5.4,effort=low,effort=high", "given twice"),
        ("openai:gpt-5.4,temperature=warm", "temperature"),
        ("openai:gpt-5.4,temperature=nan", "temperature"),
        ("openai:gpt-5.4,max_tokens=0", "max_tokens"),
        ("openai:gpt-5.4,price_in=1", "price_out: is missing"),
        ("openai:gpt-5.4,price_in=-1,price_out=1", "price_in"),
        ("openai:gpt-5.4,base_url=localhost:8000", "must be a URL"),
        ("openai:gpt-5.4,base_url=http://127.0.0.1:port", "must be a URL"),
        ("openai:gpt-5.4,thinking_budget=2000", "Use effort"),
        ("openai:gpt-5.4,effort=high,cot=true", "without reasoning"),
        ("openai:gpt-5.4,api_version=2025-01-01", "api_version does not apply"),
        ("openai:gpt-4.1,effort=high", "cot=true"),
        ("openai-chat:gpt-5.4,effort=high", "Responses API"),
        ("anthropic:claude-sonnet-4-6,effort=low,thinking_budget=2000", "not both"),
        ("anthropic:claude-sonnet-4-6,thinking_budget=10", "at least 1024"),
        ("anthropic:claude-sonnet-4-6,thinking_budget=2000,max_tokens=2000", "must be above"),
        ("anthropic:claude-haiku-4-5,effort=low,tool_choice=required", "Drop tool_choice"),
        ("google:gemini-3-flash-preview,parallel_tool_calls=false", "does not apply"),
        (f"azure:gpt-4.1,{URL},{URL},deployment=a,deployment=b,deployment=c", "equally often"),
        ('openai:gpt-5.4,summarizer="openai:gpt-4.1,cot=true"', "not apply to a summarizer"),
        ("openai:gpt-5.4,summarizer=reasonable", "PROVIDER:MODEL"),
    ],
)
def test_a_bad_spec_gets_one_clear_message(spec, said):
    with pytest.raises(InputError) as raised:
        make_player(spec)
    assert said in str(raised.value)
    assert "\n" not in str(raised.value)


def test_a_missing_sdk_gets_the_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "groq", None)
    monkeypatch.delitem(sys.modules, "pydantic_ai.providers.groq", raising=False)
    with pytest.raises(InputError, match=r'pip install "pydantic-ai-slim\[groq\]"'):
        make_player("groq:llama-3.3-70b-versatile")


@pytest.mark.parametrize(
    ("spec", "variable"),
    [
        ("openai:gpt-5.4", "OPENAI_API_KEY"),
        ("anthropic:claude-sonnet-4-6", "ANTHROPIC_API_KEY"),
        ("google:gemini-3-flash-preview", "GOOGLE_API_KEY"),
        ("azure:gpt-4.1", "AZURE_OPENAI_API_KEY"),
        (f"azure:gpt-4.1,{URL},api_key_env=AZURE_EAST", "AZURE_EAST"),
        ("ollama:qwen3", "OLLAMA_BASE_URL"),
        (f"openai-chat:mine,{URL},summarizer=openai:gpt-4.1", "OPENAI_API_KEY"),
    ],
)
def test_a_player_needs_no_key_until_it_is_checked(spec, variable):
    player = make_player(spec)
    with pytest.raises(InputError, match=variable):
        player.check()


@pytest.mark.parametrize("pasted", ["sk-proj-4f9a8b7c6d5e", "gsk_4f9a8b7c6d5e4f9a8b7c6d5e"])
def test_a_key_pasted_as_the_variable_is_not_repeated(pasted):
    with pytest.raises(InputError, match=r"api_key_env .* not the key.* in \.env") as raised:
        make_player(f"openai:gpt-5.4,api_key_env={pasted}").check()
    assert pasted not in str(raised.value)


def test_a_key_that_cannot_be_a_header_is_refused_unseen(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-first\nsecond")
    with pytest.raises(InputError, match="OPENAI_API_KEY holds characters") as raised:
        make_player("openai:gpt-5.4").check()
    assert "first" not in str(raised.value)


def test_identity_is_what_can_change_an_episode():
    plain = make_player(f"openai:gpt-5.4,{URL},effort=high,top_p=1")
    same = make_player(
        "openai:gpt-5.4,top_p=1.0,effort=HIGH,base_url=http://me:hunter2@127.0.0.1:9/v1/?key=abc,"
        "base_url=http://127.0.0.1:10/v1,api_key_env=MINE,price_in=1,price_out=2,name=x,cot=false",
        timeout=1,
    )
    assert same.identity == plain.identity
    others = [
        f"openai:gpt-5.2,{URL},effort=high,top_p=1",
        f"openai:gpt-5.4,{URL},effort=low,top_p=1",
        f"openai:gpt-5.4,{URL},effort=high,top_p=1,deployment=mine",
        f"openai:gpt-5.4,{URL},effort=high,top_p=1,summarizer=openai:gpt-4.1",
        "openai:gpt-5.4,effort=high,top_p=1",
    ]
    identities = {json.dumps(make_player(spec).identity) for spec in others}
    assert len(identities | {json.dumps(plain.identity)}) == len(others) + 1


@pytest.mark.parametrize(
    ("model", "variable"),
    [
        ("openai:gpt-5.4", "OPENAI_BASE_URL"),
        ("openai-chat:mine", "OPENAI_BASE_URL"),
        ("anthropic:mine", "ANTHROPIC_BASE_URL"),
        ("google:mine", "GOOGLE_GEMINI_BASE_URL"),
        ("azure-responses:mine", "AZURE_OPENAI_ENDPOINT"),
        ("ollama:mine", "OLLAMA_BASE_URL"),
    ],
)
def test_a_server_named_in_the_environment_is_part_of_identity(monkeypatch, model, variable):
    unset, written = make_player(model).identity, make_player(f"{model},{URL}").identity
    monkeypatch.setenv(variable, "http://me:hunter2@127.0.0.1:9/v1/?key=abc")
    assert make_player(model).identity == written != unset
    monkeypatch.setenv(variable, "http://127.0.0.1:10/v1")
    assert make_player(model).identity not in (written, unset)
    assert make_player(f"{model},{URL}").identity == written
    monkeypatch.setenv(variable, "localhost:8000")
    with pytest.raises(InputError, match=f"{variable} must be a URL"):
        make_player(model)


def test_the_label_is_the_name_or_the_model_with_its_behaviour():
    spec = f"openai-chat:mine,{URL},temperature=0,cot=yes,price_in=1,price_out=1"
    assert make_player(spec).label == "openai-chat:mine,cot=true,temperature=0"
    assert make_player(f"{spec},name=ours").label == "ours"


def test_prices_are_known_offline_or_given():
    assert make_player("anthropic:claude-sonnet-4-6").price == Price(3, 15)
    assert make_player("azure:gpt-4.1,deployment=east").price == Price(2, 8)
    assert make_player(f"openai-chat:mine,{URL}").price is None
    assert make_player("openai:gpt-5.4,summarizer=ollama:mine").price is None
    assert make_player("openai:gpt-5.4,price_in=0,price_out=0.5").price == Price(0, 0.5)


def test_the_guess_at_output_grows_with_reasoning_up_to_the_limit():
    options = ["max_tokens=50", "effort=none", "effort=low", "effort=high"]
    guesses = [make_player(f"openai:gpt-5.4,{option}").output_tokens_guess for option in options]
    assert guesses == sorted(set(guesses))
    assert guesses[0] == 50
