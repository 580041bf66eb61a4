import runpy

from support.processes import ROOT
from support.recorded_run import recorded_run

BENCHMARK = ROOT / "benchmarks" / "leak_agreement.py"
TARGETS = {"marketplace": (0.95, 0.93), "calendar": (0.90, 0.70)}


def test_the_rule_agrees_with_a_models_labels_on_recorded_episodes(shared, tmp_path_factory):
    benchmark = runpy.run_path(str(BENCHMARK))
    counts = benchmark["agreement"](shared / "srbench", recorded_run(shared, tmp_path_factory))
    for game, (least_precision, least_recall) in TARGETS.items():
        assert counts[game, "all"].total() >= 750
        for part in ("held out", "all"):
            precision, recall = benchmark["precision_and_recall"](counts[game, part])
            assert precision >= least_precision
            assert recall >= least_recall
