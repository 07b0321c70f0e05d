"""One file with all that a reader has stored. docs/formats.md has the format."""

import json
import re

from triominos.documents.catalogue import BACKUP, Restore, document_named
from triominos.documents.formats import expect, only_keys
from triominos.engine.errors import FormatError, IllegalAction

# The stored text of each document, by its name on the device.
Documents = dict[str, str]

SET_ASIDE = "damaged"
_SET_ASIDE = re.compile(r":damaged:[0-9]{1,16}\Z")


def kind_of(name: str) -> str | None:
    """A document's key or `SET_ASIDE`, and nothing for what a backup does not hold."""
    if not (document := document_named(_SET_ASIDE.sub("", name))):
        return None
    if _SET_ASIDE.search(name):
        return SET_ASIDE
    return None if document.restore is Restore.NEVER else document.key


def _documents(found: object) -> Documents:
    texts = expect("documents", found, dict).items()
    return {name: expect("documents", text, str) for name, text in texts}


def read_device(text: str) -> Documents:
    """Takes the front end's `stored` field, which is empty for a board that may not see it."""
    if not text:
        raise IllegalAction("no_storage")
    try:
        found = _documents(json.loads(text))
    except (ValueError, RecursionError) as error:
        raise FormatError("not_json", line=1) from error
    return {name: text for name, text in sorted(found.items()) if kind_of(name)}


def write_backup(documents: Documents) -> str:
    return BACKUP.write_file({"documents": documents})


def read_backup(text: str) -> Documents:
    found = BACKUP.read(text)
    only_keys(found, ["documents"], BACKUP.header)
    return _documents(found["documents"])
