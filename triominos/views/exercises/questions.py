"""A solved question, for a lesson's picture."""

from triominos.teaching.exercises.kinds import Exercise
from triominos.views.exercises.kinds import view_of
from triominos.views.markup import Content
from triominos.words import Words


def situation(exercise: Exercise, answer: str, words: Words) -> Content:
    return view_of(exercise, words).situation(answer)


def working(exercise: Exercise, answer: str, words: Words) -> Content:
    return view_of(exercise, words).working(answer)
