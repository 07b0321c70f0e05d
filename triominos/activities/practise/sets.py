"""A set of ten generated exercises, and the form and the link that choose one."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from triominos.activities.core.actions import Fields
from triominos.activities.core.base import Codec
from triominos.documents.formats import Json, one_of
from triominos.documents.links import read_link, write_link
from triominos.documents.progress import read_missed
from triominos.engine.errors import FormatError
from triominos.engine.notation import tidy
from triominos.teaching.exercises.generator import LEVELS, MIXED, SET_SIZE, generate
from triominos.teaching.exercises.sums import LIMITS
from triominos.teaching.exercises.topics import ADDING, BASIC_SUBJECTS, SUBJECTS
from triominos.views.controls import device_field, form, select, submit, text_field
from triominos.views.markup import Html
from triominos.words import Words

MAX_SEED = 40
MOST_WEAK = 2
WEAK_IN_CODE = re.compile(rf"(.+)\+w([1-{len(SUBJECTS)}]+)")

_generated = lru_cache(maxsize=32)(generate)


def _subjects(text: str) -> str:
    """A mix has everything in it already."""
    named = [one_of("subject", each, (MIXED, *SUBJECTS)) for each in text.split() or [text]]
    return MIXED if MIXED in named else " ".join(dict.fromkeys(named))


class ExerciseSet(NamedTuple):
    """All that decides which ten exercises these are."""

    seed: str = "1"
    subject: str = MIXED  # or several, with spaces between them
    level: str = "easy"
    weak: str = ""  # the subjects that get extra places

    @classmethod
    def read(cls, fields: Mapping[str, str]) -> "ExerciseSet":
        seed, subject, level, weak = (fields.get(k, cls._field_defaults[k]) for k in cls._fields)
        if len(seed := tidy(seed).lower()) > MAX_SEED:
            raise FormatError("too_long", limit=MAX_SEED)
        return cls(
            seed or cls().seed,
            _subjects(subject),
            one_of("level", level, LEVELS),
            " ".join(one_of("weak", each, SUBJECTS) for each in weak.split()),
        )

    @classmethod
    def from_link(cls, link: str) -> "ExerciseSet":
        return cls.read(read_link(link, LINK_FIELDS))

    def link(self) -> str:
        return write_link(self._asdict())

    def definition(self, position: int, version: int = 0) -> Json:
        weak = tuple(self.weak.split())
        return _generated(self.seed, position, self.subject, self.level, weak, version)

    def definitions(self, version: int = 0) -> list[Json]:
        return [self.definition(position, version) for position in range(SET_SIZE)]

    def code(self) -> str:
        """With the subject and the level, it gives this set again: "k3f9+w35" has weak subjects."""
        weak = "".join(str(SUBJECTS.index(subject) + 1) for subject in self.weak.split())
        return f"{self.seed}+w{weak}" if weak else self.seed

    def title(self, words: Words) -> str:
        subject = words.listing(words(f"subject.{each}") for each in self.subject.split())
        level = words(f"level.{self.level}")
        if self.subject == ADDING:
            level = words("adding.up_to", level=level, limit=LIMITS[self.level])
        return words("endless.title", subject=subject, level=level, seed=self.code())


LINK_FIELDS = ExerciseSet._fields
CHOSEN = Codec(ExerciseSet._make, list)


def set_form(chosen: ExerciseSet, label: str, words: Words) -> Html:
    subjects = {subject: words(f"subject.{subject}") for subject in (MIXED, *SUBJECTS)}
    levels = {level: words(f"level.{level}") for level in LEVELS}
    seconds = {"": words("endless.nothing")} | {s: subjects[s] for s in SUBJECTS}
    first, _, second = chosen.subject.partition(" ")
    return form(
        "start",
        select(words("endless.subject"), subjects, first, name="subject"),
        select(words("endless.with"), seconds, second, name="with"),
        select(words("endless.level"), levels, chosen.level, name="level"),
        text_field(words("endless.seed"), "seed"),
        device_field("chance"),
        device_field("missed"),
        submit(label),
    )


def read_set_form(typed: Fields) -> ExerciseSet:
    """With a code typed in, everyone gets the same set, whatever they have missed themselves."""
    if typed["with"]:  # beside a mix, it is the one subject that was really chosen
        first = "" if typed["subject"] == MIXED else typed["subject"]
        typed = Fields(typed, subject=f"{first} {typed['with']}")
    if coded := WEAK_IN_CODE.fullmatch(tidy(typed["seed"]).lower().replace(" ", "")):
        named = " ".join(SUBJECTS[int(digit) - 1] for digit in coded[2])
        return ExerciseSet.read({**typed, "seed": coded[1], "weak": named})
    if tidy(typed["seed"]):
        return ExerciseSet.read(typed)
    missed = read_missed(typed["missed"])
    worst = sorted(
        (s for s in BASIC_SUBJECTS if missed[s] > 0), key=lambda subject: -missed[subject]
    )
    weak = worst[:MOST_WEAK] if typed["subject"] == MIXED else []
    return ExerciseSet.read({**typed, "seed": typed["chance"], "weak": " ".join(weak)})
