"""Adds a backup to what a device holds. Nothing on the device is ever replaced."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from triominos.documents import progress, score_pad
from triominos.documents.backup import Documents, kind_of
from triominos.engine.errors import FormatError, TriominosError
from triominos.teaching.exercises import own


class Outcome(StrEnum):
    ADDED = "added"
    THERE = "there"  # the device had it all already
    DIFFERS = "differs"  # there is room for one only, and the device has another
    NO_ROOM = "no_room"
    UNREADABLE = "unreadable"


class Merged(NamedTuple):
    name: str
    outcome: Outcome
    text: str | None = None  # to store


def _progress(here: str, brought: str) -> tuple[str, bool]:
    def highest(ours: dict[str, int], theirs: dict[str, int]) -> dict[str, int]:
        return ours | {key: max(count, ours.get(key, 0)) for key, count in theirs.items()}

    ours, theirs = progress.read_progress(here), progress.read_progress(brought)
    both = progress.Progress(*map(highest, ours, theirs))
    return here if both == ours else progress.write_progress(both), True


def _pads(here: str, brought: str) -> tuple[str, bool]:
    """A game that has gone on since the backup is there twice, which loses nothing."""
    ours, theirs = score_pad.read_stored_pads(here), score_pad.read_stored_pads(brought)
    if not (ours.whole and theirs.whole):
        raise FormatError("missing_key", name="games")
    known = list(map(score_pad.pad_json, ours.games))
    new = [game for game in theirs.games if score_pad.pad_json(game) not in known]
    draft = ours.draft if ours.games else theirs.draft
    return score_pad.write_stored_pads(ours.games + new, draft) if new else here, True


def _question_sets(here: str, brought: str) -> tuple[str, bool]:
    ours = own.read_sets(here)
    new = [each for each in own.read_sets(brought) if each not in ours and any(each)]
    fitting = new[: max(own.MOST_SETS - len(ours), 0)]
    return own.write_sets(ours + fitting) if fitting else here, fitting == new


# Each gives the text with both in it, and whether there was room for all.
_COLLECTIONS: dict[str, Callable[[str, str], tuple[str, bool]]] = {
    "progress": _progress,
    "score-pad": _pads,
    "question-sets": _question_sets,
}


def _merge(name: str, here: str | None, brought: str) -> Merged:
    if not kind_of(name):
        return Merged(name, Outcome.UNREADABLE)
    if here == brought:
        return Merged(name, Outcome.THERE)
    if name not in _COLLECTIONS:
        # As it stands: its own page will set it aside if it is damaged.
        return (
            Merged(name, Outcome.ADDED, brought) if here is None else Merged(name, Outcome.DIFFERS)
        )
    try:
        both, whole = _COLLECTIONS[name](brought if here is None else here, brought)
    except TriominosError:
        return Merged(name, Outcome.UNREADABLE)
    if both == here:
        return Merged(name, Outcome.THERE if whole else Outcome.NO_ROOM)
    return Merged(name, Outcome.ADDED if whole else Outcome.NO_ROOM, both)


def merge(device: Documents, backup: Documents) -> list[Merged]:
    return [_merge(name, device.get(name), text) for name, text in backup.items()]
