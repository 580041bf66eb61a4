"""A chart's SVG as PNG and PDF, for a paper. Only this loads matplotlib."""

import io
import threading
import warnings
from itertools import groupby
from typing import Any
from xml.etree import ElementTree

import matplotlib.style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import get_font_names
from matplotlib.lines import Line2D

from dutybench.report.charts.sketch import FONTS, SIZE

_JAPANESE_FONTS = ("Noto Sans CJK JP", "Noto Sans JP", "Hiragino Sans", "Yu Gothic", "Meiryo")
_ALIGNMENTS = {"start": "left", "middle": "center", "end": "right"}
_SETTINGS_LOCK = threading.Lock()


def files_of(svg: str) -> dict[str, bytes]:
    """By their suffixes."""
    # matplotlib complains of any font that is not installed.
    installed = [name for name in (*FONTS, *_JAPANESE_FONTS) if name in get_font_names()]
    settings: dict[Any, Any] = {
        "font.family": installed,
        "font.size": SIZE,
        "text.parse_math": False,  # A "$" in a name is a dollar.
        "lines.solid_capstyle": "butt",
        "lines.scale_dashes": False,
        "pdf.fonttype": 42,  # Publishers refuse Type 3 fonts.
    }
    drawing, png, pdf = ElementTree.fromstring(svg), io.BytesIO(), io.BytesIO()
    _, _, width, height = map(float, drawing.attrib["viewBox"].split())
    with _SETTINGS_LOCK, matplotlib.style.context(["default", settings]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from font")
        figure = Figure(figsize=(width / 72, height / 72), dpi=300)
        axes = figure.add_axes((0, 0, 1, 1), xlim=(0, width), ylim=(height, 0))
        axes.set_axis_off()
        _paint(axes, drawing)
        figure.savefig(png, format="png")
        figure.savefig(pdf, format="pdf", metadata={"CreationDate": None})  # The same each time.
    header = '<?xml version="1.0" encoding="utf-8"?>\n'
    return {"svg": (header + svg).encode(), "png": png.getvalue(), "pdf": pdf.getvalue()}


def _paint(axes: Axes, drawing: ElementTree.Element) -> None:
    # Thousands of like dots are quick only when they are painted together.
    for (radius, colour), marks in groupby(drawing, lambda mark: (mark.get("r"), mark.get("fill"))):
        if radius:
            xs, ys = zip(
                *((float(m.attrib["cx"]), float(m.attrib["cy"])) for m in marks), strict=True
            )
            axes.plot(xs, ys, "o", color=colour, markersize=2 * float(radius), markeredgewidth=0)
        else:
            for mark in marks:
                _line_or_words(axes, mark.attrib, mark.text or "")


def _line_or_words(axes: Axes, mark: dict[str, str], words: str) -> None:
    match mark:
        case {"points": points, "stroke": colour, "stroke-dasharray": dashes}:
            xs, ys = zip(*(map(float, point.split(",")) for point in points.split()), strict=True)
            pattern = [float(length) for length in dashes.removeprefix("none").split()]
            axes.plot(xs, ys, color=colour, linewidth=float(mark["stroke-width"]), dashes=pattern)
        case {"x": x, "y": y, "fill": colour, "text-anchor": anchor, "font-weight": weight}:
            look: dict[str, Any] = {"c": colour, "ha": _ALIGNMENTS[anchor], "weight": weight}
            # On the lines' own level, so that a later mark covers them as it does in the SVG.
            axes.text(float(x), float(y), words, zorder=Line2D.zorder, **look)
