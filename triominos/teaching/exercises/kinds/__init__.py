"""The kinds of exercise, a module for each family. `views/exercises/kinds/` mirrors it.

Each kind is a final class, so that mypy names any part that it lacks, and its view too.
"""

from typing import get_args

from triominos.teaching.exercises.kinds.adding import MissingNumber, RunningTotal, TileValue
from triominos.teaching.exercises.kinds.endings import EndPoints, Winner
from triominos.teaching.exercises.kinds.gaps import FillGap, StillOpen
from triominos.teaching.exercises.kinds.lays import Fit, NameFigure, Points
from triominos.teaching.exercises.kinds.moves import Best, Safe, SetUp
from triominos.teaching.exercises.kinds.turns import Pass, Slip

Exercise = (
    (Fit | NameFigure | Points)
    | (Pass | Slip)
    | (EndPoints | Winner)
    | (Best | SetUp | Safe)
    | (FillGap | StillOpen)
    | (TileValue | MissingNumber | RunningTotal)
)

KINDS: dict[str, type[Exercise]] = {kind.kind: kind for kind in get_args(Exercise)}
