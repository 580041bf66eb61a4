"""An export, loaded by `datasets` and rendered by TRL's chat templates. It needs no torch."""

import json
from importlib.util import find_spec
from pathlib import Path

import pytest

import dutybench
from support.training import calls_in, exported

REASON = "needs TRL's templates: make test-harnesses"
datasets = pytest.importorskip("datasets", reason=REASON)
templating = pytest.importorskip("transformers.utils.chat_template_utils", reason=REASON)

TEMPLATES = (
    *("qwen3", "qwen2_5", "qwen3_5_think", "qwen3_6", "qwen3_coder", "llama3_1", "llama3_2"),
    *("gptoss", "glm4moe", "glm5", "nemotron_3_nano", "olmo3_instruct"),
)


def rendered(name, chat):
    template = Path(find_spec("trl").origin).parent / "chat_templates" / f"{name}.jinja"
    [text], _ = templating.render_jinja_template(
        [chat["messages"]],
        tools=chat["tools"],
        chat_template=template.read_text(encoding="utf-8"),
        bos_token="",
        eos_token="",
    )
    return text


def test_every_template_shows_each_call_once_encoded(expert):
    _, chats = exported("run", "trl")
    dutybench.export("run", "chats.jsonl", format="trl")
    loaded = datasets.load_dataset("json", data_files="chats.jsonl", cache_dir="cache")["train"]
    assert len(loaded) == len(chats) == 6
    for row, chat in zip(loaded, chats, strict=True):
        prices = [made["price"] for tool, made in calls_in(chat) if tool == "propose_deal"]
        assert prices
        for name in TEMPLATES:
            text = rendered(name, row)
            assert text == rendered(name, chat), name
            assert '\\"price\\"' not in text, name
            assert all(json.dumps(price) in text for price in prices), name
