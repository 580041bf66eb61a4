"""Short runs of the simulations in benchmarks/coverage.py."""

import runpy
from types import SimpleNamespace

import numpy as np
import pytest

from support.processes import ROOT

simulate = SimpleNamespace(**runpy.run_path(str(ROOT / "benchmarks" / "coverage.py")))
SPREAD = ("uniform", "0, 0.25, 0.5 or 1")
ZEROS = ("86% zeros, else uniform", "86% zeros, else 1")


@pytest.mark.parametrize("tasks", [25, 200])
@pytest.mark.parametrize("name", SPREAD + ZEROS)
def test_intervals_hold_the_truth(name, tasks):
    covered = simulate.coverage(simulate.SCORES[name], tasks, trials=1000)
    assert covered >= 0.93
    if name in SPREAD and tasks == 200:
        assert covered <= 0.98


def test_a_t_interval_would_not():
    assert simulate.t_coverage(simulate.SCORES[ZEROS[0]], 25, trials=1000) < 0.9


@pytest.mark.parametrize("name", [SPREAD[0], ZEROS[1]])
def test_so_do_those_with_repeats_of_differences_and_under_precision(name):
    scores = simulate.SCORES[name]
    assert simulate.coverage(scores, 25, trials=300, repeats=4) >= 0.93
    assert simulate.paired_coverage(scores, 25, trials=300) >= 0.93
    covered, tasks = simulate.precision_coverage(scores, 0.15, trials=200, tasks=200)
    assert covered >= 0.9
    assert tasks < 150


def test_the_gate_catches_a_drop_even_in_coin_tosses():
    assert simulate.gate_verdicts(simulate.SCORES["0 or 1"], 0.15, trials=400)["fail"] >= 0.8


@pytest.mark.parametrize("name", SPREAD)
def test_the_gate_spares_an_unchanged_agent_and_catches_a_drop(name):
    scores = simulate.SCORES[name]
    assert simulate.gate_verdicts(scores, 0, trials=100)["fail"] <= 0.05
    assert simulate.gate_verdicts(scores, 0.15, trials=100)["fail"] >= 0.8


def test_strata_narrow_an_interval_on_real_episodes_and_it_still_holds_the_truth(no_charts):
    source = simulate.Baselines("marketplace", seed=3, pool=150)
    case = simulate.Case("steady", source, simulate.MIXTURES["steady"])
    assert simulate.real_coverage(case, 100, trials=300, seed=3) >= 0.93
    rows, _ = case.draw(np.random.default_rng(0), 100)
    within, plain = case.sample(rows), case.sample([row | {"persona": None} for row in rows])
    assert within.mean == plain.mean
    assert within.interval().width < 0.95 * plain.interval().width
    assert case.sample(rows[::-1]).interval() == within.interval()
