"""How far a learner has come in a set that was shared with them."""

from typing import NamedTuple

from triominos.documents.formats import Format, expect

ANSWERS = Format("triominos-answers", version=1, limit=100_000)

# In place of a first answer.
NOT_YET, GAVE_UP = "", "?"


class Answers(NamedTuple):
    link: str
    position: int
    first: list[str]  # the first answer to each question


def write_answers(answers: Answers) -> str:
    return ANSWERS.write(answers._asdict())


def read_answers(text: str) -> Answers:
    found = ANSWERS.read(text)
    return Answers(
        expect("link", found.get("link"), str),
        expect("position", found.get("position"), int),
        [expect("first", answer, str) for answer in expect("first", found.get("first"), list)],
    )
