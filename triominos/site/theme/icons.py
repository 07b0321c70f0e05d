"""The book's icons and its colours."""

from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw

from triominos.site.folders import Files

TEAL, IVORY, INK = "#17695b", "#fffcf2", "#22302e"
ICON_SIZES = (192, 512)


def icons() -> Files:
    large = Image.new("RGB", (1024, 1024), TEAL)
    pen = ImageDraw.Draw(large)
    pen.regular_polygon((512, 560, 360), 3, fill=IVORY)
    for spot in ((512, 395), (369, 642), (655, 642)):
        pen.circle(spot, 46, fill=INK)
    files = {"favicon.svg": Path(__file__).with_name("favicon.svg").read_bytes()}
    for size in ICON_SIZES:
        large.resize((size, size), Image.Resampling.LANCZOS).save(png := BytesIO(), "PNG")
        files[f"icon-{size}.png"] = png.getvalue()
    return files
