"""Templates, in which every value is text unless it is marked as markup."""

import re
from contextlib import suppress
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

import jinja2
from jinja2 import Environment, FileSystemBytecodeCache, PackageLoader, StrictUndefined
from jinja2.bccache import Bucket
from markupsafe import Markup, escape

from dutybench.core.duty import headline_metrics, metric_for
from dutybench.core.text import counted, dollars, is_japanese, printable
from dutybench.report import formats


def render_page(template: str, /, **values: Any) -> str:
    return _environment().get_template(template).render(values)


@cache
def static_text(name: str) -> str:
    return files(__package__).joinpath("static", name).read_text(encoding="utf-8")


class _Compiled(FileSystemBytecodeCache):
    """In a temporary folder of the user's alone. Compiling takes a tenth of a short run."""

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):  # A full disk must not cost the report.
            super().dump_bytecode(bucket)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_visible,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        optimized=False,  # Folding constants takes longer than it ever saves.
    )
    with suppress(OSError, RuntimeError):  # There is no such folder, or it is someone else's.
        # These settings are compiled in, so an upgrade must not find the old code.
        edition = f"{Path(__file__).stat().st_mtime_ns}-{jinja2.__version__}"
        environment.bytecode_cache = _Compiled(pattern=f"dutybench-{edition}-%s")
    environment.filters.update(
        cell=formats.cell,
        score_cell=formats.score_cell,
        counted=counted,
        dollars=dollars,
        heading=formats.heading,
        percent=formats.percent,
        with_code=_with_code,
        thousands="{:,}".format,
    )
    environment.tests.update(japanese=is_japanese)
    environment.globals.update(
        definitions=formats.definitions, headline_metrics=headline_metrics, metric_for=metric_for
    )
    return environment


def _with_code(text: str) -> Markup:
    """Sets what stands between backticks as code."""
    return Markup(re.sub("`([^`]+)`", r"<code>\1</code>", str(escape(printable(text)))))


def _visible(value: Any) -> Any:
    """Spells out control characters, which could reorder a page's text or fail to encode."""
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value
