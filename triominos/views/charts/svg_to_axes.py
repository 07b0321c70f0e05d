"""Draws one of our own SVG pictures with matplotlib, so that the two cannot come to differ.

It knows only what `drawing.py`, `marks.py` and `drawing.css` use.
"""

import re
from collections.abc import Iterator
from functools import cache
from xml.etree.ElementTree import Element, fromstring

from matplotlib.axes import Axes
from matplotlib.font_manager import FontProperties
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D

from triominos.views.board.drawing import stylesheet

Style = dict[str, str]
# An element's tag and classes, as a selector writes them.
Names = set[str]

_NUMBER = r"-?[\d.]+"
_STEPS = {"L": Path.LINETO, "Q": Path.CURVE3, "M": Path.LINETO}
_DEFAULTS = {"fill": "none", "stroke": "none", "stroke-width": "0"}
_POINTS_AN_INCH = 72


def _numbers(text: str) -> list[float]:
    return [float(number) for number in re.findall(_NUMBER, text)]


@cache
def _rules() -> list[tuple[list[Names], Style]]:
    """Each rule's selector, from the outside in, and what it declares."""
    css = re.sub(r"/\*.*?\*/", "", stylesheet(), flags=re.DOTALL)
    return [
        (
            [set(re.findall(r"\.?[\w-]+", part)) for part in selector.split()],
            dict(re.findall(r"([\w-]+): ([^;]+);", declared)),
        )
        for selector, declared in re.findall(r"([^{}]+){(.*?)}", css)
    ]


def _styled(own: Names, around: Names, inherited: Style) -> Style:
    style = dict(inherited)
    for (*outer, inner), declared in _rules():
        if inner <= own and all(names <= around for names in outer):
            style |= declared
    return style


def _colour(style: Style, paint: str) -> str:
    colour = style[paint]
    while variable := re.fullmatch(r"var\((.+?), (.+)\)", colour):
        colour = style.get(variable[1], variable[2])
    return "none" if colour == "transparent" else colour


def _path(steps: str) -> Path:
    spots: list[tuple[float, float]] = []
    codes = []
    for step, written in re.findall(r"([MLQZ])([^MLQZ]*)", steps):
        numbers = _numbers(written)
        reached = list(zip(numbers[::2], numbers[1::2], strict=True))
        if step == "Z":
            spots.append(spots[-1])
            codes.append(Path.CLOSEPOLY)
            continue
        spots += reached
        codes += [Path.MOVETO if step == "M" else _STEPS[step], *[_STEPS[step]] * len(reached[1:])]
    return Path(spots, codes)


def _lettering(element: Element, style: Style) -> Path:
    """Outlines, which grow and shrink with the tiles as text would not."""
    _weight, size, *_ = _numbers(style["font"])
    letters = TextPath((0, 0), element.text or "", size, FontProperties(weight="bold"))
    box = letters.get_extents()
    centred = Affine2D().scale(1, -1).translate(-(box.x0 + box.x1) / 2, float(element.attrib["y"]))
    return centred.transform_path(letters)


def _shapes(
    element: Element, around: Names, inherited: Style, offset: Affine2D
) -> Iterator[tuple[Path, Style, str]]:
    """Each outline in painting order, with its style and its last class or its text."""
    kind = element.tag.rpartition("}")[2]
    classes = element.get("class", "").split()
    own = {kind, *(f".{name}" for name in classes)}
    style = _styled(own, around, inherited)
    if moved := _numbers(element.get("transform", "")):
        offset = Affine2D(offset.get_matrix()).translate(*moved)
    name = classes[-1].removeprefix("tri-") if classes else element.text or ""
    if kind == "path":
        yield offset.transform_path(_path(element.attrib["d"])), style, name
    elif kind == "circle":
        yield offset.transform_path(Path.circle(radius=float(element.attrib["r"]))), style, name
    elif kind == "text":
        yield offset.transform_path(_lettering(element, style)), style, name
    for child in element:
        yield from _shapes(child, around | own, style, offset)


def draw(svg: str, ax: Axes) -> None:
    """Each patch's `gid` says what it is: `face`, `rim`, `clash`, or the numeral itself."""
    picture = fromstring(svg)
    left, top, width, height = _numbers(picture.attrib["viewBox"])
    room = ax.get_window_extent()
    scale = min(room.width / width, room.height / height) * _POINTS_AN_INCH / ax.figure.dpi
    for path, style, name in _shapes(picture, set(), _DEFAULTS, Affine2D()):
        stroke = float(style["stroke-width"])
        # matplotlib measures dashes in line widths.
        dashes = [length / stroke for length in _numbers(style.get("stroke-dasharray", ""))]
        patch = PathPatch(
            path,
            facecolor=_colour(style, "fill"),
            edgecolor=_colour(style, "stroke"),
            linewidth=stroke * scale,
            linestyle=(0, dashes) if dashes else "solid",
            capstyle="round" if "stroke-linecap" in style else "butt",
            joinstyle="round",
            gid=name,
        )
        ax.add_artist(patch)
    ax.set(xlim=(left, left + width), ylim=(top + height, top), aspect="equal")
    ax.set_axis_off()
