"""Reads the translations of the book's own text: a gettext PO file for each page.

Babel writes these files. It is not there to read them when a reader runs a cell in the site.
"""

import ast
import re
from pathlib import Path

from triominos.words import FOLDER

# Text that belongs to no one page: the menu's captions, and the exercises' titles and points.
MENU, COURSE = "_menu", "_course"

_STRINGS = r'((?:\s*".*")+)'
_ENTRY = re.compile(rf"^((?:#.*\n)*)msgid{_STRINGS}\s*msgstr{_STRINGS}", re.MULTILINE)
_STALE = re.compile(r"^#,.*\bfuzzy\b", re.MULTILINE)


def po_file(page: str, language: str) -> Path:
    return FOLDER / language / "pages" / f"{page}.po"


def translations(page: str, language: str) -> dict[str, str]:
    """By their English text, without those that are empty or stale."""
    path = po_file(page, language)
    entries = _ENTRY.findall(path.read_text("utf-8-sig")) if path.exists() else []
    pairs = (
        (ast.literal_eval(f"({english})"), ast.literal_eval(f"({text})"))
        for comments, english, text in entries
        if not _STALE.search(comments)
    )
    return {english: text for english, text in pairs if english and text}
