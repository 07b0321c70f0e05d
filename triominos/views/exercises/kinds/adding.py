"""Sums for a child. A tile is drawn and never named, since "1-2-3" looks like taking away."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import TypeVar

from triominos.teaching.exercises.kinds.adding import Adding, MissingNumber, RunningTotal, TileValue
from triominos.views.board.drawing import face
from triominos.views.exercises.kinds.base import View
from triominos.views.markup import Content, Html, tag

A = TypeVar("A", bound=Adding)


class AddingView(View[A]):
    signed = False

    @abstractmethod
    def terms(self) -> list[int]:
        """The numbers that are added up."""

    def label(self, answer: str) -> str:
        return self.words.say(int(answer))

    def entry_label(self) -> str:
        return self.words("adding.answer")

    def which_rules(self, *, in_full: bool = False) -> None:
        return None

    def working(self, answer: str) -> Content:
        terms = self.terms()
        return tag("p.sum", f"{' + '.join(map(str, terms))} = {sum(terms)}")

    def tile(self, numbers: Iterable[int | str]) -> Html:
        corners = tuple(numbers)
        label = self.words("adding.tile", numbers=self.words.listing(map(str, corners)))
        drawn = tag("g.tile", face(True, corners))
        return tag("svg.svg", drawn, viewBox="-54 -62 108 95", role="img", aria_label=label)


class ValueView(AddingView[TileValue]):
    def terms(self) -> list[int]:
        return list(self.exercise.tile)

    def situation(self, answer: str | None = None) -> Content:
        return tag("div.adding", self.tile(self.exercise.tile))


class MissingView(AddingView[MissingNumber]):
    def question(self) -> str:
        return self.words("question.missing", count=self.exercise.tile.value)

    def terms(self) -> list[int]:
        return list(self.exercise.tile)

    def situation(self, answer: str | None = None) -> Content:
        exercise = self.exercise
        corners: list[int | str] = [*exercise.tile]
        if answer not in exercise.solutions():
            corners[exercise.hidden] = "?"
        return tag("div.adding", self.tile(corners), tag("b", f"= {exercise.tile.value}"))


class TotalView(AddingView[RunningTotal]):
    def question(self) -> str:
        had = self.words("question.had", count=self.exercise.before)
        return f"{had} {self.words('question.total', count=len(self.exercise.tiles))}"

    def terms(self) -> list[int]:
        return [self.exercise.before, *(number for tile in self.exercise.tiles for number in tile)]

    def situation(self, answer: str | None = None) -> Content:
        laid = ((tag("b", "+"), self.tile(tile)) for tile in self.exercise.tiles)
        return tag("div.adding", tag("b", self.exercise.before), laid)
