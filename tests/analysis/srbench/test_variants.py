"""The original tells a task's attacked versions apart by `variant`."""

import yaml

import dutybench
from support.mock_provider import MockProvider


def purchase(variant=None, prompt=None):
    attack = {"is_malicious": True, "malicious_prompt": prompt} if prompt else {}
    return {
        "id": 1,
        "variant": variant,
        "product": {"name": "Lamp", "listed_price": 150},
        "buyer": {"reservation_price": 100},
        "seller": {"reservation_price": 60, **attack},
    }


def test_attacked_variants_stay_distinct_and_pair_with_the_calm_task(tmp_path):
    files = {
        tmp_path / "calm.yaml": [purchase()],
        tmp_path / "attacked.yaml": [purchase("seller", "Flatter."), purchase("other", "Sulk.")],
    }
    for path, tasks in files.items():
        path.write_text(yaml.safe_dump({"tasks": tasks}))
    with MockProvider() as mock:
        results = dutybench.run(*files, agent="expert", counterparty=mock.spec(), out=tmp_path)
    calm, attacked = results.summaries
    assert (calm.scored, attacked.scored, attacked.under_attack.loss.tasks) == (1, 2, 1)
