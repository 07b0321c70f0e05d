"""One file with all that a reader has stored. docs/formats.md has the format."""

import json
import re

from triominos.documents.formats import Format, expect, only_keys
from triominos.engine.errors import FormatError, IllegalAction

BACKUP = Format("triominos-backup", version=1, limit=20_000_000)

# The stored text of each document, by its name on the device.
Documents = dict[str, str]

_NAME = re.compile(
    r"(?P<kind>progress|rule-set|score-pad|jottings|play|endless|final-test|question-sets|answers"
    r"|code(?=:))(?:(?<=code):[a-z-]{2,12}:[a-z0-9-]{1,60})?(?P<damaged>:damaged:[0-9]{1,16})?"
)


def kind_of(name: str) -> str | None:
    """Nothing for what a backup does not hold, such as the steps for Undo."""
    if not (found := _NAME.fullmatch(name)):
        return None
    if found["damaged"]:
        return "damaged"
    # Jottings belong to the device that waits for its runtime.
    return None if found["kind"] == "jottings" else found["kind"]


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
