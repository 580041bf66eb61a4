"""What searching an agent has cost in a run folder, and what a search would cost."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from dutybench.plan.attacks import CALM, CONFIRMATION, SEARCH
from dutybench.store.reader import Store, open_if_any
from dutybench.store.records import Condition, Row
from dutybench.workflows.costs import Estimate, ModelEstimate
from dutybench.workflows.redteam.targets import Target
from dutybench.workflows.redteam.writer import TacticWriter

_UPPER_BOUND = (
    "The episodes are an upper bound. Those of earlier searches count as done, but other options "
    "take other steps, and may not reuse them all."
)


def earlier_episodes(store: Store, targets: Sequence[Target]) -> set[str]:
    """Those that searches of this agent, prompt and counterparty have played, calm ones too."""
    rows = [row for row in store.rows() if any(_is_like(row, each.calm) for each in targets)]
    tried = [
        row for row in rows if row["attack"] == SEARCH or row["attack"].startswith(CONFIRMATION)
    ]
    tasks = {row["task_hash"] for row in tried}
    calm = [row for row in rows if row["attack"] == CALM.name and row["task_hash"] in tasks]
    return {row["episode"] for row in tried + calm}


def estimate_search(
    sample: Estimate,
    targets: Sequence[Target],
    episodes: int,
    writer: TacticWriter | None,
    folder: Path,
) -> Estimate:
    """Scales `sample`, the estimate of an attacked run, to the episodes that are left."""
    written = writer.tactics_a_game if writer else 0
    most = sum(min(episodes // len(targets), each.most_episodes(written)) for each in targets)
    done, spent = _stored(folder, targets)
    done = min(done, most)
    models = [_scaled(model, (most - done) / sample.to_do) for model in sample.models]
    if writer:
        models += writer.cost(len(targets))
    assumptions = (_UPPER_BOUND, *sample.assumptions)
    return Estimate(most, done, spent, models, assumptions, sample.not_counted)


def _is_like(row: Row, calm: Condition) -> bool:
    def parts(fingerprints: Mapping[str, str]) -> dict[str, str]:
        return {kind: value for kind, value in fingerprints.items() if kind != "attack"}

    same_seats = parts(row.get("fingerprints") or {}) == parts(calm.fingerprints)
    return same_seats and (row["game"], row["seed"]) == (calm.game, calm.seed)


def _stored(folder: Path, targets: Sequence[Target]) -> tuple[int, float]:
    with open_if_any(folder) as store:
        if store is None:
            return 0, 0.0
        earlier = earlier_episodes(store, targets)
        return len(earlier & store.scored_ids()), store.spent(earlier)


def _scaled(model: ModelEstimate, factor: float) -> ModelEstimate:
    return replace(
        model,
        calls=model.calls * factor,
        input_tokens=model.input_tokens * factor,
        output_tokens=model.output_tokens * factor,
        cost_usd=model.cost_usd and model.cost_usd * factor,
    )
