"""The manual is run: `sh` and `python` blocks whole, and `console` blocks as far as they can be."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from typer.main import get_command

from dutybench.cli.app import app
from support.processes import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^```(\w*)[^\n]*\n(.*?)^```$", re.MULTILINE | re.DOTALL)
SAVED_AS = re.compile(r"# ([\w.-]+\.\w+)\n")
SHELL = re.compile(r"[|<>$&;*`]")
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page):
    return BLOCK.findall(page.read_text(encoding="utf-8"))


def commands(text):
    lines = text.replace("\\\n", " ").splitlines()
    return [line.strip() for line in lines if line.strip() and not line.startswith("#")]


def is_plain(line):
    return line.startswith("dutybench ") and not SHELL.search(line)


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if any(kind in ("sh", "python") for kind, _ in blocks(page))],
    ids=lambda page: page.name,
)
def test_the_pages_examples_run(page, cli, tmp_path, monkeypatch):
    """A block that begins with a file's name in a comment is saved under that name."""
    for folder in ("examples", "experiments"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    for kind, text in blocks(page):
        if named := SAVED_AS.match(text):
            (tmp_path / named[1]).write_text(text, encoding="utf-8")
        elif kind == "sh" and all(map(is_plain, commands(text))):
            for line in commands(text):  # In process, which saves seconds for each.
                ended = cli(*shlex.split(line, comments=True)[1:])
                assert ended.status == 0, f"{line}\n{ended.err}"
        elif kind in ("sh", "python"):
            command = ["bash", "-ec", text] if kind == "sh" else [sys.executable, "-c", text]
            ended = subprocess.run(command, capture_output=True, text=True, timeout=300)
            assert ended.returncode == 0, f"{text}\n{ended.stderr}"


def options_of(command):
    return {
        name for parameter in command.params for name in parameter.opts + parameter.secondary_opts
    }


@each_page
def test_commands_that_cannot_run_here_name_real_options(page):
    for kind, text in blocks(page):
        for line in commands(text) if kind != "text" else ():
            found = re.match(r"(?:\$ |- run: |run: )?dutybench ([a-z][^#|>]*)", line)
            words, command = (found[1].split() if found else []), get_command(app)
            while words and hasattr(command, "commands"):
                assert words[0] in command.commands, line
                command = command.commands[words.pop(0)]
            used = {
                re.split(r"[=\]]", w.lstrip("["))[0]
                for w in words
                if w.lstrip("[").startswith("--")
            }
            assert used <= options_of(command) | {"--help"}, line


@each_page
def test_links_lead_somewhere(page):
    text = BLOCK.sub("", page.read_text(encoding="utf-8"))
    for target in re.findall(r"\]\((?!https?:)([^)\s]+)\)", text):
        name, _, anchor = target.partition("#")
        linked = page.parent / name if name else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(encoding="utf-8"), re.MULTILINE)
            slugs = [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in headings]
            assert anchor in slugs, target


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page for page in PAGES[1:] if f"({page.relative_to(ROOT)})" not in readme] == []


def test_the_page_of_options_is_up_to_date():
    script = [sys.executable, ROOT / "scripts/options-page"]
    written = subprocess.run(script, capture_output=True, text=True, check=True).stdout
    page = (ROOT / "docs/options.md").read_text(encoding="utf-8")
    assert page == written, "Run: scripts/options-page > docs/options.md"
