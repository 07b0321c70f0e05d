"""How two copies of a document become one that has all that either had."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from triominos.documents import score_pad
from triominos.documents.answers import MOST_ANSWERED, read_answers, write_answers
from triominos.documents.class_results import read_tables, with_result, write_tables
from triominos.documents.progress import Progress, read_progress, write_progress
from triominos.documents.question_sets import BLANK, MOST_SETS, read_sets, write_sets
from triominos.engine.errors import FormatError


class Merged(NamedTuple):
    text: str | None  # nothing if the device had it all
    left_out: Literal["no_room", "damaged"] | None = None  # why not all was taken


# Takes the device's text, if it has any, and the backup's. Raises if either cannot be read.
Merge = Callable[[str | None, str], Merged]


def progress(here: str | None, brought: str) -> Merged:
    """The higher of each count."""

    def highest(ours: dict[str, int], theirs: dict[str, int]) -> dict[str, int]:
        return ours | {key: max(count, ours.get(key, 0)) for key, count in theirs.items()}

    theirs = read_progress(brought)
    if here is None:
        return Merged(brought)
    ours = read_progress(here)
    both = Progress(*map(highest, ours, theirs))
    return Merged(None if both == ours else write_progress(both))


def pads(here: str | None, brought: str) -> Merged:
    """The device's games, then those that it lacks."""
    theirs = score_pad.read_stored_pads(brought)
    if here is None and theirs.whole:
        return Merged(brought)
    ours = (
        theirs._replace(games=[], whole=True) if here is None else score_pad.read_stored_pads(here)
    )
    if not ours.whole:
        raise FormatError("missing_key", name="games")
    known = list(map(score_pad.pad_json, ours.games))
    new = [game for game in theirs.games if score_pad.pad_json(game) not in known]
    draft = ours.draft if ours.games else theirs.draft
    text = score_pad.write_stored_pads(ours.games + new, draft) if new else None
    return Merged(text, None if theirs.whole else "damaged")


def question_sets(here: str | None, brought: str) -> Merged:
    """The device's sets, then those that it lacks."""
    theirs = read_sets(brought)
    if here is None and len(theirs) <= MOST_SETS:
        return Merged(brought)
    ours = [each for each in read_sets(here or write_sets([])) if each != BLANK]
    new = [each for each in theirs if each not in [*ours, BLANK]]
    fitting = new[: max(MOST_SETS - len(ours), 0)]
    return Merged(
        write_sets(ours + fitting) if fitting else None, "no_room" if fitting != new else None
    )


def answers(here: str | None, brought: str) -> Merged:
    """The device's sets, then those that it has not begun."""
    theirs = read_answers(brought)
    if here is None:
        return Merged(brought)
    ours = [each for each in read_answers(here) if each.begun]
    links = [each.link for each in ours]
    new = [each for each in theirs if each.begun and each.link not in links]
    fitting = new[: max(MOST_ANSWERED - len(ours), 0)]
    text = write_answers(ours + fitting) if fitting else None
    return Merged(text, "no_room" if fitting != new else None)


def class_results(here: str | None, brought: str) -> Merged:
    """Every result that either has, once."""
    theirs = read_tables(brought)
    if here is None:
        return Merged(brought)
    ours = both = read_tables(here)
    full = False
    for link, title, results in theirs:
        for result in results:
            try:
                both = with_result(both, link, title, result)
            except FormatError:
                full = True
    return Merged(None if both == ours else write_tables(both), "no_room" if full else None)
