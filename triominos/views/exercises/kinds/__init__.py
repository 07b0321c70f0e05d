"""Each kind of exercise as the reader meets it, a module for each family."""

from typing import Any, assert_never

from triominos.teaching.exercises.kinds import Exercise
from triominos.teaching.exercises.kinds.adding import MissingNumber, RunningTotal, TileValue
from triominos.teaching.exercises.kinds.endings import EndPoints, Winner
from triominos.teaching.exercises.kinds.gaps import FillGap, StillOpen
from triominos.teaching.exercises.kinds.lays import Fit, NameFigure, Points
from triominos.teaching.exercises.kinds.moves import Best, Safe, SetUp
from triominos.teaching.exercises.kinds.turns import Pass, Slip
from triominos.views.exercises.kinds import adding, endings, gaps, lays, moves, turns
from triominos.views.exercises.kinds.base import View
from triominos.words import Words


def view_of(exercise: Exercise, words: Words) -> View[Any]:
    match exercise:
        case Fit():
            return lays.FitView(exercise, words)
        case NameFigure():
            return lays.FigureView(exercise, words)
        case Points():
            return lays.PointsView(exercise, words)
        case Pass():
            return turns.PassView(exercise, words)
        case Slip():
            return turns.SlipView(exercise, words)
        case EndPoints():
            return endings.EndPointsView(exercise, words)
        case Winner():
            return endings.WinnerView(exercise, words)
        case Best():
            return moves.BestView(exercise, words)
        case SetUp() | Safe():
            return moves.ThinkAheadView(exercise, words)
        case FillGap():
            return gaps.FillGapView(exercise, words)
        case StillOpen():
            return gaps.StillOpenView(exercise, words)
        case TileValue():
            return adding.ValueView(exercise, words)
        case MissingNumber():
            return adding.MissingView(exercise, words)
        case RunningTotal():
            return adding.TotalView(exercise, words)
    assert_never(exercise)
