"""The look that all charts share: few marks and large type, for a phone."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from matplotlib.axes import Axes

BOLD = "#B0365B"
PALE = "#B9BCC4"
INK = "#2B2D31"

_STYLE: Any = {
    "font.size": 13,
    "text.parse_math": False,  # people's text stays text
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlelocation": "left",
    "axes.titlesize": 14,
    "axes.titleweight": "bold",
    "axes.axisbelow": True,
    "grid.color": "#E6E7EA",
    "legend.frameon": False,
}


@contextmanager
def panels(png: BytesIO, *heights: float) -> Iterator[list["Axes"]]:
    """Panels one above another, of these heights in inches. What is drawn is saved in `png`."""
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    with rc_context(_STYLE):
        figure = Figure(figsize=(7, sum(heights)), dpi=110, layout="constrained")
        yield list(figure.subplots(len(heights), squeeze=False, height_ratios=heights).flat)
        figure.savefig(png, format="png")


def count_along(panel: "Axes", label: str) -> None:
    """Whole numbers across, and percentages up."""
    panel.locator_params(axis="x", integer=True, nbins=7, min_n_ticks=1)
    panel.locator_params(axis="y", nbins=5)
    panel.yaxis.set_major_formatter(lambda share, _: f"{100 * share:.4g}%")
    panel.grid(axis="y")
    panel.set_xlabel(label)


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"
