"""Writes the words and values for `frontend/notes/rule-notes.js`."""

from pathlib import Path

from sphinx.application import Sphinx

from triominos.documents.formats import compact
from triominos.views.rules.assumptions import rule_notes
from triominos.words import Words


def write(app: Sphinx, failure: Exception | None) -> None:
    if not failure:
        notes = compact(rule_notes(Words(app.config.language)))
        Path(app.outdir, "rule-notes.json").write_text(notes, "utf-8")
