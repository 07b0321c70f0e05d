"""What restoring a backup does to each document. Nothing on the device is replaced unasked."""

from enum import StrEnum
from typing import NamedTuple

from triominos.documents import merging
from triominos.documents.backup import Documents, kind_of, read_backup
from triominos.documents.catalogue import Document, Restore, document_named
from triominos.documents.score_pad import PAD_FILE
from triominos.engine.errors import TriominosError


class Outcome(StrEnum):
    ADDED = "added"
    NOT_STORED = "not_stored"  # it was to be added, and the device refused
    THERE = "there"  # the device had it all already
    DIFFERS = "differs"  # there is room for one only, and the device has another
    NO_ROOM = "no_room"
    PARTLY_DAMAGED = "partly_damaged"
    UNREADABLE = "unreadable"


class Step(NamedTuple):
    name: str
    outcome: Outcome
    text: str = ""  # to store, or to offer beside the device's


def _restored(document: Document, name: str, here: str | None, brought: str) -> list[Step]:
    if isinstance(document.restore, Restore):
        theirs = document.format.read(brought)
        if here is None:
            return [Step(name, Outcome.ADDED, brought)]
        same = document.format.read(here) == theirs
        return [Step(name, Outcome.THERE) if same else Step(name, Outcome.DIFFERS, brought)]
    text, left_out = document.restore(here, brought)
    steps = [] if text is None else [Step(name, Outcome.ADDED, text)]
    if left_out:
        steps.append(
            Step(name, Outcome.NO_ROOM if left_out == "no_room" else Outcome.PARTLY_DAMAGED)
        )
    return steps or [Step(name, Outcome.THERE)]


def _steps(name: str, here: str | None, brought: str) -> list[Step]:
    if not kind_of(name):
        return [Step(name, Outcome.UNREADABLE)]
    if here == brought:
        return [Step(name, Outcome.THERE)]
    if not (document := document_named(name)):  # it was set aside, and stays as it stands
        return [Step(name, Outcome.ADDED, brought) if here is None else Step(name, Outcome.THERE)]
    try:
        return _restored(document, name, here, brought)
    except TriominosError:
        return [Step(name, Outcome.UNREADABLE)]


def restore_file(device: Documents, file: str) -> list[Step]:
    backup = read_backup(file)
    steps = [step for name, text in backup.items() for step in _steps(name, device.get(name), text)]
    if PAD_FILE.is_named_in(file) and (step := steps[0]).outcome is Outcome.ADDED:
        # Whoever picks one game wants to see it, so it goes before the device's.
        game = backup[step.name]
        return [step._replace(text=merging.pads(game, step.text).text or game)]
    return steps
