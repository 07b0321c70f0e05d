"""Questions about the racks as a round ends."""

from typing import TypeVar

from triominos.teaching.exercises.kinds.endings import Ending, EndPoints, Winner
from triominos.views.exercises.kinds.base import View
from triominos.views.markup import Content, tag
from triominos.views.text.endings import racks_and_sums
from triominos.views.text.ledger import example_names, scoreboard
from triominos.views.text.sums import worked_sum

E = TypeVar("E", bound=Ending)


class EndingView(View[E]):
    @property
    def names(self) -> list[str]:
        return example_names(len(self.exercise.racks), self.words)

    def rules_at_work(self) -> list[str]:
        return self.exercise.deciding_rules()

    def how_it_ended(self) -> str:
        racks = self.exercise.racks
        if all(racks):
            return self.words("question.blocked")
        return self.words("question.out", name=self.names[racks.index([])])

    def situation(self, answer: str | None = None) -> Content:
        ending = self.exercise
        rules = ending.rules if answer in ending.solutions() else None
        return racks_and_sums(ending.racks, self.names, rules, self.words)


class EndPointsView(EndingView[EndPoints]):
    def question(self) -> str:
        asked = self.words("question.ending", name=self.names[self.exercise.seat])
        return f"{self.how_it_ended()} {asked}"

    def label(self, answer: str) -> str:
        return self.words.say(int(answer))

    def steps(self) -> list[str]:
        return ["ending", "racks" if self.exercise.rules.count_racks else "no_racks"]

    def working(self, answer: str) -> Content:
        return tag("p.sum", worked_sum(self.exercise.items, self.words))


class WinnerView(EndingView[Winner]):
    def question(self) -> str:
        words, target = self.words, self.exercise.standings.target
        game = words("question.to_target" if target else "question.one_round", target=target)
        return f"{game} {self.how_it_ended()} {words('question.winner')}"

    def label(self, answer: str) -> str:
        return self.names[int(answer)] if answer.isdigit() else self.words(f"answer.{answer}")

    def situation(self, answer: str | None = None) -> Content:
        before = tag("p.small", self.words("question.totals"))
        totals = scoreboard(self.names, self.exercise.totals, None)
        return tag("div.stack.who-wins", before, totals, super().situation(answer))

    def working(self, answer: str) -> Content:
        words, totals = self.words, zip(self.names, self.exercise.standings.totals, strict=True)
        listed = words.listing(f"{name} {words.say(points)}" for name, points in totals)
        return tag("p.sum", words("question.final", totals=listed))
