"""Named sets of exercises, in a file and on a teacher's device.

What an exercise means, and so whether it is sound, is for `teaching.exercises` to say.
"""

from collections.abc import Sequence
from typing import NamedTuple

from triominos.documents.formats import Format, Json, each, expect, only_keys

EXERCISE_FILE = Format("triominos-exercises", version=3, limit=200_000)
STORED_SETS = Format("triominos-question-sets", version=2, limit=4_000_000)
MOST_SETS = 12

# One text, or one for each language.
Text = str | dict[str, str]


class KeptSet(NamedTuple):
    """A set as its teacher keeps it. The title and each `point` are a `Text`."""

    title: Text
    definitions: list[Json]


BLANK = KeptSet("", [])


def write_sets(sets: Sequence[KeptSet]) -> str:
    tables = [{"title": title, "exercise": asked} for title, asked in sets]
    return STORED_SETS.write({"sets": tables})


def _set(found: Json) -> KeptSet:
    only_keys(found, ["title", "exercise"])
    title = expect("title", found["title"], str, dict)
    return KeptSet(title, each("exercise", found["exercise"], dict))


def read_sets(text: str) -> list[KeptSet]:
    return list(map(_set, each("sets", STORED_SETS.read(text).get("sets"), dict)))
