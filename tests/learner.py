"""Answers exercises, rightly or wrongly."""

from triominos import Placement
from triominos.activities.core.hand import attempt, lay_of
from triominos.sources import EXERCISES
from triominos.teaching.exercises import kinds
from triominos.teaching.exercises.files import read_file

COURSE = {p.stem.partition("-")[2]: read_file(p).tables for p in sorted(EXERCISES.glob("*.toml"))}


def give(quiz, exercise, answer):
    if isinstance(exercise, kinds.Best):
        return quiz.do("lay", lay_of(Placement.parse(answer)))
    return quiz.do("choose" if answer in exercise.choices() else "answer", answer)


def wrong_answer(exercise):
    options = [*exercise.choices(), "777"]
    if isinstance(exercise, kinds.Best):
        lays = (f"{gap} {tile}" for gap in exercise.board.gaps for tile in exercise.rack)
        options = [str(attempt(exercise.board, lay, exercise.rules).placement) for lay in lays]
    return next(option for option in options if option not in exercise.solutions())
