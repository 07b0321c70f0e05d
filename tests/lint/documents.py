"""Writes the catalogue of documents for the front end and the manual, and holds the code to it."""

import json
import re

from triominos.documents.catalogue import DOCUMENTS, FILES, Restore, document_named
from triominos.site.folders import files_in
from triominos.sources import FRONTEND, PACKAGE
from triominos.words import catalogue

SCRIPT = FRONTEND / "storage" / "documents.js"
MANUAL = PACKAGE.parent / "docs" / "formats.md"
# Only a hint to the next visit, so it has no format.
FLAGS = {"started"}
RESTORED = {Restore.ASK: "The one that the reader chooses", Restore.NEVER: "Not in a backup"}


def script():
    lines = (
        f"  {json.dumps(each.key)}: "
        f'{{ format: "{each.format.name}", version: {each.format.version} }},\n'
        for each in DOCUMENTS
    )
    note = "// Written from triominos/documents/catalogue.py by `make refresh`.\n"
    return f"{note}export const DOCUMENTS = {{\n{''.join(lines)}}};\n"


def _format_cells(kind):
    return f"`{kind.name}` | {kind.version} | {kind.limit // 1000:,} kB"


def _stored_row(document):
    key = document.key + ":LANGUAGE:PAGE" * document.per_page
    restored = RESTORED.get(document.restore) or document.restore.__doc__.splitlines()[0]
    cells = f"`{key}`", _format_cells(document.format), document.holds, restored.rstrip(".")
    return f"| {' | '.join(cells)} |\n"


def manual():
    """The manual, with the rows of its two tables of formats written anew."""
    text = MANUAL.read_text("utf-8")
    tables = {
        "File": "".join(f"| {holds} | {_format_cells(kind)} |\n" for kind, holds in FILES.items()),
        "Key": "".join(map(_stored_row, DOCUMENTS)),
    }
    for heading, rows in tables.items():
        table = re.search(rf"^\| {heading} \| `format` .*\n\|-.*\n((?:\|.*\n)*)", text, re.M)
        text = text[: table.start(1)] + rows + text[table.end(1) :]
    return text


def source_faults(text):
    """The keys and formats in one file's source that the catalogue lacks."""
    keys = re.findall(r'"keep": "([^"]+)"', text)
    if "localStorage" in text:
        keys += re.findall(r'(?:KEY = |localStorage\.\w+\()"triominos:([\w-]+)"', text)
    yield from (f"the key {key}" for key in keys if key not in FLAGS and not document_named(key))
    declared = {kind.name for kind in (*FILES, *(each.format for each in DOCUMENTS))}
    formats = re.findall(r'Format\(\s*"([^"]+)"', text)
    yield from (f"the format {name}" for name in formats if name not in declared)


def faults():
    for path in files_in(PACKAGE):
        if path.suffix in (".py", ".js", ".html"):
            for what in source_faults(path.read_text("utf-8")):
                yield f"{path}: {what} is not declared in documents/catalogue.py"
    for document in DOCUMENTS:
        name = f"backup.kind.{document.key}"
        if document.restore is not Restore.NEVER and name not in catalogue("en"):
            yield f"there is no message {name}"
