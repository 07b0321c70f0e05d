"""Questions about one outlined tile on a board."""

from typing import TypeVar

from triominos.engine.grid import corner_name
from triominos.engine.verdict import Verdict
from triominos.teaching.exercises.kinds.base import NO_FIT
from triominos.teaching.exercises.kinds.lays import Fit, Lay, NameFigure, Points
from triominos.views.board.scene import Scene, figure
from triominos.views.exercises.kinds.base import View, value_step, verdict_working
from triominos.views.markup import Content

L = TypeVar("L", bound=Lay)


class LayView(View[L]):
    def verdict_on(self, answer: str) -> Verdict:
        return self.exercise.verdict

    def situation(self, answer: str | None = None) -> Content:
        lay = self.exercise
        verdict = None if answer is None else lay.verdict
        return figure(Scene(lay.board, verdict=verdict, asked=lay.place), self.words)

    def working(self, answer: str) -> Content:
        return verdict_working(self.exercise.verdict, self.words)


class FitView(LayView[Fit]):
    def label(self, answer: str) -> str:
        if not answer.isdigit():
            return self.words(f"answer.{answer}")
        corner = self.words(f"corner.{corner_name(self.exercise.place.cell, int(answer))}")
        return self.words("answer.corner", corner=corner)


class FigureView(LayView[NameFigure]):
    def label(self, answer: str) -> str:
        return self.words("answer.no_fit" if answer == NO_FIT else f"figure.{answer}")


class PointsView(LayView[Points]):
    def question(self) -> str:
        draws = self.exercise.draws
        return self.words("question.drawn", count=draws) if draws else super().question()

    def label(self, answer: str) -> str:
        return self.words("answer.no_fit") if answer == NO_FIT else self.words.say(int(answer))

    def steps(self) -> list[str]:
        turn, rules = self.exercise.turn, self.exercise.rules
        steps = ["points", value_step(rules), "opening" if turn.opening else "bonus"]
        return [*steps, "draws"] if turn.draws and rules.draw_penalty else steps

    def working(self, answer: str) -> Content:
        points = self.exercise
        return verdict_working(points.verdict, self.words, points.items)
