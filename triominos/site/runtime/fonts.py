"""The book's typefaces: Fontsource's Latin subsets, as `fonts.css` names them."""

import re

from triominos.site.folders import Files
from triominos.site.runtime import npm
from triominos.sources import FRONTEND

FONTS = re.findall(r"[\w-]+\.woff2", (FRONTEND / "page" / "fonts.css").read_text("utf-8"))
PRELOADED = [name for name in FONTS if "italic" not in name]


def font_files() -> Files:
    packages = npm.node_modules() / "@fontsource"
    return {
        name: (packages / name.partition("-")[0] / "files" / name).read_bytes() for name in FONTS
    }
