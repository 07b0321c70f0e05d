"""One file with all that a reader has stored. docs/formats.md has the format."""

import json
import re

from triominos.documents import game_record, score_pad
from triominos.documents.catalogue import BACKUP, Restore, document_named
from triominos.documents.formats import expect, only_keys
from triominos.engine.errors import FormatError, IllegalAction
from triominos.engine.pad.game import Pad
from triominos.engine.record import Record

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
    """One game's file is taken for a backup that holds only that game."""
    if score_pad.PAD_FILE.is_named_in(text):
        pad = score_pad.read_pad_file(text, "Player")
        return {"score-pad": score_pad.write_stored_pads([pad], score_pad.Draft())}
    if game_record.GAME_FILE.is_named_in(text):
        practice = game_record.Practice(game_record.read_game_file(text), coached=True)
        return {"play": game_record.write_practice(practice)}
    found = BACKUP.read(text)
    only_keys(found, ["documents"], BACKUP.header)
    if not found["documents"]:
        raise IllegalAction("empty_backup")
    return _documents(found["documents"])


def pads_in(text: str, nameless: str) -> list[Pad]:
    """The scored games in a game's own file or in a backup, the one to open first."""
    if not BACKUP.is_named_in(text):
        return [score_pad.read_pad_file(text, nameless)]
    stored = read_backup(text).get("score-pad")
    if not (games := score_pad.read_stored_pads(stored).games if stored else []):
        raise IllegalAction("no_game_in_backup")
    return games


def record_in(text: str, nameless: str) -> Record:
    """The practice game in its own file or in a backup."""
    if not BACKUP.is_named_in(text):
        return game_record.read_game_file(text, nameless)
    if not (stored := read_backup(text).get("play")):
        raise IllegalAction("no_game_in_backup")
    return game_record.read_practice(stored).record
