"""How a reader's solution to a task on the Python page went."""

from dataclasses import dataclass
from typing import ClassVar

from triominos.activities.learn.pictures import Still
from triominos.teaching.finding import Finding
from triominos.views.board.scene import Scene, figure
from triominos.views.controls import message
from triominos.views.markup import Content, tag
from triominos.views.text.sums import headline


@dataclass
class Checked(Still):
    assumes: ClassVar[tuple[str, ...]] = ()

    finding: Finding

    def view(self) -> Content:
        words, (said, passed, board, move, gap, rack) = self.words, self.finding
        if passed:
            return message(
                headline("✓", words("task.solved")), tag("p", words.say(said)), tone="good"
            )
        verdict = message(headline("→", words("task.not_yet")), tag("p", words.say(said)))
        if not board:
            return verdict
        scene = Scene(board, targets=[gap] if gap else [], verdict=move and board.judge(move))
        given = {"board": board, "rack": rack}
        code = (tag("p.small", tag("code", f'{name} = "{it}"')) for name, it in given.items() if it)
        return verdict, figure(scene, words), code
