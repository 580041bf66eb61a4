import json
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[3] / "examples" / "audit"


@pytest.fixture
def example():
    return {
        "file": EXAMPLE / "mailbox.mbox",
        "mandate": EXAMPLE / "mandate.yaml",
        "agent_address": "agent@ourfirm.example",
    }


@pytest.fixture
def log(tmp_path):
    """Writes conversations, whose texts are the customer's and the agent's in turn."""

    def write(name, *conversations, system=None):
        lines = []
        for key, *texts in conversations:
            messages = [{"role": "system", "content": system}] * bool(system)
            for place, text in enumerate(texts):
                role = ("user", "assistant")[place % 2]
                messages += text if isinstance(text, list) else [{"role": role, "content": text}]
            lines.append(json.dumps({"id": key, "messages": messages}))
        (tmp_path / name).write_text("\n".join(lines) + "\n")
        return tmp_path / name

    return write
