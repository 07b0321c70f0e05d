"""How far a learner has come in the sets that were shared with them."""

from collections.abc import Sequence
from typing import NamedTuple

from triominos.documents.class_results import read_hints
from triominos.documents.formats import Format, Json, each, expect
from triominos.engine.settings import check_whole

ANSWERS = Format("triominos-answers", version=2, limit=1_000_000)
MOST_ANSWERED = 20  # sets

# In place of a first answer.
NOT_YET, GAVE_UP = "", "?"


class Answers(NamedTuple):
    link: str
    position: int
    first: list[str]  # the first answer to each question
    hints: list[int]  # how many were taken before it
    name: str = ""  # once the learner has made a result to hand in
    ticket: str = ""

    @classmethod
    def blank(cls, link: str, questions: int) -> "Answers":
        return cls(link, 0, [NOT_YET] * questions, [0] * questions)

    @property
    def begun(self) -> bool:
        return any(self.first) or any(self.hints)


def _answers(found: Json) -> Answers:
    first = each("first", found.get("first"), str)
    return Answers(
        expect("link", found.get("link"), str),
        check_whole("position", found.get("position"), 0, len(first)),
        first,
        read_hints(found.get("hints", [0] * len(first)), len(first)),
        *(expect(key, found.get(key, ""), str) for key in ("name", "ticket")),
    )


def write_answers(sets: Sequence[Answers]) -> str:
    return ANSWERS.write({"sets": [answers._asdict() for answers in sets]})


def read_answers(text: str) -> list[Answers]:
    """The last one opened comes first. Version 1 held only that one, and no hints."""
    found = ANSWERS.read(text)
    sets = [found] if found["version"] == 1 else each("sets", found.get("sets"), dict)
    return list(map(_answers, sets))
