"""A learner's progress, as the device keeps it. docs/formats.md has the formats."""

import json
from collections import Counter
from typing import NamedTuple

from triominos.documents.formats import Format, each, expect, only_keys
from triominos.engine.errors import FormatError
from triominos.engine.settings import check_whole

MOST_STARS = 3
MOST_HINTS = 3

PROGRESS = Format("triominos-progress", version=1, limit=1_000_000)
STORED_SET = Format("triominos-exercise-set", version=1, limit=10_000)


class Attempt(NamedTuple):
    """How one exercise is going."""

    position: int = 0  # among the exercises, from 0
    hints: int = 0
    worth: int = MOST_STARS  # the stars that it can still earn
    answer: str | None = None  # the one that closed it


class StoredSet(NamedTuple):
    """How far someone is in a set of generated exercises."""

    link: str  # says which set
    attempt: Attempt
    to_revise: list[str]  # a lesson for each exercise that was not right first time


class Progress(NamedTuple):
    stars: dict[str, int]  # by exercise id
    missed: dict[str, int]  # by subject


def read_progress(text: str) -> Progress:
    found = PROGRESS.read(text)

    def counts(key: str, most: int) -> dict[str, int]:
        table = expect(key, found.get(key), dict)
        return {name: check_whole(key, count, 0, most) for name, count in table.items()}

    return Progress(counts("stars", MOST_STARS), counts("missed", 2**53))


def write_progress(progress: Progress) -> str:
    return PROGRESS.write(progress._asdict())


def read_missed(text: str) -> Counter[str]:
    """How often each subject has been missed."""
    try:
        found = expect("missed", json.loads(text or "{}"), dict)
    except (ValueError, RecursionError) as error:
        raise FormatError("not_json", line=1) from error
    return Counter({subject: expect("missed", count, int) for subject, count in found.items()})


def read_stored_set(text: str) -> StoredSet:
    found = STORED_SET.read(text)
    only_keys(found, ["link", *Attempt._fields, "to_revise"], STORED_SET.header)
    attempt = Attempt(
        expect("position", found["position"], int),
        check_whole("hints", found["hints"], 0, MOST_HINTS),
        check_whole("worth", found["worth"], 1, MOST_STARS),
        expect("answer", found["answer"], str, type(None)),
    )
    link = expect("link", found["link"], str)
    return StoredSet(link, attempt, each("to_revise", found["to_revise"], str))


def write_stored_set(stored: StoredSet) -> str:
    link, attempt, to_revise = stored
    return STORED_SET.write({"link": link, **attempt._asdict(), "to_revise": to_revise})
