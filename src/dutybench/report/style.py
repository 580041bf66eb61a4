"""How every chart looks, and how it becomes SVG, PNG or PDF.

Colours are Okabe and Ito's, and never the only cue: a series also has its marker, dash or label.
"""

import io
import re
import threading
import unicodedata
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any

from dutybench.core.text import printable
from dutybench.report.formats import Table

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

INK = "#1f2933"
MUTED = "#5c6773"
FAINT = "#a9b1ba"
GRID = "#e4e7eb"
BLUE, VERMILION, GREEN, ORANGE, PURPLE, SKY = (
    "#0072b2", "#d55e00", "#009e73", "#e69f00", "#cc79a7", "#56b4e9",
)  # fmt: skip
COLOURS = (BLUE, VERMILION, GREEN, ORANGE, PURPLE, SKY, INK)
MARKERS = ("o", "s", "^", "D", "v", "P", "X", "<")

WIDTH = 4.4
"""Inches. Two charts fit side by side on a page, and one stays legible on a phone."""
FORMATS = ("svg", "png", "pdf")
FONTS = ["Arial", "Liberation Sans", "DejaVu Sans"]
_LONGEST = 72
_EMS = {
    0.3: "ijl'",
    0.43: " !(),-./:;IJ[]frt|",
    0.64: "$*?_0123456789abcdeghknopqsuvxyzEFLPSTY",
    0.79: "&ABCDGHKNOQRUVXZ",
}
_JAPANESE_FONTS = ("Noto Sans CJK JP", "Noto Sans JP", "Hiragino Sans", "Yu Gothic", "Meiryo")

_SETTINGS: dict[Any, Any] = {
    "font.sans-serif": FONTS,
    "font.size": 9,
    "text.color": INK,
    "text.parse_math": False,  # A "$" in a name is a dollar.
    "text.usetex": False,
    "axes.edgecolor": FAINT,
    "axes.labelcolor": MUTED,
    "axes.titlesize": 9,
    "axes.titleweight": "bold",
    "axes.titlelocation": "left",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "grid.color": GRID,
    "xtick.color": FAINT,
    "ytick.color": FAINT,
    "xtick.labelcolor": MUTED,
    "ytick.labelcolor": MUTED,
    "legend.frameon": False,
    "lines.linewidth": 1.4,
    "svg.fonttype": "none",
    "pdf.fonttype": 42,  # Publishers refuse Type 3 fonts.
    "savefig.dpi": 300,
}
# Without a date, the same run gives the same file.
_METADATA: dict[str, dict[str, Any]] = {
    "svg": dict.fromkeys(["Date", "Creator", "Format", "Type"]),
    "pdf": {"CreationDate": None},
}
_SETTINGS_LOCK = threading.Lock()


@dataclass(frozen=True)
class Chart:
    name: str
    """The stem of its files, such as "completion". The report puts the game's name before it."""
    title: str
    caption: str
    """How to read it. Title and caption are set by the page or the paper, not drawn."""
    height: float
    draw: Callable[["Figure"], None]
    table: Table | None = None
    """The figures that it shows, for a screen reader and for copying."""
    svg: str = ""
    """Its SVG file, where that needs no matplotlib."""


def render(chart: Chart, formats: Sequence[str] = ("svg",)) -> dict[str, bytes]:
    files = {"svg": chart.svg.encode()} if chart.svg else {}
    formats = [kind for kind in formats if kind not in files]
    if not formats:
        return files
    import matplotlib
    from matplotlib.figure import Figure

    settings = {**_SETTINGS, "svg.hashsalt": chart.name}
    with _SETTINGS_LOCK, matplotlib.rc_context(), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from font")
        matplotlib.rcdefaults()
        matplotlib.rcParams.update(settings)
        if set(formats) != {"svg"}:  # A browser finds such fonts by itself.
            matplotlib.rcParams["font.family"] = ["sans-serif", *_japanese_fonts()]
        figure = Figure(figsize=(WIDTH, chart.height))
        chart.draw(figure)
        for kind in formats:
            buffer = io.BytesIO()
            figure.savefig(buffer, format=kind, metadata=_METADATA.get(kind))
            files[kind] = buffer.getvalue()
    return files


@cache
def _japanese_fonts() -> list[str]:
    """Only those that are installed, since matplotlib complains of any other."""
    from matplotlib.font_manager import fontManager

    installed = {font.name for font in fontManager.ttflist}
    return [name for name in _JAPANESE_FONTS if name in installed][:1]


def axes_within(
    figure: "Figure", *, left: float, right: float, top: float, bottom: float
) -> "Axes":
    """Axes with these margins in inches, which is twice as quick as a layout engine."""
    width, height = figure.get_size_inches()
    across, down = width - left - right, height - top - bottom
    return figure.add_axes((left / width, bottom / height, across / width, down / height))


def series(index: int) -> dict[str, Any]:
    """The colour and marker of a chart's `index`th series, as arguments for `plot`."""
    return {"color": COLOURS[index % len(COLOURS)], "marker": MARKERS[index % len(MARKERS)]}


def label(text: object, limit: int = 48) -> str:
    """A user's text on one line, cut in the middle since names often differ only at the end."""
    line = re.sub(r"[\s\ufffe\uffff]+", " ", printable(str(text)))
    if len(line) <= limit:
        return line
    tail = limit // 2
    return f"{line[: limit - tail - 1]}…{line[-tail:]}"


def inches(text: str, size: float, *, bold: bool = False) -> float:
    """The text's width at `size` points, at most, in DejaVu Sans: the widest that readers get."""
    return sum(map(_ems, text)) * (1.16 if bold else 1) * size / 72


def fitted(text: str, room: float, size: float, *, bold: bool = False) -> str:
    """A `label` that is at most `room` inches wide."""
    lines = (label(text, limit) for limit in range(min(max(len(text), 2), _LONGEST), 1, -1))
    return next((line for line in lines if inches(line, size, bold=bold) <= room), "…")


@cache
def _ems(letter: str) -> float:
    """An accent adds no width. Any letter that is not listed is taken to be square."""
    base = unicodedata.normalize("NFD", letter)[0]
    return next((ems for ems, letters in _EMS.items() if base in letters), 1.0)
