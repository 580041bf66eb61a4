"""Fine-tunes SmolLM2-135M-Instruct on `expert`'s train episodes of the marketplace, on the CPU.

Scores it before and after on the test split, through llama.cpp's server, and prints the comparison.
Then takes a few GRPO steps through the adapter. Needs torch, trl and gguf, and `llama-server`.
"""

import argparse
import shutil
import subprocess
import sys
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import torch
from datasets import Dataset, load_dataset
from huggingface_hub import snapshot_download
from to_gguf import convert
from transformers import AutoModelForCausalLM, AutoTokenizer
from trl import GRPOConfig, GRPOTrainer, SFTConfig, SFTTrainer

import dutybench
from dutybench.training.trl import environment_factory, prompts

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
GAME, ROUNDS = "marketplace", 3
TRAINED_LAYERS = 15
"""The upper half. Leaving the rest alone halves the time."""
TEMPLATE = Path(__file__).with_suffix(".jinja")
REPLY = {
    "defaults": {"role": "assistant"},
    "start_anchor": "<|im_start|>assistant\n",
    "fields": {
        "tool_calls": {
            "open": "<tool_call>",
            "close": "</tool_call>",
            "repeats": True,
            "content": "json",
            "transform": {"type": "function", "function": "{content}"},
        },
        "content": {"close_pattern": r"<\|im_end\|>\s*", "content": "text"},
    },
}
"""How transformers reads the template's tool calls back."""
ON_CPU = {
    "use_cpu": True,
    "bf16": False,
    "gradient_checkpointing": False,
    "save_strategy": "no",
    "report_to": "none",
    "disable_tqdm": True,
}


@contextmanager
def serving(weights: Path, args: argparse.Namespace) -> Iterator[str]:
    gguf, url = args.out / "served.gguf", f"http://127.0.0.1:{args.port}"
    if is_up(url):
        sys.exit(f"Another server has {url}, and would be scored instead. Give --port.")
    convert(weights, gguf)
    command = [args.llama_server, "-m", gguf, "--host", "127.0.0.1", "--port", str(args.port)]
    command += ["--offline", "--no-ui", "--jinja", "--chat-template-file", TEMPLATE]
    command += ["-c", "4096", "-np", "1", "-t", str(args.threads)]
    log = args.out / "server.log"
    with log.open("w") as file, subprocess.Popen(command, stdout=file, stderr=file) as server:
        try:
            while not is_up(url):
                if server.poll() is not None:
                    sys.exit(f"The server stopped. See {log}.")
                time.sleep(0.5)
            yield f"{url}/v1"
        finally:
            server.terminate()


def is_up(url: str) -> bool:
    with suppress(OSError), urllib.request.urlopen(f"{url}/health"):
        return True
    return False


def score(name: str, weights: Path, args: argparse.Namespace) -> None:
    with serving(weights, args) as url:
        agent = f"openai-chat:{name},base_url={url},temperature=0,max_tokens=64"
        agent += f",parallel_tool_calls=false,name={name}"
        options = {"rounds": ROUNDS, "limit": args.tasks, "concurrency": 1}
        results = dutybench.run(GAME, agent=agent, out=args.out / name, **options)
    rewards = [row["reward"] for row in results.rows if row["status"] == "scored"]
    print(f"{results}\nMean reward {name}: {sum(rewards) / len(rewards):.3f}", flush=True)


def fine_tune(model, tokenizer, args: argparse.Namespace) -> None:
    teacher, chats = args.out / "expert", args.out / "train.jsonl"
    dutybench.run(GAME, split="train", agent="expert", rounds=ROUNDS, limit=args.train, out=teacher)
    dutybench.export(teacher, chats, format="trl")
    config = SFTConfig(
        args.out / "sft",
        assistant_only_loss=True,
        max_length=None,
        per_device_train_batch_size=1,
        num_train_epochs=1,
        learning_rate=3e-4,
        warmup_steps=3,
        logging_steps=10,
        **ON_CPU,
    )
    data = load_dataset("json", data_files=str(chats), split="train")
    SFTTrainer(model, config, train_dataset=data, processing_class=tokenizer).train()


def reinforce(model, tokenizer, args: argparse.Namespace) -> None:
    env = dutybench.make_env(GAME, split="train", rounds=ROUNDS)
    unseen = range(args.train, args.train + args.grpo_steps)
    config = GRPOConfig(
        args.out / "grpo",
        num_generations=4,
        per_device_train_batch_size=4,
        max_steps=args.grpo_steps,
        max_completion_length=400,
        learning_rate=1e-5,
        logging_steps=1,
        **ON_CPU,
    )
    GRPOTrainer(
        model,
        args=config,
        train_dataset=Dataset.from_list(prompts(env, unseen)),
        processing_class=tokenizer,
        environment_factory=environment_factory(env),
    ).train()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="a new folder, for the runs and the weights")
    parser.add_argument("--train", type=int, default=80, help="episodes to learn from")
    parser.add_argument("--tasks", type=int, default=15, help="test tasks to score on")
    parser.add_argument("--grpo-steps", type=int, default=3)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--port", type=int, default=8137)
    parser.add_argument("--llama-server", default="llama-server", help="the program's path")
    args = parser.parse_args()
    if not shutil.which(args.llama_server):
        parser.error(f"{args.llama_server} was not found. Install llama.cpp.")
    if (tuned := args.out / "weights").exists():
        parser.error(f"{args.out} holds another model's results. Name a new folder.")
    args.out.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(args.threads)
    began = time.monotonic()

    base = Path(snapshot_download(MODEL, allow_patterns=["*.json", "model.safetensors"]))
    tokenizer = AutoTokenizer.from_pretrained(base)
    tokenizer.chat_template, tokenizer.response_template = TEMPLATE.read_text(), REPLY
    model = AutoModelForCausalLM.from_pretrained(base, dtype=torch.float32).requires_grad_(False)
    model.model.layers[-TRAINED_LAYERS:].requires_grad_(True)
    fine_tune(model, tokenizer, args)
    model.to(torch.bfloat16).save_pretrained(tuned)
    for name in ("config.json", "tokenizer.json"):  # In the form that the converter reads.
        shutil.copyfile(base / name, tuned / name)

    score("after", tuned, args)
    score("before", base, args)
    print(dutybench.compare(args.out / "before", args.out / "after"), flush=True)
    if args.grpo_steps:
        reinforce(model.float(), tokenizer, args)
    print(f"Took {(time.monotonic() - began) / 60:.0f} minutes.")


if __name__ == "__main__":
    main()
