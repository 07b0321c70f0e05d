"""Questions about turns that are told, with no board."""

from triominos.engine.figures import Figure
from triominos.engine.scoring import Reason
from triominos.engine.tiles import Tile
from triominos.engine.turn import Turn
from triominos.teaching.exercises.kinds.base import NOBODY
from triominos.teaching.exercises.kinds.turns import Pass, Slip
from triominos.teaching.exercises.mistakes import Diagnosis, Mistake
from triominos.views.controls import html_table
from triominos.views.exercises.kinds.base import View, value_step
from triominos.views.markup import Content, tag
from triominos.views.text.sums import worked_sum
from triominos.words import signed


class PassView(View[Pass]):
    def question(self) -> str:
        words, draws = self.words, self.exercise.draws
        if self.exercise.items[-1].name is Reason.PASS:
            return words("question.pass", count=draws)
        return words("question.ran_out", count=draws) if draws else words("question.empty")

    def label(self, answer: str) -> str:
        return self.words.say(int(answer))

    def situation(self, answer: str | None = None) -> Content:
        return None

    def steps(self) -> list[str]:
        rules = self.exercise.rules
        drawing = "count_draws" if rules.draw_penalty else "free_draws"
        passing = "pass" if rules.draw_limit else "empty_pool"
        return [drawing, passing] if self.exercise.draws else [passing]

    def working(self, answer: str) -> Content:
        return tag("p.sum", worked_sum(self.exercise.items, self.words))


class SlipView(View[Slip]):
    works_wrong_answers = True

    def label(self, answer: str) -> str:
        if answer == NOBODY:
            return self.words("answer.no_slip")
        return self.words("answer.line", line=int(answer) + 1)

    def situation(self, answer: str | None = None) -> Content:
        head = [self.words(f"question.sheet.{column}") for column in ("line", "turn", "written")]
        lines = enumerate(self.exercise.lines, 1)
        rows = ((number, self._told(turn), signed(written)) for number, (turn, written) in lines)
        return html_table(head, rows, "ledger")

    def _told(self, turn: Turn) -> str:
        words = self.words
        parts = [words("item.draw", count=turn.draws)] if turn.draws else []
        parts.append(words("item.pass") if turn.is_pass else f"{words('item.tile')} {turn.tile}")
        if turn.figure is not Figure.NONE:
            parts.append(words(f"item.{turn.figure}"))
        return ", ".join(parts)

    def steps(self) -> list[str]:
        rules = self.exercise.rules
        drawing = "draws" if rules.draw_penalty else "free_draws"
        return ["slip", value_step(rules), "any_bonus", drawing]

    def reason(self, answer: str, found: Diagnosis) -> str:
        if found.mistake is Mistake.MISSED_SLIP:
            return self.words("mistake.missed_slip", line=self.exercise.slipped[0] + 1)
        return super().reason(answer, found)

    def working(self, answer: str) -> Content:
        if answer == NOBODY:
            return None
        turn = self.exercise.lines[int(answer)].turn
        corners = turn.tile if isinstance(turn.tile, Tile) else ()
        sum_ = worked_sum(turn.score(self.exercise.rules), self.words, corners)
        return tag("p.sum", self.words.labelled(self.label(answer), sum_))
