"""The original's recorded episodes as a run, imported once for all the tests that only read it."""

import dutybench


def recorded_run(shared, tmp_path_factory):
    """Takes the fixtures of those names."""
    run = tmp_path_factory.getbasetemp() / "recorded"
    if not run.exists():
        dutybench.import_results(shared / "srbench" / "results", run)
    return run
