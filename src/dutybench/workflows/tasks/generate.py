"""A fresh suite as a task file."""

import secrets
from pathlib import Path

from dutybench.core.errors import InputError
from dutybench.core.files import user_path
from dutybench.games import get_game
from dutybench.plan.settings import read_settings
from dutybench.plan.suites import generated
from dutybench.play.blocking import run_blocking
from dutybench.play.progress import Progress
from dutybench.workflows.tasks.saving import TaskFile, check_destination, save

MAX_COUNT = 100_000


def generate_tasks(
    game: str,
    *,
    count: int | None = None,
    seed: int | None = None,
    split: str | None = None,
    out: str | Path | None = None,
    force: bool = False,
    writer: str | None = None,
    industry: str | None = None,
    budget: float | None = None,
    timeout: float | None = None,
    retries: int | None = None,
    progress: Progress | None = None,
) -> TaskFile:
    """Generates a game's tasks, from a seed of its own choosing unless one is given.

    With `writer`, that model writes the words for `industry`. Its replies are kept beside `out`,
    so the same call goes on where an earlier one stopped, and pays for nothing twice.
    """
    chosen = get_game(game)
    count = chosen.suite_size if count is None else count
    if not 1 <= count <= MAX_COUNT:
        raise InputError(f"--count must be from 1 to {MAX_COUNT:,}, not {count}.")
    settings = read_settings(
        {"seed": seed, "split": split, "budget": budget, "timeout": timeout, "retries": retries}
    )
    fresh = secrets.randbelow(10**9) + 1
    if writer is None:
        if any(option is not None for option in (industry, budget, timeout, retries)):
            raise InputError("--industry, --budget, --timeout and --retries need --writer SPEC.")
        seed = fresh if seed is None else seed
        heading = f"dutybench tasks generate {game} --count {count} --seed {seed}"
        heading += " --split train" * (settings.split == "train")
        tasks = generated(chosen, seed, count, settings.split)
        return save(game, tasks, heading, out, force=force, notes=[f"The seed is {seed}."])

    from dutybench.workflows.tasks.writer import ScenarioWriter

    industry = " ".join((industry or "").split())
    if not industry or out is None:
        raise InputError("--writer needs --industry TEXT, and --out FILE to keep what is paid for.")
    path = user_path(out)
    check_destination(path, force)
    author = ScenarioWriter(chosen, writer, industry, settings, progress or Progress())
    folder = path.with_name(f"{path.name}.replies")
    tasks, seed, spend = run_blocking(author.write(folder, count, seed, fresh))
    heading = f"Numbers from seed {seed}. Words by {author.label}, for the industry: {industry}"
    notes = [f"The seed is {seed}.", f"{spend} They are kept in {folder}."]
    return save(game, tasks, heading, out, force=force, notes=notes)
