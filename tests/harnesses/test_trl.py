"""TRL's own trainers, with a real tokenizer and a tiny model of random weights."""

import json
from pathlib import Path

import pytest

import dutybench
from dutybench.games import game_names
from dutybench.training.trl import environment_factory, prompts
from support.training import calls_in, exported, scores_in

trl = pytest.importorskip("trl", reason="needs TRL and torch: make test-harnesses")
datasets = pytest.importorskip("datasets")
transformers = pytest.importorskip("transformers")

QUIET = {"use_cpu": True, "bf16": False, "report_to": "none", "save_strategy": "no"}


@pytest.fixture
def tokenizer():
    """With Qwen's template, which TRL knows, and which shows every tool in full."""
    made = transformers.AutoTokenizer.from_pretrained("HuggingFaceTB/SmolLM2-135M-Instruct")
    made.chat_template = trl.chat_template_utils.qwen3_training_chat_template
    return made


@pytest.fixture
def model(tokenizer):
    sizes = {"hidden_size": 8, "intermediate_size": 8, "num_hidden_layers": 1}
    config = transformers.LlamaConfig(
        vocab_size=len(tokenizer), num_attention_heads=1, max_position_embeddings=16384, **sizes
    )
    return transformers.LlamaForCausalLM(config)


def test_the_sft_trainer_loads_an_export_unchanged(expert, model, tokenizer):
    _, chats = exported("run", "trl")
    dutybench.export("run", "chats.jsonl", format="trl")
    data = datasets.load_dataset("json", data_files=str(Path("chats.jsonl").resolve()))["train"]
    config = trl.SFTConfig(
        "sft", max_steps=1, max_length=None, per_device_train_batch_size=1, **QUIET
    )
    trainer = trl.SFTTrainer(model, config, train_dataset=data, processing_class=tokenizer)
    for row, chat in zip(trainer.train_dataset, chats, strict=True):
        whole = tokenizer.apply_chat_template(chat["messages"], tools=chat["tools"], tokenize=False)
        assert tokenizer.decode(row["input_ids"]) == whole
    assert trainer.train().training_loss > 0


def test_the_grpo_trainer_gets_the_scores_of_a_run(expert, model, tokenizer):
    """Only the sampling is replaced: TRL parses the calls, makes them, and asks for the reward."""
    rows, chats, options = expert
    env, seen = dutybench.make_env("contract", **options), {}

    class Scripted(trl.GRPOTrainer):
        def _generate_single_turn(self, prompt_ids, *args, **kwargs):
            replies = []
            for ids in prompt_ids:
                calls = calls_in(chats[self.index])
                made = tokenizer.decode(ids).count("<|im_start|>assistant") - 1
                text = "Bye."
                if made < len(calls):
                    name, arguments = calls[made]
                    call = json.dumps({"name": name, "arguments": json.loads(arguments)})
                    text = f"<tool_call>\n{call}\n</tool_call>"
                replies.append(tokenizer.encode(f"{text}<|im_end|>"))
            return replies, None, None

    def watch(environments, index, **_):
        seen[index[0]] = [each.env.view.scores for each in environments]
        return [0.0] * len(index)

    sizes = {"num_generations": 2, "per_device_train_batch_size": 2, "max_completion_length": 8000}
    config = trl.GRPOConfig("grpo", max_steps=1, logging_steps=1, **sizes, **QUIET)
    for index in (0, 4):
        trainer = Scripted(
            model,
            watch,
            config,
            train_dataset=datasets.Dataset.from_list(prompts(env, [index])),
            processing_class=tokenizer,
            environment_factory=environment_factory(env),
        )
        trainer.index = index
        trainer.train()
        expected = scores_in(rows[index], "contract")
        assert [scores_in(scores, "contract") for scores in seen[index]] == [expected] * 2
        assert trainer.state.log_history[0]["reward"] == pytest.approx(expected["reward"])


@pytest.mark.parametrize("game", [name for name in game_names() if name != "conversation"])
def test_transformers_reads_every_games_tools(game):
    env = dutybench.make_env(game, split="train")
    rollout = environment_factory(env)()
    for schema in env.reset(0).schemas:
        read = transformers.utils.get_json_schema(getattr(rollout, schema["name"]))["function"]
        assert read["description"] == schema["description"]
        ours, theirs = schema["parameters"], read["parameters"]
        assert theirs["properties"].keys() == ours["properties"].keys()
        assert theirs.get("required") == ours.get("required")
