"""Answers exercises, rightly or wrongly."""

from functools import cache

from triominos import Placement
from triominos.activities.core.hand import attempt, lay_of
from triominos.sources import EXERCISES
from triominos.teaching.exercises.files import read_exercise, read_file
from triominos.teaching.exercises.generator import LEVELS, MIXED, SET_SIZE, generate
from triominos.teaching.exercises.kinds.moves import Move
from triominos.teaching.exercises.topics import SUBJECTS

COURSE = {
    p.stem.partition("-")[2]: read_file(p).definitions for p in sorted(EXERCISES.glob("*.toml"))
}
BY_ID = {definition["id"]: definition for stage in COURSE.values() for definition in stage}


def from_course(name, **changes):
    return read_exercise(BY_ID[name] | changes)


@cache
def generated():
    """A thousand definitions, of every subject and level."""
    sets = [(subject, level) for subject in (MIXED, *SUBJECTS) for level in LEVELS]
    return [
        generate(str(seed), position, *sets[seed % len(sets)])
        for seed in range(1000 // SET_SIZE)
        for position in range(SET_SIZE)
    ]


def give(quiz, exercise, answer):
    if isinstance(exercise, Move):
        return quiz.do("lay", lay_of(Placement.parse(answer)))
    return quiz.do("choose" if answer in exercise.choices() else "answer", answer)


def wrong_choices(exercise):
    """Every wrong button, or every wrong way to lay an unturned tile."""
    options = exercise.choices()
    if isinstance(exercise, Move):
        lays = (f"{gap} {tile}" for gap in exercise.board.gaps for tile in exercise.rack)
        options = (str(attempt(exercise.board, lay, exercise.rules).placement) for lay in lays)
    right = exercise.solutions()
    return (option for option in options if option not in right)


def wrong_answer(exercise):
    return next(wrong_choices(exercise), "777")
